import type { Database } from "@/lib/store/database";
import { isDerivationCurrent } from "./derive/derive";

/**
 * Tells whether other code wrote the database. This code may know a format that the other did not,
 * so each file in which that found no record is read again when it is next named.
 */
export function noticeUpgrade(db: Database): boolean {
  if (isDerivationCurrent(db)) return false;
  db.run("UPDATE files SET stamp = NULL WHERE state <> 'read'");
  return true;
}
