import { gzipSync } from "node:zlib";
import { beforeAll, expect, test } from "vitest";
import { stringify } from "yaml";
import { Observatory } from "../support/observatory";
import { CLEAN, documentsOf, resaved } from "./samples";

const BOM = "\uFEFF";
const crlf = (text) => text.replaceAll("\n", "\r\n");
const utf16 = (text) => Buffer.from(text, "utf16le");
const indented = (value) => JSON.stringify(value, null, 2);
const prefixed = (prefix, text) => text.replace(/^/gm, prefix);

const bytes = (change) => (name, text) => [name, change(text)];
const renamed = (change) => (name, text) => [change(name), text];
const written =
  (extension, write, between = "\n") =>
  (name, text) => [
    `${name}.${extension}`,
    documentsOf(name, text)
      .map((document) => write(document))
      .join(between),
  ];
const fenced = (write) => written("md", (document) => `Some words.\n\n${write(document)}\n`);

/** Equal objects become one, which the YAML library then writes as an anchor and its aliases. */
function sharing(document) {
  const seen = new Map();
  return JSON.parse(JSON.stringify(document), (_key, value) => {
    const text = JSON.stringify(value);
    if (!seen.has(text)) seen.set(text, value);
    return seen.get(text);
  });
}

/** These leave every value on its line. */
const SAME_LINES = {
  "a byte-order mark": bytes((text) => BOM + text),
  CRLF: bytes(crlf),
  "CR alone": bytes((text) => text.replaceAll("\n", "\r")),
  "UTF-16 from PowerShell": bytes((text) => utf16(BOM + crlf(text))),
  "big-endian UTF-16": bytes((text) => utf16(BOM + text).swap16()),
  "UTF-16 with no mark": bytes(utf16),
  "no final newline": bytes((text) => text.trimEnd()),
  "spaces at line ends": bytes((text) => text.replaceAll("\n", "  \n")),
  gzip: (name, text) => [`${name}.gz`, gzipSync(text)],
  "gzip of UTF-16, unnamed": bytes((text) => gzipSync(utf16(BOM + text))),
  "an upper-case extension": renamed((name) => name.toUpperCase()),
  "no extension": renamed((name) => name.replace(".", "-")),
  "another extension": renamed((name) => `${name}.txt`),
  "a non-ASCII name": renamed((name) => `über 記録/${name.replace(".", " é#%.")}`),
};

const OTHER_LINES = {
  "blank lines": bytes((text) => `\n \n${text.replace(/(?<=\})\n/g, "\n\n")}\n\n`),
  "concatenated objects": written("jsonl", JSON.stringify, ""),
  "indented objects in JSON Lines": written("jsonl", indented),
  "objects indented with tabs": written("json", (value) => JSON.stringify(value, null, "\t")),
  "an array": (name, text) => [`${name}.json`, indented(documentsOf(name, text))],
  "an array on one line": (name, text) => [name, JSON.stringify(documentsOf(name, text))],
  comments: written(
    "json",
    (value) => `/* A\n"{ */\n${indented(value).replaceAll("\n", " // }\n")}`,
  ),
  "trailing commas": written("json", (value) => indented(value).replace(/(?=\n *[}\]])/g, ",")),
  "commas between lines": written("jsonl", JSON.stringify, ",\n"),
  "YAML documents": written("yml", stringify, "---\n"),
  "YAML with directives": written("yaml", (value) => `%YAML 1.2\n---\n${stringify(value)}...`),
  "YAML with comments on its end markers": written("yaml", stringify, "... # done\n"),
  "YAML anchors": written("yaml", (value) => stringify(sharing(value)), "---\n"),
  "JSON named as YAML": written("yaml", indented, "\n---\n"),
  "JSON Lines named as YAML": written("yaml", JSON.stringify),
  "YAML named as JSON": written("json", stringify, "---\n"),
  "a fence named as JSON": written("json", (value) => `\`\`\`json\n${indented(value)}\n\`\`\``),
  "tilde fences": fenced((value) => `~~~ YAML\n${stringify(value)}~~~`),
  "fences with no language": fenced((value) => `\`\`\`\`\n${indented(value)}\n\`\`\`\``),
  "indented fences": fenced(
    (value) => `1. Step\n\n${prefixed("    ", `\`\`\`yaml\n${stringify(value)}\`\`\``)}`,
  ),
  "quoted fences": fenced((value) => prefixed("> ", `\`\`\`json\n${indented(value)}\n\`\`\``)),
};

/** The kind, content hash and line of each record, under the name of its clean file. */
async function recordsOf(save) {
  const files = resaved(save);
  const names = Object.keys(files);
  const observatory = new Observatory().write(files);
  const config = observatory.path(names.find((name) => /observatory/i.test(name)));
  const { problems } = await observatory.ingest(["."], { config });
  expect(problems).toEqual([]);
  return Object.keys(CLEAN).flatMap((name, index) =>
    observatory
      .items(`records?file=${encodeURIComponent(observatory.path(names[index]))}`)
      .map(({ kind, hash, source }) => ({ record: `${name} ${kind} ${hash}`, line: source.line })),
  );
}

let clean;
beforeAll(async () => {
  clean = await recordsOf(bytes(String));
  expect(clean.length).toBeGreaterThan(300);
});

test.each(Object.entries(SAME_LINES))("%s gives the same records and lines", async (_, save) => {
  expect(await recordsOf(save)).toEqual(clean);
});

test.each(Object.entries(OTHER_LINES))("%s gives the same records", async (_, save) => {
  const contents = (records) => records.map(({ record }) => record);
  expect(contents(await recordsOf(save))).toEqual(contents(clean));
});
