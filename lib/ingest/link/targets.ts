import { isOneOf } from "@/lib/model/collections";
import type { Kind } from "@/lib/model/kinds";
import { ACTION_KINDS } from "@/lib/model/vocabulary";
import { lotOf, RECORDS_EVER_IN_FILE } from "@/lib/store/lots";
import { Standing } from "@/lib/store/rows";

/** The kind that a field is meant to name. It settles which record an id or a file means. */
const EXPECTED_KINDS: Record<string, Kind> = {
  governance_record_refs: "ahge_action",
  ahge_ref: "ahge_action",
  selection_verdict_ref: "pattern_selection",
  selection_ref: "pattern_selection",
  loop_state_ref: "loop_state",
  ahc_ref: "agent_contract",
  decision_id: "decision_record",
  execution_id: "execution_audit",
  parent_route_id: "capability_route",
};

export function expectedKind(field: string): Kind | undefined {
  return EXPECTED_KINDS[field.replace("[]", "").split(".").at(-1) ?? ""];
}

/** A current record that a reference might mean. */
export interface Candidate {
  id: number;
  kind: Kind;
  name: string;
  identity: string;
  slice: string | null;
  presence: number;
  path: string;
}

/** An action that names no slice: it is placed by its row and never loaded. */
export function isLooseAction(candidate: Candidate): boolean {
  return candidate.slice === null && isOneOf(candidate.kind, ACTION_KINDS);
}

const IS_LOOSE_ACTION = "r.slice IS NULL AND r.kind IN ('ahge_action', 'action_audit')";
const DETAILS = "r.kind, r.name, r.identity, r.slice, r.presence, f.path";
const COLUMNS = `r.id, ${DETAILS}`;

/** Where a name has rivals, a copy stands for its original at its own path, which may be nearer. */
const NAMED_COLUMNS = `coalesce(r.original, r.id) AS id, ${DETAILS}`;
const IS_NAMED = `r.name = ? AND r.project = ? AND r.thread IS NULL
  AND (r.standing = ${Standing.current} OR r.contested)`;

export const CANDIDATES_BY_NAME = `
  SELECT ${NAMED_COLUMNS} FROM records r CROSS JOIN files f ON f.id = r.file WHERE ${IS_NAMED}`;

/** The rows that count for those in a file: a copy leads to its original. */
const COUNTED_IN_FILE = `SELECT coalesce(r.original, r.id) FROM ${RECORDS_EVER_IN_FILE}`;

export const RECORDS_IN_FILE = `
  SELECT ${COLUMNS} FROM records r CROSS JOIN files f ON f.id = r.file
  WHERE r.id IN (${COUNTED_IN_FILE} AND r.thread IS NULL AND NOT (${IS_LOOSE_ACTION}))
    AND r.standing = ${Standing.current}`;

export const ACTIONS_IN_FILE = `
  SELECT r.id FROM records r
  WHERE r.id IN (${COUNTED_IN_FILE} AND ${IS_LOOSE_ACTION}) AND r.standing = ${Standing.current}`;

const BLOCKS_OF_FILE = "blocks WHERE file = @file ORDER BY first_row";

export const NAMED_IN_FILE = `
  SELECT ${COLUMNS} FROM records r CROSS JOIN files f ON f.id = r.file
  WHERE r.standing = ${Standing.current} AND r.thread IS NULL AND r.id IN (
    SELECT coalesce(original, id) FROM records WHERE name = @name AND file = @file
      AND id >= (SELECT first_row FROM ${BLOCKS_OF_FILE} LIMIT 1)
      AND id <= (SELECT last_row FROM ${BLOCKS_OF_FILE} DESC LIMIT 1)
    UNION ALL
    SELECT coalesce(o.original, o.id) FROM (SELECT 1 FROM former_files WHERE file = @file LIMIT 1)
    CROSS JOIN records o ON o.name = @name
    CROSS JOIN former_files p ON p.lot = ${lotOf("o.id")} AND p.file = @file)`;

/** Within some files, given as a JSON list of each one's id, first row and last row. */
export const NAMED_IN_SPANS = `
  SELECT ${NAMED_COLUMNS} FROM json_each(?) j
  CROSS JOIN records r CROSS JOIN files f ON f.id = r.file
  WHERE r.file = j.value ->> 0 AND r.id BETWEEN j.value ->> 1 AND j.value ->> 2 AND ${IS_NAMED}`;

/**
 * For a JSON list of names: the row of each that names one loose action and nothing else. No two
 * uncontested rows have one name, so the answer is aligned with the list.
 */
export const ACTIONS_BY_NAMES = `
  SELECT json_group_array(r.id) FROM json_each(?) j
  LEFT JOIN records r ON r.name = j.value AND r.project = ? AND r.standing = ${Standing.current}
    AND r.contested = 0 AND r.identity = 'id' AND ${IS_LOOSE_ACTION}`;
