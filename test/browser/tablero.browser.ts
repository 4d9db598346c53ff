import { expect, test } from '@jest/globals';
import type { Page, Request } from 'playwright-core';
import { TableroNight, tableroNight } from '../games/tablero/api/tablero-night.js';
import { foundClub } from '../support/club.js';
import { eventually } from '../support/eventually.js';
import { useSharedServer } from '../support/server.js';
import {
  PHONE,
  TELEVISION,
  answer,
  click,
  expectAccessible,
  expectTexts,
  followLink,
  inspect,
  linkOf,
  photograph,
  press,
  pressTwice,
  see,
  useChromium,
} from './chromium.js';
import { AWKWARD_NAMES, NAMES, addNamed } from './people.js';

const server = useSharedServer();
const open = useChromium(server);

const OPENING = [
  { type: 'roll', dice: [5, 4] },
  { type: 'roll', dice: [6, 1] },
  { type: 'choose-starter', side: 'a' },
];

async function nightOf(people: number, names = NAMES) {
  const { club, seasonId, id } = await tableroNight(server, { people: 0, club: { public: true } });
  const all = Array.from({ length: people }, (_, at) => names[at] ?? `${NAMES[at % 12]} ${at}`);
  const night = new TableroNight(club, seasonId, id, await addNamed(club, all));
  const desk = (path = '') => open(`/desk/nights/${id}${path}#key=${club.api.key}`);
  const beat = async (winner: string, loser: string) => {
    const match = await night.pair(winner, loser);
    await match.play({ type: 'report', winner: 'a' });
    return match;
  };
  return { night, desk, beat, matches: () => night.api.all(`${night.path}/matches`) };
}

/** Whole, and on the screen together. */
async function expectInView(page: Page, ...selectors: string[]) {
  for (const selector of selectors) {
    const { y, height } = await page.locator(selector).boundingBox();
    expect([selector, y >= -1, y + height <= page.viewportSize().height + 1]).toEqual([
      selector,
      true,
      true,
    ]);
  }
}

const allSaved = (page: Page) => expectTexts(page.locator('.unsent'), ['']);

test('two players make a Tablero line on a board that offers only legal moves', async () => {
  const club = await foundClub(server, { public: true });
  await addNamed(club, NAMES.slice(0, 6));
  const season = await club.addSeason({ game: 'tablero' });
  const night = await club.addNight(season);
  const [a, b] = NAMES;
  const board = await open(`/board/${night}`, TELEVISION);
  const desk = await open(`/desk/nights/${night}#key=${club.api.key}`);

  await desk.getByLabel('Everyone').check();
  await desk.getByLabel('Side A').selectOption({ label: a });
  await desk.getByLabel('Side B').selectOption({ label: b });
  await press(desk, 'Pair them');
  await press(desk, 'Plan a round robin');
  await click(desk.getByRole('button', { name: /^Pair .* v / }).first());
  await see(board, '2 matches in play');
  await photograph(desk, 'desk-tablero');
  await followLink(desk, `${a} v ${b}`);

  const roll = async (prompt: string, ...dice: number[]) => {
    await see(desk, prompt);
    for (const face of dice) await press(desk, `Die showing ${face}`);
  };
  const move = async (...steps: string[][]) => {
    for (const [from, to] of steps) {
      await press(desk, `Glass on ${from}`);
      await press(desk, `Move it to ${to}`);
    }
  };
  const offered = (name: string) =>
    desk
      .getByRole('button', { name })
      .evaluateAll((buttons) => buttons.map(({ ariaLabel }) => ariaLabel.slice(-2)));

  await roll("Roll for the Queen's number", 5, 4);
  await roll('Roll a die each', 6, 1);
  await press(desk, `${a} starts`);
  await roll(`${a} to roll`, 4, 2);
  await press(desk, 'Glass on D1');
  expect(await offered('Move it to')).toEqual(['D5', 'D3']);
  await photograph(desk, 'desk-match', false);
  await expectInView(desk, '.thrown', '.glasses', '.dice-pad');
  await press(desk, 'Move it to D5');
  await press(desk, 'Glass on C7');
  expect(await offered('Move it to')).toEqual(['C5']);
  expect(await offered('Glass on')).toEqual(['A7', 'B7', 'C7', 'E1', 'F1', 'G1']);
  await press(desk, 'Move it to C5');
  await roll(`${a} to roll`, 4, 4);
  await move(['E1', 'E5'], ['F1', 'F5']);
  await see(desk, `${a} to roll`);
  await desk.setViewportSize(PHONE);
  await desk.reload();
  await roll(`${a} to roll`, 2, 2);
  await see(desk, 'Tap the first glass');
  await photograph(desk, 'desk-match-phone', false);
  await expectInView(desk, '.thrown', '.glasses', '.dice-pad');
  await move(['A7', 'A5'], ['B7', 'B5']);

  await see(board, `A line! ${a} shares it out`);
  await board.getByRole('img', { name: 'Glasses on A5, B5, C5, D5, E5, F5, G1' }).waitFor();
  await photograph(board, 'board-tablero');
  await expectAccessible(board);
  await expectAccessible(desk);
  await press(desk, 'Share the line');
  await expectTexts(desk.locator('.player b'), [7, 12]);
  await roll(`${b} to roll`, 5, 4);
  await press(desk, 'G1');
  await expectTexts(desk.locator('.player b'), [7, 11]);
  await press(desk, 'Undo');
  await expectTexts(desk.locator('.player b'), [7, 12]);

  const leaderboard = await open(`/standings/${season}`);
  await press(desk, 'End the match');
  await press(desk, `${b} resigns`);
  await see(board, `${a} won`);
  await expectTexts(leaderboard.locator('tbody tr:first-child td'), [1, 0, 1, 0, '100%', 1]);

  await followLink(desk, 'All matches');
  await press(desk, 'Finish the night');
  await see(
    desk.getByRole('alertdialog'),
    /not over counts for nobody.* 13 planned matches have not been played/,
  );
  await answer(desk);
  await expectTexts(board.locator('tbody tr:first-child > *'), [`1. ${a}`, 1, 0, 0, 1]);
});

