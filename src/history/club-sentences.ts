import type { ClubEvent, SharedEventData } from '../clubs/club-events.js';
import type { Names, Sentence } from '../games/history.js';
import { GAME_LIST } from '../games/list.js';
import type { GameEvent } from '../platform/decider.js';
import { LIST } from './names.js';

/** For a sentence that begins with its author. */
function did<Event>(deed: (event: Event, names: Names) => string): Sentence<Event> {
  return (event, names, who) => `${who ?? 'Someone'} ${deed(event, names)}`;
}

const FIELD_WORDS: Partial<Record<string, string>> = {
  sharesContact: 'sharing of contact details',
  externalId: 'member number',
  stationary: 'need to keep one chair',
  substitute: 'standing as a substitute',
  active: 'standing as an active player',
  organiser: 'standing as an organiser',
  start: 'time',
  location: 'place',
  cancelled: 'cancellation',
};

function fieldsOf(changed: readonly string[] = []): string {
  return LIST.format(changed.map((field) => FIELD_WORDS[field] ?? field));
}

function keyOf({ role, playerId, nightId }: SharedEventData['KeyMade'], names: Names): string {
  const key = `${/^[aeiou]/.test(role) ? 'an' : 'a'} ${role} key`;
  if (playerId) return `${key} for ${names.player(playerId)}`;
  return nightId ? `${key} for ${names.night(nightId)}` : key;
}

function kittyEntryOf(
  { amount, playerId, seasonId }: SharedEventData['KittyEntryMade'],
  names: Names,
): string {
  const [sum, kitty] = [names.money(Math.abs(amount)), `the kitty of ${names.season(seasonId)}`];
  if (playerId) return `an award of ${sum} to ${names.player(playerId)} from ${kitty}`;
  return amount < 0 ? `${sum} spent from ${kitty}` : `${sum} put into ${kitty}`;
}

const rsvpChanged: Sentence<ClubEvent<'RsvpChanged'>> = (event, names, who) => {
  const [her, night] = [names.player(event.playerId), names.night(event.nightId)];
  const { place, answer } = event;
  if (place === 'gained') return `${her} got a place on ${night}`;
  if (place === 'lost') return `${her} went on the waiting list for ${night}`;
  const author = who ?? 'Someone';
  if (answer === undefined) return `${author} changed ${her}'s answer for ${night}`;
  if (answer === null) return `${author} took back ${her}'s answer for ${night}`;
  return `${author} answered ${answer}${who === her ? '' : ` on behalf of ${her}`} for ${night}`;
};

