import { expect, test } from '@jest/globals';
import { ADMIN_KEY } from '../support/api.js';
import { useServer } from '../support/server.js';
import {
  PHONE,
  TELEVISION,
  answer,
  expectPoints,
  expectTexts,
  photograph,
  press,
  see,
  tap,
  useChromium,
} from './chromium.js';
import { NAMES } from './people.js';

const server = useServer();
const open = useChromium(server);

test('a new club plays a night from the desk, through a lost connection and a wrong Bunko', async () => {
  const desk = await open('/');
  await photograph(desk, 'home');
  await desk.getByRole('link', { name: 'Open the desk' }).click();
  await desk.getByLabel('Key').fill(ADMIN_KEY);
  await press(desk, 'Go in');
  await desk.getByLabel("The club's name").fill('Maple Street Bunko');
  await press(desk, 'Make the club');
  const api = server.admin.withKey(await desk.locator('.copyable p').textContent());
  await press(desk, 'I have saved it');
  await see(desk, 'Play tonight');
  await photograph(desk, 'desk-nights');
  await press(desk, 'Play tonight');

  for (const name of NAMES) {
    await desk.getByLabel('Someone new').fill(name);
    await press(desk, 'Add to the club');
    await desk.getByRole('checkbox', { name }).waitFor();
  }
  await desk.getByRole('checkbox', { name: NAMES[11] }).uncheck();
  await photograph(desk, 'desk-check-in');
  await press(desk, 'Start with 11 players');
  const night = `/v1/nights/${desk.url().split('/').at(-1)}`;

  const linkTo = (name: string) =>
    desk.getByRole('dialog').getByRole('link', { name }).getAttribute('href');
  await press(desk, 'Table cards');
  const pads = [];
  for (const table of [1, 2, 3])
    pads.push(await open(await linkTo(`scorepad of table ${table}`), PHONE));
  await desk.emulateMedia({ media: 'print' });
  expect(await desk.locator('.qr:visible').count()).toBe(3);
  await photograph(desk, 'print-cards');
  await desk.emulateMedia({ media: 'screen' });
  await press(desk, 'Close');
  await press(desk, 'Blank score sheets');
  await desk.emulateMedia({ media: 'print' });
  expect(await desk.locator('.slip:visible td').count()).toBe(11 * 24);
  await photograph(desk, 'print-sheets', false);
  await desk.emulateMedia({ media: 'screen' });
  await press(desk, 'Close');

  await press(desk, 'Board and leaderboard');
  const board = await open(await linkTo('Open the board'), TELEVISION);
  const leaderboard = await open(await linkTo('Open the leaderboard'), PHONE);
  await press(desk, 'Close');
  expect([board.url(), leaderboard.url(), desk.url()].join()).not.toContain(api.key);
  await see(board, 'Find your seats');
  await see(leaderboard, 'Nobody has a result yet');
  await press(board, 'Turn sound on');

  await desk.getByLabel('Has just arrived').selectOption({ label: NAMES[11] });
  await press(desk, 'Add to the night');
  await see(board, NAMES[11]);
  await press(desk, 'Ring in round 1');
  const [head, second, third] = pads;
  await tap(head, 'Two', 'Miss', 'One');
  await tap(second, 'One');
  await third.getByLabel('Enter all three dice').check();
  for (const face of [4, 4, 4]) await press(third, `Die showing ${face}`);
  await expectPoints(board, 2, 1, 1, 0, 5, 0);
  await photograph(third, 'pad-dice');

  await tap(head, 'Bunko');
  await see(board, 'Bell from table 1!');
  await see(second, 'Bell! Dice down');
  await photograph(board, 'board-bell');
  await press(head, /^Undo Bunko/);
  await see(board, 'Roll!');
  await expectPoints(board, 2, 1, 1, 0, 5, 0);

  await second.getByText('Bell! Dice down').waitFor({ state: 'detached' });
  await second.evaluate('navigator.serviceWorker.ready.then(() => true)');
  await second.context().setOffline(true);
  await tap(second, 'Miss', 'Bunkette', 'Two');
  await second.reload();
  await see(second, 'Offline: 3 taps not sent');
  await expectPoints(second, 1, 7);
  await photograph(second, 'pad-offline', false);
  await expectPoints(board, 2, 1, 1, 0, 5, 0);

  await tap(head, 'Bunko');
  await see(desk, 'Every table is in');
  expect((await api.get(`${night}/rounds/1/tables/2`)).winner).toBe('a');
  await second.context().setOffline(false);
  await see(second, 'Every tap is sent');
  await expectPoints(desk, 2, 22, 1, 7, 5, 0);
  await see(second, 'For round 2');
  await photograph(head, 'pad-settled');
  await photograph(desk, 'desk-playing');

  const { players } = await api.get(night);
  const nameOf = (id: string) => players.find((player) => player.id === id).name;
  const { tables } = await api.get(`${night}/rounds/1/rotation`);
  await expectTexts(
    board.locator('.seating bdi'),
    tables.flatMap(([one, two, three, four]) => [one, three, two, four].map(nameOf)),
  );
  await photograph(board, 'board-moves');

  const standingsOf = async () =>
    (await api.get(`/v1/seasons/${(await api.get(night)).seasonId}/standings`)).items;
  const leaders = leaderboard.getByRole('table', { name: 'Standings' }).getByRole('button');
  const standings = await standingsOf();
  expect(standings[0]).toMatchObject({ wins: 1, bunkos: 1 });
  await expectTexts(
    leaders,
    standings.map(({ name }) => name),
  );
  await press(leaderboard, standings[0].name);
  await see(leaderboard, 'Luck: 1 Bunko in 2 rolls');

  await press(head, 'Ring in round 2');
  await see(third, 'twos');
  await desk.getByLabel('Show').selectOption({ label: 'Round 1' });
  await press(desk, 'Result of table 3 in round 1');
  await desk.getByLabel('Points of Team B').fill('9');
  await press(desk, 'Save the tally');
  await answer(desk);
  await expectPoints(desk, 2, 22, 1, 7, 5, 9);
  await expectTexts(
    leaders,
    (await standingsOf()).map(({ name }) => name),
  );

  await press(desk, 'Finish, and drop this round');
  await answer(desk);
  await see(board, "That's the night!");
  await see(second, 'The night is over');
  await expectTexts(board.locator('tbody td:nth-child(2)'), [1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0]);
}, 300_000);
