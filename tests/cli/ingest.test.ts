import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { actionLines, actionNames, range } from "../support/actions";
import { run } from "../support/command-line";
import { Observatory } from "../support/observatory";

test("it sums up on standard error and exits 0", async () => {
  const observatory = new Observatory().write({ "a.jsonl": actionLines(1, 2), "b.txt": "Hello" });
  expect(await run(observatory, ["ingest", "."])).toMatchObject({
    code: 0,
    stdout: "",
    stderr: "2 files: 1 read, 1 unrecognised. Records: 2 added.\n",
  });
});

test("a broken line gives its file and line and exit 1, and the rest is stored", async () => {
  const observatory = new Observatory().write({ "logs/a.jsonl": `${actionLines(1)}{"a"\n` });
  const { code, stdout, stderr } = await run(observatory, ["ingest", "logs", "--json"]);
  expect(code).toBe(1);
  expect(stderr).toMatch(/^logs\/a.jsonl:2: invalid JSON \(.*\); correct or remove it\n$/);
  expect(JSON.parse(stdout)).toMatchObject({
    files: { read: 1, unchanged: 0, unrecognised: 0 },
    records: { added: 1, unchanged: 0, superseded: 0 },
    problems: [{ file: "logs/a.jsonl", line: 2, code: "invalid_json" }],
  });
});

test("the database is --db, else OBSERVATORY_DB, else one below the working folder", async () => {
  const observatory = new Observatory().write({ "a.jsonl": actionLines(1) });
  await run(observatory, ["ingest", ".", "--db", "../new/named.db"]);
  expect(readdirSync(path.join(observatory.home, "new"))).toEqual(["named.db"]);
  await run(observatory, ["ingest", "."], { env: { OBSERVATORY_DB: undefined } });
  expect(existsSync(observatory.path(".observatory/observatory.db"))).toBe(true);
  expect(existsSync(observatory.database)).toBe(false);
  await run(observatory, ["ingest", ".", "--project", "billing"]);
  expect(actionNames(observatory, "?project=billing")).toEqual(["act-1"]);
});

test("input that is large enough for worker threads is stored alike", async () => {
  const observatory = new Observatory();
  for (const part of range(0, 2)) {
    const lines = actionLines(...range(part * 10_000, part * 10_000 + 9999));
    observatory.write({ [`${part}.jsonl`]: `${lines}{\n` });
  }
  const { stdout } = await run(observatory, ["ingest", ".", "--json"]);
  const { records, problems } = JSON.parse(stdout);
  expect(records.added).toBe(30_000);
  expect(problems.map(({ line }) => line)).toEqual([10_001, 10_001, 10_001]);
  expect((await run(observatory, ["verify"])).code).toBe(0);
});

test("more files than are held at once are each read once, under whichever paths name them", async () => {
  const observatory = new Observatory();
  for (const part of range(0, 5099)) {
    const lines = actionLines(...range(part * 6, part * 6 + 5));
    observatory.write({ [`logs/${part % 10}/${part}.jsonl`]: lines });
  }
  observatory.append("logs/9/999.jsonl", "{\n");
  const paths = ["logs/3", "logs", "logs/3/3.jsonl", "./logs"];
  const { stdout } = await run(observatory, ["ingest", ...paths, "--json"]);
  expect(JSON.parse(stdout)).toMatchObject({
    files: { read: 5100, unchanged: 0 },
    records: { added: 30_600, unchanged: 0 },
    problems: [{ file: "logs/9/999.jsonl", line: 7 }],
  });
});
