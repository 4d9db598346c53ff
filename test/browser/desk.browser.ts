import { expect, test } from '@jest/globals';
import { ADMIN_KEY } from '../support/api.js';
import { foundClub } from '../support/club.js';
import { useSharedServer } from '../support/server.js';
import {
  answer,
  click,
  expectTexts,
  followLink,
  inspect,
  linkOf,
  press,
  see,
  useChromium,
} from './chromium.js';
import { AWKWARD_NAMES, NAMES, addNamed } from './people.js';

const server = useSharedServer();
const open = useChromium(server);

/** A club whose year is still to come, whenever the test is run. */
async function plannedClub(season = {}) {
  const club = await foundClub(server);
  const players = await addNamed(club, NAMES.slice(0, 6));
  const seasonId = await club.addSeason({
    name: '2097',
    startsOn: '2097-01-01',
    endsOn: '2097-06-30',
    ...season,
  });
  const { nights } = await club.api.post(`/v1/seasons/${seasonId}/schedules`, {
    firstAt: '2097-01-01T19:00',
    rrule: 'FREQ=MONTHLY;BYDAY=2TU',
    hosts: players.slice(0, 3),
  });
  return {
    club,
    players,
    seasonId,
    nights: nights.map(({ id }) => id),
    season: () => club.api.get(`/v1/seasons/${seasonId}`),
    calendar: async () => (await club.api.get(`${club.path}/nights`)).items,
    deskAt: (path: string) => open(`/desk/${path}#key=${club.api.key}`),
  };
}

test('every form shows what is stored, and saved untouched writes nothing', async () => {
  const { players, seasonId, nights, deskAt } = await plannedClub({
    rules: { preset: 'head-table', quarters: 3, wipeout: true },
    ranking: { rankBy: ['winRate', 'bunkos'], minNights: 3, substitutes: 'unranked' },
  });
  const desk = await deskAt('club');
  const writes: string[] = [];
  desk.on('request', (request) => {
    // The schedule's form asks for a preview of its dates.
    if (request.method() !== 'GET' && !request.url().endsWith('?dryRun=true'))
      writes.push(request.url());
  });
  const season = `seasons/${seasonId}`;
  const screens = [
    ['club', 'club', 'Save', { 'Time zone': 'America/Chicago', Currency: 'USD' }],
    ['player', `players/${players[0]}`, 'Save', { Name: NAMES[0] }],
    [
      'rules',
      `${season}/rules`,
      'Save the rules',
      { 'How many quarters': '3', 'Who moves': 'up-down' },
    ],
    [
      'ranking',
      `${season}/ranking`,
      'Save the ranking',
      { 'If level, by': 'bunkos', 'Nights needed': '3' },
    ],
    ['season', `${season}/details`, 'Save', { 'Last day': '2097-06-30' }],
    [
      'night',
      `nights/${nights[1]}/details`,
      'Save',
      { Host: players[1], Starts: '2097-02-12T19:00' },
    ],
    ['schedule', season, 'Save the changes', { 'Day of the week': 'TU', 'Starting at': '19:00' }],
  ] as const;
  for (const [name, path, save, values] of screens) {
    await desk.goto(`/desk/${path}`);
    if (name === 'schedule') await press(desk, 'Change or end');
    for (const [label, value] of Object.entries(values)) {
      expect(
        await desk
          .getByLabel(new RegExp(`^${label}`))
          .first()
          .inputValue(),
      ).toBe(value);
    }
    await press(desk, save);
    await see(desk, 'Nothing was changed');
    await inspect(desk, `desk-${name}`);
  }
  expect(writes).toEqual([]);
}, 240_000);

