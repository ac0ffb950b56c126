import type { ActionFacts } from "@/lib/model/action";
import { getOrCreate } from "@/lib/model/collections";
import type { Shape } from "@/lib/model/draft";
import type { JsonObject } from "@/lib/model/json";
import type { Database } from "./database";
import { digest } from "./rows";

const MOST_CACHED = 10_000;

export interface ShapeText {
  digest: string;
  body: string;
  action: string | null;
}

export function shapeText(shape: Shape): ShapeText {
  const body = JSON.stringify(shape.body);
  const action = shape.action ? JSON.stringify(shape.action) : null;
  return { digest: shapeDigest({ body, action }), body, action };
}

export function shapeDigest(shape: Omit<ShapeText, "digest">): string {
  return digest(`${shape.body}\n${shape.action ?? ""}`);
}

export class Shapes {
  private readonly ids = new Map<string, number>();
  private readonly shapes = new Map<number, Shape>();
  private readonly actionIds = new WeakMap<ActionFacts, number>();

  constructor(private readonly db: Database) {}

  /** A digest alone must be that of a stored shape. */
  intern(shape: ShapeText | string): number {
    if (this.ids.size > MOST_CACHED) this.ids.clear();
    const key = typeof shape === "string" ? shape : shape.digest;
    return getOrCreate(this.ids, key, () => {
      const id = this.db.value<number>("SELECT id FROM shapes WHERE digest = ?", key);
      const insert = "INSERT INTO shapes (digest, body, action) VALUES (@digest, @body, @action)";
      return id ?? this.db.insert(insert, shape);
    });
  }

  internAction(action: ActionFacts): number {
    const id = this.actionIds.get(action) ?? this.intern(shapeText({ body: {}, action }));
    this.actionIds.set(action, id);
    return id;
  }

  get(id: number): Shape {
    if (this.shapes.size > MOST_CACHED) this.shapes.clear();
    return getOrCreate(this.shapes, id, () => {
      const row = this.db.get<ShapeText>("SELECT body, action FROM shapes WHERE id = ?", id);
      if (!row) throw new Error(`shape ${id} is not stored`);
      const body = JSON.parse(row.body) as JsonObject;
      return { body, action: row.action ? (JSON.parse(row.action) as ActionFacts) : undefined };
    });
  }

  action(id: number): ActionFacts {
    const { action } = this.get(id);
    if (!action) throw new Error(`shape ${id} is not of an action`);
    return action;
  }
}
