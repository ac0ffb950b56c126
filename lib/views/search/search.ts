import { z } from "zod";
import { compareNames, isOneOf } from "@/lib/model/collections";
import { MOST_PER_KIND } from "@/lib/model/search";
import { RULES } from "@/lib/rules/registry";
import { listFilter } from "../core/filters";
import { listOf, pageOfArray } from "../core/list";
import { defineView } from "../core/view";
import { matchingIds, MOST_IDS_TRIED } from "./ids";
import { match, type Match, MATCH_KINDS } from "./match";
import { listOfUses, NAME_KINDS } from "./name-uses";
import { matchingTerms } from "./terms";

const MOST_WORDS = 12;

export const search = defineView({
  path: "search",
  summary: "Up to ten matches of each kind, in name order. Each word matches as a prefix.",
  filter: listFilter.extend({ q: z.string().trim().default("") }),
  result: listOf(match).extend({
    ids_untried: z
      .boolean()
      .describe(`Whether records may be missing, as over ${MOST_IDS_TRIED} ids start with \`q\`.`),
  }),
  query(db, filter) {
    const words = filter.q.match(/[\p{L}\p{N}\p{M}]+/gu)?.slice(0, MOST_WORDS) ?? [];
    if (words.length === 0) return { ...pageOfArray<Match>([], filter), ids_untried: false };

    const termsOf = matchingTerms(db, words, filter);
    const ids = matchingIds(db, filter);
    const find = (kind: Match["kind"]): Match[] => {
      if (kind === "rule") return matchingRules(words);
      if (kind === "record") return ids.matches;
      if (!isOneOf(kind, NAME_KINDS)) return termsOf(kind);
      return termsOf(kind).map((each) => ({ ...each, listed_by: listOfUses(db, kind, each.name) }));
    };
    const byName = (a: Match, b: Match) => compareNames(a.name, b.name);
    const matches = MATCH_KINDS.flatMap((kind) => find(kind).sort(byName));
    return { ...pageOfArray(matches, filter), ids_untried: ids.isCutShort };
  },
});

function matchingRules(words: string[]): Match[] {
  const found = RULES.filter(({ id, description }) =>
    words.every((word) => new RegExp(`(^|[^\\p{L}])${word}`, "iu").test(`${id} ${description}`)),
  );
  const isNamed = ({ id }: { id: string }) =>
    words.every((word) => id.includes(word.toLowerCase()));
  return [...found.filter(isNamed), ...found.filter((rule) => !isNamed(rule))]
    .slice(0, MOST_PER_KIND)
    .map(({ id, description }) => ({
      kind: "rule",
      id,
      name: id,
      title: description,
      project: null,
    }));
}
