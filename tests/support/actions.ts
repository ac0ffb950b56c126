import { COMPLETE_SLICE } from "./complete-slice";

const START = Date.parse("2026-03-02T09:00:00Z");

/** A valid AHGE action, `act-<number>`, that many seconds after nine o'clock. */
export function action(number, fields = {}) {
  const timestamp = new Date(START + number * 1000).toISOString().replace(".000", "");
  return { ...COMPLETE_SLICE.read, action_id: `act-${number}`, timestamp, ...fields };
}

export function actionLines(...numbers) {
  return numbers.map((number) => `${JSON.stringify(action(number))}\n`).join("");
}

export const range = (from, to) => Array.from({ length: to - from + 1 }, (_, at) => from + at);

export const actionNames = (observatory, query = "") =>
  observatory.items(`actions${query}`).map(({ name }) => name);

export const linesOfActions = (observatory) =>
  observatory.items("actions").map(({ source }) => source.line);

/** An execution audit, `exec-<slice>`, that refers to the actions given. */
export function audit(slice, refs, fields = {}) {
  return { execution_id: `exec-${slice}`, task_id: slice, governance_record_refs: refs, ...fields };
}
