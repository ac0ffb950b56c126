import { z } from "zod";
import type { ActionFacts, ActionField } from "@/lib/model/action";
import { type CitedField, reported, unavailable, unknown } from "@/lib/model/field";
import { numberField, textField } from "@/lib/model/field-schemas";
import { KIND_LABELS } from "@/lib/model/kinds";
import type { CallDetail } from "@/lib/model/run";
import { type Cite, cite, type Cited, sourceRef } from "@/lib/model/source";
import { isoTime } from "@/lib/model/time";
import { ACTION_KINDS } from "@/lib/model/vocabulary";
import type { Database } from "@/lib/store/database";
import { publicId, UNDATED } from "@/lib/store/rows";
import { rollUps } from "../core/roll-ups";

export const actionItem = z.object({
  id: z.string().describe("Stable, for a link to the row."),
  kind: z.enum(ACTION_KINDS),
  name: z.string().nullable().describe("The id that its record gives it."),
  project: z.string(),
  slice: z.string().nullable(),
  run: z.string().nullable(),
  child_run: z.string().nullable().describe("The run that the call started."),
  time: textField,
  tool: textField,
  verdict: textField,
  decision: textField,
  status: textField,
  risk: textField,
  authority: textField,
  agent: textField,
  skill: textField,
  duration_ms: numberField,
  ran: z.boolean().describe("False for an attempt: denied, awaiting approval or with no result."),
  findings: z.array(z.object({ rule: z.string(), result: z.string() })),
  source: sourceRef,
});
type ActionItem = Cited<z.infer<typeof actionItem>>;

/** The key of a row of `activity`. */
export interface ActivityKey {
  record: number;
  part: number;
  slice: number;
}

export const ACTIVITY_KEY = "a.record, a.part, a.slice";
export const ACTIVITY_ORDER = ["a.time", "a.sequence", "a.record", "a.part", "a.slice"];

export interface ActivityRow extends ActivityKey {
  time: number;
  facet: number;
  shape: number | null;
  moment: string | null;
  name: string;
  identity: string;
  hash: string;
  occurrence: number;
  project: string;
  slice_name: string | null;
  run_name: string | null;
  /** The link that names the agent of its run. */
  agent_via: Cite | null;
  detail: string | null;
}

/** Paging needs only an index. The rest of each row is fetched here, once the page is known. */
export function activityRows(db: Database, keys: ActivityKey[]): ActivityRow[] {
  return db.all<ActivityRow>(
    `SELECT ${ACTIVITY_KEY}, a.time, a.facet, a.shape, a.moment, r.name, r.identity, r.occurrence,
       lower(hex(r.hash)) AS hash, r.project, s.name AS slice_name, u.name AS run_name, c.detail,
       (SELECT via FROM slice_runs WHERE slice = a.slice AND run = a.run AND agent IS NOT NULL)
         AS agent_via
     FROM json_each(?) j CROSS JOIN activity a
       ON a.record = j.value ->> 0 AND a.part = j.value ->> 1 AND a.slice = j.value ->> 2
     CROSS JOIN records r ON r.id = a.record
     LEFT JOIN slices s ON s.id = a.slice
     LEFT JOIN runs u ON u.id = a.run
     LEFT JOIN calls c ON c.record = a.record AND c.part = a.part
     ORDER BY j.key`,
    JSON.stringify(keys.map(({ record, part, slice }) => [record, part, slice])),
  );
}

export function activityId(row: ActivityRow): string {
  return row.part === 0 ? publicId(row) : `${publicId(row)}.${row.part}`;
}

export function actionItemMaker(db: Database): (row: ActivityRow) => ActionItem {
  const { facets, shapes } = rollUps(db);
  return (row) => {
    const facts = shapes.action(row.shape ?? 0);
    const call = row.detail === null ? undefined : (JSON.parse(row.detail) as CallDetail);
    const source = call?.cites.call ?? cite(row.record);
    const field = fieldReader(row, facts, call);
    const findings = (facets.get(row.facet)?.findings ?? []).map((finding) => finding.split(" "));
    return {
      id: activityId(row),
      kind: facts.kind,
      name: call ? (call.id ?? null) : row.identity === "id" ? row.name : null,
      project: row.project,
      slice: row.slice_name,
      run: row.run_name,
      child_run: call?.child ?? null,
      time: field("time", row.time === UNDATED ? undefined : isoTime(row.time)),
      tool: field("tool", facts.tool),
      verdict: field("verdict", facts.verdict),
      decision: field("decision", facts.decision),
      status: field("status", facts.status),
      risk: field("risk", facts.risk),
      authority: field("authority", facts.authority),
      agent: field("agent", facts.agent),
      skill: field("skill", facts.skill),
      duration_ms:
        call?.durationMs === undefined
          ? unavailable("No duration was recorded for this call.")
          : reported(call.durationMs, [call.cites.duration ?? source]),
      ran: facts.ran,
      findings: findings.map(([rule = "", result = ""]) => ({ rule, result })),
      source,
    };
  };
}

function fieldReader(row: ActivityRow, facts: ActionFacts, call: CallDetail | undefined) {
  const citeOf = (name: ActionField): Cite | undefined => {
    if (name === "agent" && row.agent_via) return row.agent_via;
    if (call) return call.cites[name];
    const pointer = facts.pointers[name];
    return pointer === undefined ? undefined : cite(row.record, pointer);
  };
  return (name: ActionField, value: string | undefined): CitedField<string> => {
    const at = citeOf(name) ?? call?.cites.call ?? cite(row.record);
    if (value !== undefined) return reported(value, [at]);
    const absent = facts.absent[name];
    if (absent?.state === "unknown") return unknown(absent.reason, [at]);
    const what = facts.kind === "harness_call" ? "log" : KIND_LABELS[facts.kind];
    return unavailable(absent?.reason ?? `This ${what} gives no ${name}.`);
  };
}
