import { readSync } from "node:fs";

export const CHUNK_SIZE = 512 * 1024;

export type Chunks = Iterable<Buffer> | AsyncIterable<Buffer>;

export function readRange(descriptor: number, from: number, to: number): Buffer {
  const buffer = Buffer.allocUnsafe(to - from);
  return buffer.subarray(0, readSync(descriptor, buffer, 0, buffer.length, from));
}

export function* chunksOf(descriptor: number, from: number, to: number): Generator<Buffer> {
  for (let at = from; at < to;) {
    const chunk = readRange(descriptor, at, Math.min(at + CHUNK_SIZE, to));
    if (chunk.length === 0) return;
    at += chunk.length;
    yield chunk;
  }
}

export function utf16Of(head: Buffer): "utf-16le" | "utf-16be" | undefined {
  const isAscii = (at: number) => (head[at] ?? 0) > 8 && (head[at] ?? 0) < 127;
  if (head[0] === 0xff && head[1] === 0xfe) return "utf-16le";
  if (head[0] === 0xfe && head[1] === 0xff) return "utf-16be";
  if (isAscii(0) && head[1] === 0 && isAscii(2) && head[3] === 0) return "utf-16le";
  if (head[0] === 0 && isAscii(1) && head[2] === 0 && isAscii(3)) return "utf-16be";
  return undefined;
}

/** Whether lines end in a carriage return alone. One at the very end may be half of a CRLF. */
export function hasBareReturns(head: Buffer): boolean {
  return !head.includes("\n") && head.subarray(0, -1).includes("\r");
}

export function withLineFeeds(chunk: Buffer): Buffer {
  return Buffer.from(chunk.toString("latin1").replaceAll("\r", "\n"), "latin1");
}

/** Passes UTF-8 through, and converts UTF-16 to it. */
export async function* asUtf8(chunks: Chunks): AsyncGenerator<Buffer> {
  let decoder: InstanceType<typeof TextDecoder> | null | undefined;
  for await (const chunk of chunks) {
    if (decoder === undefined) {
      const encoding = utf16Of(chunk);
      decoder = encoding ? new TextDecoder(encoding) : null;
    }
    yield decoder ? Buffer.from(decoder.decode(chunk, { stream: true })) : chunk;
  }
}
