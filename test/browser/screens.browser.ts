import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { startNight } from '../support/bunko-night.js';
import { foundClub } from '../support/club.js';
import { seeded } from '../support/dice.js';
import { useServer } from '../support/server.js';
import {
  PHONE,
  TELEVISION,
  expectTexts,
  answer,
  photograph,
  press,
  see,
  useChromium,
} from './chromium.js';
import { AWKWARD_NAMES, NAMES, addNamed } from './people.js';

const server = useServer();
const open = useChromium(server);

async function expectToFit(page: Page) {
  const size =
    '(({ scrollWidth, scrollHeight }) => ({ width: scrollWidth, height: scrollHeight }))(document.documentElement)';
  expect(await page.evaluate(size)).toEqual(page.viewportSize());
}

function crowd(people: number) {
  const part = (index: number, which: number) => NAMES[index % NAMES.length].split(' ')[which];
  const names = Array.from(
    { length: people - AWKWARD_NAMES.length },
    (_, index) => `${part(index, 0)} ${part(Math.floor(index / 12) + index, 1)}`,
  );
  return [...AWKWARD_NAMES, ...names];
}

test.each([3, 12, 100])(
  'the board of %i tables fits a television from the first bell to the prizes',
  async (tables) => {
    const club = await foundClub(server);
    const prizes = [
      { name: 'Most wins', by: 'most-wins', share: 2 },
      { name: 'Door prize', by: 'draw', share: 1 },
    ];
    const season = await club.addSeason({ buyIn: 500, prizes, rules: { bell: 'head-table' } });
    const night = await startNight(club, season, await addNamed(club, crowd(tables * 4)));
    const board = await open(
      `/board/${night.id}#key=${(await club.key('member')).key}`,
      TELEVISION,
    );
    const look = async (text: string, name: string) => {
      await see(board, text);
      await photograph(board, `board-${tables}-${name}`);
      await expectToFit(board);
    };

    await look('Find your seats', 'seats');
    await night.open();
    const random = seeded(tables);
    for (let table = 2; table < tables; table++) {
      await night.report(table, {
        points: { a: 2 * random.below(12), b: 1 + 2 * random.below(10) },
      });
    }
    await night.roll(1, ['two', 'miss', 'bunko']);
    await look(`Waiting for table ${tables}`, 'closing');
    expect(await board.locator('.wall > li').count()).toBe(tables);
    await night.finish({ force: true });
    await look('Door prize', 'finale');
  },
);

test('the desk goes on without a missing table, and takes a paper card and a roll-off', async () => {
  const club = await foundClub(server);
  const prizes = [{ name: 'Most wins', by: 'most-wins', share: 1 }];
  const season = await club.addSeason({ buyIn: 500, prizes });
  const night = await startNight(club, season, await addNamed(club, NAMES.slice(0, 8)));
  await night.open();
  await night.roll(1, ['bunko']);
  const desk = await open(`/desk#key=${club.api.key}`, PHONE);

  await desk.getByRole('link', { name: /January 12, 2027/ }).click();
  await see(desk, 'Still out: table 2.');
  await photograph(desk, 'desk-phone');
  await press(desk, 'Go on to round 2 without them');
  await answer(desk);
  await desk.getByLabel('Is going home').selectOption({ label: NAMES[7] });
  await press(desk, 'Take off the night');
  await see(desk, '7 players');
  await press(desk, 'Score sheets so far, and paper cards');
  await press(desk, NAMES[4]);
  for (const figure of ['Wins', 'Losses', 'Bunkos']) await desk.getByLabel(figure).fill('1');
  await press(desk, 'Save the card');
  await desk.getByRole('heading', { name: 'The card of' }).waitFor({ state: 'detached' });
  await press(desk, 'Close');
  await press(desk, 'Finish, and drop this round');
  await answer(desk);
  await desk.getByLabel('If there was a roll-off').selectOption({ label: NAMES[4] });
  await press(desk, 'Record the roll-off');

  await expectTexts(desk.locator('.prizes b'), [NAMES[4]]);
  await photograph(desk, 'desk-finished');
  expect((await night.table(2)).status).toBe('unreported');
});

test("a private club's leaderboard asks for a key, and then shows the season and the next night", async () => {
  const club = await foundClub(server);
  const season = await club.addSeason({ name: 'Tuesday Bunko', endsOn: '2099-12-31' });
  const players = await addNamed(club, [...NAMES.slice(0, 11), AWKWARD_NAMES[1]]);
  const random = seeded(7);
  for (const month of [1, 2, 3, 4, 5]) {
    const night = await startNight(club, season, players, { startsAt: `2027-0${month}-12T19:00` });
    for (const player of players) {
      const wins = 7 + random.below(11);
      await club.api.put(`${night.path}/sheets/${player}`, {
        wins,
        losses: 24 - wins,
        bunkos: random.below(4),
      });
    }
    await night.finish();
  }
  await club.addNight(season, { startsAt: '2099-06-09T19:00', location: '12 Maple Street' });

  const page = await open(`/standings/${season}`);
  await page.getByLabel('Key').fill((await club.key('member')).key);
  await press(page, 'Go in');

  await see(page, /Next night: Tuesday, June 9, 2099 at 7:00.PM, 12 Maple Street/);
  const { items } = await club.api.get(`/v1/seasons/${season}/standings/history`);
  await expectTexts(
    page.locator('.rank'),
    items.map(({ ranks }) => ranks.at(-1)),
  );
  await page
    .getByRole('button', { name: `${items[0].name}. Ranks: ${items[0].ranks.join(', ')}` })
    .waitFor();
  await photograph(page, 'leaderboard');
  await page.setViewportSize(PHONE);
  await photograph(page, 'leaderboard-phone');
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(PHONE.width);

  await press(page, items[0].name);
  await see(page, 'Best night');
  await photograph(page, 'statistics', false);
  await page.keyboard.press('Escape');
  await expectTexts(page.locator(':focus'), [items[0].name]);
});
