import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { newEmail, useSigningIn } from '../sign-in/signing-in.js';
import { expectProblem } from '../support/api.js';
import { foundClub } from '../support/club.js';
import { PHONE, answer, click, followLink, inspect, press, see, useChromium } from './chromium.js';

const { server, mailbox, nobody, ask, signIn } = useSigningIn({ HEADTABLE_SIGN_UP: 'open' });
const open = useChromium(server);

test('she starts a club, lets a member in by the link, and hands over to her', async () => {
  const [zelda, nina] = [newEmail(), newEmail()];
  const desk = await open('/', PHONE);
  await press(desk, 'Start a club');
  await desk.getByLabel("The club's name").fill('Elm Street');
  await desk.getByLabel('Your name').fill('Zelda');
  await desk.getByLabel('Your email').fill(zelda);
  await inspect(desk, 'front-door');
  await press(desk, 'Mail me a code');
  await see(desk, 'Look in your mail');
  const [, code] = /Code: (\d+)/.exec((await mailbox.next(zelda, /start your club/)).text);
  await desk.reload();
  await desk.getByLabel('The six digits').fill('12');
  await press(desk, 'Sign in');
  await see(desk, 'That code is wrong');
  await desk.getByLabel('The six digits').fill(code);
  await press(desk, 'Sign in');

  await followLink(desk, 'Players');
  await press(desk, 'A link for the group chat');
  const link = new URL(await desk.locator('.copyable p').textContent());
  await inspect(desk, 'join-link');
  const hers = await open(link.pathname + link.hash, PHONE);
  await hers.getByLabel('Your name').fill('Nina');
  await hers.getByLabel('Email, if you like').fill(nina);
  await inspect(hers, 'join');
  await press(hers, 'Ask to join');
  await see(hers, 'Nearly there');

  await desk.goto('/desk');
  await see(desk, 'Nina asks to join');
  await inspect(desk, 'join-request');
  await press(desk, 'Nina: Let in as new');
  await see(hers, 'Hello, Nina');

  await followLink(desk, 'Players');
  await press(desk, 'Choose the organisers');
  for (const name of [/^Nina/, /^Zelda/]) await click(desk.getByRole('checkbox', { name }));
  await inspect(desk, 'organisers');
  await press(desk, 'Save');
  await answer(desk);
  await see(desk, 'No organiser entered');
  await answer(desk, 'No, go back');
  await see(desk, 'The organisers are left as they were');
  expect(await signIn(nina)).toMatchObject([{ role: 'member' }]);

  await desk.route('**/v1/players/*', async (route) => {
    const response = await route.fetch();
    const isOwn = route.request().postDataJSON()?.organiser === false;
    await (isOwn ? route.abort() : route.fulfill({ response }));
  });
  await press(desk, 'Save');
  await answer(desk);
  await see(desk, 'No organiser entered');
  await answer(desk);
  await see(desk, 'Your access to this club has ended');
  expect(await signIn(zelda)).toMatchObject([{ role: 'member' }]);
  expect(await signIn(nina)).toMatchObject([{ role: 'organiser' }]);
});

test('a double tap lets in only the one who was tapped', async () => {
  const club = await foundClub(server);
  const [link, requests] = [await club.key('join'), `${club.path}/join-requests`];
  for (const name of ['Nina', 'Stranger']) await link.post(requests, { name });
  const desk = await open(`/desk#key=${club.api.key}`, PHONE);
  await see(desk, 'Name the organisers');
  const isSecondTapIgnored = await desk.locator('.entries:has(.join-request)').evaluate(
    (list) =>
      new Promise((resolve) => {
        const topButton = () => list.querySelector('button');
        new MutationObserver(() => resolve(topButton().disabled)).observe(list, {
          childList: true,
        });
        topButton().click();
      }),
  );
  expect(isSecondTapIgnored).toBe(true);
  expect(await club.api.all(requests)).toHaveLength(1);
  await click(desk.getByRole('button', { name: 'Let in as new' }));
  await desk.locator('.join-request').waitFor({ state: 'detached' });
});

