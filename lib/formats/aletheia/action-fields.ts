import type { ActionFacts, ActionField } from "@/lib/model/action";
import type { Cell } from "@/lib/model/cell";
import { readTime } from "@/lib/model/time";

type Absent = ActionFacts["absent"];

const SHOWN_FIELDS = ["tool", "decision", "verdict", "status", "agent", "skill", "time"] as const;

/** Says, for each field that a list of actions shows, why this record gives no value. */
export function reasonsForAbsence(
  action: Cell,
  facts: Omit<ActionFacts, "issues" | "absent">,
  kindLabel: string,
): Absent {
  const absent: Absent = {};
  for (const field of SHOWN_FIELDS) {
    const key = facts.pointers[field]?.slice(1);
    if (key === undefined) {
      absent[field] = { state: "unavailable", reason: `${kindLabel} has no field for this.` };
    } else if (field === "time") {
      absent.time = whyUndated(action.at(key));
    } else if (facts[field] === undefined) {
      absent[field] = whyUnread(action.at(key), field);
    }
  }
  return absent;
}

function whyUndated(cell: Cell): Absent["time"] {
  if (cell.absence === "unknown") return whyUnread(cell, "time");
  const reading = readTime(cell.value);
  if (!cell.filled || "time" in reading) return undefined;
  return { state: "unknown", reason: `${cell.name} ${reading.problem}.` };
}

function whyUnread(cell: Cell, field: ActionField): Absent[ActionField] {
  const said = `${cell.name} is ${cell.shown}`;
  if (!cell.filled || cell.saysNone) {
    return { state: cell.absence ?? "unavailable", reason: `${said}.` };
  }
  return { state: "unknown", reason: `${said}, which is not a known ${field}.` };
}
