const APPROVING = /^(accepted|approved?|approved_with_\w+|passed|pass|success|allow|signed_off)$/;
const REFUSING =
  /^(rejected|declined|denied|deny|failed|fail|failure|changes_requested|requested_changes)$/;
const ENDED = /^completed?$/;

/** The status of the work, which says nothing of a review. */
const OF_THE_WORK = /merge|green|closed|deployed/;

function plain(status: string): string {
  return status.replace(/[\s-]+/g, "_");
}

/** Kinds of record have different words for how a review ended. `completed` does not say how. */
export function verdictOfReview(status: string): "approval" | "refusal" | undefined {
  if (APPROVING.test(plain(status))) return "approval";
  return REFUSING.test(plain(status)) ? "refusal" : undefined;
}

/** A review that came to an end, either way. `merged` or `pending` is not one. */
export function isCompletedReview(status: string): boolean {
  return verdictOfReview(status) !== undefined || ENDED.test(status);
}

export function isStatusOfWork(status: string): boolean {
  return OF_THE_WORK.test(status);
}
