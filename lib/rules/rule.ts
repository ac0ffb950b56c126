import type { ActionGroup } from "@/lib/model/action";
import type { Cell } from "@/lib/model/cell";
import type { Kind } from "@/lib/model/kinds";
import type { StoredRecord, Surroundings } from "@/lib/model/record";
import type { Slice } from "@/lib/model/slice";
import type { Cite } from "@/lib/model/source";
import type { Result } from "@/lib/model/vocabulary";

export interface Outcome {
  result: Result;
  /** A sentence that names the actual values. */
  message: string;
  sources: Cite[];
  /** The actions that it is about. Outcomes for one rule, result and tool become one finding. */
  actions?: ActionGroup;
}

/** `undefined` or no outcome: the rule does not apply. */
export type Outcomes = Outcome | Outcome[] | undefined;

export function outcomesIn(outcomes: Outcomes): Outcome[] {
  return Array.isArray(outcomes) ? outcomes : outcomes ? [outcomes] : [];
}

/** Where a rule comes from. */
export type Basis = "schema" | "contract" | "example" | "observatory";

export interface Rule {
  id: string;
  description: string;
  basis: Basis;
  /** Runs on each record of these kinds, whether or not it belongs to a slice. */
  records?: {
    kinds: readonly Kind[] | "all";
    check(root: Cell, record: StoredRecord, surroundings: Surroundings): Outcomes;
  };
  /** Runs on each group of actions, linked or not. Its result may depend on nothing else. */
  action?(action: ActionGroup): Outcomes;
  slice?(slice: Slice): Outcomes;
  /** Why no record can decide it. Such a rule is listed and makes no findings. */
  undecidable?: string;
}

export interface RuleFamily {
  title: string;
  rules: Rule[];
}

type Source = Cite | Cell | undefined;

function outcome(result: Result) {
  return (message: string, ...cited: (Source | Source[])[]): Outcome => {
    const sources = new Set<Cite>();
    const add = (source: Source | Source[]): void => {
      if (Array.isArray(source)) source.forEach(add);
      else if (source) sources.add(typeof source === "string" ? source : source.cite);
    };
    cited.forEach(add);
    return { result, message, sources: [...sources] };
  };
}

export const holds = outcome("holds");
export const broken = outcome("broken");
export const cannotTell = outcome("cannot_tell");
