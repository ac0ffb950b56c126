import { Linker } from "../link/linker";
import { Checks } from "./checks";
import type { Derivation } from "./derivation";
import { addFindings, removeFindings } from "./findings";

/** Checks a record that is in no slice. One that is in a slice is checked there. */
export function deriveLoneRecord(derivation: Derivation, row: number): void {
  const { db, records } = derivation;
  removeFindings(derivation, -row);
  derivation.removeWants(-row);
  const isMember = db.value("SELECT 1 FROM members WHERE record = ?", row);
  const record = isMember ? undefined : records.byRow(row);
  if (!record) return;

  const linker = new Linker(derivation.linkStore);
  const checks = new Checks();
  checks.onRecord(linker.resolver.share(record), linker);
  const position = `2${record.file}\u0001${String(record.place).padStart(9, "0")}${record.hash}`;
  const place = { owner: -row, position, firstTime: record.time, lastTime: record.time };
  addFindings(derivation, place, checks.failures());
  derivation.decisions.put(record, linker);
  derivation.addWants(-row, linker.wants);
}
