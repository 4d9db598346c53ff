import { Injectable } from '@nestjs/common';
import type { ClubCaller } from '../../../access/caller.js';
import { Attendance } from '../../../attendance/attendance.js';
import type { Head } from '../../../platform/event-store/stream-kind.js';
import { UnitOfWork } from '../../../platform/event-store/unit-of-work.js';
import { withWarnings } from '../../../platform/http/warnings.dto.js';
import type { IdempotencyKey } from '../../../platform/idempotency/idempotency-key.js';
import { type Written, written } from '../../../platform/idempotency/retries.js';
import { type Resolve, Roster } from '../../../players/roster.js';
import { type Fixture as Planned, fixturesOf, nextUp } from '../rules/fixtures.js';
import type { TableroNight } from '../rules/night.js';
import type { PlannedRound } from '../rules/round-robin.js';
import { bothSides } from './match-views.js';
import { NightLocks } from './night-locks.js';
import type { Entrant, Fixture, NewRoundRobin, RoundRobin } from './round-robin.dto.js';
import { TableroStreams, accepted } from './tablero-streams.js';

@Injectable()
export class RoundRobinService {
  constructor(
    private readonly streams: TableroStreams,
    private readonly locks: NightLocks,
    private readonly unitOfWork: UnitOfWork,
    private readonly attendance: Attendance,
    private readonly roster: Roster,
  ) {}

  async plan(
    caller: ClubCaller,
    nightId: string,
    { players: listed }: NewRoundRobin,
    idempotencyKey?: IdempotencyKey,
  ): Promise<Written<RoundRobin>> {
    const people = listed ?? (await this.attendance.expected(caller.club, nightId));
    const from = listed ? 'players' : 'rsvps';
    const outcome = await this.unitOfWork.run(caller.club, async (work) => {
      const { enter, cancelled } = await this.locks.lock(work, caller.club, nightId);
      const players = [...new Set(await enter(people))];
      const command = { type: 'PlanRoundRobin', from, players, cancelled, idempotencyKey } as const;
      return accepted(await this.streams.nights.executeIn(work, nightId, command, caller.keyId));
    });
    const plan = await this.show(caller, outcome);
    const inactive = await this.roster.warnOfInactive(plan.players.map(({ id }) => id));
    return written(outcome.recorded, withWarnings(plan, inactive));
  }

  async read(caller: ClubCaller, nightId: string): Promise<RoundRobin> {
    return this.show(caller, await this.streams.nights.read(nightId));
  }

  async withdraw(caller: ClubCaller, nightId: string): Promise<RoundRobin> {
    const command = { type: 'WithdrawRoundRobin' } as const;
    const outcome = await this.streams.nights.execute(nightId, command, caller.keyId, caller.club);
    return this.show(caller, accepted(outcome));
  }

  private async show(
    { club }: ClubCaller,
    { state: night, version }: Head<TableroNight>,
  ): Promise<RoundRobin> {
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
