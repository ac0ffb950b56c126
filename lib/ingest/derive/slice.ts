import { RECORD_KINDS } from "@/lib/formats/registry";
import { valueOf } from "@/lib/model/field";
import { folded } from "@/lib/model/search";
import type { Slice, SliceEvidence } from "@/lib/model/slice";
import { dayOf } from "@/lib/model/time";
import { projectSlice } from "@/lib/projection/slice";
import { packJson } from "@/lib/store/packed-json";
import { UNDATED } from "@/lib/store/rows";
import type { TagList } from "@/lib/store/tags";
import { putTerm, removeTerm } from "@/lib/store/terms";
import { gather, type Gathered } from "../link/gather";
import { linkedRuns, type StoredLinkedRun } from "../link/linked-runs";
import { Linker } from "../link/linker";
import { removeActivity } from "./activity";
import { Checks, type ShapeResults } from "./checks";
import type { Derivation } from "./derivation";
import { addFindings, removeFindings } from "./findings";
import { placeMoments } from "./moments";
import { collectActions } from "./slice-actions";
import { summarise, timesOf } from "./slice-summary";
import { countedAs, sliceTags } from "./tag-lists";

/** What makes a detail this long is a list of like references, which shrinks to a tenth. */
const DETAIL_WORTH_DEFLATING = 8192;

/** Derives all there is of one slice from the stored records, in place of what was there. */
export function deriveSlice(derivation: Derivation, name: string, known: ShapeResults): void {
  const { db, project, records } = derivation;
  const earlierId = removeSlice(derivation, name);
  const linker = new Linker(derivation.linkStore, "slice");
  const gathered = gather(records, linker, project, name);
  const runs = linkedRuns(db, linker, { project, name, links: gathered.links });
  if (gathered.records.length === 0 && runs.length === 0) {
    if (earlierId) removeActivity(derivation, "slice = ? AND slice > 0", earlierId);
    return removeTerm(db, { kind: "slice", name, project });
  }

  const { placing, links } = collectActions(derivation, gathered, runs);
  const actions = placing.groups();
  const slice = sliceOf({ id: name, records: gathered.records, actions, runs }, linker);
  const checks = new Checks();
  for (const record of slice.records) checks.onRecord(record, slice);
  for (const group of actions) checks.onActions(group, known);
  checks.onSlice(slice);

  const times = timesOf(slice, placing.latest(actions));
  const [firstTime, lastTime] = [times[0]?.time, times.at(-1)?.time];
  const title = valueOf(slice.projection.title) ?? "";
  const id = db.insert(
    `INSERT INTO slices (id, project, name, first_time, last_time, position, words)
     VALUES (?, ?, ?, ?, ?, ?, ?)`,
    [earlierId ?? null, project, name, firstTime ?? null, lastTime ?? null],
    [lastTime === undefined ? UNDATED : -lastTime, folded(`${name}\n${title}`)],
  );

  const vehicle = countedAs(slice.projection.vehicle);
  const pattern = countedAs(slice.projection.pattern);
  const actionDays = placing.place(actions, { slice: id, vehicle, pattern }, checks);
  if (earlierId) placing.replace(id);
  placing.unsettleEarlier();
  const days = [
    actionDays,
    placeMoments(derivation, id, slice),
    times.map(({ time }) => dayOf(time)),
  ];

  const failures = checks.failures();
  const tags = sliceTags(project, slice, days.flat(), failures);
  const { summary, detail } = summarise(slice, times, gathered.links, failures);
  const parts = [summary, tags, links].map((part) => JSON.stringify(part));
  const packed = packJson(detail, DETAIL_WORTH_DEFLATING);
  db.run("INSERT INTO slice_details VALUES (?, ?, ?, ?, ?)", id, parts, packed);
  addFindings(derivation, { owner: id, position: `1${name}` }, [...failures, ...checks.holdings()]);
  addMembers(derivation, id, gathered, runs);
  derivation.sliceTags.put(id, tags, true);
  for (const record of slice.records) derivation.decisions.put(record, linker);
  derivation.addWants(id, linker.wants);
  putTerm(db, { kind: "slice", name, project, title });
}

function sliceOf(parts: Pick<Slice, "id" | "records" | "actions" | "runs">, linker: Linker): Slice {
  const statements = parts.records.flatMap((record) => {
    const stated = RECORD_KINDS.get(record.kind)?.statements?.(record.root) ?? [];
    return stated.map((statement) => Object.assign(statement, { record }));
  });
  const { find, findAnchored, referencesOf } = linker;
  const evidence: SliceEvidence = { ...parts, statements, find, findAnchored, referencesOf };
  // The same object, so that the rules find what the projection has worked out.
  return Object.assign(evidence, { projection: projectSlice(evidence) });
}

function addMembers(derivation: Derivation, id: number, slice: Gathered, runs: StoredLinkedRun[]) {
  const { db } = derivation;
  for (const record of slice.records) {
    db.run("INSERT INTO members VALUES (?, ?, ?)", id, record.row, slice.via.get(record.row));
    if (record.slice === undefined) derivation.staleRecords.put(record.row, true);
  }
  for (const run of runs) {
    db.run("INSERT INTO slice_runs VALUES (?, ?, ?, ?)", id, run.id, run.source, run.namedAgent);
    derivation.staleRunLinks.put(run.id, true);
  }
}

/** All but its timeline, most of which may stay as it is. Gives the id that the slice had. */
function removeSlice(derivation: Derivation, name: string): number | undefined {
  const { db, project } = derivation;
  const id = db.value<number>(
    "SELECT id FROM slices WHERE name = ? AND project = ?",
    name,
    project,
  );
  if (id === undefined) return undefined;

  const tags = db.value<string>("SELECT tags FROM slice_details WHERE slice = ?", id);
  derivation.sliceTags.put(id, JSON.parse(tags ?? "{}") as TagList, false);
  removeFindings(derivation, id);
  derivation.removeWants(id);
  for (const row of db.column<number>("DELETE FROM members WHERE slice = ? RETURNING record", id)) {
    derivation.staleRecords.put(row, true);
  }
  for (const run of db.column<number>("DELETE FROM slice_runs WHERE slice = ? RETURNING run", id)) {
    derivation.staleRunLinks.put(run, true);
  }
  db.run("DELETE FROM slice_details WHERE slice = ?", id);
  db.run("DELETE FROM slices WHERE id = ?", id);
  return id;
}
