import {
  type CitedField,
  estimated,
  sourcesOf,
  unavailable,
  unknown,
  valueOf,
} from "@/lib/model/field";
import { partialPricing } from "@/lib/model/pricing";
import type { RunSummary } from "@/lib/model/run";
import type { LinkedRun } from "@/lib/model/slice";
import type { AmountStatement } from "@/lib/model/statement";
import { timeOf } from "@/lib/model/time";
import { type Part, sum } from "./sum";

const RUN_CURRENCY = "USD";

function tokensOf(run: RunSummary): Part {
  const figure = sum([
    { name: "input", figure: run.input_tokens },
    { name: "output", figure: run.output_tokens },
  ]);
  const includesCache = valueOf(run.input_includes_cache);
  if (includesCache === undefined) return { name: run.id, figure };
  return { name: run.id, figure, unit: `${includesCache ? "with" : "without"} cached input` };
}

function costOf(run: RunSummary): CitedField<number> {
  const part = partialPricing(run);
  if (!part) return run.cost;
  const { cost, priced, responses } = part;
  const reason = `Only ${priced} of ${responses} responses of ${run.id} have a cost: ${cost} ${RUN_CURRENCY}.`;
  return unknown(reason, sourcesOf(run.cost));
}

/** From the first line of the log to the last. It takes in any waiting, so it is an estimate. */
function durationOf(run: RunSummary): CitedField<number> {
  const started = timeOf(valueOf(run.started));
  const ended = timeOf(valueOf(run.ended));
  if (started === undefined || ended === undefined || ended <= started) {
    return unavailable("The run has no start and end.", [run.source]);
  }
  return estimated((ended - started) / 1000, [...sourcesOf(run.started), ...sourcesOf(run.ended)]);
}

export function runParts(linked: LinkedRun[], about: AmountStatement["about"]): Part[] {
  const runs = linked.map(({ run }) => run);
  if (about === "tokens") return runs.map(tokensOf);
  if (about === "cost") {
    return runs.map((run) => ({ name: run.id, figure: costOf(run), unit: RUN_CURRENCY }));
  }
  // A child's time passes within its parent's.
  const ids = new Set(runs.map(({ id }) => id));
  const outermost = runs.filter(({ parent }) => parent === null || !ids.has(parent));
  return outermost.map((run) => ({ name: run.id, figure: durationOf(run) }));
}
