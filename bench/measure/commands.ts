import { spawnSync, type SpawnSyncOptions } from "node:child_process";
import path from "node:path";
import { pathToFileURL } from "node:url";
import type { Forgotten } from "@/lib/ingest/history/forget";
import type { IngestSummary } from "@/lib/ingest/summary";

const TOOLS = path.join(import.meta.dirname, "../tools");
export const BIN = path.join(import.meta.dirname, "../../bin/observatory.js");

/** From the start of a process to its end, as its user waits for it. */
export function timed(command: string, args: string[], options: SpawnSyncOptions = {}) {
  const start = performance.now();
  const ended = spawnSync(command, args, { maxBuffer: Infinity, ...options, encoding: "utf8" });
  const seconds = (performance.now() - start) / 1000;
  if (ended.status !== 0) throw new Error(`${command} failed: ${ended.error ?? ended.stderr}`);
  return { seconds, stdout: ended.stdout, stderr: ended.stderr };
}

function probed<Summary>(...command: string[]) {
  const probe = pathToFileURL(path.join(TOOLS, "peak-memory.mjs")).href;
  const args = ["--import", probe, BIN, ...command, "--json"];
  const { seconds, stdout, stderr } = timed(process.execPath, args);
  const peakBytes = Number(/^peak (\d+)$/m.exec(stderr)?.[1]) * 1024;
  return { seconds, peakBytes, summary: JSON.parse(stdout) as Summary };
}

export function ingest(folder: string, database: string) {
  return probed<IngestSummary>("ingest", folder, "--db", database);
}

export function forgetBefore(date: string, database: string) {
  return probed<Forgotten>("forget", "--before", date, "--db", database);
}

export function exported<Result>(database: string, view: string): Result {
  const { stdout } = timed(process.execPath, [BIN, "export", view, "--db", database]);
  return JSON.parse(stdout) as Result;
}

export function parseFloor(files: string[]) {
  return timed(process.execPath, [path.join(TOOLS, "parse-floor.mjs"), ...files]);
}