test('the link signs her in at a tap, the device remembers her clubs, and she signs devices out', async () => {
  const email = newEmail();
  await (await foundClub(server)).addPlayer({ name: 'Ana', email });
  await (
    await foundClub(server, { name: 'Oak' })
  ).addPlayer({ name: 'Ana', email, organiser: true });
  const [elsewhere] = await signIn(email);
  const address = /\/#signIn=\S+/.exec((await ask(email)).mail.text)[0];
  await see(await open(address), 'Sign in on this device');
  const page = await open(address, PHONE);
  await press(page, 'Sign in on this device');
  await see(page.getByRole('listitem'), 'Ana');
  await inspect(page, 'my-clubs');

  await page.goto('/desk/club/keys');
  await press(page, 'Add to the home screen');
  await see(page, 'while these words are showing');
  expect(page.url()).toMatch(/\/desk#key=/);
  await see(await open(page.url()), 'Oak');
  await page.keyboard.press('Escape');
  await page.waitForURL('**/desk/club/keys');

  await page.goto('/me');
  await press(page, 'Your devices');
  await see(page, 'Signed in by mail');
  await inspect(page, 'devices');
  const here = nobody.withKey(page.url().split('#key=')[1]);
  expect(await here.get('/v1/me')).toMatchObject({ clubId: elsewhere.clubId });
  await press(page, 'Sign out Signed in by mail');
  await press(page, 'Sign out this device');
  await answer(page);
  await see(page, 'Your clubs');
  expect(await page.getByRole('listitem').count()).toBe(1);
  for (const api of [here, elsewhere.api])
    await expectProblem(api.try.get('/v1/me'), 401, 'unauthenticated');
});

/** The write arrives, and she reloads while she is still waiting for its answer. */
async function pressAndReload(page: Page, name: string) {
  const arrived = new Promise((resolve) => {
    void page.route('**/v1/**', (route) =>
      route.request().method() === 'GET' ? route.continue() : route.fetch().then(resolve),
    );
  });
  await press(page, name);
  await arrived;
  await page.reload();
  await page.unrouteAll();
}

test('a request to join is made once, though its answer is lost and she reloads', async () => {
  const club = await foundClub(server);
  const page = await open(`/join#key=${(await club.key('join')).key}`, PHONE);
  await page.getByLabel('Your name').fill('Nina');
  await pressAndReload(page, 'Ask to join');
  await press(page, 'Ask to join');
  await see(page, 'Nearly there');
  expect(await club.api.all(`${club.path}/join-requests`)).toMatchObject([{ name: 'Nina' }]);
});

test('a link signs her in, though its first answer is lost and she reloads', async () => {
  const email = newEmail();
  await (await foundClub(server)).addPlayer({ name: 'Ana', email });
  const page = await open(/\/#signIn=\S+/.exec((await ask(email)).mail.text)[0], PHONE);
  await pressAndReload(page, 'Sign in on this device');
  await press(page, 'Sign in on this device');
  await see(page, 'Hello, Ana');
});

test('Play tonight goes on with its names after a reload that cut it short', async () => {
  const club = await foundClub(server);
  const names = ['Ana', 'Bea', 'Cy', 'Di'];
  const desk = await open(`/desk#key=${club.api.key}`, PHONE);
  await desk.getByLabel('Who is playing?').fill(names.join(', '));
  const someArrive = new Promise((resolve) => {
    void desk.route(`**${club.path}/players`, async (route) => {
      if (!/Ana|Cy/.test(route.request().postData() ?? '')) return;
      resolve(await route.fetch());
    });
  });
  await press(desk, 'Play tonight');
  await someArrive;
  await desk.reload();
  await desk.unrouteAll({ behavior: 'ignoreErrors' });

  await see(desk, 'This was cut short');
  await inspect(desk, 'play-tonight-again');
  await press(desk, 'Play tonight');
  await see(desk, 'Ring in round 1');
  const roster = await club.api.all(`${club.path}/players`);
  expect(roster.map(({ name }) => name)).toEqual(names);
  expect(await club.api.all(`${club.path}/nights`)).toMatchObject([{ status: 'playing' }]);
});
