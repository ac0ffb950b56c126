/** What logrotate adds to a name: `a.jsonl.1`, `a.jsonl-20260302` or `a.jsonl.2.gz`. */
const ROTATION = /(?:[.-]\d+|\.gz)+$/;

export function withoutRotation(name: string): string {
  return name.replace(ROTATION, "");
}

export function isRotated(name: string): boolean {
  return ROTATION.test(name);
}

/** Whether a rotation would give a log this new name. */
export function isRotationOf(log: string, name: string): boolean {
  const added = name.startsWith(log) ? name.slice(log.length) : "";
  return added !== "" && withoutRotation(added) === "";
}
