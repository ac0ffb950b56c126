import { type Cite, splitCite } from "@/lib/model/source";
import type { Database } from "@/lib/store/database";
import { rollUps } from "../core/roll-ups";
import { FINDING_COLUMNS, findingOf, type FindingRow } from "../findings/item";

const MOST_FINDINGS = 50;

export interface Membership {
  id: number;
  name: string;
  via: Cite;
}

/** The slices that a record is in, each with the statement that puts it there. */
export function membershipsOf(db: Database, row: number): Membership[] {
  const found = db.all<Membership>(
    `SELECT s.id, s.name, m.via FROM members m CROSS JOIN slices s ON s.id = m.slice
     WHERE m.record = @row
     UNION SELECT s.id, s.name, (d.links ->> a.via) || coalesce('/' || a.item, '')
     FROM activity a CROSS JOIN slices s ON s.id = a.slice
     CROSS JOIN slice_details d ON d.slice = s.id
     WHERE a.record = @row AND a.part >= 0 ORDER BY 2`,
    { row },
  );
  return found.filter((each, index) => each.id !== found[index - 1]?.id);
}

/** The findings that cite a record, or that count it among their actions. */
export function findingsAbout(db: Database, row: number, project: string, slices: Membership[]) {
  const { facets } = rollUps(db);
  const entries = db.all<{ slice: number; facet: number }>(
    "SELECT slice, facet FROM activity WHERE record = ? AND part >= 0",
    row,
  );
  const counts = (finding: FindingRow & { owner: number }) =>
    entries.some(({ slice, facet }) => {
      const { findings = [], tool = null } = facets.get(facet) ?? {};
      const isAlike = finding.actions !== null && slice === finding.owner && tool === finding.tool;
      return isAlike && findings.includes(`${finding.rule} ${finding.result}`);
    });
  const cites = (finding: FindingRow) =>
    (JSON.parse(finding.sources) as Cite[]).some((source) => splitCite(source).row === row);

  const lone = db.column<number>("SELECT -id FROM lone_records WHERE record = ?", row);
  const candidates = db.all<FindingRow & { owner: number }>(
    `SELECT f.owner, ${FINDING_COLUMNS} FROM findings f INDEXED BY findings_by_owner
     WHERE f.owner IN (SELECT value FROM json_each(?)) AND f.project = ? AND f.result <> 'holds'
     ORDER BY f.result, f.rule, f.position`,
    [JSON.stringify([0, ...lone, ...slices.map(({ id }) => id)]), project],
  );
  const about = candidates.filter((finding) => counts(finding) || cites(finding));
  return about.slice(0, MOST_FINDINGS).map(findingOf);
}
