import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { DEMO, ROOT } from "../support/files";
import { Observatory } from "../support/observatory";

const ADDON = "node_modules/better-sqlite3/build/Release/better_sqlite3.node";

const { home, folder: elsewhere } = new Observatory();
const project = path.join(home, "project");
const installed = path.join(project, "node_modules/resource-observatory");
const bin = path.join(project, "node_modules/.bin/observatory");

const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: "utf8" });

function packageFiles() {
  const names = readdirSync(installed, { recursive: true });
  return names.map((name) => [name, statSync(path.join(installed, name)).mtimeMs]);
}

async function serve(...args) {
  const child = spawn(bin, [...args, "--port", "0"], { cwd: elsewhere });
  onTestFinished(() => void child.kill());
  const [said] = await once(child.stdout, "data");
  const [url] = /http:\S+/.exec(said);
  return (address) => fetch(new URL(address, url));
}

beforeAll(() => {
  const packed = run(
    ROOT,
    "npm",
    "pack",
    "--ignore-scripts",
    "--silent",
    "--pack-destination",
    home,
  );
  mkdirSync(project);
  writeFileSync(path.join(project, "package.json"), '{ "type": "module" }');
  // No script runs, so nothing can be built. SQLite's addon takes minutes to compile: it is copied.
  const flags = ["--ignore-scripts", "--prefer-offline", "--no-audit", "--no-fund", "--silent"];
  run(project, "npm", "install", ...flags, path.join(home, packed.trim()));
  cpSync(path.join(ROOT, ADDON), path.join(project, ADDON));
}, 600_000);

test("demo and serve work from any folder, and write nothing inside the package", async () => {
  const before = packageFiles();
  cpSync(DEMO, path.join(elsewhere, "records"), { recursive: true });
  for (const command of [["demo"], ["serve", "records"]]) {
    const get = await serve(...command);
    const { items } = await (await get("/api/slices")).json();
    const page = await (await get(`/slices/${items[0].id}`)).text();
    expect(page).toContain(items[0].id);

    const assets = new Set(page.match(/\/_next\/static\/[\w/.~-]+\.(css|js)/g));
    expect(assets.size).toBeGreaterThan(1);
    for (const asset of assets) expect((await get(asset)).status).toBe(200);
  }
  expect(packageFiles()).toEqual(before);
});

test("the example in the guide runs against the exports", () => {
  const guide = readFileSync(path.join(ROOT, "docs/writing-records.md"), "utf8");
  writeFileSync(path.join(project, "example.js"), /```js\n([^`]+)```/.exec(guide)[1]);
  expect(run(project, "node", "example.js").replace(/\u001b\[\d+m/g, "")).toBe("false\ntrue\n");
});

test("records enough for threads are checked from a script on the command line", () => {
  const script = `
    import { checkRecords } from "resource-observatory";
    const action = { action_id: "a", mode: "planning", tool_name: "t", note: "x".repeat(5e6) };
    process.stdout.write(String((await checkRecords([action])).records));`;
  expect(run(project, "node", "--input-type=module", "--eval", script)).toBe("1");
});

test("the types of records reach a user's compiler", () => {
  const source = `
    import { type Finding, type RecordOf, schemas } from "resource-observatory";
    export const mode: RecordOf<"ahge_action">["mode"] = schemas.ahge_action.parse({}).mode;
    // @ts-expect-error: no such mode
    export const wrong: RecordOf<"ahge_action">["mode"] = "dreaming";
    // @ts-expect-error: no such result
    export const result: Finding["result"] = "fine";`;
  writeFileSync(path.join(project, "types.ts"), source);
  const flags = ["--noEmit", "--strict", "--skipLibCheck", "--module", "nodenext"];
  expect(run(project, path.join(ROOT, "node_modules/.bin/tsc"), ...flags, "types.ts")).toBe("");
});
