import { describe, expect, test } from '@jest/globals';
import { startReceiver } from '../notifications/receiver.js';
import { lines } from '../standings/card-club.js';
import { expectProblem } from '../support/api.js';
import { TestClock } from '../support/clock.js';
import { eventually } from '../support/eventually.js';
import { HEADINGS, csv, importingClub } from '../support/importing-club.js';
import { useServer, useSharedServer } from '../support/server.js';
import { FOUR, TIED, fixed, nightIn, prize } from './money-club.js';

const server = useSharedServer();
const TRACKED = { tracksPayments: true };
const rowOf = ({ items }, name: string) =>
  lines(
    items.filter((row) => row.name === name),
    'paid',
    'owes',
    'credit',
  )[0];

describe("a finished night's terms", () => {
  test('stay when the season changes, until an organiser applies the new ones', async () => {
    const { api, night, season, read, start, accounts } = await nightIn(server, [prize('draw')]);
    const playing = await start('2027-02-09', FOUR);
    const before = [await read(), await accounts()];
    await api.patch(season, { buyIn: 1000, kitty: { percent: 10 }, absentMembersPay: true });
    expect([await read(), await accounts()]).toEqual(before);
    expect([(await night.read()).buyIn, (await playing.read()).buyIn]).toEqual([600, 1000]);

    await api.patch(night.path, { buyIn: 700 });
    expect(await api.all(`${season}/unpaid-nights`)).toMatchObject([
      { nightId: night.id, inherits: expect.not.arrayContaining(['buyIn']) },
    ]);
    await api.post(`${season}/apply-terms`, { nightIds: [night.id] });
    await api.patch(season, { buyIn: 5000 });
    expect(await read()).toMatchObject({ pot: 4000, kitty: 400 });
  });

  test('are applied to all of the nights or none', async () => {
    const { api, club, night, season, read, play, start } = await nightIn(server, []);
    const [paidOut, playing] = [await play('2027-02-09', TIED), await start('2027-03-09', FOUR)];
    await api.put(`${paidOut.path}/payout`);
    await api.patch(season, { buyIn: 1000 });
    const apply = (id: string) =>
      api.try.post(`${season}/apply-terms`, { nightIds: [night.id, id] });
    await expectProblem(apply(paidOut.id), 409, 'already-paid-out');
    await expectProblem(apply(playing.id), 409, 'night-not-finished');
    await expectProblem(apply(await club.addNight(await club.addSeason())), 404, 'not-found');
    expect((await read()).pot).toBe(2400);
  });

  test('are none for an imported night, until it is given some', async () => {
    const terms = { buyIn: 500, prizes: [fixed('draw', 300)], ...TRACKED };
    const { api, seasonId, nights, sendResults } = await importingClub(server, ['Ann'], terms);
    const season = `/v1/seasons/${seasonId}`;
    await sendResults(csv(HEADINGS, '2027-01-12,Ann,14,10,2'));
    const [{ id }] = await nights();
    expect(await api.get(`/v1/nights/${id}/prizes`)).toMatchObject({ pot: 0, items: [] });
    expect((await api.get(`${season}/accounts`)).totals).toMatchObject({ owes: 0, won: 0 });
    await api.post(`${season}/apply-terms`, { nightIds: [id] });
    expect((await api.get(`${season}/accounts`)).totals).toMatchObject({ owes: 500, won: 300 });
  });
});

test.each(['a payment', 'a kitty entry', 'a finished night'])(
  'the currency is fixed by %s',
  async (cause) => {
    const { api, club, night, season, pay } = await nightIn(server, [], { finished: false });
    await api.patch(club.path, { currency: 'CAD' });
    if (cause === 'a payment') await pay('Ada');
    else if (cause === 'a finished night') await night.finish();
    else await api.post(`${season}/kitty-entries`, { amount: 500, note: 'Float' });
    await expectProblem(api.try.patch(club.path, { currency: 'JPY' }), 409, 'currency-in-use');
    expect(await api.patch(club.path, { currency: 'cad' })).toMatchObject({ currency: 'CAD' });
  },
);

test('nobody owes until the first payment, and then only from its night on', async () => {
  const { api, ids, season, play, accounts } = await nightIn(server, []);
  const february = await play('2027-02-09', TIED);
  await play('2027-03-09', TIED);
  expect(rowOf(await accounts(), 'Bea')).toBe('1800 0 0');

  await api.put(`${february.path}/payments/${ids.Ada}`);
  await api.patch(february.path, { startsAt: '2027-02-08T19:00' });
  await api.patch(season, { name: 'Renamed' });
  expect((await api.get(season)).tracksPayments).toBe(true);
  expect(rowOf(await accounts(), 'Bea')).toBe('600 1200 0');

  await api.patch(season, TRACKED);
  expect(rowOf(await accounts(), 'Bea')).toBe('0 1800 0');
  await api.patch(season, { tracksPayments: false });
  await api.put(`${february.path}/payments/${ids.Bea}`);
  expect((await accounts()).totals).toMatchObject({ paid: 7200, owes: 0, credit: 0 });
});

