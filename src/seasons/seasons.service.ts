import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { type ClubCaller, belongsToClub } from '../access/caller.js';
import { publish } from '../clubs/club-events.js';
import { lockRosterExclusive } from '../clubs/locks.js';
import {
  DEFAULT_GAME,
  type Game,
  checkPrizes,
  checkRankBy,
  checkRules,
  gameOf,
} from '../games/list.js';
import type { Prisma as Generated } from '../platform/database/generated/client.js';
import { Prisma, type Transaction, asJson } from '../platform/database/prisma.js';
import { rehearse } from '../platform/event-store/rehearsal.js';
import { UnitOfWork, type Work } from '../platform/event-store/unit-of-work.js';
import { type Page, type PageQuery, findPage, mapPage } from '../platform/http/paging.js';
import { Problem, invalid } from '../platform/http/problem.js';
import { withWarnings } from '../platform/http/warnings.dto.js';
import type { IdempotencyKey } from '../platform/idempotency/idempotency-key.js';
import { Retries, type Written, written } from '../platform/idempotency/retries.js';
import { readDate, showDate } from '../platform/time/times.js';
import { moneyTermsOf, seasonTermColumns } from './money-terms.js';
import type { NewSeason, Ranking, SavedSeason, Season, SeasonChanges } from './seasons.dto.js';
import { spanOf, warnOfNewSpan } from './span.js';

const include = { next: { select: { id: true } } } as const;
type SeasonRow = Generated.SeasonGetPayload<{ include: typeof include }>;

@Injectable()
export class SeasonsService {
  constructor(
    private readonly unitOfWork: UnitOfWork,
    private readonly prisma: Prisma,
    private readonly retries: Retries,
  ) {}

  async make(
    caller: ClubCaller,
    season: NewSeason,
    idempotencyKey?: IdempotencyKey,
  ): Promise<Written<Season>> {
    const columns = checkedColumns(season);
    const { id, recorded } = await this.retries.once(
      caller.club,
      idempotencyKey,
      async (work, id) => {
        await work.transaction.season.create({ data: { ...columns, id, clubId: caller.club.id } });
        publish(work, caller.club, { type: 'SeasonAdded', seasonId: id });
      },
    );
    return written(recorded, await this.read(caller, id));
  }

  async list(caller: ClubCaller, query: PageQuery): Promise<Page<Season>> {
    const page = await findPage(query, (window) =>
      this.prisma.season.findMany({
        where: { clubId: caller.club.id },
        orderBy: [{ startsOn: 'asc' }, { id: 'asc' }],
        include,
        ...window,
      }),
    );
    return mapPage(page, (season) => showSeason(caller, season));
  }

  async read(caller: ClubCaller, id: string, db: Transaction = this.prisma): Promise<Season> {
    return showSeason(caller, await db.season.findUniqueOrThrow({ where: { id }, include }));
  }

  change(
    caller: ClubCaller,
    id: string,
    changes: SeasonChanges,
    dryRun: boolean,
  ): Promise<SavedSeason> {
    const write = (work: Work): Promise<SavedSeason> => this.store(work, caller, id, changes);
    return dryRun
      ? rehearse(this.unitOfWork, caller.club, write)
      : this.unitOfWork.run(caller.club, write);
  }

  private async store(
    work: Work,
    caller: ClubCaller,
    id: string,
    changes: SeasonChanges,
  ): Promise<SavedSeason> {
    const { transaction } = work;
    const { club } = caller;
    // A start holds the roster, so it sees the rules as they were or as they will be, and nothing between.
    await lockRosterExclusive(transaction, club);
    const before = await this.read(caller, id, transaction);
    const after = { ...before, ...changes };
    if (
      after.game !== before.game &&
      (await transaction.night.count({ where: { seasonId: id } })) > 0
    ) {
      throw new Problem(
        'season-in-use',
        'A season with nights cannot change its game. Make a new season.',
      );
    }
    if (!isDeepStrictEqual(after.reminders, before.reminders))
      publish(work, club, { type: 'RemindersChanged', seasonId: id });
    const data = {
      ...checkedColumns(after),
      ...(changes.tracksPayments !== undefined && { trackedFrom: null, firstTrackedId: null }),
    };
    const tracksEarlierNights =
      changes.tracksPayments === true &&
      (await transaction.season.count({ where: { id, trackedFrom: { not: null } } })) > 0;
    const row = await transaction.season.update({ where: { id }, data, include });
    const season = showSeason(caller, row);

    const previousSpan = { startsOn: before.startsOn, endsOn: before.endsOn };
    const hasNewSpan = !isDeepStrictEqual(previousSpan, spanOf(row));
    if (tracksEarlierNights || !isDeepStrictEqual(season, before))
      publish(work, club, {
        type: 'SeasonChanged',
        seasonId: id,
        ...(hasNewSpan && { previousSpan }),
      });
    return withWarnings(
      season,
      hasNewSpan ? await warnOfNewSpan(transaction, club, row, previousSpan) : [],
    );
  }
}

function checkedColumns(season: NewSeason): Omit<Generated.SeasonCreateManyInput, 'id' | 'clubId'> {
  const {
    name,
    game = DEFAULT_GAME,
    startsOn,
    endsOn,
    rules = {},
    ranking = {},
    prizes = [],
  } = season;
  if (endsOn < startsOn) throw invalid('/endsOn', `Must not be before startsOn, ${startsOn}.`);
  const definition = gameOf({ game });
  checkRules(definition, rules);
  checkRankBy(definition, ranking.rankBy ?? [], rules);
  checkPrizes(definition, prizes, rules);
  return {
    name,
    game,
    startsOn: readDate(startsOn),
    endsOn: readDate(endsOn),
    rules: asJson(rules),
    ranking: asJson(ranking),
    ...seasonTermColumns(season),
    reminders: season.reminders,
    tracksPayments: season.tracksPayments,
    hostsRunNights: season.hostsRunNights,
    membersKeepScore: season.membersKeepScore,
  };
}

function showSeason({ role }: ClubCaller, season: SeasonRow): Season {
  return {
    id: season.id,
    clubId: season.clubId,
    name: season.name,
    game: season.game as Game,
    startsOn: showDate(season.startsOn),
    endsOn: showDate(season.endsOn),
    rules: season.rules as object,
    ranking: season.ranking as Ranking,
    ...(belongsToClub(role) && {
      reminders: season.reminders as number[],
      ...moneyTermsOf(season),
      tracksPayments: season.tracksPayments,
      hostsRunNights: season.hostsRunNights,
      membersKeepScore: season.membersKeepScore,
      previousId: season.previousId,
      nextId: season.next?.id ?? null,
    }),
  };
}
