import { getOrCreate, unique } from "@/lib/model/collections";
import type { Database } from "@/lib/store/database";
import { FEW_CHOICES } from "../core/filters";
import type { AskingChoices, Choices } from "../core/list";
import { inOrder } from "../core/order";
import { type Counted, countActions } from "./counts";
import { ACTION_DIMENSIONS, type ActionFilter, dimensionsIn, valuesOf } from "./selection";

/** Each filter is counted under all the others, so that its own values stay on offer. */
export function actionChoices(db: Database, filter: ActionFilter & AskingChoices): Choices {
  const selections = new Map<string, Counted[]>();
  const entries = ACTION_DIMENSIONS.flatMap((dimension) => {
    const others = dimensionsIn(filter).filter((other) => other !== dimension);
    const counts = new Map<string, number>();
    // Choosing one of a slice's own fields lists an action under each of its slices.
    const perSlice = dimension === "vehicle" || dimension === "pattern" || undefined;
    const selected = getOrCreate(selections, `${others} ${perSlice}`, () =>
      countActions(db, { ...filter, perSlice }, others),
    );
    for (const { facet, tally } of selected) {
      const names = valuesOf(facet, dimension, filter.result);
      for (const name of names.length > 1 ? unique(names) : names) {
        counts.set(name, (counts.get(name) ?? 0) + tally.total);
      }
    }
    if (filter.choices === "few" && counts.size > FEW_CHOICES) return [];
    const choices = [...counts].map(([name, count]) => ({ name, count }));
    return [[dimension, inOrder(dimension, choices)]];
  });
  return Object.fromEntries(entries) as Choices;
}
