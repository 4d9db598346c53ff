import { Injectable } from '@nestjs/common';
import type { ClubCaller } from '../access/caller.js';
import { columnsOf, figureIn, headingOf } from '../games/figures.js';
import { wordsOf } from '../games/words.js';
import { Prisma } from '../platform/database/prisma.js';
import { type Export, inBatches } from '../platform/files/export.js';
import { OptionalField } from '../platform/http/models.js';
import { uuid } from '../platform/http/shapes.js';
import { date } from '../platform/time/times.js';
import { Roster } from '../players/roster.js';
import { StandingsService } from './standings.service.js';

export class StandingsExportQuery {
  @OptionalField(uuid, 'Only her row.') playerId?: string;
  @OptionalField(date, 'The standings at the end of this day.') asOf?: string;
}

@Injectable()
export class StandingsExport {
  constructor(
    private readonly prisma: Prisma,
    private readonly roster: Roster,
    private readonly standings: StandingsService,
  ) {}

  async of({ club }: ClubCaller, seasonId: string, query: StandingsExportQuery): Promise<Export> {
    const season = await this.prisma.season.findUniqueOrThrow({
      where: { id: seasonId },
      include: { club: true },
    });
    const wanted = query.playerId && (await this.roster.checkOne(club, query.playerId));
    const { scoring, items } = await this.standings.wholeTable(club, seasonId, query.asOf);
    const fields = columnsOf(
      ['rank', 'name', 'nights', 'nightsCounted', scoring.played, 'wins', 'losses', 'winRate'],
      scoring.figures,
      ['previousRank', 'rankChange', 'playerId'],
    );
    const listed = items.filter(({ playerId }) => !wanted || playerId === wanted);
    return {
      title: `standings ${season.name} ${query.asOf ?? ''}`,
      sheet: 'Standings',
      headings: fields.map((field) => headingOf(field, scoring.figures, wordsOf(season.club))),
      batches: inBatches(
        listed.map((standing) => fields.map((field) => figureIn(standing, field))),
      ),
    };
  }
}
