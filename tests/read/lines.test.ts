import fc from "fast-check";
import { expect, test } from "vitest";
import { LineSplitter } from "@/lib/read/lines";

const KIB = 1024;

function split(bytes, chunkSize) {
  const found = [];
  const sink = { line: (...line) => found.push(line), cutIn() {}, refused() {} };
  const splitter = new LineSplitter(sink, { offset: 0, line: 1 });
  for (let at = 0; at < bytes.length; at += chunkSize) {
    splitter.push(bytes.subarray(at, at + chunkSize));
  }
  splitter.end();
  return found;
}

test("each line has its text, number and end, wherever the bytes are cut", () => {
  const line = fc.record({
    letter: fc.constantFrom("a", "é"),
    length: fc.constantFrom(0, 1, 32 * KIB, 64 * KIB - 1, 64 * KIB, 64 * KIB + 1, 150 * KIB),
    ending: fc.constantFrom("\n", "\r\n"),
  });
  const chunkSize = fc.constantFrom(1001, 64 * KIB, 512 * KIB);

  const property = fc.property(fc.array(line), chunkSize, (lines, size) => {
    const texts = lines.map(({ letter, length }) => letter.repeat(length));
    const written = texts.map((text, at) => Buffer.from(text + lines[at].ending));
    let end = 0;
    const expected = texts.map((text, at) => [text, at + 1, (end += written[at].length)]);
    expect(split(Buffer.concat(written), size)).toEqual(expected);
  });
  fc.assert(property, { seed: 5 });
});
