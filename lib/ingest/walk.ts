import {
  existsSync,
  lstatSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  statSync,
  type Stats,
} from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import { isDefined } from "@/lib/model/collections";
import { type Problem, Refusal } from "@/lib/model/problem";
import { ancestorsOf } from "./link/paths";

const LEFT_OUT = new Set([".git", "node_modules", ".observatory"]);
/** Emacs keeps what is not yet saved in `#name#`, and locks it with a link to nothing, `.#name`. */
const UNSAVED_EDIT = /^#.+#$|^\.#./;
/** Claude Code saves long tool output here. It is content, even where it reads like a record. */
const TOOL_OUTPUT = "tool-results";
const SESSION_FOLDER = /[\\/][0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;
const SETTLED_AFTER_MS = 50;
const CONFIG_FILE = /(^|[\\/])observatory\.(ya?ml|json)$/i;

/** Such a name comes back from its folder with its bytes replaced, and then opens nothing. */
const INVALID_NAME = { line: 1, code: "invalid_name", message: "its name is not UTF-8; rename it" };
const NOT_A_FILE = "a pipe, socket or device; save its output to a file";

export interface Root {
  /** As the user wrote it, for messages. */
  given: string;
  path: string;
}

/** Where an ingest looks. */
export interface Area {
  roots: Root[];
  config?: Root;
  /** The real path of the database, which is no input. */
  database: string;
  /** The real paths to look at. Under one that is in no root, nothing is found. */
  starts: string[];
  /** Real paths that are taken to be absent. */
  leftOut?: string[];
}

export interface FoundFile {
  path: string;
  shown: string;
  size: number;
  stamp: string;
  isConfig: boolean;
  /** Why it will not be opened. */
  obstacle?: Problem;
}

/** What is at a path: a file, a folder's names, an obstacle or nothing to read. */
interface Sight {
  stats?: Stats;
  names?: string[];
  obstacle?: Problem;
}

export function rootOf(given: string): Root {
  // As an unset shell variable gives it. Node would take it for the working folder.
  if (given === "") throw new Refusal("a path is empty; name a file or a folder");
  let path: string;
  try {
    path = realpathSync(given);
  } catch (error) {
    const cause = errorCode(error) === "ENOENT" ? "no such file or folder" : "cannot be reached";
    throw new Refusal(`${given}: ${cause}; check the path`);
  }
  // `/dev/stdin` and `<(command)` resolve to a name that no folder holds.
  if (!existsSync(path)) throw new Refusal(`${given}: ${NOT_A_FILE}`);
  return { given, path };
}

/** The path need not exist, and may still be a link, or lie below one. */
export function realPathOf(path: string): string {
  if (existsSync(path)) return realpathSync(path);
  const folder = realPathOf(dirname(path));
  return isLinkToNothing(path)
    ? realPathOf(resolve(folder, readlinkSync(path)))
    : join(folder, basename(path));
}

/** Links that form a loop fail with another code. */
function isLinkToNothing(path: string): boolean {
  try {
    return !statSync(path, { throwIfNoEntry: false }) && lstatSync(path).isSymbolicLink();
  } catch {
    return false;
  }
}

/** Whether a path is the database, one of its working files or a backup of it. */
export function isDatabaseFile(path: string, database: string): boolean {
  const rest = path.startsWith(database) ? path.slice(database.length) : undefined;
  return rest !== undefined && /^(|-wal|-shm|-journal|\.v\d+\.backup)$/.test(rest);
}

export function isWithin(path: string, root: string): boolean {
  return path === root || path.startsWith(root.endsWith(sep) ? root : root + sep);
}

/** A watch holds one for every path. Joined, it is one string; a template would keep its pieces. */
function stampOf(stats: Stats): string {
  return [stats.ino, stats.size, stats.mtimeMs, stats.ctimeMs].join(":");
}

/** A stamp to store. File times are coarse, so one this recent is marked, and matches no later one. */
export function waryStampOf(stats: Stats): string {
  return Date.now() - stats.ctimeMs < SETTLED_AFTER_MS ? asWary(stampOf(stats)) : stampOf(stats);
}

export function asWary(stamp: string): string {
  return `${stamp}?`;
}

/** Whether two stamps are of one file or folder, and not of one that has taken the other's place. */
export function isSameFile(stamp: string, other: string): boolean {
  return inodeOf(stamp) === inodeOf(other);
}

export function inodeOf(stamp: string): string {
  return stamp.split(":")[0]!;
}

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

export function cannotOpen(error: unknown): Problem {
  const message = `cannot be read (${errorCode(error)}); check its permissions`;
  return { line: 1, code: "unreadable", message };
}

/** Meets each file once. No link is followed: what it leads to is walked or barred. */
export function walk(area: Area, meet: (file: FoundFile) => void): void {
  const { config, database } = area;
  const roots = new Map([...area.roots, config].filter(isDefined).map((root) => [root.path, root]));
  const starts = new Set(area.starts);
  const leftOut = new Set(area.leftOut);
  const unvisited = new Set(starts);

  function visit(outer: Root, path: string): void {
    if (isDatabaseFile(path, database) || leftOut.has(path)) return;
    if (starts.has(path) && !unvisited.delete(path)) return;
    const root = roots.get(path) ?? outer;
    const { stats, obstacle, names = [] } = lookAt(path, area.roots);
    for (const name of names) visit(root, join(path, name));
    if (!stats && !obstacle) return;
    const isAtTop = roots.has(path) || roots.has(dirname(path));
    const shown = path === root.path ? root.given : join(root.given, path.slice(root.path.length));
    meet({
      path,
      shown,
      size: stats?.size ?? 0,
      stamp: stats ? stampOf(stats) : "",
      isConfig:
        root === config || (isAtTop && [path, shown].some((name) => CONFIG_FILE.test(name))),
      obstacle,
    });
  }

  for (const path of starts) {
    const root = [path, ...ancestorsOf(path)].map((each) => roots.get(each)).find(isDefined);
    if (root && (root.path === path || isLinkFree(dirname(path)))) visit(root, path);
  }
}

export function namesIn(folder: string): string[] {
  const isToolOutput = (name: string) => name === TOOL_OUTPUT && SESSION_FOLDER.test(folder);
  return readdirSync(folder).filter((name) => !isLeftOut(name) && !isToolOutput(name));
}

function isLeftOut(name: string): boolean {
  return LEFT_OUT.has(name) || UNSAVED_EDIT.test(name);
}

/** Whether a file is there, although a walk from above does not meet it. It was once named. */
export function isPassedBy(path: string): boolean {
  return path.split(sep).some(isLeftOut) && existsSync(path);
}

/** A folder may have been swapped for a link since a change was seen in it. */
function isLinkFree(folder: string): boolean {
  try {
    return realpathSync(folder) === folder;
  } catch (error) {
    // The walk meets a folder that is barred, and reports it.
    return errorCode(error) === "EACCES";
  }
}

function lookAt(path: string, roots: Root[]): Sight {
  try {
    const stats = lstatSync(path);
    if (stats.isFile()) return { stats };
    if (stats.isDirectory()) return { names: namesIn(path).sort() };
    return { obstacle: obstacleAt(path, stats, roots) };
  } catch (error) {
    if (errorCode(error) !== "ENOENT") return { obstacle: cannotOpen(error) };
    return path.includes("\uFFFD") ? { obstacle: INVALID_NAME } : {};
  }
}

function obstacleAt(path: string, stats: Stats, roots: Root[]): Problem | undefined {
  const obstacle = (code: string, message: string) => ({ line: 1, code, message });
  if (!stats.isSymbolicLink()) return obstacle("not_a_file", NOT_A_FILE);
  const loop = obstacle("symlink_loop", "a symbolic link that loops; remove it");
  let target: string;
  try {
    target = realpathSync(path);
  } catch (error) {
    if (errorCode(error) === "ELOOP") return loop;
    return obstacle("symlink_broken", "a symbolic link to nothing; remove it");
  }
  if (!roots.some((root) => isWithin(target, root.path))) {
    const message = "a symbolic link out of the named paths; name its target to have it read";
    return obstacle("symlink_outside", message);
  }
  return isWithin(path, target) ? loop : undefined;
}
