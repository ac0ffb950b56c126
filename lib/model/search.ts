/** How many matches of one kind a search gives. */
export const MOST_PER_KIND = 10;
