import { Injectable } from '@nestjs/common';
import { type ClubCaller, runsNight } from '../../../access/caller.js';
import { type Page, mapPage, slicePage } from '../../../platform/http/paging.js';
import { Problem, invalid, notFound, refused } from '../../../platform/http/problem.js';
import type { WriteOptions } from '../../../platform/idempotency/idempotency-key.js';
import { type Written, written } from '../../../platform/idempotency/retries.js';
import { Clock } from '../../../platform/time/clock.js';
import { notSettled } from '../rules/bells.js';
import { checkRoundNumber, notSeated } from '../rules/checks.js';
import { scoringFor } from '../rules/dice.js';
import type { BellKind } from '../rules/events.js';
import { type Round as StoredRound, existingRound, seatingOf } from '../rules/night.js';
import { movesBetween } from '../rules/rotation.js';
import { roundsIn, targetOf } from '../rules/rules.js';
import { SEATS, type Seats, occupantOf } from '../rules/seats.js';
import type { PlayerAddress, RoundAddress } from './addresses.js';
import { BunkoNights } from './bunko-nights.js';
import { showChanges, showCorrection } from './changes.js';
import type { Scoring } from './rolls.dto.js';
import type {
  PlayerSeat,
  ReseatedRound,
  Ring,
  RotationPlan,
  Round,
  RungRound,
  Seating,
} from './rounds.dto.js';
import { AsOfPageQuery } from './tables.dto.js';
import { mapSeats, roundIn, showRound, showSeatingWarnings, writtenRound } from './views.js';

/** All the rounds of the largest night would be tens of megabytes, and hold up every other request. */
export const TALLIES_IN_A_PAGE = 3000;

@Injectable()
export class RoundsService {
  constructor(
    private readonly nights: BunkoNights,
    private readonly clock: Clock,
  ) {}

  async list(caller: ClubCaller, night: string, query: AsOfPageQuery): Promise<Page<Round>> {
    const view = await this.nights.read(caller, night, query.asOfVersion);
    const rounds = view.night.rounds.filter(({ number }) => existingRound(view.night, number));
    const tables = Math.max(1, ...rounds.map(({ tables }) => tables.length));
    const limit = Math.min(query.limit, Math.floor(TALLIES_IN_A_PAGE / tables));
    return mapPage(slicePage(rounds, { cursor: query.cursor, limit }), (round) =>
      showRound(view, round),
    );
  }

  async read(
    caller: ClubCaller,
    { night, round }: RoundAddress,
    asOfVersion?: number,
  ): Promise<Round> {
    const view = await this.nights.read(caller, night, asOfVersion);
    return showRound(view, roundIn(view, round));
  }

  async seatOf(caller: ClubCaller, { night: id, player }: PlayerAddress): Promise<PlayerSeat> {
    const playerId = (await this.nights.playedAs(caller, id, [player]))(player);
    const { night } = await this.nights.read(caller, id);
    const round = existingRound(night, night.opened + 1) ?? existingRound(night, night.opened);
    const table = round?.tables.find(({ seats }) => seats.includes(playerId));
    const seat = table && SEATS.find((each) => occupantOf(table.seats, each) === playerId);
    if (night.status !== 'playing' || !round || !table || !seat)
      throw notFound('seat for this player now');
    return { round: round.number, table: table.number, seat };
  }

  async scoring(caller: ClubCaller, { night: id, round }: RoundAddress): Promise<Scoring> {
    const { night } = await this.nights.read(caller, id);
    const refusal = night.start ? checkRoundNumber(night, round) : notSeated(round);
    if (refusal) throw refused(refusal);
    return { outcomes: scoringFor(night.rules, targetOf(night.rules, round)) };
  }

  async ring(
    caller: ClubCaller,
    { night, round }: RoundAddress,
    { kind, force = false }: Ring,
    options: WriteOptions,
  ): Promise<Written<RungRound>> {
    if (force && !runsNight(caller))
      throw new Problem('forbidden', 'Only an organiser or the host may force a bell.');
    if (force && kind === 'close') throw invalid('/force', 'Only an opening bell can be forced.');
    const ringing = { round, byTable: caller.table };
    const played = await this.nights.play(
      caller,
      night,
      kind === 'open'
        ? { type: 'OpenRound', ...ringing, force, at: this.clock.now().getTime() }
        : { type: 'RingByHand', ...ringing },
      options,
    );
    return written(played.recorded, {
      ...showRound(played, writtenRound(played, round)),
      ...showChanges(played),
    });
  }

  async takeBack(
    caller: ClubCaller,
    { night, round }: RoundAddress,
    kind: BellKind,
    options: WriteOptions,
  ): Promise<RungRound> {
    const type = kind === 'open' ? 'TakeBackOpening' : 'TakeBackRing';
    const played = await this.nights.play(
      caller,
      night,
      { type, round, byTable: caller.table },
      options,
    );
    return { ...showRound(played, writtenRound(played, round)), ...showChanges(played) };
  }

  async seat(
    caller: ClubCaller,
    { night, round }: RoundAddress,
    { tables: given, keepMarks }: Seating,
    options: WriteOptions,
  ): Promise<ReseatedRound> {
    const playedAs = await this.nights.playedAs(caller, night, given.flat());
    const tables = given.map((seats) => mapSeats(seats, playedAs));
    const command = { type: 'SeatByHand', round, tables, keepMarks } as const;
    const played = await this.nights.play(caller, night, command, options);
    return { ...showRound(played, writtenRound(played, round)), ...showCorrection(played, round) };
  }

  async rotation(
    caller: ClubCaller,
    { night, round: number }: RoundAddress,
  ): Promise<RotationPlan> {
    const view = await this.nights.read(caller, night);
    const round = roundIn(view, number);
    const { rules, status, opened } = view.night;
    if (number === (status === 'finished' ? opened : roundsIn(rules)))
      throw new Problem('not-found', 'Nobody moves after the last round.');
    if (!round.settled)
      throw refused(notSettled(round, 'The plan is made when every table is done.'));

    const seatsIn = (round: StoredRound): Seats[] =>
      seatingOf(round).map((seats) => mapSeats(seats, view.resolve));
    const next = roundIn(view, number + 1);
    const tables = seatsIn(next);
    return {
      round: next.number,
      tables,
      moves: movesBetween(seatsIn(round), tables),
      warnings: showSeatingWarnings(view, next),
    };
  }
}
