/** The latest answers to questions that take a pass over many rows. */
export class Answers {
  private readonly answers = new Map<string, unknown>();

  constructor(private readonly most: number) {}

  remember<Answer>(question: object, answer: () => Answer): Answer {
    const key = JSON.stringify(question);
    const known = (this.answers.get(key) as Answer | undefined) ?? answer();
    this.answers.delete(key);
    this.answers.set(key, known);
    const [oldest = key] = this.answers.keys();
    if (this.answers.size > this.most) this.answers.delete(oldest);
    return known;
  }
}
