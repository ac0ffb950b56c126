import { createHash } from "node:crypto";
import { closeSync, fstatSync, type Stats } from "node:fs";
import type { Document } from "@/lib/model/document";
import type { Json } from "@/lib/model/json";
import type { Problem } from "@/lib/model/problem";
import type { Resume } from "@/lib/read/read-file";
import type { Batch } from "@/lib/store/batch";
import type { FileReading } from "@/lib/store/files";
import { spanWhole } from "@/lib/store/segments";
import { cannotOpen, isSameFile, waryStampOf } from "../walk";
import { problemsAbove } from "./earlier-problems";
import { BatchBuilder } from "./encode";
import { edgesOf, openingOf, stillHas } from "./fingerprint";
import { FoundProblems } from "./found-problems";
import type { Emit, ReadJob, ReadResult } from "./job";
import type { LargeDocuments } from "./large-documents";
import { openFile } from "./open";
import { Recognition } from "./recognition";
import { SegmentHasher, takeRunningHash } from "./segment-hasher";

export async function runReadJob(job: ReadJob, emit: Emit, large: LargeDocuments): Promise<void> {
  let descriptor: number | undefined;
  try {
    descriptor = openFile(job.path);
    const stats = fstatSync(descriptor);
    const stamp = waryStampOf(stats);
    const { earlier, segments = [] } = job;
    const isAsLong = earlier?.size === job.size && job.size === stats.size;
    const isSame = isAsLong && segments.length > 0 && stillHas(descriptor, segments);
    if (isSame && !job.mustTellEnd) return emit({ type: "unchanged", stamp });
    const sequel = isSame ? endOf(earlier) : sequelOf(job, descriptor, stats);
    const result = await read({ ...job, size: stats.size }, sequel, descriptor, emit, large);
    if (sequel?.reading.resume?.hasUnlisted && result.reading.formats.length > 0) {
      const onBytes = (chunk: Buffer) => emit({ type: "progress", bytes: chunk.length });
      const request = { ...job, size: sequel.size, descriptor, onBytes };
      result.problems.unshift(...(await problemsAbove(result.fromLine, request, large)));
      result.fromLine = 0;
    }
    emit({ type: "finished", result: { ...result, size: stats.size, stamp } });
  } catch (error) {
    if (!(error instanceof Error && "syscall" in error)) throw error;
    emit({ type: "failed", problem: cannotOpen(error) });
  } finally {
    large.endTurn();
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** How to read just its end again. From its start, lines that were forgotten would come back. */
function endOf({ size, reading }: NonNullable<ReadJob["earlier"]>) {
  return reading.resume && { size, reading, running: undefined };
}

/** How to read on, if the file only grew. */
function sequelOf({ earlier, segments = [] }: ReadJob, descriptor: number, stats: Stats) {
  if (!earlier || stats.size <= earlier.size) return undefined;
  const { size, reading, stamp } = earlier;
  if (edgesOf(descriptor, size) !== reading.resume?.edges) return undefined;
  if (isSameFile(stamp, waryStampOf(stats))) {
    return { size, reading, running: takeRunningHash(segments.at(-1), size) };
  }
  // A copy that took its place, as a sync leaves one, may differ anywhere.
  const running = { start: 0, hash: createHash("sha256") };
  const isAllThere = spanWhole(segments, size) && stillHas(descriptor, segments, running.hash);
  return isAllThere ? { size, reading, running } : undefined;
}

async function read(
  job: ReadJob,
  sequel: ReturnType<typeof sequelOf>,
  descriptor: number,
  emit: Emit,
  large: LargeDocuments,
) {
  const earlier = sequel?.reading;
  const resume = earlier?.resume?.position as Resume | undefined;
  emit({ type: "started", isResumed: resume !== undefined });

  const recognition = new Recognition(job.isConfig, earlier);
  const send = (batch: Batch) => emit({ type: "batch", batch });
  const batches = new BatchBuilder(send, earlier?.resume?.lastPlace);
  const problems = new FoundProblems();
  const start = sequel?.size ?? 0;
  const hasher = new SegmentHasher(start, sequel?.running);
  let offset = resume?.offset ?? 0;
  let records = 0;

  const problem = (found: Problem) => problems.add(found);
  const document = (found: Document) => {
    for (const draft of recognition.draftsOf(found, problem)) {
      batches.add(draft, found);
      records += 1;
    }
  };
  const onBytes = (chunk: Buffer) => {
    // An unfinished last line is read twice, but belongs to the segment that first held it.
    hasher.update(chunk.subarray(Math.max(start - offset, 0)));
    offset += chunk.length;
    emit({ type: "progress", bytes: chunk.length });
  };

  const request = { ...job, descriptor, resume, onBytes };
  const { guess, resume: position, ...ending } = await large.read(request, { document, problem });
  batches.flush();

  const hasRecords = recognition.formats.size > 0;
  const listed = problems.listed(guess, hasRecords);
  const hasUnlisted = earlier?.resume?.hasUnlisted || problems.hasUnlisted(guess);
  const readers = position && recognition.save();
  const mayGrow = readers !== undefined;
  const finish = () => (offset === job.size ? hasher.finish(offset, { mayGrow }) : undefined);
  const hashed = sequel?.size === job.size ? { segment: undefined, tail: earlier?.tail } : finish();
  const reading: FileReading = {
    syntax: guess.syntax,
    formats: [...recognition.formats].sort(),
    unrecognisedDocuments: recognition.unrecognisedDocuments,
    unknownTypes: Object.fromEntries(recognition.unknownTypes),
    templates: recognition.templates,
    tail: hashed?.tail,
    opening: position && guess.syntax === "json_lines" ? openingOf(descriptor) : undefined,
    resume: readers && {
      edges: edgesOf(descriptor, job.size),
      position: position as unknown as Json,
      lastPlace: batches.lastPlace,
      readers,
      hasUnlisted: hasUnlisted && !hasRecords,
    },
  };
  const fromLine = resume?.line ?? 0;
  return {
    reading,
    segment: hashed?.segment,
    records,
    problems: listed,
    fromLine,
    ...ending,
  } satisfies Partial<ReadResult>;
}
