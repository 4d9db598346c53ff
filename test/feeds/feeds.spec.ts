import { describe, expect, test } from '@jest/globals';
import { expectInvalid, expectProblem } from '../support/api.js';
import { openNight } from '../support/bunko-night.js';
import { follow } from '../support/feed.js';
import { until } from '../support/eventually.js';
import { useSharedServer } from '../support/server.js';

const server = useSharedServer();

const typesOf = (events) => events.map(({ type }) => type);

describe('?types=', () => {
  test('lists only those, in full pages, however far apart they are in the log', async () => {
    const night = await openNight(server, { people: 4 });
    const rolls = Array.from({ length: 1000 }, (_, index) => ({
      number: index + 1,
      outcome: 'miss',
    }));
    await night.api.post(`${night.tablePath()}/rolls/batch`, { rolls });
    await night.roll(1, ['bunko']);

    const address = `${night.path}/events?types=BellRung,NightStarted&limit=2`;
    const first = await night.api.get(address);
    const second = await night.api.get(`${address}&cursor=${first.nextCursor}`);
    expect(typesOf(first.items)).toEqual(['NightStarted', 'BellRung']);
    expect(second).toMatchObject({
      items: [{ version: 1004, type: 'BellRung' }],
      nextCursor: null,
    });
    expect(await night.api.all(`${night.path}/events?types=BellRung&types=NightStarted`)).toEqual([
      ...first.items,
      ...second.items,
    ]);
  });

  test('gives each reader of a feed her own, in the replay and afterwards', async () => {
    const night = await openNight(server, { people: 8 });
    const bells = await follow(night.api, `${night.path}/live?after=0&types=BellRung`);
    const rolls = await follow(night.api, `${night.path}/live?types=RollThrown&table=2`);
    await night.roll(1, ['one']);
    const { version } = await night.roll(2, ['one']);
    await night.ring();
    await Promise.all([bells.reaches(version + 1), rolls.reaches(version)]);

    expect(typesOf(bells.events)).toEqual(['BellRung', 'BellRung']);
    expect(rolls.events).toMatchObject([{ type: 'RollThrown', data: { table: 2 } }]);
    for (const feed of [bells, rolls]) feed.close();
  });

  test("refuses a misspelt type, and takes another game's", async () => {
    const night = await openNight(server, { people: 4 });
    for (const route of ['events', 'live']) {
      const asked = night.api.try.get(`${night.path}/${route}?types=BellRung,RolThrown`);
      expect((await expectInvalid(asked, '/types')).detail).toContain('no event type RolThrown');
    }
    expect(await night.api.all(`${night.path}/events?types=MatchEnded`)).toEqual([]);
  });
});

test('a reader who is ahead of the log is told where it ends', async () => {
  const night = await openNight(server, { people: 4 });
  const { version } = await night.round();
  expect((await night.api.get(`${night.path}/events?after=${version}`)).items).toEqual([]);

  for (const [route, headers] of [
    [`events?after=${version + 1}`, {}],
    [`live?after=${version + 1}`, {}],
    ['live?after=0', { 'last-event-id': String(version + 1) }],
  ] as const) {
    const asked = night.api.send('get', `${night.path}/${route}`, undefined, headers);
    expect(await expectProblem(asked, 409, 'version-ahead')).toMatchObject({ version });
  }
});

test("a feed's first bytes give an id from which a reconnect loses nothing", async () => {
  const night = await openNight(server, { people: 4 });
  const cut = await follow(night.api, `${night.path}/live`);
  await until(() => cut.lastEventId !== undefined);
  cut.close();
  const { version } = await night.roll(1, ['one']);

  const again = await follow(night.api, `${night.path}/live`, {
    'last-event-id': String(cut.lastEventId),
  });
  await again.reaches(version);
  again.close();
  expect([cut.events, typesOf(again.events)]).toEqual([[], ['RollThrown']]);
});

test('the first id of a feed with nothing to replay yet is where it was asked to start', async () => {
  const night = await openNight(server, { people: 4 });
  const feed = await follow(night.api, `${night.path}/live?after=1&types=RollThrown`);
  await until(() => feed.lastEventId !== undefined);
  feed.close();
  expect(feed.lastEventId).toBe(1);
});

test("HEAD gives a feed's headers, and ends", async () => {
  const night = await openNight(server, { people: 4 });
  const { status, type } = await night.api.send('head', `${night.path}/live`);
  expect([status, type]).toEqual([200, 'text/event-stream']);
});
