import type { z } from "zod";
import type { ActionFacts } from "@/lib/model/action";
import type { Cell } from "@/lib/model/cell";
import type { Json } from "@/lib/model/json";
import type { Kind } from "@/lib/model/kinds";
import type { Statement } from "@/lib/model/statement";

export type RawObject = Record<string, unknown>;

/** All that the pipeline needs to know about one kind of record. Paths are dotted, as in `Cell`. */
export interface RecordKind {
  kind: Kind;
  /** Validates a record, and lists the fields that are kept. */
  schema: z.ZodObject;
  /** The key that wraps such a record, and settles its kind. */
  wrapper?: string;
  /** Where that key has another use: whether its value is of that use, and so no record. */
  isLookalike?(wrapped: unknown): boolean;
  /** Whether its wrapper is also looked for inside other records. */
  embeddable?: boolean;
  /** A bare record needs one of these keys, and at least two more fields of the schema. */
  distinguishing: string[];
  /** A further condition on a bare record, where kinds share their distinguishing key. */
  accepts?(value: RawObject): boolean;
  id?: string;
  /** The one name of an id-less kind that a project has in common, such as a manifest. */
  fixedName?: string;
  /** A field that is part of the identity beside the id. */
  version?: string;
  /** The first of these that is filled names the slice. */
  slice?: string[];
  /** The first of these that is a time dates the record. */
  time?: string[];
  /** A field with the id of the record it is about. With no slice of its own, it joins that one's. */
  anchor?: string;
  references?: string[];
  /** References that are broken unless they name a record. */
  recordReferences?: string[];
  /** Whether taking it out of its file withdraws it, as with a setting. */
  withdrawable?: boolean;
  statements?(record: Cell): Statement[];
  /** Checks that need the content, which is gone once the record is stored. */
  facts?(raw: RawObject, kept: Cell): Json;
  action?: {
    facts(record: Cell): Omit<ActionFacts, "issues">;
    /**
     * The top-level fields that differ from one action to the next. All others are validated and
     * stored once for each combination of values. `facts` may read nothing but the time from these.
     */
    varying?: string[];
  };
}

/** A document that holds records: gives their pointers, or `undefined` if it is not one. */
export type Container = (value: RawObject) => string[] | undefined;

/** One producer's contribution to the registry. */
export interface Producer {
  kinds: RecordKind[];
  containers?: Container[];
}
