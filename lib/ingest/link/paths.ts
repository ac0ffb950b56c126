import { dirname, sep } from "node:path";

export interface StoredFile {
  id: number;
  path: string;
  gone: number;
}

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
