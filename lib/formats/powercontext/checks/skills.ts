import { broken, cannotTell, type ContentCheck, holds, routeOf, toolOf } from "./transcript";

const READ_TOOL = "read_skill_resource";
const MOST_READS = 4;
const WORKFLOW_CASES = ["skill_search", "skill_handoff"];

export const skillReadFirst: ContentCheck = (observation) => {
  const reads = observation.at("skill_reads");
  const attempts = observation.at("skill_read_attempts");
  const turns = attempts.items.map((turn) => turn.all("calls[]").map(toolOf));
  const attempted = turns.flat().filter((tool) => tool === READ_TOOL).length;
  const count = Math.max(reads.items.length, attempted);
  if (count > MOST_READS) {
    return broken(`The model made ${count} Skill reads; the limit is ${MOST_READS}.`, reads);
  }
  if (turns.some((tools) => tools.includes(READ_TOOL) && new Set(tools).size > 1)) {
    return broken("A Skill read shares its turn with another tool.", attempts);
  }

  const needsWorkflow =
    WORKFLOW_CASES.includes(observation.at("case").shown) &&
    observation.at("skill_mode").value !== "unavailable";
  if (!needsWorkflow) {
    return count > 0 ? holds("The Skill reads are few, and stand alone.", reads) : undefined;
  }
  const workflow = observation.at("skill_workflow");
  const expected = workflow.at("expected").text;
  if (!expected) return cannotTell("The workflow to be read was not recorded.", workflow);
  const before = workflow.at("read_before_operation");
  if (!before.exists) {
    return cannotTell("What was read before the operation was not recorded.", before);
  }
  return before.texts.includes(expected)
    ? holds("The expected workflow was read before the operation.", workflow)
    : broken("The expected workflow was not read before the operation.", workflow);
};

export const noSkillDetour: ContentCheck = (observation) => {
  if (routeOf(observation) !== "none") return undefined;
  const reads = observation.at("skill_reads");
  if (reads.items.length === 0) return holds("No Skill read is recorded.", reads);
  return broken("A Skill was read in a case that needs no tool.", reads);
};
