import { getOrCreate } from "@/lib/model/collections";
import type { Database } from "@/lib/store/database";
import type { TalliedFacet } from "@/lib/store/facets";
import { lastEntry } from "@/lib/store/ledger";
import type { Members } from "@/lib/store/members";
import { Shapes } from "@/lib/store/shapes";
import { readTag, type TagScope } from "@/lib/store/tags";
import { Answers } from "./answers";
import { currentFacets, currentTags } from "./current-roll-ups";

/** The roll-ups are small and every page needs them, so they are read once for each ingest. */
class RollUps {
  readonly shapes: Shapes;
  readonly counts = new Answers(64);
  readonly timelines = new Answers(4);
  readonly usages = new Answers(4);
  private tagSets = new Map<string, Map<string, Members>>();
  private facetsById?: Map<number, TalliedFacet>;

  constructor(
    private readonly db: Database,
    readonly head: string | undefined,
  ) {
    this.shapes = new Shapes(db);
  }

  get facets(): Map<number, TalliedFacet> {
    return (this.facetsById ??= currentFacets(this.db));
  }

  get projects(): string[] {
    return [...this.tags("file", "project").keys()];
  }

  tags(scope: TagScope, dimension: string): Map<string, Members> {
    const read = () => currentTags(this.db, scope, dimension);
    return getOrCreate(this.tagSets, `${scope} ${dimension}`, read);
  }

  /** A dimension can have a name for every slice, so one name is no reason to read them all. */
  tag(scope: TagScope, dimension: string, name: string): Members {
    const known = this.tagSets.get(`${scope} ${dimension}`)?.get(name);
    return known ?? readTag(this.db, scope, dimension, name);
  }
}

const cache = new WeakMap<Database, RollUps>();

export function rollUps(db: Database): RollUps {
  const head = lastEntry(db)?.hash;
  let current = cache.get(db);
  if (!current || current.head !== head) cache.set(db, (current = new RollUps(db, head)));
  return current;
}
