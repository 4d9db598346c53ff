import { Body, Controller, Delete, Get, Param, Put, Query } from '@nestjs/common';
import type { Attempt } from '../games/attempts.js';
import { model } from '../http/models.js';
import { type Page, PageQuery, pageOf } from '../http/paging.js';
import { Attempting } from '../http/retries.js';
import { NIGHT_SPECTATORS, ORGANISERS } from '../http/roles.js';
import { Route } from '../http/route.js';
import { Admitted, type Visit } from '../http/visit.js';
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
    @Admitted() visit: Visit,
    @Param('night') night: string,
    @Query() query: PageQuery,
  ): Promise<Page<Sheet>> {
    return this.sheets.list(visit, night, query);
  }

  @Get(':player')
  @Route({
    summary: "Read one player's score sheet",
    keys: NIGHT_SPECTATORS,
    game: 'bunko',
    answer: model(Sheet),
  })
  readSheet(@Admitted() visit: Visit, @Param() { night, player }: PlayerAddress): Promise<Sheet> {
    return this.sheets.read(visit, night, player);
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
    @Admitted() visit: Visit,
    @Param() { night, player }: PlayerAddress,
    @Body() card: PaperCard,
    @Attempting() attempt?: Attempt,
  ): Promise<Sheet> {
    return this.sheets.enterCard(visit, night, player, card, attempt);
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
    @Admitted() visit: Visit,
    @Param() { night, player }: PlayerAddress,
  ): Promise<Sheet> {
    return this.sheets.withdrawCard(visit, night, player);
  }
}
