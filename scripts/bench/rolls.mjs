import { randomUUID } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import { MISS, enterRolls, foundClub, openFirstRound, startNight } from './clubs.mjs';
import { onConnections, onOneConnection, readFeed } from './connection.mjs';
import { CONNECTIONS, Hall, forSeconds, median, play } from './play.mjs';
import { startServer } from './server.mjs';

const TIMED_ROLLS = 100;

/** The rate of single rolls in each case, and the ceiling, taken in turn so that drift hits all alike. */
export async function measureRolls(postgres, { repeats, seconds, progress, webhook }) {
  const server = await startServer({ DATABASE_URL: postgres.createDatabase('rolls') });
  const { port } = server;
  const club = await onOneConnection(port, (connection) =>
    foundClub(connection, 2000, { webhook }),
  );
  const hallOf = async (tables) =>
    new Hall(await onOneConnection(port, (connection) => startNight(connection, club, tables)));

  const livingRooms = [];
  while (livingRooms.length < CONNECTIONS) livingRooms.push(await hallOf(3));
  const [late, vast] = [await hallOf(100), await hallOf(500)];
  progress('playing the first 100,000 rolls of a night');
  await play(port, [late], () => late.rolls >= 100_000);
  await play(port, livingRooms, forSeconds(2));

  const timed = async (halls) => {
    await bringToMind(port, halls);
    return play(port, halls, forSeconds(seconds));
  };
  const cases = {
    ceiling: async () => ({ rate: await postgres.ceiling(CONNECTIONS, seconds) }),
    livingRooms: () => timed(livingRooms),
    hall: async () => timed([await hallOf(100)]),
    late: () => timed([late]),
    vast: () => timed([vast]),
    watched: async () => watched(port, await hallOf(100), timed),
  };

  const runs = [];
  while (runs.length < repeats) {
    progress(`single rolls, pass ${runs.length + 1} of ${repeats}`);
    const run = {};
    for (const [name, measure] of Object.entries(cases)) run[name] = await measure();
    runs.push(run);
  }
  const peakMemory = server.peakMemory();
  await server.stop();

  const summary = (name, against) => ({
    rate: median(runs.map((run) => run[name].rate)),
    p99: median(runs.map((run) => run[name].p99)),
    ratios: against && runs.map((run) => run[name].rate / run[against].rate),
  });
  return {
    peakMemory,
    ceiling: summary('ceiling'),
    livingRooms: summary('livingRooms', 'ceiling'),
    hall: summary('hall', 'ceiling'),
    late: summary('late', 'hall'),
    vast: summary('vast', 'hall'),
    watched: summary('watched', 'hall'),
  };
}

/** The rate at tables that have 1,000 rolls already, against tables that have 50. */
export async function measureLongTables(postgres, { repeats, progress, webhook }) {
  progress('rolling at long tables');
  const server = await startServer({ DATABASE_URL: postgres.createDatabase('long_tables') });
  const { port } = server;
  const club = await onOneConnection(port, (connection) => foundClub(connection, 128, { webhook }));

  async function rateAfter(rolls) {
    const night = await onOneConnection(port, async (connection) => {
      const started = await startNight(connection, club, CONNECTIONS);
      await openFirstRound(connection, started);
      for (let table = 1; table <= CONNECTIONS; table++)
        await enterRolls(connection, started, table, rolls);
      return started;
    });
    const startedAt = performance.now();
    await onConnections(port, CONNECTIONS, async (connection, index) => {
      const path = `${night.path}/rounds/1/tables/${index + 1}/rolls`;
      for (let number = rolls + 1; number <= rolls + TIMED_ROLLS; number++) {
        const roll = { id: randomUUID(), number, dice: MISS };
        await connection.must(night.tableKeys[index], 'POST', path, roll);
      }
    });
    return (1000 * CONNECTIONS * TIMED_ROLLS) / (performance.now() - startedAt);
  }

  for (const warmUp of [50, 50]) await rateAfter(warmUp);
  const runs = [];
  // A pass is over in a second, so one pause weighs heavily in it.
  while (runs.length < 3 * repeats) runs.push([await rateAfter(50), await rateAfter(1000)]);
  await server.stop();
  return {
    rate: median(runs.map(([, long]) => long)),
    ratios: runs.map(([short, long]) => long / short),
  };
}

/** The other cases' nights may have pushed these out of the cache. A cold start is measured apart. */
function bringToMind(port, halls) {
  return onOneConnection(port, async (connection) => {
    for (const { night } of halls)
      await connection.must(night.key, 'GET', `${night.path}/rounds/1/tables/1`);
  });
}

/** The rate counts only if all 100 readers were sent the night to its last event. */
async function watched(port, hall, timed) {
  const { key, path } = hall.night;
  const readers = await Promise.all(Array.from({ length: 100 }, () => readFeed(port, key, path)));
  const result = await timed([hall]);

  const version = await onOneConnection(port, async (connection) => {
    // The last event must be a short one, as a reader keeps only the end of her feed.
    const { version } = await connection.must(key, 'POST', `${path}/finish`, {
      discardOpenRound: true,
    });
    return version;
  });
  const givenUp = forSeconds(5);
  while (!readers.every((reader) => reader.has(version))) {
    if (givenUp()) throw new Error('A reader of the live feed fell behind.');
    await pause(50);
  }
  for (const reader of readers) reader.close();
  return result;
}
