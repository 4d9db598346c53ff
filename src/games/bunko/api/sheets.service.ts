import { Injectable } from '@nestjs/common';
import { type ClubCaller, runsNight } from '../../../access/caller.js';
import { type Page, slicePage } from '../../../platform/http/paging.js';
import { invalid, notFound } from '../../../platform/http/problem.js';
import type { WriteOptions } from '../../../platform/idempotency/idempotency-key.js';
import { Roster } from '../../../players/roster.js';
import type { PlayerCard } from '../rules/events.js';
import type { Card } from '../rules/night.js';
import { sheetsOf } from '../rules/sheets.js';
import { cardWarnings } from '../rules/warnings.js';
import { BunkoNights, type NightAtVersion } from './bunko-nights.js';
import { showChanges } from './changes.js';
import { type CardTotals, CardsAnswer, type ChangedSheet, type Sheet } from './sheets.dto.js';
import { AsOfPageQuery } from './tables.dto.js';
import { showWarnings } from './views.js';

@Injectable()
export class SheetsService {
  constructor(
    private readonly nights: BunkoNights,
    private readonly roster: Roster,
  ) {}

  async list(caller: ClubCaller, nightId: string, query: AsOfPageQuery): Promise<Page<Sheet>> {
    const view = await this.nights.read(caller, nightId, query.asOfVersion);
    const { items, nextCursor } = slicePage(view.night.players, query);
    return {
      items: await this.show(
        view,
        items.map(({ id }) => id),
      ),
      nextCursor,
    };
  }

  async read(
    caller: ClubCaller,
    nightId: string,
    player: string,
    asOfVersion?: number,
  ): Promise<Sheet> {
    const playerId = (await this.nights.playedAs(caller, nightId, [player]))(player);
    const view = await this.nights.read(caller, nightId, asOfVersion);
    if (!view.night.players.some(({ id }) => id === playerId))
      throw notFound('sheet for this player in this night');
    return this.showOne(view, playerId);
  }

  async enterCards(
    caller: ClubCaller,
    nightId: string,
    given: readonly PlayerCard[],
    options: WriteOptions,
  ): Promise<CardsAnswer> {
    const named = given.map(({ playerId }) => playerId);
    let cards: PlayerCard[] = [];
    const view = await this.nights.playWithRoster(
      caller,
      nightId,
      { ...options, named },
      (roster) => {
        roster.checkMayHave('sheet');
        cards = given.map(({ playerId, card }) => ({ playerId: roster.tonight(playerId), card }));
        const seen = new Set<string>();
        const twice = cards.findIndex(({ playerId }) => seen.size === seen.add(playerId).size);
        if (twice >= 0)
          throw invalid(`/cards/${twice}/playerId`, 'Has a card earlier in the list.');
        const isHers = named.length === 1 && named[0] === caller.playerId;
        return {
          type: 'EnterCards',
          cards,
          byOrganiser: runsNight(caller),
          own: caller.duty === 'card' || (isHers && runsNight(caller)),
        };
      },
    );

    const warnings = cards.flatMap(({ playerId, card }) =>
      cardWarnings(view.night.rules, playerId, card),
    );
    const items = await this.show(
      view,
      cards.map(({ playerId }) => playerId),
    );
    return {
      items,
      nextCursor: null,
      ...showChanges(view),
      warnings: showWarnings(view, warnings),
    };
  }

  async withdrawCard(
    caller: ClubCaller,
    nightId: string,
    player: string,
    options: WriteOptions,
  ): Promise<ChangedSheet> {
    const playerId = (await this.nights.playedAs(caller, nightId, [player]))(player);
    const played = await this.nights.play(
      caller,
      nightId,
      { type: 'WithdrawCard', playerId },
      options,
    );
    return { ...(await this.showOne(played, playerId)), ...showChanges(played) };
  }

  async show({ night, resolve }: NightAtVersion, playerIds: readonly string[]): Promise<Sheet[]> {
    const nameOf = await this.roster.names(playerIds.map(resolve));
    return sheetsOf(night, playerIds).map(({ playerId, fromCard, lines, ...totals }) => ({
      playerId: resolve(playerId),
      name: nameOf(resolve(playerId)),
      ...totals,
      fromCard,
      ...(night.ownCards.has(playerId) && { ownCard: true }),
      rounds: fromCard
        ? []
        : lines.map(({ round, won, points, bunkos, bunkettes }) => ({
            round,
            won,
            points,
            bunkos,
            bunkettes,
          })),
    }));
  }

  private async showOne(view: NightAtVersion, playerId: string): Promise<Sheet> {
    const [sheet] = await this.show(view, [playerId]);
    return sheet as Sheet;
  }
}

/** `at` is where the card stands in the request. */
export function readCard(paper: CardTotals, at = ''): Card {
  const { wins = 0, losses = 0, bunkos = 0, bunkettes = null, points = null, marks } = paper;
  const pointsOnly = paper.wins === undefined && paper.losses === undefined && points !== null;
  const missing = (['wins', 'losses', 'bunkos'] as const).find((name) => paper[name] === undefined);
  if (missing && !pointsOnly)
    throw invalid(
      `${at}/${missing}`,
      'Is required, unless the card has points and neither wins nor losses.',
    );
  const [wipeouts, ownPoints] = [paper.wipeouts ?? undefined, paper.ownPoints ?? undefined];
  const card = { wins, losses, bunkos, bunkettes, points, wipeouts, ownPoints, marks };
  return pointsOnly ? { ...card, pointsOnly } : card;
}
