// Each case gives rows for the table of needs in docs/performance.md.
import { setTimeout as pause } from 'node:timers/promises';
import { YEAR, enterRolls, foundClub, openFirstRound, resultsFile, startNight } from './clubs.mjs';
import { onConnections, onOneConnection, readFeed } from './connection.mjs';
import {
  CONNECTIONS,
  Hall,
  forSeconds,
  passes,
  play,
  playAtRate,
  readAtFullSpeed,
} from './play.mjs';
import { atLeast, under } from './report.mjs';
import { scratchFolder, startServer } from './server.mjs';
import { years } from './years.mjs';

export const CASES = {
  rolls,
  hall,
  'long-night': longNight,
  'many-nights': manyNights,
  standings,
  embedded,
  years,
};

/** Nights of so many tables each, in a new club. */
function newHalls(port, { nights = 1, tables, webhook }) {
  return onOneConnection(port, async (connection) => {
    const club = await foundClub(connection, tables * 4, { webhook });
    const halls = [];
    while (halls.length < nights) halls.push(new Hall(await startNight(connection, club, tables)));
    return halls;
  });
}

async function rolls({ postgres, repeats, seconds, webhook }) {
  const { port, stop } = await startServer({ DATABASE_URL: postgres.createDatabase('rolls') });
  const small = await newHalls(port, { nights: CONNECTIONS, tables: 3, webhook });
  const large = await newHalls(port, { tables: 100, webhook });
  const [inserts, atSmall, atLarge] = await passes(repeats, [
    () => postgres.ceiling(CONNECTIONS, seconds),
    () => play(port, small, forSeconds(seconds)),
    () => play(port, large, forSeconds(seconds)),
  ]);
  await stop();
  return [
    atLeast('Single rolls, 32 nights', atSmall, 0.12, "pgbench's inserts", inserts),
    atLeast('Single rolls, one night of 100 tables', atLarge, 0.15, "pgbench's inserts", inserts),
  ];
}

async function hall({ postgres, repeats, seconds, webhook }) {
  const { port, stop } = await startServer({ DATABASE_URL: postgres.createDatabase('hall') });
  const [hall] = await newHalls(port, { tables: 500, webhook });
  const { key, path } = hall.night;
  const readers = await Promise.all(Array.from({ length: 100 }, () => readFeed(port, key, path)));
  const other = await onOneConnection(port, (connection) => foundClub(connection, 40));
  await playAtRate(port, hall, 500, forSeconds(seconds));

  let imported = false;
  const [p99] = await Promise.all([
    playAtRate(port, hall, 500, () => imported),
    onOneConnection(port, async (connection) => {
      const file = resultsFile(40, 250);
      for (const isOver = forSeconds(repeats * seconds); !isOver();) {
        const { id } = await connection.must(other.key, 'POST', `${other.path}/seasons`, YEAR);
        await connection.must(other.key, 'POST', `/v1/seasons/${id}/results/import`, file);
      }
    }).finally(() => (imported = true)),
  ]);

  const settlings = await onOneConnection(port, async (connection) => {
    const times = [await timeSettling(connection, hall.night, hall.round)];
    for (const round of [hall.round + 1, hall.round + 2]) {
      await connection.must(key, 'POST', `${path}/rounds/${round}/bells`, { kind: 'open' });
      times.push(await timeSettling(connection, hall.night, round));
    }
    const { version } = await connection.must(key, 'POST', `${path}/finish`, {});
    for (const givenUp = forSeconds(5); !readers.every((reader) => reader.has(version));) {
      if (givenUp()) throw new Error('A reader of the live feed fell behind.');
      await pause(50);
    }
    return times;
  });
  for (const reader of readers) reader.close();
  await stop();
  return [
    under(
      'A hall of 2,000 at 500 rolls/s, with 100 readers, beside an import: p99',
      p99,
      250,
      'ms',
    ),
    under('Settling and rotating that hall', Math.max(...settlings), 1000, 'ms'),
  ];
}

/** Reports every table from paper. The last tally settles the round, marks the sheets and seats the next. */
async function timeSettling(connection, { key, path, tableKeys }, round) {
  let sentAt;
  for (let table = 1; table <= tableKeys.length; table++) {
    const points = (round + table) % 3 ? { a: 21, b: table % 20 } : { a: table % 20, b: 21 };
    sentAt = performance.now();
    await connection.must(key, 'PUT', `${path}/rounds/${round}/tables/${table}/tally`, { points });
  }
  await connection.must(key, 'GET', `${path}/rounds/${round}/rotation`);
  return performance.now() - sentAt;
}

