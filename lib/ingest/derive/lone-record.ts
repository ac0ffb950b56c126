import type { StoredRecord } from "@/lib/model/record";
import { UNDATED } from "@/lib/store/rows";
import { Linker } from "../link/linker";
import { Checks, type Finding } from "./checks";
import type { Derivation } from "./derivation";
import { addFindings, removeFindings } from "./findings";
import type { Task } from "./lockstep";
import { recordTags } from "./tag-lists";

/** Checks a record that is in no slice. One that is in a slice is checked there. */
export function* deriveLoneRecord(derivation: Derivation, row: number): Task {
  const { db, records } = derivation;
  derivation.removeWants(-row);
  const isMember = db.value("SELECT 1 FROM members WHERE record = ?", row);
  const record = isMember ? undefined : records.byRow(row);
  if (!record) {
    removeLoneRecord(derivation, row);
    return;
  }
  yield;

  const linker = new Linker(derivation.linkStore, "lone record");
  const checks = new Checks();
  checks.onRecord(linker.resolver.share(record), linker);
  const failures = checks.failures();
  yield;

  const earlierId = removeLoneRecord(derivation, row);
  if (failures.length > 0) addLoneRecord(derivation, record, failures, earlierId);
  derivation.decisions.put(record, linker);
  derivation.addWants(-row, linker.wants);
}

function addLoneRecord(
  derivation: Derivation,
  { row, time = UNDATED, file, place, hash, occurrence }: StoredRecord,
  findings: Finding[],
  earlierId?: number,
): void {
  const { db, project, loneTags } = derivation;
  const id = db.insert("INSERT INTO lone_records VALUES (?, ?, ?)", earlierId ?? null, row, time);
  loneTags.put(id, recordTags(project, time), true);
  const position = `2${file}\u0001${String(place).padStart(9, "0")}${hash}${occurrence || ""}`;
  addFindings(derivation, { owner: -id, position }, findings);
}

/** Gives the id that it had, which is kept so that the sets of tags stay dense. */
function removeLoneRecord(derivation: Derivation, row: number): number | undefined {
  const { db, project, loneTags } = derivation;
  const sql = "SELECT id, time FROM lone_records WHERE record = ?";
  const earlier = db.get<{ id: number; time: number }>(sql, row);
  if (!earlier) return undefined;
  removeFindings(derivation, -earlier.id);
  loneTags.put(earlier.id, recordTags(project, earlier.time), false);
  db.run("DELETE FROM lone_records WHERE id = ?", earlier.id);
  return earlier.id;
}
