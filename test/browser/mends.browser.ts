import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { type BunkoNight, startNight } from '../support/bunko-night.js';
import { foundClub } from '../support/club.js';
import { eventually } from '../support/eventually.js';
import { useSharedServer } from '../support/server.js';
import {
  TELEVISION,
  answer,
  click,
  expectAccessible,
  expectPoints,
  expectTexts,
  followLink,
  inspect,
  linkOf,
  photograph,
  press,
  pressTwice,
  see,
  tap,
  useChromium,
} from './chromium.js';
import { NAMES, addNamed } from './people.js';

const server = useSharedServer();
const open = useChromium(server);

const SMALL_PHONE = { width: 375, height: 667 };

async function nightOf(names: string[]) {
  const club = await foundClub(server, { public: true });
  const night = await startNight(club, await club.addSeason(), await addNamed(club, names));
  await night.open();
  const { items } = await night.api.post(`${night.path}/table-keys`);
  const padAt = async (table: number, byTurn = false) => {
    const pad = await open(items[table - 1].url, SMALL_PHONE);
    await pad.locator('.entry-area:enabled').waitFor();
    if (byTurn) await click(pad.getByLabel('Enter one figure for each turn'));
    return pad;
  };
  return { night, padAt, cards: items.map(({ url }) => url) };
}

const deskOf = (night: BunkoNight, screen = '') =>
  open(`/desk/nights/${night.id}${screen}#key=${night.api.key}`);
const expectTable = (night: BunkoNight, table: number, tally: Record<string, unknown>) =>
  eventually(async () => expect(await night.table(table)).toMatchObject(tally));

async function enterTurn(pad: Page, name: string, points: number) {
  await press(pad, name);
  await press(pad, String(points));
}

test('a table that is offline at the bell is not in, and its late taps mend the next seats', async () => {
  const { night, padAt } = await nightOf(NAMES.slice(0, 12));
  const [pad, desk] = [await padAt(2), await deskOf(night)];
  const board = await open(`/board/${night.id}`, TELEVISION);
  await tap(pad, 'Two');
  await expectTable(night, 2, { points: { a: 2, b: 0 } });
  await pad.context().setOffline(true);
  await tap(pad, 'Miss', 'Bunkette', 'One');
  await night.roll(3, ['one']);
  await night.roll(1, ['bunko']);
  await photograph(pad, 'offline-pad', false);
  await press(pad, 'We heard the closing bell');

  await see(pad, 'Tell the organiser your score before you move');
  await see(desk, 'No word from table 2');
  await see(board, 'Waiting for table 2');
  await expectTexts(board.locator('.state'), ['Done', 'No word yet', 'Done']);
  expect(await board.locator('.winner').count()).toBe(2);
  await photograph(pad, 'silent-pad', false);
  await photograph(board, 'silent-board');
  await inspect(desk, 'silent-desk');

  await press(desk, 'Ring in round 2');
  await see(board, 'Roll!');
  await pad.context().setOffline(false);
  await press(desk, 'Accept the taps of table 2 in round 1');
  await see(desk, `${NAMES[5]}: wins 0 → 1`);
  await photograph(desk, 'preview', false);
  await answer(desk);
  await see(desk, 'Who sat where in round 2?');
  await desk.reload();
  await see(desk, 'Who sat where in round 2?');
  await inspect(desk, 'next-seating');
  await press(desk, 'Correct the seats of round 2');
  await eventually(async () => expect((await night.table(3, 2)).seats).toContain(night.players[5]));
});

test('a pad confirms the bell by itself, and another phone or the desk does for a dead one', async () => {
  const { night, padAt } = await nightOf(NAMES.slice(0, 12));
  const pad = await padAt(1);
  await tap(pad, 'One');
  for (const table of [2, 3]) await night.roll(table, ['two'], { confirmsBell: true } as object);
  await expectTable(night, 1, { nextRoll: 2 });
  await night.ring();
  await expectTable(night, 1, { silent: false });
  await see(pad, 'when every table is in');

  await press(await padAt(2), 'Table 2 is right at 2 to 0');
  const desk = await deskOf(night);
  await press(desk, 'Table 3 is right at 2 to 0');
  await see(desk, 'Every table is in');
  await see(pad, /^For round 2/);
});

