import { readFile } from 'node:fs/promises';
import { expect, test } from '@jest/globals';
import { ADMIN_KEY } from '../support/api.js';
import { foundClub } from '../support/club.js';
import { useServer } from '../support/server.js';
import { PHONE, followLink, press, pressTwice, see, useChromium } from './chromium.js';

const server = useServer();
const open = useChromium(server);

test('an organiser takes her club away, and the admin brings it in though the answer is lost', async () => {
  const club = await foundClub(server);
  await club.addPlayer({ name: 'Alma' });
  const { name } = await club.api.get(club.path);
  const desk = await open(`/desk/club/take-away#key=${club.api.key}`, PHONE);
  await press(desk, 'Delete the club');
  const download = desk.waitForEvent('download');
  await press(desk.getByRole('dialog'), 'Download everything');
  const file = await (await download).path();
  await desk.getByLabel("type the club's name").fill(name);
  await pressTwice(desk, 'Delete it for good');
  await desk.waitForURL('/');
  expect((await server.admin.get('/v1/clubs')).items).toEqual([]);

  const admin = await open('/desk', PHONE);
  await admin.getByLabel('Key').fill(ADMIN_KEY);
  await press(admin, 'Go in');
  await press(admin, "Bring in a club's file");
  await admin.locator('[type=file]').setInputFiles(file);
  const loseTheAnswer = async (route) => {
    await route.fetch({ postData: await readFile(file) });
    await route.abort();
  };
  await admin.route('**/v1/clubs/import', loseTheAnswer, { times: 1 });
  await press(admin, 'Bring it in');
  await see(admin, 'That club is on this server already.');
  await press(admin, 'Close');
  await press(admin, `New key for ${name}`);
  await press(admin, 'I have saved it');
  await followLink(admin, 'Players');
  await see(admin, 'Alma');
});

test('a deletion whose answer is lost is not blamed on her key', async () => {
  const club = await foundClub(server, { name: 'Gone' });
  const desk = await open(`/desk/club/take-away#key=${club.api.key}`, PHONE);
  await press(desk, 'Delete the club');
  await desk.getByLabel("type the club's name").fill('Gone');
  const loseTheAnswer = async (route) => {
    await route.fetch();
    await route.abort();
  };
  await desk.route(`**${club.path}`, loseTheAnswer, { times: 1 });
  await press(desk, 'Delete it for good');
  await see(desk, 'The club appears to be deleted');
  expect((await server.admin.try.get(club.path)).status).toBe(404);
  await desk.reload();
  await see(desk, 'Your access to this club has ended');
});
