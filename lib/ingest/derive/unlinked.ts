import { byKind } from "@/lib/model/action-counts";
import { compareText, groupBy } from "@/lib/model/collections";
import { readFacets, type TalliedFacet } from "@/lib/store/facets";
import { Standing } from "@/lib/store/rows";
import { actionGroupOf, type GroupRow } from "./action-group";
import { removeActivity } from "./activity";
import { Checks, type ShapeResults } from "./checks";
import type { Derivation } from "./derivation";
import { addFindings, removeFindings } from "./findings";
import { Placing } from "./placing";
import { IS_IN_STEP, stepsThrough, unsettledSteps } from "./steps";

const NO_LINK = { via: "NULL", item: "NULL", shape: "c.shape" };

const IS_ACTION = `r.kind IN ('ahge_action', 'action_audit') AND r.project = @project
  AND r.standing = ${Standing.current}`;

/** A merge costs less than a search for each row. Without the limit, SQLite would drop the order. */
const NEW_RECORDS = `(
    SELECT id FROM records WHERE id BETWEEN @first AND @last
    EXCEPT SELECT record FROM activity WHERE record BETWEEN @first AND @last ORDER BY 1 LIMIT -1
  ) n CROSS JOIN records r ON r.id = n.id WHERE ${IS_ACTION}`;

const UNSETTLED_RECORDS = `temp.unsettled u CROSS JOIN records r ON r.id = u.record
  WHERE ${IS_IN_STEP} AND ${IS_ACTION}
    AND NOT EXISTS (SELECT 1 FROM activity a WHERE a.record = r.id)`;

const UNSETTLED_CALLS = `temp.unsettled u CROSS JOIN calls c ON c.record = u.record AND c.part = u.part
  WHERE ${IS_IN_STEP}
    AND NOT EXISTS (SELECT 1 FROM activity a WHERE a.record = c.record AND a.part = c.part)`;

/** Lists as unlinked each new or unsettled action that is in no slice, and no other. */
export function placeUnlinked(derivation: Derivation, known: ShapeResults): void {
  const { db, project, newRows } = derivation;
  const unsettled = "SELECT record, part FROM temp.unsettled";
  removeActivity(derivation, `(record, part) IN (${unsettled}) AND +slice = 0`);

  const step = (collect: (placing: Placing) => void) => {
    const placing = new Placing(derivation);
    collect(placing);
    const groups = placing.groups();
    const checks = new Checks();
    for (const group of groups) checks.onActions(group, known);
    placing.place(groups, { slice: 0 }, checks);
  };

  for (const rows of unsettledSteps(db)) {
    step((placing) => {
      placing.addRecords(UNSETTLED_RECORDS, NO_LINK, { project, ...rows });
      placing.addCalls(UNSETTLED_CALLS, NO_LINK, rows);
    });
  }
  derivation.arrivals.flush();

  for (const rows of stepsThrough(newRows)) {
    step((placing) => placing.addRecords(NEW_RECORDS, NO_LINK, { project, ...rows }));
  }
  derivation.arrivals.flush();
}

/** Unlinked actions can number millions, so their findings are counted from the roll-up. */
export function deriveUnlinkedFindings(derivation: Derivation): void {
  const { db, project } = derivation;
  removeFindings(derivation, 0);
  const flagged = readFacets(db, "unlinked_with_findings")
    .filter((facet) => facet.project === project)
    .flatMap((facet) => facet.findings.map((flag) => ({ flag, facet })));

  const groups = groupBy(flagged, ({ flag, facet }) => `${flag} ${facet.tool ?? ""}`);
  for (const [key, members] of [...groups].sort(([a], [b]) => compareText(a, b))) {
    const facets = members.map(({ facet }) => facet);
    const actions = byKind(facets.map(({ kind, tally }) => ({ kind, count: tally.total })));
    const checks = new Checks();
    checks.onActions(actionGroupOf(derivation, earliestOf(derivation, facets)), new Map());
    const findings = checks
      .failures()
      .filter(({ rule, result }) => `${rule} ${result}` === members[0]?.flag)
      .map((finding) => ({ ...finding, actions }));
    addFindings(derivation, { owner: 0, position: `3${key}` }, findings);
  }
}

function earliestOf({ db }: Derivation, facets: TalliedFacet[]): GroupRow {
  return db.get<GroupRow>(
    `SELECT a.shape, (SELECT versions FROM records WHERE id = a.record) AS versions,
       coalesce(a.run, 0) AS run, a.time AS first, NULL AS last, 0 AS undated, 1 AS count,
       a.record, a.part
     FROM activity a WHERE a.facet IN (SELECT value FROM json_each(?))
     ORDER BY a.time, a.sequence LIMIT 1`,
    JSON.stringify(facets.map((facet) => facet.id)),
  )!;
}
