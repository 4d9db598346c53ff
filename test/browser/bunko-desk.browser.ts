import { expect, test } from '@jest/globals';
import { type BunkoNight, startNight } from '../support/bunko-night.js';
import { foundClub } from '../support/club.js';
import { eventually } from '../support/eventually.js';
import { useSharedServer } from '../support/server.js';
import {
  PHONE,
  answer,
  click,
  expectTexts,
  followLink,
  inspect,
  linkOf,
  press,
  pressTwice,
  see,
  useChromium,
} from './chromium.js';
import { NAMES, addNamed } from './people.js';

const server = useSharedServer();
const open = useChromium(server);

async function nightOf(people: number, rules = {}) {
  const club = await foundClub(server);
  return startNight(club, await club.addSeason(), await addNamed(club, NAMES.slice(0, people)), {
    rules,
  });
}

const deskOf = (night: BunkoNight, screen = '', viewport?) =>
  open(`/desk/nights/${night.id}${screen}#key=${night.api.key}`, viewport);
const closed = (desk) => desk.getByRole('dialog').waitFor({ state: 'detached' });
const chair = (desk, name: string) => click(desk.getByRole('dialog').getByRole('button', { name }));

test('a result reopens as it is stored, and a slip or a withdrawal is asked about first', async () => {
  const night = await nightOf(8);
  const [first, second] = night.players;
  await night.open();
  const marks = { bunkos: { [first]: 1 }, bunkettes: { [second]: 2 } };
  await night.report(1, { points: { a: 21, b: 12 }, ...marks });
  await night.report(2, { winner: 'b' });
  const desk = await deskOf(night);
  const link = await linkOf(desk);

  await press(desk, 'Result of table 2 in round 1');
  expect(await desk.getByLabel('Who won', { exact: false }).first().inputValue()).toBe('b');
  await press(desk, 'Save the tally');
  for (const [form, save] of [
    ['Result', 'Save the tally'],
    ['Chairs', 'Save the chairs'],
  ]) {
    await press(desk, `${form} of table 1 in round 1`);
    await press(desk, save);
    await closed(desk);
  }
  expect(link.writes).toEqual([]);

  await press(desk, 'Result of table 1 in round 1');
  await inspect(desk, 'bunko-desk-result');
  await desk.getByLabel('Points of Team B').fill('130');
  await press(desk, 'Save the tally');
  await see(desk, '130 points is far more');
  await answer(desk, /^No/);
  await desk.getByLabel('Points of Team B').fill('13');
  await press(desk, 'Save the tally');
  await closed(desk);
  expect((await night.table()).report).toEqual({ points: { a: 21, b: 13 }, winner: 'a', ...marks });
  expect((await night.events()).filter(({ type }) => type === 'TallyReported')).toHaveLength(3);

  await press(desk, 'Result of table 1 in round 1');
  await press(desk, /^Withdraw the tally/);
  await see(desk, `${NAMES[0]}: wins 1 → 0, points 21 → 0, Bunkos 1 → 0.`);
  expect((await night.table()).reported).toBe(true);
  await answer(desk);
  await closed(desk);
  expect((await night.table()).reported).toBe(false);
});

