import ICAL from 'ical.js';
import type { Api } from '../support/api.js';
import { type TestClub, foundClub } from '../support/club.js';

export const SECOND_TUESDAYS = { firstAt: '2027-01-12T19:00', rrule: 'FREQ=MONTHLY;BYDAY=2TU' };

/** A club of four with a schedule for 2027, at which the first three take turns to host. */
export async function scheduledYear(server: { admin: Api }, terms = {}) {
  const club = await foundClub(server);
  const players = await club.addPlayers(4);
  const seasonId = await club.addSeason();
  const { id, nights } = await club.api.post(`/v1/seasons/${seasonId}/schedules`, {
    ...SECOND_TUESDAYS,
    hosts: players.slice(0, 3),
    ...terms,
  });
  const path = `/v1/schedules/${id}`;
  return {
    club,
    api: club.api,
    players,
    seasonId,
    path,
    nights,
    change: async (changes) => (await club.api.patch(path, changes)).nights,
    changeNight: (index: number, changes) =>
      club.api.patch(`/v1/nights/${nights[index].id}`, changes),
    /** The hosts as letters, A for the first player, and a dash for a night without one. */
    turnsOf: (some) => some.map(({ hostId }) => 'ABCD'[players.indexOf(hostId)] ?? '-').join(''),
  };
}

export const daysOf = (nights) => nights.map(({ startsAt }) => startsAt.slice(5, 10));
export const idsOf = (things) => things.map(({ id }) => id);
export const stillOn = (nights) => nights.filter(({ status }) => status !== 'cancelled');

/** The club's calendar as a subscriber's program reads it, with the entries by night. */
export async function readCalendar(club: TestClub, api = club.api) {
  const { text } = await api.try.get(`${club.path}/calendar.ics`);
  const calendar = new ICAL.Component(ICAL.parse(text));
  const entries = calendar.getAllSubcomponents('vevent').map((event) => {
    const value = (name: string) => event.getFirstPropertyValue(name);
    const instant = (name: string) => (value(name) as ICAL.Time | null)?.toJSDate() ?? null;
    const entry = {
      uid: value('uid'),
      sequence: value('sequence'),
      status: value('status'),
      summary: value('summary'),
      description: value('description'),
      location: value('location'),
      start: instant('dtstart'),
      end: instant('dtend'),
      stamp: instant('dtstamp'),
      modified: instant('last-modified'),
    };
    return [String(entry.uid).slice(0, 36), entry];
  });
  return { text, calendar, entries: Object.fromEntries(entries) };
}
