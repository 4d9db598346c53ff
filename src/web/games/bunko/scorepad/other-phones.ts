import type { Models, RollOrTurn, RollQueue } from '../../../../client/index.js';

/** Notices entries at this table that this phone did not make. */
export class OtherPhones {
  private readonly own = new Set<string>();
  private latest?: { round: number; number: number };

  constructor(
    private readonly table: number,
    queue: RollQueue<RollOrTurn>,
  ) {
    const noteOwn = (): void => {
      for (const { round, number } of queue.waiting) this.own.add(`${round}:${number}`);
    };
    noteOwn();
    queue.subscribe(noteOwn);
  }

  hear(event: Models['NightEvent']): void {
    if (event.type !== 'RollThrown' && event.type !== 'TurnScored') return;
    const { round, table, number } = event.data;
    if (table === this.table && !this.own.has(`${round}:${number}`))
      this.latest = { round, number };
  }

  /** The number of the latest entry that another phone made in a round. */
  latestIn(round: number): number | undefined {
    return this.latest?.round === round ? this.latest.number : undefined;
  }
}
