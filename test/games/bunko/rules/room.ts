import type { NightCommand } from '../../../../src/games/bunko/rules/commands.js';
import { decide } from '../../../../src/games/bunko/rules/decide.js';
import type { Outcome } from '../../../../src/games/bunko/rules/dice.js';
import type { NightEvent } from '../../../../src/games/bunko/rules/events.js';
import { evolve } from '../../../../src/games/bunko/rules/evolve.js';
import { NOT_STARTED, statusOf } from '../../../../src/games/bunko/rules/night.js';
import { type BunkoChoices, resolveRules } from '../../../../src/games/bunko/rules/rules.js';
import { seatInOrder } from '../../../../src/games/bunko/rules/seating.js';
import { Refusal } from '../../../../src/platform/decider.js';

export const people = (count: number) =>
  Array.from({ length: count }, (_, index) => `p${index + 1}`);

/** A night played on the rules alone, with round 1 open. */
export class Room {
  night = NOT_STARTED;
  readonly log: NightEvent[] = [];

  constructor(choices: BunkoChoices = {}, count = 12, start = {}) {
    this.must({
      type: 'StartNight',
      by: 'players',
      tables: seatInOrder(people(count)),
      rules: resolveRules(choices),
      ...start,
    });
    this.open();
  }

  try(command: NightCommand) {
    const decision = decide(this.night, command);
    if (decision instanceof Refusal) return decision;
    this.log.push(...decision);
    this.night = decision.reduce(evolve, this.night);
    return decision;
  }

  must(command: NightCommand) {
    const decision = this.try(command);
    if (decision instanceof Refusal) throw new Error(`${decision.code}: ${decision.detail}`);
  }

  get round() {
    return this.night.rounds[this.night.opened - 1];
  }

  get status() {
    return statusOf(this.night, this.round);
  }

  tally = (table: number) => this.round.tables[table - 1].tally;
  open = () =>
    this.must({
      type: 'OpenRound',
      round: this.night.opened + 1,
      force: false,
      byTable: null,
      at: 0,
    });
  ring = () => this.must({ type: 'RingByHand', round: this.night.opened, byTable: null });

  throw(table: number, thrown, entry = {}) {
    const number = this.round.tables[table - 1].rolls.length + 1;
    this.must({
      type: 'ThrowRolls',
      round: this.night.opened,
      table,
      rolls: [{ number, thrown, ...entry }],
    });
  }

  /** Outcomes with spaces between them. Gives the table's tally afterwards. */
  roll(table: number, outcomes: string, entry = {}) {
    for (const outcome of outcomes.split(' ').filter(Boolean))
      this.throw(table, { outcome: outcome as Outcome }, entry);
    return this.tally(table);
  }
}
