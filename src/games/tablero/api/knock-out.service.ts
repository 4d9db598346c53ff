import { Injectable } from '@nestjs/common';
import type { ClubCaller } from '../../../access/caller.js';
import type { Head } from '../../../platform/event-store/stream-kind.js';
import { UnitOfWork } from '../../../platform/event-store/unit-of-work.js';
import { invalid, notFound } from '../../../platform/http/problem.js';
import type { IdempotencyKey } from '../../../platform/idempotency/idempotency-key.js';
import { type Written, written } from '../../../platform/idempotency/retries.js';
import { Roster } from '../../../players/roster.js';
import type { BySide } from '../../shared-rules.js';
import type { Fixture as Planned } from '../rules/fixtures.js';
import { type Tie, bracketIn, droppedIn, placesIn, tiesOf } from '../rules/knock-out.js';
import type { TableroNight } from '../rules/night.js';
import { displacedIn } from '../rules/warnings.js';
import type { KnockOut, NewKnockOut } from './knock-out.dto.js';
import { MatchViews, bothSides } from './match-views.js';
import { NightLocks } from './night-locks.js';
import { TableroStreams, accepted } from './tablero-streams.js';

@Injectable()
export class KnockOutService {
  constructor(
    private readonly streams: TableroStreams,
    private readonly locks: NightLocks,
    private readonly unitOfWork: UnitOfWork,
    private readonly roster: Roster,
    private readonly views: MatchViews,
  ) {}

  async plan(
    caller: ClubCaller,
    nightId: string,
    { players: seeded, thirdPlace = false }: NewKnockOut,
    idempotencyKey?: IdempotencyKey,
  ): Promise<Written<KnockOut>> {
    const outcome = await this.unitOfWork.run(caller.club, async (work) => {
      const { enter, cancelled } = await this.locks.lock(work, caller.club, nightId);
      const players = await enter(seeded);
      const twice = players.findIndex((id, at) => players.indexOf(id) < at);
      if (twice >= 0) throw invalid(`/players/${twice}`, 'Is in the list twice.');
      const command = {
        type: 'PlanKnockOut',
        players,
        thirdPlace,
        cancelled,
        idempotencyKey,
      } as const;
      return accepted(await this.streams.nights.executeIn(work, nightId, command, caller.keyId));
    });
    const plan = await this.show(caller, outcome);
    const inactive = await this.roster.warnOfInactive(plan.players.map(({ id }) => id));
    return written(outcome.recorded, { ...plan, warnings: [...plan.warnings, ...inactive] });
  }

  async read(caller: ClubCaller, nightId: string): Promise<KnockOut> {
    return this.show(caller, await this.streams.nights.read(nightId));
  }

  async withdraw(caller: ClubCaller, nightId: string): Promise<KnockOut> {
    const command = { type: 'WithdrawKnockOut' } as const;
    return this.show(
      caller,
      accepted(await this.streams.nights.execute(nightId, command, caller.keyId, caller.club)),
    );
  }

  async setWithdrawn(
    caller: ClubCaller,
    nightId: string,
    player: string,
    withdrawn: boolean,
    idempotencyKey?: IdempotencyKey,
  ): Promise<KnockOut> {
    const resolve = await this.roster.resolver(caller.club);
    const outcome = await this.unitOfWork.run(caller.club, async (work) => {
      const { night } = await this.locks.lock(work, caller.club, nightId);
      const playerId = night.knockOut?.players.find((id) => resolve(id) === resolve(player));
      if (!playerId) throw notFound("such player in the night's knock-out");
      const command = { type: 'SetWithdrawn', playerId, withdrawn, idempotencyKey } as const;
      return accepted(await this.streams.nights.executeIn(work, nightId, command, caller.keyId));
    });
    return this.show(caller, outcome);
  }

  private async show(
    caller: ClubCaller,
    { state: night, version }: Head<TableroNight>,
  ): Promise<KnockOut> {
    const resolve = await this.roster.resolver(caller.club);
    const entrants = night.knockOut?.players.map(resolve) ?? [];
    const nameOf = await this.roster.names(entrants);
    const {
      rounds = [],
      forThird = null,
      winnerId = null,
      displaced = [],
    } = bracketIn(night) ?? {};

    const today = <Id extends string | null>(id: Id): Id => (id && resolve(id)) as Id;
    const named = <Fixture extends Tie>(
      fixture: Fixture,
    ): Fixture & { names: BySide<string | null> } => ({
      ...fixture,
      players: bothSides(fixture.players, today),
      names: bothSides(fixture.players, (id) => id && nameOf(resolve(id))),
      winnerId: today(fixture.winnerId),
    });
    const waiting = tiesOf({ rounds, forThird }).filter(
      (tie): tie is Planned => tie.status === 'waiting',
    );

    return {
      players: entrants.map((id) => ({ id, name: nameOf(id) })),
      rounds: rounds.map((ties, index) => ({ number: index + 1, fixtures: ties.map(named) })),
      thirdPlace: night.knockOut?.thirdPlace ?? false,
      forThird: forThird && named(forThird),
      withdrawnIds: night.knockOut?.withdrawn.map(resolve) ?? [],
      places: placesIn(night).map(({ id, place }) => ({
        id: resolve(id),
        name: nameOf(resolve(id)),
        place,
      })),
      next: night.status === 'finished' ? [] : waiting.map(named),
      complete: winnerId !== null && forThird?.winnerId !== null,
      winnerId: today(winnerId),
      displacedMatchIds: displaced.map(({ id }) => id),
      droppedMatchIds: droppedIn(night),
      warnings:
        displaced.length === 0 ? [] : displacedIn(night, await this.views.namesIn(caller, night)),
      version,
    };
  }
}
