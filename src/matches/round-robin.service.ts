import { Injectable } from '@nestjs/common';
import { type Resolve, Roster } from '../clubs/roster.js';
import type { Head } from '../event-store/stream-kind.js';
import type { Attempt } from '../games/attempts.js';
import { type Fixture as Planned, fixturesOf, nextUp } from '../games/tablero/fixtures.js';
import type { Night } from '../games/tablero/night.js';
import type { PlannedRound } from '../games/tablero/round-robin.js';
import { type Written, written } from '../http/retries.js';
import type { Visit } from '../http/visit.js';
import { Attendance } from '../seasons/attendance.js';
import { NightViews } from '../seasons/night-views.js';
import { bothSides } from './match-views.js';
import type { Entrant, Fixture, NewRoundRobin, RoundRobin } from './round-robin.dto.js';
import { TableroStreams, accepted } from './tablero-streams.js';

@Injectable()
export class RoundRobinService {
  constructor(
    private readonly streams: TableroStreams,
    private readonly nights: NightViews,
    private readonly attendance: Attendance,
    private readonly roster: Roster,
  ) {}

  async plan(
    visit: Visit,
    nightId: string,
    { players: listed }: NewRoundRobin,
    attempt?: Attempt,
  ): Promise<Written<RoundRobin>> {
    const { status } = await this.nights.read(visit, nightId);
    const people = listed ?? (await this.attendance.expected(visit.club, nightId));
    const today = await this.roster.check(visit.club, people);
    const command = {
      type: 'PlanRoundRobin',
      from: listed ? 'players' : 'rsvps',
      players: [...new Set(people.map(today))],
      cancelled: status === 'cancelled',
      attempt,
    } as const;
    const outcome = accepted(await this.streams.nights.execute(nightId, command, visit.keyId));
    return written(outcome.recorded, await this.show(visit, outcome));
  }

  async read(visit: Visit, nightId: string): Promise<RoundRobin> {
    return this.show(visit, await this.streams.nights.read(nightId));
  }

  async withdraw(visit: Visit, nightId: string): Promise<RoundRobin> {
    const command = { type: 'WithdrawRoundRobin' } as const;
    const outcome = await this.streams.nights.execute(nightId, command, visit.keyId);
    return this.show(visit, accepted(outcome));
  }

  private async show({ club }: Visit, { state: night, version }: Head<Night>): Promise<RoundRobin> {
    const resolve = await this.roster.resolver(club);
    const players = [...new Set(night.plan?.players.map(resolve))];
    const rounds = night.plan?.rounds.map((round) => resolveRound(round, resolve)) ?? [];
    const matches = [...night.matches.values()].map((match) => ({
      ...match,
      players: bothSides(match.players, resolve),
    }));
    const byRound = fixturesOf(rounds, matches);
    const fixtures = byRound.flat();

    const nameOf = await this.roster.names(players);
    const entrant = (id: string): Entrant => ({ id, name: nameOf(id) });
    const named = (fixture: Planned): Fixture => ({
      ...fixture,
      names: bothSides(fixture.players, nameOf),
    });
    return {
      players: players.map(entrant),
      rounds: rounds.map(({ bye }, index) => ({
        number: index + 1,
        fixtures: byRound[index]?.map(named) ?? [],
        bye: bye === null ? null : entrant(bye),
      })),
      next: night.status === 'finished' ? [] : nextUp(fixtures, matches).map(named),
      complete: night.plan !== null && fixtures.every(({ status }) => status === 'over'),
      version,
    };
  }
}

/** Two entrants may have been merged since, and nobody plays herself. */
function resolveRound({ pairs, bye }: PlannedRound, resolve: Resolve): PlannedRound {
  return {
    pairs: pairs.map((pair) => bothSides(pair, resolve)).filter(({ a, b }) => a !== b),
    bye: bye && resolve(bye),
  };
}
