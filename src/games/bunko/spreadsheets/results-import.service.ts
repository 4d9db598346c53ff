import { setImmediate as breathe } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import type { ClubCaller } from '../../../access/caller.js';
import type { Season } from '../../../platform/database/generated/client.js';
import { Prisma, type Transaction } from '../../../platform/database/prisma.js';
import { append } from '../../../platform/event-store/append.js';
import { decideGroup } from '../../../platform/event-store/command-group.js';
import { UnitOfWork, type Work } from '../../../platform/event-store/unit-of-work.js';
import type { Calendar } from '../../../platform/files/dates.js';
import { readTable } from '../../../platform/files/read-table.js';
import type { ImportedRows } from '../../../platform/files/table.js';
import { showDate } from '../../../platform/time/times.js';
import { People } from '../../../players/spreadsheets/people.js';
import { BUNKO_NIGHT, BunkoNights } from '../api/bunko-nights.js';
import type { NightCommand } from '../rules/commands.js';
import { resolveRules } from '../rules/rules.js';
import { checkIsBunko } from './bunko-season.js';
import { gatherNights } from './result-nights.js';
import { RESULTS, type ResultField, readResultRows } from './result-rows.js';
import type { ImportedResults, NightChange, ResultsImportQuery } from './results-import.dto.js';
import { type PlannedNight, alreadyPlayed, planNights } from './results-plan.js';
import { lockCalendar } from './season-calendar.js';

const NIGHTS_PER_STATEMENT = 100;

/** What every write of one import needs. */
interface Writing {
  readonly work: Work;
  readonly season: Season;
  readonly keyId: string | null;
}

@Injectable()
export class ResultsImportService {
  constructor(
    private readonly prisma: Prisma,
    private readonly nights: BunkoNights,
    private readonly unitOfWork: UnitOfWork,
  ) {}

  async import(
    { club, keyId }: ClubCaller,
    seasonId: string,
    file: Buffer,
    { dryRun = false, dateOrder, sheet }: ResultsImportQuery,
  ): Promise<ImportedResults> {
    const zone = club.timeZone;
    const before = await readBunkoSeason(this.prisma, seasonId);
    const table = await readTable(file, RESULTS, sheet);
    const rows = readResultRows(table, calendarOf(before, zone), dateOrder);

    const planned = await this.unitOfWork.run(club, async (work) => {
      const { transaction } = work;
      const people = await People.lock(transaction, club);
      const calendar = await lockCalendar(transaction, seasonId);
      const season = await readBunkoSeason(transaction, seasonId);
      const nights = gatherNights(table, rows, people, calendarOf(season, zone));
      const plan = planNights(table, nights, calendar, people, zone);
      table.faults.throwIfAny();

      if (!dryRun) {
        const writing = { work, season, keyId };
        const changed = plan.filter(({ change }) => change !== 'unchanged');
        await addNights(
          writing,
          changed.filter(({ existing }) => !existing),
        );
        await this.fillNights(
          writing,
          changed.filter(({ existing }) => existing),
          table,
        );
      }
      return plan;
    });
    return showPlan(planned, dryRun);
  }

  private async fillNights(
    { work, season, keyId }: Writing,
    nights: readonly PlannedNight[],
    table: ImportedRows<ResultField>,
  ): Promise<void> {
    for (const night of nights) {
      const { refusal } = await this.nights.streams.executeIn(
        work,
        night.id,
        commandFor(night, season),
        keyId,
      );
      // The night was started in this very moment.
      if (refusal) table.fault(night.row, 'date', alreadyPlayed(night.date));
      await breathe();
    }
    table.faults.throwIfAny();
    await work.transaction.night.updateMany({
      where: { id: { in: nights.map(({ id }) => id) }, imported: false },
      data: { imported: true },
    });
  }
}

/** Nobody else knows these ids yet, so their streams need no lock and can share statements. */
async function addNights(
  { work, season, keyId }: Writing,
  nights: readonly PlannedNight[],
): Promise<void> {
  const empty = { state: BUNKO_NIGHT.initial, version: 0, lastAt: null };
  for (let at = 0; at < nights.length; at += NIGHTS_PER_STATEMENT) {
    const batch = nights.slice(at, at + NIGHTS_PER_STATEMENT);
    await work.transaction.night.createMany({
      data: batch.map(({ id, startsAt }) => ({
        id,
        seasonId: season.id,
        startsAt,
        imported: true,
      })),
    });
    const appends = batch.map((night) => {
      const order = { command: commandFor(night, season), keyId };
      const decided = decideGroup(BUNKO_NIGHT, night.id, empty, [order]);
      if (!decided.append) throw new Error(`The results of ${night.date} caused no event.`);
      return decided.append;
    });
    await append(work.sql, BUNKO_NIGHT, appends, 'alone');
    await breathe();
  }
}

function commandFor({ cards, startsAt, existing }: PlannedNight, season: Season): NightCommand {
  const rules = resolveRules(season.rules as object, existing?.rules ?? {});
  return { type: 'ImportNight', rules, cards, at: startsAt.toISOString() };
}

async function readBunkoSeason(db: Transaction, id: string): Promise<Season> {
  const season = await db.season.findUniqueOrThrow({ where: { id } });
  checkIsBunko(season, 'Results are imported');
  return season;
}

function calendarOf({ startsOn, endsOn }: Season, zone: string): Calendar {
  return { zone, startsOn: showDate(startsOn), endsOn: showDate(endsOn) };
}

function showPlan(plan: readonly PlannedNight[], dryRun: boolean): ImportedResults {
  const count = (change: NightChange): number =>
    plan.filter((night) => night.change === change).length;
  return {
    created: count('created'),
    updated: count('updated'),
    unchanged: count('unchanged'),
    nights: plan.map(({ id, existing, date, cards, change }) => ({
      id: dryRun && !existing ? null : id,
      date,
      players: cards.length,
      change,
    })),
  };
}
