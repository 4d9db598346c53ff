import { expect, test } from '@jest/globals';
import { foundClub } from '../support/club.js';
import { useSharedServer } from '../support/server.js';
import { chooseFile, inspect, press, see, useChromium } from './chromium.js';

const server = useSharedServer();
const open = useChromium(server);

const rosterOf = async (club) =>
  (await club.api.get(`${club.path}/players`)).items.map(({ name, email }) => [name, email]);

test('a roster with headings of its own comes in once she has said what the columns hold', async () => {
  const club = await foundClub(server);
  const desk = await open(`/desk/players/import#key=${club.api.key}`);
  await chooseFile(
    desk,
    'Gal,Reach her at,Dish\nAlma,alma@example.org,Pie\nBea,bea@example.org,Dip\n',
  );
  await see(desk, 'This cannot be brought in yet');
  expect(await desk.getByRole('alert').textContent()).not.toContain('=');
  await desk.getByLabel('Column A').selectOption('Name');
  await see(desk, 'It would give');
  await desk.getByLabel('Column B').selectOption('Email');
  await see(desk, 'It would give 2 new players');
  await inspect(desk, 'desk-import');
  expect(await rosterOf(club)).toEqual([]);

  await press(desk, 'Bring it in');
  await see(desk, 'Brought in: 2 new players');
  expect(await rosterOf(club)).toEqual([
    ['Alma', 'alma@example.org'],
    ['Bea', 'bea@example.org'],
  ]);
});

test('a new name with a known email waits for her to say who it is', async () => {
  const club = await foundClub(server);
  await club.addPlayer({ name: 'Alma Lee', email: 'lees@example.org' });
  const desk = await open(`/desk/players/import#key=${club.api.key}`);
  await chooseFile(desk, 'Name,Email\nBea Lee,lees@example.org\n');
  await see(desk, 'Who is she?');
  expect(await desk.getByRole('button', { name: 'Bring it in' }).isDisabled()).toBe(true);
  expect(await desk.locator('main').textContent()).not.toContain('sharedEmail');
  await inspect(desk, 'desk-shared-email');
  await desk.getByLabel('Who is she?').selectOption('add');
  await press(desk, 'Bring it in');
  await see(desk, 'Brought in: 1 new player');
  expect((await rosterOf(club)).map(([name]) => name)).toEqual(['Alma Lee', 'Bea Lee']);
});

test('past results come in once she has said how the dates are written', async () => {
  const club = await foundClub(server);
  for (const name of ['Alma', 'Bea']) await club.addPlayer({ name });
  const season = await club.addSeason();
  const desk = await open(`/desk/seasons/${season}/results#key=${club.api.key}`);
  await chooseFile(
    desk,
    'Date,Name,Wins,Losses,Bunkos\n3/4/2027,Alma,14,10,2\n3/4/2027,Bea,10,14,0\n',
  );
  await see(desk, 'This cannot be brought in yet');
  await inspect(desk, 'desk-import-results');
  await desk.getByLabel('A date like').selectOption('dmy');
  await press(desk, 'Bring it in');
  await see(desk, 'Brought in: 1 new night');
  const { items } = await club.api.get(`${club.path}/nights`);
  expect(items.map(({ startsAt }) => startsAt.slice(0, 10))).toEqual(['2027-04-03']);
});
