import type { ActionGroup } from "@/lib/model/action";
import type { Cell } from "@/lib/model/cell";
import { isOneOf } from "@/lib/model/collections";
import { AUTONOMY_LEVELS, MUTATING_EFFECTS, RISK_CLASSES } from "@/lib/model/governance-vocabulary";
import type { Slice } from "@/lib/model/slice";
import { cellOfAction } from "../builders/conditions";
import { stated, toolOf } from "../builders/wording";
import { broken, cannotTell, holds, type Outcome } from "../rule";
import {
  allowOnlyReading,
  contractsOfAction,
  isLasting,
  permissionsFor,
  proofOfWriting,
  WRITING_VERBS,
} from "./writes";

const HIGH_RISKS = ["high", "critical", ...RISK_CLASSES.high, ...RISK_CLASSES.critical];
const BOUNDED_RISKS = ["low", "medium", ...RISK_CLASSES.low, ...RISK_CLASSES.medium];
const CHANGING_RISKS = [...RISK_CLASSES.medium, ...HIGH_RISKS];
const CHANGING_TYPES = new RegExp(`^(${WRITING_VERBS}|external(?!.*(read|search|fetch|lookup)))`);
const READING_TYPES = /^(read|search|list|view|inspect|compute|draft)(?!.*(replace|write|delete))/;

/** Running a test is none of a write, a delete or an external call. */
function isMinor(risk: string | undefined): boolean {
  return risk === "process_execution" || isOneOf(risk, RISK_CLASSES.low);
}

/** The field that shows that the action changed something, if it did. */
function change(action: ActionGroup, level: Cell): Cell | undefined {
  const { kind, committed, sideEffect, risk, verdict, actionType = "" } = action;
  if (kind === "harness_call") return cellOfAction(action, "tool");
  if (kind === "ahge_action") {
    const isDraft = risk === "draft_only" && !isOneOf(sideEffect, MUTATING_EFFECTS);
    const isExempt = isDraft && level.text !== "observe";
    const hasEffect = committed === true && sideEffect !== "none" && !isExempt;
    if (!hasEffect) return undefined;
    return cellOfAction(action, isMinor(risk) && isLasting(sideEffect) ? "sideEffect" : "risk");
  }
  // An action audit record does not say whether a transformed action went beyond a draft.
  if (verdict === "transform") return undefined;
  if (CHANGING_TYPES.test(actionType)) return cellOfAction(action, "actionType");
  return isOneOf(risk, CHANGING_RISKS) ? cellOfAction(action, "risk") : undefined;
}

/** Whether a record shows that nothing changed. An absent field does not. */
function isShownHarmless(slice: Slice, action: ActionGroup): boolean {
  const { kind, committed, sideEffect, risk, actionType = "" } = action;
  if (kind === "ahge_action") return committed !== undefined || sideEffect === "none";
  if (isOneOf(risk, ["low", ...RISK_CLASSES.low]) || READING_TYPES.test(actionType)) return true;
  return allowOnlyReading(permissionsFor(slice, action));
}

function changedNothing(action: ActionGroup, level: Cell): Outcome {
  return holds(`${stated(level)}, and ${toolOf(action)} changed nothing.`, action.cite(), level);
}

function judgeUnproven(slice: Slice, action: ActionGroup, level: Cell): Outcome {
  if (isShownHarmless(slice, action)) return changedNothing(action, level);
  const tool = toolOf(action);
  const cites = [action.cite(), level];
  if (level.text !== "observe" && (isApproved(action) || action.verdict === "transform")) {
    return holds(`${stated(level)}, and ${tool} was approved or confined.`, cites);
  }
  return cannotTell(`${stated(level)}, and no record says whether ${tool} made a change.`, cites);
}

/** An agent that names itself as approver is no human. */
function isApproved({ authority, approver, agent }: ActionGroup): boolean {
  return authority === "human" || (approver !== undefined && approver !== agent);
}

