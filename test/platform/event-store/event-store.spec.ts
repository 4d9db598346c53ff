import { randomUUID } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { Database } from '../../../src/platform/database/database.js';
import { Refusal } from '../../../src/platform/decider.js';
import { EventStore } from '../../../src/platform/event-store/event-store.js';
import type { StreamKind } from '../../../src/platform/event-store/stream-kind.js';
import { UnitOfWork } from '../../../src/platform/event-store/unit-of-work.js';
import { useServer } from '../../support/server.js';

const server = useServer();

/** A third game, to show that the store needs to know none: drop beans in a jar. */
const JAR: StreamKind<number, number, { type: 'BeansAdded'; beans: number }> = {
  name: 'jar',
  schemaVersion: 1,
  initial: 0,
  decide: (total, beans) => {
    if (Number.isNaN(beans)) throw new Error('A fault in the rules');
    if (total + beans < 0) return new Refusal('illegal-action', 'Too few beans.');
    return beans === 0 ? [] : [{ type: 'BeansAdded', beans }];
  },
  evolve: (total, { beans }) => total + beans,
  projections: [
    {
      table: 'jars',
      streamColumn: 'id',
      keyColumns: [],
      valueColumns: ['beans'],
      changes: (_, beans) => (beans > 0 ? { put: [{ beans }], drop: [] } : { put: [], drop: [{}] }),
    },
  ],
};

const OWNER = { id: randomUUID() };
const pool = () => server.app.get(Database).pool;
/** Each call stands for another replica, with a cache of its own. */
const replica = () => server.app.get(EventStore).open(JAR);
const rows = async (query: string, id: string) => (await pool().query(query, [id])).rows;
const jar = (id: string) => rows('SELECT beans FROM jars WHERE id = $1', id);

beforeAll(() =>
  pool().query('CREATE TABLE jars (id uuid PRIMARY KEY, beans int CHECK (beans < 1000))'),
);

describe('the write path', () => {
  test('lets commands that queue up share a commit, each with its own answer', async () => {
    const [jars, id] = [replica(), randomUUID()];
    const results = await Promise.allSettled(
      [1, 2, -9, NaN, 0, 4].map((beans) => jars.execute(id, beans, null, OWNER)),
    );

    expect(results).toMatchObject([
      { value: { state: 1, version: 1, recorded: true } },
      { value: { state: 3, version: 2, recorded: true } },
      { value: { state: 3, recorded: false, refusal: { code: 'illegal-action' } } },
      { status: 'rejected' },
      { value: { state: 3, recorded: false, refusal: null } },
      { value: { state: 7, version: 3, recorded: true } },
    ]);
    expect(
      await rows('SELECT DISTINCT xmin::text FROM events WHERE stream_id = $1', id),
    ).toHaveLength(1);
    expect(await jar(id)).toEqual([{ beans: 7 }]);
  });

  test('gives no answer that rests on a commit that failed, and harms no other stream', async () => {
    const [jars, id, other] = [replica(), randomUUID(), randomUUID()];
    await Promise.all([jars.execute(id, 1, null, OWNER), jars.execute(other, 1, null, OWNER)]);
    const [overflow, bystander] = await Promise.allSettled([
      jars.execute(id, 1000, null, OWNER),
      jars.execute(other, 1, null, OWNER),
    ]);
    expect([overflow.status, bystander.status]).toEqual(['rejected', 'fulfilled']);

    const group = await Promise.allSettled(
      [0, 1000, 0, -5000].map((beans) => jars.execute(id, beans, null, OWNER)),
    );
    expect(group.map(({ status }) => status)).toEqual(Array(4).fill('rejected'));
    expect(await jars.read(id)).toMatchObject({ state: 1, version: 1 });
  });

  test('never answers from a stale cache: not a read, a refusal or a write', async () => {
    const [here, there, id] = [replica(), replica(), randomUUID()];
    await here.execute(id, 1, null, OWNER);
    await there.execute(id, 1, null, OWNER);
    expect(await here.read(id)).toMatchObject({ state: 2 });
    await there.execute(id, 8, null, OWNER);
    expect(await here.execute(id, -5, null, OWNER)).toMatchObject({ state: 5, refusal: null });
    expect(await there.execute(id, -10, null, OWNER)).toMatchObject({
      state: 5,
      refusal: { code: 'illegal-action' },
    });
  });

  test('loses nothing when replicas race from the very first event', async () => {
    const id = randomUUID();
    const addBeans = async (jars) => {
      for (let bean = 0; bean < 40; bean++) await jars.execute(id, 1, null, OWNER);
    };
    await Promise.all([replica(), replica(), replica(), replica()].map(addBeans));
    expect(await replica().read(id)).toMatchObject({ state: 160, version: 160 });
    expect(await jar(id)).toEqual([{ beans: 160 }]);
  });

  test('appends bare events of several streams together, of which only a damaged one fails', async () => {
    const jars = server.app.get(EventStore).open({ ...JAR, projections: [] });
    const ids = [randomUUID(), randomUUID()];
    const addToAll = () => Promise.allSettled(ids.map((id) => jars.execute(id, 1, null, OWNER)));
    await addToAll();
    await addToAll();
    const commits =
      'SELECT DISTINCT xmin::text FROM events WHERE stream_id = ANY($1) AND version = 2';
    expect((await pool().query(commits, [ids])).rows).toHaveLength(1);

    await rows(
      `INSERT INTO events VALUES ($1, 'jar', 3, 'BeansAdded', 1, '{"beans": 5}', NULL, now())`,
      ids[0],
    );
    expect(await addToAll()).toMatchObject([{ status: 'rejected' }, { value: { state: 3 } }]);
  });

  test('rehearses a command without storing it', async () => {
    const [jars, id] = [replica(), randomUUID()];
    await jars.execute(id, 1, null, OWNER);
    expect(await jars.rehearse(id, 2)).toMatchObject({ before: 1, state: 3, version: 1 });
    expect(await jars.rehearse(id, -2)).toMatchObject({ refusal: { code: 'illegal-action' } });
    expect(await jars.read(id)).toMatchObject({ state: 1, version: 1 });
  });

  test("joins a caller's transaction, and forgets it if that is rolled back", async () => {
    const [jars, id] = [replica(), randomUUID()];
    await jars.execute(id, 1, null, OWNER);
    const doomed = server.app.get(UnitOfWork).run({ id }, async (work) => {
      await jars.executeIn(work, id, 5, null);
      throw new Error('Second thoughts');
    });
    await expect(doomed).rejects.toThrow('Second thoughts');
    expect(await jars.read(id)).toMatchObject({ state: 1, version: 1 });
  });
});

