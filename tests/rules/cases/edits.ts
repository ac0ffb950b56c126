import { COMPLETE_SLICE } from "../../support/complete-slice";
import { MORE_RECORDS } from "../../support/more-records";

/**
 * A rule's cases are edits to the complete slice. `given` comes first in all of them; `holds`
 * is edits alone; `broken` and `cannot_tell` list edits, each with what the message must say.
 */
export const adding = (...kinds) =>
  Object.fromEntries(kinds.map((kind) => [kind, MORE_RECORDS[kind]]));

export const removing = (...paths) => Object.fromEntries(paths.map((path) => [path, undefined]));

/** More names than a finding cites: its sentence must still count them all. */
export const thirty = (stem) => Array.from({ length: 30 }, (_, index) => `${stem}${index}`);

export const levels = (level) => ({
  "maker.autonomy_level": level,
  "checker.autonomy_level": level,
});

export const beforeAnyRun = removing("audit", "read", "send", "actionAudit", "review");

export const withoutContracts = removing("maker", "checker");

export const secondSelection = { second: COMPLETE_SLICE.selection };

export const byHarness = { "send.decision_authority": "harness" };

export const toolExecuted = {
  ...adding("trace_event"),
  "trace_event.event_type": "tool_executed",
  "trace_event.tool_name": "git_push",
};

export const control = (name) => `selection.required_controls.${name}_required`;
