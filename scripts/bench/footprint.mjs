import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { foundClub, startNight } from './clubs.mjs';
import { onConnections, onOneConnection } from './connection.mjs';
import { CONNECTIONS, Hall, forSeconds, median, play } from './play.mjs';
import { startServer } from './server.mjs';

/** Peak memory through one night of 120,000 rolls, and the first roll after a restart. */
export async function measureLongNight(postgres, { progress }) {
  progress('playing a night of 120,000 rolls');
  const env = { DATABASE_URL: postgres.createDatabase('long_night') };
  let server = await startServer(env);
  const hall = new Hall(
    await onOneConnection(server.port, async (connection) =>
      startNight(connection, await foundClub(connection, 400), 100),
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

/** Peak memory with 1,000 nights in play, which together hold more events than the server keeps. */
export async function measureManyNights(postgres, { progress }) {
  progress('starting 1,000 nights');
  const server = await startServer({ DATABASE_URL: postgres.createDatabase('many_nights') });
  const club = await onOneConnection(server.port, (connection) => foundClub(connection, 12));
  const halls = [];
  await onConnections(server.port, 8, async (connection) => {
    for (let started = 0; started < 1000 / 8; started++)
      halls.push(await partlyPlayed(connection, club));
  });
  const rolled = () => halls.reduce((sum, hall) => sum + hall.rolls, 0);
  const { rate, p99 } = await play(server.port, halls, () => rolled() >= 3000);
  const peakMemory = server.peakMemory();
  await server.stop();
  return { peakMemory, rate, p99 };
}

/** Its first round is entered in batches, which is quicker and stores the same. */
async function partlyPlayed(connection, club) {
  const night = await startNight(connection, club, 3);
  const hall = new Hall(night, 1);
  const round = `${night.path}/rounds/1`;
  await connection.must(night.key, 'POST', `${round}/bells`, { kind: 'open' });
  const length = ROLLS_SO_FAR / 3;
  for (const table of [1, 2, 3]) {
    const rolls = Array.from({ length }, (_, index) => ({
      id: randomUUID(),
      number: index + 1,
      dice: index === length - 1 ? [1, 1, 1] : [2, 3, 4],
      beforeBell: true,
    }));
    await connection.must(night.key, 'POST', `${round}/tables/${table}/rolls/batch`, { rolls });
  }
  return hall;
}

export async function measureEmbedded({ repeats, seconds, progress }) {
  progress('playing on the embedded database');
  const folder = mkdtempSync(join(tmpdir(), 'headtable-bench-'));
  const first = await startServer({ HEADTABLE_DATA_DIR: folder });
  const firstStart = first.peakMemory();
  await first.stop();

  const server = await startServer({ HEADTABLE_DATA_DIR: folder });
  const [hall, ...livingRooms] = await onOneConnection(server.port, async (connection) => {
    const club = await foundClub(connection, 400);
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
  rmSync(folder, { recursive: true, force: true });
  const summary = (index) => ({
    rate: median(runs.map((run) => run[index].rate)),
    p99: median(runs.map((run) => run[index].p99)),
  });
  return { livingRooms: summary(0), hall: summary(1), peakMemory, firstStart };
}
