import { expect, test } from "vitest";
import { action, actionNames, range } from "../support/actions";
import { answersOf, expectSameAnswers, without } from "../support/answers";
import { Observatory, observe } from "../support/observatory";
import { documentsOf, resaved } from "./samples";

const NINE = "2026-03-02T09:00:00Z";
const TIMES = /20\d\d-\d\d-\d\dT[\d:.]+Z/g;

const textsOf = (numbers) => numbers.map((n) => JSON.stringify(action(n, { timestamp: NINE })));
const namesOf = (numbers) => numbers.map((n) => `act-${n}`);

test("records of equal time give the same answers on one line as on a line each", async () => {
  const { folder } = new Observatory();
  const answersWith = async (between) => {
    const files = resaved((name, text) => {
      if (name.startsWith("observatory")) return [name, text];
      const documents = documentsOf(name, text.replace(TIMES, NINE));
      return [name, `[${documents.map((each) => JSON.stringify(each)).join(between)}]`];
    });
    const observatory = new Observatory(folder).write(files);
    await observatory.ingest();
    return without(["line", "size"], answersOf(observatory));
  };
  expectSameAnswers(await answersWith(","), await answersWith(",\n"));
});

test("actions of equal time stay in order when their line is continued, or followed", async () => {
  const observatory = await observe({ "a.jsonl": textsOf(range(1, 5)).join("") });
  const more = `${textsOf(range(6, 10)).join("")}\n${textsOf([11]).join("")}\n`;
  const { work } = await observatory.append("a.jsonl", more).ingest();
  expect(work.bytes_read).toBe(more.length);
  expect(actionNames(observatory, "?order=asc")).toEqual(namesOf(range(1, 11)));
});

test("actions of equal time that change places within their line are put in the new order", async () => {
  const observatory = await observe({ "a.jsonl": textsOf([1, 2, 3, 4]).join("") });
  await observatory.write({ "a.jsonl": textsOf([4, 2, 1, 3]).join("") }).ingest();
  expect(actionNames(observatory, "?order=asc")).toEqual(namesOf([4, 2, 1, 3]));
});
