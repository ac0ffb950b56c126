import { kindCounts } from "@/lib/model/action-counts";
import { plural } from "@/lib/model/printable";
import { Refusal } from "@/lib/model/problem";
import { mayQuoteBarred } from "@/lib/model/source";
import { allItems } from "@/lib/views/api/bodies";
import type { Reader } from "@/lib/views/core/reader";
import type { ItemOf } from "@/lib/views/core/view";
import { findings } from "@/lib/views/findings/findings";
import { rules } from "@/lib/views/findings/rules";
import { overview } from "@/lib/views/overview";
import { slice } from "@/lib/views/slices/slice";
import { asLine, jsonAround, print, say, shortPath } from "../output";
import { withReader } from "../reader";
import { sarifLog, sarifResult } from "../sarif";

interface Options {
  db: string;
  slice?: string;
  project?: string;
  format: "text" | "json" | "sarif";
  failOn?: "broken" | "cannot_tell";
}

type Finding = ItemOf<typeof findings>;

export function run(options: Options): Promise<void> {
  const { db, slice: id, project } = options;
  return withReader(db, async (reader) => {
    const { files, files_with_problems: unread } = reader.ask(overview, { project });
    // A mistyped name must fail, not pass for one with no findings.
    if (project !== undefined && files === 0) {
      throw new Refusal(`${project}: no such project; check --project`);
    }
    if (id !== undefined) reader.ask(slice, { id, project });
    await print(reader.steadily((steady) => outputOf(steady, options)));
    if (unread > 0) {
      say(`${plural(unread, "file")} could not be read in full; see "export sources"`);
    }
  });
}

/** A finding at a time. The exit code is set first, so that it holds if the reader stops early. */
function* outputOf(reader: Reader, { slice = "", project = "", format, failOn }: Options) {
  const count = (result: string) =>
    reader.ask(findings, { slice, project, result, limit: "1" }).total;
  const [broken, undecided] = [count("broken"), count("cannot_tell")];
  const total = broken + undecided;
  if (failOn && (failOn === "broken" ? broken : total) > 0) process.exitCode = 1;

  function* each<T>(render: (finding: Finding) => T) {
    for (const finding of allItems(reader, findings, { slice, project })) {
      yield render(fitToHandOver(finding));
    }
  }
  if (format === "sarif") {
    const known = reader.ask(rules).items;
    const results = each((finding) => sarifResult(finding, known));
    yield* jsonAround((list) => sarifLog(list, known), results);
  } else if (format === "json") {
    const found = each((finding) => finding);
    yield* jsonAround((items) => ({ items, total, next: null }), found);
  } else {
    yield* each((finding) => asLine(lineOf(finding)));
    say(`${plural(total, "finding")}: ${broken} broken, ${undecided} cannot tell.`);
  }
}

/** The message, the query and a record's id quote it. The rule, the result and the place do not. */
function fitToHandOver(finding: Finding): Finding {
  if (!mayQuoteBarred(finding.sources)) return finding;
  const sources = finding.sources.map((each) => (each.no_export ? { ...each, record: "" } : each));
  return { ...finding, message: "left out: no_export", actions_query: null, sources };
}

function lineOf({ sources: [source], result, rule, slice, message, count, kinds }: Finding) {
  const place = source ? `${shortPath(source.file)}:${source.line}: ` : "";
  const times = count > 1 ? ` (${kindCounts(kinds)})` : "";
  return `${place}${result} ${rule} [${slice ?? "no slice"}]: ${message}${times}`;
}
