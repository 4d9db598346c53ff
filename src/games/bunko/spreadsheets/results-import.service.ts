import { Injectable } from '@nestjs/common';
import type { ClubCaller, ClubFacts } from '../../../access/caller.js';
import { publish } from '../../../clubs/club-events.js';
import { checkRoomForNights } from '../../../clubs/limits.js';
import type { Season } from '../../../platform/database/generated/client.js';
import { Prisma } from '../../../platform/database/prisma.js';
import { UnitOfWork, type Work } from '../../../platform/event-store/unit-of-work.js';
import type { Calendar } from '../../../platform/files/dates.js';
import { FileReader } from '../../../platform/files/file-reader.js';
import { ImportReport } from '../../../platform/files/import-report.js';
import { eachInSlices, giveWay } from '../../../platform/time/slices.js';
import { START, dayOfStart } from '../../../platform/time/starts.js';
import { showDate } from '../../../platform/time/times.js';
import { People } from '../../../players/spreadsheets/people.js';
import { ResultsExport } from '../../../standings/results-export.js';
import { type ClubMark, markKeyOf } from '../../figures.js';
import { BunkoNights } from '../api/bunko-nights.js';
import type { NightCommand } from '../rules/commands.js';
import { type Rules, resolveRules } from '../rules/rules.js';
import { ResultDates } from './result-dates.js';
import { gatherNights } from './result-nights.js';
import { readResultRows } from './result-rows.js';
import { warnOfResults } from './result-warnings.js';
import type { ImportedResults, NightChange, ResultsImportQuery } from './results-import.dto.js';
import { chooseResultSheets, resultsLayout } from './results-layout.js';
import { type PlannedNight, alreadyPlayed, planNights } from './results-plan.js';
import { lockCalendar, readBunkoSeason } from './season-calendar.js';

/** Working out more at once would hold up the rolls of other clubs. */
const CARDS_PER_STATEMENT = 200;
const WHAT = 'Results are imported';

/** What every write of one import needs. */
interface Writing {
  readonly work: Work;
  readonly club: ClubFacts;
  readonly season: Season;
  /** All that the file may have. */
  readonly marks: readonly ClubMark[];
  readonly keyId: string | null;
}

@Injectable()
export class ResultsImportService {
  constructor(
    private readonly prisma: Prisma,
    private readonly files: FileReader,
    private readonly nights: BunkoNights,
    private readonly exported: ResultsExport,
    private readonly unitOfWork: UnitOfWork,
  ) {}

  async import(
    { club, keyId }: ClubCaller,
    seasonId: string,
    file: Buffer,
    query: ResultsImportQuery,
  ): Promise<ImportedResults> {
    const zone = club.timeZone;
    const before = await readBunkoSeason(this.prisma, seasonId, WHAT);
    const days = { ...calendarOf(before, zone), nights: await this.daysWithNights(seasonId, zone) };
    const dates = new ResultDates(days, query.date);
    const { figures, words } = await this.exported.playedSeason(seasonId);
    const layout = resultsLayout(figures, words);
    const marks = figures.flatMap(({ name, heading }) => {
      const key = markKeyOf(name);
      return key === undefined ? [] : [{ key, name: heading(words) }];
    });
    const report = new ImportReport(await this.files.read(file, layout, query), layout);
    await report.open(query.sheet, chooseResultSheets);
    const rows = await readResultRows(report, dates, query.dateOrder);

    const planned = await this.unitOfWork.run(club, async (work) => {
      const people = await People.lock(work.transaction, club);
      const calendar = await lockCalendar(work.transaction, seasonId);
      const season = await readBunkoSeason(work.transaction, seasonId, WHAT);
      const nights = await gatherNights(rows, people, calendarOf(season, zone));
      const plan = await planNights(nights, calendar, people, zone);
      report.throwIfFaulty();
      await warnOfResults(report, plan, (night) => rulesOf(night, season, marks));
      await checkRoomForNights(
        work.transaction,
        club,
        plan.filter(({ existing }) => !existing).length,
      );
      if (query.dryRun) return plan;

      const writing = { work, club, season, marks, keyId };
      const changed = plan.filter(({ change }) => change !== 'unchanged');
      await addNights(
        this.nights.streams,
        writing,
        changed.filter(({ existing }) => !existing),
      );
      await this.fillNights(
        writing,
        changed.filter(({ existing }) => existing),
      );
      report.throwIfFaulty();
      return plan;
    });
    return { ...showPlan(planned, query.dryRun ?? false), ...(await report.show()) };
  }

