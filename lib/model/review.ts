const APPROVING =
  /^(accepted|approved?|approved_with_\w+|passed|pass|success|allow|signed_off|completed?)$/;
const REFUSING =
  /^(rejected|declined|denied|deny|failed|fail|failure|changes_requested|requested_changes)$/;
const MAY_HAVE_ENDED = /^(reviewed|approved|accepted|rejected|signed|transform$|log_only$)/;

function plain(status: string): string {
  return status.replace(/[\s-]+/g, "_");
}

/** Kinds of record have different words for a review that ended in agreement. */
export function isApprovingReview(status: string): boolean {
  return APPROVING.test(plain(status));
}

/** A review that came to an end, either way. `merged` or `pending` is not one. */
export function isCompletedReview(status: string): boolean {
  return isApprovingReview(status) || REFUSING.test(plain(status));
}

/** A result that only starts like a verdict, as `approved pending changes` does. */
export function mayBeCompletedReview(status: string): boolean {
  return MAY_HAVE_ENDED.test(plain(status));
}
