import { RECORD_KINDS } from "@/lib/formats/registry";
import { Cell } from "@/lib/model/cell";
import { getOrCreate, unique } from "@/lib/model/collections";
import type { Kind } from "@/lib/model/kinds";
import type { Reference, StoredRecord, Surroundings } from "@/lib/model/record";
import type { Lookup } from "@/lib/store/records";
import type { LinkStore } from "./link-store";
import { type Resolution, resolution, Resolver } from "./resolver";
import { ACTIONS_BY_NAMES, expectedKind } from "./targets";
import { Wants } from "./wants";

/** A longer list of action ids is resolved in one query, and shown as one reference. */
const LONGEST_LISTED = 100;

export interface Link extends Reference, Omit<Resolution, "actionRows"> {
  /** With `isList`, aligned with the items of `cell`: null for an item that is no plain action. */
  actionRows: (number | null)[];
  isList: boolean;
}

/** Answers the questions of one slice or lone record, and notes what the answers depend on. */
export class Linker implements Surroundings {
  readonly wants = new Wants();
  readonly resolver: Resolver;
  private readonly links = new Map<number, Link[]>();
  private readonly answers = new Map<string, StoredRecord[]>();

  constructor(
    private readonly store: LinkStore,
    private readonly owner: "slice" | "lone record",
  ) {
    this.resolver = new Resolver(store, this.wants);
  }

  find = (kind: Kind, name: string) => this.ask("find", kind, name);

  findAnchored = (kind: Kind, name: string) => this.ask("findAnchored", kind, name);

  referencesOf = (record: StoredRecord): Link[] =>
    getOrCreate(this.links, record.row, () => {
      const { references = [], recordReferences = [] } = RECORD_KINDS.get(record.kind) ?? {};
      return unique([...recordReferences, ...references]).flatMap((field) =>
        this.linksIn(record, field, recordReferences.includes(field)),
      );
    });

  private ask(question: keyof Lookup, kind: Kind, name: string): StoredRecord[] {
    this.wants.names.add(name);
    return getOrCreate(this.answers, `${question} ${kind} ${name}`, () =>
      this.store.lookUp(question, kind, name).map((record) => this.resolver.share(record)),
    );
  }

  private linksIn(from: StoredRecord, field: string, mustNameRecord: boolean): Link[] {
    const expected = expectedKind(field);
    const link = (cell: Cell): Link[] => {
      const text = cell.givenName;
      if (text === undefined) return [];
      const question = { from, text, mustNameRecord, expected };
      return [{ from, cell, field, count: 1, isList: false, ...summarise(question) }];
    };
    const summarise = (question: Parameters<Resolver["resolve"]>[0]) => {
      const found = this.resolver.resolve(question);
      return { ...found, runCount: found.runs.length };
    };

    const list = from.root.at(field.replace(/\[\]$/, ""));
    if (!Array.isArray(list.value) || !field.endsWith("[]")) {
      return from.root.all(field).flatMap((cell) => cell.items.flatMap(link));
    }
    const items: unknown[] = list.value;
    const itemAt = (index: number) => new Cell(items[index], list.row, `${list.pointer}/${index}`);
    const rows = this.actionsNamed(items);
    const actions = (cell: Cell, actionRows: (number | null)[], count: number): Link => {
      const reference = { from, cell, field, count, isList: cell === list, runCount: 0 };
      return Object.assign(resolution("record", { actionCount: count }), reference, { actionRows });
    };
    if (items.length <= LONGEST_LISTED) {
      return rows.flatMap((row, at) => (row ? actions(itemAt(at), [row], 1) : link(itemAt(at))));
    }
    const others: Link[] = [];
    let count = 0;
    for (let at = 0; at < rows.length; at += 1) {
      const own = rows[at] ? undefined : link(itemAt(at))[0];
      if (own && !isOneAction(own)) others.push(own);
      else if (own) rows[at] = own.actionRows[0]!;
      if (rows[at]) count += 1;
    }
    return count > 0 ? [actions(list, rows, count), ...others] : others;
  }

  /** A slice needs no wants here: a later namesake touches the action, which finds its slices. */
  private actionsNamed(names: unknown[]): (number | null)[] {
    const { db, project } = this.store;
    if (this.owner === "lone record") {
      for (const name of names) if (typeof name === "string") this.wants.names.add(name);
    }
    const rows = db.value<string>(ACTIONS_BY_NAMES, JSON.stringify(names), project);
    return JSON.parse(rows ?? "[]") as (number | null)[];
  }
}

function isOneAction({ actionRows, targets }: Link): boolean {
  return actionRows.length === 1 && targets.length === 0;
}
