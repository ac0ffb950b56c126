import type { CitedField } from "@/lib/model/field";
import { isApprovingReview } from "@/lib/model/review";
import type { SliceEvidence } from "@/lib/model/slice";
import { statementsAbout } from "@/lib/model/slice-records";
import type { TextStatement } from "@/lib/model/statement";
import { absent, agreed, type Claim, firstPresent, latest, notSuperseded } from "./claims";

type About = TextStatement["about"];
type Settle = (claims: Claim<string>[]) => CitedField<string>;

export function textClaims(slice: SliceEvidence, about: About): Claim<string>[] {
  return statementsAbout(slice, about).flatMap(({ cell, record, value, time, aside }) => {
    const said = value ?? cell.text;
    if (aside || said === undefined) return [];
    return { value: said, cell, record, time: time ?? record.time };
  });
}

export function textField(
  slice: SliceEvidence,
  about: About,
  settle: Settle,
  otherwise: string,
): CitedField<string> {
  const claims = textClaims(slice, about);
  if (claims.length > 0) return settle(claims);
  const blanks = statementsAbout(slice, about).filter(({ aside }) => !aside);
  return absent(
    blanks.map(({ cell }) => cell),
    otherwise,
  );
}

/** For fields where several values are no disagreement: the first stands, the rest are listed. */
function first(claims: Claim<string>[]): CitedField<string> {
  return agreed(claims.filter(({ value }) => value === claims[0]?.value));
}

const settleTitle: Settle = (claims) => {
  const kinds = ["visual_state", "task_brief", "pattern_selection", "agent_contract"] as const;
  return first(notSuperseded(firstPresent(claims, kinds)));
};

const settleOutcome: Settle = (claims) =>
  latest(firstPresent(claims, ["work_record", "execution_audit", "loop_run", "execution_record"]));

const settleReview: Settle = (claims) => {
  const current = notSuperseded(claims);
  const allApprove = current.every(({ value }) => isApprovingReview(value));
  return allApprove ? first(current) : agreed(current);
};

const settleNextStep: Settle = (claims) => {
  const kinds = ["handoff_record", "loop_state", "observation", "decision_record"] as const;
  return first(firstPresent(notSuperseded(claims), kinds));
};

const settleLane: Settle = (claims) =>
  latest(firstPresent(claims, ["visual_state", "visual_event"]));

export function textFields(slice: SliceEvidence) {
  return {
    title: textField(slice, "title", settleTitle, "No record gives a title."),
    outcome: textField(slice, "outcome", settleOutcome, "No record states an outcome."),
    human_review: textField(slice, "human_review", settleReview, "No record shows a review."),
    next_step: textField(slice, "next_step", settleNextStep, "No record states a next step."),
    lane: textField(slice, "lane", settleLane, "No record states a lane."),
  };
}
