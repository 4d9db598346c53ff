// Usage: npm run soak [-- --faults 1000 --seed 1]
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { createHash, randomUUID } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { foundClub, openFirstRound, startNight } from '../bench/clubs.mjs';
import { onOneConnection } from '../bench/connection.mjs';
import { startPostgres } from '../bench/postgres.mjs';
import { startServer } from '../bench/server.mjs';
import { cableTo } from './cable.mjs';
import { checkStored } from './ledger.mjs';

const [NIGHTS, TABLES] = [2, 3];
/** Each fault adds a roll at every table, which may have only 5,000. */
const MAX_FAULTS = 4000;
/** A round of writes takes more packets than this, so every fault strikes while some are under way. */
const PACKETS = 16;
const GIVE_UP_MS = 120_000;

const { values } = parseArgs({
  options: { faults: { type: 'string', default: '1000' }, seed: { type: 'string', default: '1' } },
});
const total = Number(values.faults);
assert(total >= 1 && total <= MAX_FAULTS, `--faults must be from 1 to ${MAX_FAULTS}.`);

/** The same for the same seed and question, whatever order things happen in. */
const pick = (count, ...question) =>
  createHash('sha256')
    .update([values.seed, ...question].join())
    .digest()
    .readUInt32BE() % count;

const postgres = await startPostgres();
process.on('exit', () => postgres.stop());
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));
const url = postgres.createDatabase('soak');
const cable = await cableTo(url);
const startReplica = () => startServer({ DATABASE_URL: cable.url, HEADTABLE_LOG_LEVEL: 'error' });
const replicas = await Promise.all([startReplica(), startReplica()]);

const { club, nights } = await onOneConnection(replicas[0].port, async (connection) => {
  const made = { club: await foundClub(connection, TABLES * 4), nights: [] };
  while (made.nights.length < NIGHTS) {
    made.nights.push(await startNight(connection, made.club, TABLES, { bell: 'by-hand' }));
    await openFirstRound(connection, made.nights.at(-1));
  }
  return made;
});

/** Those that the database has kept. */
const acknowledged = [];
const figures = { resent: 0, repeats: 0, rolledBack: 0 };
let rounds = 0;

/** A roll at every table, some of them Bunkos, which also go to the club's feed; and a new player. */
function nextWrites() {
  const number = ++rounds;
  const rolls = nights.flatMap(({ path }, index) =>
    Array.from({ length: TABLES }, (_, at) => ({
      night: path.split('/').at(-1),
      table: at + 1,
      path: `${path}/rounds/1/tables/${at + 1}/rolls`,
      body: { id: randomUUID(), number, outcome: pick(8, number, index, at) ? 'miss' : 'bunko' },
    })),
  );
  return [
    ...rolls,
    { path: `${club.path}/players`, body: { id: randomUUID(), name: 'Latecomer' } },
  ];
}

/** As a client does: after a 503 or no answer it tries the other replica. Any other refusal is a failure. */
async function send(write, first) {
  const deadline = performance.now() + GIVE_UP_MS;
  for (let tries = 0; performance.now() < deadline; tries++) {
    const answer = await fetch(
      `http://127.0.0.1:${replicas[(first + tries) % 2].port}${write.path}`,
      {
        method: 'POST',
        headers: { authorization: `Bearer ${club.key}`, 'content-type': 'application/json' },
        body: JSON.stringify(write.body),
        signal: AbortSignal.timeout(GIVE_UP_MS),
      },
    )
      .then(async (response) => ({ status: response.status, text: await response.text() }))
      .catch(() => null);
    if (answer && answer.status !== 503) {
      assert(answer.status < 300, `${write.path} answered ${answer.text}`);
      if (answer.status === 200) figures.repeats++;
      return acknowledged.push(write);
    }
    if (tries === 0) figures.resent++;
    await pause(Math.min(20 * 2 ** tries, 400));
  }
  throw new Error(`No replica took ${write.path} in ${GIVE_UP_MS / 1000} seconds.`);
}

const sendAll = (writes, step) =>
  Promise.all(writes.map((write, index) => send(write, pick(2, 'replica', step, index))));

const underLoad = (fault) => (step) =>
  Promise.all([
    cable.after(pick(PACKETS, 'packet', step), (socket) => fault(socket, step)),
    sendAll(nextWrites(), step),
  ]);

/** The standby lacks one round of writes. They are either sent again, or others take their numbers. */
async function rollBack(step) {
  const failOver = await postgres.laggingStandby();
  const lost = nextWrites();
  await sendAll(lost, step);
  await checkStored(url, acknowledged);
  await failOver();
  acknowledged.length -= lost.length;
  figures.rolledBack += lost.length;

  const sendsAgain = pick(2, 'again', step) === 0;
  if (!sendsAgain) rounds--;
  await sendAll(sendsAgain ? lost : nextWrites(), `${step} after`);
}

/** With how many in a hundred are of each kind. */
const FAULTS = {
  'one connection cut': [60, underLoad((socket) => socket.destroy())],
  'all connections cut': [24, underLoad(cable.cutAll)],
  'Postgres crashed': [7, underLoad(postgres.crashAndRecover)],
  'a replica killed': [
    5,
    underLoad(async (_, step) => {
      const index = pick(2, 'victim', step);
      await replicas[index].stop('SIGKILL');
      replicas[index] = await startReplica();
    }),
  ],
  'rolled back to a standby': [4, rollBack],
};
const deck = Object.entries(FAULTS).flatMap(([name, [share]]) => Array(share).fill(name));

const counts = Object.fromEntries(Object.keys(FAULTS).map((name) => [name, 0]));
const startedAt = performance.now();
for (let step = 1; step <= total; step++) {
  const name = deck[pick(deck.length, 'fault', step)];
  counts[name]++;
  await FAULTS[name][1](step);
  if (step % 50 !== 0 && step !== total) continue;
  await checkStored(url, acknowledged);
  const seconds = Math.round((performance.now() - startedAt) / 1000);
  console.error(`${seconds} s: ${step} faults, ${acknowledged.length} writes, each there once`);
}

await Promise.all(replicas.map((replica) => replica.stop()));
execFileSync(process.execPath, ['dist/cli/main.js', 'verify'], {
  env: { DATABASE_URL: url },
  stdio: 'inherit',
});
console.table({
  ...counts,
  'writes acknowledged, and there exactly once': acknowledged.length,
  'writes sent more than once': figures.resent,
  'of those, found stored already': figures.repeats,
  'writes that the standby lacked': figures.rolledBack,
});
process.exit();
