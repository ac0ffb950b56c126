import { CHUNK_SIZE, chunksOf, readRange } from "./bytes";
import { type Bytes, expandsTooFar, inPieces, unpack } from "./gzip";

export const GZIP_DAMAGES = {
  cut_short: "the gzip data is cut short; copy it again",
  followed: "what follows here is not gzip data, and is not read; save it apart",
  garbled: "the gzip data is damaged, so none of it is read; copy it again",
};

/** What zlib says where a further member should start. Each member before it was checked. */
const NO_HEADER = /header|compression method/;

type Damage = keyof typeof GZIP_DAMAGES;
type Outcome = Damage | "whole" | "too_large";

export interface SoundPart {
  end: number;
  damage?: Damage;
}

/**
 * Finds how much of a gzip can be trusted, before any is read: damage shows only after it has
 * garbled some text, which can put content in the place of an id.
 */
export async function soundPartOf(descriptor: number, size: number): Promise<SoundPart> {
  const upTo = (end: number) => inPieces(chunksOf(descriptor, 0, end));
  const outcomeUpTo = async (end: number) => (await tryToUnpack(upTo(end))).outcome;
  const dataEnd = endBeforeZeros(descriptor, size);
  const { outcome, read } = await tryToUnpack(upTo(size));
  if (outcome === "too_large") return { end: size };
  // Node takes a zero after a member for padding, and looks no further.
  if (outcome === "whole") {
    return read < dataEnd ? { end: read, damage: "followed" } : { end: size };
  }
  // Node drops all that a step has unpacked if that step fails, so no step may meet the junk.
  if (outcome === "followed") {
    const narrowed = await tryToUnpack(bytewiseFrom(read, descriptor, size));
    return { end: narrowed.read, damage: "followed" };
  }

  // A single byte, such as a line feed, could be the start of a member that is cut short.
  if (outcome === "cut_short" && (await outcomeUpTo(size - 1)) === "whole") {
    return { end: size - 1, damage: "followed" };
  }
  // Zeros after a cut would be unpacked as text that nobody wrote.
  const withoutZeros = dataEnd < size ? await outcomeUpTo(dataEnd) : outcome;
  if (withoutZeros === "cut_short") return { end: dataEnd, damage: "cut_short" };
  return { end: 0, damage: "garbled" };
}

/** `read` counts the pieces before the one that failed. */
async function tryToUnpack(pieces: Bytes) {
  const gunzip = unpack(pieces);
  const ending = (outcome: Outcome) => ({ outcome, read: gunzip.bytesWritten });
  let expanded = 0;
  try {
    for await (const chunk of gunzip) {
      expanded += chunk.length;
      if (expandsTooFar(gunzip, expanded)) return ending("too_large");
    }
    return ending("whole");
  } catch (error) {
    const { code, message, syscall } = error as NodeJS.ErrnoException;
    if (syscall) throw error;
    if (code === "Z_BUF_ERROR") return ending("cut_short");
    return ending(NO_HEADER.test(message) ? "followed" : "garbled");
  }
}

function* bytewiseFrom(offset: number, descriptor: number, size: number): Bytes {
  yield* inPieces(chunksOf(descriptor, 0, offset));
  yield* inPieces(chunksOf(descriptor, offset, size), 1);
}

function endBeforeZeros(descriptor: number, size: number): number {
  for (let end = size; end > 0; end -= CHUNK_SIZE) {
    const from = Math.max(end - CHUNK_SIZE, 0);
    const last = readRange(descriptor, from, end).findLastIndex((byte) => byte !== 0);
    if (last >= 0) return from + last + 1;
  }
  return 0;
}
