import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { startNight } from '../support/bunko-night.js';
import { foundClub } from '../support/club.js';
import { eventually } from '../support/eventually.js';
import { useSharedServer } from '../support/server.js';
import {
  PHONE,
  TELEVISION,
  expectAccessible,
  expectPoints,
  inspect,
  photograph,
  press,
  see,
  useChromium,
} from './chromium.js';
import { NAMES, addNamed } from './people.js';

const server = useSharedServer();
const open = useChromium(server);

const LONG_NAME = 'Elizabeth Montgomery';

async function boardOf(people: number, season = {}, { role = 'viewer', ...details } = {}) {
  const club = await foundClub(server, details);
  const names = Array.from({ length: people }, (_, index) =>
    index === 0 ? LONG_NAME : `${NAMES[index % 12]}${index < 12 ? '' : ` ${index}`}`,
  );
  const night = await startNight(club, await club.addSeason(season), await addNamed(club, names));
  const { key } = await club.key(role);
  return { night, names, key, board: await open(`/board/${night.id}#key=${key}`, TELEVISION) };
}

/** The texts that end in an ellipsis, or stick out of their card or the screen. */
function cutShort(page: Page, selector: string) {
  return page.evaluate(`[...document.querySelectorAll('${selector}')].filter((each) => {
    const frame = each.closest('.card, .entry').getBoundingClientRect();
    const { bottom } = each.getBoundingClientRect();
    return each.scrollWidth > each.clientWidth || bottom > Math.min(frame.bottom + 2, innerHeight);
  }).map((each) => each.textContent)`);
}

const expectWhole = (page: Page, selector: string) =>
  eventually(async () => expect(await cutShort(page, selector)).toEqual([]));

test.each([3, 4, 12, 13])('with %i tables, names are whole and seats are given', async (tables) => {
  const { night, board } = await boardOf(tables * 4);
  await see(board, 'Find your table on your phone');
  const hers = board.locator('li:not(:has(li))', {
    has: board.getByText(LONG_NAME, { exact: true }),
  });
  expect(await hers.innerText()).toContain('Seat 1');
  await photograph(board, `board-${tables}-tables-seats`);
  await expectWhole(board, '.fitted-line > *');
  if (tables === 3 || tables === 13) await expectAccessible(board);

  await night.open();
  await night.roll(1, ['bunko']);
  await see(board, `Bunko for ${LONG_NAME}!`);
  await see(board, 'Not in yet');
  await night.report(2, { points: { a: 2, b: 21 }, bunkos: { [night.players[5]]: 1 } });
  await see(board, `Bunko for ${NAMES[5]}!`);
  await photograph(board, `board-${tables}-tables-bell`);
  await expectWhole(board, '.fitted-line > *');
  if (tables === 3 || tables === 13) await expectAccessible(board);
});

test('a hall of 99 is paged through, in letters that a room can read', async () => {
  const { board } = await boardOf(99);
  await board.setViewportSize({ width: 1280, height: 720 });
  await press(board, 'Hold');
  for (let screen = 1; screen <= 5; screen++) {
    await see(board, `Screen ${screen} of 5`);
    await expectWhole(board, '.fitted-line > *');
    const sizes: number[] = await board.evaluate(`[...document.querySelectorAll('.entry bdi')]
      .map((each) => parseFloat(getComputedStyle(each).fontSize))`);
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(15);
    await photograph(board, 'board-99-seats');
    await press(board, 'Next');
  }
});

test('the board asks nothing while it waits, shows a late tiebreak, and ends the last round', async () => {
  const { night, board } = await boardOf(8, { rules: { quarters: 1, targets: [1, 2] } });
  // A board that opens after the bell does not ring, and would still be making its first reads.
  await see(board, 'Find your table on your phone');
  await night.open();
  await night.roll(1, ['bunko']);
  await see(board.locator('.board.ringing'), 'Waiting for table 2');
  await board.locator('.board.ringing').waitFor({ state: 'detached' });
  const asked = [];
  board.on('request', (request) => asked.push(request.url()));
  await board.waitForTimeout(1500);
  expect(asked).toEqual([]);

  await night.roll(2, ['two']);
  await see(board, 'Bell from table 1!');
  await board.waitForTimeout(1500);
  await expectPoints(board, 21, 0, 2, 0);
  await see(board, 'Find your seats');

  await night.playOnPaper(2);
  await see(board, 'That was the last round!');
});

test('six prizes fit one screen, in forints', async () => {
  const prizes = [1, 2, 3, 4, 5, 6].map((number) => ({
    name: `Draw ${number}`,
    by: 'draw',
    share: 1,
  }));
  const { night, board } = await boardOf(12, { buyIn: 100_000, prizes }, { currency: 'HUF' });
  await night.playOnPaper(1);
  await night.finish({ force: true });

  await see(board, 'Draw 6');
  await see(board, /HUF\s2,000\b/);
  await photograph(board, 'board-six-prizes');
  await expectWhole(board, '.prizes li, .fitted-line > *');
  await expectAccessible(board);
});

test('everyone who shares a prize is named', async () => {
  const prizes = [{ name: 'Most wins', by: 'most-wins', share: 1 }];
  const { night, board, names } = await boardOf(120, { buyIn: 500, prizes });
  await night.playOnPaper(1);
  await night.finish({ force: true });

  const winners = board.locator('.prizes b');
  const screens = board.getByRole('navigation', { name: 'Prizes' });
  await press(screens, 'Hold');
  let shown = await winners.textContent();
  await photograph(board, 'board-shared-prize');
  await expectWhole(board, '.prizes li');
  await press(screens, 'Next');
  await see(board, 'Most wins, continued');
  shown += await winners.textContent();
  expect(names.filter((name, index) => index % 2 === 0 && !shown.includes(name))).toEqual([]);
});

test("the board's code leads to a page where a player follows her own table", async () => {
  const { night, board, key } = await boardOf(12);
  const link = await board.getByRole('link', { name: 'Find your table' }).getAttribute('href');
  expect(link).toBe(`${server.url}/seats/${night.id}#key=${key}`);
  const phone = await open(link, PHONE);
  await phone.getByLabel('Your name').fill('rítA kow');
  await inspect(phone, 'seats-search');
  await press(phone, NAMES[5]);
  await see(phone, 'Table 2');
  await see(phone, `Seat 2, with ${NAMES[7]}`);

  await night.playOnPaper(1, () => 'b');
  await see(phone, 'For round 2, go to');
  await phone.reload();
  await see(phone, 'Table 3');
  await inspect(phone, 'seats-found');
});

test.each([
  [false, []],
  [true, [expect.stringMatching(/\/seats\/[\w-]+$/)]],
])("a board never shows the room a member's key (public: %s)", async (isPublic, links) => {
  const { board } = await boardOf(4, {}, { role: 'member', public: isPublic });
  await see(board, 'Find your seats');
  await board.waitForTimeout(500);
  await eventually(async () =>
    expect(await board.evaluate('[...document.links].map(({ href }) => href)')).toEqual(links),
  );
});
