import { Body, Controller, Delete, Get, Param, Put, Query } from '@nestjs/common';
import {
  type ClubCaller,
  CurrentCaller,
  NIGHT_SPECTATORS,
  ORGANISERS,
} from '../../../access/caller.js';
import { Route } from '../../../access/route.js';
import { model } from '../../../platform/http/models.js';
import { type Page, PageQuery, pageOf } from '../../../platform/http/paging.js';
import type { IdempotencyKey } from '../../../platform/idempotency/idempotency-key.js';
import { Idempotency } from '../../../platform/idempotency/retries.js';
import { NIGHT_PATH, type PlayerAddress } from './addresses.js';
import { PaperCard, Sheet } from './sheets.dto.js';
import { SheetsService } from './sheets.service.js';

@Controller(`${NIGHT_PATH}/sheets`)
export class SheetsController {
  constructor(private readonly sheets: SheetsService) {}

  @Get()
  @Route({
    summary: "List a night's score sheets",
    description: 'They count exactly the settled rounds. Ghosts have none.',
    keys: NIGHT_SPECTATORS,
    game: 'bunko',
    answer: pageOf(model(Sheet)),
  })
  listSheets(
    @CurrentCaller() caller: ClubCaller,
    @Param('night') night: string,
    @Query() query: PageQuery,
  ): Promise<Page<Sheet>> {
    return this.sheets.list(caller, night, query);
  }

  @Get(':player')
  @Route({
    summary: "Read one player's score sheet",
    keys: NIGHT_SPECTATORS,
    game: 'bunko',
    answer: model(Sheet),
  })
  readSheet(
    @CurrentCaller() caller: ClubCaller,
    @Param() { night, player }: PlayerAddress,
  ): Promise<Sheet> {
    return this.sheets.read(caller, night, player);
  }

  @Put(':player')
  @Route({
    summary: "Enter a player's totals from her paper card",
    description:
      'They stand in for her rounds until withdrawn. A card for someone who was not seated adds her to the night.',
    keys: ORGANISERS,
    game: 'bunko',
    example: { wins: 14, losses: 10, bunkos: 2 },
    answer: model(Sheet),
    refusals: ['night-not-playing', 'too-many-players'],
  })
  enterCard(
    @CurrentCaller() caller: ClubCaller,
    @Param() { night, player }: PlayerAddress,
    @Body() card: PaperCard,
    @Idempotency() idempotencyKey?: IdempotencyKey,
  ): Promise<Sheet> {
    return this.sheets.enterCard(caller, night, player, card, idempotencyKey);
  }

  @Delete(':player')
  @Route({
    summary: 'Withdraw a paper card, so that her rounds count again',
    keys: ORGANISERS,
    game: 'bunko',
    answer: model(Sheet),
    refusals: ['night-not-playing'],
  })
  withdrawCard(
    @CurrentCaller() caller: ClubCaller,
    @Param() { night, player }: PlayerAddress,
  ): Promise<Sheet> {
    return this.sheets.withdrawCard(caller, night, player);
  }
}
