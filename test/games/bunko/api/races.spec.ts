import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { Api } from '../../../support/api.js';
import { type BunkoNight, openNight, seatedNight } from '../../../support/bunko-night.js';
import { createDatabase } from '../../../support/database.js';
import { TestServer } from '../../../support/server.js';

// On a Postgres server the three requests go to three servers, so that only the database can order them.
// The embedded database has one server, whose queue must give the same results.
const servers: TestServer[] = [];
let database;

beforeAll(async () => {
  database = await createDatabase();
  while (servers.length < (database.env.DATABASE_URL ? 3 : 1))
    servers.push(await new TestServer().start(database.env));
});

afterAll(async () => {
  for (const server of servers) await server.stop();
  await database.remove();
});

function atOnce<Answer>(night: BunkoNight, send: (api: Api, table: number) => Promise<Answer>) {
  return Promise.all(
    [1, 2, 3].map((table) => send(new Api(servers[table % servers.length], night.api.key), table)),
  );
}

const countOf = (events, type: string, data = {}) =>
  events.filter(
    (event) =>
      event.type === type &&
      Object.entries(data).every(([name, value]) => event.data[name] === value),
  ).length;

describe('at the same moment', () => {
  test('three tables that roll a Bunko ring one bell, and all three count', async () => {
    const night = await seatedNight(servers[0]);
    for (let round = 1; round <= 8; round++) {
      await night.open(round);
      const answers = await atOnce(night, (api, table) =>
        api.try.post(`${night.tablePath(table, round)}/rolls`, {
          number: 1,
          outcome: 'bunko',
          beforeBell: true,
        }),
      );
      expect(answers.map(({ status }) => status)).toEqual([201, 201, 201]);
      expect(countOf(await night.events(), 'BellRung', { round, kind: 'close' })).toBe(1);
    }
    const sheets = await night.api.all(`${night.path}/sheets`);
    expect(sheets.reduce((sum, { bunkos }) => sum + bunkos, 0)).toBe(24);
  });

  test('three opening bells make one rotation', async () => {
    const night = await openNight(servers[0]);
    for (let round = 2; round <= 8; round++) {
      const answers = await atOnce(night, (api) =>
        api.try.post(`${night.roundPath(round)}/bells`, { kind: 'open', force: true }),
      );
      expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 201]);
      for (const { body } of answers) expect(body).toEqual(answers[0].body);
      const events = await night.events();
      expect([
        countOf(events, 'RoundSeated', { round }),
        countOf(events, 'BellRung', { round }),
      ]).toEqual([1, 1]);
    }
  });

  test('of phones that post different rolls under one number, the others are told so and given the tally', async () => {
    const night = await openNight(servers[0], { rules: { bell: 'by-hand' } });
    for (let number = 1; number <= 10; number++) {
      const answers = await atOnce(night, (api, phone) =>
        api.try.post(`${night.tablePath()}/rolls`, { number, dice: [phone, 5, 6] }),
      );
      const [accepted, ...refused] = answers.sort((one, other) => one.status - other.status);
      expect(accepted.status).toBe(201);
      for (const { body } of refused)
        expect(body).toMatchObject({ code: 'roll-out-of-sequence', tally: accepted.body.tally });
    }
  });

  test('no table is refused because another wrote, and versions have no gaps', async () => {
    const night = await openNight(servers[0], { rules: { bell: 'by-hand' } });
    await atOnce(night, async (api, table) => {
      for (let number = 1; number <= 60; number++)
        await api.post(`${night.tablePath(table)}/rolls`, { number, random: true });
    });
    expect((await night.events()).map(({ version }) => version)).toEqual(
      Array.from({ length: 182 }, (_, index) => index + 1),
    );
    expect(await servers[0].differences(night.id)).toEqual([]);
  });
});
