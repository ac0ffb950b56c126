import { beforeAll, expect, it } from "vitest";
import { forget } from "@/lib/ingest/history/forget";
import { actionLines } from "../support/actions";
import { Observatory, observe } from "../support/observatory";

const observatory = new Observatory();
const NAMES = ["Ärger.txt", "Проверка.txt", "straße.txt", "x[1]*.txt", "x1?.txt", "A%_^.txt"];

beforeAll(() => observatory.write(Object.fromEntries(NAMES.map((name) => [name, "-"]))).ingest());

it.each([
  ["äRGER.", "Ärger.txt"],
  ["проверка", "Проверка.txt"],
  ["STRAßE", "straße.txt"],
  ["x[1]", "x[1]*.txt"],
  ["*", "x[1]*.txt"],
  ["?", "x1?.txt"],
  ["ß?", undefined],
  ["ß*", undefined],
  ["a%", "A%_^.txt"],
  ["%_", "A%_^.txt"],
  ["_^.TXT", "A%_^.txt"],
  ["x_?", undefined],
])("finds a file by %j, in any case and as plain text", (text, name) => {
  const found = observatory.items(`sources?q=${encodeURIComponent(text)}`);
  expect(found.map(({ file }) => file)).toEqual(name ? [observatory.path(name)] : []);
});

it("counts a file under the state that it is in now, and no earlier one", async () => {
  const changing = new Observatory().write({ "kept.jsonl": actionLines(1) });
  await changing.ingest(["kept.jsonl"], { project: "other" });
  changing.remove("kept.jsonl");
  const countsWith = async (text) => {
    if (text === undefined) changing.remove("a.jsonl");
    else changing.write({ "a.jsonl": text });
    await changing.ingest();
    const { files, files_with_problems, unrecognised_files } = changing.get(
      "overview?project=default",
    );
    const { choices } = changing.get("sources?project=default&state=gone&choices=true");
    expect(files).toBe(1);
    expect(changing.get("sources?problems=false").total).toBe(2 - files_with_problems);
    return [choices.state.map(({ name }) => name).join(), files_with_problems, unrecognised_files];
  };
  expect(await countsWith("{}\n")).toEqual(["unrecognised", 0, 1]);
  expect(await countsWith("{]\n")).toEqual(["unreadable", 1, 0]);
  expect(await countsWith(actionLines(2))).toEqual(["read", 0, 0]);
  expect(await countsWith(`${actionLines(2)}{]\n`)).toEqual(["read", 1, 0]);
  expect(await countsWith(undefined)).toEqual(["gone", 0, 0]);

  expect(changing.get("status").projects).toEqual(["default", "other"]);
  await forget({ database: changing.database, project: "other" });
  expect(changing.get("status").projects).toEqual(["default"]);
  expect(changing.get("sources").total).toBe(1);
});

it("takes a file that walks leave out for gone only once it is deleted", async () => {
  const observatory = new Observatory().write({ "node_modules/a.jsonl": actionLines(1) });
  await observatory.ingest(["node_modules/a.jsonl"]);
  expect((await observatory.ingest()).files.gone).toBe(0);
  expect((await observatory.remove("node_modules").ingest()).files.gone).toBe(1);
});

it("shows a record that its file repeats at the line that is asked for", async () => {
  const observatory = await observe({ "a.jsonl": actionLines(1, 2, 1) });
  const [{ source }] = observatory.items("actions");
  const shownAt = (line) =>
    observatory.get(`records/${source.record}?file=${source.file}&line=${line}`).source.line;
  expect([1, 3].map(shownAt)).toEqual([1, 3]);
});
