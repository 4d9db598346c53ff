import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { startNight } from '../support/bunko-night.js';
import { foundClub } from '../support/club.js';
import { seeded } from '../support/dice.js';
import { useSharedServer } from '../support/server.js';
import {
  PHONE,
  TELEVISION,
  expectTexts,
  answer,
  followLink,
  photograph,
  press,
  see,
  useChromium,
} from './chromium.js';
import { AWKWARD_NAMES, NAMES, addNamed } from './people.js';

const server = useSharedServer();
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
  await followLink(desk, 'Score sheets so far, and paper cards');
  await press(desk, NAMES[4]);
  for (const figure of ['Wins', 'Losses', 'Bunkos']) await desk.getByLabel(figure).fill('1');
  await press(desk, 'Save the card');
  await answer(desk);
  await desk.getByRole('heading', { name: 'The card of' }).waitFor({ state: 'detached' });
  await followLink(desk, 'Back to the night');
  await press(desk, 'Finish, and drop this round');
  await answer(desk);
  await desk.getByLabel('If there was a roll-off').selectOption({ label: NAMES[4] });
  await press(desk, 'Record the roll-off');

  await expectTexts(desk.locator('.prizes b'), [NAMES[4]]);
  await photograph(desk, 'desk-finished');
  expect((await night.table(2)).status).toBe('unreported');
});
