import { asUtf8, type Chunks, chunksOf, readRange, utf16Of } from "./bytes";
import { hasBareReturns, withLineFeeds } from "./bytes";
import { DamagedGzip, gunzipped, isGzip, refuseIfGarbled } from "./gzip";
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

  const readFrom = (offset: number) => chunksOf(descriptor, offset, size);
  const ownBytes = observed(readFrom(start.offset), request.onBytes);
  let chunks: Chunks = isGzip(magic) ? gunzipped(ownBytes, readFrom) : ownBytes;
  if (!isPlain) chunks = asUtf8(chunks);

  let guess = resume?.guess;
  let usesReturns: boolean | undefined;
  let reader: TextReader | undefined;
  try {
    for await (const bytes of chunks) {
      usesReturns ??= !resume && hasBareReturns(bytes);
      const chunk = usesReturns ? withLineFeeds(bytes) : bytes;
      guess ??= guessSyntax(request.path, chunk.toString("utf8", 0, HEAD_SIZE));
      if (guess.syntax === "text" || guess.syntax === "binary") return { guess };
      if (!reader && isGzip(magic)) await refuseIfGarbled(readFrom(0));
      reader ??= new TextReader(guess.syntax, start, sink, request.awaitsEnd);
      request.onText?.(chunk.length);
      reader.push(chunk);
    }
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    const line = reader?.line ?? 1;
    if (error instanceof DamagedGzip && error.damage === "followed") reader?.end();
    sink.problem({ line, code: error.code, message: error.message });
    return { guess: { syntax: guess?.syntax ?? "text", promised: true }, isGivenUp: true };
  }

  guess ??= { syntax: "text", promised: false };
  const rest = reader?.end();
  // Until the head is whole, more text could still change the guess.
  const isSettled = guess.syntax === "json_lines" || size >= HEAD_SIZE;
  const canResume = isPlain && isSettled && !usesReturns;
  const next = rest && canResume ? { ...rest, guess } : undefined;
  return { guess, resume: next, isAwaited: reader?.isAwaited, isGivenUp: reader?.isStopped };
}

function* observed(chunks: Iterable<Buffer>, observe: (chunk: Buffer) => void): Generator<Buffer> {
  for (const chunk of chunks) {
    observe(chunk);
    yield chunk;
  }
}
