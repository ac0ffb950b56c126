const MIB = 1024 * 1024;

/** Each is far above real use, and low enough that input past it is refused inside 512 MB. */
export const LIMITS = {
  line_length: { most: 64 * MIB, unit: "bytes in a line" },
  json_document_size: { most: 64 * MIB, unit: "characters in a JSON document" },
  json_values: { most: 1_500_000, unit: "values in a JSON document" },
  yaml_document_size: { most: 8 * MIB, unit: "characters in a YAML document" },
  yaml_values: { most: 200_000, unit: "values in a YAML document" },
  yaml_aliases: { most: 10_000, unit: "alias expansions in a YAML document" },
  text_length: { most: 100_000, unit: "characters in a kept value" },
  nesting: { most: 200, unit: "levels of nesting" },
  gzip_expansion: { most: 500, unit: "times the compressed size, once past 64 MiB" },
  query_size: { most: 8192, unit: "characters in a path and query" },
} as const;

export type Limit = keyof typeof LIMITS;

export function limitMessage(limit: Limit): string {
  const { most, unit } = LIMITS[limit];
  return `over the ${limit} limit of ${most} ${unit}`;
}

/** Slices in a report that a filter selects. The whole of it is held in memory. */
export const MOST_REPORTED = 500;

/** Items of one list that a finding cites. */
export const MOST_CITED = 10;

/** Problems that are listed for one file. One more says that there are others. */
export const MOST_PROBLEMS = 1000;
