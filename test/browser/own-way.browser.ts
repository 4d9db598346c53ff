import { expect, test } from '@jest/globals';
import { startNight } from '../support/bunko-night.js';
import { foundClub } from '../support/club.js';
import { useServer } from '../support/server.js';
import {
  LAPTOP,
  PHONE,
  TELEVISION,
  expectAccessible,
  photograph,
  press,
  see,
  tap,
  useChromium,
} from './chromium.js';
import { NAMES, addNamed } from './people.js';

const server = useServer();
const open = useChromium(server);

test("a club's words and marks go from the desk to its paper, its pads and its board", async () => {
  const club = await foundClub(server);
  const prizes = [{ name: 'Fuzzy die', by: 'last-triple', amount: 0 }];
  const season = await club.addSeason({ prizes, rules: { wipeout: true, rotation: 'ladder' } });
  const desk = await open(`/desk/club#key=${club.api.key}`, LAPTOP);
  const go = (path: string) => desk.goto(`/desk/${path}`);
  await desk.getByLabel('Your words for the game').selectOption('Bunco, Baby Bunco, set');
  await desk.getByText('Change any word').click();
  await desk.getByLabel('A get-together').fill('evening');
  await desk.getByLabel('More than one').last().fill('');
  await press(desk, 'Save');
  await see(desk, '✓ Saved');

  await go(`seasons/${season}/rules`);
  await see(desk, 'An evening that has started');
  await desk.getByLabel('How many sets').fill('2');
  await press(desk, 'Add a mark');
  await desk.getByLabel('Name of mark 1').fill('1-2-3');
  await desk.getByLabel('Its three dice').fill('123');
  await press(desk, 'Save the rules');
  await see(desk, '✓ Saved');
  await photograph(desk, 'own-rules');
  const print = async (button: string, words: string) => {
    await press(desk, button);
    await see(desk.getByRole('dialog'), words);
    await expectAccessible(desk);
    await desk.emulateMedia({ media: 'print' });
    await photograph(desk, button.toLowerCase().replaceAll(' ', '-'));
    await desk.emulateMedia({ media: 'screen' });
    await desk.keyboard.press('Escape');
  };
  await print('Print a sheet of our rules', 'We play 2 sets.');

  await addNamed(club, NAMES.slice(0, 8));
  const players = await club.api.all(`${club.path}/players`);
  const night = await startNight(
    club,
    season,
    players.map(({ id }) => id),
  );
  await night.open();
  await go(`nights/${night.id}`);
  await print('Blank score sheets', 'Baby Buncos');
  await print('Blank table tallies', '1-2-3');

  const [{ key }] = await night.tableKeys();
  const pad = await open(`/table/${night.id}/1#key=${key}`, PHONE);
  const board = await open(`/board/${night.id}#key=${(await club.key('viewer')).key}`, TELEVISION);
  await press(pad, '1-2-3');
  await tap(pad, 'One', 'Baby Bunco');
  for (const page of [pad, board]) await see(page, `Last three of a kind: ${players[0].name}`);
  await see(board, 'Set 1');
  await photograph(pad, 'own-pad');
  await photograph(board, 'own-board', false);
  expect((await night.table()).rolled.marks).toEqual({ '1-2-3': { [players[0].id]: 1 } });
}, 120_000);

test('a mark is dropped once no prize or ranking goes by it', async () => {
  const club = await foundClub(server);
  const season = await club.addSeason({
    rules: { marks: [{ key: 'run', name: '1-2-3' }] },
    prizes: [{ name: 'Fuzzy die', by: 'last-mark', mark: 'run', amount: 0 }],
    ranking: { rankBy: ['marks.run'] },
  });
  const desk = await open(`/desk/seasons/${season}/rules#key=${club.api.key}`, PHONE);
  for (const [change, words] of [
    [{}, 'The prize “Fuzzy die” goes by “1-2-3”.'],
    [{ prizes: [] }, 'The table is ranked by “1-2-3”.'],
    [{ ranking: {} }, '✓ Saved'],
  ] as const) {
    await club.api.patch(`/v1/seasons/${season}`, change);
    await desk.reload();
    await desk.getByLabel('Name of mark 1').fill('');
    await press(desk, 'Save the rules');
    await see(desk, words);
  }
});
