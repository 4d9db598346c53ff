interface Waiting<Question, Answer> {
  readonly question: Question;
  readonly resolve: (answer: Answer) => void;
  readonly reject: (error: unknown) => void;
}

/**
 * Lets the requests that arrive during one query share the next one.
 * Nobody joins a batch that is in flight, so no answer is older than its question.
 */
export class Batcher<Question, Answer> {
  private readonly waiting: Waiting<Question, Answer>[] = [];
  private inFlight = false;

  constructor(
    /** Gives one answer for each question, in order. */
    private readonly query: (questions: Question[]) => Promise<Answer[]>,
    private readonly capacity: number,
  ) {}

  ask(question: Question): Promise<Answer> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ question, resolve, reject });
      this.scheduleNext();
    });
  }

  private scheduleNext(): void {
    if (this.inFlight || this.waiting.length === 0) return;
    this.inFlight = true;
    // By then the sockets have been read, so all who arrived together share the batch.
    setImmediate(() => void this.send(this.waiting.splice(0, this.capacity)));
  }

  private async send(batch: Waiting<Question, Answer>[]): Promise<void> {
    try {
      const answers = await this.query(batch.map(({ question }) => question));
      answers.forEach((answer, index) => batch[index]?.resolve(answer));
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
    this.inFlight = false;
    this.scheduleNext();
  }
}