/** Leaves a stream as a database that has gone back in time would have it. */
async function rollBack(id: string, version: number) {
  await pool().query(`
    SET LOCAL session_replication_role = replica;
    DELETE FROM events WHERE stream_id = '${id}' AND version > ${version};
    UPDATE streams SET version = ${version} WHERE id = '${id}';
    DELETE FROM streams WHERE id = '${id}' AND version = 0`);
  // Two histories differ by the times of their events, and no failover is as quick as this.
  await pause(2);
}

describe('when the database has gone back in time', () => {
  async function jarOf(...beans: number[]) {
    const [jars, id] = [replica(), randomUUID()];
    for (const each of beans) await jars.execute(id, each, null, OWNER);
    return { jars, id };
  }

  test.each([
    ['a read', 0, { state: 1, version: 1 }],
    ['a refusal', -2, { state: 1, refusal: { code: 'illegal-action' } }],
    ['a write', 8, { state: 9, version: 2, recorded: true }],
  ])('%s goes by what is left', async (_, beans, result) => {
    const { jars, id } = await jarOf(1, 2, 4);
    await rollBack(id, 1);
    expect(await jars.execute(id, beans, null, OWNER)).toMatchObject(result);
  });

  test.each([
    ['a read', 0, 31, JAR],
    ['a write', 100, 131, JAR],
    ['a bare append', 100, 131, { ...JAR, projections: [] }],
  ])(
    '%s goes by what another replica has since put at the same version',
    async (_, beans, state, kind) => {
      const [jars, id] = [server.app.get(EventStore).open(kind), randomUUID()];
      for (const each of [1, 2, 4]) await jars.execute(id, each, null, OWNER);
      await rollBack(id, 1);
      const other = replica();
      for (const each of [10, 20]) await other.execute(id, each, null, OWNER);
      expect(await jars.execute(id, beans, null, OWNER)).toMatchObject({ state });
      expect(await replica().read(id)).toMatchObject({ state });
    },
  );

  test('a stream that is gone begins again at version 1', async () => {
    const { jars, id } = await jarOf(1, 2);
    await rollBack(id, 0);
    expect(await jars.execute(id, 5, null, OWNER)).toMatchObject({ state: 5, version: 1 });
  });

  test.each(['DELETE FROM streams WHERE id = $1', 'UPDATE streams SET version = 9 WHERE id = $1'])(
    'a write gives up on a stream that was damaged by %s',
    async (damage) => {
      const { jars, id } = await jarOf(1, 2);
      await rows(damage, id);
      await expect(jars.execute(id, 5, null, OWNER)).rejects.toThrow('is not that of its events');
      expect(await rows('SELECT FROM events WHERE stream_id = $1', id)).toHaveLength(2);
    },
  );
});

