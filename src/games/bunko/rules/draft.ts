import type { NightEvent } from './events.js';
import { evolve } from './evolve.js';
import type { BunkoNight, Round } from './night.js';

/** The events of one decision so far, and the night as they would leave it. */
export class Draft {
  readonly events: NightEvent[] = [];

  constructor(public night: BunkoNight) {}

  record(event: NightEvent): void {
    this.events.push(event);
    this.night = evolve(this.night, event);
  }

  round(number: number): Round {
    const round = this.night.rounds[number - 1];
    if (!round) throw new RangeError(`There is no round ${number}.`);
    return round;
  }
}