test('between rounds it shows the next seats, and says so before chairs change who won', async () => {
  const night = await nightOf(8);
  await night.playOnPaper(1);
  const desk = await deskOf(night);
  const nameOf = (id: string) => NAMES[night.players.indexOf(id)];
  const nextSeats = async () => (await night.round(2)).tables.map(({ seats }) => seats.map(nameOf));
  const [head, foot] = await nextSeats();
  await expectTexts(
    desk.locator('.next-seats bdi'),
    [head, foot].flatMap(([one, two, three, four]) => [one, three, two, four]),
  );
  await inspect(desk, 'bunko-desk-between');

  await press(desk, 'Chairs of table 1 in round 1');
  for (const name of NAMES.slice(0, 2)) await chair(desk, name);
  await press(desk, 'Save the chairs');
  await see(desk, `${NAMES[0]}: wins 1 → 0, losses 0 → 1, points 21 → 10.`);
  await answer(desk, /^No/);
  await press(desk, 'Close');

  await press(desk, 'Seat by hand');
  for (const name of [head[0], foot[0]]) await chair(desk, name);
  await inspect(desk, 'bunko-desk-seating');
  await press(desk, 'Save the seats');
  await closed(desk);
  expect(await nextSeats()).toEqual([head.with(0, foot[0]), foot.with(0, head[0])]);
  expect((await night.sheet(night.players[0])).wins).toBe(1);

  await night.playOnPaper(2);
  await desk.getByLabel('Show').selectOption({ label: 'Round 1' });
  await see(desk, 'This is an earlier round');
  await press(desk, 'Result of table 2 in round 1');
  await desk.getByLabel('Points of Team B').fill('11');
  await night.open(3);
  await desk.getByText('Tables in round 3').waitFor({ state: 'attached' });
  await press(desk, 'Save the tally');
  await closed(desk);
  expect((await night.table(2, 1)).points).toEqual({ a: 21, b: 11 });
});

test('a bell pressed twice, however slowly, rings once, and the start can be taken back', async () => {
  const night = await nightOf(4, { roundSeconds: 600 });
  const desk = await deskOf(night, '', PHONE);
  const link = await linkOf(desk);
  link.delayMs = 150;
  await pressTwice(desk, 'Ring in round 1', 1500);
  await desk.getByRole('timer').waitFor();
  await inspect(desk, 'bunko-desk-playing');
  expect(await night.round()).toMatchObject({ status: 'playing', bell: null });

  await night.roll(1, ['one']);
  await pressTwice(desk, 'Ring the closing bell', 1500);
  await see(desk, 'Every table is in');
  expect(await night.round()).toMatchObject({ status: 'settled', locked: false });

  await press(desk, 'Take back the closing bell');
  await see(desk, 'The tables are rolling');
  await night.api.delete(`${night.tablePath()}/rolls/1`);
  await press(desk, 'Take back the opening bell');
  await press(desk, 'Take back the start');
  await answer(desk);
  await see(desk, 'Who is here?');

  for (const player of night.players.slice(1))
    await night.api.put(`${night.path}/arrivals/${player}`);
  await press(desk, 'Start with 3 players');
  await see(desk, 'Seats for round 1');
  expect((await night.read()).players).toHaveLength(3);
});

test('late taps are accepted after a look at what they move, and level ones open the result', async () => {
  const night = await nightOf(8);
  await night.playOnPaper(1);
  await night.open(2);
  const desk = await deskOf(night);
  await night.api.post(`${night.tablePath(2)}/late-taps`, {
    rolls: [{ number: 1, seat: 2, points: 23, bunkos: 1 }],
  });
  await night.api.post(`${night.tablePath(1)}/late-taps`, {
    rolls: [{ number: 1, outcome: 'miss' }],
  });
  await see(desk, `With them: ${NAMES[5]} & ${NAMES[7]} won 23 to 0.`);
  await see(desk, `That includes 1 Bunko for ${NAMES[5]}.`);
  await see(desk, 'No winner, at 0 to 0');
  await inspect(desk, 'bunko-desk-late-taps');

  await press(desk, 'Accept the taps of table 2 in round 1');
  await answer(desk);
  await eventually(async () =>
    expect(await night.sheet(night.players[5])).toMatchObject({ wins: 1, bunkos: 1 }),
  );
  await press(desk, 'Enter the result of table 1 in round 1');
  await desk.getByLabel('Points of Team B').fill('1');
  await press(desk, 'Save the tally');
  await answer(desk);
  await see(desk, 'None is waiting');
  expect((await night.table(1)).winner).toBe('b');
});

