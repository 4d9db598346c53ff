import { describe, expect, jest, test } from '@jest/globals';
import { serverClock } from '../../src/client/index.js';
import { openNight, seatedNight } from '../support/bunko-night.js';
import { eventually } from '../support/eventually.js';
import { useSharedServer } from '../support/server.js';
import { Phone } from './phone.js';

const server = useSharedServer();

async function atTable2(rules = {}) {
  const night = await openNight(server, { rules });
  const cards = await night.tableKeys();
  const phone = new Phone(night.id, cards);
  phone.scan(2);
  await phone.ready();
  const expectPoints = (table: number, round: number, a: number, b: number) =>
    eventually(async () => expect((await night.table(table, round)).points).toEqual({ a, b }));
  const rescan = async (table: number) => {
    phone.scan(table);
    await eventually(() => expect(phone.pad.link.state).not.toBe('checking'));
  };
  return { night, cards, phone, expectPoints, rescan };
}

describe('a phone that changes tables', () => {
  test("sends the last table's taps, and then forgets that table's key", async () => {
    const { cards, phone, expectPoints, rescan } = await atTable2();
    phone.goOffline();
    phone.tap('two', 'miss', 'one');
    await rescan(3);
    expect(phone.pad.device.held).toMatchObject([{ table: 2, queue: { waiting: { length: 3 } } }]);

    phone.setLink('up');

    await expectPoints(2, 1, 2, 1);
    await eventually(() => expect([...phone.saved.values()].join()).not.toContain(cards[1].key));
  });

  test('while offline asks which round it is, and keeps the rounds apart', async () => {
    const { night, phone, expectPoints, rescan } = await atTable2();
    phone.goOffline();
    phone.tap('two');
    await rescan(3);
    expect([phone.pad.unsure, phone.pad.ready]).toEqual([true, false]);
    phone.pad.goToRound(2);
    phone.tap('miss', 'bunkette');
    expect(phone.pad.view).toMatchObject({ target: 2, tally: { points: { a: 0, b: 5 } } });

    phone.setLink('up');
    await expectPoints(2, 1, 2, 0);
    await eventually(() => expect(phone.pad.queue.heldFor).toBe('opening-bell'));
    await night.open(2, { force: true });

    await expectPoints(3, 2, 0, 5);
    await expectPoints(3, 1, 0, 0);
  });
});

