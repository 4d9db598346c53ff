import { expect, test } from '@jest/globals';
import { startNight } from '../support/bunko-night.js';
import { foundClub } from '../support/club.js';
import { useServer } from '../support/server.js';
import {
  LAPTOP,
  PHONE,
  TELEVISION,
  expectAccessible,
  inspect,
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

test('a pile of tallies takes every mark that a printed tally has, and Enter passes them by', async () => {
  const club = await foundClub(server);
  const rules = { wipeout: true, marks: [{ key: 'run', name: '1-2-3' }] };
  const players = await addNamed(club, NAMES.slice(0, 8));
  const night = await startNight(club, await club.addSeason({ rules }), players);
  await night.open();
  const desk = await open(`/desk/nights/${night.id}/tallies/1#key=${club.api.key}`, PHONE);
  await see(desk, '0 of 2 are in');

  await desk.keyboard.type('1\n21\n3\n2\n9\n7');
  await desk.getByLabel(`Bunkettes of ${NAMES[4]}`).fill('1');
  await desk.getByLabel(`Wipeouts of ${NAMES[5]}`).fill('1');
  await desk.getByLabel(`1-2-3 of ${NAMES[6]}`).fill('2');
  await desk.keyboard.press('Enter');

  await see(desk, '2 of 2 are in');
  await inspect(desk, 'own-pile');
  expect((await night.table(1)).points).toEqual({ a: 21, b: 3 });
  expect((await night.table(2)).report).toMatchObject({
    points: { a: 9, b: 7 },
    bunkettes: { [players[4]]: 1 },
    wipeouts: { [players[5]]: 1 },
    marks: { run: { [players[6]]: 2 } },
  });
  await desk.reload();
  expect(await desk.getByLabel(`1-2-3 of ${NAMES[6]}`).inputValue()).toBe('2');
});