test('a Bunko from the pad is in the result form, and a swap of chairs asks whose it is', async () => {
  const { night } = await nightOf(NAMES.slice(0, 4));
  const [ann, bea, cora] = night.players;
  const bunkos = () =>
    Promise.all([ann, bea, cora].map(async (id) => (await night.sheet(id)).bunkos));
  const desk = await deskOf(night);
  await night.roll(1, ['bunko']);

  await press(desk, 'Chairs of table 1 in round 1');
  for (const seat of [/Seat 1/, /Seat 3/]) await press(desk, seat);
  await press(desk, 'Save the chairs');
  await see(desk, 'Who rolled the Bunko?');
  await inspect(desk, 'whose-bunko');
  await answer(desk, `Leave it with ${NAMES[0]}`);
  await expectTable(night, 1, { seats: [cora, bea, ann, night.players[3]] });
  expect(await bunkos()).toEqual([1, 0, 0]);

  await press(desk, 'Result of table 1 in round 1');
  expect(await desk.getByLabel(`Bunkos of ${NAMES[0]}`).inputValue()).toBe('1');
  await desk.getByLabel(`Bunkos of ${NAMES[0]}`).fill('');
  await desk.getByLabel(`Bunkos of ${NAMES[2]}`).fill('1');
  await press(desk, 'Save the tally');
  await answer(desk);
  await eventually(async () => expect(await bunkos()).toEqual([0, 0, 1]));
});

test('accepting late taps asks whose a Bunko is, if the chairs were swapped meanwhile', async () => {
  const { night, padAt } = await nightOf(NAMES.slice(0, 8));
  const [ann, bea, cora, dot] = night.players.slice(4);
  const [pad, desk] = [await padAt(2), await deskOf(night)];
  await tap(pad, 'Two');
  await expectTable(night, 2, { points: { a: 2, b: 0 } });
  await pad.context().setOffline(true);
  await tap(pad, 'Bunko');
  await night.api.put(`${night.tablePath(2)}/seats`, { seats: [cora, bea, ann, dot] });
  await night.roll(1, ['bunko']);
  await night.open(2);
  await pad.context().setOffline(false);

  await press(desk, 'Accept the taps of table 2 in round 1');
  await see(desk, 'Who rolled the Bunko?');
  await see(desk, `Move it to ${NAMES[6]}`);
  await inspect(desk, 'whose-late-bunko');
  await answer(desk, `Leave it with ${NAMES[4]}`);
  await eventually(async () =>
    expect(await night.sheet(ann)).toMatchObject({ bunkos: 1, points: 23 }),
  );
  expect((await night.sheet(cora)).bunkos).toBe(0);
});

test('on a link that hangs the result form opens, and opens again with what is unsent', async () => {
  const { night } = await nightOf(NAMES.slice(0, 8));
  const desk = await deskOf(night);
  await see(desk, 'Tables in round 1');
  const link = await linkOf(desk);
  const boxes = [/^Points of Team A/, /^Points of Team B/, `Bunkos of ${NAMES[4]}`].map((label) =>
    desk.getByLabel(label),
  );
  const typed = ['22', '5', '1'];

  link.state = 'hung';
  await press(desk, 'Result of table 2 in round 1');
  for (const [index, box] of boxes.entries()) await box.fill(typed[index]);
  link.state = 'down';
  await press(desk, 'Save the tally');
  await see(desk, '1 entry waiting');
  await press(desk, 'Result of table 2 in round 1');

  expect(await Promise.all(boxes.map((box) => box.inputValue()))).toEqual(typed);
  link.state = 'up';
  await expectTable(night, 2, { points: { a: 22, b: 5 } });
});

test('the finish waits for what was typed before it, and says when it drops a round', async () => {
  const { night } = await nightOf(NAMES.slice(0, 8));
  const desk = await deskOf(night, '/tallies/1');
  await see(desk, '0 of 2 are in');
  const link = await linkOf(desk);
  link.delayMs = 700;
  await desk.keyboard.type('1\n21\n3\n');
  await followLink(desk, 'Back to the night');
  await press(desk, 'Finish, and drop this round');
  await see(desk, 'Nothing in this round will count');
  expect((await night.table(1)).reported).toBe(true);
});

