import { kindCounts } from "@/lib/model/action-counts";
import { type Field, valueOf } from "@/lib/model/field";
import type { Named } from "@/lib/model/slice";
import { EVIDENCE_KINDS } from "@/lib/model/vocabulary";
import type { ItemOf, ResultOf } from "../core/view";
import type { findings } from "../findings/findings";
import type { records } from "../records/records";
import type { slice } from "../slices/slice";
import { type Citing, state } from "./citing";
import { html, type Html, type Part, table } from "./html";

export interface ReportedSlice {
  slice: ResultOf<typeof slice>;
  findings: ItemOf<typeof findings>[];
  held: ItemOf<typeof findings>[];
  records: ItemOf<typeof records>[];
}

const TEXTS = ["title", "vehicle", "pattern", "outcome", "human_review", "next_step"] as const;
const AMOUNTS = ["tokens", "cost", "duration_seconds"] as const;
const NAMES = ["capabilities", "skills", "agents", "subagents", "tools"] as const;

export function sectionOf(reported: ReportedSlice, citing: Citing): Html {
  const { slice, findings, held, records } = reported;
  const cited = citing.cited.bind(citing);

  const fields = fieldRows(slice, citing);
  const chain = slice.chain.map((link) => {
    return [label(link.step), state(link.state), ...cited(link.sources, link.note)];
  });
  const evidence = EVIDENCE_KINDS.map((kind) => {
    const cell = slice.evidence[kind];
    const why = citing.said(cell.sources, cell.reason, cell.required_by?.sources);
    return [label(kind), state(cell.state), ...why];
  });
  const found = findings.map(({ rule, result, message, count, kinds, sources }) => {
    const says = count > 1 ? `${message} (${kindCounts(kinds)})` : message;
    return [html`<code>${rule}</code>`, state(result), ...citing.said(sources, says)];
  });
  const holding = held.map(({ rule, sources }) => cited(sources, html`<code>${rule}</code>`));
  const stored = records.map(({ label, name, hash, gone, source }) => {
    const [shown, place] = cited([source], name ?? "no id");
    const where = [place, gone && html`<span class="quiet">gone from its source</span>`];
    return [label, shown, !source.no_export && html`<code>${hash}</code>`, where];
  });

  return html`<section>
    <h2>${slice.id}</h2>
    <p class="quiet">Project ${slice.project}. Actions: ${kindCounts(slice.actions)}.</p>
    <h3>Fields</h3>
    <div class="compact fields">${table(["Field", "Value", "Source"], fields)}</div>
    <h3>Governance chain</h3>
    ${table(["Step", "State", "Note", "Source"], chain)}
    <h3>Evidence</h3>
    ${table(["Kind", "State", "Why", "Source"], evidence)}
    <h3>Findings</h3>
    ${table(["Rule", "Result", "Finding", "Source"], found)}
    <h3>Checks that held</h3>
    <div class="compact">${table(["Rule", "Source"], holding)}</div>
    <h3>Records</h3>
    ${table(["Kind", "Id", "Content hash", "Source"], stored)}
  </section>`;
}

function fieldRows(slice: ReportedSlice["slice"], citing: Citing): Part[][] {
  const currency = valueOf(slice.currency);
  const amount = (name: string) => (value: number) =>
    name === "cost" && currency ? `${value} ${currency}` : value;
  const named = ({ name, declared, observed, sources }: Named) => {
    const basis = [declared && "declared", observed && "observed"].filter(Boolean).join(" and ");
    return citing.cited(sources, html`${name} <span class="quiet">${basis}</span>`);
  };
  const names = (field: Field<Named[]>) => {
    const list = valueOf(field) ?? [];
    return list.length > 0 ? list.map(named) : citing.rows(field, () => "none");
  };
  const withOthers = (name: string, rows: Part[][]) => {
    const others = slice.other_statements
      .filter(({ about }) => about === name)
      .map(({ field, value, sources }) =>
        citing.cited(sources, html`<span class="quiet"><code>${field}</code>: ${value}</span>`),
      );
    return labelled(name, [...rows, ...others]);
  };
  return [
    ...TEXTS.flatMap((name) => withOthers(name, citing.rows(slice[name], String))),
    ...AMOUNTS.flatMap((name) => withOthers(name, citing.rows(slice[name], amount(name)))),
    ...NAMES.flatMap((name) => labelled(name, names(slice[name]))),
  ];
}

function labelled(name: string, rows: Part[][]): Part[][] {
  return rows.map((cells, index) => [index === 0 && label(name), ...cells]);
}

function label(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");
}
