import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { createProgram } from "@/lib/cli/program";
import { jsonSchemaOf } from "@/lib/ingest/json-schema";
import { KIND_LABELS } from "@/lib/model/kinds";
import { version } from "@/package.json";
import { action, actionLines, audit, range } from "../support/actions";
import { run, start } from "../support/command-line";
import { jsonLines, Observatory, observe } from "../support/observatory";

const empty = new Observatory().write({ "a.jsonl": actionLines(1) });

test("--version prints the version", async () => {
  expect(await run(empty, ["--version"])).toMatchObject({ code: 0, stdout: `${version}\n` });
});

test.each(["", ...createProgram().commands.map((command) => command.name())])(
  "observatory %s --help has an example",
  async (name) => {
    const { code, stdout } = await run(empty, `${name} --help`.trim().split(" "));
    expect(code).toBe(0);
    expect(stdout).toContain(`Examples:\n  observatory ${name}`);
  },
);

test.each([
  ["ingest", "no path was given"],
  ["ingest a.jsonl absent", "absent: no such file or folder"],
  ["ingest . --config .", "not a file"],
  ["ingest . --db .", "not an Observatory database"],
  ["ingest . --db a.jsonl/b.db", "cannot be opened"],
  ["ingest . --colour", "unknown option"],
  ["ingest --rebuild", "no database here"],
  ["serve absent", "absent: no such file or folder"],
  ["serve --watch", "nothing to watch"],
  ["serve --port 70000", "from 0 to 65535"],
  ["serve --allow-host https://example.com/", "Give a host name"],
  ["check --fail-on holds", "broken, cannot_tell"],
  ["report s", "--out"],
  ["ingest  a.jsonl", "a path is empty"],
  ["serve  a.jsonl", "a path is empty"],
  ["report  --out r.html", "id is empty"],
  ["ingest . --db a.db\r", "space around it"],
  ["ingest . --db :memory:", "not a file"],
  ["ingest . --project a --project b", "given twice"],
  ["check --slice a --slice b", "given twice"],
  ["forget --source a --source b", "given twice"],
  ["forget --before 2026-01-01 --before 2026-02-01", "given twice"],
  ["schema action", "choose one of"],
  ["prune", "unknown command"],
  ...["export slices", "check", "report s --out r.html", "verify", "forget --project p"].map(
    (command) => [command, "no database here"],
  ),
])("observatory %s gets one line and exit 2, and changes nothing", async (command, message) => {
  const observatory = new Observatory(empty.folder);
  const { code, stdout, stderr } = await run(observatory, command.split(" "));
  expect(stderr.trimEnd().split("\n")).toEqual([expect.stringContaining(message)]);
  expect([code, stdout, existsSync(observatory.database)]).toEqual([2, "", false]);
});

test.runIf(process.platform === "linux")(
  "a pipe as a path is refused, not read as empty",
  async () => {
    const { code, stderr } = await run(empty, ["ingest", "/dev/stdin"]);
    expect([code, stderr]).toEqual([2, expect.stringContaining("save its output to a file")]);
  },
);

test("an old Node gets one line", async () => {
  const pretend = "Object.defineProperty(process.versions, 'node', { value: '18.19.0' })";
  const node = [process.execPath, "--import", `data:text/javascript,${pretend}`];
  expect(await run(empty, ["--version"], { node })).toMatchObject({
    code: 2,
    stderr: "observatory needs Node 20.12 or later, and this is 18.19.0\n",
  });
});

test("every kind has a JSON Schema", async () => {
  for (const [kind, title] of Object.entries(KIND_LABELS)) {
    expect(jsonSchemaOf(kind)).toMatchObject({
      title,
      $schema: expect.stringContaining("2020-12"),
    });
    expect(JSON.stringify(jsonSchemaOf(kind))).toContain('"properties"');
  }
  const { stdout } = await run(empty, ["schema", "ahge_action"]);
  expect(JSON.parse(stdout).required).toContain("permission_decision");
});

test("control characters in records and file names never reach the terminal", async () => {
  const hostile = "a\u001b[2J\u009b\u0007\r\u202eb";
  const observatory = new Observatory().write({
    [`${hostile}.jsonl`]: `${jsonLines(action(1, { mode: hostile }), audit(hostile, ["act-1"]))}{`,
  });
  const commands = [
    ["ingest", "."],
    ["ingest", ".", "--json"],
    ["check"],
    ["check", "--format", "sarif"],
    ["export", "slices"],
    ["export", "findings", "--format", "csv"],
    ["forget", "--source", ".", "--dry-run"],
    [hostile],
  ];
  for (const args of commands) {
    const { stdout, stderr } = await run(observatory, args);
    expect(stdout + stderr).toContain("\\u001b[2J");
    expect(stdout + stderr).not.toMatch(/[^\n\P{Cc}]|\u202e/u);
  }
});

test("a reader that closes the pipe early is no failure", async () => {
  const observatory = await observe({ "a.jsonl": actionLines(...range(1, 500)) });
  const { child, ended } = start(observatory, ["export", "actions"]);
  child.stdout.once("data", () => child.stdout.destroy());
  expect(await ended).toMatchObject({ code: 0, stderr: "" });
});

test("nor is one that closes the pipe of the messages", async () => {
  const { child, ended } = start(new Observatory(empty.folder), ["ingest", "."]);
  child.stderr.destroy();
  expect((await ended).code).toBe(0);
});
