import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@jest/globals';
import type { Refusal } from '../../src/client/index.js';
import { type BunkoNight, seatedNight } from '../support/bunko-night.js';
import { seeded } from '../support/dice.js';
import { eventually } from '../support/eventually.js';

export type Entry = { outcome: string } | { seat: number; points: number };

/** What a scorekeeper can do with her phone, in a browser or not. */
export interface Scorekeeper {
  scan(table: number): unknown;
  setLink(link: 'up' | 'down' | 'deaf' | 'hung'): unknown;
  /** Puts the phone away, and takes it out again. */
  pocket(): unknown;
  /** Brings the pad to the round, as she would on seeing another there. */
  turnTo(round: number): Promise<void>;
  /** False if the pad offers no keys, as when the table is done. */
  enter(entry: Entry): Promise<boolean>;
  /** Gives what the button said that it would undo, or null if it was disabled. */
  undo(): Promise<string | null>;
  hearClosingBell(): unknown;
  /** What the screen lists. It throws while anything is still to be sent. */
  listed(): Promise<(Refusal & { table: number })[]>;
}

const TABLES = [1, 2, 3];
const OUTCOMES = ['miss', 'miss', 'miss', 'one', 'one', 'one', 'two', 'two', 'bunkette', 'bunko'];
const HOUSES = [{}, { preset: 'head-table' }, { bell: 'by-hand' }];

/** As the Undo button names it. */
export function wordFor(entry): string {
  return (entry.outcome ?? 'turn') === 'turn' ? String(entry.points) : entry.outcome;
}

/**
 * Plays a night on four phones, with cuts, hangs, reloads, changes of table, bells and locks.
 * Each entry must end up counted once in its round and at its table, or be listed on a screen.
 */
export async function playTroubledNight(
  server,
  { seed, rounds, steps }: Record<'seed' | 'rounds' | 'steps', number>,
  phoneFor: (night: BunkoNight, cards, byTurn: boolean) => Promise<Scorekeeper>,
) {
  const random = seeded(seed);
  const rules = {
    ...random.pick(HOUSES),
    quarters: 1,
    targets: [1, 2, 3, 4, 5, 6].slice(0, rounds),
  };
  const night = await seatedNight(server, { rules });
  const cards = await night.tableKeys();
  const people = [];
  for (const byTurn of [false, false, true, random.chance(0.5)])
    people.push({ byTurn, table: 1, phone: await phoneFor(night, cards, byTurn) });

  const meant: string[] = [];
  let opened = 0;
  const ringIn = async (round: number) => {
    while (opened < round) await night.open(++opened, { force: true });
  };

  for (let round = 1; round <= rounds; round++) {
    // One table in four rounds has a second phone, and the desk may be late with its bell.
    const shared = random.chance(0.25) ? random.pick(TABLES) : null;
    const keepers = random.shuffle(people).slice(0, shared ? 4 : 3);
    const bellAt = random.chance(0.7) ? 0 : random.below(steps * 1.5);
    for (const [index, keeper] of keepers.entries()) {
      const table = TABLES[index] ?? shared;
      if (table !== keeper.table) await keeper.phone.scan((keeper.table = table));
    }

    const enter = async ({ phone, table, byTurn }) => {
      const entry = byTurn
        ? { seat: 1 + random.below(4), points: random.below(6) }
        : { outcome: random.pick(OUTCOMES) };
      await phone.turnTo(round);
      if (await phone.enter(entry)) meant.push(`${round} ${table} ${wordFor(entry)}`);
    };
    for (let step = 0; step < steps; step++) {
      if (step === bellAt) await ringIn(round);
      const keeper = random.pick(keepers);
      const { phone, table } = keeper;
      const dice = random.below(100);
      if (dice < 60) await enter(keeper);
      else if (dice < 78)
        await phone.setLink(random.pick(['up', 'up', 'down', 'down', 'deaf', 'hung']));
      else if (dice < 85) await phone.scan(table);
      else if (dice < 90) await phone.pocket();
      else if (table !== shared) {
        await phone.turnTo(round);
        const undone = await phone.undo();
        if (undone !== null) remove(meant, `${round} ${table} ${undone}`);
      }
      await sleep(random.below(20));
    }

    const ringsByHand = random.chance(0.7);
    if (ringsByHand && opened === round) await night.ring(round).catch(() => 'A table has rung.');
    for (const keeper of keepers) {
      await keeper.phone.turnTo(round);
      await keeper.phone.hearClosingBell();
      if (random.chance(0.3)) await enter(keeper);
    }
  }

  await ringIn(rounds);
  if (random.chance(0.5)) await night.finish({ force: true });
  for (const { phone } of people) await phone.setLink('up');
  const listed = [];
  for (const { phone } of people) listed.push(...(await eventually(() => phone.listed(), 60)));

  const found: string[] = [];
  const stored = new Map();
  for (let round = 1; round <= rounds; round++) {
    for (const table of TABLES) {
      const rolls = await night.api.all(`${night.tablePath(table, round)}/rolls`);
      stored.set(`${round} ${table}`, rolls);
      found.push(
        ...rolls
          .filter(({ voided }) => !voided)
          .map((roll) => `${round} ${table} ${wordFor(roll)}`),
      );
    }
  }
  const counted = found.length;
  for (const { round, table, taps } of listed) {
    for (const { number, thrown } of taps) {
      const entry = thrown ?? taps.find((tap) => tap.number === number && tap.thrown)?.thrown;
      const words = `${round} ${table} ${wordFor(entry ?? stored.get(`${round} ${table}`)[number - 1])}`;
      if (thrown) found.push(words);
      else remove(found, words);
    }
  }
  expect({ seed, entries: found.sort() }).toEqual({ seed, entries: meant.sort() });

  const places = (all) => new Set(all.map(({ round, table }) => `${round} ${table}`));
  const atDesk = await night.api.all(`${night.path}/late-taps`);
  const late = listed.filter(({ handover }) => handover);
  expect({ seed, atDesk: places(atDesk) }).toEqual({ seed, atDesk: places(late) });
  return { counted, late: late.length, refused: listed.length - late.length };
}

function remove(entries: string[], entry: string) {
  expect(entries).toContain(entry);
  entries.splice(entries.lastIndexOf(entry), 1);
}