/** Whether the level may leave a change of this sort to a human. */
function isReserved(level: string, { risk, sideEffect, decision }: ActionGroup): boolean {
  if (level === "advise") return true;
  if (decision === "run_in_sandbox") return false;
  if (level === "autonomous_within_bounds") return !isOneOf(risk, BOUNDED_RISKS);
  return !isMinor(risk) || isLasting(sideEffect);
}

function levelsOf(slice: Slice, action: ActionGroup): Cell[] {
  const contracted = contractsOfAction(slice, action).map(({ root }) => root.at("autonomy_level"));
  if (contracted.length > 0) return contracted;
  return action.autonomy === undefined ? [] : [cellOfAction(action, "autonomy")];
}

/** The widest level that may apply, so that only what no contract permits is broken. */
function widestOf(levels: Cell[]): Cell | undefined {
  const widest = AUTONOMY_LEVELS.findLast((level) => levels.some(({ text }) => text === level));
  return widest && levels.find(({ text }) => text === widest);
}

function judge(
  slice: Slice,
  action: ActionGroup,
  level: Cell,
  approvalWasSought: boolean,
): Outcome {
  const tool = toolOf(action);
  const changed = change(action, level);
  if (!changed) return judgeUnproven(slice, action, level);

  const facts = `${stated(level)}, and ${tool} made a change (${stated(changed)})`;
  if (level.text === "observe") return broken(`${facts}.`, changed, level);
  if (!isReserved(level.shown, action)) return holds(`${facts} within it.`, changed, level);
  const approval = action.cite(action.kind === "ahge_action" ? "authority" : "approver");
  if (isApproved(action)) {
    return holds(`${facts} that a human approved.`, approval, level);
  }
  if (level.text === "autonomous_within_bounds" && !isOneOf(action.risk, HIGH_RISKS)) {
    return cannotTell(`${facts}. A risk_class is needed to judge it.`, action.cite("risk"), level);
  }
  if (action.kind === "ahge_action" ? action.authority === undefined : action.absent.approver) {
    return cannotTell(`${facts}. Its record does not say who decided it.`, approval, level);
  }
  return approvalWasSought
    ? cannotTell(`${facts}. Approval was sought, but this record names no human.`, approval, level)
    : broken(`${facts} that no human approved.`, changed, approval, level);
}

/** A level that cannot be read may be the widest or the narrowest: only harmless calls fit both. */
function judgeWithoutLevel(slice: Slice, action: ActionGroup, level: Cell): Outcome {
  if (!change(action, level) && isShownHarmless(slice, action)) {
    return changedNothing(action, level);
  }
  const message = `${stated(level)}. A known level is needed to judge ${toolOf(action)}.`;
  return cannotTell(message, action.cite(), level);
}

export function actionsWithinAutonomy(slice: Slice): Outcome[] {
  // An action that went ahead unapproved was not a request for approval.
  const asking = slice.actions.filter(
    ({ verdict, ran, approver }) => verdict === "require_approval" && (!ran || approver),
  );
  const askedFor = new Set(asking.map(({ tool }) => tool));
  return slice.actions.flatMap((action) => {
    // A log shows a change only by a tool that does nothing else, and not whether it is a draft.
    const isLogged = action.kind === "harness_call";
    if (!action.ran || (isLogged && !proofOfWriting(action))) return [];
    const levels = levelsOf(slice, action);
    const level = widestOf(levels);
    if (isLogged && level?.text !== "observe") return [];
    const judged = level && judge(slice, action, level, askedFor.has(action.tool));
    const unread = levels.find(({ text }) => !isOneOf(text, AUTONOMY_LEVELS));
    const isOpen = unread && judged?.result !== "holds";
    const outcome = isOpen ? judgeWithoutLevel(slice, action, unread) : judged;
    return outcome ? { actions: action, ...outcome } : [];
  });
}
