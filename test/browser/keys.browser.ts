import { expect, test } from '@jest/globals';
import { furnish as furnishWebhook } from '../access/permissions/notifications.js';
import { cardClub } from '../standings/card-club.js';
import { ADMIN_KEY, type Api } from '../support/api.js';
import { foundClub } from '../support/club.js';
import { useServer } from '../support/server.js';
import { PHONE, answer, followLink, inspect, press, see, useChromium } from './chromium.js';

const server = useServer();
const open = useChromium(server);

const working = (...keys: Api[]) =>
  Promise.all(keys.map(async (key) => (await key.try.get('/v1/me')).ok));

/** Its organiser has handed out a door's key and Ana's link, and Ana has made a calendar's. */
async function clubWithLinks(name: string) {
  const club = await foundClub(server, { name });
  const { api } = club;
  const ana = await club.addPlayer({ name: 'Ana Reyes' });
  const [door, link] = [
    await club.key('door', { label: 'Hall door' }),
    await club.key('member', { playerId: ana }),
  ];
  const calendar = api.withKey((await link.post(`/v1/players/${ana}/calendar-keys`)).key);
  await furnishWebhook({ api, club } as never);
  return { club, api, ana, door, link, calendar };
}

test('recovery ends the lost key with its links and webhooks, and spares the new one', async () => {
  const { club, api, door, link, calendar } = await clubWithLinks('Lost Key Club');
  const finder = await club.addPlayer({ name: 'Fay', email: 'fay@example.org', organiser: true });
  const desk = await open(`/desk#key=${ADMIN_KEY}`);
  await press(desk, 'New key for Lost Key Club');
  await see(desk, 'Webhook: is told');
  await see(desk, 'Can sign in as an organiser, at fay@example.org');
  await inspect(desk, 'desk-recovery');
  await desk.getByLabel('Hall door').uncheck();
  await press(desk, 'End those that are ticked');
  await see(desk, 'Those no longer work');

  const fresh = api.withKey(await desk.locator('.copyable p').textContent());
  expect(await working(api, link, calendar, door, fresh)).toEqual([
    false,
    false,
    false,
    true,
    true,
  ]);
  expect(await fresh.all(`${club.path}/webhooks`)).toEqual([]);
  expect(await fresh.get(`/v1/players/${finder}`)).toMatchObject({ organiser: false });
});

test('handing over ends the old key and all that it made, apart from the new key', async () => {
  const { api, door, link, calendar } = await clubWithLinks('Handed Over');
  const desk = await open(`/desk/club/keys#key=${api.key}`);
  await see(desk, 'You are using this one');
  await press(desk, 'Hand the club over');
  await desk.getByLabel("The new organiser's name").fill('Opal');
  await press(desk, 'Make her key');
  await press(desk, 'End those that are ticked');
  await see(desk, 'Those no longer work');
  const opal = api.withKey(await desk.locator('.copyable p').textContent());
  expect(await working(api, door, link, calendar, opal)).toEqual([
    false,
    false,
    false,
    false,
    true,
  ]);
});

test("revoking one's own key later spares the successor's, and what she has made", async () => {
  const { club, api, door } = await clubWithLinks('Handed Over Slowly');
  const opal = await club.key('organiser', { label: 'Opal' });
  const opals = api.withKey(
    (await opal.post(`${club.path}/keys`, { role: 'viewer', label: 'Television' })).key,
  );
  const desk = await open(`/desk/club/keys#key=${api.key}`);
  await press(desk, 'Revoke No name');
  await press(desk, 'End those that are ticked');
  await see(desk, 'Your access to this club has ended');
  expect(await working(api, door, opal, opals)).toEqual([false, false, true, true]);
});

test('an organiser on the roster who gives up her key cannot sign in as one again', async () => {
  const club = await foundClub(server, { name: 'Stepping Down' });
  const ida = await club.addPlayer({ name: 'Ida', email: 'ida@example.org', organiser: true });
  const hers = await club.key('organiser', { playerId: ida });
  const desk = await open(`/desk/club/keys#key=${hers.key}`);
  await desk.getByText("Members' own links").click();
  await press(desk, 'Revoke Ida');
  await press(desk, 'End those that are ticked');
  await see(desk, 'Your access to this club has ended');
  expect(await club.api.get(`/v1/players/${ida}`)).toMatchObject({ organiser: false });
});

test("a player's page revokes her links, and erasing her names the texts to look at", async () => {
  const { club, api, ana, link, calendar } = await clubWithLinks('Forgetful');
  await club.addNight(await club.addSeason(), { notes: 'Ana has the dice' });
  const desk = await open(`/desk/players/${ana}#key=${api.key}`);
  await press(desk, 'Her links that work');
  await press(desk, 'Revoke them all');
  await answer(desk);
  await see(desk, 'No link acts for her');
  expect(await working(link, calendar)).toEqual([false, false]);
  await press(desk, 'Close');
  await press(desk, 'Erase her');
  await answer(desk);
  await see(desk, /the notes of the night of/);
});

test("the leaderboard's address never keeps a member's key", async () => {
  const { club, api, seasonId, play } = await cardClub(server, ['Ada', 'Bea']);
  await play('2027-01-12', { Ada: [14, 10], Bea: [10, 14] });
  const [ada] = await api.all(`${club.path}/players`);
  const { key } = await club.key('member', { playerId: ada.id });
  const address = `${server.url}/standings/${seasonId}`;

  const page = await open(`/me#key=${key}`, PHONE);
  await followLink(page, 'Leaderboard');
  await page.locator('.you').waitFor();
  expect(page.url()).toBe(address);

  const bookmarked = await open(`${address}#key=${key}`, PHONE);
  await bookmarked.waitForURL(address);
  await bookmarked.reload();
  await bookmarked.locator('.you').waitFor();
});

test('a mistyped key is not said to have ended, even after a reload', async () => {
  const desk = await open('/desk');
  await desk.getByLabel('Key').fill('mistyped');
  await press(desk, 'Go in');
  await see(desk, 'That key does not work');
  await desk.reload();
  await see(desk, "Enter your organiser's key");
  expect(await desk.getByRole('alert').count()).toBe(0);
});