  private async daysWithNights(seasonId: string, zone: string): Promise<string[]> {
    const where = { seasonId, cancelled: false };
    const days = new Set<string>();
    const nights = await this.prisma.night.findMany({ where, select: START });
    await eachInSlices(nights, (night) => days.add(dayOfStart(night, zone)));
    return [...days];
  }

  /** The night's stream tells the club's feed of the results. */
  private async fillNights(
    { work, club, season, marks, keyId }: Writing,
    nights: readonly PlannedNight[],
  ): Promise<void> {
    for (const night of nights) {
      const { id, existing } = night;
      const { refusal } = await this.nights.streams.executeIn(
        work,
        id,
        commandFor(night, season, marks),
        keyId,
      );
      // The night was started in this very moment.
      if (refusal) night.fault(alreadyPlayed(night.date));
      const counted = night.counted ?? existing?.counted;
      if (!existing?.imported || counted !== existing.counted)
        await work.transaction.night.update({ where: { id }, data: { imported: true, counted } });
      if (counted !== existing?.counted)
        publish(work, club, { type: 'NightChanged', nightId: id, imported: true });
      await giveWay();
    }
  }
}

async function addNights(
  streams: BunkoNights['streams'],
  { work, club, season, marks, keyId }: Writing,
  nights: readonly PlannedNight[],
): Promise<void> {
  for (const batch of inStatements(nights)) {
    await work.transaction.night.createMany({
      data: batch.map(({ id, startsAt, counted }) => ({
        id,
        seasonId: season.id,
        startsAt,
        counted: counted ?? true,
        imported: true,
      })),
    });
    await streams.beginIn(
      work,
      batch.map((night) => [night.id, commandFor(night, season, marks)]),
      keyId,
    );
    for (const { id } of batch) {
      publish(work, club, { type: 'NightScheduled', nightId: id, imported: true });
      publish(work, club, { type: 'NightFinished', nightId: id, imported: true });
    }
    await giveWay();
  }
}

function* inStatements(nights: readonly PlannedNight[]): Generator<PlannedNight[]> {
  const batch: PlannedNight[] = [];
  let cards = 0;
  for (const night of nights) {
    batch.push(night);
    cards += night.cards.length;
    if (cards < CARDS_PER_STATEMENT && night !== nights.at(-1)) continue;
    yield batch.splice(0);
    cards = 0;
  }
}

/** A night keeps a mark that its cards have, even if the season has since dropped it. */
function rulesOf(
  { existing, cards }: PlannedNight,
  season: Season,
  marks: readonly ClubMark[],
): Rules {
  const rules = resolveRules(season.rules as object, existing?.rules ?? {});
  const dropped = marks.filter(
    ({ key }) =>
      !rules.marks.some((mark) => mark.key === key) && cards.some(({ card }) => card.marks?.[key]),
  );
  return { ...rules, marks: [...rules.marks, ...dropped] };
}

function commandFor(night: PlannedNight, season: Season, marks: readonly ClubMark[]): NightCommand {
  const { cards, startsAt } = night;
  return {
    type: 'ImportNight',
    rules: rulesOf(night, season, marks),
    cards,
    at: startsAt.toISOString(),
  };
}

function calendarOf({ startsOn, endsOn }: Season, zone: string): Calendar {
  return { zone, startsOn: showDate(startsOn), endsOn: showDate(endsOn) };
}

function showPlan(
  plan: readonly PlannedNight[],
  dryRun: boolean,
): Pick<ImportedResults, NightChange | 'nights'> {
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
