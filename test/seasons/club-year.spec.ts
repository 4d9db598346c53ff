import { expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import { SECOND_TUESDAYS, idsOf, readCalendar } from '../schedules/scheduled-year.js';
import { BunkoNight } from '../support/bunko-night.js';
import { foundClub } from '../support/club.js';
import { useSharedServer } from '../support/server.js';

const server = useSharedServer();

const MEMBERS = 'Alma Bea Cora Dot Elsa Faye Gail Hana Inés June Kit Lou'.split(' ');
const [JANUARY, MARCH, APRIL, MAY, JULY, DECEMBER] = [0, 2, 3, 4, 6, 11];

const ROSTER = [
  'First name;Last name;E-mail address;Substitute',
  ...MEMBERS.map((name, index) => `${name};Vega;member${index}@example.org;no`),
  'Mo;Vega;mo@example.org;yes',
];
const LAST_SEASON = [
  'Date,Name,W,L,Buncos',
  ...['10/13/2026', '11/10/2026'].flatMap((date) =>
    MEMBERS.map((name, index) => `${date},${name} Vega,${index},${11 - index},0`),
  ),
];

/** The organiser's own notebook: who won each table, kept apart from the server. */
class Notebook {
  private readonly tables = new Map<string, { seats: string[]; winner: string }>();
  private readonly cards: [playerId: string, wins: number][] = [];

  noteTable = (path: string, seats: string[], winner: string) =>
    this.tables.set(path, { seats, winner });
  noteCard = (playerId: string, wins: number) => this.cards.push([playerId, wins]);

  wins() {
    const wins: Record<string, number> = {};
    const add = (id: string | null, count: number) => id && (wins[id] = (wins[id] ?? 0) + count);
    for (const { seats, winner } of this.tables.values())
      seats.forEach((id, seat) => add(id, 'ab'[seat % 2] === winner ? 1 : 0));
    for (const [id, count] of this.cards) add(id, count);
    return wins;
  }
}

test('a club moves in from its spreadsheets and plays a year', async () => {
  const club = await foundClub(server);
  const { api } = club;
  const upload = async (path: string, lines: string[]) =>
    (await api.send('post', path, lines.join('\r\n'), { 'content-type': 'text/csv' })).body;
  const download = async (path: string) =>
    parse<Record<string, string>>((await api.try.get(path)).text, { bom: true, columns: true });

  // The roster and last season.
  expect(await upload(`${club.path}/players/import`, ROSTER)).toMatchObject({ created: 13 });
  const roster = await api.all(`${club.path}/players`);
  const idOf = (first: string) => roster.find(({ name }) => name === `${first} Vega`).id;
  const members = MEMBERS.map(idOf);
  const old = await club.addSeason({ name: '2026', startsOn: '2026-01-01', endsOn: '2026-12-31' });
  await upload(`/v1/seasons/${old}/results/import`, LAST_SEASON);
  const [champion] = await api.all(`/v1/seasons/${old}/standings`);
  expect(champion).toMatchObject({ rank: 1, name: 'Lou Vega', nights: 2, wins: 22 });

  // Twelve nights, one for each member to host.
  const seasonId = await club.addSeason({
    rules: { quarters: 1, targets: [1, 2] },
    buyIn: 600,
    prizes: [
      { name: 'Most wins', by: 'most-wins', share: 25 },
      { name: 'Most Bunkos', by: 'most-bunkos', share: 20 },
      { name: 'Most losses', by: 'most-losses', share: 15 },
      { name: 'Door prize', by: 'draw', share: 12 },
    ],
  });
  const season = `/v1/seasons/${seasonId}`;
  const schedule = { ...SECOND_TUESDAYS, hosts: members, minutes: 180 };
  const { nights: planned } = await api.post(`${season}/schedules`, schedule);
  expect(planned.map(({ hostId }) => hostId)).toEqual(members);
  const nights = idsOf(planned).map((id) => new BunkoNight(club, seasonId, id, members));
  const subscriber = await club.key('calendar');
  const { entries: subscribed } = await readCalendar(club, subscriber);

  // Cora and Dot swap their months, and July is off.
  await api.patch(nights[MARCH].path, { hostId: idOf('Dot') });
  await api.patch(nights[APRIL].path, { hostId: idOf('Cora') });
  await api.patch(nights[JULY].path, { cancelled: true });
  const { entries } = await readCalendar(club, subscriber);
  expect(Object.keys(entries)).toHaveLength(14);
  expect(nights.map(({ id }) => entries[id].start)).toEqual(
    planned.map(({ startsAt }) => new Date(startsAt)),
  );
  expect(
    Object.values(entries).filter(
      ({ sequence }, at) => sequence > Object.values(subscribed)[at].sequence,
    ),
  ).toMatchObject([
    { uid: subscribed[nights[MARCH].id].uid, description: 'Bunko night, hosted by Dot Vega' },
    { uid: subscribed[nights[APRIL].id].uid, description: 'Bunko night, hosted by Cora Vega' },
    { uid: subscribed[nights[JULY].id].uid, status: 'CANCELLED' },
  ]);

  const notebook = new Notebook();
  const standings = () => api.all(`${season}/standings`);
  const expectNotebook = async () =>
    expect(
      Object.fromEntries((await standings()).map(({ playerId, wins }) => [playerId, wins])),
    ).toEqual(notebook.wins());
  const report = async (night: BunkoNight, round: number, { table, seats }, winner: string) => {
    await night.report(table, { winner }, round);
    notebook.noteTable(night.tablePath(table, round), seats, winner);
  };
  const playRound = async (night: BunkoNight, round: number) => {
    for (const tally of (await night.open(round)).tables)
      await report(night, round, tally, 'ab'[(round + tally.table) % 2]);
  };
  const playMonths = async (first: number, last: number) => {
    for (const night of nights.slice(first, last + 1).filter((each) => each !== nights[JULY])) {
      await api.post(`${night.path}/start`, { players: members });
      for (const round of [1, 2]) await playRound(night, round);
      await night.finish();
    }
  };
  await playMonths(JANUARY, MARCH - 1);

  // In March Alma sends Mo, and Bea finds nobody, so a ghost has her seat.
  const march = nights[MARCH];
  const rsvp = (id: string) => `${march.path}/rsvps/${id}`;
  const alma = await club.key('member', { playerId: idOf('Alma') });
  await alma.put(rsvp(idOf('Alma')), { answer: 'no', substituteId: idOf('Mo') });
  for (const id of members.slice(2)) await api.put(rsvp(id), { answer: 'yes' });
  expect(await api.get(`${march.path}/attendance`)).toMatchObject({
    count: 11,
    ghosts: 1,
    unanswered: [{ name: 'Bea Vega' }],
  });
  await api.put(rsvp(idOf('Bea')), { answer: 'no' });
  await api.post(`${march.path}/start`, {});

  // Its first round is rolled: a Bunko at the head table rings the bell, and ends every turn.
  const { tables } = await march.open();
  expect(tables.flatMap(({ seats }) => seats).sort()).toEqual(
    [...members.slice(2), idOf('Mo'), null].sort(),
  );
  for (const table of [2, 3]) await march.roll(table, ['one']);
  await march.roll(1, ['bunko']);
  for (const { table, seats } of tables) {
    if ((await march.table(table)).turn) await march.roll(table, ['miss']);
    notebook.noteTable(march.tablePath(table), seats, 'a');
  }
  await playRound(march, 2);
  await march.finish();
  await playMonths(APRIL, MAY);
  await expectNotebook();

  // In May it comes out that a table of March was reported the wrong way round.
  const misreported = await march.table(3, 2);
  const before = notebook.wins();
  expect(misreported.winner).toBe('b');
  await report(march, 2, misreported, 'a');
  expect(notebook.wins()).not.toEqual(before);
  await expectNotebook();
  await playMonths(MAY + 1, DECEMBER - 1);

  // December is a party, scored on paper cards.
  const party = nights[DECEMBER];
  await api.post(`${party.path}/start`, { players: members });
  for (const [index, id] of members.entries()) {
    const card = { wins: index + 1, losses: 12 - index, bunkos: id === idOf('Faye') ? 3 : 1 };
    await api.put(`${party.path}/payments/${id}`);
    await api.put(`${party.path}/sheets/${id}`, card);
    notebook.noteCard(id, card.wins);
  }
  await party.finish();
  const prizes = await api.get(`${party.path}/prizes`);
  expect(prizes).toMatchObject({
    pot: 7200,
    items: [
      { amount: 2500, winners: [{ playerId: idOf('Lou'), amount: 2500 }] },
      { amount: 2000, winners: [{ playerId: idOf('Faye'), amount: 2000 }] },
      { amount: 1500, winners: [{ playerId: idOf('Alma'), amount: 1500 }] },
      { amount: 1200, winners: [{ amount: 1200 }] },
    ],
  });
  expect(await alma.get(`${party.path}/prizes`)).toEqual(prizes);

  // The year goes back into a spreadsheet.
  await expectNotebook();
  const exported = await download(`${season}/standings.csv`);
  expect(exported.map((row) => [+row.Rank, row.Name, +row.Wins])).toEqual(
    (await standings()).map(({ rank, name, wins }) => [rank, name, wins]),
  );
  const nightsOf = (first: string) => exported.find(({ Name }) => Name === `${first} Vega`).Nights;
  expect(['Mo', 'Alma', 'Bea', 'Cora'].map(nightsOf)).toEqual(['1', '10', '10', '11']);
  expect(await download(`${march.path}/sheets.csv`)).toHaveLength(11);
  const rolls = await download(`${season}/rolls.csv`);
  expect(rolls.filter(({ Outcome }) => Outcome === 'bunko')).toHaveLength(1);
  expect(await server.differences()).toEqual([]);
});