test('a double tap pairs once, and the round robin shows its plan', async () => {
  const { desk: openDesk, matches } = await nightOf(5);
  const desk = await openDesk();
  const link = await linkOf(desk);
  await desk.getByLabel('Everyone').check();
  await press(desk, 'Pair them');
  for (const side of ['Side A', 'Side B'])
    await desk.getByLabel(side).selectOption({ label: NAMES[0] });
  await press(desk, 'Pair them');
  await see(desk, 'Choose two different players.');
  expect(link.writes).toEqual([]);

  await desk.getByLabel('Side B').selectOption({ label: NAMES[1] });
  await pressTwice(desk, 'Pair them', 400);
  await see(desk, 'In play');
  await pressTwice(desk, 'Plan a round robin', 120);
  const plan = desk.getByRole('region', { name: 'Round robin' });
  await see(plan, 'sits out');
  expect(await plan.locator('li').count()).toBe(10);

  link.delayMs = 700;
  const next = await plan
    .getByRole('button', { name: /^Pair / })
    .first()
    .textContent();
  await pressTwice(plan, next, 600);
  await expectTexts(plan.getByText('In play'), ['In play', 'In play']);
  expect([(await matches()).length, link.writes.length]).toEqual([2, 3]);
  await inspect(desk, 'desk-round-robin');

  await press(desk, 'Withdraw the plan');
  await answer(desk, /^No/);
  expect(link.writes).toHaveLength(3);
});

test('a double tap throws once, undoes once and names no winner', async () => {
  const { night, desk: openDesk } = await nightOf(2);
  const match = await night.pair();
  await match.play(...OPENING);
  const desk = await openDesk(`/matches/${match.id}`);
  const link = await linkOf(desk);
  const taken = async () => {
    await allSaved(desk);
    return (await match.read()).lastAction;
  };

  for (const [delayMs, apartMs] of [
    [0, 120],
    [0, 400],
    [2500, 700],
  ]) {
    link.delayMs = delayMs;
    link.writes.length = 0;
    await pressTwice(desk, 'Throw the dice for us', apartMs);
    expect(await taken()).toBeGreaterThan(3);
    await pressTwice(desk, 'Undo', apartMs);
    expect([await taken(), link.writes.length]).toEqual([3, 2]);
  }

  link.delayMs = 0;
  await press(desk, 'Die showing 3');
  await pressTwice(desk, 'Die showing 4');
  await see(desk, `${NAMES[1]} to roll`);
  await see(desk, 'Tap die 1 of 2');

  await pressTwice(desk, 'End the match', 300);
  await inspect(desk, 'desk-end-match');
  await press(desk, 'Close');
  await allSaved(desk);
  expect([(await match.read()).winner, link.writes.length]).toEqual([null, 3]);
});

