import { existsSync, mkdirSync, readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { rejectionOf } from "@/lib/server/guard";
import { actionLines, actionNames, range } from "../support/actions";
import { eventually, run, startServer } from "../support/command-line";
import { Observatory, observe } from "../support/observatory";

test.each(["0.0.0.0", "::"])("--host %s is refused without a token", async (host) => {
  const observatory = new Observatory().write({ "a.jsonl": actionLines(1) });
  const options = { env: { OBSERVATORY_TOKEN: "" } };
  const { code, stderr } = await run(observatory, ["serve", ".", "--host", host], options);
  expect([code, stderr]).toEqual([2, expect.stringContaining("set OBSERVATORY_TOKEN")]);
  expect(existsSync(observatory.database)).toBe(false);
});

test("a server that others can reach is known by any address, but by no unlisted name", () => {
  const access = { host: "0.0.0.0", allowedHosts: [], token: "t" };
  const rejectionFor = (host) =>
    rejectionOf({ method: "GET", url: "/", headers: { host, authorization: "Bearer t" } }, access);
  expect(rejectionFor("192.0.2.1:4300")).toBeUndefined();
  expect(rejectionFor("example.com")).toMatchObject({ status: 403 });
});

test("serve ingests, keeps its port from a second server, and stops on Ctrl-C", async () => {
  const observatory = new Observatory().write({ "a.jsonl": `${actionLines(1)}{\n` });
  const server = await startServer(observatory, ["serve", "."]);
  expect(server.output.stdout).toBe(`Observatory is at http://127.0.0.1:${server.port}\n`);
  expect((await server.get("actions")).total).toBe(1);

  expect(await run(observatory, ["serve", "--port", server.port])).toMatchObject({
    code: 2,
    stderr: `port ${server.port} is in use; choose another with --port\n`,
  });
  server.child.kill("SIGINT");
  const { code, stderr } = await server.ended;
  expect(code).toBe(0);
  expect(stderr).toMatch(/^a.jsonl:2: .*\n1 file: 1 read. Records: 1 added.\n$/);
});

test("serve makes no database, and shows what another process changes later", async () => {
  const observatory = new Observatory().write({ "a.jsonl": actionLines(1) });
  const server = await startServer(observatory, ["serve"]);
  expect((await server.get("actions")).total).toBe(0);
  expect(existsSync(observatory.database)).toBe(false);
  await run(observatory, ["ingest", "."]);
  expect((await server.get("actions")).total).toBe(1);
  await run(observatory, ["forget", "--source", "."]);
  expect((await server.get("actions")).total).toBe(0);
});

test("a watch goes on once nothing reads its messages", async () => {
  const observatory = new Observatory().write({ "a.jsonl": actionLines(1) });
  const server = await startServer(observatory, ["serve", ".", "--watch"]);
  server.child.stderr.destroy();
  for (const total of [2, 3]) {
    observatory.write({ [`${total}.jsonl`]: `{oops}\n${actionLines(total)}` });
    await eventually(async () => expect((await server.get("actions")).total).toBe(total));
  }
});

test.each(["SIGTERM", "SIGHUP"])(
  "demo spares real records, and clears up on %s",
  async (signal) => {
    const observatory = await observe({ "a.jsonl": actionLines(1) });
    const env = { TMPDIR: observatory.path("../temporary"), OBSERVATORY_DB: "" };
    mkdirSync(env.TMPDIR);
    const server = await startServer(observatory, ["demo", "--db", observatory.database], { env });
    expect(await server.get("status")).toMatchObject({ demo: true, projects: ["demo"] });
    expect((await server.get("slices")).total).toBe(30);
    expect(readdirSync(env.TMPDIR)).toHaveLength(1);

    server.child.kill(signal);
    expect((await server.ended).stderr).toContain("not a demo database");
    expect(readdirSync(env.TMPDIR)).toEqual([]);
    expect(actionNames(observatory)).toEqual(["act-1"]);
  },
);

test("serve takes more paths than one argument could hold", async () => {
  const names = range(1, 700).map((number) => `${"long".repeat(50)}-${number}.jsonl`);
  const files = Object.fromEntries(names.map((name, at) => [name, actionLines(at)]));
  const server = await startServer(new Observatory().write(files), ["serve", ...names]);
  await eventually(async () => expect((await server.get("actions")).total).toBe(700));
});
