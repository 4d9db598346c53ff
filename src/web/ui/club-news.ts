import type { Client, Models } from '../../client/index.js';
import { readAgain } from './cache.js';
import { type Connection, useFeed } from './feeds.js';

type Names = readonly (keyof Client)[];

const ANSWERS: Names = ['readAttendance', 'listRsvps', 'listPlans', 'listMessages'];
/** A first payment also turns on its season's tracking. */
const MONEY: Names = [
  'listPayments',
  'readPrizes',
  'readAccounts',
  'readAttendance',
  'readSeason',
  'listSeasons',
];

/** The routes whose answers an event changes. A type that is not here may change any. */
const CHANGED_BY: Partial<Record<string, Names>> = {
  RsvpChanged: ANSWERS,
  SeatOpened: ANSWERS,
  SeatFilled: ANSWERS,
  HostDeclined: ANSWERS,
  ArrivalChanged: ['listArrivals'],
  ReminderDue: ['listMessages'],
  PaymentRecorded: MONEY,
  PaymentWithdrawn: MONEY,
  KeyMade: ['listKeys', 'listPlayerKeys'],
  KeyRevoked: ['listKeys', 'listPlayerKeys'],
  JoinRequested: ['listJoinRequests'],
};

/** Follows the club's feed, and reads again only what each event changes. */
export function useClubNews(client: Client, club: string): Connection {
  return useFeed(client, { club }, (events) =>
    readAgain(
      (name, { night }) =>
        name in client && events.some((event) => !event || changes(event, name, night)),
    ),
  );
}

function changes({ type, data }: Models['Event'], name: string, night: unknown): boolean {
  const { nightId } = data as { nightId?: string };
  const isOfPlay = 'round' in data || 'matchId' in data;
  if (isOfPlay || (night && nightId && night !== nightId)) return false;
  return CHANGED_BY[type]?.some((each) => each === name) ?? true;
}
