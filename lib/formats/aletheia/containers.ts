import type { Container, RawObject } from "@/lib/formats/core/kind";
import { isObject } from "@/lib/model/json";
import { has } from "./shapes";

function itemsOf(value: RawObject, key: string): string[] {
  const list = value[key];
  return Array.isArray(list) ? list.map((_, index) => `/${key}/${index}`) : [];
}

/** What the pull-request projector writes: a visual state with the events behind it. */
export const projectorBundle: Container = (value) => {
  const hasState = isObject(value.work_slice_visual_state);
  if (!has(value, "normalized_events") && !(hasState && has(value, "projection"))) return undefined;
  return [
    ...(hasState ? ["/work_slice_visual_state"] : []),
    ...itemsOf(value, "normalized_events"),
    ...itemsOf(value, "follow_up_slices"),
  ];
};

export const projectSnapshot: Container = (value) => {
  const holdsStates = Array.isArray(value.work_slices) && value.work_slices.some(isObject);
  return holdsStates ? itemsOf(value, "work_slices") : undefined;
};
