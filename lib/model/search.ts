/** How many matches of one kind a search gives. */
export const MOST_PER_KIND = 10;

/** For finding a part of a text in any case, however its accents are encoded. */
export function folded(text: string): string {
  // Σ has another lower case at the end of a word, and İ keeps its dot as a mark.
  return text.toLowerCase().normalize("NFD").replaceAll("ς", "σ").replaceAll("i\u0307", "i");
}