test("a season's rules, ranking and length are changed in plain words", async () => {
  const { seasonId, season, calendar, deskAt } = await plannedClub({ rules: { quarters: 3 } });
  const desk = await deskAt(`seasons/${seasonId}/rules`);
  await desk.getByLabel('What you roll for').fill('1 2 7');
  await press(desk, 'Save the rules');
  await expectTexts(desk.locator('.fault'), ['Enter a whole number from 1 to 6.']);
  await desk.getByLabel('What you roll for').fill('6, 5, 4');
  await desk.getByLabel('Three ones wipe out').check();
  await press(desk, 'Save the rules');
  await see(desk, '✓ Saved');
  expect((await season()).rules).toEqual({
    preset: 'classic',
    quarters: 3,
    targets: [6, 5, 4],
    wipeout: true,
  });

  await followLink(desk, 'Ranking');
  await desk.getByLabel('Rank by').selectOption('Win rate');
  await desk.getByLabel('Count only her best').fill('8');
  await press(desk, 'Save the ranking');
  await see(desk, '✓ Saved');
  expect((await season()).ranking).toEqual({
    rankBy: ['winRate', 'bunkos', 'points'],
    bestNights: 8,
    substitutes: 'ranked',
  });

  await followLink(desk, 'Dates and reminders');
  await desk.getByLabel('Last day').fill('2097-12-31');
  await press(desk, 'Save');
  await see(desk, '✓ Saved');
  expect(await calendar()).toHaveLength(12);

  await followLink(desk, 'Nights');
  await press(desk, 'Change or end');
  await desk.getByLabel('Day of the week').selectOption('Wednesday');
  await desk.getByLabel('Change the nights from').fill('2097-11-01');
  await press(desk, 'Save the changes');
  await see(desk, 'Second Wednesday of the month');
  expect((await calendar()).slice(9).map(({ startsAt }) => startsAt.slice(5, 16))).toEqual([
    '10-08T19:00',
    '11-13T19:00',
    '12-11T19:00',
  ]);
});

test('nights are swapped, added, moved and cancelled from the calendar', async () => {
  const { players, nights, calendar, deskAt } = await plannedClub();
  const desk = await deskAt('calendar');
  await press(desk, 'Swap hosts');
  await desk.getByLabel('One night').selectOption(nights[0]);
  await desk.getByLabel('The other night').selectOption(nights[1]);
  await press(desk, 'Swap them');
  await desk.getByRole('dialog').waitFor({ state: 'detached' });
  expect((await calendar()).slice(0, 2).map(({ hostId }) => hostId)).toEqual([
    players[1],
    players[0],
  ]);
  await inspect(desk, 'desk-calendar');

  await press(desk, 'Share the calendar');
  const feed = await fetch(await desk.locator('.copyable p').textContent());
  expect((await feed.text()).match(/BEGIN:VEVENT/g)).toHaveLength(6);
  await press(desk, 'Close');

  await press(desk, 'Add a night');
  await desk.getByLabel('Date').fill('2097-06-20');
  await press(desk, 'Add the night');
  await desk.getByLabel('Starts').fill('2097-06-21T18:30');
  await press(desk, 'Save');
  await see(desk, /Friday, June 21, 2097 at 6:30.PM/);
  await press(desk, 'Cancel this night');
  await answer(desk);
  await see(desk, 'This night is cancelled');
  expect((await calendar()).at(-1)).toMatchObject({
    status: 'cancelled',
    seasonId: (await calendar())[0].seasonId,
  });
});

test('the roster asks about a name twice, and edits, merges, unmerges and erases', async () => {
  const { club, players, deskAt } = await plannedClub();
  await addNamed(club, AWKWARD_NAMES);
  const desk = await deskAt('players');
  for (const reply of ['No, it is her', 'Yes, add another']) {
    await desk.getByLabel('Someone new').fill('dolores vega');
    await press(desk, 'Add to the club');
    await answer(desk, reply);
  }
  await see(desk, 'Members (10)');
  await inspect(desk, 'desk-players');

  await followLink(desk, NAMES[0]);
  await desk.getByLabel('She is a substitute').check();
  await club.api.patch(`/v1/players/${players[0]}`, { phone: '555 0142' });
  await press(desk, 'Save');
  await see(desk, '✓ Saved');
  expect(await club.api.get(`/v1/players/${players[0]}`)).toMatchObject({
    substitute: true,
    phone: '555 0142',
  });

  await desk.getByLabel('Her other entry').selectOption('dolores vega');
  await press(desk, 'Merge');
  await answer(desk);
  await desk.getByRole('option', { name: 'dolores vega' }).waitFor({ state: 'detached' });

  await press(desk, 'Undo the merge of dolores vega');
  await desk.getByRole('option', { name: 'dolores vega' }).waitFor({ state: 'attached' });

  await press(desk, 'Erase her');
  await answer(desk);
  await see(desk, 'Someone new');
  await expectTexts(desk.getByRole('link', { name: NAMES[0], exact: true }), []);
});

