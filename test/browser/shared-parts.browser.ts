import { expect, test } from '@jest/globals';
import { eventually } from '../support/eventually.js';
import { foundClub } from '../support/club.js';
import { useSharedServer } from '../support/server.js';
import {
  PHONE,
  answer,
  expectAccessible,
  expectTexts,
  followLink,
  linkOf,
  press,
  pressTwice,
  see,
  setHidden,
  useChromium,
} from './chromium.js';

const server = useSharedServer();
const open = useChromium(server);

async function deskAt(path: string, club?) {
  club ??= await foundClub(server);
  const desk = await open(`/desk${path}#key=${club.api.key}`, PHONE);
  const list = async (things: string) => (await club.api.get(`${club.path}/${things}`)).items;
  return { club, desk, list, link: await linkOf(desk) };
}

test('names typed faster than they are saved all arrive whole', async () => {
  const { desk, list, link } = await deskAt('/players');
  await desk.getByLabel('Someone new').focus();
  link.delayMs = 200;
  await desk.keyboard.type('Cora\nDorothy\nEdna\nFl', { delay: 60 });

  await expectTexts(desk.locator('.entries a'), ['Cora', 'Dorothy', 'Edna']);
  expect(await desk.getByLabel('Someone new').inputValue()).toBe('Fl');
  expect(await list('players')).toHaveLength(3);
});

test('a name whose answer was lost is listed, and is sent again by itself, making no second player', async () => {
  const { desk, list, link } = await deskAt('/players');
  await desk.getByLabel('Someone new').fill('Cora');
  link.state = 'deaf';
  await press(desk, 'Add to the club');
  await see(desk, 'No connection. 1 entry waiting: Cora');
  link.state = 'up';

  await expectTexts(desk.locator('.entries a'), ['Cora']);
  await expectTexts(desk.locator('.unsent'), ['']);
  expect(await list('players')).toHaveLength(1);
});

test('pressing again after a lost answer makes one season', async () => {
  const { desk, list, link } = await deskAt('/seasons');
  await see(desk, 'Your first season');
  link.state = 'deaf';
  await press(desk, 'Make the season');
  await see(desk, 'It is safe to try again');
  link.state = 'up';
  await press(desk, 'Make the season');

  await see(desk, 'When do you play?');
  expect(await list('seasons')).toHaveLength(1);
});

test.each([120, 400])(
  'a double tap %i ms apart acts once, whatever comes under the thumb',
  async (apart) => {
    const club = await foundClub(server);
    const night = await club.addNight(await club.addSeason());
    await club.api.patch(`/v1/nights/${night}`, { cancelled: true });
    const { desk, link } = await deskAt(`/nights/${night}/details`, club);
    await pressTwice(desk, 'Put this night back on', apart);
    await see(desk, 'House rules for this night only');
    expect(await desk.locator('details[open], dialog').count()).toBe(0);
    expect(link.writes).toHaveLength(1);

    await pressTwice(desk, 'Cancel this night', apart);
    await expectAccessible(desk);
    link.delayMs = 700;
    await pressTwice(desk.getByRole('alertdialog'), 'Yes', apart);
    await see(desk, 'This night is cancelled');
    expect(link.writes).toHaveLength(2);
  },
);

test('an error is at its field in plain words, in view in a dialog, and goes when mended', async () => {
  const club = await foundClub(server);
  await club.addSeason();
  const { desk } = await deskAt('/seasons', club);
  await press(desk, 'Make a season from scratch');
  const name = desk.getByLabel("The new season's name");
  await name.fill('   ');
  await press(desk, 'Make the season');

  const error = desk.getByRole('dialog').locator('.field', { has: name }).getByRole('alert');
  await expectTexts(error, ['Type up to 100 ordinary characters here.']);
  expect((await error.boundingBox()).y).toBeLessThan(PHONE.height);
  expect(await name.getAttribute('aria-invalid')).toBe('true');
  await name.fill('Spring');
  await expectTexts(desk.getByRole('alert'), []);

  await desk.getByLabel('Its last day').fill('2001-01-01');
  await press(desk, 'Make the season');
  await see(desk.getByRole('alert'), /^Must not be before the first day/);
});

test('she is told of a failure even if she has closed its dialog', async () => {
  const { desk, link } = await deskAt('/club/keys');
  await press(desk, 'Make a key');
  await desk.getByLabel('Who or what it is for').fill('Television');
  link.state = 'down';
  await press(desk, 'Make the key');
  await desk.keyboard.press('Escape');
  await see(desk.getByRole('alertdialog'), 'No answer from the server');
  await see(desk.getByRole('alertdialog'), 'Your last entry may not be saved');
  await answer(desk, 'OK');
});

test('an edit that is saved while the last is on its way is kept, and so is changing it back', async () => {
  const { club, desk, link } = await deskAt('/club');
  await desk.getByLabel("The club's name").fill('Oak Lane');
  link.delayMs = 900;
  await press(desk, 'Save');
  await desk.getByLabel("The club's name").fill('Maple Street');
  await desk.keyboard.press('Enter');
  await see(desk, '✓ Saved');
  expect(link.writes).toHaveLength(2);
  expect((await club.api.get(club.path)).name).toBe('Maple Street');
});

test('a hidden tab lets go of its feeds, and catches up when it is shown', async () => {
  const club = await foundClub(server);
  const night = await club.addNight(await club.addSeason());
  const desk = await open(`/desk/club#key=${club.api.key}`);
  const feeds = new Set();
  desk.on('request', (request) => request.url().includes('/live') && feeds.add(request));
  desk.on('requestfailed', (request) => feeds.delete(request));
  await desk.goto(`/desk/nights/${night}`);
  // The night's, and the club's for who is here.
  await eventually(() => expect(feeds.size).toBe(2));

  await setHidden(desk, true);
  await eventually(() => expect(feeds.size).toBe(0));
  await club.api.patch(`/v1/nights/${night}`, { cancelled: true });
  await setHidden(desk, false);
  await see(desk, 'This night is cancelled');
  await eventually(() => expect(feeds.size).toBe(1));
});

test('Back, reload and a trailing slash all find their screen', async () => {
  const club = await foundClub(server);
  const night = await club.addNight(await club.addSeason());
  const { desk } = await deskAt(`/nights/${night}`, club);
  await see(desk, 'Who is here?');
  await followLink(desk, 'Seasons');
  await followLink(desk, '2027');
  await followLink(desk, 'Ranking');
  await desk.reload();
  await see(desk, 'Who is ahead');
  await desk.goBack();
  await see(desk, 'When do you play?');
  await desk.goto('/desk/players/');
  await see(desk, 'Someone new');
});

test("a game that the pages do not know gets no other game's desk", async () => {
  const club = await foundClub(server);
  const night = await club.addNight(await club.addSeason());
  const { desk } = await deskAt('/club', club);
  const json = { ...(await club.api.get(`/v1/nights/${night}`)), game: 'farkle' };
  await desk.route(`**/v1/nights/${night}`, (route) => route.fulfill({ json }));
  await desk.goto(`/desk/nights/${night}`);
  await see(desk, 'These pages have no screens for this game');
  await expectTexts(desk.getByRole('button'), ['Sign out']);
});