test('a card in mid-night is asked about and marked, and a forgotten player gets hers after the finish', async () => {
  const night = await nightOf(4);
  const [forgotten] = await addNamed(night.club, [NAMES[11]]);
  await night.playOnPaper(1);
  const desk = await deskOf(night, '', PHONE);
  const fill = async (...figures: number[]) => {
    for (const [index, label] of ['Wins', 'Losses', 'Bunkos'].entries())
      await desk.getByLabel(label).fill(String(figures[index]));
    await press(desk, 'Save the card');
  };

  await followLink(desk, 'Score sheets so far, and paper cards');
  await press(desk, NAMES[0]);
  await fill(1, 0, 2);
  await see(desk, 'rounds that she plays from now on will not count');
  await answer(desk);
  await see(desk, 'Card: her rounds do not count');
  await desk.getByRole('columnheader', { name: 'Bunkos' }).waitFor();
  await inspect(desk, 'bunko-desk-sheets');
  const { version } = await night.read();
  await press(desk, NAMES[0]);
  await press(desk, 'Save the card');
  await closed(desk);
  expect((await night.read()).version).toBe(version);

  await night.finish();
  await desk.getByText('Card', { exact: true }).waitFor();
  await desk.getByLabel('Played, but is not on the list').selectOption({ label: NAMES[11] });
  await press(desk, 'Enter her card');
  await fill(130, 11, 0);
  await see(desk, 'but the night has only 24');
  await answer(desk, /^No/);
  await fill(13, 11, 0);
  await closed(desk);
  expect(await night.sheet(forgotten)).toMatchObject({ wins: 13, fromCard: true });
});

test("a hall's 50 tallies and 200 cards are typed in from the keyboard, on a slow link", async () => {
  const club = await foundClub(server);
  const players = await Promise.all(
    Array.from({ length: 200 }, (_, index) => club.addPlayer({ name: `Guest ${index + 1}` })),
  );
  const night = await startNight(club, await club.addSeason(), players, {
    rules: { bell: 'by-hand', quarters: 1, targets: [1] },
  });
  await night.open();
  const desk = await deskOf(night, '/tallies/1');
  const link = await linkOf(desk);
  link.delayMs = 30;
  const type = (keys: string) => desk.keyboard.type(keys);
  const progress = desk.getByRole('status', { name: 'What is missing' });
  const says = (text: string) =>
    eventually(async () => expect(await progress.textContent()).toContain(text), 120);

  await says('0 of 50 are in');
  await type('12\n30\n8');
  await desk.keyboard.press('Tab');
  await type('1\n' + '3\n9\n9\n' + '7\n900\n2\n' + '\n' + '21\n5\n'.repeat(46));
  await says(
    '47 of 50 are in. Not saved: Table 3 and Table 7. Missing: Table 3, Table 7, Table 50.',
  );
  await inspect(desk, 'bunko-desk-tallies');
  await type('4\n6\n' + '3\n10\n\n' + '7\n\n\n');
  await says('50 of 50 are in');
  const { tables } = await night.round();
  expect([12, 3, 7, 50, 1].map((table) => Object.values(tables[table - 1].points))).toEqual([
    [30, 8],
    [10, 9],
    [900, 2],
    [4, 6],
    [21, 5],
  ]);
  expect(tables[11].report.bunkos).toEqual({ [players[44]]: 1 });

  const cards = players
    .slice(20, 199)
    .map((playerId) => ({ playerId, wins: 0, losses: 1, bunkos: 0 }));
  await night.api.put(`${night.path}/sheets`, { cards });
  await desk.goto(`/desk/nights/${night.id}/cards`);
  await says('179 of 200 are in');
  await type('\n' + '1\n0\n2\n0\n1\n2\n'.repeat(10));
  await says('199 of 200 are in. Missing: Guest 200.');
  await inspect(desk, 'bunko-desk-cards');
  expect(await night.sheet(players[19])).toMatchObject({
    wins: 0,
    losses: 1,
    bunkos: 2,
    fromCard: true,
  });
}, 400_000);
