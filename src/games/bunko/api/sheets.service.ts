import { Injectable } from '@nestjs/common';
import type { ClubCaller } from '../../../access/caller.js';
import { type Page, type PageQuery, slicePage } from '../../../platform/http/paging.js';
import { notFound } from '../../../platform/http/problem.js';
import type { IdempotencyKey } from '../../../platform/idempotency/idempotency-key.js';
import { Roster } from '../../../players/roster.js';
import { sheetsOf } from '../rules/sheets.js';
import { BunkoNights, type NightAtVersion } from './bunko-nights.js';
import type { PaperCard, Sheet } from './sheets.dto.js';

@Injectable()
export class SheetsService {
  constructor(
    private readonly nights: BunkoNights,
    private readonly roster: Roster,
  ) {}

  async list(caller: ClubCaller, nightId: string, query: PageQuery): Promise<Page<Sheet>> {
    const view = await this.nights.read(caller, nightId);
    const { items, nextCursor } = slicePage(view.night.players, query);
    return {
      items: await this.show(
        view,
        items.map(({ id }) => id),
      ),
      nextCursor,
    };
  }

  async read(caller: ClubCaller, nightId: string, player: string): Promise<Sheet> {
    const playerId = (await this.nights.playedAs(caller, nightId, [player]))(player);
    const view = await this.nights.read(caller, nightId);
    if (!view.night.players.some(({ id }) => id === playerId))
      throw notFound('sheet for this player in this night');
    return this.showOne(view, playerId);
  }

  async enterCard(
    caller: ClubCaller,
    nightId: string,
    player: string,
    paper: PaperCard,
    idempotencyKey?: IdempotencyKey,
  ): Promise<Sheet> {
    const playerId = (await this.nights.playedAs(caller, nightId, [player]))(player);
    const { wins, losses, bunkos, bunkettes = null, points = null } = paper;
    const card = { wins, losses, bunkos, bunkettes, points };
    return this.showOne(
      await this.nights.play(caller, nightId, {
        type: 'EnterCard',
        playerId,
        card,
        idempotencyKey,
      }),
      playerId,
    );
  }

  async withdrawCard(caller: ClubCaller, nightId: string, player: string): Promise<Sheet> {
    const playerId = (await this.nights.playedAs(caller, nightId, [player]))(player);
    return this.showOne(
      await this.nights.play(caller, nightId, { type: 'WithdrawCard', playerId }),
      playerId,
    );
  }

  async show({ night, resolve }: NightAtVersion, playerIds: readonly string[]): Promise<Sheet[]> {
    const nameOf = await this.roster.names(playerIds.map(resolve));
    return sheetsOf(night, playerIds).map(
      ({ playerId, wins, losses, bunkos, bunkettes, points, fromCard, lines }) => ({
        playerId: resolve(playerId),
        name: nameOf(resolve(playerId)),
        wins,
        losses,
        bunkos,
        bunkettes,
        points,
        fromCard,
        rounds: fromCard ? [] : lines.map(({ rolls, bunkoRolls, ...line }) => line),
      }),
    );
  }

  private async showOne(view: NightAtVersion, playerId: string): Promise<Sheet> {
    const [sheet] = await this.show(view, [playerId]);
    return sheet as Sheet;
  }
}
