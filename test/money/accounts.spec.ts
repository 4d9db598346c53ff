import { randomUUID } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { lines } from '../standings/card-club.js';
import { expectInvalid } from '../support/api.js';
import { useSharedServer } from '../support/server.js';
import { FOUR, TIED, fixed, nightIn, paid, prize } from './money-club.js';

const server = useSharedServer();
const rows = ({ items }) => lines(items, 'name', 'paid', 'owes', 'won');

test('a payment keeps the amount that was due when it was made', async () => {
  const { api, club, ids, night, pay, accounts } = await nightIn(server, []);
  const door = await club.key('door');
  expect(await door.put(`${night.path}/payments/${ids.Ada}`)).toMatchObject({
    paid: true,
    amount: 600,
  });
  await api.patch(night.path, { buyIn: 1000 });
  await pay('Ada');
  await pay('Bea');
  expect(rows(await accounts())).toEqual([
    'Ada 600 400 0',
    'Bea 1000 0 0',
    'Cy 0 1000 0',
    'Di 0 1000 0',
  ]);

  await pay('Ada', { amount: 1000 });
  expect(await door.delete(`${night.path}/payments/${ids.Bea}`)).toMatchObject({
    paid: false,
    amount: 0,
  });
  expect(lines(await api.all(`${night.path}/payments`), 'name', 'amount')).toEqual(['Ada 1000']);
});

test('a night that is paid out asks what it asked then, and a late payment only clears the debt', async () => {
  const { api, season, pay, payOut, accounts } = await nightIn(server, [prize('most-losses')], {
    potFrom: 'paid',
  });
  await pay('Ada');
  await payOut();
  await api.patch(season, { buyIn: 1000 });
  await pay('Bea');
  const books = await accounts();
  expect(rows(books)).toEqual(['Ada 600 0 0', 'Bea 600 0 0', 'Cy 0 600 0', 'Di 0 600 600']);
  expect(books).toMatchObject({
    kitty: 1800,
    totals: { paid: 1200, owes: 1200, won: 600, pots: 600 },
  });
});

test('absent members owe, unless a substitute paid, and whoever joins or leaves later changes nothing', async () => {
  const { api, club, ids, night, pay, accounts } = await nightIn(server, [], {
    absentMembersPay: true,
    tracksPayments: true,
    finished: false,
  });
  for (const name of ['Flo', 'Gia']) ids[name] = await club.addPlayer({ name });
  await api.patch(`/v1/players/${ids.Di}`, { substitute: true });
  await api.put(`${night.path}/rsvps/${ids.Flo}`, { answer: 'no', substituteId: ids.Di });
  await night.finish();
  const debtors = async () =>
    (await accounts()).items.filter(({ owes }) => owes > 0).map(({ name }) => name);
  expect(await debtors()).toEqual(['Ada', 'Bea', 'Cy', 'Eve', 'Flo', 'Gia']);

  await pay('Di');
  await club.addPlayer({ name: 'Hal' });
  await api.patch(`/v1/players/${ids.Gia}`, { active: false });
  expect(await debtors()).toEqual(['Ada', 'Bea', 'Cy', 'Eve', 'Gia']);
});

test("the kitty is the nights' and the entries together, and an award counts as won", async () => {
  const { api, ids, season, play, start, accounts } = await nightIn(server, [
    fixed('most-losses', 2000),
  ]);
  await play('2027-02-09', TIED, { buyIn: 300 });
  await start('2027-03-09', FOUR);
  const enter = (entry: object) => api.try.post(`${season}/kitty-entries`, entry);
  const float = { id: randomUUID(), amount: 5000, note: 'From last year' };
  expect([(await enter(float)).status, (await enter(float)).status]).toEqual([201, 200]);
  const dice = (await enter({ amount: -1250, note: 'Dice' })).body;
  await enter({ amount: -1000, note: 'Champion', playerId: ids.Bea });
  await expectInvalid(enter({ amount: 0, note: 'Nothing' }), '/amount');
  await expectInvalid(enter({ amount: 5, note: 'Award', playerId: ids.Bea }), '/amount');

  const books = await accounts();
  expect(lines(books.nights, 'pot', 'kitty')).toEqual(['2400 400', '1200 -800']);
  expect([books.kitty, ...rows(books)]).toEqual([
    2350,
    'Ada 900 0 0',
    'Bea 900 0 1000',
    'Cy 900 0 0',
    'Di 900 0 4000',
  ]);
  await api.delete(`/v1/kitty-entries/${dice.id}`);
  expect((await accounts()).kitty).toBe(3600);
  expect(lines(await api.all(`${season}/kitty-entries`), 'note')).toEqual([
    'From last year',
    'Champion',
  ]);
});

