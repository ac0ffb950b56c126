import type { Finding } from "../values/finding-list";

/** A finding has no id. This is a digest of what stays the same as others come and go. */
export function findingId(finding: Finding): string {
  const { project, slice, rule, result, actions_query, message, sources } = finding;
  const about = actions_query ?? [message, sources.map(({ record, pointer }) => record + pointer)];
  const text = JSON.stringify([project, slice, rule, result, about]);
  const digest = [...text].reduce((sum, letter) => Math.imul(sum, 31) + letter.charCodeAt(0), 0);
  return (digest >>> 0).toString(36);
}
