import { Injectable } from '@nestjs/common';
import type { ClubCaller, ClubFacts } from '../access/caller.js';
import { type Figure, columnsOf, headingOf } from '../games/figures.js';
import type { Game } from '../games/list.js';
import { type Words, wordsOf } from '../games/words.js';
import { Prisma } from '../platform/database/prisma.js';
import { type Export, type Row, type Value, inBatches, yesOrNo } from '../platform/files/export.js';
import { START, type Start, dayOfStart } from '../platform/time/starts.js';
import { Roster } from '../players/roster.js';
import { peopleCalled } from './league.js';
import { highestFirst } from './marks.js';
import { Results } from './results.js';

interface PlayedSeason {
  readonly name: string;
  readonly game: Game;
  readonly words: Words;
  readonly figures: Figure[];
  /** Those that have started, earliest first. */
  readonly nights: (Start & { id: string; counted: boolean })[];
}

/** A row for each player's night, in any game. A results import reads what it gives for Bunko. */
@Injectable()
export class ResultsExport {
  constructor(
    private readonly prisma: Prisma,
    private readonly results: Results,
    private readonly roster: Roster,
  ) {}

  async of({ club }: ClubCaller, seasonId: string): Promise<Export> {
    const season = await this.playedSeason(seasonId);
    const fields = columnsOf(['date', 'name', 'wins', 'losses'], season.figures, [
      'nightCounted',
      'playerId',
      'nightId',
    ]);
    return {
      title: `results ${season.name}`,
      sheet: 'Results',
      headings: fields.map((field) => headingOf(field, season.figures, season.words)),
      batches: this.batchesOf(club, season, fields),
    };
  }

  /** All that the columns of a season's results follow from. */
  async playedSeason(id: string): Promise<PlayedSeason> {
    const season = await this.prisma.season.findUniqueOrThrow({
      where: { id },
      include: { club: true },
    });
    const nights = await this.prisma.night.findMany({
      where: { seasonId: id, progress: { isNot: null } },
      orderBy: [{ startsAt: 'asc' }, { id: 'asc' }],
      select: { id: true, ...START, counted: true },
    });
    const game = season.game as Game;
    const figures = await this.results.figures(
      game,
      [season],
      nights.map((night) => night.id),
    );
    return { name: season.name, game, words: wordsOf(season.club), figures, nights };
  }

  private async *batchesOf(
    club: ClubFacts,
    { game, nights }: PlayedSeason,
    fields: readonly string[],
  ): AsyncGenerator<Row[]> {
    for (const { id, counted, ...start } of nights) {
      const results = (await this.results.of(club, game, [id])).get(id) ?? [];
      const nameOf = await this.roster.names(results.map(({ playerId }) => playerId));
      const { byName } = peopleCalled(nameOf);
      const byWins = highestFirst(['wins']);
      const night = {
        date: dayOfStart(start, club.timeZone),
        nightCounted: yesOrNo(counted),
        nightId: id,
      };
      const rows = results
        .toSorted(
          (one, other) => byWins(one.marks, other.marks) || byName(one.playerId, other.playerId),
        )
        .map(({ playerId, marks }) => {
          const cells: Record<string, Value> = {
            ...marks,
            ...night,
            playerId,
            name: nameOf(playerId),
          };
          if (marks.pointsOnly) cells.wins = cells.losses = null;
          return fields.map((field) => cells[field] ?? null);
        });
      yield* inBatches(rows);
    }
  }
}
