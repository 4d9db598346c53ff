import { expect, test } from '@jest/globals';
import { foundClub } from '../support/club.js';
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
import { NAMES, addNamed } from './people.js';

const server = useServer();
const open = useChromium(server);

test('two players make a Tablero line on a board that offers only legal moves', async () => {
  const club = await foundClub(server, { public: true });
  await addNamed(club, NAMES.slice(0, 6));
  const season = await club.addSeason({ game: 'tablero' });
  const night = await club.addNight(season);
  const [a, b] = NAMES;
  const board = await open(`/board/${night}`, TELEVISION);
  const desk = await open(`/desk?night=${night}#key=${club.api.key}`);

  await desk.getByLabel('Everyone').check();
  await desk.getByLabel('Side A').selectOption({ label: a });
  await desk.getByLabel('Side B').selectOption({ label: b });
  await press(desk, 'Pair them');
  await press(desk, 'Plan one for 6 players');
  await desk
    .getByRole('button', { name: /^Pair .* v / })
    .first()
    .click();
  await see(board, '2 matches in play');
  await photograph(desk, 'desk-tablero');
  await desk.getByRole('link', { name: `${a} v ${b}` }).click();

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
  await photograph(desk, 'desk-match');
  await press(desk, 'Move it to D5');
  await press(desk, 'Glass on C7');
  expect(await offered('Move it to')).toEqual(['C5']);
  expect(await offered('Glass on')).toEqual(['A7', 'B7', 'C7', 'E1', 'F1', 'G1']);
  await press(desk, 'Move it to C5');
  await roll(`${a} to roll`, 4, 4);
  await move(['E1', 'E5'], ['F1', 'F5']);
  await desk.setViewportSize(PHONE);
  await roll(`${a} to roll`, 2, 2);
  await move(['A7', 'A5'], ['B7', 'B5']);

  await see(board, `A line! ${a} shares it out`);
  await board.getByRole('img', { name: 'Glasses on A5, B5, C5, D5, E5, F5, G1' }).waitFor();
  await photograph(board, 'board-tablero');
  await photograph(desk, 'desk-match-phone');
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

  await desk.getByRole('link', { name: 'All matches' }).click();
  await press(desk, 'Finish the night');
  await answer(desk);
  await expectTexts(board.locator('tbody tr:first-child > *'), [a, 1, 0, 0, 1]);
});
