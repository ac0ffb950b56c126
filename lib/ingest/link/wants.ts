/** What a slice or a lone record looked for, so that a change there has it derived again. */
export class Wants {
  /** Of records and runs. */
  readonly names = new Set<string>();
  /** Paths, ends of paths and folder keys. A record with such a name counts as a change too. */
  readonly paths = new Set<string>();
}
