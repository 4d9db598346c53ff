import { expect, test } from '@jest/globals';
import { type Api, expectProblem } from '../support/api.js';
import { foundClub } from '../support/club.js';
import { furnishedClub } from '../support/furnished-club.js';
import { useSharedServer } from '../support/server.js';

const server = useSharedServer();

const TYPES = [
  'PlayerAdded',
  'PlayerMerged',
  'PlayerErased',
  'SeatOpened',
  'SeatFilled',
  'ReminderDue',
];

/** For each PATCH, bodies that all differ from each other and from what is stored. */
const CHANGES = {
  '/v1/clubs/{club}': (n) => ({ name: `Club ${n}` }),
  '/v1/keys/{key}': (n) => ({ label: `Key ${n}` }),
  '/v1/matches/{match}': () => ({ cancelled: true }),
  '/v1/nights/{night}': (n) => ({ title: `Night ${n}` }),
  '/v1/players/{player}': (n) => ({ name: `Player ${n}` }),
  '/v1/schedules/{schedule}': (n) => ({ location: `Hall ${n}` }),
  '/v1/seasons/{season}': (n) => ({ name: `Season ${n}` }),
  '/v1/webhooks/{webhook}': (n) => ({ active: false, types: [TYPES[n]] }),
};

const tagOf = async (api: Api, path: string) => (await api.try.get(path)).headers.etag;
const patch = (api: Api, path: string, body: object, tag: string, more = {}) =>
  api.send('patch', path, body, { 'if-match': tag, ...more });

test('on every PATCH, one of several writers with the same tag wins, and the rest change nothing', async () => {
  const { addressOf, keys } = await furnishedClub(server);
  const patches = server.contract.operations.filter(({ method }) => method === 'patch');
  expect(patches.map(({ path }) => path).sort()).toEqual(Object.keys(CHANGES));

  for (const [route, change] of Object.entries(CHANGES)) {
    const [api, path] = [keys.organiser, addressOf(route)];
    const tag = await tagOf(api, path);
    const answers = await Promise.all([0, 1, 2, 3].map((n) => patch(api, path, change(n), tag)));
    const statuses = answers.map(({ status }) => status);
    expect([route, statuses.toSorted()]).toEqual([route, [200, 412, 412, 412]]);
    await expectProblem(patch(api, path, change(4), tag), 412, 'changed-since');
    expect(await api.get(path)).toMatchObject(change(statuses.indexOf(200)));
    expect((await patch(api, path, change(5), await tagOf(api, path))).status).toBe(200);
  }
});

test('a list of tags holds if one does, and * always', async () => {
  const { api, path } = await foundClub(server);
  const tags = `W/"other", ${await tagOf(api, path)}`;
  expect((await patch(api, path, { name: 'One' }, tags)).status).toBe(200);
  expect((await patch(api, path, { name: 'Two' }, '*')).status).toBe(200);
  for (const tag of ['', 'nonsense', tags])
    await expectProblem(patch(api, path, { name: 'Three' }, tag), 412, 'changed-since');
});

test('a member changes her own details with the tag of what she is shown', async () => {
  const club = await foundClub(server);
  const playerId = await club.addPlayer();
  const [member, path] = [await club.key('member', { playerId }), `/v1/players/${playerId}`];
  const answer = await patch(member, path, { phone: '555 0100' }, await tagOf(member, path));
  expect(answer.body).toMatchObject({ phone: '555 0100' });
});

test('a retry is not refused for the change that it made itself', async () => {
  const { api, path } = await foundClub(server);
  const tag = await tagOf(api, path);
  const send = () => patch(api, path, { name: 'New' }, tag, { 'idempotency-key': 'once' });
  expect([(await send()).status, (await send()).status]).toEqual([200, 200]);
});

test('any other write refuses the header rather than pass over it', async () => {
  const { api, path } = await foundClub(server);
  const post = api.send('post', `${path}/players`, { name: 'Ann' }, { 'if-match': '*' });
  await expectProblem(post, 400, 'invalid-request');
  expect(await api.all(`${path}/players`)).toEqual([]);
});
