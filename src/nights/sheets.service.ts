import { Injectable } from '@nestjs/common';
import { Roster } from '../clubs/roster.js';
import type { Attempt } from '../games/attempts.js';
import { sheetsOf } from '../games/bunko/sheets.js';
import { type Page, type PageQuery, slicePage } from '../http/paging.js';
import { notFound } from '../http/problem.js';
import type { Visit } from '../http/visit.js';
import { BunkoNights, type Scene } from './bunko-nights.js';
import type { PaperCard, Sheet } from './sheets.dto.js';

@Injectable()
export class SheetsService {
  constructor(
    private readonly nights: BunkoNights,
    private readonly roster: Roster,
  ) {}

  async list(visit: Visit, nightId: string, query: PageQuery): Promise<Page<Sheet>> {
    const scene = await this.nights.read(visit, nightId);
    const { items, nextCursor } = slicePage(scene.night.players, query);
    return {
      items: await this.show(
        scene,
        items.map(({ id }) => id),
      ),
      nextCursor,
    };
  }

  async read(visit: Visit, nightId: string, player: string): Promise<Sheet> {
    const playerId = await this.playedAs(visit, nightId, player);
    const scene = await this.nights.read(visit, nightId);
    if (!scene.night.players.some(({ id }) => id === playerId))
      throw notFound('sheet for this player in this night');
    return this.showOne(scene, playerId);
  }

  async enterCard(
    visit: Visit,
    nightId: string,
    player: string,
    paper: PaperCard,
    attempt?: Attempt,
  ): Promise<Sheet> {
    const playerId = await this.playedAs(visit, nightId, player);
    const { wins, losses, bunkos, bunkettes = null, points = null } = paper;
    const card = { wins, losses, bunkos, bunkettes, points };
    return this.showOne(
      await this.nights.play(visit, nightId, { type: 'EnterCard', playerId, card, attempt }),
      playerId,
    );
  }

  async withdrawCard(visit: Visit, nightId: string, player: string): Promise<Sheet> {
    const playerId = await this.playedAs(visit, nightId, player);
    return this.showOne(
      await this.nights.play(visit, nightId, { type: 'WithdrawCard', playerId }),
      playerId,
    );
  }

  async show({ night, resolve }: Scene, playerIds: readonly string[]): Promise<Sheet[]> {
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

  private async showOne(scene: Scene, playerId: string): Promise<Sheet> {
    const [sheet] = await this.show(scene, [playerId]);
    return sheet as Sheet;
  }

  private async playedAs(visit: Visit, nightId: string, player: string): Promise<string> {
    return (await this.nights.playedAs(visit, nightId, [player]))(player);
  }
}
