import { getHeapStatistics, setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { TextReader } from "@/lib/read/text-reader";
import { range } from "../support/actions";

const DOCUMENTS = 40;
const CONTENT = "x".repeat(500_000);
const NAME = "a_tool_with_a_long_name";
const NUMBER = "1234567890.1234567890";

const fields = `"name": "${NAME}", "id": ${NUMBER}, "output": "${CONTENT}"`;
const TEXTS = [
  ["JSON", "json_lines", `{${fields}}\n`],
  ["JSON with a trailing comma", "json_lines", `{${fields},}\n`],
  ["YAML", "yaml", `name: ${NAME}\nid: ${NUMBER}\noutput: ${CONTENT}\n---\n`],
];

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

function bytesAlive() {
  collectGarbage();
  return getHeapStatistics().used_heap_size;
}

function namesIn(syntax, text) {
  const names = [];
  const document = (found) => names.push([found.value.name, found.writtenAs("/id")]);
  const reader = new TextReader(syntax, { offset: 0, line: 1 }, { document }, false);
  range(1, DOCUMENTS).forEach(() => reader.push(Buffer.from(text)));
  reader.end();
  return names;
}

test.each(TEXTS)("a name from %s does not keep its document alive", (_, syntax, text) => {
  const before = bytesAlive();
  const names = namesIn(syntax, text);
  expect(bytesAlive() - before).toBeLessThan((DOCUMENTS * CONTENT.length) / 4);
  expect(names).toEqual(range(1, DOCUMENTS).map(() => [NAME, NUMBER]));
});
