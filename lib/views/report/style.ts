import { Html } from "./html";

export const STYLE = new Html(`<style>
  body { font: 14px/1.45 system-ui, sans-serif; color: #1b2030; margin: 2rem auto; padding: 0 1rem; max-width: 64rem; }
  h1 { font-size: 1.5rem; margin: 0; }
  h2 { font-size: 1.2rem; margin: 2.5rem 0 0.25rem; padding-top: 1rem; border-top: 2px solid; overflow-wrap: anywhere; }
  h3 { font-size: 1rem; margin: 1.5rem 0 0.4rem; }
  table { border-collapse: collapse; width: 100%; }
  th, td { text-align: left; vertical-align: top; padding: 0.3rem 0.75rem 0.3rem 0; border-bottom: 1px solid #dde1e8; }
  th, .quiet { color: #565f73; }
  td:not(:first-child) { overflow-wrap: anywhere; }
  code, .source { font: 12px/1.6 ui-monospace, monospace; }
  p code { overflow-wrap: anywhere; }
  .source { display: block; color: #565f73; }
  .compact td { padding-block: 0.1rem; }
  .compact .source { display: inline-block; margin-right: 0.75rem; }
  .compact code { white-space: nowrap; }
  .fields tr:has(+ tr > td:first-child:empty) td { border-bottom: 0; }
  .fields td:first-child { white-space: nowrap; }
  .fields td:nth-child(2) { width: 40%; }
  td:has(.source) { min-width: 12rem; }
  .state { border: 1px dashed #7d869a; border-radius: 4px; padding: 0 0.35rem; color: #565f73; white-space: nowrap; }
  .broken { border: 1px solid; color: #a32222; }
  .missing, .conflicted { border: 1px solid; color: #7d5200; }
  .present { border: 1px solid; color: #15683a; }
  @page { margin: 16mm; }
  @media print {
    body { margin: 0; max-width: none; font-size: 10pt; }
    section + section { break-before: page; }
    h2, h3 { break-after: avoid; }
    tr { break-inside: avoid; }
  }
</style>`);
