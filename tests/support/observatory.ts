import { appendFileSync, existsSync, mkdirSync, mkdtempSync, readFileSync } from "node:fs";
import { realpathSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { ingest } from "@/lib/ingest/ingest";
import { answer } from "@/lib/views/api/answer";
import { Reader } from "@/lib/views/core/reader";

export const jsonLines = (...values) => values.map((each) => `${JSON.stringify(each)}\n`).join("");

const open = [];

/** Called when a test file ends: see setup.ts. */
export function closeObservatories() {
  for (const observatory of open.splice(0)) observatory.close();
}

/** A temporary folder of records and a database, used through the real ingest and the real API. */
export class Observatory {
  home = realpathSync(mkdtempSync(path.join(tmpdir(), "observatory-")));
  folder = path.join(this.home, "records");
  database = path.join(this.home, "observatory.db");
  reader = new Reader(this.database);

  /** Pass another observatory's `folder` to read the same files into a second database. */
  constructor(folder = undefined) {
    if (folder) this.folder = folder;
    else mkdirSync(this.folder);
    open.push(this);
  }

  path(name) {
    return path.resolve(this.folder, name);
  }

  /** Text and bytes are written as they are, anything else as indented JSON. */
  write(files) {
    for (const [name, content] of Object.entries(files)) {
      const isRaw = typeof content === "string" || Buffer.isBuffer(content);
      mkdirSync(path.dirname(this.path(name)), { recursive: true });
      writeFileSync(this.path(name), isRaw ? content : `${JSON.stringify(content, null, 2)}\n`);
    }
    return this;
  }

  append(name, text) {
    appendFileSync(this.path(name), text);
    return this;
  }

  rename(from, to) {
    renameSync(this.path(from), this.path(to));
    return this;
  }

  remove(name) {
    rmSync(this.path(name), { recursive: true });
    return this;
  }

  /** Paths are absolute, or relative to the folder. Gives what `ingest --json` prints. */
  ingest(paths = ["."], options = {}) {
    const named = paths.map((name) => this.path(name));
    return ingest({ database: this.database, paths: named, ...options });
  }

  /** The body for a path and query under `/api`. A 400 or 404 is thrown as a ViewError. */
  text(target) {
    const { body } = answer(this.reader, target);
    return typeof body === "string" ? body : [...body].join("");
  }

  get(target) {
    return JSON.parse(this.text(target));
  }

  /** Every item of a list, across its pages. */
  items(target) {
    return this.get(`${target}${target.includes("?") ? "&" : "?"}limit=all`).items;
  }

  slice(id) {
    return this.get(`slices/${encodeURIComponent(id)}`);
  }

  /** The database's bytes, with those of its write-ahead log. */
  bytes() {
    const files = [this.database, `${this.database}-wal`].filter((file) => existsSync(file));
    return Buffer.concat(files.map((file) => readFileSync(file)));
  }

  close() {
    this.reader.close();
    rmSync(this.home, { recursive: true, force: true });
  }
}

/** Writes the files and ingests their folder. */
export async function observe(files, options = {}) {
  const observatory = new Observatory().write(files);
  await observatory.ingest(["."], options);
  return observatory;
}

/** Ingests files or folders that already exist, in one ingest. */
export async function observePaths(...paths) {
  const observatory = new Observatory();
  await observatory.ingest(paths);
  return observatory;
}
