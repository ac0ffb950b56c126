import { once } from "node:events";
import { get } from "node:http";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { listen } from "@/lib/server/server";
import { ITEMS_PER_PART } from "@/lib/views/api/bodies";
import { Reader } from "@/lib/views/core/reader";
import { actionLines, audit, range } from "../support/actions";
import { jsonLines, observe } from "../support/observatory";
import { withSqlite } from "../support/sql";
import { request } from "../views/support";

const ACTIONS = range(1, 4 * ITEMS_PER_PART);
const SLICES = range(1, 5);
const TURNS_OF_A_PAGE = 5;

let observatory;
beforeEach(async () => {
  observatory = await observe({
    "a.jsonl": actionLines(...ACTIONS),
    "audits.jsonl": jsonLines(...SLICES.map((n) => audit(`slice-${n}`, [`act-${n}`]))),
  });
});
afterEach(() => vi.restoreAllMocks());

/** Downloads a target. Gives the turn of the event loop in which each question was put to a view. */
async function turnsOfQuestions(target, path) {
  const response = request(observatory, target);
  const turns = [];
  let turn = 0;
  const { ask } = Reader.prototype;
  vi.spyOn(Reader.prototype, "ask").mockImplementation(function (view, parameters) {
    if (view.path === path) turns.push(turn);
    return ask.call(this, view, parameters);
  });

  let isDone = false;
  const download = response.text().finally(() => (isDone = true));
  for (; !isDone; turn += 1) await new Promise(setImmediate);
  await download;
  return turns;
}

test.each([
  ["actions?format=csv", "actions", 4],
  ["actions?limit=all", "actions", 4],
  ["report?q=slice", "slices/{id}", SLICES.length],
])("%s lets a whole page in between its parts", async (target, path, parts) => {
  const turns = await turnsOfQuestions(target, path);
  expect(turns).toHaveLength(parts);
  const gaps = turns.slice(1).map((turn, index) => turn - turns[index]);
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(TURNS_OF_A_PAGE);
});

function isLogHeld() {
  return withSqlite(observatory.database, (db) => {
    db.pragma("busy_timeout = 0");
    return db.pragma("wal_checkpoint(truncate)", { simple: true }) !== 0;
  });
}

/** Starts a download, and ingests one more action once its first part has come. */
async function overtaken(target) {
  const { body } = request(observatory, target);
  const reader = body.getReader();
  const { value: first } = await reader.read();
  reader.releaseLock();
  await observatory.append("a.jsonl", actionLines(ACTIONS.length + 1)).ingest();
  return { first, body };
}

test("a download is of one state, whatever is ingested meanwhile", async () => {
  const { first, body } = await overtaken("actions?limit=all");
  const parts = [first];
  for await (const part of body) parts.push(part);
  const { items, total } = JSON.parse(Buffer.concat(parts).toString());
  expect([items.length, total]).toEqual([ACTIONS.length, ACTIONS.length]);
  expect(isLogHeld()).toBe(false);
});

test.each(["actions?limit=all", "report?q=slice"])(
  "%s lets go of the write-ahead log when it is given up",
  async (target) => {
    const { body } = await overtaken(target);
    expect(isLogHeld()).toBe(true);
    await body.cancel();
    expect(isLogHeld()).toBe(false);
  },
);

test("a download that stands still is cut off, so that it cannot pass for whole", async () => {
  let cutOff;
  const sendTooMuch = async ({ socket }, response) => {
    // Minutes become tenths of a second, and no limit stays none.
    socket.setTimeout(socket.timeout / 1000);
    cutOff = once(response, "close");
    response.write(Buffer.alloc(64e6));
  };
  const access = { host: "127.0.0.1", allowedHosts: [] };
  const { server, url } = await listen(0, access, Promise.resolve(sendTooMuch));
  onTestFinished(() => server.close().closeAllConnections());

  const [download] = await once(get(url), "response");
  await cutOff;
  await expect(download.toArray()).rejects.toThrow("aborted");
});