test('an event of an older schema is upcast wherever it is read, and stays as it was stored', async () => {
  const id = randomUUID();
  for (const beans of [1, 2]) await replica().execute(id, beans, null, OWNER);
  const store = server.app.get(EventStore);
  const newer = store.open({
    ...JAR,
    schemaVersion: 2,
    decide: (_, beans: number) => [{ type: 'BeansAdded', halves: beans * 2 }],
    evolve: (total, { halves }) => total + halves / 2,
    upcast: ({ type, beans }, before) => ({ type, halves: beans * 2, before }),
  });
  expect(await newer.execute(id, 4, null, OWNER)).toMatchObject({ state: 7, version: 3 });
  expect(await store.events({ kind: 'jar', id }, 1, 10)).toMatchObject([
    { event: { halves: 4, before: 1 } },
    { event: { halves: 8 } },
  ]);
  expect(await server.differences(id)).toEqual([]);
  expect(await rows('SELECT data FROM events WHERE stream_id = $1 ORDER BY version', id)).toEqual([
    { data: { beans: 1 } },
    { data: { beans: 2 } },
    { data: { halves: 8 } },
  ]);
});

test('a reaction is committed with its event, or neither is', async () => {
  const [id, log] = [randomUUID(), { kind: 'news', id: randomUUID() }];
  const store = server.app.get(EventStore);
  store.openLog(log.kind);
  const jars = store.open(JAR, (_, { after }) => ({
    publications: after < 10 ? [] : [{ stream: log, event: { type: `Holds${after}` } }],
    write: after === 13 ? () => Promise.reject(new Error('Unlucky')) : undefined,
  }));
  for (const beans of [1, 10]) await jars.execute(id, beans, null, OWNER);
  await expect(jars.execute(id, 2, null, OWNER)).rejects.toThrow('Unlucky');
  expect(await jars.execute(id, 1, null, OWNER)).toMatchObject({ state: 12, version: 3 });
  expect(await store.events(log, 0, 10)).toMatchObject([
    { version: 1, event: { type: 'Holds11' } },
    { version: 2, event: { type: 'Holds12' } },
  ]);
});

test('a write that lost a race publishes once, from the state that it finally had', async () => {
  const [ids, log] = [[randomUUID(), randomUUID()], { kind: 'news', id: randomUUID() }];
  const store = server.app.get(EventStore);
  const jars = store.open(JAR, (_, { after }) => ({
    publications: [{ stream: log, event: { type: `Holds${after}` } }],
  }));
  for (const [index, id] of ids.entries()) await jars.execute(id, index + 1, null, OWNER);
  await replica().execute(ids[0], 10, null, OWNER);
  await jars.execute(ids[0], 100, null, OWNER);
  expect(await store.events(log, 0, 10)).toMatchObject(
    ['Holds1', 'Holds2', 'Holds111'].map((type, index) => ({
      version: index + 1,
      event: { type },
    })),
  );
});

test.each(['UPDATE events SET version = 9', 'DELETE FROM events', 'TRUNCATE events'])(
  'the database refuses %s',
  async (statement) => {
    await replica().execute(randomUUID(), 1, null, OWNER);
    await expect(pool().query(statement)).rejects.toThrow('append-only');
  },
);

test.each([
  ['wrong', 3, 'UPDATE jars SET beans = 9 WHERE id = $1'],
  ['missing', 3, 'DELETE FROM jars WHERE id = $1'],
  ['surplus', -2, 'INSERT INTO jars VALUES ($1, 9)'],
])('an audit finds a %s row, and mends it when asked', async (_, beans, damage) => {
  const [jars, id] = [replica(), randomUUID()];
  const audit = (mend: boolean) => server.app.get(EventStore).audit({ kind: 'jar', id }, { mend });
  for (const added of [2, beans]) await jars.execute(id, added, null, OWNER);
  const sound = await jar(id);
  await rows(damage, id);

  expect(await audit(false)).toHaveLength(1);
  expect(await jar(id)).not.toEqual(sound);
  await audit(true);
  expect([await audit(false), await jar(id)]).toEqual([[], sound]);
});
