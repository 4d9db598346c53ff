import { afterEach, expect, jest, test } from '@jest/globals';
import { type Draft, Outbox } from '../../src/client/index.js';
import { openNight } from '../support/bunko-night.js';
import { eventually } from '../support/eventually.js';
import { useSharedServer } from '../support/server.js';
import { Device } from './device.js';

const server = useSharedServer();
const opened: Outbox[] = [];
afterEach(() => {
  for (const outbox of opened.splice(0)) outbox.close();
  jest.restoreAllMocks();
});

async function atTheDesk(options = {}) {
  const night = await openNight(server, { rules: { bell: 'by-hand' } });
  const device = new Device(night.api);
  const reload = () => {
    opened.at(-1)?.close();
    opened.push(new Outbox(device.client, { storage: device.storage, ...options }));
    return opened.at(-1);
  };
  const at = { night: night.id, round: 1 };
  const tally = (a: number, b: number): Draft => ({
    label: 'the tally',
    operation: 'reportTally',
    parameters: { ...at, table: 2 },
    body: { points: { a, b } },
    askAbout: ['warnings'],
  });
  return { night, device, reload, outbox: reload(), at, tally };
}

const sent = (outbox: Outbox) =>
  eventually(async () => {
    await outbox.flush();
    expect(outbox.entries.filter(({ hold }) => !hold)).toEqual([]);
  });
const reasons = (outbox: Outbox) => outbox.entries.map(({ hold }) => hold?.reason);

test("an owner's entries outlive a reload, and her key is not stored with them", async () => {
  const { night, device, reload, outbox, tally } = await atTheDesk({ owner: 'club' });
  device.goOffline();
  outbox.add(tally(21, 4));
  await outbox.flush();
  expect([outbox.stalled, device.saved.size]).toEqual([true, 1]);
  expect([...device.saved.values()].join()).not.toContain(night.api.key);

  device.setLink('up');
  await sent(reload());
  expect((await night.table(2)).points).toEqual({ a: 21, b: 4 });
  expect(device.saved.size).toBe(0);
});

test('a bell that has waited over ten seconds is sent only when confirmed', async () => {
  const { night, device, outbox, at } = await atTheDesk();
  device.goOffline();
  const id = outbox.add({
    label: 'the bell',
    operation: 'ringBell',
    parameters: at,
    body: { kind: 'close' },
  });
  await outbox.flush();
  const now = Date.now;
  jest.spyOn(Date, 'now').mockImplementation(() => now() + 10_001);
  device.setLink('up');
  await sent(outbox);
  expect([reasons(outbox), (await night.round()).status]).toEqual([['late'], 'playing']);

  outbox.confirm(id);
  await sent(outbox);
  expect((await night.round()).bell).not.toBeNull();
});

test.each([
  ['arrives', undefined, false],
  ['is late, and sent after all', 'confirm', false],
  ['is late, and rung again', 'add', false],
  ['is late, and left out', 'dismiss', true],
])('a roll waits until the closing bell before it %s', async (_, answer, beforeBell) => {
  const { night, device, outbox, at } = await atTheDesk();
  const rolls = () => night.api.all(`${night.tablePath(2)}/rolls`);
  const now = Date.now();
  const clock = jest.spyOn(Date, 'now').mockReturnValue(now);
  device.loses = /bells$/;
  const bell: Draft = {
    label: 'the bell',
    operation: 'ringBell',
    parameters: at,
    body: { kind: 'close' },
  };
  const id = outbox.add(bell);
  outbox.tables.open(night.id, 2, night.api.key).roll(1, { outcome: 'two', beforeBell: false });
  await outbox.flush();
  expect(await rolls()).toEqual([]);

  device.loses = undefined;
  if (answer) {
    clock.mockReturnValue(now + 10_001);
    await sent(outbox);
    await outbox.flush();
    expect([reasons(outbox), await rolls()]).toEqual([['late'], []]);
    outbox[answer](answer === 'add' ? bell : id);
  }
  await outbox.flush();
  clock.mockRestore();
  await eventually(async () => expect(await rolls()).toMatchObject([{ beforeBell }]));
});

