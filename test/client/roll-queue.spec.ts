import { afterEach, describe, expect, test } from '@jest/globals';
import { RollQueue, ownTally } from '../../src/client/index.js';
import { type BunkoNight, openNight } from '../support/bunko-night.js';
import { seeded } from '../support/dice.js';
import { useSharedServer } from '../support/server.js';
import { Device } from './device.js';
import { eventually } from '../support/eventually.js';

const server = useSharedServer();

const queues: RollQueue[] = [];
afterEach(() => queues.splice(0).forEach((queue) => queue.close()));

function queueOn(phone: Device, night: BunkoNight, storage = phone.storage) {
  queues.push(new RollQueue(phone.client, { night: night.id, table: 2, storage }));
  return queues.at(-1);
}

async function atTable2(rules = {}) {
  const night = await openNight(server, { people: 8, rules });
  const phone = new Device((await night.tableKeys())[1]);
  const queue = queueOn(phone, night);
  const recorded = async (round = 1) =>
    (await night.api.all(`${night.tablePath(2, round)}/rolls`)).map(({ outcome, voided }) =>
      voided ? `no ${outcome}` : outcome,
    );
  const tap = async (...outcomes) => {
    for (const outcome of outcomes) {
      if (outcome === 'undo') queue.undo(1);
      else queue.roll(1, { outcome });
      await queue.flush();
    }
  };
  const comeBack = (through = queue) => {
    phone.link = 'up';
    return through.flush();
  };
  return { night, phone, queue, recorded, tap, comeBack };
}

describe('a phone with a poor connection', () => {
  test('sends its rolls by itself once it is back, and in few requests', async () => {
    const { phone, queue, recorded, tap } = await atTable2();
    phone.goOffline();
    await tap('one', 'two', 'miss', 'bunkette');
    expect([queue.waiting.length, queue.stalled]).toEqual([4, true]);

    phone.link = 'up';

    await eventually(() => expect([queue.waiting.length, queue.stalled]).toEqual([0, false]));
    expect(await recorded()).toEqual(['one', 'two', 'miss', 'bunkette']);
    expect(queue.answer.tally.points).toEqual({ a: 3, b: 5 });
    expect(phone.delivered).toHaveLength(2);
  });

  test.each(['deaf', 'portal'] as const)(
    'counts each roll once after a link that was %s',
    async (link) => {
      const { phone, recorded, tap, comeBack } = await atTable2();
      phone.link = link;
      await tap('one', 'one');
      await comeBack();
      expect(await recorded()).toEqual(['one', 'one']);
    },
  );

  test('keeps its rolls over a reload', async () => {
    const { night, phone, queue, recorded, tap, comeBack } = await atTable2();
    await tap('two');
    phone.goOffline();
    await tap('one');
    queue.close();

    const reloaded = queueOn(phone, night);
    reloaded.roll(1, { dice: [1, 1, 3] });
    await reloaded.flush();
    await comeBack(reloaded);

    expect(await recorded()).toEqual(['two', 'one', 'two']);
  });

  test('loses nothing when two tabs share its storage', async () => {
    const { night, phone, recorded, tap, comeBack } = await atTable2();
    const otherTab = queueOn(phone, night);
    phone.goOffline();
    await tap('one');
    otherTab.roll(1, { outcome: 'two' });
    await otherTab.flush();
    await tap('miss');

    await Promise.all([comeBack(), comeBack(otherTab)]);

    expect([await recorded(), otherTab.refused]).toEqual([['one', 'two', 'miss'], []]);
  });

  test('carries on in memory, and says so, when its storage is full', async () => {
    const { night, phone, recorded } = await atTable2();
    const setItem = () => {
      throw new Error('QuotaExceededError');
    };
    const queue = queueOn(phone, night, { getItem: () => null, setItem });
    queue.roll(1, { outcome: 'one' });
    await queue.flush();
    expect([queue.durable, await recorded()]).toEqual([false, ['one']]);
  });

  test('has its late rolls counted as before the bell, and they change the winner', async () => {
    const { night, phone, tap, comeBack } = await atTable2();
    await tap('one', 'miss');
    phone.goOffline();
    await tap('two');
    await night.roll(1, ['bunko']);
    expect((await night.table(2)).winner).toBe('a');

    await comeBack();

    expect(await night.table(2)).toMatchObject({ winner: 'b', points: { a: 1, b: 2 } });
  });
});

