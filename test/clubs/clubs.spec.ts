import { randomUUID } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import { USUAL_WORDS } from '../../src/games/words.js';
import { expectInvalid, expectProblem } from '../support/api.js';
import { foundClub } from '../support/club.js';
import { useSharedServer } from '../support/server.js';

const server = useSharedServer();

describe('a club', () => {
  const maple = { name: 'Maple Street', timeZone: 'America/Chicago' };
  const found = (club = {}) => server.admin.try.post('/v1/clubs', { ...maple, ...club });

  test('is private and counts in dollars unless it says otherwise', async () => {
    const { status, body } = await found();
    const { organiserKey, ...club } = body;
    expect(status).toBe(201);
    expect(club).toEqual({
      ...maple,
      id: club.id,
      currency: 'USD',
      public: false,
      words: USUAL_WORDS,
    });
    expect(await server.admin.withKey(organiserKey).get(`/v1/clubs/${club.id}`)).toEqual(club);
    expect(await server.admin.all('/v1/clubs')).toContainEqual(club);
  });

  test('that is sent twice is founded once, and its key is shown once', async () => {
    const id = randomUUID();
    expect(await found({ id })).toMatchObject({ status: 201, body: { id } });
    expect(await found({ id })).toMatchObject({ status: 200, body: { id, organiserKey: null } });
    await expectProblem(found({ id, name: 'Oak Lane' }), 409, 'id-taken');
  });

  test.each([
    ['name', '  '],
    ['timeZone', 'Chicago'],
    ['timeZone', '+05:00'],
    ['currency', 'dollars'],
    ['public', 'yes'],
    ['motto', 'Roll on'],
  ])('is refused for the %s %j', async (field, value) => {
    await expectInvalid(found({ [field]: value }), `/${field}`);
  });

  test('can be changed, and in a new time zone its coming nights keep their time', async () => {
    const club = await foundClub(server);
    const night = await club.addNight(await club.addSeason(), { startsAt: '2097-01-12T19:00' });
    expect(
      await club.api.patch(club.path, { timeZone: 'America/New_York', currency: 'cad' }),
    ).toMatchObject({ name: 'Maple Street', timeZone: 'America/New_York', currency: 'CAD' });
    expect((await club.api.get(`/v1/nights/${night}`)).startsAt).toBe('2097-01-12T19:00:00-05:00');
  });
});

describe('the roster', () => {
  test('shows contact details to the organiser alone', async () => {
    const club = await foundClub(server);
    const contact = { email: 'ana@example.org', phone: '555 0100' };
    const id = await club.addPlayer({ name: 'Ana', ...contact });
    const player = {
      id,
      clubId: club.id,
      name: 'Ana',
      active: true,
      substitute: false,
      stationary: false,
      sharesContact: false,
      externalId: null,
      organiser: false,
    };
    expect(await club.api.get(`/v1/players/${id}`)).toEqual({
      ...player,
      ...contact,
      address: null,
    });

    for (const role of ['member', 'scorekeeper']) {
      const api = await club.key(role);
      expect(await api.get(`/v1/players/${id}`)).toEqual(player);
      expect(await api.all(`${club.path}/players`)).toEqual([player]);
    }
  });

  test('is listed by name a page at a time, and two people may share a name', async () => {
    const club = await foundClub(server);
    for (const name of ['Cora', 'Bea', 'Ana', 'Bea']) await club.addPlayer({ name });
    const first = await club.api.get(`${club.path}/players?limit=2`);
    const second = await club.api.get(`${club.path}/players?limit=2&cursor=${first.nextCursor}`);
    const listed = [...first.items, ...second.items];
    expect(listed.map(({ name }) => name)).toEqual(['Ana', 'Bea', 'Bea', 'Cora']);
    expect(new Set(listed.map(({ id }) => id)).size).toBe(4);
    expect(second.nextCursor).toBeNull();
  });

  test('keeps a name of any script, trimmed and composed', async () => {
    const club = await foundClub(server);
    const add = async (name) => (await club.api.post(`${club.path}/players`, { name })).name;
    expect(await add('  Zoe\u0308 ')).toBe('Zo\u00eb');
    expect(await add('李娜')).toBe('李娜');
    expect(await add('🎲'.repeat(100))).toBe('🎲'.repeat(100));
  });

  test.each([
    ['name', ''],
    ['name', 'a'.repeat(101)],
    ['name', 'Ana\u0000'],
    ['name', 'Ana\nBea'],
    ['name', '\ud83c'],
    ['name', null],
    ['email', 'ana at example.org'],
    ['phone', 5550100],
  ])('refuses the %s %j', async (field, value) => {
    const club = await foundClub(server);
    const path = `${club.path}/players`;
    await expectInvalid(club.api.try.post(path, { name: 'Ana', [field]: value }), `/${field}`);
    expect(await club.api.all(path)).toEqual([]);
  });

  test('changes only what is given, and keeps someone who has moved away', async () => {
    const club = await foundClub(server);
    const id = await club.addPlayer({ name: 'Ana', email: 'ana@example.org', phone: '555 0100' });
    await club.api.patch(`/v1/players/${id}`, { active: false, phone: null });
    expect(await club.api.all(`${club.path}/players`)).toMatchObject([
      { id, name: 'Ana', email: 'ana@example.org', phone: null, active: false },
    ]);
  });

  test("adds a player once however often she is sent, and never under another's id", async () => {
    const club = await foundClub(server);
    const add = (id: string) => club.api.try.post(`${club.path}/players`, { id, name: 'Ana' });
    const id = randomUUID();
    const answers = await Promise.all([add(id), add(id), add(id)]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 201]);
    await expectProblem(add(await (await foundClub(server)).addPlayer()), 409, 'id-taken');
    expect(await club.api.all(`${club.path}/players`)).toHaveLength(1);
  });
});
