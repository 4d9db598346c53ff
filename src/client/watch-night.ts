import type { Client } from './client.js';
import { Refused, Unanswered } from './errors.js';
import { follow } from './live-feed.js';
import type { Models } from './models.js';
import { pause, backoffMs } from './retry.js';
import { rollOrTurnIn } from './roll-events.js';
import { turnOf } from './seats.js';

/** A night as the room sees it. */
export interface Scene {
  readonly night: Models['Night'];
  /** The latest round opened, or the first while it waits. Null unless Bunko has been started. */
  readonly round: Models['Round'] | null;
  /** The round after, once it is seated. */
  readonly next: Models['Round'] | null;
}

export interface WatchOptions {
  /** Keeps only this table's tally up to the roll, and spares a phone the others'. */
  readonly table?: number;
  /** Keeps the scene up to date with only these types of event. */
  readonly types?: readonly Models['NightEvent']['type'][];
  readonly signal: AbortSignal;
  readonly onScene: (scene: Scene) => void;
  readonly onEvent?: (event: Models['NightEvent']) => void;
  readonly onLink?: (connected: boolean) => void;
}

/** A burst of events, as at the end of a round, shares one reading. */
const REST_MS = 150;

/** Keeps a scene up to date until the signal aborts. It throws if the server refuses the key. */
export async function watchNight(client: Client, id: string, options: WatchOptions): Promise<void> {
  while (!options.signal.aborted) {
    try {
      await readAndFollow(client, id, options);
    } catch (error) {
      // The server was restored to an earlier state, so all that was read must be read again.
      if (!(error instanceof Refused && error.code === 'version-ahead')) throw error;
    }
  }
}

async function readAndFollow(client: Client, id: string, options: WatchOptions): Promise<void> {
  const { table, types, onScene, onEvent, onLink } = options;
  const watch = new AbortController();
  const { signal } = watch;
  const stop = (): void => {
    watch.abort();
  };
  options.signal.addEventListener('abort', stop);

  let scene: Scene | undefined;
  let stale = true;
  let wake = (): void => undefined;
  /** Those that came during a reading, which may be older than they are. */
  let missed: Models['Event'][] = [];
  const show = (next: Scene): void => {
    scene = next;
    if (!signal.aborted) onScene(next);
  };

  const read = async (): Promise<void> => {
    for (let failures = 0; stale && !signal.aborted;) {
      [stale, missed] = [false, []];
      try {
        const fresh = await readScene(client, id);
        show(missed.reduce(withEvent, fresh));
        if (failures > 0) onLink?.(true);
        failures = 0;
      } catch (error) {
        if (!(error instanceof Unanswered)) throw error;
        stale = true;
        onLink?.(false);
        await pause(backoffMs(failures++), signal);
      }
    }
  };

  const keepReading = async (): Promise<void> => {
    while (!signal.aborted) {
      if (!stale) await new Promise<void>((resolve) => (wake = resolve));
      await pause(REST_MS, signal);
      await read();
    }
  };

  const listen = async (after?: number): Promise<void> => {
    for await (const event of follow(
      client,
      { night: id, table },
      { after, types, signal, onLink },
    )) {
      onEvent?.(event);
      const roll = rollOrTurnIn(event);
      if (roll && scene) {
        missed.push(event);
        show(withEvent(scene, event));
      }
      // A roll that ends a table's play does not name the winner.
      if (!roll || roll.tableStatus === 'done' || roll.round !== scene?.round?.number) {
        stale = true;
        wake();
      }
    }
    wake();
  };

  try {
    await read();
    await Promise.all([listen(scene?.night.version), keepReading()]);
  } finally {
    options.signal.removeEventListener('abort', stop);
    stop();
  }
}

async function readScene(client: Client, id: string): Promise<Scene> {
  const night = await client.readNight({ night: id });
  if (night.game !== 'bunko' || night.version === 0) return { night, round: null, next: null };

  const seated = (round: number): Promise<Models['Round'] | null> =>
    client.readRound({ night: id, round }).catch((error: unknown) => {
      if (error instanceof Refused && error.code === 'not-found') return null;
      throw error;
    });
  const round = await seated(Math.max(night.round, 1));
  const goesOn = round?.status === 'settled' && !round.last && night.status === 'playing';
  return { night, round, next: goesOn ? await seated(round.number + 1) : null };
}

function withEvent(scene: Scene, event: Models['Event']): Scene {
  const roll = rollOrTurnIn(event);
  const { round } = scene;
  if (!roll || round?.number !== roll.round || event.version <= round.version) return scene;
  const tables = round.tables.map((tally) =>
    tally.table === roll.table
      ? {
          ...tally,
          status: roll.tableStatus,
          points: roll.teamPoints,
          turn: roll.turnSeat === null ? null : turnOf(tally.seats, roll.turnSeat),
          winner: null,
          nextRoll: roll.number + 1,
        }
      : tally,
  );
  return { ...scene, round: { ...round, tables, version: event.version } };
}
