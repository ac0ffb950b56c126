import { isAbsolute, sep } from "node:path";
import { pathToFileURL } from "node:url";
import type { SourceRef } from "@/lib/model/source";
import type { ItemOf } from "@/lib/views/core/view";
import type { findings } from "@/lib/views/findings/findings";
import type { rules } from "@/lib/views/findings/rules";
import { version } from "@/package.json";
import { shortPath } from "./output";

type Rule = ItemOf<typeof rules>;

/** SARIF 2.1.0. */
export function sarifLog(results: unknown[], known: Rule[]) {
  const driver = {
    name: "Resource Observatory",
    version,
    rules: known.map(({ id, description }) => ({ id, shortDescription: { text: description } })),
  };
  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [{ tool: { driver }, results }],
  };
}

/** A finding's first source is its location, and the others are related to it. */
export function sarifResult(finding: ItemOf<typeof findings>, known: Rule[]) {
  const { rule, result, slice, project, message, count, kinds, sources } = finding;
  return {
    ruleId: rule,
    ruleIndex: known.findIndex(({ id }) => id === rule),
    level: result === "broken" ? "error" : "note",
    message: { text: message },
    locations: sources.slice(0, 1).map(locationOf),
    relatedLocations: sources.slice(1).map((source, id) => ({ id, ...locationOf(source) })),
    properties: { result, slice, project, count, kinds },
  };
}

function locationOf({ file, line }: SourceRef) {
  const path = shortPath(file);
  const uri = isAbsolute(path)
    ? pathToFileURL(path).href
    : path.split(sep).map(encodeURIComponent).join("/");
  return { physicalLocation: { artifactLocation: { uri }, region: { startLine: line } } };
}
