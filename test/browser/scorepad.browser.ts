import { expect, test } from '@jest/globals';
import { startNight } from '../support/bunko-night.js';
import { foundClub } from '../support/club.js';
import { eventually } from '../support/eventually.js';
import { useSharedServer } from '../support/server.js';
import {
  PHONE,
  TELEVISION,
  click,
  expectAccessible,
  expectPoints,
  linkOf,
  photograph,
  press,
  pressTwice,
  see,
  setHidden,
  tap,
  useChromium,
} from './chromium.js';
import { AWKWARD_NAMES, NAMES, addNamed } from './people.js';

const server = useSharedServer();
const open = useChromium(server);

async function padAtTable2(names = NAMES.slice(0, 8), rules = {}) {
  const club = await foundClub(server);
  const night = await startNight(club, await club.addSeason(), await addNamed(club, names), {
    rules,
  });
  await night.open();
  const { items } = await night.api.post(`${night.path}/table-keys`);
  const pad = await open(items[1].url, PHONE);
  await pad.locator('.entry-area:enabled').waitFor();
  await eventually(async () =>
    expect(await pad.evaluate('!!navigator.serviceWorker.controller')).toBe(true),
  );
  const recorded = async (table = 2) =>
    (await night.api.all(`${night.tablePath(table)}/rolls`)).filter(({ voided }) => !voided);
  return { night, pad, recorded, cards: items.map(({ url }) => url) };
}

test('a pad that is cut off before it has its keys says so, and gets them later', async () => {
  const { cards } = await padAtTable2();
  const pad = await open('/', PHONE);
  await pad.context().route('**/scoring', (route) => route.abort());
  await pad.goto(cards[0]);
  await see(pad, 'Every tap is sent');
  await pad.context().setOffline(true);
  await see(pad, 'Until then, keep score on paper');
  expect(await pad.locator('.link').innerText()).toBe('⚠ Offline');

  await pad.context().unrouteAll();
  await pad.context().setOffline(false);
  await tap(pad, 'Two');
  await expectPoints(pad, 2, 0);
});

test('a pad that comes back to a locked round gives its taps to the desk', async () => {
  const { night, pad } = await padAtTable2();
  await tap(pad, 'One');
  await eventually(async () => expect((await night.table(2)).points.a).toBe(1));
  await see(pad, 'Every tap is sent');
  await photograph(pad, 'pad', false);
  await expectAccessible(pad);
  await pad.context().setOffline(true);
  await tap(pad, 'Miss', 'Bunkette', 'Two');
  await see(pad, `${NAMES[5]} rolls`);
  await night.roll(1, ['bunko']);
  await night.open(2);

  await pad.context().setOffline(false);

  await see(pad, '3 taps went to the desk');
  await pad.reload();
  const own = pad.getByRole('alert');
  await expectPoints(own, 1, 7);
  await see(own, `Bunkettes: ${NAMES[5]} 1`);
  await photograph(pad, 'pad-locked');
  await expectAccessible(pad);
  expect(await night.api.all(`${night.path}/late-taps`)).toMatchObject([{ round: 1, table: 2 }]);
  await press(pad, 'OK');
  await own.waitFor({ state: 'detached' });
});

test('a pad that is offline when the next round opens plays it all the same', async () => {
  const { night, pad } = await padAtTable2();
  await night.roll(2, ['one']);
  await night.roll(1, ['bunko']);
  await see(pad, /^For round 2/);
  await pad.context().setOffline(true);
  await pad.reload();
  await night.open(2);

  await press(pad, 'We heard the bell for round 2');
  await tap(pad, 'Two', 'Miss', 'One');
  await expectPoints(pad, 2, 1);
  await pad.context().setOffline(false);

  await eventually(async () => expect((await night.table(2, 2)).points).toEqual({ a: 2, b: 1 }));
});

test('a press aimed at the closing bell cannot land on the next round', async () => {
  const { night, pad } = await padAtTable2();
  const aimedAt = await pad.getByText('We heard the closing bell').elementHandle();

  await night.ring(1);
  await see(pad, 'We heard the bell for round 2');

  await expect(aimedAt.click()).rejects.toThrow('not attached');
  await see(pad.locator('.target'), 'Round 1');
});

