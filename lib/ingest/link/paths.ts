import { dirname, sep } from "node:path";

export interface StoredFile {
  id: number;
  path: string;
  gone: number;
  /** False where its records have all moved to another path. */
  holdsRows: number;
}

const HOLDS_ROWS = "EXISTS (SELECT 1 FROM blocks WHERE file = files.id)";

/** The files that a path can mean. One that is gone and never held a record is not among them. */
export const STORED_FILES = `
  SELECT id, path, gone, ${HOLDS_ROWS} AS holdsRows FROM files
  WHERE (NOT gone OR ${HOLDS_ROWS} OR EXISTS (SELECT 1 FROM former_files WHERE file = files.id))`;

/** The name under which any change in a folder is wanted. */
export function folderKey(folder: string): string {
  return `${folder}${sep}*`;
}

/** Every key by which a reference could be waiting for this file. */
export function keysOfFile(path: string): string[] {
  const parts = path.split(sep);
  const ends = parts.map((_, index) => parts.slice(index).join(sep));
  return [...ends, ...ancestorsOf(path).map(folderKey)];
}

export function looksLikePath(text: string): boolean {
  const hasExtension = /[^\s.]\.[A-Za-z]\w{0,7}(#.*)?$/.test(text);
  const hasFolder = /[\\/]/.test(text);
  return /\s/.test(text) ? hasExtension && hasFolder : hasExtension || hasFolder;
}

/** Nearest first. */
export function ancestorsOf(file: string): string[] {
  const folder = dirname(file);
  return folder === file ? [] : [folder, ...ancestorsOf(folder)];
}
