import { contractsOf } from "@/lib/model/agents";
import type { Cell } from "@/lib/model/cell";
import { isOneOf } from "@/lib/model/collections";
import { REQUIRED_CONTROLS } from "@/lib/model/governance-vocabulary";
import { inWords } from "@/lib/model/in-words";
import type { Kind } from "@/lib/model/kinds";
import type { Slice } from "@/lib/model/slice";
import { allIn, cellsOf, perSlice, selected } from "@/lib/model/slice-records";
import type { Result } from "@/lib/model/vocabulary";
import { bounded } from "../builders/conditions";
import { some } from "../builders/wording";
import { iterationCounts, iterationLimits } from "../builders/iterations";
import { broken, cannotTell, holds, type Outcome } from "../rule";
import { byDeclarations } from "./fit";
import { entryFor, type Pairing, pairingsOf } from "./pairings";

/** How the slice answers one thing that a skill asks for. */
interface Answer {
  asked: Cell;
  result: Result;
  cells: Cell[];
}

const REVIEW_CONTROLS = [
  "human_review_required",
  "human_review_before_merge",
  "human_final_decision",
];

const EVIDENCE_FIELDS: [Kind, string][] = [
  ["execution_audit", "evidence_refs[]"],
  ["action_audit", "evidence_refs[]"],
  ["loop_run", "evidence_refs[]"],
  ["skill_execution", "evidence_refs[]"],
  ["visual_event", "evidence_refs[]"],
  ["routing_decision", "evidence_refs[]"],
  ["capability_execution", "evidence[]"],
  ["observation", "evidence_items[].ref"],
  ["skill_observation", "evidence_used[].ref"],
  ["loop_state", "completed[].evidence[]"],
  ["loop_state", "stop_conditions_met[].evidence[]"],
  ["execution_record", "validations[].evidence_ref"],
  ["work_record", "observations.refs[]"],
  ["loop_run", "iterations[].evidence"],
];

/** The places where a record would declare a control. Free text has none. */
function placesOf(slice: Slice, control: string): Cell[] {
  const inContracts = (path: string) => contractsOf(slice).map(({ root }) => root.at(path));
  if (REVIEW_CONTROLS.includes(control)) {
    return [
      ...selected(slice, "required_controls.human_review_required"),
      ...inContracts("human_review.required").filter((cell) => cell.exists),
      ...cellsOf(slice, "task_brief", "human_gate_required").filter(({ flag }) => flag),
      ...allIn(slice, "loop_run", "human_review.required_before_merge"),
    ];
  }
  if (isOneOf(control, REQUIRED_CONTROLS)) return selected(slice, `required_controls.${control}`);
  if (control === "max_iterations") return iterationLimits(slice);
  return inContracts("observability").flatMap(({ members }) =>
    members.filter(({ name }) => name === `observability.${control}`),
  );
}

function answerFrom(asked: Cell, places: Cell[]): Answer {
  const given = places.filter((cell) => bounded(cell).met && cell.flag !== false);
  if (given.length > 0) return { asked, result: "holds", cells: given.slice(0, 1) };
  const denied = places.filter((cell) => !cell.absence);
  return { asked, result: denied.length > 0 ? "broken" : "cannot_tell", cells: denied };
}

function words(text = ""): string {
  return ` ${text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, " ")} `;
}

const evidenceOf = perSlice((slice) => {
  // An entry can name a kind of evidence only to say that there is none.
  const cells = [
    ...EVIDENCE_FIELDS.flatMap(([kind, path]) => allIn(slice, kind, path)),
    ...allIn(slice, "observation", "evidence_items[]")
      .filter((item) => item.at("ref").namesSomething)
      .map((item) => item.at("kind")),
    ...allIn(slice, "visual_state", "evidence[]")
      .filter((item) => !isOneOf(item.at("status").value, ["none", "missing"]))
      .map((item) => item.at("type")),
  ];
  return cells
    .filter((cell) => cell.namesSomething)
    .map((cell) => ({ cell, words: words(cell.text) }));
});

function answerEvidence(slice: Slice, asked: Cell): Answer {
  const evidence = evidenceOf(slice);
  const wanted = words(asked.text);
  const match = evidence.find((each) => each.words.includes(wanted));
  if (match) return { asked, result: "holds", cells: [match.cell] };
  if (asked.text === "iteration_count") return answerFrom(asked, iterationCounts(slice));
  const citesNothing = evidence.length === 0 && slice.projection.has_run;
  return { asked, result: citesNothing ? "broken" : "cannot_tell", cells: [] };
}

const ENDINGS: [Result, typeof holds, string][] = [
  ["broken", broken, "which the slice lacks"],
  ["cannot_tell", cannotTell, "which nothing in the slice's records can be matched to"],
  ["holds", holds, "which the slice has"],
];

/** The worst of the answers speaks for them all. */
function summary({ skill, pattern, sources }: Pairing, answers: Answer[]): Outcome | undefined {
  for (const [result, outcome, ending] of ENDINGS) {
    const alike = answers.filter((answer) => answer.result === result);
    if (alike.length === 0) continue;
    const items = inWords(alike.map(({ asked }) => asked.shown));
    const cells = some(alike).flatMap(({ asked, cells }) => [asked, ...some(cells)]);
    return outcome(`Under ${pattern}, ${skill} asks for ${items}, ${ending}.`, cells, sources);
  }
  return undefined;
}

function answering(
  slice: Slice,
  demandsOf: (declaration: Cell, pattern: string) => Cell | undefined,
  answer: (asked: Cell) => Answer,
): Outcome[] {
  return pairingsOf(slice).flatMap((pairing) =>
    byDeclarations(pairing, (declaration, pattern) => {
      const answers = (demandsOf(declaration, pattern)?.items ?? []).flatMap((asked): Answer[] => {
        if (asked.absence) return [{ asked, result: "cannot_tell", cells: [] }];
        return asked.text ? [answer(asked)] : [];
      });
      return summary(pairing, answers);
    }),
  );
}

export function controlsAreDeclared(slice: Slice): Outcome[] {
  return answering(
    slice,
    (declaration, pattern) => entryFor(declaration, "compatible", pattern)?.at("required_controls"),
    (asked) => answerFrom(asked, placesOf(slice, asked.shown)),
  );
}

export function evidenceIsPresent(slice: Slice): Outcome[] {
  return answering(
    slice,
    (declaration, pattern) => declaration.at(`required_evidence_by_pattern.${pattern}.evidence`),
    (asked) => answerEvidence(slice, asked),
  );
}
