const APPROVING =
  /^(accepted|approved?|approved_with_\w+|passed|pass|success|allow|signed_off|completed?)$/;
const REFUSING =
  /^(rejected|declined|denied|deny|failed|fail|failure|changes_requested|requested_changes)$/;
const NO_REVIEW = /merge|green|closed|deployed|^(needs|requires?)_|_(needed|required)$/;

function plain(status: string): string {
  return status.replace(/[\s-]+/g, "_");
}

/** Kinds of record have different words for how a review ended. */
export function verdictOfReview(status: string): "approval" | "refusal" | undefined {
  if (APPROVING.test(plain(status))) return "approval";
  return REFUSING.test(plain(status)) ? "refusal" : undefined;
}

/** A review that came to an end, either way. `merged` or `pending` is not one. */
export function isCompletedReview(status: string): boolean {
  return verdictOfReview(status) !== undefined;
}

/** Whether it tells of the work, or asks for a review, and so cannot be a review's verdict. */
export function isNoReview(status: string): boolean {
  return NO_REVIEW.test(plain(status));
}
