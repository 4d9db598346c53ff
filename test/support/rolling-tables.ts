import { setTimeout as pause } from 'node:timers/promises';
import { expect } from '@jest/globals';
import type { Api } from './api.js';
import type { BunkoNight } from './bunko-night.js';
import { until } from './eventually.js';

/** Misses, so that no round ends, and different from one roll to the next. */
const diceOf = (number: number) => [2 + (number % 2), 4 + (number % 3), 2 + (number % 5)];

/** Every table of a night rolling as fast as it can, each sending a roll until it is answered. */
export class RollingTables {
  /** For each table, how many rolls were acknowledged. */
  readonly acknowledged: number[];
  /** Every status but success that came back. */
  readonly otherStatuses = new Set<number>();
  private readonly playing: Promise<unknown>;
  private stopped = false;

  constructor(
    private readonly night: BunkoNight,
    private readonly apis: Api[] = [night.api],
  ) {
    this.acknowledged = Array(Math.ceil(night.players.length / 4)).fill(0);
    this.playing = Promise.all(this.acknowledged.map((_, index) => this.play(index)));
  }

  /** Waits until every table has had so many more rolls acknowledged. */
  async advance(rolls = 10) {
    const before = [...this.acknowledged];
    await until(() => this.acknowledged.every((count, index) => count >= before[index] + rolls));
  }

  async stop() {
    this.stopped = true;
    await this.playing;
  }

  remove = () => this.stop();

  /** Stops, and expects each acknowledged roll once. The last one sent may have gone unanswered. */
  async expectEveryRollOnce() {
    await this.stop();
    for (const [index, count] of this.acknowledged.entries()) {
      const rolls = await this.night.api.all(`${this.night.tablePath(index + 1)}/rolls`);
      expect([count, count + 1]).toContain(rolls.length);
      expect(rolls.map(({ number, dice }) => ({ number, dice }))).toEqual(
        rolls.map((_, before) => ({ number: before + 1, dice: diceOf(before + 1) })),
      );
    }
  }

  private async play(index: number) {
    for (let sent = index; !this.stopped; sent++) {
      const { target, key } = this.apis[sent % this.apis.length];
      const number = this.acknowledged[index] + 1;
      const response = await fetch(`${target.url}${this.night.tablePath(index + 1)}/rolls`, {
        method: 'POST',
        headers: { authorization: `Bearer ${key}`, 'content-type': 'application/json' },
        body: JSON.stringify({ number, dice: diceOf(number) }),
      }).catch(() => null);
      await response?.arrayBuffer().catch(() => null);

      if (response?.ok) this.acknowledged[index] = number;
      else if (response) this.otherStatuses.add(response.status);
      // A table may have only so many rolls in a round, and a test should not run out of them.
      await pause(response?.ok ? number / 20 : 50);
    }
  }
}
