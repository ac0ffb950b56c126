import type { Draft, FileContext } from "@/lib/model/draft";
import { type Json, pointerKeys } from "@/lib/model/json";
import type { Kind } from "@/lib/model/kinds";
import type { LogFacts } from "@/lib/model/log-facts";
import type { Issue } from "@/lib/model/record";
import { readTime, type TimeReading } from "@/lib/model/time";
import type { KeptLine } from "./fields";
import { readWord } from "./values";

const BY_CONTENT = { by: "content" } as const;

interface LogEntry {
  kind: Kind;
  kept: KeptLine;
  facts: LogFacts;
  thread: string;
  ties?: string[];
  pointer?: string;
  /** Where the time is not the line's `timestamp`. */
  time?: TimeReading;
}

export function logDraft({ kind, kept, facts, thread, ties, pointer = "", time }: LogEntry): Draft {
  const { body, shape, notes } = kept;
  const draft: Draft = { kind, pointer, identity: BY_CONTENT, body, shape, thread, ties };
  if (notes.spelling) draft.spelling = notes.spelling;
  if (notes.unread) {
    draft.issues = Object.values(notes.unread).map(unreadAmount);
    facts.unread = notes.unread;
  }

  const reading = time ?? (body.timestamp ? readTime(body.timestamp) : undefined);
  if (reading && "time" in reading) draft.time = reading.time;
  else if (reading) {
    facts.timeProblem = reading.problem;
    const at = facts.timeAt ?? "/timestamp";
    const message = `timestamp ${reading.problem}`;
    (draft.issues ??= []).push({ type: "schema", pointer: at, message });
  }
  draft.facts = facts as Json;
  return draft;
}

function unreadAmount(pointer: string): Issue {
  const message = `${pointerKeys(pointer).join(".")} is not a number of 0 or more`;
  return { type: "schema", pointer, message };
}

/** Notes a line that the format does not know. A type that is not a plain word may be content. */
export function passOver(file: FileContext, ...types: unknown[]): Draft[] {
  file.countUnknown(types.map((type) => readWord(type) ?? "unnamed").join("/"));
  return [];
}
