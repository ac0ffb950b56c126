import type { Problem } from "@/lib/model/problem";
import type { Batch } from "@/lib/store/batch";
import type { Database } from "@/lib/store/database";
import { addFile, countRows, fileAt, type FileReading, type FileRow } from "@/lib/store/files";
import { noteChangedFile, periodCovering, updateFile } from "@/lib/store/files";
import type { Lot } from "@/lib/store/lots";
import { replaceProblems } from "@/lib/store/problems";
import type { RecordWriter } from "@/lib/store/record-writer";
import { addSegment, removeSegments, type Segment, segmentsOf } from "@/lib/store/segments";
import type { ReadEvent, ReadJob, ReadResult } from "./reading/job";
import { asWary, type FoundFile, isSameFile } from "./walk";

export interface IntakeContext {
  db: Database;
  writer: RecordWriter;
  project: string;
  ingest: number;
  awaitsEnd: boolean;
}

/** The reading that a file needs, if any. */
export function jobFor(found: FoundFile, row: FileRow | undefined, awaitsEnd: boolean) {
  const becomesConfig = found.isConfig && !row?.is_config;
  const mustTellEnd = !awaitsEnd && row?.is_awaited === 1 && found.size === row.size;
  const isAsRead = row?.stamp === found.stamp && !becomesConfig && !mustTellEnd;
  if (found.obstacle || isAsRead) return undefined;
  const earlier =
    row?.stamp && row.reading && !becomesConfig
      ? { size: row.size, stamp: row.stamp, reading: JSON.parse(row.reading) as FileReading }
      : undefined;
  const isConfig = found.isConfig || row?.is_config === 1;
  const { path, size } = found;
  return { path, size, isConfig, awaitsEnd, mustTellEnd, earlier } satisfies ReadJob;
}

/** Stores what one ingest finds in one file. */
export class FileIntake {
  readonly row: FileRow;
  readonly job?: ReadJob;
  /** Records that are not read this time, because the bytes that hold them are as they were. */
  recordsKept: number;
  changed = false;
  private readonly isNew: boolean;
  private isReread = false;
  private mayRegain = false;

  constructor(
    private readonly context: IntakeContext,
    readonly found: FoundFile,
    /** For the new records of a log that has just been rotated. */
    private readonly lot?: Lot,
  ) {
    const stored = fileAt(context.db, found.path, context.project);
    this.isNew = !stored;
    this.job = jobFor(found, stored, context.awaitsEnd);
    this.row = stored ?? newFile(context, found.path);
    this.recordsKept = this.row.records;
    if (this.job?.earlier) this.job.segments = this.segmentsFor(this.job.earlier);
    if (this.job?.isConfig) this.row.is_config = 1;
    if (found.obstacle) this.fail(found.obstacle);
  }

  receive(event: ReadEvent): void {
    switch (event.type) {
      case "started":
        return this.start(event.isResumed);
      case "batch":
        return this.add(event.batch);
      case "finished":
        return this.finish(event.result);
      case "unchanged":
        return updateFile(this.context.db, Object.assign(this.row, { stamp: event.stamp }));
      case "failed":
        return this.fail(event.problem);
    }
  }

  private segmentsFor({ size, stamp, reading }: NonNullable<ReadJob["earlier"]>): Segment[] {
    const { found } = this;
    const stored = (most?: number) => segmentsOf(this.context.db, this.row.id, most);
    // A stamp that was only too recent to trust leaves in doubt just what had been written last.
    if (stamp === asWary(found.stamp)) return reading.tail ? [reading.tail] : stored(1);
    return found.size > size && isSameFile(stamp, found.stamp) ? stored(1) : stored();
  }

  private start(isResumed: boolean): void {
    const { writer } = this.context;
    this.isReread = !isResumed && !this.isNew;
    this.mayRegain = isResumed && this.job?.earlier?.reading.hasLost === true;
    if (this.isReread) writer.startRereading(this.row.id);
    if (this.mayRegain) writer.startRegaining(this.row.id);
    if (!isResumed) this.recordsKept = 0;
  }

  private add(batch: Batch): void {
    const { row, lot } = this;
    Object.assign(row, periodCovering(row, batch.varying.time ?? [batch.shared.time]));
    const mayKnowRows = this.isReread || this.mayRegain;
    this.context.writer.add({ ...row, ...lot, mayKnowRows }, batch);
  }

  private finish(result: ReadResult): void {
    const {
      size,
      stamp,
      reading,
      segment,
      records,
      problems,
      fromLine,
      isAwaited = false,
    } = result;
    const { db, writer } = this.context;
    if (this.isReread) {
      // What a configuration loses is withdrawn, which a slip in its syntax must not do.
      const isBrokenConfig = this.row.is_config === 1 && problems.length > 0 && records === 0;
      writer.finishRereading(this.row.id, { readWhole: !result.isGivenUp && !isBrokenConfig });
      removeSegments(db, this.row.id);
    }
    const hasLost = this.isReread ? countRows(db, this.row.id) > records : this.mayRegain;
    if (hasLost) reading.hasLost = true;
    if (segment) addSegment(db, this.row.id, segment);
    const count = replaceProblems(db, this.row.id, fromLine, problems);
    const unread = count > 0 ? "unreadable" : "unrecognised";
    this.save({
      state: reading.formats.length > 0 ? "read" : unread,
      is_awaited: Number(isAwaited),
      size,
      stamp,
      records: this.recordsKept + records,
      problems: count,
      reading: JSON.stringify(reading),
    });
  }

  /** Its records stay as they were: that a file cannot be opened says nothing about them. */
  private fail(problem: Problem): void {
    const { db, writer } = this.context;
    if (this.isReread) writer.finishRereading(this.row.id, { readWhole: false });
    replaceProblems(db, this.row.id, 0, [problem]);
    this.save({ state: "unreadable", stamp: null, problems: 1 });
  }

  private save(changes: Partial<FileRow>): void {
    const wasUnreadable = this.row.state === "unreadable" && !this.row.gone;
    this.changed = !(wasUnreadable && changes.stamp === null);
    Object.assign(this.row, changes, { gone: 0, ingest: this.context.ingest });
    updateFile(this.context.db, this.row);
    if (this.changed) noteChangedFile(this.context.db, this.row.id);
  }
}

function newFile({ db, project, ingest }: IntakeContext, path: string): FileRow {
  const id = addFile(db, project, path, ingest);
  const blank = { gone: 0, is_config: 0, is_awaited: 0, size: 0, records: 0, problems: 0 };
  const unknown = { stamp: null, reading: null, first_time: null, last_time: null };
  return { id, project, path, ingest, state: "unrecognised", ...blank, ...unknown };
}
