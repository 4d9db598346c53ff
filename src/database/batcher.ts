interface Waiting<Question, Answer> {
  readonly question: Question;
  readonly resolve: (answer: Answer | Promise<Answer>) => void;
  readonly reject: (error: unknown) => void;
}

/**
 * Lets the requests that arrive during one trip to the database share the next one.
 * Nobody joins a trip that has already left, so no answer is older than its question.
 */
export class Batcher<Question, Answer> {
  private readonly waiting: Waiting<Question, Answer>[] = [];
  private away = false;

  constructor(
    /** Gives one answer for each question, in order. */
    private readonly trip: (questions: Question[]) => Promise<(Answer | Promise<Answer>)[]>,
    private readonly capacity: number,
    /** By default a trip waits until the sockets have been read, so that all who arrive together share it. */
    private readonly schedule: (leave: () => void) => void = setImmediate,
  ) {}

  ask(question: Question): Promise<Answer> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ question, resolve, reject });
      this.leaveSoon();
    });
  }

  private leaveSoon(): void {
    if (this.away || this.waiting.length === 0) return;
    this.away = true;
    this.schedule(() => void this.travel(this.waiting.splice(0, this.capacity)));
  }

  private async travel(batch: Waiting<Question, Answer>[]): Promise<void> {
    try {
      const answers = await this.trip(batch.map(({ question }) => question));
      answers.forEach((answer, index) => batch[index]?.resolve(answer));
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
    this.away = false;
    this.leaveSoon();
  }
}
