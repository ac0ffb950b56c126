import { Bitset, idsOf } from "@/lib/store/bitset";
import type { Database } from "@/lib/store/database";
import { UNDATED_DAY } from "@/lib/store/facets";
import { Members } from "@/lib/store/members";
import { hasMoreTags, type TagScope, UNDATED_TAG } from "@/lib/store/tags";
import { dayOf } from "@/lib/model/time";
import { combinationsIn } from "./combinations";
import { type Choosing, FEW_CHOICES, isAllTime, type Scope } from "./filters";
import type { AskingChoices, Choices } from "./list";
import { inOrder } from "./order";
import { type Span, spanOf, splitByDay } from "./period";
import { rollUps } from "./roll-ups";

/** An SQL list, for `inScope`: the ids of those that have anything on the day. */
export const CANDIDATES = "(SELECT value FROM json_each(@candidates))";

/** Selects slices, runs, files or decisions by tags. A filter or count is an operation on sets. */
export class Tagged {
  private readonly rollUps;

  constructor(
    private readonly db: Database,
    private readonly scope: TagScope,
    /** For dimensions whose values have an order of their own. */
    private readonly vocabularies: Record<string, readonly string[] | undefined> = {},
  ) {
    this.rollUps = rollUps(db);
  }

  /** Those with any of the names, or with no names given, any name at all. */
  having(dimension: string, names?: string[]): Bitset {
    const chosen = names
      ? names.map((name) => this.rollUps.tag(this.scope, dimension, name))
      : [...this.rollUps.tags(this.scope, dimension).values()];
    return Members.union(chosen);
  }

  /** Those whose `id` a query gives. It may pass over every row, so its answer is remembered. */
  found(query: string, parameters: object): Bitset {
    const find = () => idsOf(this.db, query, parameters);
    return this.rollUps.counts.remember({ query, parameters }, find);
  }

  inProject({ project }: Scope): Bitset {
    return this.having("project", project ? [project] : undefined);
  }

  /** `activeIn` is a query for the `id` of those with anything in a part of a day, a `Span`. */
  inScope(scope: Scope, activeIn: string): Bitset {
    if (isAllTime(scope)) return this.inProject(scope);
    const span = spanOf(scope);
    const inPeriod = this.rollUps.counts.remember({ tagged: this.scope, span }, () =>
      this.inPeriod(span, activeIn),
    );
    return inPeriod.and(this.inProject(scope));
  }

  /** `dimensions` maps each parameter of the filter to the dimension of tags that it means. */
  narrow(set: Bitset, filter: Choosing<string>, dimensions: Record<string, string>): Bitset {
    return Object.entries(dimensions).reduce((rest, [name, dimension]) => {
      const kept = filter[name] ? rest.and(this.having(dimension, filter[name])) : rest;
      return kept.without(this.having(dimension, filter[`not_${name}`] ?? []));
    }, set);
  }

  countsIn(set: Bitset, dimension: string): { name: string; count: number }[] {
    const sets = [...this.rollUps.tags(this.scope, dimension)];
    const counts = sets.map(([name, members]) => ({ name, count: members.countIn(set) }));
    return counts.filter(({ count }) => count > 0);
  }

  combinationsIn<Dimension extends string>(set: Bitset, dimensions: readonly Dimension[]) {
    return combinationsIn(set, dimensions, (dimension) => this.rollUps.tags(this.scope, dimension));
  }

  /** Each filter is counted under all the others, so that its own values stay on offer. */
  choices(set: Bitset, filter: AskingChoices, dimensions: Record<string, string>): Choices {
    const entries = Object.keys(dimensions).flatMap((name) => {
      const { [name]: dimension = name, ...others } = dimensions;
      if (filter.choices === "few" && hasMoreTags(this.db, this.scope, dimension, FEW_CHOICES)) {
        return [];
      }
      const counts = this.countsIn(this.narrow(set, filter as Choosing<string>, others), dimension);
      return [[name, inOrder(name, counts, this.vocabularies[name])]];
    });
    return Object.fromEntries(entries) as Choices;
  }

  private inPeriod(span: Span, activeIn: string): Bitset {
    const { firstDay, endDay, edges } = splitByDay(span);
    const days = [...this.rollUps.tags(this.scope, "day").keys()].filter((name) => {
      const day = name === UNDATED_TAG ? UNDATED_DAY : Number(name);
      return day >= firstDay && day < endDay;
    });
    let inPeriod = this.having("day", days);
    for (const edge of edges) {
      const onDay = this.having("day", [String(dayOf(edge.from))]);
      const candidates = JSON.stringify(onDay.without(inPeriod).ids());
      inPeriod = Bitset.union([inPeriod, idsOf(this.db, activeIn, { ...edge, candidates })]);
    }
    return inPeriod;
  }
}
