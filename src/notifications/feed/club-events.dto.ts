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
import { described, flag, nullable, oneOf, uuid } from '../../platform/http/shapes.js';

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
  SeasonChanged: eventType("A season's settings changed.", { seasonId: uuid }),
  SeasonDeleted: eventType('A season is gone.', { seasonId: uuid }),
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
} satisfies Partial<EventTypes<ClubEvent>>;

export const CLUB_EVENTS = publicEvents<GameEvent>('Club', {
  ...OF_EVERY_GAME,
  ...Object.fromEntries(GAME_LIST.flatMap(({ clubEvents }) => Object.entries(clubEvents))),
} as unknown as EventTypes<GameEvent>);
