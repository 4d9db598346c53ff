// A club's whole record: moving it to another server, and reading its history and review.
import { randomUUID } from 'node:crypto';
import { YEAR, foundClub } from './clubs.mjs';
import { onConnections, onOneConnection } from './connection.mjs';
import { passes, percentile, readAtFullSpeed } from './play.mjs';
import { atLeast, atMost, under } from './report.mjs';
import { ADMIN_KEY, startServer } from './server.mjs';

const [NIGHTS, TABLES, ROUNDS, ROLLS] = [12, 10, 24, 30];

export async function years({ postgres, repeats, seconds }) {
  const from = { DATABASE_URL: postgres.createDatabase('years') };
  const moves = [];
  let server = await startServer(from);
  const club = await onOneConnection(server.port, (connection) =>
    foundClub(connection, TABLES * 4),
  );
  let season;
  for (let year = 1; year <= 10; year++) {
    season = await playYear(server.port, club, 2015 + year);
    if (year !== 1 && year !== 10) continue;
    await server.stop();
    moves.push(await move(club, from, { DATABASE_URL: postgres.createDatabase(`moved_${year}`) }));
    server = await startServer(from);
  }
  const paths = [`${season}/standings`, `${club.path}/history`, `${season}/review`];
  const [standings, history, review] = await timeReads(server.port, club, paths);
  const rateOf = (path) => () => readAtFullSpeed(server.port, club.key, path, seconds / 2);
  const [ofMe, ofHistory, ofReview] = await passes(
    repeats,
    ['/v1/me', ...paths.slice(1)].map(rateOf),
  );
  await server.stop();

  const [one, ten] = moves;
  return [
    ...['Exporting', 'Importing'].flatMap((step) => [
      under(`${step} ten years`, ten[step].seconds, 120, 's'),
      atMost(
        `${step} ten years: peak memory`,
        ten[step].memory,
        2,
        "one year's",
        one[step].memory,
        'MB',
      ),
    ]),
    atLeast('The history of ten years', ofHistory, 0.4, 'the rate of `GET /v1/me`', ofMe),
    atLeast("A year's review", ofReview, 0.4, 'the rate of `GET /v1/me`', ofMe),
    atMost(
      'The history of ten years, after a change',
      history,
      1,
      'the standings',
      standings,
      'ms',
    ),
    atMost("A year's review, after a change", review, 1, 'the standings', standings, 'ms'),
  ];
}

async function playYear(port, { key, path, players }, year) {
  const dates = { ...YEAR, startsOn: `${year}-01-01`, endsOn: `${year}-12-31` };
  const { id } = await onOneConnection(port, (each) =>
    each.must(key, 'POST', `${path}/seasons`, dates),
  );
  await onConnections(port, NIGHTS, async (connection, month) => {
    const post = (to, body) => connection.must(key, 'POST', to, body);
    const startsAt = `${year}-${String(month + 1).padStart(2, '0')}-12T19:00`;
    const details = { startsAt, rules: { quarters: ROUNDS / 6, bell: 'any-table' } };
    const night = `/v1/nights/${(await post(`/v1/seasons/${id}/nights`, details)).id}`;
    await post(`${night}/start`, { players });
    for (let round = 1; round <= ROUNDS; round++) {
      await post(`${night}/rounds/${round}/bells`, { kind: 'open' });
      for (let table = 1; table <= TABLES; table++)
        await post(`${night}/rounds/${round}/tables/${table}/rolls/batch`, {
          rolls: rollsOf(round),
        });
    }
    await post(`${night}/finish`, {});
  });
  return `/v1/seasons/${id}`;
}

/** All miss but the last, a Bunko. */
function rollsOf(round) {
  const face = (offset) => ((round - 1 + offset) % 6) + 1;
  return Array.from({ length: ROLLS }, (_, index) => ({
    id: randomUUID(),
    number: index + 1,
    dice: (index === ROLLS - 1 ? [0, 0, 0] : [1, 2, 3]).map(face),
    beforeBell: true,
  }));
}

/** Each step has a new process, so that the peak of memory is its own. */
async function move({ key, path }, from, to) {
  let file;
  const step = async (env, at, init) => {
    const server = await startServer(env);
    const startedAt = performance.now();
    const answer = await fetch(`http://127.0.0.1:${server.port}${at}`, init);
    if (!answer.ok) throw new Error(`${at} answered ${await answer.text()}`);
    file = await answer.blob();
    const measured = {
      seconds: (performance.now() - startedAt) / 1000,
      memory: server.peakMemory(),
    };
    await server.stop();
    return measured;
  };
  const as = (secret) => ({ headers: { authorization: `Bearer ${secret}` } });
  const Exporting = await step(from, `${path}/export`, as(key));
  console.error(`The club's file has ${file.size.toLocaleString('en-US')} bytes.`);
  const Importing = await step(to, '/v1/clubs/import', {
    ...as(ADMIN_KEY),
    method: 'POST',
    body: file,
  });
  return { Exporting, Importing };
}

/** The median of each. A new name before every read leaves nothing cached. */
function timeReads(port, { key, players }, paths) {
  return onOneConnection(port, async (connection) => {
    const times = paths.map(() => []);
    for (let pass = 0; pass < 41; pass++) {
      for (const [index, path] of paths.entries()) {
        await connection.must(key, 'PATCH', `/v1/players/${players[0]}`, { name: randomUUID() });
        const sentAt = performance.now();
        await connection.must(key, 'GET', path);
        times[index].push(performance.now() - sentAt);
      }
    }
    return times.map((each) => percentile(each, 0.5));
  });
}
