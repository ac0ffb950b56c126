import { RECORD_KINDS } from "@/lib/formats/registry";
import type { StoredRecord } from "@/lib/model/record";
import type { Cite } from "@/lib/model/source";
import { compareRecords, type Records } from "@/lib/store/records";
import type { Link, Linker } from "./linker";
import { expectedKind } from "./targets";

export interface Gathered {
  records: StoredRecord[];
  /** For each record's row, the statement that puts it in the slice. */
  via: Map<number, Cite>;
  links: Link[];
}

/** The records that name a slice, and those with no slice that they lead to or that lead to them. */
export function gather(records: Records, linker: Linker, project: string, slice: string): Gathered {
  const members: StoredRecord[] = [];
  const via = new Map<number, Cite>();
  const admit = (record: StoredRecord, reason: Cite) => {
    if (via.has(record.row)) return;
    via.set(record.row, reason);
    members.push(linker.resolver.share(record));
  };

  for (const record of records.where("r.slice = ? AND r.project = ?", slice, project)) {
    admit(record, sliceKeyOf(record));
  }
  // The list grows as it is walked.
  for (const record of members) {
    for (const link of linker.referencesOf(record)) {
      for (const target of link.targets) {
        if (target.slice === undefined) admit(target, link.cell.cite);
      }
    }
    if (record.id === undefined) continue;
    linker.wants.names.add(record.id);
    const condition = "r.anchor = ? AND r.project = ? AND +r.slice IS NULL";
    for (const dependant of records.where(condition, record.id, project)) {
      const anchor = anchorMeaning(dependant, record, linker);
      if (anchor) admit(dependant, anchor);
    }
  }

  members.sort(compareRecords);
  return { records: members, via, links: members.flatMap(linker.referencesOf) };
}

function sliceKeyOf(record: StoredRecord): Cite {
  const keys = RECORD_KINDS.get(record.kind)?.slice ?? [];
  const cells = keys.map((path) => record.root.at(path));
  return (cells.find((cell) => cell.text === record.slice) ?? record.root).cite;
}

/** The dependant's anchor, if of all records with that id it means this one. */
function anchorMeaning(dependant: StoredRecord, record: StoredRecord, linker: Linker) {
  const field = RECORD_KINDS.get(dependant.kind)?.anchor ?? "";
  const meant = linker.resolver.byId({
    from: dependant,
    text: record.name,
    mustNameRecord: true,
    expected: expectedKind(field),
  });
  const isMeant = meant?.targets.some((target) => target.row === record.row);
  return isMeant ? dependant.root.at(field).cite : undefined;
}