describe('credit', () => {
  test("at the door follows each change to the season's earlier nights", async () => {
    const { api, club, ids, night, season, start } = await nightIn(server, []);
    const [february, door] = [await start('2027-02-09', FOUR), await club.key('door')];
    const march = await start('2027-03-09', FOUR);
    const toPay = async () =>
      (await door.get(`${march.path}/attendance`)).withCredit.map(({ toPay }) => toPay);
    expect(await toPay()).toEqual([]);
    await api.put(`${february.path}/payments/${ids.Ada}`, { amount: 1000 });
    expect(await toPay()).toEqual([0]);
    await api.patch(season, { tracksPayments: true });
    expect(await toPay()).toEqual([200]);
    await api.patch(night.path, { buyIn: 700 });
    expect(await toPay()).toEqual([300]);
    await api.delete(`${night.path}/sheets/${ids.Ada}`);
    expect(await toPay()).toEqual([0]);
  });

  test('pays for later nights, in the pot and at the door, with no new payment', async () => {
    const { club, ids, pay, start, enter, accounts } = await nightIn(server, [], {
      potFrom: 'paid',
    });
    await pay('Ada', { amount: 6000 });
    await pay('Bea', { amount: 1000 });
    const [february, door] = [await start('2027-02-09', FOUR), await club.key('door')];
    const { coming, withCredit } = await door.get(`${february.path}/attendance`);
    expect(coming.map(({ paid }) => paid)).toEqual([true, false, false, false]);
    expect(Object.fromEntries(withCredit.map(({ playerId, toPay }) => [playerId, toPay]))).toEqual({
      [ids.Ada]: 0,
      [ids.Bea]: 200,
    });
    const tick = (name: string) => door.put(`${february.path}/payments/${ids[name]}`);
    expect(await tick('Ada')).toMatchObject({ paid: true, amount: 0, fromCredit: true });
    expect(await tick('Bea')).toMatchObject({ paid: true, amount: 200 });

    for (const name of FOUR) await enter(february, name, TIED[name]);
    await february.finish();
    expect((await club.api.put(`${february.path}/payout`)).pot).toBe(1200);
    const books = await accounts();
    expect([rowOf(books, 'Ada'), rowOf(books, 'Bea')]).toEqual(['6000 0 4800', '1200 0 0']);
  });

  test("comes from a cancelled night's payment, and money paid later changes no pot", async () => {
    const { api, club, ids, seasonId, night, read, accounts } = await nightIn(server, [], {
      potFrom: 'paid',
      finished: false,
      ...TRACKED,
    });
    const july = `/v1/nights/${await club.addNight(seasonId, { startsAt: '2027-07-13T19:00' })}`;
    await api.put(`${july}/payments/${ids.Ada}`);
    await api.patch(july, { cancelled: true });
    expect(rowOf(await accounts(), 'Ada')).toBe('600 0 600');
    await night.finish();
    await api.put(`${july}/payments/${ids.Bea}`);
    expect([(await read()).pot, rowOf(await accounts(), 'Bea')]).toEqual([600, '600 0 0']);
  });
});

test("an absent member's dues are the kitty's, even if she names a member who came anyway", async () => {
  const { api, ids, night, pay, accounts } = await nightIn(server, [prize('most-losses')], {
    absentMembersPay: true,
    finished: false,
  });
  await api.put(`${night.path}/rsvps/${ids.Eve}`, { answer: 'no', substituteId: ids.Bea });
  await night.finish();
  for (const name of FOUR) await pay(name);
  expect(await accounts()).toMatchObject({
    kitty: 600,
    totals: { owes: 600 },
    nights: [{ dues: 600 }],
  });
  await pay('Eve');
  expect(await accounts()).toMatchObject({ kitty: 600, totals: { owes: 0, credit: 0 } });
});

test('a seat is owed once, though the substitute pays after the pay-out', async () => {
  const { api, ids, night, pay, payOut, accounts } = await nightIn(server, [], {
    absentMembersPay: true,
    finished: false,
  });
  await api.patch(`/v1/players/${ids.Di}`, { substitute: true });
  await api.put(`${night.path}/rsvps/${ids.Eve}`, { answer: 'no', substituteId: ids.Di });
  await night.finish();
  await payOut();
  for (const name of FOUR) await pay(name);
  expect(await accounts()).toMatchObject({ kitty: 2400, totals: { owes: 0, credit: 0 } });
});

