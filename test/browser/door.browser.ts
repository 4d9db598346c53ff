import { expect, test } from '@jest/globals';
import { foundClub } from '../support/club.js';
import { eventually } from '../support/eventually.js';
import { useSharedServer } from '../support/server.js';
import {
  PHONE,
  answer,
  expectTexts,
  inspect,
  linkOf,
  press,
  pressTwice,
  see,
  useChromium,
} from './chromium.js';
import { AWKWARD_NAMES, NAMES, addNamed } from './people.js';

const server = useSharedServer();
const open = useChromium(server);

test('two volunteers take people in, seat friends together, and tell a latecomer her table', async () => {
  const club = await foundClub(server);
  const { api } = club;
  const players = await addNamed(club, [...NAMES.slice(0, 9), AWKWARD_NAMES[1]]);
  const night = await club.addNight(await club.addSeason({ buyIn: 2000 }), {
    capacity: 8,
    title: 'Spring fundraiser',
  });
  const path = `/v1/nights/${night}`;
  for (const player of players) await api.put(`${path}/rsvps/${player}`, { answer: 'yes' });
  const desk = await open(`/desk/nights/${night}#key=${api.key}`);
  await press(desk, 'Link for the door');
  const address = await desk.locator('.copyable p').textContent();
  await inspect(desk, 'desk-door-link');
  await desk.close();
  const [one, other] = [await open(address, PHONE), await open(address, PHONE)];
  const rowOf = (page, name: string) =>
    page.getByRole('listitem').filter({ has: page.getByText(name, { exact: true }) });
  const arrived = async () => (await api.all(`${path}/arrivals`)).map(({ name }) => name).sort();

  // Ticks made faster than a slow link answers them are all kept, and each is made once.
  const link = await linkOf(one);
  link.delayMs = 400;
  await pressTwice(one, `Here: ${NAMES[0]}`);
  await press(one, `Paid: ${NAMES[0]}`);
  await press(one, `Here: ${NAMES[1]}`);
  await see(other, '2 here of 8 places · 1 paid');
  expect(link.writes).toHaveLength(3);
  link.delayMs = 0;

  await other.getByLabel('Find a name').fill('angeles');
  await see(other, 'Waiting list, number 2');
  await press(other, /^Here: María/);
  await see(other, 'every place is spoken for');
  await answer(other, 'No');
  await eventually(async () => expect(await arrived()).toEqual(NAMES.slice(0, 2)));
  await press(other, 'Next');

  for (const player of players.slice(2, 7)) await api.put(`${path}/arrivals/${player}`);
  await press(one, `Sit with a friend: ${NAMES[1]}`);
  await one.getByRole('combobox').selectOption({ label: NAMES[0] });
  await press(one, 'Save');
  await see(other, `With ${NAMES[0]}`);
  await inspect(one, 'door');

  await api.post(`${path}/start`, { arrived: true });
  const { tables } = await api.get(`${path}/rounds/1`);
  const { table, seats } = tables.find(({ seats }) => seats.includes(players[0]));
  expect(seats).toContain(players[1]);
  await see(rowOf(other, NAMES[0]), `Table ${table}, seat ${seats.indexOf(players[0]) + 1}`);

  await other.getByLabel('Someone new').fill('Wanda Walker');
  await press(other, 'Add a walk-in');
  await answer(other, 'Yes, let her in');
  await see(rowOf(other, 'Wanda Walker'), /^Table \d, seat \d/);
  const isCutShort = (line) => line.scrollWidth > line.clientWidth;
  expect(await other.getByText(/^Table \d, seat/).evaluate(isCutShort)).toBe(false);
  await inspect(other, 'door-walk-in');
  expect((await api.get(path)).players).toHaveLength(8);
}, 240_000);

test('nothing is stored for a guest who is turned away, and "it is her" lets her in', async () => {
  const club = await foundClub(server);
  const { api } = club;
  const players = await addNamed(club, NAMES.slice(0, 6));
  const night = await club.addNight(await club.addSeason({ buyIn: 2000 }), { capacity: 4 });
  const path = `/v1/nights/${night}`;
  for (const player of players.slice(0, 3)) await api.put(`${path}/arrivals/${player}`);
  const door = await open(`/door#key=${(await club.key('door')).key}&night=${night}`, PHONE);
  const stored = async () => [
    (await api.all(`${path}/arrivals`)).length,
    (await api.all(`${path}/payments`)).length,
    (await api.all(`${club.path}/players`)).length,
  ];
  const link = await linkOf(door);

  await door.getByLabel('Someone new').fill(NAMES[3].toLowerCase());
  await press(door, 'Add a walk-in');
  await answer(door, 'No, it is her');
  await eventually(async () => expect(await stored()).toEqual([4, 0, 6]));
  await press(door, 'Next');

  await press(door, `Paid: ${NAMES[4]}`);
  await see(door, 'Let her in?');
  expect(await stored()).toEqual([4, 0, 6]);
  await answer(door, 'No');

  // With no link the question comes later, at the foot of the screen.
  link.state = 'down';
  await door.getByLabel('Someone new').fill('Wanda');
  await press(door, 'Add a walk-in');
  await press(door, 'Paid: Wanda');
  await see(door, '2 entries waiting');
  await inspect(door, 'door-waiting');
  link.state = 'up';
  await see(door, 'Not saved: Wanda as a walk-in, Wanda as paid.');
  await inspect(door, 'door-question');
  await press(door, 'No');
  await expectTexts(door.locator('.unsent'), ['']);
  expect(await stored()).toEqual([4, 0, 6]);
});

test('a walk-in whom another door has added meanwhile is listed once', async () => {
  const club = await foundClub(server);
  await addNamed(club, NAMES.slice(0, 1));
  const night = await club.addNight(await club.addSeason({ buyIn: 500 }));
  const door = await open(`/door#key=${(await club.key('door')).key}&night=${night}`, PHONE);
  await door.route('**/walk-ins', (route) => route.abort());
  await door.getByLabel('Someone new').fill('wanda');
  await press(door, 'Add a walk-in');
  await press(door, 'Paid: wanda');

  await club.api.post(`/v1/nights/${night}/walk-ins`, { name: 'Wanda' });

  await expectTexts(door.locator('.guests b'), ['Wanda']);
  await see(door, /^1 here .* 1 paid$/);
});

test("a Tablero desk's list follows the door", async () => {
  const club = await foundClub(server);
  const players = await addNamed(club, NAMES.slice(0, 3));
  const night = await club.addNight(await club.addSeason({ game: 'tablero' }));
  await club.api.put(`/v1/nights/${night}/rsvps/${players[0]}`, { answer: 'yes' });
  const desk = await open(`/desk/nights/${night}#key=${club.api.key}`);
  const ticked = desk.locator('.roster label:has(:checked)');
  await expectTexts(ticked, [`${NAMES[0]} `]);

  await club.api.put(`/v1/nights/${night}/arrivals/${players[2]}`);
  await expectTexts(ticked, [`${NAMES[2]} `]);
});
