import { existsSync, readFileSync, symlinkSync, unlinkSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { verify } from "@/lib/ingest/history/verify";
import { inTransaction } from "@/lib/ingest/transaction";
import { actionLines, range } from "../support/actions";
import { eventually, startServer } from "../support/command-line";
import { Observatory, observe } from "../support/observatory";

const WATCH = ["serve", ".", "--watch"];

const shows = (server, ...numbers) =>
  eventually(async () => {
    const { items } = await server.get("actions");
    expect(items.map(({ name }) => name)).toEqual(numbers.map((number) => `act-${number}`));
  });

const reports = (server, status) =>
  eventually(async () => expect(await server.get("status")).toMatchObject(status));

test("new, grown, rotated and replaced files arrive, and a half-written line waits", async () => {
  const observatory = new Observatory().write({ "a.jsonl": actionLines(1) });
  const move = (from, to) => observatory.rename(from, to);
  const server = await startServer(observatory, WATCH);
  await shows(server, 1);
  const { head } = await server.get("status");

  observatory.write({ "new/b.jsonl": actionLines(2) });
  await shows(server, 1, 2);
  observatory.append("a.jsonl", actionLines(3, 4).slice(0, -50));
  await shows(server, 1, 2, 3);
  expect((await server.get("sources?problems=true")).items).toEqual([]);
  observatory.append("a.jsonl", actionLines(4).slice(-50));
  await shows(server, 1, 2, 3, 4);

  move("a.jsonl", "a.jsonl.1");
  observatory.write({ "a.jsonl": actionLines(5) });
  await shows(server, 1, 2, 3, 4, 5);
  observatory.write({ "../next": actionLines(6) });
  move("../next", "a.jsonl");
  await shows(server, 1, 2, 3, 4, 5, 6);

  await reports(server, { live: true, failure: null, head: expect.not.stringContaining(head) });
  server.child.kill("SIGINT");
  // The ingester shares the server's pipes, so their closing shows that it has stopped too.
  const { code, stderr } = await server.ended;
  expect([code, stderr]).toEqual([0, "1 file: 1 read. Records: 1 added.\n"]);
  expect(verify(observatory.database).ok).toBe(true);
});

test("a named file may be absent for a while, and a broken line is told once", async () => {
  const observatory = new Observatory().write({ "a.jsonl": actionLines(1), "b.jsonl": `{"a"}\n` });
  const server = await startServer(observatory, ["serve", "a.jsonl", "b.jsonl", "--watch"]);
  await shows(server, 1);
  observatory.remove("a.jsonl").append("b.jsonl", actionLines(2));
  await shows(server, 1, 2);
  const gone = async () => (await server.get("sources?state=gone")).items.map(({ file }) => file);
  expect(await gone()).toEqual([observatory.path("a.jsonl")]);
  observatory.write({ "a.jsonl": actionLines(3) });
  await shows(server, 1, 2, 3);
  expect(await gone()).toEqual([]);
  expect(server.output.stderr.match(/b.jsonl:1/g)).toHaveLength(1);
});

test("the server answers, and tells of its progress, before its first ingest is done", async () => {
  const observatory = await observe({ "a.jsonl": actionLines(1) });
  observatory.write({ "b.jsonl": actionLines(...range(2, 5000)) });
  const whileLocked = async () => {
    const server = await startServer(observatory, WATCH);
    await reports(server, { progress: { phase: "waiting" } });
    await shows(server, 1);
    return server;
  };
  const server = await inTransaction(observatory.database, () => {}, whileLocked);
  await reports(server, { progress: null });
  expect((await server.get("actions")).total).toBe(5000);
});

test("an ingest that failed is told once, and tried again though no file has changed", async () => {
  const observatory = new Observatory().write({ "a.jsonl": actionLines(1) });
  symlinkSync("nowhere", observatory.path("../blocked"));
  const server = await startServer(observatory, [...WATCH, "--db", "../blocked/a.db"]);
  await reports(server, { failure: expect.stringContaining("cannot be opened") });
  unlinkSync(observatory.path("../blocked"));
  await shows(server, 1);
  await reports(server, { failure: null });
  expect(server.output.stderr.match(/cannot be opened/g)).toHaveLength(1);
});

test("the files behind a link are gone once it leads elsewhere and they are deleted", async () => {
  const observatory = new Observatory().write({
    "1/a.jsonl": actionLines(1),
    "2/a.jsonl": actionLines(2),
  });
  symlinkSync("1", observatory.path("current"));
  const server = await startServer(observatory, ["serve", "current", "--watch"]);
  await shows(server, 1);
  symlinkSync("2", observatory.path("next"));
  observatory.rename("next", "current");
  await shows(server, 1, 2);

  const gone = async () => (await server.get("sources?state=gone")).items.map(({ file }) => file);
  expect(await gone()).toEqual([]);
  observatory.remove("1");
  await eventually(async () => expect(await gone()).toEqual([observatory.path("1/a.jsonl")]));
});

test.runIf(process.platform === "linux")(
  "an ingester that is killed is started again",
  async () => {
    const observatory = new Observatory().write({ "a.jsonl": actionLines(1) });
    const server = await startServer(observatory, WATCH);
    await shows(server, 1);
    const { pid } = server.child;
    const ingester = Number(readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8"));
    expect(ingester).toBeGreaterThan(0);
    process.kill(ingester, "SIGKILL");

    observatory.append("a.jsonl", actionLines(2));
    await shows(server, 1, 2);
    await reports(server, { failure: null });
    expect(server.output.stderr).toContain("the ingest stopped (SIGKILL); it is tried again");
  },
);

test("a watch goes on when its --config file is removed", async () => {
  const observatory = new Observatory().write({ "a.jsonl": actionLines(1), "../c.json": {} });
  const server = await startServer(observatory, [...WATCH, "--config", "../c.json"]);
  await shows(server, 1);
  observatory.remove("../c.json").append("a.jsonl", actionLines(2));
  await shows(server, 1, 2);
});

test("a database that is deleted under a watch is made anew", async () => {
  const observatory = new Observatory().write({ "a.jsonl": actionLines(1) });
  // A file that has only just changed is looked at once more, which would hide the fault.
  await sleep(100);
  const server = await startServer(observatory, [...WATCH, "--db", "../state/a.db"]);
  await shows(server, 1);
  observatory.remove("../state");
  await eventually(() => expect(existsSync(observatory.path("../state/a.db"))).toBe(true));
  await shows(server, 1);
});
