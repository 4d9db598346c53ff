import { Injectable } from '@nestjs/common';
import type { ClubCaller } from '../../../access/caller.js';
import { lockNight } from '../../../clubs/locks.js';
import type { Progress } from '../../../nights/night-progress.js';
import { statusOf } from '../../../nights/night-views.js';
import type { Transaction } from '../../../platform/database/prisma.js';
import { Problem, invalid, refused } from '../../../platform/http/problem.js';
import type { IdempotencyKey } from '../../../platform/idempotency/idempotency-key.js';
import { Retries, type Written, written } from '../../../platform/idempotency/retries.js';
import { Roster, playedAs } from '../../../players/roster.js';
import { NIGHT_CANCELLED } from '../../shared-rules.js';
import { type TableroRules, clashIn, resolveRules } from '../rules/rules.js';
import { MatchViews, bothSides } from './match-views.js';
import type { Match, NewMatch } from './matches.dto.js';
import { TableroStreams, accepted } from './tablero-streams.js';

interface Tonight {
  readonly rules: TableroRules;
  readonly players: Progress['players'];
}

/** Makes matches. A match and its place in the night are committed together. */
@Injectable()
export class PairingService {
  constructor(
    private readonly streams: TableroStreams,
    private readonly views: MatchViews,
    private readonly retries: Retries,
    private readonly roster: Roster,
  ) {}

  async pair(
    caller: ClubCaller,
    nightId: string,
    { players: given, rules: choices = {}, correction = false }: NewMatch,
    idempotencyKey?: IdempotencyKey,
  ): Promise<Written<Match>> {
    const { club, keyId, role } = caller;
    if (correction && role !== 'organiser')
      throw new Problem('forbidden', 'Only an organiser may send a correction.');
    const resolve = await this.roster.resolver(club);

    const { id, recorded } = await this.retries.once(club, idempotencyKey, async (work, id) => {
      const { transaction } = work;
      const tonight = await lockAndRead(transaction, nightId);
      const rules = resolveRules(tonight.rules, choices);
      const clash = clashIn(rules);
      if (clash !== undefined) throw invalid('/rules', clash);
      const today = await this.roster.check(club, [given.a, given.b], transaction);
      if (today(given.a) === today(given.b))
        throw invalid('/players/b', 'Must be another player than a.');
      const players = bothSides(bothSides(given, today), playedAs(tonight.players, resolve));

      const pairing = { matchId: id, players, rules: tonight.rules, correction };
      const { nights, matches } = this.streams;
      const night = await nights.executeIn(work, nightId, { type: 'PairMatch', ...pairing }, keyId);
      const start = { id, nightId, number: accepted(night).state.matches.size, players, rules };
      accepted(await matches.executeIn(work, id, { type: 'StartMatch', ...start }, keyId));
    });

    return written(recorded, await this.views.read(caller, id));
  }
}

/** Reads the night, and keeps it from being cancelled or given other rules until the commit. */
async function lockAndRead(transaction: Transaction, id: string): Promise<Tonight> {
  await lockNight(transaction, id);
  const night = await transaction.night.findUniqueOrThrow({
    where: { id },
    include: { season: true, progress: true },
  });
  if (statusOf(night) === 'cancelled') throw refused(NIGHT_CANCELLED);
  if (night.progress) return night.progress as unknown as Tonight;
  return { rules: resolveRules(night.season.rules as object, night.rules as object), players: [] };
}
