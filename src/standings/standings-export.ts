import { Injectable } from '@nestjs/common';
import type { ClubCaller } from '../access/caller.js';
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
    const season = await this.prisma.season.findUniqueOrThrow({ where: { id: seasonId } });
    const wanted = query.playerId && (await this.roster.checkOne(club, query.playerId));
    const { columns, items } = await this.standings.wholeTable(club, seasonId, query.asOf);
    const fields = ['rank', 'name', ...columns, 'previousRank', 'rankChange', 'playerId'] as const;
    const listed = items.filter(({ playerId }) => !wanted || playerId === wanted);
    return {
      title: `standings ${season.name} ${query.asOf ?? ''}`,
      sheet: 'Standings',
      headings: fields.map(headingOf),
      batches: inBatches(listed.map((standing) => fields.map((field) => standing[field] ?? null))),
    };
  }
}

/** "Win rate" for winRate. */
function headingOf(field: string): string {
  const words = field.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return words.charAt(0).toUpperCase() + words.slice(1);
}