test('the next season carries the kitty, debts and credits, and a debt is paid in either', async () => {
  const { api, club, ids, season, pay, accounts } = await nightIn(server, [
    fixed('most-losses', 1000),
  ]);
  await pay('Ada', { amount: 1000 });
  const next = await api.post(`${season}/next`);
  const later = () => api.get(`/v1/seasons/${next.id}/accounts`);
  expect(await later()).toMatchObject({
    kitty: 1400,
    carriedIn: 0,
    totals: { owes: 1800, credit: 400 },
  });

  await pay('Bea');
  await api.post(`${season}/kitty-entries`, { amount: -100, note: 'Dice' });
  const first = await club.addNight(next.id, { startsAt: '2028-01-11T19:00' });
  await api.put(`/v1/nights/${first}/payments/${ids.Cy}`);
  for (const books of [await accounts(), await later()]) {
    expect(books.items.filter(({ owes }) => owes > 0)).toMatchObject([{ name: 'Di', owes: 600 }]);
    const spent = books.nights.length > 0 ? 1100 : 0;
    expect([books.kitty, books.carriedIn + books.totals.paid - spent]).toEqual([1300, 1100]);
  }
});

test('an entry that overdraws the kitty is stored with a warning', async () => {
  const { api, ids, season } = await nightIn(server, [fixed('most-losses', 200)]);
  const award = (amount: number) =>
    api.post(`${season}/kitty-entries`, { amount, note: 'Champion', playerId: ids.Ada });
  expect(await award(-2200)).not.toHaveProperty('warnings');
  expect(await award(-1)).toMatchObject({ warnings: [{ code: 'kitty-overdrawn' }] });
});

describe('the door', () => {
  test('takes what she owes and no more, and leaves a payment in advance alone', async () => {
    const { club, ids, start } = await nightIn(server, [], TRACKED);
    const [february, door] = [await start('2027-02-09', FOUR), await club.key('door')];
    const hers = (name: string) => `${february.path}/payments/${ids[name]}`;
    await expectProblem(door.try.put(hers('Ada'), { amount: 1201 }), 403, 'forbidden');
    await door.put(hers('Ada'), { amount: 1200 });
    await club.api.put(hers('Bea'), { amount: 6000 });
    expect(await door.put(hers('Bea'))).toMatchObject({ amount: 6000 });
    await expectProblem(door.try.delete(hers('Bea')), 403, 'forbidden');
    expect(await door.delete(hers('Ada'))).toMatchObject({ paid: false });
  });

  test('changes nothing on a night that is paid out', async () => {
    const { club, ids, night, pay, payOut, accounts } = await nightIn(server, []);
    await pay('Ada');
    await payOut();
    const [door, before] = [await club.key('door'), await accounts()];
    const hers = `${night.path}/payments/${ids.Ada}`;
    await expectProblem(door.try.delete(hers), 403, 'forbidden');
    await expectProblem(door.try.put(hers, { amount: 1 }), 403, 'forbidden');
    await expectProblem(door.try.put(`${night.path}/payments/${ids.Bea}`), 403, 'forbidden');
    expect(await accounts()).toEqual(before);
  });
});

describe('on a server with its own clock and receivers', () => {
  const clock = new TestClock();
  const own = useServer({ HEADTABLE_WEBHOOKS_ALLOW_PRIVATE: 'true' }, clock);

  test('the door cannot take a payment back a day after the finish', async () => {
    const { club, ids, night, pay } = await nightIn(own, []);
    await pay('Ada');
    clock.advance(25 * 3600);
    const door = await club.key('door');
    await expectProblem(door.try.delete(`${night.path}/payments/${ids.Ada}`), 403, 'forbidden');
  });

  test("money's events reach only organisers, and webhooks that name them", async () => {
    const { api, club, ids, night, season, pay } = await nightIn(own, []);
    const [all, named] = [await startReceiver(), await startReceiver()];
    await api.post(`${club.path}/webhooks`, { url: all.url });
    await api.post(`${club.path}/webhooks`, { url: named.url, types: ['PaymentRecorded'] });
    const after = (await api.all(`${club.path}/events`)).at(-1).version;
    for (let twice = 0; twice < 2; twice++) await pay('Ada');
    await api.delete(`${night.path}/payments/${ids.Ada}`);
    const entry = await api.post(`${season}/kitty-entries`, { amount: -50, note: 'Dice' });
    for (let twice = 0; twice < 2; twice++) await api.delete(`/v1/kitty-entries/${entry.id}`);
    await club.addPlayer();

    const payment = { nightId: night.id, playerId: ids.Ada, amount: 600 };
    const spending = { seasonId: entry.seasonId, entryId: entry.id, amount: -50, playerId: null };
    const seenBy = async (reader) =>
      (await reader.all(`${club.path}/events?after=${after}`)).map(({ type, data }) => [
        type,
        data,
      ]);
    const added = ['PlayerAdded', expect.anything()];
    expect(await seenBy(api)).toEqual([
      ['PaymentRecorded', payment],
      ['PaymentWithdrawn', payment],
      ['KittyEntryMade', spending],
      ['KittyEntryWithdrawn', spending],
      added,
    ]);
    expect(await seenBy(await club.key('member'))).toEqual([added]);
    const sentTo = ({ messages }) => messages.map(({ event }) => event.type);
    await eventually(async () => expect(sentTo(all)).toContain('PlayerAdded'));
    await eventually(async () => expect(sentTo(named)).toEqual(['PaymentRecorded']));
    expect(sentTo(all)).toEqual(['PlayerAdded']);
  });
});
