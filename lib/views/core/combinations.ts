import type { Bitset } from "@/lib/store/bitset";
import type { Members } from "@/lib/store/members";

export interface Combination<Dimension extends string> {
  names: Record<Dimension, string>;
  count: number;
}

/**
 * Groups a set by dimensions in which each id has exactly one name. Each name splits its members
 * off from the groups so far, so the work does not grow with the number of groups.
 */
export function combinationsIn<Dimension extends string>(
  set: Bitset,
  dimensions: readonly Dimension[],
  tagsOf: (dimension: Dimension) => Map<string, Members>,
): Combination<Dimension>[] {
  const groups = [{ names: {} as Record<Dimension, string>, count: set.size, latestPart: 0 }];
  const groupOf = new Int32Array(set.capacity);

  const splitOff = (members: Members, named: object) => {
    const firstPart = groups.length;
    members.forEachIn(set, (id) => {
      const group = groups[groupOf[id]!]!;
      if (group.latestPart < firstPart) {
        group.latestPart = groups.length;
        groups.push({ names: { ...group.names, ...named }, count: 0, latestPart: 0 });
      }
      groupOf[id] = group.latestPart;
      groups[group.latestPart]!.count += 1;
      group.count -= 1;
    });
  };

  for (const dimension of dimensions) {
    const tags = [...tagsOf(dimension)].map(([name, members]) => {
      return { name, members, size: members.size };
    });
    // The most usual name is that of all who are not split off, so they need no visit.
    const [usual, ...others] = tags.sort((a, b) => b.size - a.size);
    for (const { names } of groups) names[dimension] = usual?.name ?? "";
    for (const { name, members } of others) splitOff(members, { [dimension]: name });
  }
  return groups.filter(({ count }) => count > 0);
}