test('a pile of paper goes to the rows that were named', async () => {
  const { night } = await nightOf(['Ann Lee', 'Anna Lee', ...NAMES.slice(0, 10)]);
  await night.report(2, { points: { a: 8, b: 7 } });
  await night.report(3, { points: { a: 3, b: 0 } });
  const desk = await deskOf(night, '/tallies/1');
  await see(desk, '2 of 3 are in');
  await desk.keyboard.type('2\n12\n3\n');
  await see(desk, 'points 7 → 3');
  await desk.keyboard.type('2\n12\n9\n');
  await expectTable(night, 2, { points: { a: 12, b: 9 } });
  expect((await night.table(3)).points).toEqual({ a: 3, b: 0 });

  // There is no table 11, and its figures are not tables 3 and 1.
  await desk.keyboard.type('11\n3\n1\n21\n');
  await see(desk, 'Not found: 11, 3, 1, 21.');
  await see(desk, 'No number is taken');
  await desk.keyboard.type('\n1\n21\n3\n');
  await expectTable(night, 1, { points: { a: 21, b: 3 } });
  expect((await night.table(3)).points).toEqual({ a: 3, b: 0 });

  await desk.goto(`/desk/nights/${night.id}/cards`);
  await see(desk, '0 of 12 are in');
  await desk.keyboard.type('Ann Lee\n140\n10\n2\n' + 'Anm Lee\n' + 'Ann Lee\n14\n10\n2\n');
  await see(desk, 'Not found: Anm Lee');
  await eventually(async () => expect((await night.sheet(night.players[0])).wins).toBe(14));
  expect((await night.sheet(night.players[1])).fromCard).toBe(false);
});

test('on a small phone a turn from before the bell is in view, and beats the tiebreak', async () => {
  const { night, padAt } = await nightOf(NAMES.slice(0, 8));
  const pad = await padAt(2);
  const boxOf = (name: RegExp) => pad.getByRole('button', { name }).boundingBox();
  await pad.locator('.entry-area:enabled').waitFor();
  await pressTwice(pad, /^Miss /);
  await see(pad, `${NAMES[6]} rolls`);
  await photograph(pad, 'small-pad', false);
  expect((await boxOf(/^Undo/)).y - (await boxOf(/^We heard/)).y).toBeGreaterThan(200);

  await night.roll(1, ['bunko']);
  await see(pad, 'Tiebreak');
  await tap(pad, 'One');
  await see(pad, /^For round 2/);
  await photograph(pad, 'small-pad-bell', false);
  await expectAccessible(pad);
  for (const name of [/^Add a turn/, /^We heard/]) {
    const { y, height } = await boxOf(name);
    expect(y + height + (await pad.evaluate<number>('scrollY'))).toBeLessThanOrEqual(
      SMALL_PHONE.height,
    );
  }
  await press(pad, 'Add a turn from before the bell');
  await enterTurn(pad, NAMES[5], 2);
  await expectTable(night, 2, { points: { a: 0, b: 2 }, winner: 'b' });
  await expectPoints(pad, 0, 2);
});

test('a picked name outlasts the bell, and two phones at a table know of each other', async () => {
  const { night, padAt } = await nightOf(NAMES.slice(0, 8));
  const [pad, other] = [await padAt(2, true), await padAt(2, true)];
  await enterTurn(pad, NAMES[4], 3);
  await see(other, 'Another phone is scoring here');
  await see(pad, 'Every tap is sent');
  await enterTurn(other, NAMES[4], 3);
  await see(other, `just entered 3 for ${NAMES[4]}`);
  await answer(other, /^No/);

  await press(pad, NAMES[5]);
  await night.roll(1, ['bunko']);
  await see(pad, 'Dice down');
  expect((await night.table(2)).silent).toBe(true);
  await press(pad, '4');
  await expectTable(night, 2, { points: { a: 3, b: 4 }, winner: 'b', silent: false });
});

test("between rounds the next table's card shows the coming four, and no Undo", async () => {
  const { night, padAt, cards } = await nightOf(NAMES.slice(0, 8));
  const pad = await padAt(2);
  await night.roll(2, ['one']);
  await night.roll(1, ['bunko']);
  await see(pad, /^For round 2/);

  await pad.goto(cards[0]);
  const [one, two, three, four] = (await night.table(1, 2)).seats.map(
    (id) => NAMES[night.players.indexOf(id)],
  );
  await expectTexts(pad.locator('.pair li'), [one, three, two, four]);
  expect(await pad.getByRole('button', { name: 'Undo' }).count()).toBe(0);
  await photograph(pad, 'small-pad-arrived', false);
  await press(pad, 'Mend round 1 at this table');
  await see(pad, `Undo Bunko by ${NAMES[0]}`);
});
