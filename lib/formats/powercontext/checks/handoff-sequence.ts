import { Cell } from "@/lib/model/cell";
import type { ContentResult } from "@/lib/model/evaluation";
import { isSameValue } from "./same-value";
import {
  argumentsOf,
  broken,
  cannotTell,
  type ContentCheck,
  holds,
  isHandoffWithCalls,
  replyTo,
  toolOf,
} from "./transcript";

const MOST_STEPS = 5;

/** Hosts spell one operation in several ways, with or without a prefix. */
const OPERATIONS = Object.entries({
  current: /^(handoff_current_work|handoff_current)$/,
  capture: /^(capture_content_source|capture_source)$/,
  prepare: /^(prepare_handoff|handoff_prepare)$/,
  activate: /^(activate_handoff|handoff_activate)$/,
  finalize: /^(finalize_handoff|handoff_finalize)$/,
});

const SEQUENCES = ["current", "capture prepare finalize", "capture activate finalize"];

function operationOf(call: Cell): string {
  const bare = toolOf(call).replace(/^(powercontext|pc)_/, "");
  return OPERATIONS.find(([, spelling]) => spelling.test(bare))?.[0] ?? "other";
}

export const handoffSequence: ContentCheck = (observation) => {
  if (!isHandoffWithCalls(observation)) return undefined;
  const steps = observation.at("handoff_steps");
  if (steps.items.length === 0) return cannotTell("The handoff's steps were not recorded.", steps);
  if (steps.items.length > MOST_STEPS) {
    return broken(
      `The handoff took ${steps.items.length} steps; the limit is ${MOST_STEPS}.`,
      steps,
    );
  }
  const crowded = steps.items.find((step) => step.all("calls[]").length !== 1);
  if (crowded) return broken("A step of the handoff does not make exactly one call.", crowded);

  const calls = [
    ...observation.all("handoff_steps[].calls[]"),
    ...observation.all("followup_calls[]"),
  ];
  const order = calls.map(toolOf).join(", then ");
  if (!SEQUENCES.includes(calls.map(operationOf).join(" "))) {
    return broken(`The handoff called ${order}, which is not a complete, allowed sequence.`, steps);
  }
  const [capture, drafting, finalize] = calls;
  const fault =
    capture &&
    drafting &&
    finalize &&
    (citationFault(capture, drafting, observation) ?? draftFault(drafting, finalize, observation));
  return fault ?? holds(`The handoff called ${order}.`, steps);
};

function noReply(call: Cell): ContentResult {
  return cannotTell(`No one reply to ${toolOf(call)} was recorded under its id.`, call);
}

function citationFault(capture: Cell, drafting: Cell, observation: Cell) {
  const source = replyTo(capture, observation)?.at("source").value;
  if (source === undefined) return noReply(capture);

  const given = new Cell(argumentsOf(drafting));
  const cited = given.all("evidence[]").map((citation) => citation.at("source_ref").value);
  if (operationOf(drafting) === "activate") cited.push(given.at("boundary_source").value);
  if (cited.length > 0 && cited.every((each) => isSameValue(each, source))) return undefined;
  const message = `${toolOf(drafting)} does not cite exactly the captured Source.`;
  return broken(message, drafting.at("function.arguments"));
}

function draftFault(drafting: Cell, finalize: Cell, observation: Cell) {
  const reply = replyTo(drafting, observation);
  if (!reply?.exists) return noReply(drafting);

  const draft = reply.at("draft").value ?? reply.value;
  if (isSameValue(argumentsOf(finalize)?.draft, draft)) return undefined;
  const message = `${toolOf(finalize)} was not given the exact draft that ${toolOf(drafting)} returned.`;
  return broken(message, finalize.at("function.arguments"));
}
