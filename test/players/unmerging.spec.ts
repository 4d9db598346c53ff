import { expect, test } from '@jest/globals';
import { scheduledYear } from '../schedules/scheduled-year.js';
import { expectProblem } from '../support/api.js';
import { foundClub } from '../support/club.js';
import { useSharedServer } from '../support/server.js';

const server = useSharedServer();

/** Ana and Bea have each played a night, hosted, answered and paid. */
async function twoLives() {
  const year = await scheduledYear(server);
  const { api, club, players, nights, seasonId } = year;
  const [ana, bea, cleo, dot] = players;
  const at = (index: number) => `/v1/nights/${nights[index].id}`;
  await api.patch(`/v1/players/${ana}`, { email: 'ana@example.org' });
  for (const [index, player] of [ana, bea].entries()) {
    await api.put(`${at(index)}/rsvps/${player}`, { answer: 'yes' });
    await api.put(`${at(index)}/payments/${player}`);
    await api.post(`${at(index)}/start`, { players: [player, cleo] });
    await api.put(`${at(index)}/sheets/${player}`, { wins: 3 + index, losses: 1, bunkos: 0 });
    await api.post(`${at(index)}/finish`);
    await api.put(`${at(2)}/rsvps/${player}`, { answer: ['yes', 'no'][index] });
    await api.put(`${at(2)}/payments/${player}`);
    await api.put(`${at(2)}/arrivals/${player}`);
  }
  await api.put(`${at(3)}/rsvps/${dot}`, { answer: 'no', substituteId: ana });
  const key = await club.key('member', { playerId: ana });
  const lists = (index: number) =>
    ['rsvps', 'payments', 'arrivals'].map((list) => `${at(index)}/${list}`);
  const read = (paths: string[]) => Promise.all(paths.map((path) => api.get(path)));
  const past = () =>
    read([`/v1/seasons/${seasonId}/standings`, at(0), at(1), ...lists(0), ...lists(1)]);
  return {
    ...year,
    past,
    everything: async () => [
      await past(),
      await read([`${club.path}/players`, year.path, ...lists(2), ...lists(3)]),
      await key.get('/v1/me'),
    ],
    merge: (duplicate, into) => api.post(`/v1/players/${duplicate}/merge`, { into }),
    unmerge: (duplicate) => api.delete(`/v1/players/${duplicate}/merge`),
  };
}

test('undoing a merge puts everything back, and may be sent again', async () => {
  const {
    api,
    players: [ana, bea],
    everything,
    merge,
    unmerge,
  } = await twoLives();
  const before = await everything();
  await merge(ana, bea);
  expect(await api.all(`/v1/players/${bea}/duplicates`)).toMatchObject([
    { id: ana, name: 'Player 0001' },
  ]);
  expect(await unmerge(ana)).toMatchObject({ id: ana, email: 'ana@example.org' });
  await unmerge(ana);
  expect(await everything()).toEqual(before);
});

test('a merge of one who was merged into takes her duplicates along, there and back', async () => {
  const {
    api,
    club,
    players: [ana, bea],
    merge,
    unmerge,
  } = await twoLives();
  const eve = await club.addPlayer();
  await merge(ana, bea);
  await merge(bea, eve);
  await unmerge(bea);
  expect((await api.get(`/v1/players/${ana}`)).id).toBe(bea);

  await api.post(`/v1/players/${bea}/erase`);
  await expectProblem(api.try.delete(`/v1/players/${ana}/merge`), 409, 'player-erased');
});

test.each([
  ['lacked it', null],
  ['had it herself', 'ana@example.org'],
])('the first of two merges takes back only what it lent, where the last %s', async (_, email) => {
  const club = await foundClub(server);
  const { api } = club;
  const ana = await club.addPlayer({ email: 'ana@example.org', phone: '555 0101' });
  const [bea, cleo] = [await club.addPlayer(), await club.addPlayer({ email })];
  const before = await api.all(`${club.path}/players`);
  await api.post(`/v1/players/${ana}/merge`, { into: bea });
  await api.post(`/v1/players/${bea}/merge`, { into: cleo });
  await api.delete(`/v1/players/${ana}/merge`);
  const holders = await server.prisma.player.findMany({
    where: { id: { in: [ana, bea, cleo] }, phone: '555 0101' },
  });
  expect(holders.map(({ id }) => id)).toEqual([ana]);

  await api.post(`/v1/players/${ana}/merge`, { into: cleo });
  await api.delete(`/v1/players/${bea}/merge`);
  expect(await api.all(`/v1/players/${cleo}/duplicates`)).toMatchObject([{ id: ana }]);
  await api.delete(`/v1/players/${ana}/merge`);
  expect(await api.all(`${club.path}/players`)).toEqual(before);
});

test('a merge that left no record, as in 0.1.0, is undone for the nights that were played', async () => {
  const {
    players: [ana, bea],
    past,
    merge,
    unmerge,
  } = await twoLives();
  const before = await past();
  await merge(ana, bea);
  await server.prisma.merge.delete({ where: { playerId: ana } });
  await server.prisma.payment.updateMany({
    where: { playerId: ana, night: { progress: { isNot: null } } },
    data: { playerId: bea },
  });
  expect((await unmerge(ana)).warnings).toMatchObject([{ code: 'merge-partly-undone' }]);
  expect(await past()).toEqual(before);
});

test('a merge shows members no phone that the duplicate did not share, and undoing it shares again', async () => {
  const club = await foundClub(server);
  const her = await club.addPlayer({ email: 'ana@example.org', sharesContact: true });
  const twin = await club.addPlayer({ phone: '555-0199' });
  const member = await club.key('member');
  expect(await club.api.post(`/v1/players/${twin}/merge`, { into: her })).toMatchObject({
    phone: '555-0199',
    warnings: [{ code: 'contact-no-longer-shared' }],
  });
  expect(await member.get(`/v1/players/${her}`)).not.toHaveProperty('phone');

  await club.api.delete(`/v1/players/${twin}/merge`);
  expect(await member.get(`/v1/players/${her}`)).toMatchObject({
    email: 'ana@example.org',
    phone: null,
  });
});
