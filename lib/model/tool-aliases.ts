import { getOrCreate } from "./collections";
import { pointerKeys } from "./json";
import { CONFIG_NAME } from "./record";
import type { SliceEvidence } from "./slice";
import { perSlice } from "./slice-records";
import type { Cite } from "./source";

/** A name that a tool goes by, with the line of `observatory.yaml` that says so. */
export interface ToolName {
  name: string;
  source?: Cite;
}

const contractNames = perSlice((slice) => {
  const names = new Map<string, ToolName[]>();
  const configs = slice.find("config", CONFIG_NAME);
  for (const entry of configs.flatMap(({ root }) => root.at("tool_aliases").members)) {
    const name = pointerKeys(entry.pointer).at(-1) ?? "";
    for (const { text, cite } of entry.items) {
      if (text !== undefined) getOrCreate(names, text, () => []).push({ name, source: cite });
    }
  }
  return names;
});

/** The name as recorded, then each name that a contract may use for the same tool. */
export function namesOfTool(slice: SliceEvidence, tool: string): ToolName[] {
  return [{ name: tool }, ...(contractNames(slice).get(tool) ?? [])];
}

/** Whether a contract that says `name` means this tool. */
export function standsFor(slice: SliceEvidence, name: string, tool: string): boolean {
  return namesOfTool(slice, tool).some((each) => each.name === name);
}

/** Whether either name stands for the other. */
export function isSameTool(slice: SliceEvidence, a: string, b: string): boolean {
  return standsFor(slice, a, b) || standsFor(slice, b, a);
}

/** A name that stands for both. They may be two spellings of one tool, or two tools of one sort. */
export function sharedAlias(slice: SliceEvidence, a: string, b: string): ToolName | undefined {
  return namesOfTool(slice, a).find(({ name }) => standsFor(slice, name, b));
}
