import { Injectable } from '@nestjs/common';
import type { ClubCaller } from '../../../access/caller.js';
import { nightProgress, nightStreamKind } from '../../../nights/night-progress.js';
import type { CommandResult } from '../../../platform/event-store/command-group.js';
import { EventStore } from '../../../platform/event-store/event-store.js';
import type { StreamKind } from '../../../platform/event-store/stream-kind.js';
import type { Streams } from '../../../platform/event-store/streams.js';
import { refused } from '../../../platform/http/problem.js';
import { Retries } from '../../../platform/idempotency/retries.js';
import { type Resolve, Roster, playedAs } from '../../../players/roster.js';
import { playerNights } from '../projections/player-nights.js';
import { tallies } from '../projections/tallies.js';
import type { NightCommand } from '../rules/commands.js';
import { decide } from '../rules/decide.js';
import type { NightEvent } from '../rules/events.js';
import { evolve } from '../rules/evolve.js';
import { type BunkoNight, NOT_STARTED } from '../rules/night.js';
import type { Occupant } from '../rules/seats.js';

/** A night is one stream, because the bell orders every table's rolls. */
export const BUNKO_NIGHT: StreamKind<BunkoNight, NightCommand, NightEvent> = {
  name: nightStreamKind('bunko'),
  schemaVersion: 1,
  initial: NOT_STARTED,
  decide,
  evolve,
  projections: [
    tallies,
    playerNights,
    nightProgress(({ status, opened, rules, players, finishedAt }: BunkoNight) =>
      status === 'scheduled' ? null : { status, round: opened, rules, players, finishedAt },
    ),
  ],
};

/** A night at one version, with what is needed to show its players. */
export interface NightAtVersion {
  readonly night: BunkoNight;
  readonly version: number;
  readonly resolve: Resolve;
}

export type Played = NightAtVersion & Pick<CommandResult<BunkoNight>, 'recorded' | 'refusal'>;

/** The way from a request to a night's stream. */
@Injectable()
export class BunkoNights {
  readonly streams: Streams<BunkoNight, NightCommand, NightEvent>;

  constructor(
    store: EventStore,
    private readonly roster: Roster,
    private readonly retries: Retries,
  ) {
    this.streams = store.open(BUNKO_NIGHT);
  }

  async read({ club }: ClubCaller, id: string): Promise<NightAtVersion> {
    const resolve = await this.roster.resolver(club);
    const { state, version } = await this.streams.read(id);
    return { night: state, version, resolve };
  }

  /** Throws a refusal as a problem. */
  async play(caller: ClubCaller, id: string, command: NightCommand): Promise<Played> {
    const { idempotencyKey } = command;
    if (idempotencyKey && (await this.retries.isRepeat(idempotencyKey)))
      return { ...(await this.read(caller, id)), recorded: false, refusal: null };

    const played = await this.tryToPlay(caller, id, command);
    if (played.refusal) throw refused(played.refusal);
    // Another phone had just done the same. A late retry of this one must not undo a correction.
    if (idempotencyKey && !played.night.usedKeys.has(idempotencyKey.id))
      await this.retries.remember(idempotencyKey);
    return played;
  }

  /** For rolls, whose numbers make them safe to retry. */
  async tryToPlay({ club, keyId }: ClubCaller, id: string, command: NightCommand): Promise<Played> {
    const resolve = await this.roster.resolver(club);
    const { state, version, recorded, refusal } = await this.streams.execute(id, command, keyId);
    return { night: state, version, resolve, recorded, refusal };
  }

  /** Checks that people are of this club, and finds the ids that they have in this night. */
  async playedAs(caller: ClubCaller, id: string, people: readonly Occupant[]): Promise<Resolve> {
    const given = people.filter((player) => player !== null);
    if (given.length === 0) return (player) => player;
    const today = await this.roster.check(caller.club, given);
    if (caller.club.merges === 0) return today;

    const { night, resolve } = await this.read(caller, id);
    const tonight = playedAs(night.players, resolve);
    return (player) => tonight(today(player));
  }
}