test('the admin replaces a lost key, which is remembered, and the club is handed over', async () => {
  const club = await foundClub(server, { name: 'Lost Key Club' });
  await club.addPlayer({ name: 'Still Here' });
  const desk = await open('/desk');
  await desk.getByLabel('Key').fill(ADMIN_KEY);
  await inspect(desk, 'desk-sign-in');
  await press(desk, 'Go in');
  await see(desk, 'Lost Key Club');
  await inspect(desk, 'desk-admin');
  await press(desk, 'New key for Lost Key Club');
  await desk.getByLabel('Remember it').check();
  await click(desk.getByText('A card to print'));
  await inspect(desk, 'desk-new-key');
  await press(desk, 'I have saved it');

  const later = await desk.context().newPage();
  await later.goto('/desk/players');
  await see(later, 'Still Here');
  await later.close();

  await desk.goto('/desk/club/keys');
  await press(desk, 'Hand the club over');
  await desk.getByLabel("The new organiser's name").fill('Opal');
  await press(desk, 'Make her key');
  const opal = await open(`/desk/club/keys#key=${await desk.locator('.copyable p').textContent()}`);
  await press(opal, 'Revoke From the admin');
  await answer(opal);
  await opal.getByText('From the admin').waitFor({ state: 'detached' });
  await inspect(opal, 'desk-keys');
  await desk.reload();
  await see(desk, 'Your access to this club has ended');

  await press(opal, 'Sign out');
  await see(opal, "Enter your organiser's key");
});

test("a shared link carries a viewer's key", async () => {
  const { club, seasonId, deskAt } = await plannedClub();
  const desk = await deskAt(`seasons/${seasonId}/results`);
  await press(desk, 'Share the leaderboard');
  const [, key] = (await desk.locator('.copyable p').textContent()).split('#key=');
  expect((await club.api.withKey(key).get('/v1/me')).role).toBe('viewer');
  await press(desk, 'Close');

  const download = desk.waitForEvent('download');
  await press(desk, 'Standings: Excel');
  expect((await download).suggestedFilename()).toBe('Standings.xlsx');
  await inspect(desk, 'desk-results');
});

test('answers are entered at the desk, and follow what members say', async () => {
  const { club, players, nights, deskAt } = await plannedClub();
  const night = `/v1/nights/${nights[0]}`;
  const substitute = await club.addPlayer({ name: 'Mo', substitute: true });
  const desk = await deskAt(`nights/${nights[0]}/answers`);
  await press(desk, `Yes for ${NAMES[0]}`);
  await press(desk, `More for ${NAMES[1]}`);
  await desk.getByLabel('Is she coming?').selectOption('No, find a substitute');
  await desk.getByLabel('Note').fill('Away');
  await press(desk, 'Save her answer');
  await see(desk, `A substitute is wanted for ${NAMES[1]}`);

  await club.api.put(`${night}/open-seats/${players[1]}`, { substituteId: substitute });
  await see(desk, `Comes for ${NAMES[1]}`);
  await see(desk, '2 coming');
  await inspect(desk, 'desk-answers');

  const link = await linkOf(desk);
  await press(desk, `No for ${NAMES[1]}`);
  await press(desk, `More for ${NAMES[1]}`);
  await press(desk, 'Save her answer');
  await see(desk, 'Nothing was changed');
  expect(link.writes).toEqual([]);
});

