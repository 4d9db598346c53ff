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

async function readStandings({ server, club }, seconds) {
  const latencies = [];
  const isOver = forSeconds(seconds);
  await onConnections(server.port, CONNECTIONS, async (connection) => {
    while (!isOver()) {
      const sentAt = performance.now();
      await connection.must(club.key, 'GET', `${club.season}/standings`);
      latencies.push(performance.now() - sentAt);
    }
  });
  return { latency: median(latencies), p99: percentile(latencies, 0.99) };
}

async function compare(small, large, { repeats, seconds }) {
  const runs = [];
  for (const warmUp of [small, large]) await readStandings(warmUp, 1);
  while (runs.length < repeats)
    runs.push([await readStandings(small, seconds / 2), await readStandings(large, seconds / 2)]);
  const [before, after] = [0, 1].map((side) => ({
    latency: median(runs.map((run) => run[side].latency)),
    p99: median(runs.map((run) => run[side].p99)),
  }));
  return { before, after, ratios: runs.map(([one, other]) => other.latency / one.latency) };
}

export async function measureStandings(postgres, options) {
  options.progress(`storing ${FEW_CLUBS} and ${FEW_CLUBS * 100} clubs`);
  const [few, many] = [
    await serverWithClubs(postgres, FEW_CLUBS),
    await serverWithClubs(postgres, FEW_CLUBS * 100),
  ];
  options.progress('reading standings');
  const moreClubs = await compare(few, many, options);

  const { server } = many;
  const seasonOf = async (nights) => ({
    server,
    club: await onOneConnection(server.port, (connection) =>
      foundClubWithHistory(connection, SHORT_SEASON.people, nights),
    ),
  });
  const longerSeason = await compare(
    await seasonOf(SHORT_SEASON.nights),
    await seasonOf(SHORT_SEASON.nights * 10),
    options,
  );
  await Promise.all([few.server.stop(), server.stop()]);
  return { moreClubs, longerSeason };
}
