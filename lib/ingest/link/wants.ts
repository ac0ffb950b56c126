/** What a slice or a lone record looked for, so that a change there has it derived again. */
export class Wants {
  /** Of records and runs. */
  readonly names = new Set<string>();
  /**
   * What is chosen by its place: paths, ends of paths, folder keys, and ids that several records
   * have. A record with such a name counts as a change too, and so does a copy of one.
   */
  readonly byPlace = new Set<string>();
}