test('a level table breaks its tie after the bell, and can add a roll from before it', async () => {
  const { night, pad } = await padAtTable2();
  await pad.getByLabel('First to roll').selectOption({ label: NAMES[5] });
  await night.roll(1, ['bunko']);
  await see(pad, `Tiebreak: ${NAMES[5]} rolls`);
  await tap(pad, 'One');
  await see(pad, 'Dice down');
  const rolls = () => night.api.all(`${night.tablePath(2)}/rolls`);
  await eventually(async () =>
    expect(await rolls()).toMatchObject([{ seat: 2, beforeBell: false }]),
  );

  await press(pad, /^Undo One/);
  await see(pad, 'Tiebreak');
  await pad.getByLabel('The next roll comes after the bell').uncheck();
  await tap(pad, 'Two');
  await press(pad, 'Add a roll from before the bell');
  await tap(pad, 'One');

  await eventually(async () =>
    expect((await rolls()).slice(1)).toMatchObject([{ beforeBell: true }, { beforeBell: true }]),
  );
  await expectPoints(pad, 0, 3);
});

test('a table swaps chairs and reports a paper tally, and is told when it is level', async () => {
  const { night, pad } = await padAtTable2();
  const [five, six, seven, eight] = night.players.slice(4);
  await press(pad, 'Swap chairs');
  await press(pad, /Seat 1/);
  await photograph(pad, 'pad-chairs', false);
  await press(pad, /Seat 2/);
  await press(pad, 'Save the chairs');
  await see(pad, `${NAMES[5]} rolls`);

  await press(pad, 'Report a paper tally');
  await pad.getByLabel('Points of Team A').fill('14');
  await pad.getByLabel('Points of Team B').fill('14');
  await press(pad, 'Save the tally');
  await pad.getByRole('dialog').getByRole('alert').waitFor();
  await photograph(pad, 'pad-paper', false);
  await pad.getByLabel('Points of Team B').fill('23');
  await pad.getByLabel(`Bunkos of ${NAMES[4]}`).fill('1');
  await press(pad, 'Save the tally');

  await expectPoints(pad, 14, 23);
  await night.report(1, { winner: 'a' });
  expect((await night.table(2)).seats).toEqual([six, five, seven, eight]);
  expect(await night.sheet(five)).toMatchObject({ wins: 1, bunkos: 1 });
});

test('any name stays text and leaves the buttons on the screen, which a keyboard can work', async () => {
  const { pad } = await padAtTable2([...NAMES.slice(0, 4), ...AWKWARD_NAMES], {
    wipeout: true,
    targets: [2],
  });
  await see(pad, `${AWKWARD_NAMES[0]} rolls`);
  await pad.keyboard.press('Tab');
  for (const key of ['Enter', 'Enter', 'Space']) {
    await pad.keyboard.press(key);
    await pad.waitForTimeout(550);
  }

  await see(pad, `${AWKWARD_NAMES[1]} rolls for the ghost`);
  await photograph(pad, 'pad-awkward');
  const undo = await pad.getByRole('button', { name: 'Undo' }).boundingBox();
  expect(undo.y + undo.height).toBeLessThanOrEqual(PHONE.height);
  expect(
    await pad.evaluate('[document.images.length, document.documentElement.scrollWidth]'),
  ).toEqual([0, PHONE.width]);
});

test('taps made offline go along to the next table, and 21 is called', async () => {
  const { night, pad, cards } = await padAtTable2();
  await pad.context().setOffline(true);
  await tap(pad, 'Two', 'Bunko');
  await see(pad, '21! Ring the bell');
  await photograph(pad, 'pad-21', false);

  await pad.goto(cards[0]);
  await see(pad, 'Is it still round 1?');
  await see(pad, 'Offline: 2 taps not sent');
  await see(pad, 'Round 1, table 2');
  await photograph(pad, 'pad-moved');
  await expectAccessible(pad);
  await press(pad, 'We heard the bell for round 2');
  await see(pad, 'Seat 1 rolls');
  await tap(pad, 'One');
  await press(pad, 'Go back to round 1');
  await press(pad, 'Leave out');
  await see(pad.locator('.target'), 'Round 1');
  await pad.context().setOffline(false);

  await see(pad, 'Every tap is sent');
  expect((await night.round()).tables.map(({ points }) => points.a)).toEqual([0, 23]);
});

