import { Body, Controller, Delete, Get, Param, Post, Put, Query } from '@nestjs/common';
import {
  type ClubCaller,
  CurrentCaller,
  NIGHT_SPECTATORS,
  ORGANISERS,
  TABLE_KEEPERS,
} from '../../../access/caller.js';
import { Route } from '../../../access/route.js';
import { model } from '../../../platform/http/models.js';
import { type Page, pageOf } from '../../../platform/http/paging.js';
import { DryRunQuery } from '../../../platform/http/warnings.dto.js';
import type { IdempotencyKey } from '../../../platform/idempotency/idempotency-key.js';
import { Idempotency, type Written } from '../../../platform/idempotency/retries.js';
import type { BellKind } from '../rules/events.js';
import { NIGHT_PATH, ROUND_REFUSALS, type RoundAddress } from './addresses.js';
import { Scoring } from './rolls.dto.js';
import { ReseatedRound, Ring, RotationPlan, Round, RungRound, Seating } from './rounds.dto.js';
import { RoundsService, TALLIES_IN_A_PAGE } from './rounds.service.js';
import { AsOfPageQuery, AsOfQuery, FOUR_EXAMPLE } from './tables.dto.js';

const TABLE_BELLS =
  "Table 1's key has every bell, and the key of a table that may ring has `close`.";

@Controller(`${NIGHT_PATH}/rounds`)
export class RoundsController {
  constructor(private readonly rounds: RoundsService) {}

  @Get()
  @Route({
    summary: "List a night's rounds, with every tally",
    description: `Those that have been played, and the next if it is seated. A page holds at most ${TALLIES_IN_A_PAGE} tallies.`,
    keys: NIGHT_SPECTATORS,
    game: 'bunko',
    answer: pageOf(model(Round)),
  })
  listRounds(
    @CurrentCaller() caller: ClubCaller,
    @Param('night') night: string,
    @Query() query: AsOfPageQuery,
  ): Promise<Page<Round>> {
    return this.rounds.list(caller, night, query);
  }

  @Get(':round')
  @Route({
    summary: 'Read a round, with every tally',
    description: 'A round is not found until it is seated.',
    keys: NIGHT_SPECTATORS,
    game: 'bunko',
    answer: model(Round),
  })
  readRound(
    @CurrentCaller() caller: ClubCaller,
    @Param() at: RoundAddress,
    @Query() { asOfVersion }: AsOfQuery,
  ): Promise<Round> {
    return this.rounds.read(caller, at, asOfVersion);
  }

  @Get(':round/scoring')
  @Route({
    summary: 'Read what each throw is worth in a round',
    description:
      'With this a scorepad can draw its buttons, and keep count while offline, without knowing any house rule. It answers for any round of a night that has started.',
    keys: NIGHT_SPECTATORS,
    game: 'bunko',
    answer: model(Scoring),
  })
  readScoring(@CurrentCaller() caller: ClubCaller, @Param() at: RoundAddress): Promise<Scoring> {
    return this.rounds.scoring(caller, at);
  }

  @Post(':round/bells')
  @Route({
    summary: 'Ring the opening bell, or the closing bell by hand',
    description: `An opening bell locks the round before. A goal rings the closing bell by itself. ${TABLE_BELLS}`,
    keys: TABLE_KEEPERS,
    duties: ['host', 'table'],
    game: 'bunko',
    example: { kind: 'open' },
    status: 201,
    answer: model(RungRound),
    refusals: [...ROUND_REFUSALS, 'round-not-settled'],
  })
  ringBell(
    @CurrentCaller() caller: ClubCaller,
    @Param() at: RoundAddress,
    @Body() ring: Ring,
    @Query() { dryRun }: DryRunQuery,
    @Idempotency() idempotencyKey?: IdempotencyKey,
  ): Promise<Written<RungRound>> {
    return this.rounds.ring(caller, at, ring, { dryRun, idempotencyKey });
  }

  @Delete(':round/bells/:kind')
  @Route({
    summary: 'Take back an opening bell, or a closing ring by hand or by the timer',
    description: `Taking back an opening bell unlocks the round before. A closing bell stands on while a goal supports it. ${TABLE_BELLS}`,
    keys: TABLE_KEEPERS,
    duties: ['host', 'table'],
    game: 'bunko',
    answer: model(RungRound),
    refusals: [...ROUND_REFUSALS, 'round-in-use'],
  })
  takeBackBell(
    @CurrentCaller() caller: ClubCaller,
    @Param() at: RoundAddress,
    @Param('kind') kind: BellKind,
    @Query() { dryRun }: DryRunQuery,
    @Idempotency() idempotencyKey?: IdempotencyKey,
  ): Promise<RungRound> {
    return this.rounds.takeBack(caller, at, kind, { dryRun, idempotencyKey });
  }

  @Get(':round/rotation')
  @Route({
    summary: 'Read who goes where after a settled round',
    description: 'The last round has none.',
    keys: NIGHT_SPECTATORS,
    game: 'bunko',
    answer: model(RotationPlan),
    refusals: ['round-not-settled'],
  })
  readRotation(
    @CurrentCaller() caller: ClubCaller,
    @Param() at: RoundAddress,
  ): Promise<RotationPlan> {
    return this.rounds.rotation(caller, at);
  }

  @Put(':round/seating')
  @Route({
    summary: "Set a round's seats by hand",
    description:
      'For a round that was played this corrects who sat where, and leaves later rounds alone. For the next round it lasts unless a winner of the round before changes.',
    keys: ORGANISERS,
    duties: ['host'],
    game: 'bunko',
    example: { tables: [FOUR_EXAMPLE] },
    answer: model(ReseatedRound),
    refusals: ['night-not-playing', 'invalid-seating'],
  })
  seatRound(
    @CurrentCaller() caller: ClubCaller,
    @Param() at: RoundAddress,
    @Body() seating: Seating,
    @Query() { dryRun }: DryRunQuery,
    @Idempotency() idempotencyKey?: IdempotencyKey,
  ): Promise<ReseatedRound> {
    return this.rounds.seat(caller, at, seating, { dryRun, idempotencyKey });
  }
}
