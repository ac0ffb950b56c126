import type { ActionGroup } from "@/lib/model/action";
import { contractsBinding } from "@/lib/model/agents";
import type { Cell } from "@/lib/model/cell";
import { isOneOf } from "@/lib/model/collections";
import { MUTATING_EFFECTS, RISK_CLASSES } from "@/lib/model/governance-vocabulary";
import type { Slice } from "@/lib/model/slice";
import { standsFor } from "@/lib/model/tool-aliases";
import { agentOfAction } from "@/lib/model/uses";
import { cellOfAction } from "../builders/conditions";
import { isPartial } from "../builders/permissions";
import { some, stated } from "../builders/wording";
import { broken, cannotTell, type Outcome } from "../rule";

export const WRITING_VERBS = "write|edit|create|update|delete|send|deploy";

/** Whole words only: a `deployment_status` may deploy nothing. */
const WRITING_TYPES = new RegExp(`^(${WRITING_VERBS})(s|e?d)?(?![a-z])`);

/** The tools of Claude Code, Codex and Gemini CLI that do nothing but write a file. */
const WRITING_TOOLS = ["Write", "Edit", "MultiEdit", "NotebookEdit", "apply_patch", "write_file"];

/** That a process ran, or a request was made, does not say that anything was changed. */
export function isLasting(sideEffect: string | undefined): boolean {
  return isOneOf(sideEffect, MUTATING_EFFECTS) && sideEffect !== "process_or_network_execution";
}

/** The field that shows for certain that the action wrote something. */
export function proofOfWriting(action: ActionGroup) {
  const { kind, committed, sideEffect, risk, verdict, status, tool, actionType = "" } = action;
  if (kind === "harness_call") {
    return status === "success" && isOneOf(tool, WRITING_TOOLS) ? "tool" : undefined;
  }
  if (kind === "action_audit") {
    const isHarmless = verdict === "transform" || isOneOf(risk, RISK_CLASSES.low);
    return !isHarmless && WRITING_TYPES.test(actionType) ? "actionType" : undefined;
  }
  if (!committed) return undefined;
  if (isLasting(sideEffect)) return "sideEffect";
  return isOneOf(risk, RISK_CLASSES.medium) ? "risk" : undefined;
}

export function contractsOfAction(slice: Slice, action: ActionGroup) {
  return contractsBinding(slice, agentOfAction(slice, action));
}

/** The `permission` of each entry for the action's tool, in the contracts that bind its agent. */
export function permissionsFor(slice: Slice, action: ActionGroup): Cell[] {
  return contractsOfAction(slice, action)
    .flatMap(({ root }) => root.all("allowed_tools[]"))
    .filter((grant) => standsFor(slice, grant.at("name").shown, action.tool ?? ""))
    .map((grant) => grant.at("permission"));
}

export function allowOnlyReading(permissions: Cell[]): boolean {
  return permissions.length > 0 && permissions.every(({ text }) => text === "read");
}

export function writesWithLeaveToRead(slice: Slice): Outcome[] {
  return slice.actions.flatMap((action) => {
    const field = action.ran && proofOfWriting(action);
    const permissions = field ? permissionsFor(slice, action) : [];
    if (!field || !allowOnlyReading(permissions)) return [];
    const proof = cellOfAction(action, field);
    const shown = field === "tool" ? "" : ` (${stated(proof)})`;
    const facts = `Tool ${action.tool} wrote${shown}, but its permission is read.`;
    const open = contractsOfAction(slice, action)
      .map(({ root }) => root.at("allowed_tools"))
      .find(isPartial);
    const outcome = open
      ? cannotTell(`${facts} A contract with no full list of tools may allow it.`, proof, open)
      : broken(facts, proof, some(permissions));
    return { actions: action, ...outcome };
  });
}
