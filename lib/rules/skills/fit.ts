import type { Cell } from "@/lib/model/cell";
import { inWords } from "@/lib/model/in-words";
import type { Slice } from "@/lib/model/slice";
import { broken, cannotTell, holds, type Outcome } from "../rule";
import { entryFor, type Pairing, pairingsOf } from "./pairings";

type Judge = (declaration: Cell, pattern: string, pairing: Pairing) => Outcome | undefined;

/** Judges a pairing by each of the skill's declarations. Where they differ, none prevails. */
export function byDeclarations(pairing: Pairing, judge: Judge): Outcome[] {
  const { skill, pattern, declarations, sources } = pairing;
  if (pattern === undefined) return [];
  const outcomes = declarations.flatMap(({ root }) => judge(root, pattern, pairing) ?? []);
  if (outcomes.every(({ result }) => result === outcomes[0]?.result)) return outcomes.slice(0, 1);
  const message = `The declarations of ${skill} differ on ${pattern}, and no record says which applied.`;
  const cited = outcomes.flatMap((outcome) => outcome.sources);
  return [cannotTell(message, sources, cited)];
}

const judgeFit: Judge = (declaration, pattern, { skill, sources }) => {
  const against = entryFor(declaration, "incompatible", pattern);
  const favour = entryFor(declaration, "compatible", pattern);
  const lists = `${skill} is used under ${pattern}, which its declaration lists as`;
  if (against && favour) {
    return cannotTell(`${lists} both compatible and incompatible.`, sources, favour, against);
  }
  if (against) return broken(`${lists} incompatible.`, sources, against);
  if (favour) return holds(`${lists} compatible.`, sources, favour);
  const list = declaration.at("compatible_patterns");
  return cannotTell(`${lists} neither compatible nor incompatible.`, sources, list);
};

function undecided(pairings: Pairing[], needed: string): Outcome[] {
  if (pairings.length === 0) return [];
  const skills = inWords(pairings.map(({ skill }) => skill));
  const cites = pairings.slice(0, 5).flatMap(({ sources }) => sources);
  return [cannotTell(`${needed} to judge the use of ${skills}.`, cites)];
}

export function skillsFitPattern(slice: Slice): Outcome[] {
  const pairings = pairingsOf(slice);
  const unplaced = pairings.filter(({ pattern }) => pattern === undefined);
  const undeclared = pairings.filter(({ pattern, declarations }) => pattern && !declarations[0]);
  return [
    ...pairings.flatMap((pairing) => byDeclarations(pairing, judgeFit)),
    ...undecided(unplaced, "One stated pattern is needed"),
    ...undecided(undeclared, "A skill pattern declaration is needed"),
  ];
}