const SHARED: { readonly [Type in keyof SharedEventData]: Sentence<ClubEvent<Type>> } = {
  PlayerAdded: did(
    ({ playerId, imported }, { player }) =>
      `${imported ? 'imported' : 'added'} ${player(playerId)} to the roster`,
  ),
  PlayerChanged: did(
    ({ playerId, changed }, { player }) =>
      `changed ${player(playerId)}'s ${fieldsOf(changed) || 'entry on the roster'}`,
  ),
  PlayerMerged: did(({ into }, { player }) => `merged a duplicate into ${player(into)}`),
  PlayerErased: did(() => "erased a player's name and details"),

  ClubChanged: did(({ previousTimeZone }) =>
    previousTimeZone
      ? `changed the club's time zone, which was ${previousTimeZone}`
      : "changed the club's details",
  ),
  SeasonAdded: did(({ seasonId }, { season }) => `made ${season(seasonId)}`),
  SeasonChanged: did(
    ({ seasonId, previousSpan }, { season }) =>
      `changed the ${previousSpan ? 'dates' : 'settings'} of ${season(seasonId)}`,
  ),
  SeasonDeleted: did(() => 'deleted a season'),
  RemindersChanged: did(
    ({ seasonId }, { season }) => `changed the reminders of ${season(seasonId)}`,
  ),
  ScheduleAdded: did(({ seasonId }, { season }) => `added a schedule to ${season(seasonId)}`),
  ScheduleChanged: did(({ seasonId }, { season }) => `changed a schedule of ${season(seasonId)}`),

  NightScheduled: did(({ nightId }, { night }) => `put ${night(nightId)} in the calendar`),
  NightChanged: ({ nightId, changed }, { night }, who) => {
    const what = changed?.length ? `the ${fieldsOf(changed)} of ${night(nightId)}` : night(nightId);
    return who ? `${who} changed ${what}` : `There was a change to ${what}`;
  },
  NightCancelled: did(({ nightId }, { night }) => `cancelled ${night(nightId)}`),
  NightDeleted: did((_, { words }) => `deleted a season's ${words.night.one}`),
  NightStarted: did(({ nightId }, { night }) => `started ${night(nightId)}`),
  NightFinished: did(
    ({ nightId, imported }, { night }) =>
      `${imported ? 'imported the results of' : 'finished'} ${night(nightId)}`,
  ),
  ResultsCorrected: did(({ nightId }, { night }) => `corrected the results of ${night(nightId)}`),

  RsvpChanged: rsvpChanged,
  HostDeclined: ({ nightId, playerId }, { night, player }) =>
    `${player(playerId)} is not coming to ${night(nightId)}, which she hosts`,
  SeatOpened: ({ nightId, playerId }, { night, player }) =>
    `${player(playerId)}'s seat on ${night(nightId)} was opened to substitutes`,
  SeatFilled: ({ nightId, playerId, substituteId }, { night, player }) =>
    `${player(substituteId)} took ${player(playerId)}'s seat on ${night(nightId)}`,
  ArrivalChanged: did(({ nightId, playerId, arrived }, { night, player }) =>
    arrived === undefined
      ? `changed ${player(playerId)}'s arrival on ${night(nightId)}`
      : `marked ${player(playerId)} as ${arrived ? 'here' : 'not here'} on ${night(nightId)}`,
  ),

  PaymentRecorded: did(
    ({ nightId, playerId, amount }, { money, night, player }) =>
      `marked ${player(playerId)} as having paid ${money(amount)} for ${night(nightId)}`,
  ),
  PaymentWithdrawn: did(
    ({ nightId, playerId, amount }, { money, night, player }) =>
      `marked ${player(playerId)} as unpaid for ${night(nightId)}, taking back a payment of ${money(amount)}`,
  ),
  KittyEntryMade: did((entry, names) => `recorded ${kittyEntryOf(entry, names)}`),
  KittyEntryWithdrawn: did((entry, names) => `took back ${kittyEntryOf(entry, names)}`),
  PrizeDecided: did(
    ({ nightId, prize, playerIds }, { night, players }) =>
      `gave prize ${prize} of ${night(nightId)} to ${players(playerIds) || 'nobody'}`,
  ),
  PrizeDecisionWithdrawn: did(
    ({ nightId, prize }, { night }) =>
      `took back the decision on prize ${prize} of ${night(nightId)}`,
  ),
  PayoutRecorded: did(({ nightId }, { night }) => `paid out the prizes of ${night(nightId)}`),
  PayoutWithdrawn: did(({ nightId }, { night }) => `took back the pay-out of ${night(nightId)}`),

  KeyMade: (key, names, who) =>
    who ? `${who} made ${keyOf(key, names)}` : `Headtable made ${keyOf(key, names)}`,
  KeyChanged: did((key, names) => `relabelled ${keyOf(key, names)}`),
  KeyRevoked: (key, names, who) => `${who ?? 'Headtable'} revoked ${keyOf(key, names)}`,
  JoinRequested: () => 'Someone asked to join',
  JoinApproved: did(({ playerId }, { player }) => `let ${player(playerId)} join`),
  JoinDeclined: did(() => 'turned down a request to join'),

  ReminderDue: ({ nightId }, { night }, who) =>
    who
      ? `${who} sent a reminder of ${night(nightId)}`
      : `A reminder of ${night(nightId)} fell due`,
  MailChoicesChanged: ({ playerId }, { player }, who) =>
    who
      ? `${who} changed which mail ${player(playerId)} gets`
      : `Some of ${player(playerId)}'s mail was stopped, by the link in a mail`,
  InvitationsMailed: did(({ playerIds }, { players }) => `invited ${players(playerIds)} by mail`),
  MailRetried: did(() => 'tried again to send the mail that had not gone'),
  WebhookAdded: did(() => 'added a webhook'),
  WebhookChanged: did(() => 'changed a webhook'),
  WebhookSecretReplaced: did(() => "replaced a webhook's secret"),
  WebhookDeleted: did(() => 'deleted a webhook'),
};

const SENTENCES = new Map(
  [SHARED, ...GAME_LIST.map(({ history }) => history.sentences)].flatMap(
    (each) => Object.entries(each) as [string, Sentence<GameEvent>][],
  ),
);

/** Without its full stop. */
export function sentenceOf(event: GameEvent, names: Names, who: string | null): string {
  // A newer replica may have stored a type that this one does not know.
  return (SENTENCES.get(event.type) ?? did(() => 'changed something'))(event, names, who);
}
