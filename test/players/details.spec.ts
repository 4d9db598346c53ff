import { describe, expect, test } from '@jest/globals';
import { readCalendar } from '../schedules/scheduled-year.js';
import { expectProblem } from '../support/api.js';
import { foundClub } from '../support/club.js';
import { useServer } from '../support/server.js';

const server = useServer();

const CONTACT = { email: 'ana@example.org', phone: '555 0142', address: '4 Oak Lane' };

describe('contact details', () => {
  test('are for the organiser and herself, and for members once she shares them', async () => {
    const club = await foundClub(server);
    const path = `/v1/players/${await club.addPlayer(CONTACT)}`;
    const hers = await club.key('member', { playerId: path.slice(-36) });
    const others = await club.key('member', { playerId: await club.addPlayer() });
    const seenBy = async (api) =>
      Object.keys(await api.get(path)).filter((field) => field in CONTACT);
    expect([await seenBy(hers), await seenBy(others)]).toEqual([Object.keys(CONTACT), []]);

    await hers.patch(path, { sharesContact: true, phone: '555 0199' });
    expect(await seenBy(others)).toEqual(['email', 'phone']);
    expect(await seenBy(await club.key('door'))).toEqual([]);
    await expectProblem(others.try.patch(path, { sharesContact: false }), 403, 'forbidden');
    await expectProblem(hers.try.patch(path, { active: false }), 403, 'forbidden');
  });

  test("put a night at its host's address, for members only, until she is erased", async () => {
    const club = await foundClub(server);
    const hostId = await club.addPlayer({ ...CONTACT, externalId: 'm-1' });
    const id = await club.addNight(await club.addSeason(), {
      hostId,
      title: 'Hats',
      notes: 'Side door\nRing twice',
    });
    const path = `/v1/nights/${id}`;
    const entry = async () => (await readCalendar(club)).entries[id];
    expect(await club.api.patch(path, { location: '4 Oak Lane' })).toMatchObject({
      location: '4 Oak Lane',
      ownLocation: null,
    });
    expect(await (await club.key('viewer')).get(path)).toMatchObject({
      title: 'Hats',
      location: null,
      notes: null,
    });

    await club.api.patch(`/v1/players/${hostId}`, { address: '9 Elm Road' });
    expect(await entry()).toMatchObject({
      sequence: 1,
      summary: 'Maple Street: Hats',
      location: '9 Elm Road',
      description: expect.stringContaining('Side door\nRing twice'),
    });
    expect(await club.api.post(`/v1/players/${hostId}/erase`)).toMatchObject({
      address: null,
      externalId: null,
    });
    expect(await entry()).toMatchObject({ location: null, description: 'Bunko night' });
  });
});

test('the roster is searched by name, whatever its case and accents, and filtered by external id', async () => {
  const { api, path } = await foundClub(server);
  const add = (name, externalId) => api.post(`${path}/players`, { name, externalId });
  await add('Inés Duarte', 'a');
  await add('Ines 100%', 'b');
  expect((await add('Inés Duarte', null)).warnings).toMatchObject([{ code: 'same-name' }]);
  const found = async (query) =>
    (await api.all(`${path}/players?${query}`)).map(({ name }) => name);
  expect(await found('search=duarte%20INES')).toEqual(['Inés Duarte', 'Inés Duarte']);
  expect(await found('search=%25')).toEqual(['Ines 100%']);
  expect(await found('externalId=b')).toEqual(['Ines 100%']);
});

test("a calendar with no nights is still a calendar, and a member's own key opens it", async () => {
  const club = await foundClub(server);
  const playerId = await club.addPlayer();
  const hers = await club.key('member', { playerId });
  const keys = [];
  for (let made = 0; made < 6; made++)
    keys.push(hers.withKey((await hers.post(`/v1/players/${playerId}/calendar-keys`)).key));
  expect((await readCalendar(club, keys[1])).calendar.getAllSubcomponents()).toHaveLength(1);
  await expectProblem(keys[0].try.get('/v1/me'), 401, 'unauthenticated');
});

test("a club's players and nights have limits", async () => {
  const club = await foundClub(server);
  const season = await club.addSeason();
  await server.prisma.$executeRaw`
    INSERT INTO players (id, club_id) SELECT gen_random_uuid(), ${club.id}::uuid FROM generate_series(1, 49999)`;
  await server.prisma.$executeRaw`
    INSERT INTO nights (id, season_id, starts_at) SELECT gen_random_uuid(), ${season}::uuid, now() FROM generate_series(1, 24999)`;
  const twice = { firstAt: '2027-01-12T19:00', rrule: 'FREQ=WEEKLY;COUNT=2' };
  await expectProblem(
    club.api.try.post(`/v1/seasons/${season}/schedules`, twice),
    409,
    'club-full',
  );
  await club.addNight(season);
  await club.addPlayer();
  await expectProblem(
    club.api.try.post(`/v1/seasons/${season}/nights`, { startsAt: twice.firstAt }),
    409,
    'club-full',
  );
  await expectProblem(club.api.try.post(`${club.path}/players`, { name: 'Ana' }), 409, 'club-full');
});
