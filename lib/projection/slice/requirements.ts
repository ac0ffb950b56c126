import { contractsOf, namedAgents } from "@/lib/model/agents";
import type { Cell } from "@/lib/model/cell";
import type { CitedField } from "@/lib/model/field";
import { inWords } from "@/lib/model/in-words";
import type { SliceEvidence } from "@/lib/model/slice";
import { cellsOf, isRejected, proofOfRun, recordsOf, selected } from "@/lib/model/slice-records";
import type { Cite } from "@/lib/model/source";
import type { EvidenceKind } from "@/lib/model/vocabulary";
import type { Claim } from "./claims";
import { agentsWithoutContract } from "./presence";
import { textClaims } from "./texts";

const MOST_AGENTS_NAMED = 10;

export interface Requirement {
  /** Absent where no record says. */
  required?: boolean;
  /** A clause: "required_controls.state_required is true". */
  because: string;
  sources: Cite[];
}

function stated(required: boolean | undefined, cell: Cell): Requirement {
  return { required, because: `${cell.name} is ${cell.shown}`, sources: [cell.cite] };
}

function unstated(because: string): Requirement {
  return { because, sources: [] };
}

function byFlags(cells: Cell[], otherwise: string): Requirement {
  const demand = cells.find((cell) => cell.flag === true);
  const waiver = cells.find((cell) => cell.flag === false);
  if (demand) return stated(true, demand);
  if (!waiver) return unstated(otherwise);
  // One record's waiver does not answer for another that may ask for it.
  const open = cells.find(
    ({ exists, flag, saysNone }) => exists && flag === undefined && !saysNone,
  );
  return open ? stated(undefined, open) : stated(false, waiver);
}

function byControl(slice: SliceEvidence, control: string): Requirement {
  const cells = selected(slice, `required_controls.${control}`);
  return byFlags(cells, `no pattern selection states ${control}`);
}

function byVehicle(
  slice: SliceEvidence,
  vehicle: CitedField<string>,
  callsForIt: (vehicle: string) => boolean,
): Requirement {
  const all = textClaims(slice, "vehicle");
  const standing = all.filter(({ record }) => !isRejected(record));
  const claims = standing.length > 0 ? standing : all;
  const isSelected = ({ record }: Claim<string>) => record.kind === "pattern_selection";
  const selectionFirst = [...claims.filter(isSelected), ...claims];
  const demand = selectionFirst.find(({ value }) => callsForIt(value));
  const waiver = selectionFirst.find(({ value }) => !callsForIt(value));
  if (demand && waiver && vehicle.state === "conflicted") {
    const because = `records give the vehicle as both ${demand.value} and ${waiver.value}`;
    return { because, sources: [demand.cell.cite, waiver.cell.cite] };
  }
  if (demand) return stated(true, demand.cell);
  return waiver ? stated(false, waiver.cell) : unstated("no record states the vehicle");
}

function forSelection(slice: SliceEvidence): Requirement {
  const source = proofOfRun(slice) ?? slice.records[0]?.root.cite ?? slice.runs[0]?.source;
  return { required: true, because: "every slice needs one", sources: source ? [source] : [] };
}

function forContract(slice: SliceEvidence, vehicle: CitedField<string>): Requirement {
  const unbound = agentsWithoutContract(slice);
  const agents = unbound.length > 0 ? unbound : [...namedAgents(slice).values()];
  if (agents.length > 0) {
    const named = agents.slice(0, MOST_AGENTS_NAMED);
    const names = inWords(
      agents.map(({ name }) => name),
      MOST_AGENTS_NAMED,
    );
    const because = `the records name ${agents.length > 1 ? "agents" : "agent"} ${names}`;
    return { required: true, because, sources: named.map(({ source }) => source) };
  }
  const needsNone = ["manual_prompt", "human_led_workflow"];
  return byVehicle(slice, vehicle, (name) => !needsNone.includes(name));
}

function inContracts(slice: SliceEvidence, path: string): Cell[] {
  return contractsOf(slice).map(({ root }) => root.at(path));
}

function forActions(slice: SliceEvidence): Requirement {
  const logs = inContracts(slice, "observability.tool_log_required");
  const byContract = byFlags(logs, "no contract states tool_log_required");
  const [audit] = recordsOf(slice, "execution_audit");
  if (byContract.required || !audit) return byContract;
  const sources = [audit.root.at("governance_record_refs").cite];
  return { required: true, because: `execution audit ${audit.name} rests on them`, sources };
}

function forLoopState(slice: SliceEvidence): Requirement {
  const byState = byControl(slice, "state_required");
  const recurring = textClaims(slice, "pattern").find(
    ({ value, record }) => value === "scheduled_stateful_loop" && !isRejected(record),
  );
  return recurring && !byState.required ? stated(true, recurring.cell) : byState;
}

function forHumanReview(slice: SliceEvidence): Requirement {
  const cells = [
    ...selected(slice, "required_controls.human_review_required"),
    ...inContracts(slice, "human_review.required"),
    ...cellsOf(slice, "task_brief", "human_gate_required"),
  ];
  return byFlags(cells, "no selection, contract or task brief speaks of a review");
}

export function requirementsOf(
  slice: SliceEvidence,
  vehicle: CitedField<string>,
): Record<EvidenceKind, Requirement> {
  return {
    selection: forSelection(slice),
    orchestration: byVehicle(slice, vehicle, (name) => name === "orchestrated_workflow"),
    contract: forContract(slice, vehicle),
    actions: forActions(slice),
    audit: byControl(slice, "audit_record_required"),
    gate: byControl(slice, "objective_gate_required"),
    checker: byControl(slice, "maker_checker_required"),
    loop_state: forLoopState(slice),
    human_review: forHumanReview(slice),
  };
}
