import type { ItemOf } from "@/lib/views/core/view";
import type { search } from "@/lib/views/search/search";
import { itemHref, ruleHref, runHref, sliceHref } from "../url/hrefs";
import { sourceHref } from "../url/source-param";

export type Match = ItemOf<typeof search>;

const usesHref = ({ listed_by = "" }: Match) => `/${listed_by}`;

const recordHref = ({ id, project }: Match) =>
  sourceHref([{ record: id, project: project ?? undefined, file: "", line: 1, pointer: "" }]);

/** The heading of each kind of match, and where one leads. */
export const MATCH_KINDS: Record<Match["kind"], [string, (match: Match) => string]> = {
  slice: ["Work Slices", ({ id, project }) => sliceHref(id, project)],
  run: ["Runs", ({ id, project }) => runHref(id, project)],
  record: ["Records", recordHref],
  tool: ["Tools", usesHref],
  skill: ["Skills", usesHref],
  agent: ["Agents", usesHref],
  capability: ["Capabilities", usesHref],
  rule: ["Rules", ({ id }) => ruleHref(id)],
  file: ["Files", ({ id, project }) => itemHref("sources", id, project)],
};