test.each([1, 2])(
  'no control of table %i moves, or takes the place of a key, at the bell',
  async (table) => {
    const { night, pad, cards } = await padAtTable2();
    await pad.goto(cards[table - 1]);
    await night.roll(3 - table, ['one']);
    await tap(pad, 'One');
    const boxOf = (name: RegExp) => pad.getByRole('button', { name }).boundingBox();
    const places = async () => [await boxOf(/^Undo/), await boxOf(/^Swap/), await boxOf(/^Report/)];
    await see(pad, 'Undo One');
    const [before, miss] = [await places(), await boxOf(/^Miss/)];
    await photograph(pad, `pad-${table}-playing`);

    await night.ring();
    await see(pad, /^For round 2/);

    expect(await places()).toEqual(before);
    expect(await pad.locator('.entry-area :is(button, input, a)').count()).toBe(0);
    await pad.mouse.click(miss.x + miss.width / 2, miss.y + miss.height / 2);
    await see(pad, 'Undo One');
    await photograph(pad, `pad-${table}-bell`);
    await expectAccessible(pad);
  },
);

test('every button, pressed twice on a slow link, acts once', async () => {
  const { night, pad, cards, recorded } = await padAtTable2();
  await pad.goto(cards[0]);
  await night.roll(2, ['one']);
  (await linkOf(pad)).delayMs = 600;
  const pressEnabledTwice = async (name: string | RegExp, apartMs: number) => {
    await pad.getByRole('button', { name, disabled: false }).waitFor();
    await pressTwice(pad, name, apartMs);
  };

  await pressEnabledTwice(/^One /, 120);
  await pressEnabledTwice(/^Two /, 400);
  await pressEnabledTwice(/^Undo/, 250);
  await see(pad, 'Every tap is sent');
  expect(await recorded(1)).toMatchObject([{ outcome: 'one' }]);
  await pressEnabledTwice('Ring the closing bell', 300);
  await pressEnabledTwice('Ring in round 2', 300);

  await see(pad, 'twos');
  expect(await night.round(2)).toMatchObject({ status: 'playing', bell: null });
});

test('the head table goes by its own bells, though it can read nothing', async () => {
  const { night, pad, cards } = await padAtTable2();
  await night.roll(2, ['one']);
  await pad.goto(cards[0]);
  await tap(pad, 'One');
  await see(pad, 'Every tap is sent');
  await pad.route('**/v1/**', (route) =>
    route.request().method() === 'GET' ? undefined : route.continue(),
  );

  await press(pad, 'Ring the closing bell');
  await see(pad, 'Bell! Dice down');
  await press(pad, 'Take back the closing bell');

  await see(pad, `${NAMES[0]} rolls`);
  expect(await night.round()).toMatchObject({ status: 'playing', bell: null });
});

test('the head table plays on if its bell is taken back before it hears of either', async () => {
  const { night, pad, cards } = await padAtTable2();
  await pad.goto(cards[0]);
  await tap(pad, 'One');
  await see(pad, 'Every tap is sent');
  const link = await linkOf(pad);
  link.state = 'hung';
  await pad.route('**/bells', () => undefined);
  await press(pad, 'Ring the closing bell');
  await see(pad, 'Bell! Dice down');

  await night.ring();
  await night.api.delete(`${night.path}/rounds/1/bells/close`);
  link.state = 'up';
  await pad.reload();

  await see(pad, `${NAMES[0]} rolls`);
});

test('a tap that follows a press on the closing bell is not sent as before it', async () => {
  const { pad, cards, recorded } = await padAtTable2();
  await pad.goto(cards[0]);
  await pad.locator('.entry-area:enabled').waitFor();
  (await linkOf(pad)).delayMs = 1500;

  await press(pad, 'Ring the closing bell');
  await tap(pad, 'Two');

  await eventually(async () => expect(await recorded(1)).toMatchObject([{ beforeBell: false }]));
});