describe('a phone that is offline', () => {
  test('names people by the chairs that it swapped, and sends those before later taps', async () => {
    const { night, phone, expectPoints, rescan } = await atTable2();
    const [one, two, three, four] = (await night.table(2)).seats;
    const seats = [two, one, three, four];
    phone.goOffline();
    phone.tap('miss');
    phone.pad.outbox.add({
      label: 'chairs',
      operation: 'changeChairs',
      parameters: { night: night.id, round: 1, table: 2 },
      body: { seats, keepMarks: false },
      askAbout: ['changes'],
    });
    await rescan(2);
    expect(phone.pad.view.tally).toMatchObject({ seats, turn: { seat: 2, playerId: one } });
    phone.tap('bunkette');
    const shown = new Set<string>();
    phone.pad.subscribe(() => shown.add(phone.pad.view.tally.seats.join()));

    phone.setLink('up');

    await expectPoints(2, 1, 0, 5);
    const types = (await night.events()).map(({ type }) => type);
    expect(types.slice(-3)).toEqual(['RollThrown', 'SeatsChanged', 'RollThrown']);
    expect(phone.pad.outbox.entries).toEqual([]);
    expect([...shown]).toEqual([seats.join()]);
  });

  test('counts a turn from before the bell in place of the tiebreak', async () => {
    const { night, phone, expectPoints } = await atTable2();
    await night.roll(1, ['bunko']);
    await eventually(() => expect(phone.pad.view.tally.status).toBe('tiebreak'));
    phone.tap('two');
    await eventually(() => expect(phone.pad.view.tally.winner).toBe('a'));
    phone.goOffline();

    phone.pad.setAfterBell(false);
    phone.pad.enter({ seat: 2, points: 1 });

    expect(phone.pad.view.tally.points).toEqual({ a: 0, b: 1 });
    phone.setLink('up');
    await expectPoints(2, 1, 0, 1);
  });

  test('in a timed round puts the dice down when the time is up', async () => {
    const { phone } = await atTable2({ roundSeconds: 600 });
    phone.goOffline();
    phone.tap('one');
    serverClock(phone.pad.client.connection).offsetMs += 602_000;
    expect(phone.pad.view).toMatchObject({ phase: 'over', afterBell: true, takesEntries: false });

    phone.pad.setAfterBell(false);
    expect(phone.pad.view).toMatchObject({ afterBell: false, takesEntries: true });
  });

  test('through both bells gives the desk the round as it ended', async () => {
    const { night, phone, expectPoints } = await atTable2();
    phone.goOffline();
    phone.tap('two', 'miss', 'bunkette', 'one');
    phone.pad.setAfterBell(true);
    expect(phone.pad.view).toMatchObject({ phase: 'over', takesEntries: false });
    phone.pad.goToRound(2);
    phone.tap('bunkette', 'bunkette');
    await night.roll(1, ['bunko']);
    await night.open(2, { force: true });

    phone.setLink('up');

    await expectPoints(2, 2, 10, 0);
    const [late] = await eventually(async () => {
      const all = await night.api.all(`${night.path}/late-taps`);
      expect(all).toMatchObject([{ round: 1, table: 2, result: { points: { a: 2, b: 6 } } }]);
      return all;
    });
    await eventually(() => expect(phone.pad.queue.refused[0].handover.status).toBe('delivered'));
    await night.api.post(`${night.path}/late-taps/${late.number}/accept`);
    await expectPoints(2, 1, 2, 6);
    await eventually(() => expect(phone.pad.device.held).toEqual([]));
  });

  test.each([
    ['any-table', false],
    ['head-table', true],
  ])('at 21 under the bell rule %s takes more rolls: %s', async (bell, takesEntries) => {
    const { phone } = await atTable2({ bell });
    phone.goOffline();
    phone.tap('bunko');
    expect(phone.pad.view).toMatchObject({ atGoal: !takesEntries, takesEntries });
  });

  test('remembers over a reload that the next roll comes after the bell', async () => {
    const { night, phone, expectPoints, rescan } = await atTable2();
    phone.goOffline();
    await night.roll(1, ['bunko']);
    phone.pad.setAfterBell(true);
    phone.tap('miss');
    await rescan(2);
    phone.tap('one');
    phone.setLink('up');
    await expectPoints(2, 1, 0, 1);
    expect(phone.pad.queue.refused).toEqual([]);
  });

  test('can go back from a round that has not begun, with its taps', async () => {
    const { night, phone, expectPoints } = await atTable2();
    phone.goOffline();
    phone.pad.goToRound(2);
    phone.tap('bunkette', 'miss', 'one');
    await phone.pad.queue.flush();
    phone.pad.queue.moveWaiting(2, 1);
    phone.pad.goToRound(1);

    phone.setLink('up');

    await expectPoints(2, 1, 5, 1);
    await eventually(() => expect(phone.pad.device.held).toEqual([]));
    await night.open(2, { force: true });
    expect((await night.table(2, 2)).nextRoll).toBe(1);
  });
});

