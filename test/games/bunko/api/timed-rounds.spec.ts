import { describe, expect, test } from '@jest/globals';
import { expectInvalid } from '../../../support/api.js';
import { type BunkoNight, openNight } from '../../../support/bunko-night.js';
import { TestClock } from '../../../support/clock.js';
import { createDatabase } from '../../../support/database.js';
import { eventually } from '../../../support/eventually.js';
import { TestServer, useServer } from '../../../support/server.js';

const clock = new TestClock();
const server = useServer({}, clock);
const TIMED = { people: 4, rules: { bell: 'by-hand', roundSeconds: 90 } };

const timersRun = (on: TestServer, night: BunkoNight) =>
  eventually(async () =>
    expect(await on.prisma.job.count({ where: { key: { startsWith: night.id } } })).toBe(0),
  );
const closingBells = async (night: BunkoNight) =>
  (await night.events())
    .filter(({ type, data }) => type === 'BellRung' && data.kind === 'close')
    .map(({ data }) => data.cause);

describe('a timed round', () => {
  test('is closed by the server, and the bell can be taken back for good', async () => {
    const night = await openNight(server, TIMED);
    await night.roll(1, ['one']);
    const { closesAt, status } = await night.round();
    expect([Date.parse(closesAt) - clock.now().getTime(), status]).toEqual([90_000, 'playing']);

    clock.advance(90);
    await timersRun(server, night);
    expect(await night.round()).toMatchObject({
      status: 'settled',
      bell: { cause: 'timer', table: null },
      closesAt,
    });
    expect(await night.api.delete(`${night.roundPath()}/bells/close`)).toMatchObject({
      status: 'playing',
      bell: null,
      closesAt: null,
    });
    expect(await closingBells(night)).toEqual(['timer']);
  });

  test('starts its time afresh when the opening bell is taken back and rung again', async () => {
    const [night, witness] = [await openNight(server, TIMED), await openNight(server, TIMED)];
    expect((await night.api.delete(`${night.roundPath()}/bells/open`)).closesAt).toBeNull();
    clock.advance(60);
    await night.open();
    clock.advance(60);
    await timersRun(server, witness);
    expect(await closingBells(night)).toEqual([]);
    clock.advance(30);
    await timersRun(server, night);
    expect(await closingBells(night)).toEqual(['timer']);
  });

  test('stays closed when a goal is undone after its time, and is left alone once locked', async () => {
    const rules = { roundSeconds: 90 };
    const [night, finished] = [
      await openNight(server, { people: 4, rules }),
      await openNight(server, { people: 4, rules }),
    ];
    await night.roll(1, ['one', 'bunko']);
    await finished.finish({ force: true });
    clock.advance(90);
    for (const each of [night, finished]) await timersRun(server, each);

    await night.api.delete(`${night.tablePath()}/rolls/2`);
    expect(await night.round()).toMatchObject({ status: 'settled', bell: { cause: 'timer' } });
    expect([await closingBells(night), await closingBells(finished)]).toEqual([['goal'], []]);
  });

  test('lasts from 5 seconds to an hour', async () => {
    const night = await openNight(server, { people: 4 });
    expect([(await night.read()).rules.roundSeconds, (await night.round()).closesAt]).toEqual([
      null,
      null,
    ]);
    for (const roundSeconds of [4, 3601])
      await expectInvalid(
        night.api.try.patch(`/v1/seasons/${night.seasonId}`, { rules: { roundSeconds } }),
        '/rules/roundSeconds',
      );
  });

  test('rings once after a restart, however many replicas come back', async () => {
    const database = await createDatabase();
    const replicas = [await new TestServer().start(database.env, clock)];
    try {
      const night = await openNight(replicas[0], TIMED);
      await replicas[0].stop();
      clock.advance(600);
      // The embedded database has room for one server.
      if (database.env.DATABASE_URL) replicas.push(new TestServer());
      await Promise.all(replicas.map((replica) => replica.start(database.env, clock)));
      await timersRun(replicas[0], night);
      expect(await closingBells(night)).toEqual(['timer']);
    } finally {
      await Promise.all(replicas.map((replica) => replica.stop()));
      await database.remove();
    }
  });
});
