import { foundClubWithHistory } from './clubs.mjs';
import { onConnections, onOneConnection } from './connection.mjs';
import { CONNECTIONS, forSeconds, median, percentile } from './play.mjs';
import { startServer } from './server.mjs';

export const FEW_CLUBS = 4;
export const [PEOPLE, NIGHTS] = [24, 12];
export const SHORT_SEASON = { people: 40, nights: 25 };

async function serverWithClubs(postgres, count) {
  const url = postgres.createDatabase(`clubs_${count}`);
  const server = await startServer({ DATABASE_URL: url });
  const clubs = [];
  await onConnections(server.port, FEW_CLUBS, async (connection) => {
    for (let made = 0; made < count / FEW_CLUBS; made++)
      clubs.push(await foundClubWithHistory(connection, PEOPLE, NIGHTS));
  });
  // Autovacuum would do this within a minute, at a moment of its own choosing.
  postgres.sql(url, 'ANALYZE');
  return { server, club: clubs[0] };
}

async function readStandings({ server, club, path = `${club.season}/standings` }, seconds) {
  const latencies = [];
  const isOver = forSeconds(seconds);
  const startedAt = performance.now();
  await onConnections(server.port, CONNECTIONS, async (connection) => {
    while (!isOver()) {
      const sentAt = performance.now();
      const { status, text } = await connection.send(club.key, 'GET', path);
      if (status !== 200) throw new Error(`GET ${path} answered ${text}`);
      latencies.push(performance.now() - sentAt);
    }
  });
  const rate = (1000 * latencies.length) / (performance.now() - startedAt);
  return { latency: median(latencies), p99: percentile(latencies, 0.99), rate };
}

/** One reader, and a corrected card before each read, so that the server has to work them out. */
async function workOutStandings({ server, club }, seconds) {
  const latencies = [];
  const isOver = forSeconds(seconds);
  await onOneConnection(server.port, async (connection) => {
    while (!isOver()) {
      await club.correctCard(connection);
      const sentAt = performance.now();
      await connection.must(club.key, 'GET', `${club.season}/standings`);
      latencies.push(performance.now() - sentAt);
    }
  });
  return { latency: median(latencies), p99: percentile(latencies, 0.99) };
}

async function compare(read, one, other, { repeats, seconds }) {
  const runs = [];
  for (const warmUp of [one, other]) await read(warmUp, 1);
  while (runs.length < repeats)
    runs.push([await read(one, seconds / 3), await read(other, seconds / 3)]);
  const [before, after] = [0, 1].map((side) => ({
    latency: median(runs.map((run) => run[side].latency)),
    p99: median(runs.map((run) => run[side].p99)),
    rate: median(runs.map((run) => run[side].rate)),
  }));
  return {
    before,
    after,
    ratios: runs.map(([first, second]) => second.latency / first.latency),
    rateRatios: runs.map(([first, second]) => second.rate / first.rate),
  };
}

export async function measureMoreClubs(postgres, options) {
  options.progress(`storing ${FEW_CLUBS} and ${FEW_CLUBS * 100} clubs`);
  const [few, many] = [
    await serverWithClubs(postgres, FEW_CLUBS),
    await serverWithClubs(postgres, FEW_CLUBS * 100),
  ];
  const moreClubs = await compare(workOutStandings, few, many, options);
  await Promise.all([few.server.stop(), many.server.stop()]);
  return moreClubs;
}

export async function measureStandings(postgres, options) {
  options.progress('reading standings');
  const url = postgres.createDatabase('standings');
  const server = await startServer({ DATABASE_URL: url });
  const seasonOf = async (nights, season) => ({
    server,
    club: await onOneConnection(server.port, (connection) =>
      foundClubWithHistory(connection, SHORT_SEASON.people, nights, { season }),
    ),
  });
  const nights = SHORT_SEASON.nights * 10;
  const [short, long, best] = [
    await seasonOf(SHORT_SEASON.nights),
    await seasonOf(nights),
    await seasonOf(nights, { ranking: { bestNights: nights * 0.8 } }),
  ];
  postgres.sql(url, 'ANALYZE');

  const results = {
    readers: await compare(readStandings, { ...long, path: '/v1/me' }, long, options),
    longerSeason: await compare(workOutStandings, short, long, options),
    bestNights: await compare(workOutStandings, long, best, options),
  };
  await server.stop();
  return results;
}
