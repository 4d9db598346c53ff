import { describe, expect, test } from '@jest/globals';
import { idsOf, readCalendar, scheduledYear } from '../schedules/scheduled-year.js';
import { expectProblem } from '../support/api.js';
import { foundClub } from '../support/club.js';
import { useSharedServer } from '../support/server.js';

const server = useSharedServer();

describe('the calendar', () => {
  test('has every night of the club at its instant, and none of another club', async () => {
    const { club, nights } = await scheduledYear(server, { minutes: 180, location: 'The hall' });
    const tablero = await club.addNight(await club.addSeason({ game: 'tablero' }), {
      startsAt: '2027-12-20T20:00',
    });
    await scheduledYear(server);

    const { entries } = await readCalendar(club);
    expect(Object.keys(entries)).toEqual([...idsOf(nights), tablero]);
    expect(entries[nights[3].id]).toMatchObject({
      uid: `${nights[3].id}@headtable`,
      sequence: 0,
      status: 'CONFIRMED',
      summary: 'Maple Street',
      description: 'Bunko night, hosted by Player 0001',
      location: 'The hall',
      start: new Date('2027-04-14T00:00:00Z'),
      end: new Date('2027-04-14T03:00:00Z'),
    });
    expect(entries[tablero]).toMatchObject({
      description: 'Tablero night',
      end: new Date('2027-12-21T05:00:00Z'),
    });
  });

  test.each([
    'America/Vancouver',
    'Australia/Lord_Howe',
    'Asia/Kolkata',
    'Africa/Casablanca',
    'UTC',
  ])(
    'in %s gives local times, and the rules that lead from them to the instants',
    async (timeZone) => {
      const club = await foundClub(server, { timeZone });
      const { nights } = await club.api.post(`/v1/seasons/${await club.addSeason()}/schedules`, {
        firstAt: '2027-01-10T19:00',
        rrule: 'FREQ=WEEKLY',
      });
      const { text, entries } = await readCalendar(club);
      expect(text).toMatch(
        timeZone === 'UTC' ? '20270110T190000' : `DTSTART;TZID=${timeZone}:20270110T190000\r\n`,
      );
      expect(text).toMatch(/^DTSTAMP:\w+Z\r$/m);
      for (const { id, startsAt } of nights) expect(entries[id].start).toEqual(new Date(startsAt));
    },
  );

  test('of a club without nights is empty', async () => {
    const { calendar, entries } = await readCalendar(await foundClub(server));
    expect(calendar.getFirstPropertyValue('version')).toBe('2.0');
    expect(entries).toEqual({});
  });

  test('marks each change to a night as newer than the last, and no other night', async () => {
    const { club, api, nights, players, change, changeNight } = await scheduledYear(server);
    const { id } = nights[11];
    const steps = [
      [() => changeNight(11, { startsAt: '2027-12-15T18:00' }), { start: new Date('2027-12-16') }],
      [() => changeNight(11, { location: '4 Oak Lane' }), { location: '4 Oak Lane' }],
      [() => changeNight(11, { hostId: players[3] }), { description: /Player 0004/ }],
      [() => api.patch(`/v1/players/${players[3]}`, { name: 'Ines' }), { description: /Ines/ }],
      [() => changeNight(11, { cancelled: true }), { status: 'CANCELLED', summary: /^Cancelled/ }],
      [() => changeNight(11, { cancelled: false }), { status: 'CONFIRMED' }],
      [() => change({ endsOn: '2027-11-30' }), { status: 'CANCELLED' }],
    ] as const;

    let { entries: before } = await readCalendar(club);
    for (const [step, shows] of steps) {
      await step();
      const { entries: after } = await readCalendar(club);
      for (const [field, value] of Object.entries(shows))
        expect(after[id][field]).toEqual(
          value instanceof RegExp ? expect.stringMatching(value) : value,
        );
      expect(after[id]).toMatchObject({ uid: before[id].uid, sequence: before[id].sequence + 1 });
      expect(+after[id].modified).toBeGreaterThan(+before[id].modified);
      expect(+after[id].stamp).toBeGreaterThan(+before[id].stamp);
      expect({ ...after, [id]: null }).toEqual({ ...before, [id]: null });
      before = after;
    }
  });

  test('follows a new name of the club', async () => {
    const { club, api, nights } = await scheduledYear(server);
    await api.patch(club.path, { name: 'Oak Lane' });
    const { entries } = await readCalendar(club);
    expect(entries[nights[0].id]).toMatchObject({ summary: 'Oak Lane', sequence: 1 });
  });

  test('stays the same to the byte while nothing that it shows changes', async () => {
    const { club, api, nights, players, changeNight } = await scheduledYear(server);
    const { text } = await readCalendar(club);
    await changeNight(0, { startsAt: nights[0].startsAt, counted: false });
    await api.patch(`/v1/players/${players[0]}`, { phone: '555 0100' });
    await api.post(`/v1/nights/${nights[0].id}/start`, { players });
    expect((await readCalendar(club)).text).toBe(text);
  });

  test("keeps people's text as text, in lines of at most 75 bytes", async () => {
    const name = 'Dice, Wine; \\n END:VCALENDAR';
    const location = `Flat 2; "Ring twice", back\\door ${'🎲ñ'.repeat(60)}`;
    const club = await foundClub(server, { name });
    const hostId = await club.addPlayer({ name: 'Zoë; STATUS:CANCELLED' });
    const id = await club.addNight(await club.addSeason(), { hostId, location });

    const { text, entries } = await readCalendar(club);
    expect(entries[id]).toMatchObject({
      summary: name,
      location,
      description: 'Bunko night, hosted by Zoë; STATUS:CANCELLED',
      status: 'CONFIRMED',
    });
    expect(text).toContain('X-WR-CALNAME:Dice\\, Wine\\; \\\\n END:VCALENDAR\r\n');
    expect(text.split('\r\n').filter((line) => Buffer.byteLength(line) > 75)).toEqual([]);
  });

  test("opens by an address with a calendar key until that is revoked, never with an organiser's", async () => {
    const { club, api } = await scheduledYear(server);
    const { id, key } = await api.post(`${club.path}/keys`, { role: 'calendar' });
    const open = (secret) => api.withKey(null).try.get(`${club.path}/calendar.ics?key=${secret}`);

    expect(await open(key)).toMatchObject({
      status: 200,
      type: 'text/calendar',
      text: (await readCalendar(club)).text,
    });
    await expectProblem(open(api.key), 403, 'forbidden');
    await api.delete(`${club.path}/keys/${id}`);
    await expectProblem(open(key), 401, 'unauthenticated');
  });
});