test('rolls entered on a slow link all count, and one that another device overtook is shown', async () => {
  const { night, desk: openDesk } = await nightOf(2);
  const match = await night.pair();
  await match.play(...OPENING);
  const desk = await openDesk(`/matches/${match.id}`);
  const roll = async (...dice: number[]) => {
    for (const face of dice) await press(desk, `Die showing ${face}`);
  };
  const actions = () => night.api.all(`${match.path}/actions`);
  let release: () => void;
  let held: Promise<void>;
  const hold = () => (held = new Promise((resolve) => (release = resolve)));
  await desk.route('**/actions', (route) => held.then(() => route.continue()));

  void hold();
  await roll(3, 4, 3, 4, 6, 5);
  await see(desk, 'Saving the roll of 3 and 4, the roll of 3 and 4, the roll of 6 and 5');
  release();
  await allSaved(desk);
  expect(await actions()).toHaveLength(6);
  expect(await match.read()).toMatchObject({ dice: [6, 5], active: 'b' });

  void hold();
  await roll(1, 6, 2, 5);
  await match.play({ number: 7, type: 'roll', dice: [6, 6] });
  release();
  await expectTexts(desk.getByRole('alert'), [
    'Not saved: the roll of 1 and 6, the roll of 2 and 5. Someone else entered something first. Look at the screen, then try again.',
  ]);
  expect(await actions()).toHaveLength(7);

  await see(desk, `${NAMES[0]} to roll`);
  await press(desk, 'Leave it out');
  await roll(2, 5);
  await eventually(async () =>
    expect(await match.read()).toMatchObject({ dice: [2, 5], lastAction: 8 }),
  );
});

test('the television follows the boards on screen, and leaves the desk its connections', async () => {
  const { night } = await nightOf(2);
  const matches = [];
  for (let count = 0; count < 8; count++) matches.push(await night.pair());
  const board = await open('/', TELEVISION);
  await board.clock.install();
  const feeds = new Set<Request>();
  const readings = [];
  board.on('request', (request) => {
    if (request.url().includes('/live')) feeds.add(request);
    else readings.push(request.url());
  });
  board.on('requestfailed', (request) => feeds.delete(request));
  const followed = () => [...feeds].map((request) => request.url().split('/')[5]).sort();
  const expectFollowed = (some) =>
    eventually(() => expect(followed()).toEqual([night, ...some].map(({ id }) => id).sort()));

  await board.goto(`/board/${night.id}`);
  await press(board, 'Hold');
  await expectFollowed(matches.slice(0, 4));
  await press(board, 'Next');
  await expectFollowed(matches.slice(4));

  const desk = await board.context().newPage();
  await desk.goto(`/desk/nights/${night.id}/matches/${matches[5].id}#key=${night.api.key}`);
  for (const face of [5, 4]) await press(desk, `Die showing ${face}`);
  await see(board, 'Queen 9');
  await desk.close();

  readings.length = 0;
  await board.clock.runFor(8000);
  expect(readings).toEqual([]);
});

test('a knock-out is seeded at the desk, scored from a link, corrected and won', async () => {
  const { night, desk: openDesk, beat, matches } = await nightOf(5);
  const [one, two, three, four, five] = night.players;
  const desk = await openDesk();
  const link = await linkOf(desk);
  await desk.getByLabel('Everyone').check();
  await press(desk, 'Set up a knock-out');
  for (const name of NAMES.slice(0, 5)) await press(desk.getByRole('dialog'), name);
  await inspect(desk, 'desk-seeding');
  await pressTwice(desk, 'Draw the bracket for 5 players');
  await press(desk, `Pair ${NAMES[3]} v ${NAMES[4]}`);
  const { players } = await night.api.get(`${night.path}/knock-out`);
  expect(players.map(({ id }) => id)).toEqual(night.players);

  await followLink(desk, NAMES[3]);
  await press(desk, 'Link for the players');
  const address = await desk.locator('.copyable p').textContent();
  await press(desk, 'Close');
  await press(desk, 'Link for the players');
  await see(desk, address);
  await press(desk, 'Close');
  expect(link.writes).toHaveLength(3);

  const phone = await open(address, PHONE);
  for (const face of [5, 4]) await press(phone, `Die showing ${face}`);
  await see(desk, 'Queen 9');
  await expectInView(phone, '.state-of-play', '.glasses', '.dice-pad');
  await inspect(phone, 'own-match');
  await press(phone, 'End the match');
  await press(phone, `${NAMES[4]} won`);
  await see(desk, `${NAMES[4]} won`);
  await phone.close();

  await beat(five, one);
  await beat(two, three);
  const final = await night.pair(five, two);
  await desk.reload();
  await press(desk, 'Undo');
  await see(
    desk.getByRole('alertdialog'),
    `This affects ${NAMES[0]} v ${NAMES[4]} (played) and ${NAMES[4]} v ${NAMES[1]} (in play).`,
  );
  await answer(desk);
  await see(desk, 'no longer follows from the results');
  await press(desk, 'End the match');
  await press(desk, `${NAMES[3]} won`);
  await see(desk.locator('.state-of-play'), `${NAMES[3]} won`);
  await followLink(desk, 'All matches');
  await expectTexts(
    desk.getByRole('list', { name: 'No longer in the bracket' }).getByRole('link'),
    [`${NAMES[4]} v ${NAMES[0]}`, `${NAMES[4]} v ${NAMES[1]}`],
  );
  await inspect(desk, 'desk-displaced');
  expect(await matches()).toHaveLength(4);

  await night.api.patch(final.path, { cancelled: true });
  await beat(four, one);
  await beat(two, four);
  const board = await open(`/board/${night.id}`, TELEVISION);
  await see(board, `${NAMES[1]} wins the knock-out`);
  await photograph(board, 'board-bracket-5');

  // A friendly match gives the runner-up the most wins.
  await beat(four, three);
  await night.finish();
  for (const page of [board, desk])
    await expectTexts(page.locator('tbody tr:nth-child(-n + 2) > th'), [
      `1. ${NAMES[1]}`,
      `2. ${NAMES[3]}`,
    ]);
});

