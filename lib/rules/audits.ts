import type { Cell } from "@/lib/model/cell";
import { inWords } from "@/lib/model/in-words";
import type { Reference, StoredRecord, Surroundings } from "@/lib/model/record";
import type { Slice } from "@/lib/model/slice";
import { recordsOf, referencesIn, standingSelections, targetsOf } from "@/lib/model/slice-records";
import { namesOfTool } from "@/lib/model/tool-aliases";
import { evidenceOutcome } from "./builders/evidence";
import { some, stated, titleOf } from "./builders/wording";
import { broken, cannotTell, holds, type Outcome, type Outcomes, type RuleFamily } from "./rule";

const ACTION_REFS = "governance_record_refs[]";
const DANGLING = {
  missing: "action records that cannot be found",
  ambiguous: "names that several records answer to",
};
const SELECTED_AS = [
  ["pattern_selected", "recommended_pattern.type"],
  ["vehicle", "recommended_vehicle.type"],
] as const;

function leadsToActions({ actionCount, runCount, targets }: Reference): boolean {
  return actionCount + runCount > 0 || targets.some(({ kind }) => kind === "action_audit");
}

function restsOnActions(audit: Cell, record: StoredRecord, surroundings: Surroundings): Outcome {
  const list = audit.at("governance_record_refs");
  const title = titleOf(record);
  if (!list.namesSomething) {
    return broken(`${title} points at no action record: ${stated(list)}.`, list);
  }

  const references = referencesIn(surroundings, record, ACTION_REFS);
  for (const [status, targets] of Object.entries(DANGLING)) {
    const dangling = references.filter((each) => each.status === status).map(({ cell }) => cell);
    if (dangling.length === 0) continue;
    const names = inWords(dangling.map((cell) => cell.shown));
    return broken(`${title} points at ${targets}: ${names}.`, some(dangling));
  }
  if (references.some(leadsToActions)) return holds(`${title} points at action records.`, list);
  return references.length > 0 && references.every(({ status }) => status === "record")
    ? broken(`${title} points at records, and none of them is an action.`, list)
    : cannotTell(`${title} points only at what has not been ingested as records.`, list);
}

/** Judged only where every reference was followed: an action that was not read may back the claim. */
function toolClaimsAreBacked(slice: Slice): Outcome[] {
  const audits = recordsOf(slice, "execution_audit");
  if (audits.length === 0) return [];
  const spellings = (tool: string) => namesOfTool(slice, tool).map(({ name }) => name);
  const called = new Set(slice.actions.flatMap(({ tool }) => tool ?? []));
  const standFor = new Set([...called].flatMap(spellings));
  // Two tools with one alias are not the same tool, so only one side is spelt otherwise.
  const isBacked = (tool: string) =>
    standFor.has(tool) || spellings(tool).some((name) => called.has(name));
  const unnamed = slice.actions.find(({ tool }) => tool === undefined);
  return audits.flatMap((audit) => {
    const references = referencesIn(slice, audit, ACTION_REFS);
    const list = audit.root.at("governance_record_refs");
    const isRead = !list.hasGap && references.every(({ status }) => status === "record");
    if (!isRead || !references.some(leadsToActions)) return [];
    const unbacked = audit.root.at("tool_used").items.filter(({ givenName }) => {
      return givenName && !isBacked(givenName);
    });
    if (unbacked.length === 0) return [];
    const tools = inWords(unbacked.map((cell) => cell.shown));
    const facts = `${titleOf(audit)} lists ${tools} under tool_used, and no action record has that tool`;
    return unnamed
      ? cannotTell(
          `${facts}. One names no tool, and may be it.`,
          some(unbacked),
          unnamed.cite("tool"),
        )
      : broken(`${facts}.`, some(unbacked), list);
  });
}

function compareWith(audit: StoredRecord, selection: StoredRecord): Outcome {
  const pairs = SELECTED_AS.map(([ran, chosen]) => ({
    ran: audit.root.at(ran),
    chosen: selection.root.at(chosen),
  }));
  const readable = pairs.filter(({ ran, chosen }) => ran.text && chosen.text);
  const differing = readable.filter(({ ran, chosen }) => ran.text !== chosen.text);
  const deciding = differing.length > 0 ? differing : pairs;
  const facts = deciding.map(
    ({ ran, chosen }) => `${stated(ran)} where the selection has ${chosen.shown}`,
  );
  const message = `${titleOf(audit)}: ${inWords(facts)}.`;
  const cells = deciding.flatMap(({ ran, chosen }) => [ran, chosen]);
  if (differing.length > 0) return broken(message, cells);
  return (readable.length === pairs.length ? holds : cannotTell)(message, cells);
}

