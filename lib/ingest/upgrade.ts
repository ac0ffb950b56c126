import type { Database } from "@/lib/store/database";
import { isDerivationCurrent } from "./derive/derive";

/**
 * Tells whether other code wrote the database. This code may know a format that the other did not,
 * so each file in which that found no record is read again when it is next named. One with a
 * record of the kind `other` is not, since that record would seem to have left it.
 */
export function noticeUpgrade(db: Database): boolean {
  if (isDerivationCurrent(db)) return false;
  db.run("UPDATE files SET stamp = NULL WHERE state <> 'read' AND records = 0");
  return true;
}
