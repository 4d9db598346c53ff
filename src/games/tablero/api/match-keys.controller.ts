import { Body, Controller, Param, Post } from '@nestjs/common';
import {
  type ClubCaller,
  CurrentCaller,
  SCOREKEEPERS,
  makerOfNightKey,
} from '../../../access/caller.js';
import { Route } from '../../../access/route.js';
import { hashOf, newSecret } from '../../../access/secrets.js';
import { publish } from '../../../clubs/club-events.js';
import { type Address, LinkAddress, reachWarnings } from '../../../platform/http/addresses.js';
import { model } from '../../../platform/http/models.js';
import { Problem } from '../../../platform/http/problem.js';
import { withWarnings } from '../../../platform/http/warnings.dto.js';
import type { IdempotencyKey } from '../../../platform/idempotency/idempotency-key.js';
import {
  Idempotency,
  Retries,
  Retryable,
  type Written,
  written,
} from '../../../platform/idempotency/retries.js';
import { MatchKey } from './matches.dto.js';

const KEYS_PER_MATCH = 100;

@Controller('v1/matches/:match/keys')
export class MatchKeysController {
  constructor(private readonly retries: Retries) {}

  @Post()
  @Route({
    summary: 'Make a link with which two players score their own match',
    description:
      'Its key reads this match, and takes and undoes its actions until the night is finished.',
    keys: SCOREKEEPERS,
    duties: ['host'],
    example: {},
    status: 201,
    answer: model(MatchKey),
    refusals: ['too-many-keys'],
  })
  async makeMatchKey(
    @CurrentCaller() caller: ClubCaller,
    @Param('match') matchId: string,
    @LinkAddress() address: Address,
    @Body() _: Retryable,
    @Idempotency() idempotencyKey?: IdempotencyKey,
  ): Promise<Written<MatchKey>> {
    const { club } = caller;
    const secret = newSecret();
    const { id, recorded } = await this.retries.once(club, idempotencyKey, async (work, id) => {
      const { transaction } = work;
      const { nightId } = await transaction.match.findUniqueOrThrow({ where: { id: matchId } });
      if ((await transaction.key.count({ where: { clubId: club.id, matchId } })) >= KEYS_PER_MATCH)
        throw new Problem(
          'too-many-keys',
          `A match may have ${KEYS_PER_MATCH} links. Use one that was made before.`,
        );
      await transaction.key.create({
        data: {
          id,
          role: 'match',
          clubId: club.id,
          nightId,
          matchId,
          ...makerOfNightKey(caller),
          hash: hashOf(secret),
        },
      });
      publish(work, club, { type: 'KeyMade', keyId: id, role: 'match', playerId: null, nightId });
    });
    const key = recorded ? secret : null;
    const url = key && `${address.url}/match/${matchId}#key=${key}`;
    return written(recorded, withWarnings({ id, key, url }, reachWarnings(address)));
  }
}
