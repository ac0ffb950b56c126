import { childOf } from "@/lib/model/json";
import type { CallFact, CallOutcome } from "@/lib/model/log-facts";
import { type Kept, stated } from "../logs/kept";
import { tagged, textsOf } from "../logs/text";
import { readIdentifier, typeOf } from "../logs/values";

/** Anchored, because the output of a shell command can quote any of them. */
const DENIALS = [
  { wording: /^The user doesn['’]t want to /, kind: "user-rejected", by: "human" },
  { wording: /^Permission to use [\s\S]*has been denied/, kind: "permission-rule", by: "harness" },
  { wording: /^Permission for this action was denied/, kind: "automode-blocked", by: "harness" },
  { wording: /^Claude requested permissions to [\s\S]*haven['’]t granted/ },
  // With no answer from its classifier, auto mode holds the call back.
  { kind: "automode-unavailable", by: "harness" },
  { kind: "automode-parsing-error", by: "harness" },
];

const ENDINGS = new Map<unknown, CallOutcome>([
  ["completed", "success"],
  ["failed", "error"],
]);

/** The results on a user line. `rawBlocks` is its content as written, for the wording of errors. */
export function resultsOf(line: Kept, rawBlocks: unknown): CallFact[] {
  const results: CallFact[] = [];
  for (const [index, block] of line.at("message").at("content").items.entries()) {
    if (block.text("type") !== "tool_result") continue;
    const result = resultOf(line, block);
    if (block.flag("is_error")) addFailure(result, line, childOf(rawBlocks, index));
    results.push(result);
  }
  // A line has one `toolUseResult`, and does not say which of several results it describes.
  if (results.length === 1 && results[0]) addDetail(results[0], line.at("toolUseResult"));
  return results;
}

function resultOf(line: Kept, block: Kept): CallFact {
  const permission = line.at("permissionDecision");
  return {
    at: block.pointer,
    id: block.text("tool_use_id"),
    follows: true,
    outcome: ["success", block.pointer],
    decision: permission.statedText("decision"),
    authority: permission.statedText("source"),
  };
}

function addFailure(result: CallFact, line: Kept, rawBlock: unknown): void {
  // A denial can quote a command of any length before it says that it is one.
  const [written = ""] = textsOf(childOf(rawBlock, "content"));
  const text = written.replace(/^\s*(<tool_use_error>)?/, "");
  const kind = line.statedText("toolDenialKind");
  const byKind = kind && DENIALS.find((denial) => denial.kind === kind[0]);
  const denial = byKind ?? DENIALS.find(({ wording }) => wording?.test(text));
  if (!denial) {
    result.outcome = ["error", `${result.at}/is_error`];
    return;
  }
  const at = byKind ? kind[1] : `${result.at}/content`;
  result.outcome = ["denied", at];
  if (denial.by === "human") result.mayHaveRun = true;
  result.decision ??= byKind && kind;
  result.authority ??= stated(denial.by, at);
}

function addDetail(result: CallFact, detail: Kept): void {
  result.durationMs = detail.statedNumber("totalDurationMs") ?? detail.statedNumber("durationMs");
  result.child = detail.text("agentId");
  result.childAgent = detail.statedText("agentType");
  if (detail.text("status") === "async_launched") {
    result.outcome = ["launched", `${detail.pointer}/status`];
  }
}

/** The end of a background subagent or command, which arrives as the text of a later message. */
export function endingOf(text: string, at: string): CallFact[] | undefined {
  if (!text.startsWith("<task-notification>")) return undefined;
  const id = readIdentifier(tagged(text, "tool-use-id"));
  const outcome = ENDINGS.get(typeOf(tagged(text, "status"))) ?? "unstated";
  return id === undefined ? undefined : [{ at, id, follows: true, ending: [outcome, at] }];
}