test('a member sees her own row, and nobody else’s', async () => {
  const { club, ids, season } = await nightIn(server, [prize('most-losses')], {
    tracksPayments: true,
  });
  const seenBy = async (playerId?: string) =>
    (await club.key('member', { playerId })).get(`${season}/accounts`);
  expect(await seenBy(ids.Di)).toEqual({
    kitty: 0,
    carriedIn: 0,
    currency: 'USD',
    items: [{ playerId: ids.Di, name: 'Di', paid: 0, owes: 600, credit: 0, won: 2400 }],
    nextCursor: null,
  });
  expect(rows(await seenBy(ids.Eve))).toEqual(['Eve 0 0 0']);
  expect(rows(await seenBy())).toEqual([]);
});

test('merging, undoing it and erasing keep every cent', async () => {
  const { api, ids, night, pay, payOut, read, accounts } = await nightIn(
    server,
    [prize('most-losses')],
    { potFrom: 'paid' },
  );
  for (const name of ['Ada', 'Di', 'Eve']) await pay(name);
  const before = await accounts();

  await api.post(`/v1/players/${ids.Di}/merge`, { into: ids.Eve });
  expect(paid(await payOut())).toEqual(['Eve 1800']);
  expect(lines(await api.all(`${night.path}/payments`), 'name', 'amount').sort()).toEqual([
    'Ada 600',
    'Eve 1200',
  ]);
  const merged = await accounts();
  expect(rows(merged)).toEqual(['Ada 600 0 0', 'Bea 0 600 0', 'Cy 0 600 0', 'Eve 1200 0 1800']);
  expect(merged.totals).toEqual(before.totals);

  await api.delete(`/v1/players/${ids.Di}/merge`);
  expect(rows(await accounts())).toEqual(rows(before));

  await api.post(`/v1/players/${ids.Di}/erase`);
  expect(await read()).toMatchObject({
    warnings: [],
    items: [{ winners: [{ name: null, amount: 1800 }] }],
  });
  const erased = await accounts();
  expect([erased.totals, rows(erased).at(-1)]).toEqual([before.totals, 'null 600 0 1800']);
});

test.each([
  ['USD', '6,0,20.05', '24,20.05,3.95'],
  ['JPY', '600,0,2005', '2400,2005,395'],
  ['HUF', '6,0,20.05', '24,20.05,3.95'],
  ['KWD', '0.6,0,2.005', '2.4,2.005,0.395'],
])('a spreadsheet counts in whole %s', async (currency, hers, night) => {
  const { api, ids, season, pay } = await nightIn(server, [fixed('most-losses', 2005)], {
    club: { currency },
  });
  await pay('Di');
  await api.post(`${season}/kitty-entries`, { amount: -1000, note: '=1+1' });
  const csv = async (query = '') => (await api.try.get(`${season}/accounts.csv${query}`)).text;
  expect(await csv()).toContain(`Name,Paid (${currency}),Owes (${currency}),Won (${currency})`);
  expect(await csv()).toContain(`Di,${hers},${ids.Di}`);
  expect(await csv('?table=kitty')).toContain(`2027-01-12,"Night, not paid out",${night}`);
  expect(await csv('?table=kitty')).toMatch(/,'=1\+1,,,-1/);
  expect((await api.try.get(`${season}/accounts.xlsx`)).type).toContain('spreadsheetml');
});
