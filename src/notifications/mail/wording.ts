import { DateTime } from 'luxon';
import { wordsOf } from '../../games/words.js';

/** Whoever turns down an invitation wants no mail from the club at all. */
export function stopsEveryKind(kind: string): boolean {
  return kind === 'invitation';
}

/** Plain text, so that nothing a user wrote can become markup. It has no greeting and no link. */
export interface Wording {
  readonly subject: string;
  readonly text: string;
  /** What her link is for, as in "Answer here". */
  readonly action: string;
}

export interface ClubInMail {
  readonly name: string;
  readonly timeZone: string;
  readonly words?: unknown;
}

export interface NightInMail {
  readonly club: ClubInMail;
  readonly startsAt: Date;
  /** When the mail is worded. */
  readonly asOf: Date;
  readonly title: string | null;
  readonly notes: string | null;
  readonly host: string | null;
  readonly hostDeclined: boolean;
  readonly location: string | null;
  readonly cancelled: boolean;
}

export interface ChangedNight {
  readonly night: NightInMail;
  /** Null if it has not moved in time. */
  readonly was: Date | null;
  /** The news is about its host. */
  readonly ofHost?: boolean;
}

export interface Result {
  readonly rank: number | null;
  readonly name: string | null;
  readonly wins: number;
  readonly losses: number;
  readonly points?: number | null;
}

const RESULTS_LISTED = 16;
/** Further off than this, a date without its year could be taken for another year's. */
const MONTHS_WITHOUT_YEAR = 10;
const AND = new Intl.ListFormat('en', { type: 'conjunction' });

export function invitation({ name }: ClubInMail): Wording {
  return {
    subject: `${name}: your own page`,
    text: `${name} keeps its dates and scores in Headtable. On your own page you can say whether you are coming, ask for a substitute, and see how you stand. The link is yours alone, so keep it and do not pass it on.`,
    action: 'Open your page',
  };
}

export function reminder(night: NightInMail): Wording {
  return {
    subject: `${night.club.name}: are you coming on ${dayOf(night)}?`,
    text: paragraphs('Please say whether you are coming.', details(night)),
    action: 'Say yes, no, or find me a substitute',
  };
}

export function openSeats(night: NightInMail, absent: readonly string[]): Wording {
  const seats = absent.length === 1 ? 'a seat is open' : `${absent.length} seats are open`;
  return {
    subject: `${night.club.name}: ${seats} on ${dayOf(night)}`,
    text: paragraphs(
      `${AND.format(absent)} cannot come. Can you fill in? The first to take a seat has it.`,
      details(night),
    ),
    action: 'Take the seat',
  };
}

export function seatFilled(night: NightInMail, absent: string, substitute: string): Wording {
  return {
    subject: `${night.club.name}: ${substitute} fills in for ${absent} on ${dayOf(night)}`,
    text: paragraphs(`${substitute} has taken the seat of ${absent}.`, details(night)),
    action: 'If your plans change, say so',
  };
}

export function seatReopened(night: NightInMail): Wording {
  return {
    subject: `${night.club.name}: your seat on ${dayOf(night)} is open again`,
    text: paragraphs(
      'Your substitute is not coming after all. Your seat is open to whoever takes it first.',
      details(night),
    ),
    action: 'If your plans change, say so',
  };
}

export function nightsChanged(club: ClubInMail, changes: readonly ChangedNight[]): Wording {
  const [first, second] = changes;
  const one = first && !second ? first : null;
  return {
    subject: `${club.name}: ${one ? changeInBrief(one) : `${changes.length} ${wordsOf(club).night.many} have changed`}`,
    text: one
      ? paragraphs(changeInFull(one), !one.night.cancelled && details(one.night))
      : changes.map(changeInFull).join('\n'),
    action: 'See the dates, or change your answer',
  };
}

export function placeGained(night: NightInMail): Wording {
  return {
    subject: `${night.club.name}: you have a place on ${dayOf(night)}`,
    text: paragraphs('A place has come free, and you are off the waiting list.', details(night)),
    action: 'If you cannot come after all, say so',
  };
}

