import { Injectable } from '@nestjs/common';
import { type Resolve, Roster } from '../clubs/roster.js';
import type { Outcome } from '../event-store/command-group.js';
import { EventStore } from '../event-store/event-store.js';
import type { StreamKind } from '../event-store/stream-kind.js';
import type { Streams } from '../event-store/streams.js';
import type { NightCommand } from '../games/bunko/commands.js';
import { decide } from '../games/bunko/decide.js';
import type { NightEvent } from '../games/bunko/events.js';
import { evolve } from '../games/bunko/evolve.js';
import { NOT_STARTED, type Night } from '../games/bunko/night.js';
import type { Occupant } from '../games/bunko/seats.js';
import { refused } from '../http/problem.js';
import type { Visit } from '../http/visit.js';
import { nightProgress, nightStreamKind } from '../seasons/night-progress.js';
import { IdleAttempts } from './idle-attempts.js';
import { playerNights } from './player-nights.projection.js';
import { tallies } from './tallies.projection.js';

/** A night is one stream, because the bell orders every table's rolls. */
export const BUNKO_NIGHT: StreamKind<Night, NightCommand, NightEvent> = {
  name: nightStreamKind('bunko'),
  schemaVersion: 1,
  initial: NOT_STARTED,
  decide,
  evolve,
  projections: [
    tallies,
    playerNights,
    nightProgress(({ status, opened, rules, players, finishedAt }: Night) =>
      status === 'scheduled' ? null : { status, round: opened, rules, players, finishedAt },
    ),
  ],
};

/** A night at one version, with what is needed to show its players. */
export interface Scene {
  readonly night: Night;
  readonly version: number;
  readonly resolve: Resolve;
}

export type Played = Scene & Pick<Outcome<Night>, 'recorded' | 'refusal'>;

/** The way from a request to a night's stream. */
@Injectable()
export class BunkoNights {
  readonly streams: Streams<Night, NightCommand, NightEvent>;

  constructor(
    store: EventStore,
    private readonly roster: Roster,
    private readonly idle: IdleAttempts,
  ) {
    this.streams = store.open(BUNKO_NIGHT);
  }

  async read({ club }: Visit, id: string): Promise<Scene> {
    const resolve = await this.roster.resolver(club);
    const { state, version } = await this.streams.read(id);
    return { night: state, version, resolve };
  }

  /** Throws a refusal as a problem. */
  async play(visit: Visit, id: string, command: NightCommand): Promise<Played> {
    const { attempt } = command;
    if (attempt && (await this.idle.has(attempt)))
      return { ...(await this.read(visit, id)), recorded: false, refusal: null };

    const played = await this.tryToPlay(visit, id, command);
    if (played.refusal) throw refused(played.refusal);
    if (attempt && !played.night.attempts.has(attempt.id)) await this.idle.add(attempt);
    return played;
  }

  /** For rolls, whose numbers make them safe to retry. */
  async tryToPlay({ club, keyId }: Visit, id: string, command: NightCommand): Promise<Played> {
    const resolve = await this.roster.resolver(club);
    const { state, version, recorded, refusal } = await this.streams.execute(id, command, keyId);
    return { night: state, version, resolve, recorded, refusal };
  }

  /**
   * Checks that people are of this club, and finds the ids that they have in this night.
   * Someone who has been merged since still goes by her old id here.
   */
  async playedAs(visit: Visit, id: string, people: readonly Occupant[]): Promise<Resolve> {
    const given = people.filter((player) => player !== null);
    if (given.length === 0) return (player) => player;
    const today = await this.roster.check(visit.club, given);
    if (visit.club.merges === 0) return today;

    const { night, resolve } = await this.read(visit, id);
    const tonight = new Map(night.players.map(({ id }) => [resolve(id), id]));
    return (player) => tonight.get(today(player)) ?? today(player);
  }
}
