import { randomUUID } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import { onConnections } from './connection.mjs';

const die = () => 1 + Math.floor(Math.random() * 6);

/** Plays a night by its rules: tables roll in turn until they are done, and then the next round opens. */
export class Hall {
  rolls = 0;
  /** Tables that can roll and have no request under way. */
  #ready = [];
  #busy = 0;
  #idle = [];

  constructor(night, roundsPlayed = 0) {
    this.night = night;
    this.round = roundsPlayed;
  }

  get isBetweenRounds() {
    return this.#ready.length + this.#busy === 0;
  }

  /** Does the next thing that the night needs. Gives true if that was a roll, and it was accepted. */
  async step(connection) {
    const table = this.#ready.shift();
    if (!table && this.#busy > 0) return new Promise((resolve) => this.#idle.push(resolve));
    this.#busy++;
    const rolled = table ? await this.#roll(connection, table) : await this.#openRound(connection);
    this.#busy--;
    for (const wake of this.#idle.splice(0)) wake();
    return rolled;
  }

  async #openRound(connection) {
    const { key, path } = this.night;
    const { tables } = await connection.must(key, 'POST', `${path}/rounds/${++this.round}/bells`, {
      kind: 'open',
    });
    this.#ready = tables;
  }

  async #roll(connection, { table, nextRoll }) {
    const path = `${this.night.path}/rounds/${this.round}/tables/${table}/rolls`;
    const entry = { id: randomUUID(), number: nextRoll, dice: [die(), die(), die()] };
    const { status, body } = await connection.send(
      this.night.tableKeys[table - 1],
      'POST',
      path,
      entry,
    );
    if (status !== 201 && body.code !== 'table-done')
      throw new Error(`A roll was answered with ${JSON.stringify(body)}`);
    if (body.tally.turn) this.#ready.push(body.tally);
    if (status !== 201) return false;
    this.rolls++;
    return true;
  }
}

export const CONNECTIONS = 32;

/** Plays at full speed, with the halls shared out among the connections. Gives the accepted rolls a second. */
export async function play(port, halls, isOver) {
  const startedAt = performance.now();
  let rolls = 0;
  await onConnections(port, CONNECTIONS, async (connection, index) => {
    for (let turn = index; !isOver(); turn += CONNECTIONS)
      if (await halls[turn % halls.length].step(connection)) rolls++;
  });
  return (1000 * rolls) / (performance.now() - startedAt);
}

/** Gives the p99, counted from when each roll was due, so that a stall shows in all that it holds up. */
export async function playAtRate(port, hall, perSecond, isOver) {
  const latencies = [];
  let nextDue = performance.now();
  await onConnections(port, 4 * CONNECTIONS, async (connection) => {
    while (!isOver()) {
      const due = (nextDue += 1000 / perSecond);
      await pause(Math.max(0, due - performance.now()));
      if (await hall.step(connection)) latencies.push(performance.now() - due);
    }
  });
  return percentile(latencies, 0.99);
}

/** Gives the reads a second. */
export async function readAtFullSpeed(port, key, path, seconds) {
  const [isOver, startedAt] = [forSeconds(seconds), performance.now()];
  let reads = 0;
  await onConnections(port, CONNECTIONS, async (connection) => {
    for (; !isOver(); reads++) {
      const { status, text } = await connection.send(key, 'GET', path);
      if (status !== 200) throw new Error(`${path} answered ${text}`);
    }
  });
  return (1000 * reads) / (performance.now() - startedAt);
}

/** Takes the rates in turn, so that a drift in the machine's speed hits all alike. The first pass warms up. */
export async function passes(repeats, rates) {
  const runs = [];
  while (runs.length <= repeats) {
    const run = [];
    for (const rate of rates) run.push(await rate());
    runs.push(run);
  }
  return rates.map((_, index) => runs.slice(1).map((run) => run[index]));
}

export function forSeconds(seconds) {
  const end = performance.now() + seconds * 1000;
  return () => performance.now() > end;
}

export function percentile(values, share) {
  return values.toSorted((one, other) => one - other)[Math.floor(values.length * share)];
}