describe('a link that dies silently', () => {
  test('is found out by the pad itself', async () => {
    const { night, phone } = await atTable2();
    await eventually(() => expect(phone.delivered.join()).toContain('/live'));
    await night.roll(2, ['one']);
    await eventually(() => expect(phone.pad.view.last).toBeDefined());
    phone.setLink('hung');
    phone.setLink('up');
    await night.open(2, { force: true });
    // The feed's own wait for a heartbeat is 40 seconds.
    await eventually(() => expect(phone.pad.view.round).toBe(2), 25);
  });

  test('is not mistaken for a slow reading of a bell that the feed has brought', async () => {
    const { night, phone } = await atTable2();
    const feeds = () => phone.delivered.filter((request) => request.endsWith('/live'));
    await eventually(() => expect(feeds()).toHaveLength(1));
    const { connection } = phone.pad.client;
    const { fetch } = connection;
    let letThrough;
    const checked = new Promise((resolve) => (letThrough = resolve));
    connection.fetch = async (url, init) => {
      if (!url.includes('/events')) return checked.then(() => fetch(url, init));
      return fetch(url, init).finally(() => setTimeout(letThrough, 100));
    };

    await night.ring();
    await eventually(() => expect(phone.pad.view.bellRung).toBe(true), 25);
    await night.roll(2, ['one']);
    await eventually(() => expect(phone.pad.view.last).toBeDefined());

    expect(feeds()).toHaveLength(1);
  });

  test('is not shown as live on waking', async () => {
    const { phone } = await atTable2();
    phone.pad.sleep();
    phone.setLink('hung');
    phone.pad.wake();
    expect([phone.pad.connected, phone.pad.ready]).toEqual([false, false]);
    await phone.ready();
    expect(phone.pad.link.state).toBe('down');
  });
});

test("turns and rolls mix, are undone alike, and add up to the server's tally", async () => {
  const { night, phone, expectPoints } = await atTable2({ bell: 'by-hand', wipeout: true });
  phone.pad.enter({ seat: 2, points: 3 });
  await expectPoints(2, 1, 0, 3);
  phone.goOffline();
  phone.tap('two');
  phone.pad.enter({ seat: 4, points: 27, bunkos: 1, bunkettes: 1 });
  phone.pad.enter({ seat: 1, points: 9 });
  phone.pad.undo();
  const { points, turn } = phone.pad.view.tally;

  phone.setLink('up');

  await expectPoints(2, 1, 2, 30);
  expect(await night.table(2)).toMatchObject({ points, turn });
});

test('taps that 0.1.0 kept are sent, or shown until their card is scanned', async () => {
  const night = await openNight(server);
  const phone = new Phone(night.id, await night.tableKeys());
  const tap = (number: number, outcome: string) => ({
    id: crypto.randomUUID(),
    round: 1,
    number,
    thrown: { outcome, beforeBell: true },
  });
  await night.roll(2, ['one']);
  for (const [table, ledger] of [
    [
      2,
      {
        confirmed: { 1: [{ number: 1, outcome: 'one', seat: 1 }] },
        waiting: [{ ...tap(2, 'two'), offered: true }],
        refused: [],
      },
    ],
    [3, { confirmed: {}, waiting: [tap(1, 'miss'), tap(2, 'bunkette')], refused: [] }],
  ] as const)
    phone.saved.set(`headtable:rolls:${night.id}:${table}`, JSON.stringify(ledger));

  phone.scan(2);
  await eventually(() =>
    expect(phone.pad.device.held).toMatchObject([{ table: 3, queue: { heldFor: 'key' } }]),
  );
  phone.scan(3);
  await eventually(() => expect(phone.pad.device.held).toEqual([]));

  const { tables } = await night.round();
  expect(tables.slice(1).map(({ points }) => points)).toEqual([
    { a: 3, b: 0 },
    { a: 0, b: 5 },
  ]);
});

test("a later night sends an earlier one's taps, and clears away what is done with", async () => {
  const { night, phone } = await atTable2();
  phone.goOffline();
  phone.tap('two');
  await night.finish({ force: true });
  const later = await openNight(server);
  const samePhone = new Phone(later.id, await later.tableKeys());
  for (const [name, value] of phone.saved) samePhone.saved.set(name, value);

  samePhone.scan(1);

  const [{ queue }] = samePhone.pad.device.held;
  await eventually(() =>
    expect(queue.refused).toMatchObject([{ handover: { status: 'delivered' } }]),
  );
  queue.dismiss(queue.refused[0]);
  samePhone.scan(1);
  expect([...samePhone.saved.keys()].filter((name) => name.includes(night.id))).toEqual([]);
});

