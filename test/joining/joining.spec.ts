import { randomUUID } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { Pruning } from '../../src/operations/pruning.js';
import { expectInvalid, expectProblem } from '../support/api.js';
import { TestClock } from '../support/clock.js';
import { foundClub } from '../support/club.js';
import { useServer } from '../support/server.js';

const clock = new TestClock();
const server = useServer({}, clock);
const nobody = server.admin.withKey(null);
const NINA = { name: 'Nina Okafor', email: 'nina@example.org', phone: '312 555 0142' };

const waits = (api) => expectProblem(api.try.get('/v1/me'), 403, 'not-approved');
const shutOut = (api) => expectProblem(api.try.get('/v1/me'), 401, 'unauthenticated');

async function openClub() {
  const club = await foundClub(server);
  const [link, requests] = [await club.key('join'), `${club.path}/join-requests`];
  const ask = async (body: object = NINA) => {
    const { id, key } = await link.post(requests, body);
    const path = `/v1/join-requests/${id}`;
    const approve = (as = {}) => club.api.put(`${path}/approval`, as);
    return { id, path, api: link.withKey(key), approve };
  };
  return { club, link, requests, ask };
}

test('without mail nobody signs in or up, and an organiser by name is no way in', async () => {
  expect(await nobody.get('/v1/sign-in-options')).toEqual({ byMail: false, signUp: false });
  await expectProblem(nobody.try.post('/v1/sign-ins', { email: NINA.email }), 409, 'mail-off');
  const signUp = { email: NINA.email, name: 'Nina', club: { name: 'Dice', timeZone: 'UTC' } };
  await expectProblem(nobody.try.post('/v1/sign-ins', signUp), 403, 'sign-up-closed');

  const club = await foundClub(server);
  await club.addPlayer({ ...NINA, organiser: true });
  const own = `${club.path}/keys/${(await club.api.get('/v1/me')).keyId}`;
  await expectProblem(club.api.try.delete(own), 409, 'last-organiser-key');
});

test('she waits, and is then a new member with the same key', async () => {
  const { club, link, requests, ask } = await openClub();
  const { name, ...more } = await link.get(club.path);
  expect(name).toBe('Maple Street');
  // Anyone in the group chat can read a field that is added to a club.
  expect(Object.keys(more).sort()).toEqual(['currency', 'id', 'public', 'timeZone', 'words']);
  const { id, path, api, approve } = await ask();
  await waits(api);
  expect(await club.api.all(requests)).toMatchObject([{ id, ...NINA, candidates: [] }]);

  const [first, second] = await Promise.all([approve(), approve()]);
  expect(second).toEqual(first);
  expect(await api.get('/v1/me')).toMatchObject({ role: 'member', playerId: first.playerId });
  expect(await club.api.all(`${club.path}/players`)).toMatchObject([{ ...NINA, organiser: false }]);
  expect(await club.api.all(requests)).toEqual([]);
  const another = { playerId: await club.addPlayer() };
  await expectProblem(club.api.try.put(`${path}/approval`, another), 409, 'already-approved');
  await expectProblem(club.api.try.delete(path), 409, 'already-approved');
  await expectInvalid(
    club.api.try.post(`${club.path}/keys`, { role: 'join', ...another }),
    '/playerId',
  );
});

test('the organiser is shown whom it may be, and that player gains only what she lacks', async () => {
  const { club, requests, ask } = await openClub();
  const byName = await club.addPlayer({ name: 'Nina O.', phone: '555 0199' });
  const byEmail = await club.addPlayer({ email: 'NINA@example.org' });
  const byPhone = await club.addPlayer({ phone: '(312) 555-0142' });
  await club.addPlayer({ name: 'Olga Okafor' });
  const { approve } = await ask();
  clock.advance(1);
  await ask({ name: 'nina' });
  const found = (await club.api.all(requests)).map(({ candidates }) =>
    candidates.map((each) => each.playerId),
  );
  expect(found).toEqual([[byEmail, byPhone, byName], [byName]]);

  await approve({ playerId: byName });
  expect(await club.api.patch(`/v1/players/${byName}`, { organiser: true })).toMatchObject({
    name: 'Nina O.',
    email: NINA.email,
    phone: '555 0199',
    warnings: [{ code: 'email-set-by-member' }, { code: 'shared-email' }],
  });
});

test("approved as an organiser, she has a member's key and sets no email", async () => {
  const { club, ask } = await openClub();
  const playerId = await club.addPlayer({ organiser: true });
  const { api, path, approve } = await ask();
  const stranger = { playerId: await (await foundClub(server)).addPlayer() };
  await expectProblem(club.api.try.put(`${path}/approval`, stranger), 404, 'not-found');
  await approve({ playerId });
  expect((await api.get('/v1/me')).role).toBe('member');
  expect((await api.get(`/v1/players/${playerId}`)).email).toBeNull();
});

test('a repeat within 15 minutes gives a fresh key and revokes the first, before or after approval', async () => {
  const { club, link, requests, ask } = await openClub();
  const body = { ...NINA, id: randomUUID() };
  const [first, second] = [await ask(body), await ask(body)];
  await shutOut(first.api);
  await waits(second.api);
  expect(await club.api.all(requests)).toHaveLength(1);
  await expectProblem(link.try.post(requests, { ...body, name: 'Eve' }), 409, 'id-taken');

  await second.approve();
  clock.advance(899);
  const third = await ask(body);
  await shutOut(second.api);
  clock.advance(1);
  expect(await link.post(requests, body)).toEqual({ id: body.id, key: null });
  expect((await third.api.get('/v1/me')).role).toBe('member');
});

test.each([
  ['turning her down', (club, { path }) => club.api.delete(path)],
  ['deleting the club', (club) => server.admin.delete(club.path)],
  [
    'erasing the player with her email',
    async (club) =>
      club.api.post(`/v1/players/${await club.addPlayer({ email: NINA.email })}/erase`),
  ],
  [
    'erasing her once approved',
    async (club, { approve }) => club.api.post(`/v1/players/${(await approve()).playerId}/erase`),
  ],
  [
    'waiting for 30 days',
    () => {
      clock.advance(30 * 86_400 + 1);
      return server.app.get(Pruning).prune();
    },
  ],
])('%s leaves nothing of her request', async (_, end) => {
  const { club, ask } = await openClub();
  const request = await ask({ ...NINA, id: randomUUID() });
  const where = { id: request.id };
  await end(club, request);
  await shutOut(request.api);
  expect(await server.prisma.joinRequest.count({ where })).toBe(0);
  expect((await server.prisma.idempotencyKey.findUnique({ where })).digest).toBe('');
});

test('500 may wait', async () => {
  const { club, link, requests, ask } = await openClub();
  const row = () => ({ id: randomUUID(), clubId: club.id, name: 'Eve', at: clock.now() });
  await server.prisma.joinRequest.createMany({ data: Array.from({ length: 499 }, row) });
  await ask();
  await expectProblem(link.try.post(requests, NINA), 409, 'too-many-join-requests');
});
