import { describe, expect, test } from '@jest/globals';
import { csv, expectCounts, expectFault, importingClub } from '../../support/importing-club.js';
import { useSharedServer } from '../../support/server.js';

const server = useSharedServer();

async function clubOf(...players: object[]) {
  const club = await importingClub(server);
  const ids = [];
  for (const player of players) ids.push(await club.club.addPlayer(player));
  return { ...club, ids, read: (index: number) => club.api.get(`/v1/players/${ids[index]}`) };
}

const ROSTER = csv(
  'Name,Email,Phone,Substitute,Active',
  'Ann Lee,ann@example.org,+1 312 555 0142,,',
  'Bea Cho,n/a,,x,no',
);

describe('importing a roster', () => {
  test('each row becomes a player', async () => {
    const club = await clubOf();
    await expectCounts(club.sendRoster(ROSTER), [2, 0, 0]);
    expect(await club.players()).toMatchObject([
      { name: 'Ann Lee', email: 'ann@example.org', phone: '+1 312 555 0142', active: true },
      { name: 'Bea Cho', email: null, phone: null, substitute: true, active: false },
    ]);
  });

  test('a dry run counts and stores nothing', async () => {
    const club = await clubOf({ name: 'Ann Lee' });
    await expectCounts(club.sendRoster(ROSTER, '?dryRun=true'), [1, 1, 0]);
    expect(await club.players()).toMatchObject([{ name: 'Ann Lee', email: null }]);
  });

  test('copies of one file, at once or in turn, make each player once', async () => {
    const club = await clubOf();
    const answers = await Promise.all([1, 2, 3].map(() => club.sendRoster(ROSTER)));
    expect(answers.map(({ body }) => body.created).sort()).toEqual([0, 0, 2]);
    await expectCounts(club.sendRoster(ROSTER), [0, 0, 2]);
    expect(await club.players()).toHaveLength(2);
  });

  test('the email finds someone who has changed her name, and an empty cell clears nothing', async () => {
    const club = await clubOf({ name: 'Ann Lee', email: 'ann@example.org', phone: '555 0142' });
    await expectCounts(
      club.sendRoster(csv('Name,Email,Phone', 'Ann Diaz,ANN@example.org,')),
      [0, 1, 0],
    );
    expect(await club.players()).toMatchObject([
      { id: club.ids[0], name: 'Ann Diaz', email: 'ann@example.org', phone: '555 0142' },
    ]);
  });

  test("a host's new name reaches those who subscribe to the calendar", async () => {
    const club = await clubOf({ name: 'Ann Lee', email: 'ann@example.org' });
    await club.club.addNight(club.seasonId, { hostId: club.ids[0] });
    await club.sendRoster(csv('Name,Email', 'Ann Diaz,ann@example.org'));
    const { text } = await club.api.try.get(`${club.club.path}/calendar.ics`);
    expect(text).toContain('Ann Diaz');
    expect(text).toContain('SEQUENCE:1');
  });

  test('a name is the same in any case, spacing or typography', async () => {
    const club = await clubOf({ name: "Zoë O'Neil-Diaz" });
    await expectCounts(club.sendRoster(csv('Name', 'ZOE\u0308\u00a0 O’NEIL–DIAZ')), [0, 0, 1]);
  });

  test('one name with two different emails is two people', async () => {
    const club = await clubOf({ name: 'Ann', email: 'one@example.org' });
    const file = csv('Name,Email', 'Ann,two@example.org', 'Ann,three@example.org');
    await expectCounts(club.sendRoster(file), [2, 0, 0]);
    await expectCounts(club.sendRoster(file), [0, 0, 2]);
    expect(await club.read(0)).toMatchObject({ email: 'one@example.org' });
  });

  test('a name that fits two people is refused, unless the rest of the file tells them apart', async () => {
    const club = await clubOf({ name: 'Ann', email: 'one@example.org' }, { name: 'Ann' });
    await expectFault(club.sendRoster(csv('Name,Phone', 'Ann,555')), 'A2', 'fits 2 players');
    const file = csv('Name,Email,Phone', 'Ann,,555', 'Ann,one@example.org,');
    await expectCounts(club.sendRoster(file), [0, 1, 1]);
    expect(await club.read(1)).toMatchObject({ phone: '555' });
  });

  test('two rows that could each be the one player without an email are refused', async () => {
    const club = await clubOf({ name: 'Ann' });
    const file = csv('Name,Email', 'Ann,one@example.org', 'Ann,two@example.org');
    await expectFault(club.sendRoster(file), 'B3', 'Row 2 has the same name');
  });

  test('a couple who share an address are told apart by name', async () => {
    const email = 'lees@example.org';
    const file = csv('Name,Email', `Ann Lee,${email}`, `Bob Lee,${email}`);
    await expectCounts((await clubOf()).sendRoster(file), [2, 0, 0]);
    const club = await clubOf({ name: 'Ann Lee', email }, { name: 'Bob Lee', email });
    await expectCounts(club.sendRoster(file), [0, 0, 2]);
  });

  test('an old file does not bring a merged duplicate back', async () => {
    const club = await clubOf(
      { name: 'Dolores Vega', email: 'dolores@example.org' },
      { name: 'Dee Vega', email: 'dee@example.org' },
    );
    await club.api.post(`/v1/players/${club.ids[1]}/merge`, { into: club.ids[0] });
    const file = csv('Name,Email', 'Dee Vega,dee@example.org', 'Dolores Vega,dolores@example.org');
    await expectCounts(club.sendRoster(file), [0, 0, 2]);
    expect(await club.players()).toMatchObject([{ name: 'Dolores Vega' }]);
  });

  test('an erased player stays erased, and her row makes a new one', async () => {
    const club = await clubOf({ name: 'Ann Lee', email: 'ann@example.org' });
    await club.api.post(`/v1/players/${club.ids[0]}/erase`);
    await expectCounts(club.sendRoster(ROSTER), [2, 0, 0]);
    expect(await club.read(0)).toMatchObject({ name: null, email: null });
  });

  test("another club's players are never matched", async () => {
    await (await clubOf()).sendRoster(ROSTER);
    await expectCounts((await clubOf()).sendRoster(ROSTER), [2, 0, 0]);
  });

  test.each([
    ['First name,Last name', 'Ann,Lee'],
    ['Last,First', 'Lee,Ann'],
    ['Name,Surname', 'Ann,Lee'],
    ['Name,Surname', 'Ann Lee,Lee'],
    ['Full name,First name,Last name', 'Ann Lee,Annie,Lee'],
    ['Member #,Player', '7,Ann Lee'],
    ['Players\nName', 'Ann Lee'],
    ['```csv\nName', '-----\nAnn Lee\nTotal: 1\n```'],
  ])('the headings %j over %j give Ann Lee', async (headings, row) => {
    const club = await clubOf();
    await club.sendRoster(csv(headings, row));
    expect(await club.players()).toMatchObject([{ name: 'Ann Lee' }]);
  });

  test.each([
    [',bea@example.org,,', 'A3', 'name is missing'],
    [`${'B'.repeat(101)},,,`, 'A3', '1 to 100 characters'],
    ['Bea\0,,,', 'A3', 'control characters'],
    ['"Bea\nCho",,,', 'A3', 'control characters'],
    ['B\ufffda,,,', 'A3', 'lost in saving'],
    ['#N/A,,,', 'A3', 'holds the error'],
    ['Bea,bea at home,,', 'B3', 'must be an email address'],
    ['Bea,,3.12556E+09,', 'C3', 'rounded'],
    ['Bea,,,sometimes', 'D3', 'yes or no'],
  ])('the row %j is refused at %s, and nothing is stored', async (row, cell, cause) => {
    const club = await clubOf();
    await expectFault(club.sendRoster(csv('Name,Email,Phone,Sub', 'Ann,,555,', row)), cell, cause);
    expect(await club.players()).toEqual([]);
  });
});
