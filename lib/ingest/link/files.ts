import { basename, isAbsolute, join, normalize, sep } from "node:path";
import { nearest } from "@/lib/model/nearest";
import type { LinkStore } from "./link-store";
import { ancestorsOf, type StoredFile } from "./paths";
import type { Wants } from "./wants";

const FILES_ENDING = `
  SELECT id, path, gone FROM files
  WHERE base = @base AND project = @project AND substr(path, -length(@end)) = @end ORDER BY +path`;

/** Finds a path among the stored files. The disk is never asked. */
export function findFiles(store: LinkStore, from: string, written: string, wants: Wants) {
  const { db, project } = store;
  const path = normalize(written.replaceAll("\\", "/"));
  const isAnchored = isAbsolute(path) || path.startsWith("..");
  // Each id that names no record comes here too, and there can be millions.
  if (!isAnchored && !db.value("SELECT 1 FROM files WHERE base = ?", basename(path))) {
    wants.paths.add(path);
    return [];
  }

  const tried = isAbsolute(path) ? [path] : ancestorsOf(from).map((at) => join(at, path));
  for (const [index, candidate] of tried.entries()) {
    const sql = "SELECT id, path, gone FROM files WHERE path = ? AND project = ?";
    const file = db.get<StoredFile>(sql, candidate, project);
    if (!file) continue;
    for (const nearer of tried.slice(0, index + 1)) wants.paths.add(nearer);
    return [file];
  }
  if (!isAnchored) return nearestEndingIn(store, from, path, wants);
  for (const candidate of tried) wants.paths.add(candidate);
  return [];
}

function nearestEndingIn(store: LinkStore, from: string, path: string, wants: Wants): StoredFile[] {
  const { db, project, neighbourhoods } = store;
  const end = sep + path;
  const nearestOf = (files: StoredFile[]) => nearest(from, files, (file) => file.path);
  const { key, parent, files } = neighbourhoods.around(from);
  const near = files.filter((file) => file.path.endsWith(end));
  wants.paths.add(near.length > 0 ? key : path);
  if (near.length > 0) return nearestOf(near);
  return neighbourhoods.once(parent, `file ${path}`, () =>
    nearestOf(db.all<StoredFile>(FILES_ENDING, { base: basename(path), project, end })),
  );
}