test('a repeat of taking back a bell leaves a newer ring alone', async () => {
  const { night, device, reload, outbox, at } = await atTheDesk();
  await night.ring();
  device.setLink('deaf');
  const id = outbox.add({
    label: 'back',
    operation: 'takeBackBell',
    parameters: { ...at, kind: 'close' },
  });
  await outbox.flush();
  outbox.close();
  expect((await night.round()).bell).toBeNull();
  await night.ring();

  device.setLink('up');
  const again = reload();
  await again.flush();
  // On a slow machine it has become late.
  again.confirm(id);
  await sent(again);
  expect([again.entries, (await night.round()).rungByHand]).toEqual([[], true]);
});

test('a doubtful entry is held unstored, until a later one replaces it', async () => {
  const { night, outbox, tally } = await atTheDesk();
  outbox.add(tally(900, 2));
  await sent(outbox);
  expect([reasons(outbox), (await night.table(2)).reported]).toEqual([['question'], false]);

  outbox.add(tally(21, 2));
  await sent(outbox);
  expect([outbox.entries, (await night.table(2)).points]).toEqual([[], { a: 21, b: 2 }]);
});

test("a walk-in's payment waits for the question about her, and goes to whoever she proves to be", async () => {
  const { night, outbox } = await atTheDesk();
  const path = `/v1/nights/${await night.club.addNight(night.seasonId, { startsAt: '2027-02-09T19:00', capacity: 4 })}`;
  for (const player of night.players.slice(0, 4)) await night.api.put(`${path}/arrivals/${player}`);
  const at = { night: path.split('/').at(-1) };
  const walkIn = (name: string) => {
    const player = outbox.add({
      label: name,
      operation: 'addWalkIn',
      parameters: at,
      body: { name },
      askAbout: ['warnings'],
    });
    outbox.add({
      label: 'paid',
      subject: player,
      operation: 'markPaid',
      parameters: { ...at, player },
      body: { amount: 0 },
    });
    return player;
  };
  const [turnedAway, known] = [walkIn('Wanda'), walkIn('player 0005')];
  await sent(outbox);
  expect(reasons(outbox)).toEqual(['question', 'behind', 'question', 'behind']);

  outbox.dismiss(turnedAway);
  outbox.confirm(known);
  await sent(outbox);
  expect(outbox.entries).toEqual([]);
  expect(await night.api.all(`${path}/payments`)).toMatchObject([{ playerId: night.players[4] }]);
  expect(await night.api.all(`${night.club.path}/players`)).toHaveLength(12);
});

/** Written by that release's queue with no connection. The night, the key and the ids are stand-ins. */
const STORED_BY_0_2_0 = {
  'headtable:rolls:NIGHT:2':
    '{"confirmed":{},"waiting":[{"id":"ID1","round":1,"number":1,"thrown":{"outcome":"two","beforeBell":true},"offered":true},{"id":"ID2","round":1,"number":2,"thrown":{"outcome":"miss","beforeBell":true}},{"id":"ID3","round":1,"number":3,"thrown":{"seat":2,"points":7,"beforeBell":true}}],"refused":[]}',
  'headtable:table-key:NIGHT:2': '"KEY"',
};

test('taps that 0.2.0 left on a phone are sent with their stored key, before a later entry', async () => {
  const night = await openNight(server, { rules: { bell: 'by-hand' } });
  const [head, second] = await night.tableKeys();
  const phone = new Device(head);
  for (const [name, text] of Object.entries(STORED_BY_0_2_0))
    phone.saved.set(
      name.replace('NIGHT', night.id),
      text.replace('KEY', second.key).replace(/ID\d/g, () => crypto.randomUUID()),
    );

  const outbox = new Outbox(phone.client, { storage: phone.storage });
  opened.push(outbox);
  phone.goOffline();
  await outbox.flush();
  outbox.add({
    label: 'the bell',
    operation: 'ringBell',
    parameters: { night: night.id, round: 1 },
    body: { kind: 'close' },
  });
  phone.setLink('up');
  await sent(outbox);

  expect(outbox.tables.held).toEqual([]);
  expect((await night.table(2)).points).toEqual({ a: 2, b: 7 });
  expect(phone.delivered.at(-1)).toMatch(/bells$/);
});
