import type { ItemOf, ResultOf } from "../core/view";
import type { status } from "../status";
import type { Citing } from "./citing";
import type { fileHashes } from "./file-hashes";
import { html, type Html, type Part, table } from "./html";
import { STYLE } from "./style";

type HashedFile = ItemOf<typeof fileHashes>;

interface Contents {
  ids: string[];
  sections: Html[];
  files: HashedFile[];
  citing: Citing;
}

export function documentOf(
  { ids, sections, files, citing }: Contents,
  { head, last_ingest, demo }: ResultOf<typeof status>,
): Html {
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
            ${table(["No.", "File", "SHA-256 when read"], fileRows(files, citing))}
          </section>
        </main>
      </body>
    </html>`;
}

function fileRows(files: HashedFile[], citing: Citing) {
  const numberOf = (file: string) => citing.files.get(file) ?? Infinity;
  const numbered = files.toSorted((a, b) => Math.sign(numberOf(a.file) - numberOf(b.file)) || 0);
  const isOneProject = files.every(({ project }) => project === files[0]?.project);
  return numbered.map(({ file, project, gone, ...read }, index) => [
    `[${citing.files.get(file) ?? index + 1}]`,
    html`<code>${file}</code>${!isOneProject && ` in ${project}`}${gone && " (gone since)"}`,
    hashesOf(read),
  ]);
}

function hashesOf({ segments, has_lost }: Pick<HashedFile, "segments" | "has_lost">): Part {
  const hashes = segments.map(({ start, end, sha256 }) => {
    const range = segments.length > 1 && ` (bytes ${start} to ${end})`;
    return html`<div><code>${sha256}</code>${range}</div>`;
  });
  const lost = "Some records had left the file by then. They are cited where they stood.";
  return [hashes, has_lost && html`<div>${lost}</div>`];
}
