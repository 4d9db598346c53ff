import { expect, test } from '@jest/globals';
import { TIED, fixed, nightIn, paid, prize } from '../money/money-club.js';
import { lines } from '../standings/card-club.js';
import { eventually } from '../support/eventually.js';
import { useSharedServer } from '../support/server.js';
import {
  answer,
  click,
  expectTexts,
  inspect,
  linkOf,
  press,
  pressTwice,
  see,
  useChromium,
} from './chromium.js';

const server = useSharedServer();
const open = useChromium(server);
const SAVE = 'Save the buy-in and prizes';

async function deskOf(prizes: object[], options?: object) {
  const league = await nightIn(server, prizes, options);
  const deskAt = async (path: string) => {
    const desk = await open(`/desk/${path}#key=${league.api.key}`);
    const link = await linkOf(desk);
    return {
      desk,
      link,
      writes: () => link.writes.filter((write) => !write.endsWith('/prize-preview')),
    };
  };
  return { ...league, deskAt };
}

test('prizes are set up from the usual ones, with a preview, and finished nights are asked about', async () => {
  const { api, season, seasonId, read, deskAt } = await deskOf([]);
  const { desk, link, writes } = await deskAt(`seasons/${seasonId}/prizes`);
  await desk.getByLabel('Buy-in for a night').fill('7.50');
  await desk.getByLabel('Hold back for the kitty').selectOption('percent');
  await desk.getByLabel('Per cent of the pot').fill('10');
  for (const name of ['Booby prize', 'Most wins', 'High score', 'Door prize', 'Travelling die'])
    await press(desk, `+ ${name}`);
  const row = (index: number) => desk.locator('.prize-rows > li').nth(index);
  await row(0).getByLabel('Sum (USD)').fill('15');
  await row(1).getByLabel('Sum (USD)').fill('25');
  await row(3).getByLabel('It pays').selectOption('share');
  await row(4).getByLabel('It pays').selectOption('gift');
  await press(desk, 'Remove prize 3');
  await press(desk, 'Move up prize 2');
  await expectTexts(desk.locator('.money-preview b'), [
    '$90.00',
    '$25.00',
    '$15.00',
    '$41.00',
    'A gift',
    '$9.00',
  ]);
  await inspect(desk, 'money-terms');

  link.delayMs = 150;
  await pressTwice(desk, SAVE);
  await see(desk, 'No pay-out is recorded for 1 finished night: Jan 12.');
  await answer(desk, 'No, only nights to come');
  await see(desk, '✓ Saved');
  expect(writes()).toEqual([`PATCH ${season}`]);
  expect(await api.get(season)).toMatchObject({
    buyIn: 750,
    kitty: { percent: 10 },
    prizes: [
      { name: 'Most wins', by: 'most-wins', amount: 2500 },
      { name: 'Booby prize', by: 'most-losses', amount: 1500 },
      { name: 'Door prize', by: 'draw', share: 1 },
      { name: 'Travelling die', by: 'last-bunko', amount: 0 },
    ],
  });
  expect(await read()).toMatchObject({ pot: 2400, items: [] });

  await desk.getByLabel('The pot counts').selectOption('paid');
  await press(desk, SAVE);
  await answer(desk, 'Yes, change them too');
  await eventually(async () => expect((await read()).pot).toBe(3000));
});

test('the terms show as they are stored, and saved untouched write nothing', async () => {
  const prizes = [fixed('most-wins', 250_000), prize('draw', 33.33), fixed('by-hand', 0)];
  const terms = {
    club: { currency: 'HUF' },
    buyIn: 100_000,
    kitty: { amount: 50_050 },
    roundTo: 500,
    oneDrawEach: true,
    finished: false,
  };
  const { api, night, seasonId, deskAt } = await deskOf(prizes, terms);
  const { desk, writes } = await deskAt(`seasons/${seasonId}/prizes`);
  const expectStored = async () => {
    for (const [label, value] of [
      ['Buy-in for a night', '1000'],
      ['Sum held back', '500.5'],
      ['Sum (HUF)', '2500'],
      ['Round shares down to', '5'],
    ])
      expect(await desk.getByLabel(label).inputValue()).toBe(value);
    await press(desk, SAVE);
    await see(desk, 'Nothing was changed.');
  };
  await expectStored();
  await desk.goto(`/desk/nights/${night.id}/money`);
  await click(desk.getByText('for this night only'));
  await expectStored();
  expect(writes()).toEqual([]);

  await desk.getByLabel('Buy-in for a night').fill('2000');
  await press(desk, SAVE);
  await see(desk, /The buy-in is HUF\s2,000/);
  await press(desk, "Use the season's again");
  await answer(desk);
  await see(desk, /The buy-in is HUF\s1,000/);
  await expectStored();
  expect(await api.get(night.path)).toMatchObject({ buyIn: 100_000, prizes });
});

