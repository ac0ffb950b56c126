import { closeSync, constants, openSync } from "node:fs";
import { chunksOf } from "@/lib/read/bytes";
import { errorCode } from "../walk";

/** A link or a pipe put in a file's place since the walk is neither followed nor waited on. */
export function openFile(path: string): number {
  return openSync(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
}

export function withOpenFile<T>(path: string, read: (descriptor: number) => T): T {
  const descriptor = openFile(path);
  try {
    return read(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** For a look at a file ahead of its reading, which meets the same failure and reports it. */
export function leaveToTheReading(error: unknown): void {
  if (errorCode(error) === undefined) throw error;
}

export function* chunksAt(path: string): Generator<Buffer> {
  const descriptor = openFile(path);
  try {
    yield* chunksOf(descriptor, 0, Infinity);
  } finally {
    closeSync(descriptor);
  }
}
