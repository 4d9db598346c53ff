import { afterAll, expect, test } from '@jest/globals';
import { ADMIN_KEY } from '../support/api.js';
import { TestClock } from '../support/clock.js';
import { Mailbox, PUBLIC_URL } from '../support/mailbox.js';
import { useServer } from '../support/server.js';
import {
  PHONE,
  answer,
  chooseFile,
  click,
  expectTexts,
  followLink,
  inspect,
  press,
  pressTwice,
  see,
  useChromium,
} from './chromium.js';
import { NAMES } from './people.js';

const mailbox = await new Mailbox().open();
const clock = new TestClock('2096-12-20T12:00:00Z');
const server = useServer(mailbox.env(), clock);
const open = useChromium(server);
afterAll(() => mailbox.close());

const SUBSTITUTE = 'Mo Sanders';
const emailOf = (name: string) => `${name.split(' ')[0].toLowerCase()}@example.org`;
const ROSTER = [
  'Name,E-mail,Address,Sub',
  ...NAMES.map((name, index) => `${name},${emailOf(name)},${index + 1} Maple Street,`),
  `${SUBSTITUTE},${emailOf(SUBSTITUTE)},,yes`,
].join('\n');

async function openMail(name: string, subject: RegExp) {
  const { link } = await mailbox.next(emailOf(name), subject);
  return open(link.replace(PUBLIC_URL, ''), PHONE);
}

test('through the pages alone a club gets a year of nights, and an absence is filled by mail', async () => {
  const desk = await open('/desk');
  await desk.getByLabel('Key').fill(ADMIN_KEY);
  await press(desk, 'Go in');
  await desk.getByLabel("The club's name").fill('Maple Street Bunko');
  await desk.getByLabel('Time zone').selectOption('Chicago (America)');
  await inspect(desk, 'desk-new-club');
  await pressTwice(desk, 'Make the club');
  await press(desk, 'I have saved it');
  await see(desk, 'Set up your year');
  await inspect(desk, 'desk-welcome');
  expect((await server.admin.get('/v1/clubs')).items).toHaveLength(1);

  await followLink(desk, 'Add your players');
  await followLink(desk, 'Bring in a spreadsheet');
  await chooseFile(desk, ROSTER);
  await press(desk, 'Bring it in');
  await see(desk, 'Brought in: 13 new players');

  await followLink(desk, 'Home');
  await followLink(desk, 'Make a season');
  await desk.getByLabel('Its first day').fill('2097-01-01');
  await desk.getByLabel('2 days before').uncheck();
  await press(desk, 'Make the season');
  await desk.getByLabel('How often').selectOption('Second Tuesday of the month');
  await press(desk, 'Add all members');
  await expectTexts(desk.locator('.dates small'), NAMES.toSorted());
  await see(desk.locator('.dates'), 'Jan 8');
  await inspect(desk, 'desk-plan');
  await press(desk, 'Put these in the calendar');
  await see(desk, 'Regular nights');
  await see(desk, '12 nights');
  await followLink(desk, 'Dates and reminders');
  expect(await desk.getByLabel('7 days before').isChecked()).toBe(true);

  mailbox.refusals.set(emailOf(NAMES[11]), '550 No such mailbox');
  await followLink(desk, 'Players');
  await press(desk, 'Invite everyone');
  await press(desk, 'Mail the invitations');
  await see(desk, 'Mail is on its way to 13 people');
  await desk.goto('/desk/club/mail');
  await see(desk, 'No such mailbox');
  await inspect(desk, 'desk-mail');
  await followLink(desk, 'Home');
  await followLink(desk, '1 message could not be mailed');
  mailbox.refusals.clear();
  await press(desk, 'Try these again');
  await mailbox.next(emailOf(NAMES[11]), /your own page/);

  await followLink(desk, 'Players');
  await followLink(desk, NAMES[11]);
  await click(desk.getByText('Which mail she gets'));
  await desk.getByLabel('Results').uncheck();
  await press(desk, 'Save her choices');
  await see(desk, '✓ Saved');
  await desk.reload();
  expect(await desk.getByLabel('Results').isChecked()).toBe(false);

  clock.set('2097-01-02T02:00:00Z');
  const [absent, ...others] = NAMES;
  const member = await openMail(absent, /are you coming/);
  await press(member, 'Find me a substitute');
  await see(member, 'Your seat is open');
  clock.advance(3600);
  const substitute = await openMail(SUBSTITUTE, /seat/);
  await press(substitute, new RegExp(`^Take the seat of ${absent}`));
  await see(member, `${SUBSTITUTE} takes your seat`);

  await followLink(desk, 'Calendar');
  await followLink(desk, 'Answers for Jan 8');
  for (const name of others.slice(1)) await press(desk, `Yes for ${name}`);
  await see(desk, '11 coming');
  await press(desk, 'Remind them now');
  await answer(desk);
  await see(desk, 'Mail is on its way to 1 person');
  await click(desk.locator('summary').first());
  // A button is too pale for the check until its answer has come.
  await expectTexts(desk.locator('button[aria-busy=true]'), []);
  await inspect(desk, 'desk-telling');
  await press(desk, `Yes for ${others[0]}`);
  await see(desk, '12 coming');

  await followLink(desk, 'Play');
  await press(desk, 'Start with 12 players');
  await see(desk, 'Ring in round 1');
  for (const name of [SUBSTITUTE, ...others])
    await desk.locator(`li:has-text("${name}")`).first().waitFor();
}, 300_000);