test('someone goes home, third place is played for, and the television drops her match', async () => {
  const { night, desk: openDesk, beat } = await nightOf(4);
  const [one, two, three, four] = night.players;
  const desk = await openDesk();
  await desk.getByLabel('Everyone').check();
  await press(desk, 'Set up a knock-out');
  for (const name of NAMES.slice(0, 4)) await press(desk.getByRole('dialog'), name);
  await desk.getByLabel('play for third').check();
  await press(desk, 'Draw the bracket for 4 players');
  await press(desk, `Pair ${NAMES[0]} v ${NAMES[3]}`);
  const board = await open(`/board/${night.id}`, TELEVISION);
  await see(board, '1 match in play');

  await click(desk.getByText('Someone has not come'));
  await desk.getByLabel('Who is out?').selectOption(four);
  await press(desk, 'Withdraw her');
  await see(board.locator('.bracket'), 'Walkover');
  await see(board, 'For third place');
  expect(await board.getByText('1 match in play').count()).toBe(0);
  await beat(three, two);
  await beat(one, three);
  await expectTexts(desk.getByRole('list', { name: 'Places' }).getByRole('listitem'), [
    `1. ${NAMES[0]}`,
    `2. ${NAMES[2]}`,
    `3. ${NAMES[1]}`,
  ]);
  await expectInView(board, '.bracket');
  await photograph(board, 'board-bracket-third');
  await inspect(desk, 'desk-bracket-third');
});

test('seeds come from the standings, and a forgotten match is added after the finish', async () => {
  const { night, desk: openDesk, beat, matches } = await nightOf(3);
  const [one, two, three] = night.players;
  await beat(three, two);
  const desk = await openDesk();
  await desk.getByLabel('Everyone').check();
  await press(desk, 'Set up a knock-out');
  await press(desk, 'Seed by the standings');
  await see(desk, `1 ${NAMES[2]}`);
  await press(desk, 'Draw the bracket for 3 players');
  await see(desk, 'Semi-finals');
  const { players } = await night.api.get(`${night.path}/knock-out`);
  expect(players.map(({ id }) => id)).toEqual([three, two, one]);

  await night.finish();
  await click(desk.getByText('Add a forgotten match'));
  await desk.getByLabel('Side A').selectOption(one);
  await desk.getByLabel('Side B').selectOption(two);
  await press(desk, 'Pair them');
  await see(desk, 'In play');
  expect(await matches()).toHaveLength(2);
});

test.each([
  [2, 1],
  [16, 1],
  [128, 8],
])('a bracket of %i can be read, on %i screens of a television', async (people, screens) => {
  const { night, desk: openDesk } = await nightOf(people, [
    'Elizabeth Montgomery',
    ...(people === 16 ? AWKWARD_NAMES : []),
  ]);
  await night.api.post(`${night.path}/knock-out`, { players: night.players });
  const board = await open(`/board/${night.id}`, TELEVISION);
  await see(board, 'Elizabeth Montgomery');
  if (screens > 1) await press(board, 'Hold');
  await photograph(board, `board-bracket-${people}`);
  await expectAccessible(board);

  const shown = new Set();
  for (let screen = 1; screen <= screens; screen++) {
    await expectInView(board, '.bracket');
    for (const name of await board.locator('.entrant bdi').allTextContents()) shown.add(name);
    if (screens > 1) await press(board, 'Next');
  }
  expect(shown.size).toBe(people);
  const size = await board
    .locator('.entrant')
    .first()
    .evaluate((each) => getComputedStyle(each).fontSize);
  expect(parseFloat(size)).toBeGreaterThanOrEqual(24);
  await board.setViewportSize(PHONE);
  await photograph(board, `board-bracket-${people}-phone`);
  expect(await board.evaluate('document.documentElement.scrollWidth')).toBe(PHONE.width);
  await board.close();

  const desk = await openDesk();
  await see(desk.locator('.bracket'), 'Elizabeth Montgomery');
  expect(await desk.locator('.entrant bdi').count()).toBe(people);
  await inspect(desk, `desk-bracket-${people}`);
});
