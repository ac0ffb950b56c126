import { asUtf8, type Chunks, chunksOf, readRange, utf16Of } from "./bytes";
import { hasBareReturns, withLineFeeds } from "./bytes";
import { withoutByteOrderMark } from "./encoding";
import { gunzipped, isGzip } from "./gzip";
import { GZIP_DAMAGES, type SoundPart, soundPartOf } from "./gzip-damage";
import type { Position } from "./lines";
import { type Sink, Unreadable } from "./sink";
import { type Guess, guessSyntax } from "./syntax";
import { TextReader } from "./text-reader";

const HEAD_SIZE = 16 * 1024;

export interface ReadRequest {
  path: string;
  descriptor: number;
  size: number;
  /** Where an earlier reading of the same, shorter file left off. */
  resume?: Resume;
  awaitsEnd: boolean;
  /** Sees the file's own bytes, in order, before they are unpacked. */
  onBytes(chunk: Buffer): void;
  /** Is told the size of each piece of unpacked text, before that is read. */
  onText?(bytes: number): void;
}

export interface Resume extends Position {
  guess: Guess;
}

export interface Reading {
  guess: Guess;
  resume?: Resume;
  /** Whether `awaitsEnd` kept a problem back. */
  isAwaited?: boolean;
  /** Whether it was given up, so that nothing is known of the rest of the file. */
  isGivenUp?: boolean;
}

/** Streams the documents of an open file, whatever its syntax, encoding and compression. */
export async function readFile(request: ReadRequest, sink: Sink): Promise<Reading> {
  const { descriptor, size, resume } = request;
  const start = resume ?? { offset: 0, line: 1 };
  const magic = resume ? Buffer.alloc(0) : readRange(descriptor, 0, Math.min(size, 4));
  const isPlain = !isGzip(magic) && !utf16Of(magic);

  const isPackedText = isGzip(magic) && !(await isPassedOverOnceUnpacked(request));
  const sound: SoundPart = isPackedText ? await soundPartOf(descriptor, size) : { end: size };
  const ownBytes = observed(chunksOf(descriptor, start.offset, size), request.onBytes);
  let chunks: Chunks = isGzip(magic) ? gunzipped(upTo(sound.end, ownBytes)) : ownBytes;
  if (!isPlain) chunks = asUtf8(chunks);

  let guess = resume?.guess;
  let usesReturns: boolean | undefined;
  let reader: TextReader | undefined;
  try {
    for await (const bytes of chunks) {
      usesReturns ??= !resume && hasBareReturns(bytes);
      const chunk = usesReturns ? withLineFeeds(bytes) : bytes;
      guess ??= guessOf(request.path, chunk);
      if (isPassedOver(guess)) return { guess };
      reader ??= new TextReader(guess.syntax, start, sink, request.awaitsEnd);
      request.onText?.(chunk.length);
      reader.push(chunk);
    }
    if (sound.damage) throw new Unreadable("invalid_gzip", GZIP_DAMAGES[sound.damage]);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    const line = reader?.line ?? 1;
    if (error.code === "invalid_gzip" && sound.damage === "followed") reader?.end();
    sink.problem({ line, code: error.code, message: error.message });
    return { guess: { syntax: guess?.syntax ?? "text", promised: true }, isGivenUp: true };
  }

  guess ??= { syntax: "text", promised: false };
  const rest = reader?.end();
  // Until the head is whole, or a document of JSON Lines, more bytes could still change the guess.
  const isSettled = size >= HEAD_SIZE || (guess.syntax === "json_lines" && rest?.offset !== 0);
  const canResume = isPlain && isSettled && !usesReturns;
  const next = rest && canResume ? { ...rest, guess } : undefined;
  return { guess, resume: next, isAwaited: reader?.isAwaited, isGivenUp: reader?.isStopped };
}

function guessOf(path: string, head: Buffer): Guess {
  return guessSyntax(path, withoutByteOrderMark(head.toString("utf8", 0, HEAD_SIZE)));
}

function isPassedOver({ syntax }: Guess): boolean {
  return syntax === "text" || syntax === "binary";
}

/** So that a large archive is not checked from end to end for nothing. */
async function isPassedOverOnceUnpacked({ path, descriptor, size }: ReadRequest): Promise<boolean> {
  try {
    for await (const head of asUtf8(gunzipped(chunksOf(descriptor, 0, size)))) {
      return isPassedOver(guessOf(path, hasBareReturns(head) ? withLineFeeds(head) : head));
    }
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
  }
  return false;
}

/** The chunks after the end are taken too, since each of a file's bytes is to be observed. */
function* upTo(end: number, chunks: Iterable<Buffer>): Generator<Buffer> {
  let left = end;
  for (const chunk of chunks) {
    if (left > 0) yield chunk.subarray(0, left);
    left -= chunk.length;
  }
}

function* observed(chunks: Iterable<Buffer>, observe: (chunk: Buffer) => void): Generator<Buffer> {
  for (const chunk of chunks) {
    observe(chunk);
    yield chunk;
  }
}