export function placeLost(night: NightInMail, isWaiting: boolean): Wording {
  return {
    subject: `${night.club.name}: your place on ${dayOf(night)} has changed`,
    text: isWaiting
      ? `There are fewer places on ${dayOf(night)} than there were, and you are now on the waiting list.`
      : `You are no longer needed as a substitute on ${dayOf(night)}. Thank you for offering.`,
    action: 'See where you stand',
  };
}

export function results(night: NightInMail, table: readonly Result[], own?: Result): Wording {
  const pointsAlone = ({ wins, losses, points }: Result): string | undefined =>
    wins + losses === 0 ? `${points ?? 0} points` : undefined;
  const line = (row: Result): string =>
    `${row.rank ?? '-'}. ${row.name ?? 'A former member'}: ${pointsAlone(row) ?? `won ${row.wins}, lost ${row.losses}`}`;
  const ownLine = (row: Result): string => {
    const points = pointsAlone(row);
    return points ? `You scored ${points}.` : `You won ${row.wins} and lost ${row.losses}.`;
  };
  return {
    subject: `${night.club.name}: the results of ${dayOf(night)}`,
    text: paragraphs(
      own !== undefined && ownLine(own),
      table.slice(0, RESULTS_LISTED).map(line).join('\n'),
    ),
    action: 'See your rank in the season',
  };
}

/** The whole text of a message to one person. */
export function addressed(
  { text, action }: Wording,
  to: { name: string | null; link: string; stop?: { link: string; isForAll: boolean } },
): string {
  return paragraphs(
    `Hello ${to.name ?? 'there'},`,
    text,
    `${action}:\n${to.link}`,
    to.stop !== undefined &&
      `To stop ${to.stop.isForAll ? 'all mail from this club' : 'mail like this'}:\n${to.stop.link}`,
  );
}

function changeInBrief({ night, was }: ChangedNight): string {
  if (night.cancelled) return `${dayOf(night)} is cancelled`;
  return was
    ? `the ${wordsOf(night.club).night.one} has moved to ${timeOf(night)}`
    : `news of ${dayOf(night)}`;
}

function changeInFull({ night, was, ofHost }: ChangedNight): string {
  const before = timeOf({ ...night, startsAt: was ?? night.startsAt });
  const which = `${wordsOf(night.club).night.one} of ${before}`;
  if (night.cancelled) return `The ${which} is cancelled.`;
  if (was) return `The ${which} has moved to ${timeOf(night)}.`;
  const place = night.location ? `, at ${night.location}` : '';
  if (!ofHost) return `The ${which} is on${place}.`;
  if (night.host === null)
    return `The ${which} is still on${place}, but needs a new host${place ? '' : ' and place'}.`;
  if (night.hostDeclined)
    return `${night.host} was to host the ${which}, and cannot come. It is still on, but its host and place may change.`;
  return `The ${which} is on${place}. ${night.host} hosts it.`;
}

function details(night: NightInMail): string {
  const { title, host, location, notes } = night;
  const lines = [
    title,
    `When: ${timeOf(night)}`,
    host && `Host: ${host}`,
    location && `Where: ${location}`,
  ];
  return paragraphs(lines.filter(Boolean).join('\n'), notes ?? false);
}

function paragraphs(...parts: (string | false)[]): string {
  return parts.filter(Boolean).join('\n\n');
}

function onClubClock({ startsAt, club }: NightInMail): DateTime {
  return DateTime.fromJSDate(startsAt, { zone: club.timeZone }).setLocale('en-US');
}

function dayOf(night: NightInMail): string {
  const start = onClubClock(night);
  const monthsOff = Math.abs(start.diff(DateTime.fromJSDate(night.asOf)).as('months'));
  return start.toFormat(monthsOff > MONTHS_WITHOUT_YEAR ? 'cccc, LLLL d, y' : 'cccc, LLLL d');
}

function timeOf(night: NightInMail): string {
  return `${dayOf(night)} at ${onClubClock(night).toFormat('h:mm a')}`;
}
