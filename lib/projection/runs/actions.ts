import type { ActionFacts } from "@/lib/model/action";
import { getOrCreate, unique } from "@/lib/model/collections";
import type { CallOutcome } from "@/lib/model/log-facts";
import { whyAbsent } from "@/lib/model/log-sources";
import type { MergedCall } from "@/lib/model/run";
import { cite } from "@/lib/model/source";
import { type Call, type Said, childRunOf, endOf, said } from "./calls";
import { citeTime } from "./entry";

type Absent = ActionFacts["absent"];

const STATUSES: (CallOutcome | undefined)[] = ["success", "error", "denied"];

/** Turns calls into actions. Calls that are alike share one object of facts. */
export class Actions {
  private readonly shared = new Map<string, ActionFacts>();

  constructor(private readonly runs: { has(id: string): boolean }) {}

  of(calls: Call[], runAgent: Said<string> | undefined): Iterable<MergedCall> {
    return { [Symbol.iterator]: () => this.each(calls, runAgent) };
  }

  private *each(calls: Call[], runAgent: Said<string> | undefined) {
    for (const call of calls) yield this.actionOf(call, runAgent);
  }

  private actionOf(call: Call, runAgent: Said<string> | undefined): MergedCall {
    const { entry, fact, part, decision, verdict, authority } = call;
    const end = endOf(call);
    const tool = said(call, (each) => each.tool);
    const skill = said(call, (each) => each.skill);
    const agent = runAgent ?? said(call, (each) => each.agent);
    const duration = said(call, (each) => each.durationMs);
    const child = childRunOf(call);

    const values = {
      tool: tool?.value,
      decision: decision?.value,
      verdict,
      status: STATUSES.includes(end?.value) ? end?.value : undefined,
      authority: authority?.value,
      agent: agent?.value,
      skill: skill?.value,
    };
    const logs = call.mentions.map((mention) => mention.entry.facts.log);
    const key = [...Object.values(values), end?.value, !entry.time, entry.facts.timeProblem, logs];
    const facts = getOrCreate(this.shared, key.join("\n"), () => ({
      kind: "harness_call" as const,
      ran: end !== undefined && end.value !== "denied",
      ...values,
      issues: [],
      pointers: {},
      absent: { ...absentVerdict(call), ...absentStatus(end?.value), ...absentOthers(call) },
    }));

    const cites = {
      call: cite(entry.row, fact.at),
      time: entry.time || entry.facts.timeProblem ? citeTime(entry) : undefined,
      tool: tool?.source,
      decision: decision?.source,
      verdict: (call.outcome?.value === "denied" ? call.outcome : decision)?.source,
      status: end?.source,
      authority: authority?.source,
      agent: agent?.source,
      skill: skill?.source,
      duration: duration?.source,
    };
    const present = child !== undefined && this.runs.has(child) ? child : undefined;
    const detail = { id: fact.id, durationMs: duration?.value, child: present, cites };
    return { row: entry.row, part, time: entry.time, facts, detail };
  }
}

function absentVerdict({ mentions, decision, verdict }: Call): Absent {
  if (decision && verdict) return {};
  if (decision) {
    const reason = `The decision ${decision.value} matches no policy verdict`;
    return { verdict: { state: "unknown", reason } };
  }
  if (verdict) {
    const reason = "The denial is recorded only in the wording of the result";
    return { decision: { state: "unavailable", reason } };
  }
  const sources = unique(mentions.map(({ entry }) => entry.source));
  const absence = {
    state: "unavailable",
    reason: whyAbsent(sources, "approvals", "call"),
  } as const;
  return { decision: absence, verdict: absence };
}

function absentStatus(end: CallOutcome | undefined): Absent {
  if (end === undefined) {
    return { status: { state: "unavailable", reason: "No result is recorded for this call" } };
  }
  if (STATUSES.includes(end)) return {};
  const reason =
    end === "launched"
      ? "The call went on in the background, and its end is not recorded"
      : "The result does not say whether the call succeeded";
  return { status: { state: "unknown", reason } };
}

function absentOthers({ entry, mentions }: Call): Absent {
  const absent: Absent = {};
  if (!mentions.some(({ fact }) => fact.tool)) {
    absent.tool = { state: "unavailable", reason: "The log does not name the tool" };
  }
  if (entry.facts.timeProblem) {
    absent.time = { state: "unknown", reason: `The timestamp ${entry.facts.timeProblem}` };
  } else if (entry.time === undefined) {
    absent.time = { state: "unavailable", reason: whyAbsent([entry.source], "times", "call") };
  }
  return absent;
}
