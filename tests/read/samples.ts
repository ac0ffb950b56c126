import { parseAllDocuments } from "yaml";
import { DEMO, filesIn } from "../support/files";
import { MORE_RECORDS } from "../support/more-records";
import { jsonLines } from "../support/observatory";

const demo = Object.entries(filesIn(DEMO)).filter(
  ([name]) => !name.startsWith("generated/records"),
);

/** Clean files of every format and syntax, by name. */
export const CLEAN = {
  ...Object.fromEntries(demo),
  "more.jsonl": jsonLines(...Object.values(MORE_RECORDS)),
};

/** The documents of a clean file, read without the product's readers. */
export function documentsOf(name, text) {
  if (name.endsWith(".json")) return [JSON.parse(text)];
  if (name.endsWith(".jsonl")) {
    return text
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  }
  if (name.endsWith(".yaml")) return parseAllDocuments(text).map((document) => document.toJS());
  const fences = [...text.matchAll(/^```(\w+)\n([\s\S]*?)^```/gm)];
  return fences.flatMap(([, language, body]) => documentsOf(`.${language}`, body));
}

/** Every clean file, saved again by a function of its name and text. */
export function resaved(save) {
  return Object.fromEntries(Object.entries(CLEAN).map(([name, text]) => save(name, text)));
}

/** Put together, so that no scanner takes this file for a leak. */
export const SECRET = "Zebra0Pantry1".repeat(3);