test('a table enters one figure for each turn, even while the bell rings', async () => {
  const { night, pad, recorded } = await padAtTable2();
  await click(pad.getByLabel('Enter one figure for each turn'));
  await press(pad, NAMES[6]);
  await photograph(pad, 'pad-turns', false);
  await expectAccessible(pad);
  await pressTwice(pad, '3');
  await expectPoints(pad, 3, 0);

  await press(pad, NAMES[5]);
  await press(pad, 'Bunkette');
  const points = pad.getByLabel('Points of the whole turn');
  await points.fill('4');
  await press(pad, 'Save the turn');
  await see(pad, 'alone are worth 5');
  await photograph(pad, 'pad-turn-form', false);
  await night.roll(1, ['bunko']);
  await see(pad, 'Dice down');
  await points.fill('7');
  await press(pad, 'Save the turn');

  await eventually(async () => expect((await night.table(2)).winner).toBe('b'));
  expect(await recorded()).toMatchObject([
    { seat: 3, points: 3 },
    { seat: 2, points: 7, bunkettes: 1, beforeBell: true },
  ]);
});

test('between rounds, swapping chairs leaves the finished round alone unless she asks', async () => {
  const { night, pad } = await padAtTable2();
  await night.roll(2, ['one']);
  await night.roll(1, ['bunko']);
  await see(pad, /^For round 2/);
  const [finished, next] = [await night.table(2), await night.table(2, 2)];

  await press(pad, 'Swap chairs');
  await press(pad, /Seat 1/);
  await press(pad, /Seat 2/);
  await press(pad, 'Save the chairs');

  await eventually(async () => expect((await night.table(2, 2)).seats[0]).toBe(next.seats[1]));
  expect(await night.table(2)).toEqual({ ...finished, version: expect.any(Number) });
  await press(pad, 'Swap chairs');
  await press(pad, 'Change round 1 instead');
  await press(pad, /Seat 1/);
  await press(pad, /Seat 2/);
  await press(pad, 'Save the chairs');
  await see(pad, `${NAMES[4]}: wins 1 → 0`);
});

test('hidden tabs let go of their feeds, so a seventh can send', async () => {
  const { pad, cards, recorded } = await padAtTable2();
  let tab = pad;
  for (let tabs = 1; tabs < 7; tabs++) {
    await setHidden(tab, true);
    tab = await pad.context().newPage();
    const following = tab.waitForResponse('**/live?*');
    await tab.goto(cards[1]);
    await following;
  }
  await tap(tab, 'Two');
  await eventually(async () => expect(await recorded()).toMatchObject([{ outcome: 'two' }]));

  await setHidden(pad, false);
  await expectPoints(pad, 2, 0);
});

test('a newer page replaces the one that is kept for reloading offline', async () => {
  const { pad } = await padAtTable2();
  await pad.evaluate(`caches.open('headtable-scorepad').then((cache) =>
    cache.put('/assets/table.js', new Response('document.body.append("The old page")')))`);
  const reload = async (offline: boolean, text: string) => {
    await pad.context().setOffline(offline);
    await pad.reload();
    await see(pad, text);
  };
  await reload(true, 'The old page');
  await reload(false, 'Every tap is sent');
  await reload(true, 'Offline. You can keep tapping.');
});

test('a timed round counts down on a pad and a board whose clocks are wrong', async () => {
  const { night, pad } = await padAtTable2(undefined, { roundSeconds: 600 });
  const board = await open(
    `/board/${night.id}#key=${(await night.club.key('viewer')).key}`,
    TELEVISION,
  );
  const { closesAt } = await night.round();

  for (const [name, page, hours] of [
    ['pad', pad, 3],
    ['board', board, -5],
  ] as const) {
    await page.clock.install({ time: Date.now() + hours * 3_600_000 });
    await page.reload();
    const secondsShown = async () => {
      const [minutes, seconds] = (await page.getByRole('timer').innerText()).split(':');
      return 60 * Number(minutes) + Number(seconds);
    };
    await eventually(async () => {
      const left = (Date.parse(closesAt) - Date.now()) / 1000;
      expect(Math.abs((await secondsShown()) - left)).toBeLessThan(3);
    });
    const first = await secondsShown();
    await eventually(async () => expect(await secondsShown()).toBeLessThan(first));
    await photograph(page, `${name}-timed`, false);
  }
});