test('the next season carries on from this one', async () => {
  const { club, seasonId, deskAt } = await plannedClub({
    endsOn: '2097-12-31',
    rules: { quarters: 3 },
  });
  const desk = await deskAt(`seasons/${seasonId}/next`);
  await press(desk, 'Make the next season');
  await see(desk, 'Tuesday, January 14, 2098');
  expect((await club.api.get(`${club.path}/seasons`)).items).toMatchObject([
    { rules: { quarters: 3 } },
    { rules: { quarters: 3 } },
  ]);

  await desk.goBack();
  await followLink(desk, 'Open the next season');
  await followLink(desk, 'Dates and reminders');
  await press(desk, 'Delete this season');
  await answer(desk);
  await see(desk, 'Make a season from scratch');
  expect((await club.api.get(`${club.path}/seasons`)).items).toHaveLength(1);
});

test('the desk asks before it doubles or cancels nights, and Home lists what needs attention', async () => {
  const { club, players, nights, seasonId, calendar, deskAt } = await plannedClub();
  const desk = await deskAt(`seasons/${seasonId}/nights`);
  await press(desk, 'Add more regular nights');
  await press(desk, 'Put these in the calendar');
  await see(desk.getByRole('alertdialog'), 'another night on Jan 8, 2097');
  await answer(desk, 'No, go back');
  await see(desk, 'The nights are left as they were');
  expect(await calendar()).toHaveLength(6);

  await desk.goto(`/desk/seasons/${seasonId}/details`);
  await desk.getByLabel('Last day').fill('2097-05-31');
  await press(desk, 'Save');
  await see(desk, 'cancel the nights outside them: Jun 11, 2097');
  await answer(desk);
  await see(desk, '✓ Saved');
  expect((await calendar()).at(-1).status).toBe('cancelled');

  await club.api.put(`/v1/nights/${nights[0]}/rsvps/${players[0]}`, { answer: 'no' });
  for (const address of ['1 Old Road', '2 New Road'])
    await club.api.patch(`/v1/players/${players[1]}`, { address });
  await followLink(desk, 'Home');
  await see(desk, `${NAMES[0]} is down to host, but has answered no`);
  await inspect(desk, 'desk-attention');
  await press(desk, /^That is fine for Tuesday, February 12/);
  await desk
    .getByText('February 12', { exact: false })
    .filter({ hasText: 'See to' })
    .waitFor({ state: 'detached' });
});

test('the admin deletes a club only after typing its name', async () => {
  await foundClub(server, { name: 'Gone Club' });
  await foundClub(server);
  const desk = await open(`/desk#key=${ADMIN_KEY}`);
  await press(desk, 'Delete Gone Club');
  await desk.getByLabel('To be sure').fill('Gone');
  await press(desk, 'Delete it for good');
  await see(desk, 'exactly');
  await desk.getByLabel('To be sure').fill('Gone Club');
  await press(desk, 'Delete it for good');
  await desk.getByRole('dialog').waitFor({ state: 'detached' });
  expect((await server.admin.get('/v1/clubs')).items.map(({ name }) => name)).not.toContain(
    'Gone Club',
  );
});

test("without mail, the desk gives each message to paste and each member's link", async () => {
  const { club, players, nights, deskAt } = await plannedClub();
  const desk = await deskAt(`nights/${nights[0]}/answers`);
  await click(desk.locator('summary', { hasText: 'are you coming' }));
  await press(desk, 'Copy the message');
  await see(desk, /Copied|It is selected/);
  expect(await desk.evaluate('getSelection().toString()')).toContain('January 8');

  await followLink(desk, 'Players');
  await press(desk, 'Invite everyone');
  await press(desk, `Get her link: ${NAMES[0]}`);
  const [, key] = /\/me#key=(\S+)/.exec(await desk.locator('.copyable p').textContent());
  expect((await club.api.withKey(key).get('/v1/me')).playerId).toBe(players[0]);
  await inspect(desk, 'desk-invitations');
});
