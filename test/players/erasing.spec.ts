import { randomUUID } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import { SECOND_TUESDAYS, readCalendar, scheduledYear } from '../schedules/scheduled-year.js';
import { expectProblem } from '../support/api.js';
import { startNight } from '../support/bunko-night.js';
import { type TestClub, foundClub } from '../support/club.js';
import { useServer } from '../support/server.js';

const server = useServer();

const erase = (club: TestClub, player: string) => club.api.post(`/v1/players/${player}/erase`);

async function tablesThatHold(words: string[]) {
  const tables = await server.prisma.$queryRaw<{ name: string }[]>`
    SELECT tablename::text AS name FROM pg_tables WHERE schemaname = 'public' ORDER BY 1`;
  const found = [];
  for (const { name } of tables) {
    const rows = await server.prisma.$queryRawUnsafe<unknown[]>(
      `SELECT 1 FROM "${name}" AS stored WHERE stored::text ~* $1`,
      words.join('|'),
    );
    if (rows.length > 0) found.push(name);
  }
  return found;
}

describe('someone who is erased', () => {
  test('leaves no name, contact detail or address in any table', async () => {
    const club = await foundClub(server);
    const others = await club.addPlayers(3);
    const made = [randomUUID(), randomUUID(), randomUUID(), randomUUID(), randomUUID()];
    const her = await club.addPlayer({ id: made[0], name: 'Philippa Quill', phone: '555-019-77' });
    const twin = await club.addPlayer({ id: made[1], name: 'Pippa Q', email: 'pq@example.org' });
    await club.key('member', { id: made[2], playerId: twin, label: "Pippa's phone" });

    const season = await club.addSeason({ prizes: [{ name: 'Door', by: 'draw', share: 1 }] });
    const home = { id: made[3], hostId: twin, location: '9 Larkspur Way' };
    const night = await startNight(club, season, [twin, ...others], home);
    await night.playOnPaper(1);
    await night.finish();
    await club.api.get(`${night.path}/prizes`);
    const { nights } = await club.api.post(`/v1/seasons/${season}/schedules`, {
      ...SECOND_TUESDAYS,
      id: made[4],
      hosts: [her],
      location: '2 Wisteria Close',
    });
    await club.api.patch(`/v1/nights/${nights[1].id}`, { hostId: others[0] });
    await club.api.post(`/v1/players/${twin}/merge`, { into: her });

    const words = ['ippa', 'Quill', 'pq@example', '555-019-77', 'Larkspur', 'Wisteria'];
    const digests = (
      await server.prisma.idempotencyKey.findMany({ where: { id: { in: made } } })
    ).map(({ digest }) => digest);
    expect(digests).toHaveLength(5);
    expect(await tablesThatHold([...words, ...digests])).toEqual([
      'attempts',
      'keys',
      'nights',
      'players',
      'schedules',
    ]);

    const erased = { id: her, name: null, email: null, phone: null, active: false };
    expect(await erase(club, twin)).toMatchObject(erased);
    expect(await tablesThatHold([...words, ...digests])).toEqual([]);
  });

  test.each([
    ['at once', false],
    ['after being made inactive', true],
  ])(
    "%s, takes her own places and notes with her, and leaves the club's",
    async (_, leavesFirst) => {
      const club = await foundClub(server);
      const { api } = club;
      const her = await club.addPlayer({ name: 'Odile Marsh', address: '7 Foxglove Row' });
      const [bea, cora] = await club.addPlayers(2);
      const year = { startsOn: '2099-01-01', endsOn: '2099-12-31' };
      const season = await club.addSeason(year);
      const schedule = (firstAt: string, hosts: string[], location: string) =>
        api.post(`/v1/seasons/${season}/schedules`, {
          firstAt,
          rrule: 'FREQ=MONTHLY;COUNT=4',
          hosts,
          location,
        });
      const hall = await schedule('2099-01-05T19:00', [her, bea], 'St Mary Hall');
      const home = await schedule('2099-01-12T19:00', [her], 'The blue door, Bramble Lane');
      await api.patch(`/v1/nights/${hall.nights[0].id}`, { notes: 'Bring a plate' });
      await api.patch(`/v1/nights/${home.nights[1].id}`, { cancelled: true });
      const add = (day: string, night: object) =>
        club.addNight(season, { startsAt: `2099-06-${day}T19:00`, ...night });
      await add('01', { hostId: her, location: '3 Thistle Court', notes: 'Gate code Kestrel' });
      const moved = await add('02', { hostId: her, notes: 'Gate code Kestrel' });
      await add('03', { hostId: cora, location: '7 foxglove row, at the back' });
      await add('04', { hostId: cora, notes: 'Odile brings the dice' });
      await api.post(`/v1/seasons/${season}/kitty-entries`, {
        amount: 500,
        note: 'Gift from Mrs Marsh',
      });
      const slip = { amount: 50, note: 'Found at Thistle Cottage' };
      const { id } = await api.post(`/v1/seasons/${season}/kitty-entries`, slip);
      await api.delete(`/v1/kitty-entries/${id}`);

      if (leavesFirst) {
        await api.patch(`/v1/players/${her}`, { active: false });
        await api.patch(`/v1/nights/${moved}`, { hostId: bea, location: '4 Oak Lane' });
      }
      const { warnings } = await erase(club, her);
      expect(await tablesThatHold(['Bramble', 'Thistle', 'Kestrel', 'Foxglove'])).toEqual([]);
      expect(await api.get(`/v1/schedules/${hall.id}`)).toMatchObject({
        hosts: [bea],
        location: 'St Mary Hall',
        nights: [{ notes: 'Bring a plate' }, {}, {}, {}].map((night) => ({
          ...night,
          location: 'St Mary Hall',
        })),
      });
      expect(warnings).toEqual([
        {
          code: 'check-free-text',
          detail: expect.stringMatching(
            /Look at: the kitty entry of [^;]+; the notes of the night of 2099-01-05; .*the notes of the night of 2099-06-04\.$/,
          ),
        },
      ]);
    },
  );

  test('leaves the hall to a schedule whose other host left before her', async () => {
    const club = await foundClub(server);
    const [her, bea] = await club.addPlayers(2);
    const season = await club.addSeason({ startsOn: '2099-01-01', endsOn: '2099-12-31' });
    const { id } = await club.api.post(`/v1/seasons/${season}/schedules`, {
      firstAt: '2099-01-05T19:00',
      rrule: 'FREQ=MONTHLY;COUNT=4',
      hosts: [her, bea],
      location: 'St Mary Hall',
    });
    await club.api.patch(`/v1/players/${bea}`, { active: false });
    await erase(club, her);
    await erase(club, bea);
    expect(await club.api.get(`/v1/schedules/${id}`)).toMatchObject({ location: 'St Mary Hall' });
  });

  test('keeps her results without a name, and is off the roster', async () => {
    const club = await foundClub(server);
    const players = await club.addPlayers(4);
    const night = await startNight(club, await club.addSeason(), players);
    await night.playOnPaper(1);
    await night.finish();
    const [her] = players;
    const standing = () => club.api.all(`/v1/seasons/${night.seasonId}/standings?playerId=${her}`);
    const [before] = await standing();

    await erase(club, her);
    expect(await standing()).toEqual([{ ...before, wins: 1, name: null }]);
    expect(await night.sheet(her)).toMatchObject({ name: null, wins: 1 });
    expect((await night.read()).players).toContainEqual({ id: her, name: null, left: false });
    expect(await club.api.all(`${club.path}/players`)).toHaveLength(3);
    expect(await server.differences(night.id)).toEqual([]);
  });

  test('loses her keys and her turns as host, and subscribers are told once', async () => {
    const { club, api, path, nights, players, turnsOf, changeNight } = await scheduledYear(server);
    const [her, bea, cora] = players;
    await changeNight(0, { location: '9 Larkspur Way' });
    await changeNight(1, { location: '4 Oak Lane' });
    const hers = await club.key('member', { playerId: her });
    const beas = await club.key('member', { playerId: bea });

    await erase(club, her);
    await erase(club, her);
    await expectProblem(hers.try.get('/v1/me'), 401, 'unauthenticated');
    const { entries } = await readCalendar(club, beas);
    expect(nights.slice(0, 2).map(({ id }) => entries[id])).toMatchObject([
      { sequence: 2, description: 'Bunko night', location: null },
      { sequence: 1, location: '4 Oak Lane' },
    ]);
    const schedule = await api.get(path);
    expect([schedule.hosts, turnsOf(schedule.nights)]).toEqual([[bea, cora], '-BC-BC-BC-BC']);
  });

  test('is no longer expected, though a substitute whom she found is', async () => {
    const { club, api, nights, players } = await scheduledYear(server);
    const [her, bea] = players;
    const paths = nights.slice(0, 3).map(({ id }) => `/v1/nights/${id}`);
    await api.put(`${paths[0]}/rsvps/${her}`, { answer: 'yes' });
    await api.put(`${paths[1]}/rsvps/${bea}`, { answer: 'no', substituteId: her });
    await api.put(`${paths[2]}/rsvps/${her}`, { answer: 'no', substituteId: bea });

    await erase(club, her);
    const turnouts = await Promise.all(paths.map((path) => api.get(`${path}/attendance`)));
    expect(turnouts.map(({ coming }) => coming)).toMatchObject([[], [], [{ playerId: bea }]]);
    expect(turnouts[0].unanswered).toHaveLength(3);
  });

  test('cannot be brought back, or planned for', async () => {
    const { club, api, path, nights } = await scheduledYear(server);
    const her = { id: randomUUID(), name: 'Philippa Quill' };
    await club.addPlayer(her);
    await erase(club, her.id);

    const night = `/v1/nights/${nights[0].id}`;
    for (const attempt of [
      () => api.try.patch(`/v1/players/${her.id}`, { name: her.name }),
      () => api.try.patch(night, { hostId: her.id }),
      () => api.try.patch(path, { hosts: [her.id] }),
      () => api.try.put(`${night}/rsvps/${her.id}`, { answer: 'yes' }),
    ])
      await expectProblem(attempt(), 409, 'player-erased');
    await expectProblem(api.try.post(`${club.path}/players`, her), 409, 'id-taken');
    expect((await api.get(`/v1/players/${her.id}`)).name).toBeNull();
  });
});
