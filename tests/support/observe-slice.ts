import { COMPLETE_SLICE, edited, filesOf, SLICE } from "./complete-slice";
import { observe } from "./observatory";

/** Ingests the complete slice after each set of edits in turn. */
export function observeEdited(...edits) {
  return observe(filesOf(edits.reduce((records, each) => edited(records, each), COMPLETE_SLICE)));
}

export async function sliceAfter(...edits) {
  return (await observeEdited(...edits)).slice(SLICE);
}

/** The results of a rule's findings. There are none where it holds. */
export async function resultsAfter(rule, ...edits) {
  const observatory = await observeEdited(...edits);
  return [...new Set(observatory.items(`findings?rule=${rule}`).map(({ result }) => result))];
}

/** "audit.yaml /cost/runtime" for each source. */
export function places(sources) {
  return sources.map(({ file, pointer }) => `${file.split("/").at(-1)} ${pointer}`.trim());
}
