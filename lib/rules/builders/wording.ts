import type { ActionValues } from "@/lib/model/action";
import type { Cell } from "@/lib/model/cell";
import { KIND_LABELS } from "@/lib/model/kinds";
import { MOST_CITED } from "@/lib/model/limits";
import type { StoredRecord } from "@/lib/model/record";

/** As many as a finding cites. Word it from the whole list, or its "and 5 more" is wrong. */
export function some<T>(items: T[]): T[] {
  return items.slice(0, MOST_CITED);
}

/** "risk.risk_level is high". */
export function stated(cell: Cell): string {
  return `${cell.name} is ${cell.shown}`;
}

export function toolOf({ tool }: ActionValues): string {
  return tool ?? "an unnamed tool";
}

/** "Execution audit exec-7". */
export function titleOf({ kind, id }: StoredRecord): string {
  return id === undefined ? KIND_LABELS[kind] : `${KIND_LABELS[kind]} ${id}`;
}
