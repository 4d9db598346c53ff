import { randomUUID } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import {
  MISS,
  YEAR,
  enterRolls,
  foundClub,
  foundClubWithHistory,
  openFirstRound,
  resultsFile,
  startNight,
} from './clubs.mjs';
import { onConnections, onOneConnection } from './connection.mjs';
import { CONNECTIONS, forSeconds, median, percentile } from './play.mjs';
import { startServer } from './server.mjs';

const ROLL_EVERY_MS = 10;
const PASSES = 3;
const [PEOPLE, NIGHTS] = [40, 250];

/** Of 20,000 rolls. */
async function longNight(connection) {
  const club = await foundClub(connection, 400);
  const night = await startNight(connection, club, 100);
  await openFirstRound(connection, night);
  for (let table = 1; table <= 100; table++) await enterRolls(connection, night, table, 200);
  return { club, night };
}

/** One club's costliest requests. Each gives a task that can be done again and again on a connection. */
const TASKS = {
  async standings({ port, connection }) {
    const season = { ranking: { bestNights: NIGHTS * 0.8 } };
    const club = await foundClubWithHistory(connection, PEOPLE, NIGHTS, { season });
    return async (on) => {
      await club.correctCard(on);
      await onConnections(port, CONNECTIONS, (reader) =>
        reader.send(club.key, 'GET', `${club.season}/standings`),
      );
      await on.must(club.key, 'GET', `${club.season}/standings/history`);
    };
  },

  async statistics({ connection }) {
    const club = await foundClubWithHistory(connection, PEOPLE, NIGHTS);
    return async (on) => {
      await club.correctCard(on);
      await on.must(club.key, 'GET', `/v1/players/${club.players[0]}/statistics`);
      await on.must(club.key, 'GET', `${club.path}/records`);
    };
  },

  async import({ connection }) {
    const { key, path } = await foundClub(connection, PEOPLE);
    const file = resultsFile(PEOPLE, NIGHTS);
    return async (on) => {
      const { id } = await on.must(key, 'POST', `${path}/seasons`, YEAR);
      await on.must(key, 'POST', `/v1/seasons/${id}/results/import`, file);
    };
  },

  async export({ port, connection }) {
    const { club } = await longNight(connection);
    return async () => {
      for (const format of ['csv', 'xlsx']) {
        const response = await fetch(`http://127.0.0.1:${port}${club.season}/rolls.${format}`, {
          headers: { authorization: `Bearer ${club.key}` },
        });
        if (!response.ok) throw new Error(`rolls.${format} answered ${await response.text()}`);
        await response.body.pipeTo(new WritableStream());
      }
    };
  },

  /** Each version is as far as can be from one that the server keeps. */
  async past({ port, connection }) {
    const { key, path } = (await longNight(connection)).night;
    return () =>
      onConnections(port, 8, (reader, index) =>
        reader.must(key, 'GET', `${path}/rounds/1?asOfVersion=${19_999 - index * 2000}`),
      );
  },

  /** These are searched to the limit, and then refused. */
  async rule({ connection }) {
    const { key, season } = await foundClub(connection, 4);
    const rules = [
      'FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30',
      'FREQ=MONTHLY;BYDAY=TU;BYSETPOS=6',
      'FREQ=YEARLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=366',
    ];
    return async (on) => {
      for (const rrule of rules) {
        const schedule = { firstAt: '2027-01-12T19:00', rrule };
        const { status, text } = await on.send(key, 'POST', `${season}/schedules`, schedule);
        if (status !== 400) throw new Error(`${rrule} answered ${text}`);
      }
    };
  },

  /** The last tally settles the round, which marks 2,000 sheets and seats the next. */
  async rotation({ connection }) {
    const club = await foundClub(connection, 2000);
    const { key, path } = await startNight(connection, club, 500);
    const report = (on, round, table) =>
      on.must(key, 'PUT', `${path}/rounds/${round}/tables/${table}/tally`, {
        points: (round + table) % 3 ? { a: 21, b: table % 20 } : { a: table % 20, b: 21 },
      });
    let round = 0;
    return async (on) => {
      await on.must(key, 'POST', `${path}/rounds/${++round}/bells`, { kind: 'open' });
      for (let table = 1; table <= 500; table++) await report(on, round, table);
      await on.must(key, 'GET', `${path}/rounds/${round}/rotation`);
    };
  },
};

export const TASK_NAMES = Object.keys(TASKS);

/** How the p99 of one club's rolls grows while another club keeps the server at each task. */
export async function measureNeighbours(env, names, { seconds, progress }) {
  const server = await startServer(env);
  const { port } = server;
  const roll = await onOneConnection(port, rollerOn);
  const p99While = (isOver) => onOneConnection(port, (on) => timeRolls(on, roll, isOver));
  await p99While(forSeconds(2));

  const results = {};
  for (const name of names) {
    progress(`rolls beside another club's ${name}`);
    const task = await onOneConnection(port, (connection) => TASKS[name]({ port, connection }));
    await onOneConnection(port, task);
    const runs = [];
    while (runs.length < PASSES) {
      const alone = await p99While(forSeconds(seconds / 2));
      let done = false;
      const [beside] = await Promise.all([
        p99While(() => done),
        onOneConnection(port, async (connection) => {
          for (const isOver = forSeconds(seconds / 2); !isOver();) await task(connection);
        }).finally(() => (done = true)),
      ]);
      runs.push({ alone, beside });
    }
    results[name] = {
      alone: median(runs.map(({ alone }) => alone)),
      beside: median(runs.map(({ beside }) => beside)),
      ratios: runs.map(({ alone, beside }) => beside / alone),
    };
  }
  await server.stop();
  return results;
}

/** Misses, at each table in turn, so that the round never ends. */
async function rollerOn(connection) {
  const tables = 10;
  const night = await startNight(connection, await foundClub(connection, tables * 4), tables);
  await openFirstRound(connection, night);
  let rolls = 0;
  return (on) => {
    const [table, number] = [rolls % tables, 1 + Math.floor(rolls++ / tables)];
    const path = `${night.path}/rounds/1/tables/${table + 1}/rolls`;
    return on.must(night.tableKeys[table], 'POST', path, { id: randomUUID(), number, dice: MISS });
  };
}

/** A roll that is held up also stands for those that fell due meanwhile, or one long stall would not show. */
async function timeRolls(connection, roll, isOver) {
  const latencies = [];
  while (!isOver()) {
    const sentAt = performance.now();
    await roll(connection);
    const latency = performance.now() - sentAt;
    for (let left = latency; left > 0; left -= ROLL_EVERY_MS) latencies.push(left);
    await pause(ROLL_EVERY_MS - (latency % ROLL_EVERY_MS));
  }
  return percentile(latencies, 0.99);
}