describe('undo', () => {
  test('a Bunko that never left the phone is forgotten, and rings no bell', async () => {
    const { night, phone, recorded, tap, comeBack } = await atTable2();
    phone.goOffline();
    await tap('one', 'bunko', 'undo', 'two');
    await comeBack();
    expect(await recorded()).toEqual(['one', 'two']);
    expect((await night.events()).filter(({ data }) => data.kind === 'close')).toEqual([]);
  });

  test('a roll whose answer was lost is voided on the server', async () => {
    const { phone, recorded, tap, comeBack } = await atTable2();
    phone.link = 'deaf';
    await tap('bunko', 'undo', 'one');
    await comeBack();
    expect(await recorded()).toEqual(['no bunko', 'one']);
  });

  test('rolls that another phone sent can be undone offline, once they are known', async () => {
    const { night, phone, queue, recorded, tap, comeBack } = await atTable2();
    await night.roll(2, ['one', 'two']);
    await queue.catchUp(1);
    await night.roll(2, ['bunkette']);
    for (const event of await night.events()) queue.hear(event);
    phone.goOffline();
    await tap('undo', 'undo', 'miss');
    await comeBack();
    expect(await recorded()).toEqual(['one', 'no two', 'no bunkette', 'miss']);
  });
});

describe('a refusal', () => {
  test('of a locked round keeps the taps and the tally until they are dismissed', async () => {
    const { night, phone, queue, recorded, tap, comeBack } = await atTable2();
    const scoring = await phone.client.readScoring({ night: night.id, round: 1 });
    await tap('one');
    phone.goOffline();
    await tap('miss', 'bunkette', 'two');
    await night.roll(1, ['bunko']);
    await night.open(2);
    queue.roll(2, { outcome: 'two' });
    await queue.flush();

    await comeBack();

    const [refusal] = queueOn(phone, night).refused;
    expect(refusal).toMatchObject({
      round: 1,
      problem: { code: 'round-locked' },
      taps: { length: 3 },
    });
    expect(ownTally(scoring, (await night.table(2)).seats, refusal.rolls).points).toEqual({
      a: 1,
      b: 7,
    });
    expect([await recorded(1), await recorded(2)]).toEqual([['one'], ['two']]);
    queue.dismiss(refusal);
    expect(queue.refused).toEqual([]);
  });

  test('late in a batch does not cost the rolls before it', async () => {
    const { phone, queue, recorded, tap, comeBack } = await atTable2();
    phone.goOffline();
    await tap('one', 'two', 'bunko', 'miss');
    await comeBack();
    expect(await recorded()).toEqual(['one', 'two', 'bunko']);
    expect(queue.refused).toMatchObject([
      { problem: { code: 'table-done' }, taps: [{ number: 4 }] },
    ]);
  });

  test("because another phone rolled undoes none of that phone's rolls, and can be sent after them", async () => {
    const { night, phone, queue, recorded, tap, comeBack } = await atTable2();
    phone.goOffline();
    await tap('bunko', 'undo', 'two');
    await night.roll(2, ['one']);
    await comeBack();
    expect(queue.refused).toMatchObject([{ problem: { code: 'roll-out-of-sequence' } }]);
    expect(await recorded()).toEqual(['one']);

    await queue.resend(queue.refused[0]);
    await queue.flush();

    expect([await recorded(), queue.refused]).toEqual([['one', 'two'], []]);
  });
});

test.each([1, 2, 3])(
  "a phone's own tally is the server's, whatever the link does (seed %i)",
  async (seed) => {
    const rules = { bell: 'by-hand', targets: [3], wipeout: true, bunketteEndsTurn: seed === 2 };
    const { night, phone, queue, comeBack } = await atTable2(rules);
    const scoring = await phone.client.readScoring({ night: night.id, round: 1 });
    const { seats } = await night.table(2);
    const random = seeded(seed);
    const meant = [];

    for (let tap = 0; tap < 80; tap++) {
      if (random.chance(0.2)) phone.link = random.pick(['up', 'down', 'deaf'] as const);
      if (random.chance(0.2)) {
        queue.undo(1);
        meant.pop();
      } else {
        const { outcome } = random.pick<{ outcome }>(scoring.outcomes);
        meant.push(random.chance(0.5) ? { dice: random.dice() } : { outcome });
        queue.roll(1, meant.at(-1));
      }
      if (random.chance(0.6)) await queue.flush();
    }
    const { points, turn } = ownTally(scoring, seats, queue.rolls(1));
    await queue.flush();
    await comeBack();

    const rolls = await night.api.all(`${night.tablePath(2)}/rolls`);
    expect(rolls.filter(({ voided }) => !voided)).toMatchObject(meant);
    expect(await night.table(2)).toMatchObject({ points, turn });
    expect([queue.waiting, queue.refused]).toEqual([[], []]);
  },
);
