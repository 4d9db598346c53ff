import type { ClubEvent } from '../../clubs/club-events.js';
import { GAME_LIST } from '../../games/list.js';
import { money, moneyOrDebt } from '../../money/prizes.dto.js';
import type { GameEvent } from '../../platform/decider.js';
import {
  type EventType,
  type EventTypes,
  eventType,
  publicEvents,
} from '../../platform/http/event-types.js';
import {
  count,
  described,
  flag,
  listOf,
  nullable,
  oneOf,
  prose,
  uuid,
} from '../../platform/http/shapes.js';

const [playerId, nightId] = [uuid, uuid];
const imported = described(flag, 'True if an import of a spreadsheet did it.');

interface OfImport {
  readonly imported?: true;
}
const withImported = <Event extends OfImport>(event: Event): Event & { imported: boolean } => ({
  ...event,
  imported: event.imported ?? false,
});

const aboutPlayer = (description: string): EventType<{ playerId: string } & OfImport> =>
  eventType(description, { playerId, imported }, withImported<{ playerId: string } & OfImport>);
const aboutNight = (description: string): EventType<{ nightId: string } & OfImport> =>
  eventType(description, { nightId, imported }, withImported<{ nightId: string } & OfImport>);

const payment = { nightId, playerId, amount: money };
const kittyEntry = { seasonId: uuid, entryId: uuid, amount: moneyOrDebt, playerId: nullable(uuid) };
const schedule = { seasonId: uuid, scheduleId: uuid };
const prize = { nightId, prize: described(count, "Its number among the night's prizes.") };
const key = { keyId: uuid, role: prose('member'), playerId: nullable(uuid) };
const [playerIds, requestId, webhookId] = [listOf(uuid), uuid, uuid];

const OF_EVERY_GAME = {
  PlayerAdded: aboutPlayer('Someone is new on the roster.'),
  PlayerChanged: aboutPlayer("A player's details changed, or her merge was undone."),
  PlayerMerged: eventType('A duplicate was merged into the player who remains.', {
    playerId,
    into: uuid,
  }),
  PlayerErased: eventType("A person's name and details are gone. Remove your copies too.", {
    playerId,
  }),
  NightScheduled: aboutNight('A night is in the calendar.'),
  NightChanged: aboutNight('A night was moved, put back on or otherwise changed.'),
  NightCancelled: eventType('A night is off.', { nightId }),
  NightDeleted: eventType('A night is gone, with its season.', { nightId }),
  HostDeclined: eventType("A night's host has answered no.", { nightId, playerId }),
  ClubChanged: eventType("The club's details changed.", {}),
  SeasonAdded: eventType('There is a new season.', { seasonId: uuid }),
  SeasonChanged: eventType("A season's settings changed.", { seasonId: uuid }),
  SeasonDeleted: eventType('A season is gone.', { seasonId: uuid }),
  ScheduleAdded: eventType('A season has a new schedule.', schedule),
  ScheduleChanged: eventType('A schedule was changed.', schedule),
  ReminderDue: eventType('It is time to remind people of a night.', { nightId }),
  RemindersChanged: eventType("A season's reminders were changed.", { seasonId: uuid }),
  RsvpChanged: eventType(
    'A player answered or took her answer back, or gained or lost her place through no answer of her own.',
    {
      nightId,
      playerId,
      place: described(nullable(oneOf(['gained', 'lost'])), 'Null if it was her own answer.'),
    },
    (event: ClubEvent<'RsvpChanged'>) => ({ ...event, place: event.place ?? null }),
  ),
  ArrivalChanged: eventType('A player was ticked as here, or the tick was taken back.', {
    nightId,
    playerId,
  }),
  SeatOpened: eventType("This player's seat needs a substitute.", { nightId, playerId }),
  SeatFilled: eventType("This player's seat has a substitute.", {
    nightId,
    playerId,
    substituteId: uuid,
  }),
  NightStarted: aboutNight('Play has begun.'),
  NightFinished: aboutNight('Play is over.'),
  ResultsCorrected: aboutNight("A finished night's results changed."),
  PayoutRecorded: eventType("A night's prizes were paid out.", { nightId }),
  PayoutWithdrawn: eventType('The record of a pay-out was taken back.', { nightId }),
  PaymentRecorded: eventType('For organisers: all that a player has paid for a night.', payment),
  PaymentWithdrawn: eventType('For organisers: a payment was taken back.', payment),
  KittyEntryMade: eventType('For organisers: money went into or out of a kitty.', kittyEntry),
  KittyEntryWithdrawn: eventType('For organisers: a kitty entry was taken back.', kittyEntry),
  PrizeDecided: eventType('For organisers: a prize was rolled off, drawn or given by hand.', {
    ...prize,
    playerIds,
  }),
  PrizeDecisionWithdrawn: eventType('For organisers: such a decision was taken back.', prize),
  KeyMade: eventType('For organisers: there is a new key.', key),
  KeyChanged: eventType('For organisers: a key was relabelled.', key),
  KeyRevoked: eventType('For organisers: a key no longer works.', key),
  JoinRequested: eventType('For organisers: someone asks to join.', { requestId }),
  JoinApproved: eventType('For organisers: she was let in, as this player.', {
    requestId,
    playerId,
  }),
  JoinDeclined: eventType('For organisers: she was turned down.', { requestId }),
  MailChoicesChanged: eventType('For organisers: the mail that a player gets was changed.', {
    playerId,
  }),
  InvitationsMailed: eventType('For organisers: these players are mailed their links.', {
    playerIds,
  }),
  MailRetried: eventType('For organisers: mail that had not gone is tried again.', { count }),
  WebhookAdded: eventType('For organisers: there is a new webhook.', { webhookId }),
  WebhookChanged: eventType("For organisers: a webhook's settings changed.", { webhookId }),
  WebhookSecretReplaced: eventType('For organisers: a webhook has a new secret.', { webhookId }),
  WebhookDeleted: eventType('For organisers: a webhook is gone.', { webhookId }),
} satisfies Partial<EventTypes<ClubEvent>>;

export const CLUB_EVENTS = publicEvents<GameEvent>('Club', {
  ...OF_EVERY_GAME,
  ...Object.fromEntries(GAME_LIST.flatMap(({ clubEvents }) => Object.entries(clubEvents))),
} as unknown as EventTypes<GameEvent>);
