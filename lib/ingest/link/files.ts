import { basename, isAbsolute, join, normalize, sep } from "node:path";
import { preferring } from "@/lib/model/collections";
import { nearest } from "@/lib/model/nearest";
import type { LinkStore } from "./link-store";
import { ancestorsOf, STORED_FILES, type StoredFile } from "./paths";
import type { Wants } from "./wants";

const FILES_ENDING = `${STORED_FILES}
  AND base = @base AND project = @project AND substr(path, -length(@end)) = @end ORDER BY +path`;

/** Finds a path among the stored files. The disk is never asked. */
export function findFiles(store: LinkStore, from: string, written: string, wants: Wants) {
  const { db, project } = store;
  const path = normalize(written.replaceAll("\\", "/"));
  const isAnchored = isAbsolute(path) || path.startsWith("..");
  // Each id that names no record comes here too, and there can be millions.
  if (!isAnchored && !db.value("SELECT 1 FROM files WHERE base = ?", basename(path))) {
    wants.byPlace.add(path);
    return [];
  }

  const tried = isAbsolute(path) ? [path] : ancestorsOf(from).map((at) => join(at, path));
  for (const candidate of tried) {
    wants.byPlace.add(candidate);
    const file = db.get<StoredFile>(
      `${STORED_FILES} AND path = ? AND project = ?`,
      candidate,
      project,
    );
    if (file) return [file];
  }
  return isAnchored ? [] : nearestEndingIn(store, from, path, wants);
}

function nearestEndingIn(store: LinkStore, from: string, path: string, wants: Wants): StoredFile[] {
  const { db, project, neighbourhoods } = store;
  const end = sep + path;
  const { key, parent, files } = neighbourhoods.around(from);
  const near = files.filter((file) => file.path.endsWith(end));
  wants.byPlace.add(near.length > 0 ? key : path);
  if (near.length > 0) return nearestOf(near, from);
  return neighbourhoods.once(parent, `file ${path}`, () =>
    nearestOf(db.all<StoredFile>(FILES_ENDING, { base: basename(path), project, end }), from),
  );
}

/** A folder that was renamed leaves its old paths behind, and they must not rival the new. */
function nearestOf(files: StoredFile[], from: string): StoredFile[] {
  const equallyNear = nearest(from, files, (file) => file.path);
  const present = preferring(equallyNear, (file) => !file.gone);
  return preferring(present, (file) => !file.gone || file.holdsRows === 1);
}