test('payments are ticked faster than they are answered, and none is dropped', async () => {
  const { api, night, pay, deskAt } = await deskOf([prize('most-wins')], { finished: false });
  await pay('Di', { amount: 500 });
  const { desk, link } = await deskAt(`nights/${night.id}/money`);
  await see(desk, 'paid $5.00');
  await inspect(desk, 'money-payments');
  link.delayMs = 200;
  for (const name of ['Ada', 'Eve', 'Ada', 'Bea'])
    await click(desk.getByRole('checkbox', { name }));
  await pressTwice(desk, 'She has paid the rest: Di');
  await see(desk, 'Collected so far: $18.00');
  const payers = async () =>
    lines(await api.all(`${night.path}/payments`), 'name', 'amount').sort();
  await eventually(async () => expect(await payers()).toEqual(['Bea 600', 'Di 600', 'Eve 600']));

  link.delayMs = 0;
  await press(desk, 'All of these have paid');
  await answer(desk);
  await see(desk, 'Collected so far: $30.00');
});

test('a year is paid in advance, and pays for the next night', async () => {
  const { ids, night, start, accounts, deskAt } = await deskOf([]);
  const february = await start('2027-02-09', ['Ada', 'Bea', 'Cy', 'Di']);
  const { desk } = await deskAt(`nights/${night.id}/money`);
  await click(desk.getByText('Another sum'));
  await desk.getByLabel('Who pays?').selectOption(ids.Ada);
  await desk.getByLabel('She hands over').fill('60');
  await press(desk, 'Record the payment');
  await see(desk, 'paid $60.00');
  await desk.goto(`/desk/nights/${february.id}/money`);
  await see(desk, 'Ada from her credit');
  await inspect(desk, 'money-credit');
  expect((await accounts()).items[0]).toMatchObject({ paid: 6000, credit: 5400 });
});

test('someone with a little credit comes unannounced, and is asked only for the rest', async () => {
  const { club, season, seasonId, api, ids, pay, deskAt } = await deskOf([]);
  await pay('Eve', { amount: 400 });
  const february = await club.addNight(seasonId, { startsAt: '2027-02-09T19:00' });
  const door = await open(`/door#key=${(await club.key('door')).key}&night=${february}`);
  await see(door, 'Pays $2.00. Not signed up');
  const { desk } = await deskAt(`nights/${february}/money`);
  await see(desk, 'has credit, and pays $2.00');

  await press(door, 'Paid: Eve');
  await see(desk, 'Eve paid $2.00');
  expect(await desk.getByText('She has paid the rest').count()).toBe(0);
  expect((await api.get(`${season}/accounts`)).items).toContainEqual(
    expect.objectContaining({ playerId: ids.Eve, paid: 600 }),
  );
});

