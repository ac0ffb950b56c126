import { unique } from "@/lib/model/collections";
import { allItems } from "../api/bodies";
import type { Reader } from "../core/reader";
import type { ItemOf } from "../core/view";
import { findings } from "../findings/findings";
import { records } from "../records/records";
import { slice } from "../slices/slice";
import { status } from "../status";
import { Citing } from "./citing";
import { documentOf } from "./document";
import { actionFiles, fileHashes } from "./file-hashes";
import type { Html } from "./html";
import { type ReportedSlice, sectionOf } from "./section";
import { subjects } from "./subjects";

/** One HTML file that needs no network, no script and no other file. */
export function reportOf(reader: Reader, parameters: URLSearchParams): Generator<string> {
  // Asked at once too, so that a bad question fails before anything is sent.
  reader.ask(subjects, parameters);
  return reader.steadily((steady) => partsOf(steady, parameters));
}

/** Its top depends on every slice, so the parts before the last only let other requests in. */
function* partsOf(reader: Reader, parameters: URLSearchParams): Generator<string> {
  const { items: reported } = reader.ask(subjects, parameters);
  const citing = new Citing();
  const sections: Html[] = [];
  const withActions = new Set<number>();
  for (const subject of reported) {
    sections.push(sectionOf(gather(reader, subject), citing));
    for (const id of reader.ask(actionFiles, subject).ids) withActions.add(id);
    yield "";
  }
  const { items: files } = reader.ask(fileHashes, {
    id: [...withActions].map(String),
    file: [...citing.files.keys()],
    project: unique(reported.map(({ project }) => project)),
  });
  const ids = unique(reported.map(({ id }) => id));
  yield documentOf({ ids, sections, files, citing }, reader.ask(status)).text;
}

function gather(reader: Reader, { id, project }: ItemOf<typeof subjects>): ReportedSlice {
  const found = reader.ask(slice, { id, project });
  const scope = { slice: id, project };
  return {
    slice: found,
    findings: [...allItems(reader, findings, scope)],
    held: [...allItems(reader, findings, { ...scope, result: "holds" })],
    records: [...allItems(reader, records, scope)],
  };
}
