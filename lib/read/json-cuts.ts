const [QUOTE, BACKSLASH, SLASH, OPEN_BRACE, CLOSE_BRACE, OPEN_BRACKET, CLOSE_BRACKET] =
  Buffer.from('"\\/{}[]');

/** Finds where one line of JSON can be cut between documents, so that it need not be held whole. */
export class JsonCuts {
  hasDocument = false;
  private depth = 0;
  private inString = false;
  private isEscaped = false;
  private mayBeComment = false;

  /** The line starts between documents, which may be the items of an array. */
  constructor(private inArray: boolean) {}

  /** Takes the line's next bytes. Gives the last place in them where a further object starts. */
  lastIn(bytes: Buffer): number | undefined {
    let cut: number | undefined;
    for (let at = 0; at < bytes.length && !this.mayBeComment; at += 1) {
      const byte = bytes[at]!;
      if (this.inString) {
        this.inString = byte !== QUOTE || this.isEscaped;
        this.isEscaped = byte === BACKSLASH && !this.isEscaped;
        continue;
      }
      if (byte === OPEN_BRACE && this.depth === 0 && this.hasDocument) cut = at;
      this.step(byte);
    }
    return cut;
  }

  private step(byte: number): void {
    // The brackets of a top-level array are no part of any document.
    if (this.depth === 0 && byte === (this.inArray ? CLOSE_BRACKET : OPEN_BRACKET)) {
      this.inArray = !this.inArray;
    } else if (byte === OPEN_BRACE || byte === OPEN_BRACKET) {
      this.depth += 1;
    } else if (byte === CLOSE_BRACE || byte === CLOSE_BRACKET) {
      this.depth -= 1;
      this.hasDocument ||= this.depth === 0;
    } else {
      this.inString = byte === QUOTE;
      this.mayBeComment = byte === SLASH;
    }
  }
}
