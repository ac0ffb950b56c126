import { valueOf } from "@/lib/model/field";
import { folded } from "@/lib/model/search";
import type { Slice } from "@/lib/model/slice";
import type { Cite } from "@/lib/model/source";
import { dayOf } from "@/lib/model/time";
import { packJson } from "@/lib/store/packed-json";
import { UNDATED } from "@/lib/store/rows";
import type { TagList } from "@/lib/store/tags";
import { putTerm, removeTerm } from "@/lib/store/terms";
import type { Gathered } from "../link/gather";
import type { StoredLinkedRun } from "../link/linked-runs";
import type { Linker } from "../link/linker";
import type { PlacedGroup } from "./action-group";
import { removeActivity } from "./activity";
import type { Checks } from "./checks";
import type { Derivation } from "./derivation";
import { addFindings, removeFindings } from "./findings";
import type { Task } from "./lockstep";
import { placeMoments } from "./moments";
import type { Placing } from "./placing";
import { summarise, timesOf } from "./slice-summary";
import { countedAs, sliceTags } from "./tag-lists";

/** What makes a detail this long is a list of like references, which shrinks to a tenth. */
const DETAIL_WORTH_DEFLATING = 8192;

/** How a slice was put together and checked. */
interface Workings {
  linker: Linker;
  gathered: Gathered;
  runs: StoredLinkedRun[];
  placing: Placing;
  /** The statements that put its actions in it. */
  links: Cite[];
  actions: PlacedGroup[];
  checks: Checks;
}

/** Writes a slice's rows in place of those that it had. */
export function* storeSlice(derivation: Derivation, slice: Slice, workings: Workings): Task {
  const { db, project } = derivation;
  const { linker, gathered, runs, placing, links, actions, checks } = workings;
  const name = slice.id;
  const times = timesOf(slice, placing.latest(actions));
  const [firstTime, lastTime] = [times[0]?.time, times.at(-1)?.time];
  const title = valueOf(slice.projection.title) ?? "";
  // No pause may come between these two, or a new slice could take its id.
  const earlierId = removeSlice(derivation, name);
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
  yield;

  const failures = checks.failures();
  const tags = sliceTags(project, slice, days.flat(), failures);
  const { summary, detail } = summarise(slice, times, gathered.links, failures);
  const parts = [summary, tags, links].map((part) => JSON.stringify(part));
  const packed = packJson(detail, DETAIL_WORTH_DEFLATING);
  db.run("INSERT INTO slice_details VALUES (?, ?, ?, ?, ?)", id, parts, packed);
  yield;

  addFindings(derivation, { owner: id, position: `1${name}` }, [...failures, ...checks.holdings()]);
  yield;

  addMembers(derivation, id, gathered, runs);
  derivation.sliceTags.put(id, tags, true);
  for (const record of slice.records) derivation.decisions.put(record, linker);
  derivation.addWants(id, linker.wants);
  putTerm(db, { kind: "slice", name, project, title });
}

/** For a slice of which nothing is left. */
export function dropSlice(derivation: Derivation, name: string): void {
  const id = removeSlice(derivation, name);
  if (id) removeActivity(derivation, "slice = ? AND slice > 0", id);
  removeTerm(derivation.db, { kind: "slice", name, project: derivation.project });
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
