import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { useSharedServer } from '../support/server.js';
import { Phone } from './phone.js';
import { type Scorekeeper, playTroubledNight, wordFor } from './troubled-night.js';

const server = useSharedServer();

async function scorekeeper(night, cards): Promise<Scorekeeper> {
  const phone = new Phone(night.id, cards);
  phone.scan(1);
  await phone.ready();
  return {
    scan: (table) => phone.scan(table),
    setLink: (link) => phone.setLink(link),
    pocket: () => {
      phone.pad.sleep();
      phone.pad.wake();
    },
    turnTo: async (round) => {
      const { pad } = phone;
      for (;;) {
        if (pad.view.round < round || pad.view.phase === 'waiting') pad.goToRound(round);
        if (pad.unsure) pad.confirmRound();
        if (pad.ready) return expect(pad.view.round).toBe(round);
        await sleep(50);
      }
    },
    enter: (entry) => {
      const { takesEntries } = phone.pad.view;
      if (takesEntries) phone.pad.enter(entry as never);
      return Promise.resolve(takesEntries);
    },
    undo: () => {
      const { last, phase } = phone.pad.view;
      if (!last || phase === 'closed') return Promise.resolve(null);
      phone.pad.undo();
      return Promise.resolve(wordFor(last));
    },
    hearClosingBell: () => phone.pad.view.bellRung || phone.pad.setAfterBell(true),
    listed: () => {
      const { held } = phone.pad.device;
      const listed = held.flatMap(({ table, queue }) =>
        queue.refused.map((each) => ({ ...each, table })),
      );
      expect(held.flatMap(({ queue }) => queue.waiting)).toEqual([]);
      for (const { problem, handover } of listed) {
        const isLate = ['round-locked', 'night-not-playing'].includes(problem.code);
        expect(handover?.status).toBe(isLate ? 'delivered' : undefined);
      }
      return Promise.resolve(listed);
    },
  };
}

// The nights spend most of their time waiting, so they are played at once. SEEDS=1-500 plays more.
const [first, last] = (process.env.SEEDS ?? '1-16').split('-').map(Number);
const seeds = Array.from({ length: last - first + 1 }, (_, index) => first + index);
const AT_ONCE = 8;
const groups = seeds.filter((_, index) => index % AT_ONCE === 0);

test.each(groups)(
  'no entry is lost, doubled or moved, in the nights from seed %i',
  async (from) => {
    const playing = seeds
      .filter((seed) => seed >= from && seed < from + AT_ONCE)
      .map((seed) => playTroubledNight(server, { seed, rounds: 3, steps: 18 }, scorekeeper));
    // After a failure the other nights would open pages that nothing closes.
    await Promise.allSettled(playing);
    const nights = await Promise.all(playing);
    const sum = (figure: string) => nights.reduce((all, night) => all + night[figure], 0);
    expect(sum('counted')).toBeGreaterThan(10 * nights.length);
    expect(sum('late')).toBeGreaterThan(0);
  },
);