test('rolls that a restored server has lost are listed, and can be sent again', async () => {
  const { night, phone, expectPoints, rescan } = await atTable2();
  phone.closePage();
  const confirmed = { 1: [{ number: 1, outcome: 'two', seat: 1, beforeBell: true }] };
  phone.saved.set(
    `headtable:rolls:${night.id}:2`,
    JSON.stringify({ confirmed, waiting: [], refused: [] }),
  );

  await rescan(2);

  const { queue } = phone.pad;
  await eventually(() =>
    expect(queue.refused).toMatchObject([{ problem: { code: 'version-ahead' } }]),
  );
  expect(queue.rolls(1)).toEqual([]);
  await queue.resend(queue.refused[0]);
  await expectPoints(2, 1, 2, 0);
});

test('a night that is started again under other rules is scored by those', async () => {
  const night = await seatedNight(server, { people: 4 });
  const phone = new Phone(night.id, await night.tableKeys());
  phone.scan(1);
  await phone.ready();
  phone.closePage();
  await night.api.delete(`${night.path}/start`);
  await night.api.patch(night.path, { rules: { bunkettePoints: 9 } });
  await night.api.post(`${night.path}/start`, { tables: [night.players] });

  const again = new Phone(night.id, await night.tableKeys());
  for (const [name, value] of phone.saved) again.saved.set(name, value);
  again.scan(1);

  await eventually(() =>
    expect(again.pad.view.scoring.outcomes).toContainEqual(
      expect.objectContaining({ outcome: 'bunkette', points: 9 }),
    ),
  );
});

test('a tiebreak is no longer one when its bell is taken back', async () => {
  const { night, phone, expectPoints } = await atTable2();
  await night.ring();
  await eventually(() => expect(phone.pad.view.afterBell).toBe(true));
  phone.tap('one');
  await expectPoints(2, 1, 1, 0);

  await night.api.delete(`${night.path}/rounds/1/bells/close`);
  await eventually(() => expect(phone.pad.view.served.bell).toBeNull());
  expect(phone.pad.view).toMatchObject({ phase: 'rolling', afterBell: false, playedOn: false });
});

test('a table that plays on after its own late bell stays after that bell', async () => {
  const { night, phone } = await atTable2({ tiebreak: 'extra-lap' });
  phone.goOffline();
  const { outbox } = phone.pad;
  const id = outbox.add({
    label: 'the bell',
    operation: 'ringBell',
    parameters: { night: night.id, round: 1 },
    body: { kind: 'close' },
  });
  phone.tap('one');
  const now = Date.now;
  const clock = jest.spyOn(Date, 'now').mockImplementation(() => now() + 10_001);
  await eventually(async () => {
    await outbox.flush();
    expect(outbox.entries).toMatchObject([{ hold: { reason: 'late' } }]);
  });
  clock.mockRestore();
  phone.tap('miss');

  phone.setLink('up');
  outbox.confirm(id);
  await eventually(async () =>
    expect(await night.api.all(`${night.tablePath(2)}/rolls`)).toMatchObject([
      { beforeBell: false },
      { beforeBell: false },
    ]),
  );
  expect((await night.table(2)).status).toBe('tiebreak');
});

test("a bell's late answer does not take the pad back a round", async () => {
  const { night, phone } = await atTable2();
  for (const table of [1, 2, 3]) await night.roll(table, ['one']);
  await night.ring();
  await night.open(2);
  await eventually(() => expect(phone.pad.view.round).toBe(2));
  await night.roll(1, ['one'], { round: 2 });

  phone.pad.takeAnswer(await night.round(1));

  expect(phone.pad.view).toMatchObject({ round: 2, phase: 'rolling' });
});