async function longNight({ postgres, repeats, seconds, webhook }) {
  const env = { DATABASE_URL: postgres.createDatabase('long_night') };
  const first = await startServer(env);
  const [short, long] = await newHalls(first.port, { nights: 2, tables: 100, webhook });
  const [neighbour] = await newHalls(first.port, { tables: 3 });
  await play(first.port, [long], () => long.rolls >= 100_000);
  const [atShort, atLong] = await passes(
    repeats,
    [short, long].map((hall) => () => play(first.port, [hall], forSeconds(seconds / 2))),
  );
  await play(first.port, [long], () => long.rolls >= 120_000);
  await first.stop('SIGKILL');

  const { port, stop } = await startServer(env);
  const timeRoll = (hall) =>
    onOneConnection(port, async (connection) => {
      const sentAt = performance.now();
      while (!(await hall.step(connection)));
      return performance.now() - sentAt;
    });
  await timeRoll(neighbour);
  let firstRoll;
  void timeRoll(long).then((time) => (firstRoll = time));
  let slowest = 0;
  while (firstRoll === undefined) {
    slowest = Math.max(slowest, await timeRoll(neighbour));
    await pause(20);
  }
  await stop();
  return [
    atLeast('A roll after 100,000 others', atLong, 0.7, "a short night's rate", atShort),
    under('The first roll after a kill, in a night of 120,000 rolls', firstRoll, 5000, 'ms'),
    under("Another club's slowest roll meanwhile", slowest, 250, 'ms'),
  ];
}

async function manyNights({ postgres, repeats, seconds, webhook }) {
  const server = await startServer({ DATABASE_URL: postgres.createDatabase('many_nights') });
  const { port } = server;
  const many = [];
  await onConnections(port, 10, async (connection) => {
    const club = await foundClub(connection, 12, { webhook });
    for (let started = 0; started < 100; started++) {
      const night = await startNight(connection, club, 3);
      await openFirstRound(connection, night);
      for (const table of [1, 2, 3]) await enterRolls(connection, night, table, 200);
      many.push(new Hall(night, 1));
    }
  });
  // Each night's first step opens a round, and is no roll.
  await play(port, many, () => many.every(({ rolls }) => rolls > 0));
  const [atFew, atMany] = await passes(
    repeats,
    [many.slice(0, CONNECTIONS), many].map((halls) => () => play(port, halls, forSeconds(seconds))),
  );
  const memory = server.peakMemory();
  await server.stop();
  return [
    atLeast('Rolls over 1,000 nights in turn', atMany, 0.7, 'the rate over 32', atFew),
    under('Peak memory with those nights', memory, 1000, 'MB'),
  ];
}

async function standings({ postgres, repeats, seconds }) {
  const { port, stop } = await startServer({ DATABASE_URL: postgres.createDatabase('standings') });
  const { key, season } = await onOneConnection(port, async (connection) => {
    const club = await foundClub(connection, 40);
    await connection.must(club.key, 'POST', `${club.season}/results/import`, resultsFile(40, 250));
    return club;
  });
  const rateOf = (path) => () => readAtFullSpeed(port, key, path, seconds / 2);
  const [ofMe, ofStandings] = await passes(repeats, ['/v1/me', `${season}/standings`].map(rateOf));
  await stop();
  return [atLeast('Standings of 250 nights', ofStandings, 0.4, 'the rate of `GET /v1/me`', ofMe)];
}

async function embedded({ webhook }) {
  const server = await startServer({ HEADTABLE_DATA_DIR: scratchFolder() });
  await onOneConnection(server.port, async (connection) => {
    const club = await foundClub(connection, 12, { webhook });
    const hall = new Hall(await startNight(connection, club, 3, { quarters: 2 }));
    while (hall.round < 24 || !hall.isBetweenRounds) {
      await hall.step(connection);
      if (hall.isBetweenRounds) await connection.must(club.key, 'GET', `${club.season}/standings`);
    }
    await connection.must(club.key, 'POST', `${hall.night.path}/finish`, {});
  });
  const memory = server.peakMemory();
  await server.stop();
  const name = 'The embedded database, from its first start through a night of twelve: peak memory';
  return [under(name, memory, 400, 'MB')];
}
