import { Body, Controller, Delete, Get, Param, Post, Query } from '@nestjs/common';
import {
  type ClubCaller,
  CurrentCaller,
  ORGANISERS,
  TABLE_KEEPERS,
} from '../../../access/caller.js';
import { Route } from '../../../access/route.js';
import { model } from '../../../platform/http/models.js';
import { type Page, PageQuery, pageOf } from '../../../platform/http/paging.js';
import { DryRunQuery } from '../../../platform/http/warnings.dto.js';
import type { IdempotencyKey } from '../../../platform/idempotency/idempotency-key.js';
import { Idempotency, type Written } from '../../../platform/idempotency/retries.js';
import { NIGHT_PATH, type TableAddress } from './addresses.js';
import {
  Acceptance,
  AcceptedTaps,
  HandedInTaps,
  LateTaps,
  LateTapsAnswer,
} from './late-taps.dto.js';
import { LateTapsService } from './late-taps.service.js';

@Controller(NIGHT_PATH)
export class LateTapsController {
  constructor(private readonly lateTaps: LateTapsService) {}

  @Post('rounds/:round/tables/:table/late-taps')
  @Route({
    summary: 'Hand in taps that came too late, for the organiser to accept',
    description:
      'For a phone whose entries were refused, as after the lock or the finish. They count for nothing until they are accepted. What the table has already is left out.',
    keys: TABLE_KEEPERS,
    duties: ['host', 'table'],
    game: 'bunko',
    example: {
      rolls: [
        { number: 1, outcome: 'two' },
        { number: 2, seat: 2, points: 3 },
      ],
    },
    status: 201,
    answer: model(LateTapsAnswer),
    refusals: [
      'night-not-playing',
      'round-not-open',
      'impossible-outcome',
      'tied-tally',
      'not-at-table',
      'too-many-rolls',
    ],
  })
  keepLateTaps(
    @CurrentCaller() caller: ClubCaller,
    @Param() at: TableAddress,
    @Body() taps: HandedInTaps,
    @Idempotency() idempotencyKey?: IdempotencyKey,
  ): Promise<Written<LateTapsAnswer>> {
    return this.lateTaps.keep(caller, at, taps, idempotencyKey);
  }

  @Get('late-taps')
  @Route({
    summary: "List a night's late taps, decided ones too",
    keys: TABLE_KEEPERS,
    duties: ['host', 'table'],
    game: 'bunko',
    answer: pageOf(model(LateTaps)),
  })
  listLateTaps(
    @CurrentCaller() caller: ClubCaller,
    @Param('night') night: string,
    @Query() query: PageQuery,
  ): Promise<Page<LateTaps>> {
    return this.lateTaps.list(caller, night, query);
  }

  @Post('late-taps/:number/accept')
  @Route({
    summary: 'Accept late taps',
    description:
      "Their `result` becomes the table's reported tally, and keeps marks that were typed from paper. Dismissed ones can still be accepted.",
    keys: ORGANISERS,
    duties: ['host'],
    game: 'bunko',
    example: {},
    answer: model(AcceptedTaps),
    refusals: ['night-not-playing', 'round-not-open', 'tied-tally', 'not-at-table'],
  })
  acceptLateTaps(
    @CurrentCaller() caller: ClubCaller,
    @Param('night') night: string,
    @Param('number') number: number,
    @Body() body: Acceptance,
    @Query() { dryRun }: DryRunQuery,
    @Idempotency() idempotencyKey?: IdempotencyKey,
  ): Promise<AcceptedTaps> {
    return this.lateTaps.accept(caller, night, number, body, { dryRun, idempotencyKey });
  }

  @Delete('late-taps/:number')
  @Route({
    summary: 'Dismiss late taps',
    keys: ORGANISERS,
    duties: ['host'],
    game: 'bunko',
    answer: model(LateTaps),
    refusals: ['already-accepted'],
  })
  dismissLateTaps(
    @CurrentCaller() caller: ClubCaller,
    @Param('night') night: string,
    @Param('number') number: number,
  ): Promise<LateTaps> {
    return this.lateTaps.dismiss(caller, night, number);
  }
}