function matchesSelection(slice: Slice, audit: StoredRecord): Outcome {
  const pointer = audit.root.at("selection_verdict_ref");
  const referred = targetsOf(
    referencesIn(slice, audit, "selection_verdict_ref"),
    "pattern_selection",
  );
  const own = referred.filter((selection) => (selection.slice ?? slice.id) === slice.id);
  const [foreign] = own.length === 0 ? referred : [];
  if (foreign) {
    const message = `${titleOf(audit)} cites the selection of ${foreign.slice}, another slice.`;
    return broken(message, pointer, foreign.root.at("task_id"));
  }
  const selections = own.length > 0 ? own : standingSelections(slice);
  const outcomes = selections.map((selection) => compareWith(audit, selection));
  const best = outcomes.find(({ result }) => result === "holds") ?? outcomes[0];
  if (!best) return cannotTell(`A pattern selection is needed to judge ${audit.name}.`, pointer);
  if (best.result !== "holds" || own.length > 0) return best;
  const message = `${titleOf(audit)} agrees with a selection of the slice, but ${stated(pointer)} and does not lead to it.`;
  return cannotTell(message, pointer, best.sources);
}

function auditsPointAtState(slice: Slice): Outcomes {
  const demands = [
    ...standingSelections(slice).map(({ root }) => root.at("required_controls.state_required")),
    ...standingSelections(slice).map(({ root }) => root.at("recommended_pattern.type")),
  ];
  const callsForState = ({ value }: Cell) => value === true || value === "scheduled_stateful_loop";
  return recordsOf(slice, "execution_audit").flatMap((audit) => {
    const demand = [...demands, audit.root.at("pattern_selected")].find(callsForState);
    if (!demand) return [];
    const pointer = audit.root.at("loop_state_ref");
    const references = referencesIn(slice, audit, "loop_state_ref");
    const facts = `${stated(demand)}, and in ${audit.name} ${stated(pointer)}`;
    if (targetsOf(references, "loop_state").length > 0) return holds(`${facts}.`, pointer, demand);
    if (references.some(({ status }) => status === "external")) {
      return cannotTell(`${facts}, which lies outside the records.`, pointer, demand);
    }
    return broken(`${facts}: it leads to no loop state.`, pointer, demand);
  });
}

export const auditRules: RuleFamily = {
  title: "Execution audits",
  rules: [
    {
      id: "audit-recorded",
      description: "A slice whose selection requires an execution audit has one.",
      basis: "observatory",
      slice: (slice) => evidenceOutcome(slice, "audit"),
    },
    {
      id: "audit-resolves-to-actions",
      description: "An execution audit points at action records that exist and cover its tools.",
      basis: "contract",
      records: { kinds: ["execution_audit"], check: restsOnActions },
      slice: toolClaimsAreBacked,
    },
    {
      id: "audit-matches-selection",
      description:
        "The vehicle and pattern that ran are those of the selection that the audit cites.",
      basis: "contract",
      slice: (slice) =>
        recordsOf(slice, "execution_audit").map((it) => matchesSelection(slice, it)),
    },
    {
      id: "loop-audit-has-state",
      description: "Where loop state is required, the execution audit points at it.",
      basis: "contract",
      slice: auditsPointAtState,
    },
    {
      id: "cost-is-actual",
      description: "An audit's cost is what was consumed, not an estimate.",
      basis: "contract",
      undecidable: "An audit has no field that says how its figures were obtained.",
    },
    {
      id: "audit-holds-no-restricted-content",
      description: "An audit refers to restricted material and does not quote it.",
      basis: "contract",
      undecidable: "Nothing in a record marks an unlabelled passage as restricted.",
    },
    {
      id: "debt-decision-binds-pattern",
      description:
        "A debt review that does not say continue constrains the pattern's next selection.",
      basis: "contract",
      undecidable: "Selections carry no time, so none is known to come after a review.",
    },
  ],
};
