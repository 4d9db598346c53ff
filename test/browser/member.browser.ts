import { expect, test } from '@jest/globals';
import { foundClub } from '../support/club.js';
import { TestClock } from '../support/clock.js';
import { useServer } from '../support/server.js';
import {
  PHONE,
  answer,
  inspect,
  linkOf,
  photograph,
  press,
  pressTwice,
  see,
  useChromium,
} from './chromium.js';
import { AWKWARD_NAMES, NAMES, addNamed } from './people.js';

const server = useServer({}, new TestClock('2027-02-01T12:00:00Z'));
const open = useChromium(server);

/** January has been played. Dolores hosts in February, and Sue and Tess are substitutes. */
async function clubInFebruary(names = NAMES) {
  const club = await foundClub(server, { name: 'Maple Street Bunko' });
  const { api } = club;
  const players = await addNamed(club, names);
  const sue = await club.addPlayer({
    name: 'Sue Marsh',
    substitute: true,
    phone: '555 0142',
    sharesContact: true,
  });
  const tess = await club.addPlayer({ name: 'Tess Hale', substitute: true });
  await api.patch(`/v1/players/${players[0]}`, {
    address: '12 Maple Street',
    email: 'dolores@example.org',
  });
  const { nights } = await api.post(`/v1/seasons/${await club.addSeason()}/schedules`, {
    firstAt: '2027-01-12T19:00',
    rrule: 'FREQ=MONTHLY;BYDAY=2TU;COUNT=6',
    hosts: [players[1], players[0], players[2]],
  });
  const [january, path, march] = nights.map(({ id }) => `/v1/nights/${id}`);
  await api.post(`${january}/start`, { players });
  for (const [index, player] of players.entries())
    await api.put(`${january}/sheets/${player}`, {
      wins: 18 - index,
      losses: 6 + index,
      bunkos: index % 3,
    });
  await api.post(`${january}/finish`);
  await api.patch(path, { title: 'Pyjama night', notes: 'Bring a dish to share.' });
  for (const player of players.slice(2, 9))
    await api.put(`${path}/rsvps/${player}`, { answer: 'yes' });
  const pageOf = async (player: string) =>
    open((await api.post(`/v1/players/${player}/invitation`)).link, PHONE);
  return { club, api, players, sue, tess, path, march, pageOf };
}

test('a member answers in one tap, and the quicker of two substitutes has her seat', async () => {
  const { api, players, sue, tess, path, march, pageOf } = await clubInFebruary();
  const [hers, sues, tesss] = [await pageOf(players[1]), await pageOf(sue), await pageOf(tess)];
  for (const text of [
    'February 9, 2027',
    '12 Maple Street',
    '7 coming',
    'You host on Apr 13',
    'Rank 2',
  ])
    await see(hers, text);
  await photograph(hers, 'member', false);
  await inspect(hers, 'member');

  const link = await linkOf(hers);
  link.delayMs = 700;
  await pressTwice(hers, 'Yes');
  await press(hers, 'Find me a substitute');
  await see(hers, 'Your seat is open to substitutes');
  expect(link.writes).toHaveLength(2);
  link.delayMs = 0;

  await see(tesss, `For ${NAMES[1]}`);
  await see(sues, `For ${NAMES[1]}`);
  await inspect(sues, 'member-substitute');
  const slow = await linkOf(tesss);
  slow.state = 'down';
  await press(sues, /^Take the seat of/);
  await see(sues, `You fill in for ${NAMES[1]}`);
  await see(hers, 'Sue Marsh takes your seat');
  await press(hers, 'Yes');
  await answer(hers, 'No, go back');
  await tesss.route('**/open-seats/*', (route) => route.continue());
  await press(tesss, /^Take the seat of/);
  await see(tesss, 'Someone else has taken that seat');

  await press(sues, 'I cannot come after all');
  await see(hers, 'Your seat is open to substitutes');
  await press(hers, 'Open Mar 9');
  await press(hers.getByRole('dialog'), 'Yes');
  await see(hers.getByRole('dialog'), 'You are coming');
  expect((await api.get(`${march}/rsvps/${players[1]}`)).answer).toBe('yes');
  await press(hers, 'Close');
  await api.patch(path, { cancelled: true });
  await see(hers, /February 9, 2027.* is cancelled/);
}, 240_000);

test('she keeps her own details, mail and calendar, and a dead link says what to do', async () => {
  const { club, api, players, pageOf } = await clubInFebruary([NAMES[0], ...AWKWARD_NAMES]);
  const hers = await pageOf(players[0]);
  const link = await linkOf(hers);
  for (const form of ['Your details', 'Which mail you get']) {
    await press(hers, form);
    await press(hers, 'Save');
    await see(hers, 'Nothing was changed');
    await inspect(hers, `member-${form.split(' ')[1]}`);
    await press(hers, 'Close');
  }
  expect(link.writes).toEqual([]);

  await press(hers, 'Your details');
  await hers.getByLabel('Phone', { exact: true }).fill('555 0100');
  await hers.getByLabel('Other members may see').check();
  await press(hers, 'Save');
  await see(hers, '✓ Saved');
  await press(hers, 'Close');
  await press(hers, 'Which mail you get');
  await hers.getByLabel('The results').uncheck();
  await press(hers, 'Save');
  await see(hers, '✓ Saved');
  await press(hers, 'Close');
  const player = `/v1/players/${players[0]}`;
  expect(await api.get(player)).toMatchObject({
    phone: '555 0100',
    sharesContact: true,
    address: '12 Maple Street',
  });
  expect((await api.get(`${player}/mail-choices`)).stopped).toEqual(['results']);

  await press(hers, 'Add the dates to my calendar');
  const feed = await fetch(await hers.locator('.copyable p').textContent());
  expect(await feed.text()).toContain('Pyjama night');
  await press(hers, 'Your statistics');
  await see(hers, 'Best night');
  await press(hers, 'Close');
  await inspect(hers, 'member-awkward');

  for (const { id, playerId } of await api.all(`${club.path}/keys`))
    if (playerId) await api.delete(`${club.path}/keys/${id}`);
  await hers.reload();
  await see(hers, 'This link does not work');
  await hers.goto('/stop-mail/3f2b8c1e-6a4d-4e7b-9c55-0d1f2a3b4c5d');
  await inspect(hers, 'stop-mail');
  await hers.getByRole('button', { name: 'Stop it' }).click();
  await see(hers, 'This link no longer works');
}, 240_000);

test("someone's answer costs an open page two requests, and the desk's list follows it", async () => {
  const { api, players, path, pageOf } = await clubInFebruary();
  const desk = await open(`/desk${path.slice(3)}#key=${api.key}`);
  const page = await pageOf(players[1]);
  const asked: string[] = [];
  page.on('request', (request) => asked.push(new URL(request.url()).pathname));
  await see(desk, 'Who is here?');
  // Once a first answer shows and nothing more is asked, the page has finished opening.
  await api.put(`${path}/rsvps/${players[9]}`, { answer: 'yes' });
  await see(page, '8 coming');
  while (asked.splice(0).length > 0) await page.waitForTimeout(700);

  await api.put(`${path}/rsvps/${players[10]}`, { answer: 'yes' });
  await see(page, '9 coming');
  await desk.getByRole('checkbox', { name: NAMES[10], checked: true }).waitFor();
  await page.waitForTimeout(500);
  expect(asked.sort()).toEqual([`${path}/attendance`, `/v1/players/${players[1]}/plans`]);
});
