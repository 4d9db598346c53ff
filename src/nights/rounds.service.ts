import { Injectable } from '@nestjs/common';
import type { Attempt } from '../games/attempts.js';
import { notSettled } from '../games/bunko/bells.js';
import { scoringFor } from '../games/bunko/dice.js';
import type { BellKind } from '../games/bunko/events.js';
import { type Round as StoredRound, seatingOf } from '../games/bunko/night.js';
import { movesBetween } from '../games/bunko/rotation.js';
import { roundsIn, targetOf } from '../games/bunko/rules.js';
import type { Seats } from '../games/bunko/seats.js';
import { Problem, invalid, refused } from '../http/problem.js';
import { type Written, written } from '../http/retries.js';
import type { Visit } from '../http/visit.js';
import type { RoundAddress } from './addresses.js';
import { BunkoNights } from './bunko-nights.js';
import type { Scoring } from './rolls.dto.js';
import type { Ring, RotationPlan, Round } from './rounds.dto.js';
import { mapSeats, roundIn, showRound, writtenRound } from './views.js';

@Injectable()
export class RoundsService {
  constructor(private readonly nights: BunkoNights) {}

  async read(visit: Visit, { night, round }: RoundAddress): Promise<Round> {
    const scene = await this.nights.read(visit, night);
    return showRound(scene, roundIn(scene, round));
  }

  async scoring(visit: Visit, { night, round }: RoundAddress): Promise<Scoring> {
    const scene = await this.nights.read(visit, night);
    const { rules } = scene.night;
    return { outcomes: scoringFor(rules, targetOf(rules, roundIn(scene, round).number)) };
  }

  async ring(
    visit: Visit,
    { night, round }: RoundAddress,
    { kind, force = false }: Ring,
    attempt?: Attempt,
  ): Promise<Written<Round>> {
    if (force && visit.role !== 'organiser')
      throw new Problem('forbidden', 'Only an organiser may force a bell.');
    if (force && kind === 'close') throw invalid('/force', 'Only an opening bell can be forced.');
    const ringing = { round, byTable: visit.table, attempt };
    const played = await this.nights.play(
      visit,
      night,
      kind === 'open'
        ? { type: 'OpenRound', ...ringing, force }
        : { type: 'RingByHand', ...ringing },
    );
    return written(played.recorded, showRound(played, writtenRound(played, round)));
  }

  async takeBack(visit: Visit, { night, round }: RoundAddress, kind: BellKind): Promise<Round> {
    const type = kind === 'open' ? 'TakeBackOpening' : 'TakeBackRing';
    const played = await this.nights.play(visit, night, { type, round, byTable: visit.table });
    return showRound(played, writtenRound(played, round));
  }

  async seat(
    visit: Visit,
    { night, round }: RoundAddress,
    given: Seats[],
    attempt?: Attempt,
  ): Promise<Round> {
    const playedAs = await this.nights.playedAs(visit, night, given.flat());
    const tables = given.map((seats) => mapSeats(seats, playedAs));
    const played = await this.nights.play(visit, night, {
      type: 'SeatByHand',
      round,
      tables,
      attempt,
    });
    return showRound(played, writtenRound(played, round));
  }

  async rotation(visit: Visit, { night, round: number }: RoundAddress): Promise<RotationPlan> {
    const scene = await this.nights.read(visit, night);
    const round = roundIn(scene, number);
    const { rules, status, opened } = scene.night;
    if (number === (status === 'finished' ? opened : roundsIn(rules)))
      throw new Problem('not-found', 'Nobody moves after the last round.');
    if (!round.settled)
      throw refused(notSettled(round, 'The plan is made when every table is done.'));

    const seatsIn = (round: StoredRound): Seats[] =>
      seatingOf(round).map((seats) => mapSeats(seats, scene.resolve));
    const tables = seatsIn(roundIn(scene, number + 1));
    return { round: number + 1, tables, moves: movesBetween(seatsIn(round), tables) };
  }
}
