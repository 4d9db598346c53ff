import { randomUUID } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { presentStateOf } from '../../src/conventions/present-state.js';
import { RouteCatalogue } from '../../src/openapi/route-catalogue.js';
import { keyInHeader } from '../../src/platform/idempotency/request-keys.js';
import { type Api, expectProblem } from '../support/api.js';
import { openNight } from '../support/bunko-night.js';
import { foundClub } from '../support/club.js';
import { furnishedClub } from '../support/furnished-club.js';
import { useSharedServer } from '../support/server.js';

const server = useSharedServer();

const send = (api: Api, method: string, path: string, body?, key = 'my key', more = {}) =>
  api.send(method, path, body, { 'idempotency-key': key, ...more });

test('a POST that is sent many times at once makes one thing', async () => {
  const { api, path } = await foundClub(server);
  const add = () => send(api, 'post', `${path}/players`, { name: 'Ann' });
  const answers = await Promise.all([add(), add(), add()]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 201]);
  const players = await api.all(`${path}/players`);
  expect(answers.map(({ body }) => [body.id])).toEqual(Array(3).fill(players.map(({ id }) => id)));
});

test('it belongs to the key that sent it, and to one request', async () => {
  const club = await foundClub(server);
  const players = `${club.path}/players`;
  for (const api of [club.api, await club.key('organiser')])
    expect((await send(api, 'post', players, { name: 'Ann' })).status).toBe(201);
  for (const [method, path, body] of [
    ['post', players, { name: 'Bea' }],
    ['post', players, { name: 'Ann', id: randomUUID() }],
    ['patch', club.path, { name: 'Ann' }],
  ] as const)
    await expectProblem(send(club.api, method, path, body), 409, 'id-taken');
  expect(await club.api.all(players)).toHaveLength(2);
});

test("with a body's id too, the thing has that id", async () => {
  const { api, path } = await foundClub(server);
  const ann = { id: randomUUID(), name: 'Ann' };
  for (const status of [201, 200])
    expect(await send(api, 'post', `${path}/players`, ann)).toMatchObject({ status, body: ann });
});

test('where strangers share a key, each body has its own', () => {
  const idOf = (name: string) =>
    keyInHeader({ routeOptions: {}, body: { name } } as never, '1', 'public', true).id;
  expect(idOf('Ann')).toBe(idOf('Ann'));
  expect(idOf('Ann')).not.toBe(idOf('Bea'));
});

test('a refusal or a dry run does not use it up, and it has 1 to 255 characters', async () => {
  const { api, path } = await foundClub(server);
  const upload = (query: string, key: string) =>
    send(api, 'post', `${path}/players/import${query}`, 'Name\nAnn', key, {
      'content-type': 'text/csv',
    });
  const longest = 'k'.repeat(255);
  for (const key of ['', `${longest}k`])
    await expectProblem(upload('', key), 400, 'invalid-request');
  await expectProblem(upload('?sharedEmail=what', longest), 400, 'invalid-request');
  await upload('?dryRun=true', longest);
  await upload('', longest);
  const [ann] = await api.all(`${path}/players`);

  await api.patch(`/v1/players/${ann.id}`, { name: 'Dolores' });
  expect((await upload('', longest)).status).toBe(200);
  expect(await api.all(`${path}/players`)).toMatchObject([{ name: 'Dolores' }]);
});

test('a late repeat of a PATCH or a DELETE undoes nothing, and shows the present state', async () => {
  const club = await foundClub(server);
  const { api } = club;
  const night = `/v1/nights/${await club.addNight(await club.addSeason())}`;
  await send(api, 'patch', night, { title: 'First' }, 'a');
  await api.patch(night, { title: 'Second' });
  expect((await send(api, 'patch', night, { title: 'First' }, 'a')).body.title).toBe('Second');

  const rsvp = `${night}/rsvps/${await club.addPlayer()}`;
  await api.put(rsvp, { answer: 'no' });
  await send(api, 'delete', rsvp, undefined, 'b');
  await api.put(rsvp, { answer: 'yes' });
  expect((await send(api, 'delete', rsvp, undefined, 'b')).body.answer).toBe('yes');
  expect([(await api.get(night)).title, (await api.get(rsvp)).answer]).toEqual(['Second', 'yes']);
});

test('a late repeat does not withdraw a new tally, or send home someone who came back', async () => {
  const { api, id, players } = await openNight(server, { people: 8 });
  const night = `/v1/nights/${id}`;
  const tally = `${night}/rounds/1/tables/2/tally`;
  const enterTally = () => api.put(tally, { winner: 'b' });
  const player = `${night}/players/${players[0]}`;
  await enterTally();
  for (const [path, putBack] of [
    [tally, enterTally],
    [player, () => api.put(player)],
  ] as const) {
    expect((await send(api, 'delete', path, undefined, path)).status).toBe(200);
    await putBack();
    const events = await api.all(`${night}/events`);
    expect((await send(api, 'delete', path, undefined, path)).status).toBe(200);
    expect(await api.all(`${night}/events`)).toEqual(events);
  }
});

test.each(['arrivals', 'payments'])(
  'a late repeat does not take back a new tick in %s',
  async (list) => {
    const club = await foundClub(server);
    const ticks = `/v1/nights/${await club.addNight(await club.addSeason())}/${list}`;
    const tick = `${ticks}/${await club.addPlayer()}`;
    for (let round = 0; round < 2; round++) {
      await club.api.put(tick);
      expect((await send(club.api, 'delete', tick)).status).toBe(200);
      expect(await club.api.all(ticks)).toHaveLength(round);
    }
  },
);

test('every write refuses a key that was used for another', async () => {
  const { addressOf, keys, night } = await furnishedClub(server);
  const key = randomUUID();
  await send(keys.organiser, 'patch', night.club.path, { name: 'Used' }, key);
  for (const { name, method, path, ...operation } of server.contract.operations) {
    if (method === 'get' || !operation['x-keys'].includes('organiser')) continue;
    const { body } = await send(keys.organiser, method, addressOf(path), undefined, key);
    if (body.code !== 'wrong-game') expect([name, body.code]).toEqual([name, 'id-taken']);
  }
});

// A write that lands here needs an `@Idempotency()` parameter, or a GET that shows what it answers with.
test('a repeat runs again only where that can change nothing', () => {
  const routes = server.app.get(RouteCatalogue).all;
  const runAgain = routes
    .filter(({ method, takesIdempotencyKey }) => method !== 'get' && !takesIdempotencyKey)
    .filter((route) => route.spec.answer && !route.spec.upload && !presentStateOf(route, routes));
  expect(runAgain.map(({ name }) => name).sort()).toEqual([
    // Each names by its number or id a thing that can be done only once, or stores nothing new.
    'approveJoinRequest',
    'dismissLateTaps',
    'postRoll',
    'postTurn',
    'previewPrizes',
    'rebuildProjections',
    'undoRoll',
    'verifyProjections',
    'withdrawKittyEntry',
  ]);
});
