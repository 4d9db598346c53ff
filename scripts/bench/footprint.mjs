import { enterRolls, foundClub, openFirstRound, startNight } from './clubs.mjs';
import { onConnections, onOneConnection } from './connection.mjs';
import { CONNECTIONS, Hall, forSeconds, median, play } from './play.mjs';
import { scratchFolder, startServer } from './server.mjs';

/** Peak memory through one night of 120,000 rolls, and the first roll after a restart. */
export async function measureLongNight(postgres, { progress, webhook }) {
  progress('playing a night of 120,000 rolls');
  const env = { DATABASE_URL: postgres.createDatabase('long_night') };
  let server = await startServer(env);
  const hall = new Hall(
    await onOneConnection(server.port, async (connection) =>
      startNight(connection, await foundClub(connection, 400, { webhook }), 100),
    ),
  );
  await play(server.port, [hall], () => hall.rolls >= 120_000);
  const peaks = [server.peakMemory()];

  const firstRolls = [];
  while (firstRolls.length < 3) {
    await server.stop();
    server = await startServer(env);
    const sentAt = performance.now();
    await onOneConnection(server.port, async (connection) => {
      while ((await hall.step(connection)) === undefined);
    });
    firstRolls.push(performance.now() - sentAt);
    peaks.push(server.peakMemory());
  }
  await server.stop();
  return { peakMemory: Math.max(...peaks), firstRoll: median(firstRolls) };
}

export const ROLLS_SO_FAR = 600;

/** A server with so many nights in play, each with its first round behind it. */
async function serverWithNights(postgres, count, webhook) {
  const server = await startServer({ DATABASE_URL: postgres.createDatabase(`nights_${count}`) });
  const halls = [];
  await onConnections(server.port, 10, async (connection) => {
    const club = await foundClub(connection, 12, { webhook });
    for (let started = 0; started < count / 10; started++) {
      const night = await startNight(connection, club, 3);
      await openFirstRound(connection, night);
      for (const table of [1, 2, 3])
        await enterRolls(connection, night, table, ROLLS_SO_FAR / 3, { last: [1, 1, 1] });
      halls.push(new Hall(night, 1));
    }
  });
  return { server, halls };
}

/** The rate of rolls over 1,000 nights in turn, against 100, and the memory that it takes. */
export async function measureManyNights(postgres, { repeats, seconds, progress, webhook }) {
  progress('starting 100 and 1,000 nights');
  const [few, many] = [
    await serverWithNights(postgres, 100, webhook),
    await serverWithNights(postgres, 1000, webhook),
  ];
  const timed = ({ server, halls }, time) => play(server.port, halls, forSeconds(time));
  for (const warmUp of [few, many]) await timed(warmUp, 3);
  const runs = [];
  while (runs.length < repeats)
    runs.push([await timed(few, seconds / 2), await timed(many, seconds / 2)]);
  const peakMemory = many.server.peakMemory();
  await Promise.all([few.server.stop(), many.server.stop()]);
  return {
    peakMemory,
    rate: median(runs.map(([, { rate }]) => rate)),
    p99: median(runs.map(([, { p99 }]) => p99)),
    ratios: runs.map(([one, other]) => other.rate / one.rate),
  };
}

export async function measureEmbedded({ repeats, seconds, progress, webhook }) {
  progress('playing on the embedded database');
  const folder = scratchFolder();
  const first = await startServer({ HEADTABLE_DATA_DIR: folder });
  const firstStart = first.peakMemory();
  await first.stop();

  const server = await startServer({ HEADTABLE_DATA_DIR: folder });
  const [hall, ...livingRooms] = await onOneConnection(server.port, async (connection) => {
    const club = await foundClub(connection, 400, { webhook });
    const halls = [];
    for (const tables of [100, ...Array(CONNECTIONS).fill(3)])
      halls.push(new Hall(await startNight(connection, club, tables)));
    return halls;
  });

  const runs = [];
  while (runs.length < repeats) {
    runs.push([
      await play(server.port, livingRooms, forSeconds(seconds / 2)),
      await play(server.port, [hall], forSeconds(seconds / 2)),
    ]);
  }
  const peakMemory = server.peakMemory();
  await server.stop();
  const summary = (index) => ({
    rate: median(runs.map((run) => run[index].rate)),
    p99: median(runs.map((run) => run[index].p99)),
  });
  return { livingRooms: summary(0), hall: summary(1), peakMemory, firstStart };
}
