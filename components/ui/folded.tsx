import type { ReactNode } from "react";
import { formatCount } from "../values/format";

interface Props {
  items: ReactNode[];
  /** What several of them are called. */
  noun: string;
  /** How many can stand in the open. */
  most: number;
}

export function Folded({ items, noun, most }: Props) {
  if (items.length <= most) return items;
  return (
    <details>
      <summary className="cursor-pointer text-xs text-muted">
        {formatCount(items.length)} {noun}
      </summary>
      {items}
    </details>
  );
}
