import { randomUUID } from 'node:crypto';
import { onConnections } from './connection.mjs';

const die = () => 1 + Math.floor(Math.random() * 6);

/** Plays a night by its rules: tables roll in turn until they are done, and then the next round opens. */
export class Hall {
  rolls = 0;
  #round;
  /** Tables that can roll and have no request under way. */
  #ready = [];
  #busy = 0;
  #idle = [];

  constructor(night, roundsPlayed = 0) {
    this.night = night;
    this.#round = roundsPlayed;
  }

  /** Does the next thing that the night needs. Gives a roll's latency, if it was an accepted roll. */
  async step(connection) {
    const table = this.#ready.shift();
    if (!table && this.#busy > 0) return new Promise((resolve) => this.#idle.push(resolve));
    this.#busy++;
    const latency = table ? await this.#roll(connection, table) : await this.#openRound(connection);
    this.#busy--;
    for (const wake of this.#idle.splice(0)) wake();
    return latency;
  }

  async #openRound(connection) {
    const { key, path } = this.night;
    const { tables } = await connection.must(key, 'POST', `${path}/rounds/${++this.#round}/bells`, {
      kind: 'open',
    });
    this.#ready = tables;
  }

  async #roll(connection, { table, nextRoll }) {
    const path = `${this.night.path}/rounds/${this.#round}/tables/${table}/rolls`;
    const entry = { id: randomUUID(), number: nextRoll, dice: [die(), die(), die()] };
    const sentAt = performance.now();
    const { status, body } = await connection.send(
      this.night.tableKeys[table - 1],
      'POST',
      path,
      entry,
    );
    if (status !== 201 && body.code !== 'table-done')
      throw new Error(`A roll was answered with ${JSON.stringify(body)}`);
    if (body.tally.turn) this.#ready.push(body.tally);
    if (status !== 201) return undefined;
    this.rolls++;
    return performance.now() - sentAt;
  }
}

export const CONNECTIONS = 32;

/** Plays until `isOver`, with the halls shared out among the connections. Only accepted rolls count. */
export async function play(port, halls, isOver) {
  const latencies = [];
  const startedAt = performance.now();
  await onConnections(port, CONNECTIONS, async (connection, index) => {
    for (let turn = index; !isOver(); turn += CONNECTIONS) {
      const latency = await halls[turn % halls.length].step(connection);
      if (latency !== undefined) latencies.push(latency);
    }
  });
  return {
    rate: (1000 * latencies.length) / (performance.now() - startedAt),
    p99: percentile(latencies, 0.99),
  };
}

export function forSeconds(seconds) {
  const end = performance.now() + seconds * 1000;
  return () => performance.now() > end;
}

export function percentile(values, share) {
  return values.toSorted((one, other) => one - other)[Math.floor(values.length * share)];
}

export const median = (values) => percentile(values, 0.5);
