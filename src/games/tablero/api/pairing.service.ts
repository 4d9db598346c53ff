import { Injectable } from '@nestjs/common';
import { type ClubCaller, runsNight } from '../../../access/caller.js';
import { Problem, invalid, refused } from '../../../platform/http/problem.js';
import type { IdempotencyKey } from '../../../platform/idempotency/idempotency-key.js';
import { Retries, type Written, written } from '../../../platform/idempotency/retries.js';
import { Roster } from '../../../players/roster.js';
import { NIGHT_CANCELLED } from '../../shared-rules.js';
import { clashIn, resolveRules } from '../rules/rules.js';
import { strayPairing } from '../rules/warnings.js';
import { MatchViews } from './match-views.js';
import type { Match, NewMatch } from './matches.dto.js';
import { NightLocks } from './night-locks.js';
import { TableroStreams, accepted } from './tablero-streams.js';

/** Makes matches. A match and its place in the night are committed together. */
@Injectable()
export class PairingService {
  constructor(
    private readonly streams: TableroStreams,
    private readonly views: MatchViews,
    private readonly retries: Retries,
    private readonly locks: NightLocks,
    private readonly roster: Roster,
  ) {}

  async pair(
    caller: ClubCaller,
    nightId: string,
    { players: given, rules: choices = {}, correction = false, planned }: NewMatch,
    idempotencyKey?: IdempotencyKey,
  ): Promise<Written<Match>> {
    const { club, keyId } = caller;
    if (correction && !runsNight(caller))
      throw new Problem('forbidden', 'Only an organiser or the host may send a correction.');

    const { id, recorded } = await this.retries.once(club, idempotencyKey, async (work, id) => {
      const tonight = await this.locks.lock(work, club, nightId);
      if (tonight.cancelled) throw refused(NIGHT_CANCELLED);
      const rules = resolveRules(tonight.rules, choices);
      const clash = clashIn(rules);
      if (clash !== undefined) throw invalid('/rules', clash);
      const [a = '', b = ''] = await tonight.enter([given.a, given.b]);
      if (a === b) throw invalid('/players/b', 'Must be another player than a.');
      const players = { a, b };

      const pairing = { matchId: id, players, rules: tonight.rules, correction, planned };
      const { nights, matches } = this.streams;
      const night = await nights.executeIn(work, nightId, { type: 'PairMatch', ...pairing }, keyId);
      const start = { id, nightId, number: accepted(night).state.matches.size, players, rules };
      accepted(await matches.executeIn(work, id, { type: 'StartMatch', ...start }, keyId));
    });

    const match = await this.views.read(caller, id);
    const { state: night } = await this.streams.nights.read(nightId);
    const inactive = await this.roster.warnOfInactive([given.a, given.b]);
    const warnings = [...strayPairing(night, id), ...inactive];
    return written(recorded, warnings.length > 0 ? { ...match, warnings } : match);
  }
}
