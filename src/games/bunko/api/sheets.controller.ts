import { Body, Controller, Delete, Get, Param, Put, Query } from '@nestjs/common';
import {
  type ClubCaller,
  CurrentCaller,
  DOOR_KEEPERS,
  NIGHT_SPECTATORS,
  ORGANISERS,
} from '../../../access/caller.js';
import { Route } from '../../../access/route.js';
import { model } from '../../../platform/http/models.js';
import { type Page, pageOf } from '../../../platform/http/paging.js';
import { uuid } from '../../../platform/http/shapes.js';
import { DryRunQuery } from '../../../platform/http/warnings.dto.js';
import type { IdempotencyKey } from '../../../platform/idempotency/idempotency-key.js';
import { Idempotency } from '../../../platform/idempotency/retries.js';
import { NIGHT_PATH, type PlayerAddress } from './addresses.js';
import {
  CardAnswer,
  CardsAnswer,
  ChangedSheet,
  PaperCard,
  PaperCards,
  Sheet,
} from './sheets.dto.js';
import { SheetsService, readCard } from './sheets.service.js';
import { AsOfPageQuery, AsOfQuery } from './tables.dto.js';

const CARD_REFUSALS = ['night-not-playing', 'too-many-players', 'player-erased'] as const;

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
    @Query() query: AsOfPageQuery,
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
    @Query() { asOfVersion }: AsOfQuery,
  ): Promise<Sheet> {
    return this.sheets.read(caller, night, player, asOfVersion);
  }

  @Put()
  @Route({
    summary: 'Enter many paper cards, all or nothing',
    description:
      'Each is as if entered by itself. The cards of players who are not named stay as they are.',
    keys: DOOR_KEEPERS,
    duties: ['host'],
    game: 'bunko',
    example: { cards: [{ playerId: uuid.example, wins: 14, losses: 10, bunkos: 2 }] },
    answer: model(CardsAnswer),
    refusals: CARD_REFUSALS,
  })
  enterCards(
    @CurrentCaller() caller: ClubCaller,
    @Param('night') night: string,
    @Body() { cards }: PaperCards,
    @Query() { dryRun }: DryRunQuery,
    @Idempotency() idempotencyKey?: IdempotencyKey,
  ): Promise<CardsAnswer> {
    const given = cards.map((card, index) => ({
      playerId: card.playerId,
      card: readCard(card, `/cards/${index}`),
    }));
    return this.sheets.enterCards(caller, night, given, { dryRun, idempotencyKey });
  }

  @Put(':player')
  @Route({
    summary: "Enter a player's totals from her paper card",
    description:
      'They stand in for her rounds until withdrawn. A card for someone who was not seated adds her to the night. After the finish only an organiser or the host can. A member enters her own only if she is in the night, nobody else has entered it, and the night has no roll or tally; it is withdrawn if she later has a counted round.',
    keys: DOOR_KEEPERS,
    duties: ['host', 'card'],
    game: 'bunko',
    example: { wins: 14, losses: 10, bunkos: 2 },
    answer: model(CardAnswer),
    refusals: CARD_REFUSALS,
  })
  async enterCard(
    @CurrentCaller() caller: ClubCaller,
    @Param() { night, player }: PlayerAddress,
    @Body() card: PaperCard,
    @Query() { dryRun }: DryRunQuery,
    @Idempotency() idempotencyKey?: IdempotencyKey,
  ): Promise<CardAnswer> {
    const cards = [{ playerId: player, card: readCard(card) }];
    const { items, changes, warnings } = await this.sheets.enterCards(caller, night, cards, {
      dryRun,
      idempotencyKey,
    });
    return { ...(items[0] as Sheet), changes, warnings };
  }

  @Delete(':player')
  @Route({
    summary: 'Withdraw a paper card, so that her rounds count again',
    keys: ORGANISERS,
    duties: ['host'],
    game: 'bunko',
    answer: model(ChangedSheet),
    refusals: ['night-not-playing'],
  })
  withdrawCard(
    @CurrentCaller() caller: ClubCaller,
    @Param() { night, player }: PlayerAddress,
    @Query() { dryRun }: DryRunQuery,
    @Idempotency() idempotencyKey?: IdempotencyKey,
  ): Promise<ChangedSheet> {
    return this.sheets.withdrawCard(caller, night, player, { dryRun, idempotencyKey });
  }
}
