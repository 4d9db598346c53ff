import type { ClubFacts } from '../access/caller.js';
import type { Prisma as Generated, Season } from '../platform/database/generated/client.js';
import type { Transaction } from '../platform/database/prisma.js';
import type { Warning } from '../platform/http/warnings.dto.js';
import { START, dayOfStart, startsBy, startsFrom } from '../platform/time/starts.js';
import { daysInWords, showDate } from '../platform/time/times.js';

/** A season's first and last day. */
export interface Span {
  readonly startsOn: string;
  readonly endsOn: string;
}

export function spanOf({ startsOn, endsOn }: Pick<Season, 'startsOn' | 'endsOn'>): Span {
  return { startsOn: showDate(startsOn), endsOn: showDate(endsOn) };
}

/** The nights that are still on, and lie beyond an end of the season that has moved inwards. */
export function nightsLeftOut(
  seasonId: string,
  before: Span,
  after: Span,
  zone: string,
): Generated.NightWhereInput {
  const tooEarly = { NOT: startsFrom(after.startsOn, zone) };
  const tooLate = { NOT: startsBy(after.endsOn, zone) };
  return {
    seasonId,
    cancelled: false,
    OR: [
      ...(after.startsOn > before.startsOn ? [tooEarly] : []),
      ...(after.endsOn < before.endsOn ? [tooLate] : []),
    ],
  };
}

/** What a season's new dates do to its nights, and to the club's other seasons of that game. */
export async function warnOfNewSpan(
  db: Transaction,
  { timeZone }: ClubFacts,
  season: Season,
  before: Span,
): Promise<Warning[]> {
  const after = spanOf(season);
  const leftOut = await db.night.findMany({
    where: nightsLeftOut(season.id, before, after, timeZone),
    select: { ...START, progress: { select: { status: true } } },
    orderBy: { startsAt: 'asc' },
  });
  const warnOf = (played: boolean, code: string, words: string): Warning[] => {
    const days = leftOut
      .filter(({ progress }) => (progress !== null) === played)
      .map((night) => dayOfStart(night, timeZone));
    return days.length > 0 ? [{ code, detail: `${words} ${daysInWords(days)}.` }] : [];
  };

  const { id, clubId, game } = season;
  const others = await db.season.findMany({ where: { clubId, game, id: { not: id } } });
  const overlapping = others.filter(
    (other) => overlap(spanOf(other), after) && !overlap(spanOf(other), before),
  );
  return [
    ...warnOf(false, 'nights-cancelled', 'The new dates cancel the nights outside them:'),
    ...warnOf(true, 'nights-outside-season', 'These were played, and still count in the season:'),
    ...overlapping.map(({ name }) => ({
      code: 'seasons-overlap',
      detail: `It runs into the season ${name}, so a date may get a night in both.`,
    })),
  ];
}

function overlap(one: Span, other: Span): boolean {
  return one.startsOn <= other.endsOn && other.startsOn <= one.endsOn;
}