test('after the finish she names a winner, draws again and records the pay-out, each once', async () => {
  const prizes = [
    { ...fixed('most-wins', 1000), name: 'Most wins' },
    { ...fixed('last-bunko', 0), name: 'Travelling die' },
    { ...fixed('draw', 500), name: 'Door prize' },
  ];
  const { night, read, correct, deskAt } = await deskOf(prizes);
  const { desk, link, writes } = await deskAt(`nights/${night.id}/money`);
  const [, , drawn] = paid(await read());
  await see(desk, '$9.00 goes to the kitty.');
  await see(desk, '$5.00 each');
  await inspect(desk, 'money-prizes');

  link.delayMs = 150;
  await desk.getByLabel('If there was a roll-off').selectOption({ label: 'Bea' });
  await pressTwice(desk, 'Record the roll-off');
  await see(desk, 'Take back the roll-off');
  await press(desk, 'Name the winner: Travelling die');
  await click(desk.getByRole('dialog').getByRole('checkbox', { name: 'Cy' }));
  await inspect(desk, 'money-naming');
  await pressTwice(desk, 'Give the prize');
  await see(desk, 'Take back the naming');
  await pressTwice(desk, 'Draw again: Door prize');
  await pressTwice(desk.getByRole('alertdialog'), 'Yes');
  await eventually(async () =>
    expect(paid(await read())).toEqual(['Bea 1000', 'Cy 0', expect.not.stringMatching(drawn)]),
  );
  await expectTexts(
    desk.locator('.prizes b'),
    (await read()).items.map(({ winners }) => winners[0].name),
  );
  await pressTwice(desk, 'Record the pay-out');
  await see(desk, /Paid out on/);
  const done = ['prizes/1/roll-off', 'prizes/2/winners', 'prizes/3/draw', 'payout'];
  expect(writes()).toEqual(done.map((write) => `PUT ${night.path}/${write}`));

  await correct('Di', [9, 1]);
  await see(desk, 'now give other prizes than were paid out');
  await inspect(desk, 'money-paid-out');
  await press(desk, 'Take back the pay-out');
  await answer(desk);
  await see(desk, 'Record the pay-out');
  expect(paid(await read())[0]).toBe('Di 1000');
});

test('the accounts take an entry and a year-end award, and can be downloaded', async () => {
  const { seasonId, play, pay, accounts, deskAt } = await deskOf([fixed('most-losses', 1000)]);
  await play('2027-02-09', { ...TIED, Ada: [9, 1] });
  for (const name of ['Ada', 'Eve']) await pay(name);
  const { desk, link } = await deskAt(`seasons/${seasonId}/accounts`);
  await expectTexts(desk.locator('.accounts tfoot td'), ['$12.00', '$42.00', '$6.00', '$20.00']);

  link.delayMs = 150;
  await desk.getByLabel('How much').fill('0');
  await desk.getByLabel('What for').fill('New dice');
  await press(desk, 'Enter it');
  await see(desk, 'Enter more than 0.');
  await desk.getByLabel('How much').fill('12.5');
  await pressTwice(desk, 'Enter it');
  await see(desk, 'The kitty holds $15.50');
  await press(desk, 'Give an award: Most Bunkos, Bea');
  await desk.getByLabel('Her award').fill('5');
  await pressTwice(desk, 'Give it from the kitty');
  await see(desk, '✓ Given $5.00');
  expect(await accounts()).toMatchObject({ kitty: 1050, totals: { won: 2500 } });
  await inspect(desk, 'money-accounts');

  await desk.getByLabel('How much').fill('500');
  await desk.getByLabel('What for').fill('A slip');
  await press(desk, 'Enter it');
  await see(desk, 'The kitty holds only $10.50. Take $500.00 from it anyway?');
  await desk.keyboard.press('Escape');
  await press(desk, 'Stop tracking payments');
  await answer(desk);
  await see(desk, 'Everyone counts as having paid');
  await expectTexts(desk.locator('.accounts tfoot td'), ['$54.00', '–', '$6.00', '$25.00']);

  await press(desk, 'Remove: New dice');
  await answer(desk);
  await see(desk, 'The kitty holds $23.00');
  const [download] = await Promise.all([
    desk.waitForEvent('download'),
    press(desk, 'Accounts: Excel'),
  ]);
  expect(download.suggestedFilename()).toBe('Accounts.xlsx');
});

test('a member sees what she has won, and a debt only once', async () => {
  const { api, club, ids, season } = await deskOf([fixed('most-losses', 1000)]);
  const page = await open(`/me#key=${(await club.key('member', { playerId: ids.Di })).key}`);
  await expectTexts(page.locator('.my-money b'), ['$6.00', '$10.00']);
  expect(await page.getByText('You owe').count()).toBe(0);

  await api.patch(season, { tracksPayments: true });
  await api.post(`${season}/next`);
  await page.reload();
  await expectTexts(page.locator('.my-money b'), ['$6.00', '$0.00', '$0.00', '$0.00', '$10.00']);
  await inspect(page, 'money-member');
});
