/**
 * React keys that follow the records, so that a refresh leaves the focus on the same one. A row
 * falls back on its position if it has no id, or if an old and a new window both hold it.
 */
export function rowKeys(ids: (string | undefined)[], firstIndex = 0): string[] {
  return ids.map((id, index) =>
    id !== undefined && ids.indexOf(id) === index ? `id ${id}` : `at ${firstIndex + index}`,
  );
}
