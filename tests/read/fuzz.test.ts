import fc from "fast-check";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { verify } from "@/lib/ingest/history/verify";
import { lineOfTree, subtreeAt } from "@/lib/model/document";
import { childPointer } from "@/lib/model/json";
import { guessSyntax } from "@/lib/read/syntax";
import { TextReader } from "@/lib/read/text-reader";
import { answersOf } from "../support/answers";
import { jsonLines, Observatory } from "../support/observatory";
import { CLEAN, documentsOf } from "./samples";

function read(syntax, text, chunkSize = 1e9) {
  const found = { documents: [], problems: [] };
  const sink = {
    document: (document) => found.documents.push(document),
    problem: (problem) => found.problems.push(problem),
  };
  const reader = new TextReader(syntax, { offset: 0, line: 1 }, sink, false);
  const bytes = Buffer.from(text);
  for (let at = 0; at < bytes.length; at += chunkSize) {
    reader.push(bytes.subarray(at, at + chunkSize));
  }
  const rest = reader.end();
  return { ...found, rest, values: found.documents.map(({ value }) => value) };
}

const SYNTAX = [
  ...'{}[]",:\\\n \t#&*|>é😀\0',
  "//",
  "/*",
  "*/",
  "\n---\n",
  "\n```json\n",
  "- ",
  "<<: ",
];
const noise = fc
  .array(fc.constantFrom(...SYNTAX, "a", "1"), { maxLength: 12 })
  .map((parts) => parts.join(""));
const value = fc.oneof(
  noise,
  fc.jsonValue({ maxDepth: 2 }).map((json) => JSON.parse(JSON.stringify(json))),
);
const object = fc.dictionary(fc.stringMatching(/^[a-z~/]{1,5}$/), value, {
  minKeys: 1,
  noNullPrototype: true,
});
const objects = fc.array(object, { minLength: 1, maxLength: 4 });

const indented = (each) => JSON.stringify(each, null, 2);
const FRAMINGS = [
  ["json_lines", (all) => jsonLines(...all)],
  ["json_lines", (all) => all.map(indented).join("")],
  ["json", indented],
  ["json", JSON.stringify],
  ["json", (all) => all.map((each) => JSON.stringify(each)).join("")],
  ["markdown", (all) => all.map((each) => `~~~json\n${indented(each)}\n~~~\n`).join("")],
  ["yaml", (all) => all.map((each) => stringify(each, { blockQuote: false })).join("---\n")],
];

test("any objects, in any framing and chunks, are read back with the lines of their keys", () => {
  const chunkSize = fc.integer({ min: 1, max: 40 });
  const property = fc.property(
    objects,
    fc.constantFrom(...FRAMINGS),
    chunkSize,
    (all, [syntax, write], size) => {
      const text = write(all);
      const { documents, values, problems } = read(syntax, text, size);
      expect({ values, problems }).toEqual({ values: all, problems: [] });
      for (const document of documents) {
        for (const key of Object.keys(document.value)) {
          const below = lineOfTree(subtreeAt(document.lines() ?? 0, childPointer("", key)));
          expect(text.split("\n")[document.line + below - 1]).toContain(key);
        }
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 600 });
});

test("damaged lines of many documents are read alike, whole or in any pieces", () => {
  const document = object.map((each) => JSON.stringify(each));
  const between = fc.constantFrom("", ",", ", ", "[", "]", "\n", "\n  ");
  const texts = fc.array(fc.oneof(document, document, between, noise), { size: "medium" });
  const syntax = fc.constantFrom("json", "json_lines");
  const seen = ({ documents, problems, rest }) => {
    const places = documents.map(({ value, line, pointer }) => ({ value, line, pointer }));
    return { places, problems, rest };
  };
  const property = fc.property(syntax, texts, fc.integer({ min: 1, max: 9 }), (as, parts, size) => {
    const text = parts.join("");
    expect(seen(read(as, text, size))).toEqual(seen(read(as, text)));
  });
  fc.assert(property, { seed: 5, numRuns: 300 });
});

test.each([1, 7, 1e9])("an item that is not UTF-8 costs no other, in chunks of %d", (size) => {
  const text = Buffer.from('[{"a": 1}, {"a": "café"}, {"a": 3}]\n[{"a": 4}]\n', "latin1");
  const { documents, problems } = read("json_lines", text, size);
  expect(problems).toMatchObject([{ line: 1, code: "invalid_encoding" }]);
  expect(documents).toMatchObject([
    { value: { a: 1 }, line: 1, pointer: "/0" },
    { value: { a: 3 }, line: 1, pointer: "/2" },
    { value: { a: 4 }, line: 2, pointer: "/0" },
  ]);
});

test("a line cut short at any point is reported, and costs no other line", () => {
  const property = fc.property(objects, object, objects, fc.nat(), (before, victim, after, at) => {
    const whole = JSON.stringify(victim);
    const cut = whole.slice(0, 1 + (at % (whole.length - 1)));
    const { values, problems } = read(
      "json_lines",
      `${jsonLines(...before)}${cut}\n${jsonLines(...after)}`,
    );
    expect(values).toEqual([...before, ...after]);
    expect(problems.map(({ line }) => line)).toEqual([before.length + 1]);
  });
  fc.assert(property, { seed: 2, numRuns: 600 });
});

test("damage to any file gives documents or problems on its own lines, and never an error", () => {
  const sample = fc.constantFrom(...Object.keys(CLEAN));
  const splices = fc.array(fc.tuple(fc.nat(), fc.nat(20), noise), { minLength: 1, maxLength: 5 });
  const property = fc.property(sample, splices, (name, changes) => {
    const characters = [...CLEAN[name].slice(0, 1500)];
    for (const [at, length, text] of changes) {
      characters.splice(at % characters.length, length, text);
    }
    const text = characters.join("");
    const { documents, problems } = read(guessSyntax(name, text).syntax, text);
    for (const document of documents) document.lines();
    for (const { line } of [...documents, ...problems]) {
      expect(line).toBeGreaterThan(0);
      expect(line).toBeLessThanOrEqual(text.split("\n").length);
    }
  });
  fc.assert(property, { seed: 3, numRuns: 600 });
});

/** Each place in a value, as its holder and its key. */
function placesIn(holder) {
  if (typeof holder !== "object" || holder === null) return [];
  return Object.keys(holder).flatMap((key) => [[holder, key], ...placesIn(holder[key])]);
}

test("any value in any field of any record is stored, and every view still answers", async () => {
  const awkward = fc.constantFrom(
    null,
    undefined,
    "",
    -1,
    1e308,
    [],
    [[]],
    [null],
    {},
    { toString: 1 },
    "constructor",
    "__proto__",
    "\0",
    "\ud800",
    "..",
    "#",
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.oneof(awkward, value)), {
    minLength: 400,
    maxLength: 400,
  });
  const property = fc.asyncProperty(fc.noBias(edits), async (changes) => {
    const files = Object.entries(CLEAN).map(([name, text]) => [name, documentsOf(name, text)]);
    const places = files.flatMap(([, documents]) => documents.flatMap(placesIn));
    for (const [at, replacement] of changes) {
      const [holder, key] = places[at % places.length];
      holder[key] = replacement;
    }
    const observatory = new Observatory();
    for (const [name, documents] of files) observatory.write({ [name]: jsonLines(...documents) });
    expect((await observatory.ingest()).problems).toEqual([]);
    expect(answersOf(observatory).actions.total).toBeGreaterThan(50);
    expect(verify(observatory.database).faults).toEqual([]);
  });
  await fc.assert(property, { seed: 4, numRuns: 3, endOnFailure: true });
});
