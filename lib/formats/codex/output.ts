import { isObject } from "@/lib/model/json";
import type { CallOutcome } from "@/lib/model/log-facts";
import { opening, textsOf } from "../logs/text";
import { readIdentifier, readNumber } from "../logs/values";

interface Output {
  outcome: CallOutcome;
  deniedBy?: string;
  seconds?: number;
}

const USER_DENIAL = /^(?:exec command|patch) rejected by user/;
const POLICY_DENIAL =
  /^(?:approval policy is [^;\n]*; reject command|patch rejected: .*approval settings)/;
const NOT_STARTED = /^exec_command failed[: ]/;
const REJECTION = 'CreateProcess { message: "Rejected(\\"';
const BY_POLICY = /^approval policy is |` rejected: |^This action was rejected/;
const FAILED_PATCH = /^(?:apply_patch verification failed|patch rejected: )/;
const STILL_RUNNING = /^(?:Process|Script) running/m;
const OWN_JSON = /^\{(?:\s*"metadata"|[^{]*?"(?:output|content)"\s*:)/;
const SCRIPT_ERROR = /(?:^|\nOutput:\s*)Script error:\s*/;
const HEADER_LINE = /^(?:Chunk ID:|Wall time|Exit code:|Process (?:exited|running)|Script \w+)/;
const EXIT_CODE = /^(?:Process exited with code|Exit code:) (-?\d+)/m;
const WALL_TIME = /^Wall time:? ([\d.]+) seconds/m;
const METADATA = /"metadata"\s*:\s*(\{[^{}]*\})/;
const ENDS_LENGTH = 300;

/** Outputs have no error flag: how a call went is only in their wording, or nowhere. */
export function readOutput(raw: unknown): Output {
  const [text = "", second = ""] = isObject(raw) ? [JSON.stringify(raw)] : textsOf(raw);
  const start = opening(text);
  if (OWN_JSON.test(start)) return readJsonOutput(start, text.slice(-ENDS_LENGTH));

  const refusal = refusalOf(text) ?? scriptRefusalOf(start + opening(second));
  return refusal ?? (HEADER_LINE.test(start) ? readHeader(start) : { outcome: "unstated" });
}

/** The thread that `spawn_agent` started. Where it fails, its output is plain prose. */
export function spawnedThread(raw: unknown): string | undefined {
  return readIdentifier(/^\{[^{}]*?"agent_id"\s*:\s*"([^"]+)"/.exec(opening(textsOf(raw)[0]))?.[1]);
}

const BY_HUMAN: Output = { outcome: "denied", deniedBy: "human" };
const BY_HARNESS: Output = { outcome: "denied", deniedBy: "harness" };

/** Why Codex did not carry out a call, if the text opens by saying so. */
function refusalOf(text: string): Output | undefined {
  const start = opening(text);
  if (USER_DENIAL.test(start)) return BY_HUMAN;
  if (POLICY_DENIAL.test(start)) return BY_HARNESS;
  if (FAILED_PATCH.test(start)) return { outcome: "error" };
  if (!NOT_STARTED.test(start)) return undefined;

  // It quotes the command, at any length. A failure to set up is worded as a rejection too.
  const [, reason = ""] = text.split(REJECTION);
  if (reason.startsWith("rejected by user")) return BY_HUMAN;
  return BY_POLICY.test(reason) ? BY_HARNESS : { outcome: "error" };
}

function scriptRefusalOf(text: string): Output | undefined {
  const [, error] = /^Script (?:failed|error)/.test(text) ? text.split(SCRIPT_ERROR) : [];
  const refusal = error === undefined ? undefined : refusalOf(error);
  return refusal?.outcome === "denied" ? refusal : undefined;
}

/** Only the lines above "Output:" are Codex's own. */
function readHeader(start: string): Output {
  const [header = ""] = start.split(/^Output:/m);
  // The time of a command that goes on is only how long Codex waited for it.
  if (STILL_RUNNING.test(header)) return { outcome: "unstated" };
  const seconds = readNumber(WALL_TIME.exec(header)?.[1]);
  if (/^Script (?:failed|error)/.test(header)) return { outcome: "error", seconds };
  if (header.startsWith("Script completed")) return { outcome: "success", seconds };
  return { outcome: outcomeOfExit(readNumber(EXIT_CODE.exec(header)?.[1])), seconds };
}

/** The metadata stands at one end, so the text between need not be parsed. */
function readJsonOutput(start: string, end: string): Output {
  const [, wording = ""] = /^\{\s*"(?:output|content)"\s*:\s*"(.*)/.exec(start) ?? [];
  const [, metadata = ""] = METADATA.exec(end) ?? METADATA.exec(start) ?? [];
  const exitCode = readNumber(/"exit_code"\s*:\s*"?(-?\d+)/.exec(metadata)?.[1]);
  const seconds = readNumber(/"duration_seconds"\s*:\s*"?([\d.]+)/.exec(metadata)?.[1]);
  const refusal = exitCode === 0 ? undefined : refusalOf(wording);
  if (refusal?.outcome === "denied") return refusal;
  return { outcome: outcomeOfExit(exitCode), seconds };
}

export function outcomeOfExit(code: number | undefined): CallOutcome {
  if (code === undefined) return "unstated";
  return code === 0 ? "success" : "error";
}
