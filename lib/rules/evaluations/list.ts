import type { Cell } from "@/lib/model/cell";
import { LANGUAGES, REVIEW_STATES, SKILL_MODES } from "@/lib/model/evaluation";
import type { DecisionList, Dimension } from "../decision-list";
import { isAccepted, reviewOf } from "./acceptance";

/** Read from the raw value, because `unavailable` is one of the Skill modes. */
export function labelAt({ value, withheld }: Cell): string | undefined {
  return typeof value === "string" && value !== "" && !withheld ? value : undefined;
}

function label(field: string, words?: readonly string[]): Dimension {
  return { words, of: ({ root }) => [labelAt(root.at(field))] };
}

function verdict(field: string): Dimension {
  return {
    words: ["passed", "failed", "unavailable"],
    of({ root }) {
      const { flag } = root.at(field);
      if (flag === undefined) return ["unavailable"];
      return [flag ? "passed" : "failed"];
    },
  };
}

/** The four things that are counted apart. Each gives an observation exactly one value. */
export const MEASURES = {
  routing: verdict("routing_passed"),
  arguments: verdict("arguments_passed"),
  review: { words: REVIEW_STATES, of: (record, project) => [reviewOf(record, project).state] },
  accepted: {
    words: ["true", "false"],
    of: (record, project) => [String(isAccepted(record, project))],
  },
} satisfies Record<string, Dimension>;

export const observationList = {
  name: "observation",
  includes: ({ kind }) => kind === "evaluation_observation",
  dimensions: {
    host: label("host"),
    case: label("case"),
    language: label("language", LANGUAGES),
    skill_mode: label("skill_mode", SKILL_MODES),
    ...MEASURES,
  },
} satisfies DecisionList;
