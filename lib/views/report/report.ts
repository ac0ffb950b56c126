import { unique } from "@/lib/model/collections";
import { allItems } from "../api/bodies";
import type { Reader } from "../core/reader";
import type { ItemOf } from "../core/view";
import { findings } from "../findings/findings";
import { records } from "../records/records";
import { slice } from "../slices/slice";
import { status } from "../status";
import { Citing } from "./citing";
import { fileHashes } from "./file-hashes";
import { html, type Html, table } from "./html";
import { type ReportedSlice, sectionOf } from "./section";
import { STYLE } from "./style";
import { subjectsOf } from "./subjects";

/** One HTML file that needs no network, no script and no other file. */
export function reportOf(reader: Reader, parameters: URLSearchParams): string {
  const [report = ""] = reader.steadily((steady) => [documentOf(steady, parameters).text]);
  return report;
}

function documentOf(reader: Reader, parameters: URLSearchParams): Html {
  const citing = new Citing();
  const reported = subjectsOf(reader, parameters).map(({ id, project }) =>
    gather(reader, id, project),
  );
  const ids = unique(reported.map((each) => each.slice.id));
  const sections = reported.map((each) => sectionOf(each, citing));
  const { head, last_ingest, demo } = reader.ask(status);
  const files = reader.ask(fileHashes, {
    file: [...citing.files.keys()],
    slice: ids,
    project: reported.map((each) => each.slice.project),
  });

  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta
          http-equiv="Content-Security-Policy"
          content="default-src 'none'; style-src 'unsafe-inline'"
        />
        <title>Evidence report</title>
        ${STYLE}
      </head>
      <body>
        <main>
          <h1>Evidence report${demo && " (synthetic demo data)"}</h1>
          <p>
            What the records of ${ids.join(", ")} say, as of the ingest at ${last_ingest}. No
            finding is not the same as a clean run.
          </p>
          <p>
            Ledger head <code>${head}</code>. To check it against the database, run
            <code>observatory verify --head</code> with this hash.
          </p>
          ${
            citing.leftOut > 0 &&
            html`<p>
              Some records are marked <code>no_export</code>. What rests on them is left out of this
              report, and each such place says so.
            </p>`
          }
          ${sections}
          <section>
            <h2>Source files</h2>
            ${table(["No.", "File", "SHA-256 when read"], fileRows(files.items, citing))}
          </section>
        </main>
      </body>
    </html>`;
}

function gather(reader: Reader, id: string, project: string): ReportedSlice {
  const found = reader.ask(slice, { id, project });
  const scope = { slice: id, project };
  return {
    slice: found,
    findings: [...allItems(reader, findings, scope)],
    held: [...allItems(reader, findings, { ...scope, result: "holds" })],
    records: [...allItems(reader, records, scope)],
  };
}

function fileRows(files: ItemOf<typeof fileHashes>[], citing: Citing) {
  const numberOf = (file: string) => citing.files.get(file) ?? Infinity;
  const numbered = files.toSorted((a, b) => Math.sign(numberOf(a.file) - numberOf(b.file)) || 0);
  return numbered.map(({ file, gone, segments }, index) => [
    `[${citing.files.get(file) ?? index + 1}]`,
    html`<code>${file}</code>${gone && " (gone since)"}`,
    segments.map(({ start, end, sha256 }) => {
      const range = segments.length > 1 && ` (bytes ${start} to ${end})`;
      return html`<div><code>${sha256}</code>${range}</div>`;
    }),
  ]);
}
