import { describe, expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import { unzipSync } from 'fflate';
import { readXlsx } from 'hucre/xlsx';
import { tableroNight } from '../../games/tablero/api/tablero-night.js';
import { type Api, expectProblem } from '../../support/api.js';
import { openNight, startNight } from '../../support/bunko-night.js';
import { HEADINGS, csv, expectCounts, importingClub } from '../../support/importing-club.js';
import { useSharedServer } from '../../support/server.js';

const server = useSharedServer();

const rowsIn = async (file: Buffer) => (await readXlsx(new Uint8Array(file))).sheets[0].rows;

/** The file, and its rows as a spreadsheet would type them. */
async function download({ key }: Api, path: string) {
  const response = await fetch(server.url + path, { headers: { authorization: `Bearer ${key}` } });
  const file = Buffer.from(await response.arrayBuffer());
  const [type] = response.headers.get('content-type').split(';');
  expect(response.status).toBe(200);
  server.contract.check('get', path, { status: response.status, type } as never);
  const typed = (cell) => (cell === '' ? null : /^-?[\d.]+$/.test(cell) ? Number(cell) : cell);
  const rows = type === 'text/csv' ? parse(file, { bom: true, cast: typed }) : await rowsIn(file);
  return { file, rows, disposition: response.headers.get('content-disposition') };
}

const AWKWARD_NAMES = [
  '=HYPERLINK("x")',
  '+1 Ann',
  '-Bea',
  '@Cy',
  '＝Di',
  "'=Eve",
  "'Tis Flo",
  'Vega, Dolores; "Dee"',
  '<b>Gil</b> & _x0041_',
  '摆肥 👩‍💻',
  '007',
];

async function clubWithAwkwardNames() {
  const club = await importingClub(server, AWKWARD_NAMES);
  const rows = AWKWARD_NAMES.map((name, place) => `2027-01-12,${club.ids[name]},${20 - place},4,0`);
  const { nights } = (await club.sendResults(csv('Date,Player id,W,L,Bunkos', ...rows))).body;
  return { ...club, nightId: nights[0].id };
}

describe.each(['csv', 'xlsx'])('as %s', (format) => {
  test('the standings are those of the JSON route, with its options', async () => {
    const club = await importingClub(server, ['Ann', 'Zoë']);
    await club.sendResults(
      csv(HEADINGS, '2027-01-12,Ann,15,9,2', '2027-01-12,Zoë,9,15,0', '2027-02-09,Zoë,21,3,1'),
    );
    const path = `/v1/seasons/${club.seasonId}/standings.${format}`;
    const { rows, disposition } = await download(club.api, path);
    expect(rows[0].join()).toBe(
      'Rank,Name,Nights,Nights counted,Rounds,Wins,Losses,Win rate,Bunkos,Bunkettes,Points,Previous rank,Rank change,Player id,Wipeouts,Own points',
    );
    expect(rows.slice(1)).toEqual([
      [1, 'Zoë', 2, 2, 48, 30, 18, 0.625, 1, null, null, 2, 1, club.ids.Zoë, null, null],
      [2, 'Ann', 1, 1, 24, 15, 9, 0.625, 2, null, null, 1, -1, club.ids.Ann, null, null],
    ]);
    expect(disposition).toBe(`attachment; filename="standings-2027.${format}"`);

    const earlier = await download(club.api, `${path}?asOf=2027-01-31&playerId=${club.ids.Zoë}`);
    expect(earlier.rows.slice(1).map((row) => row.slice(0, 3))).toEqual([[2, 'Zoë', 1]]);
  });

  test('the standings are whole, however many pages the JSON has', async () => {
    const club = await importingClub(server);
    const names = Array.from({ length: 1200 }, (_, index) => `Player ${index}`);
    await club.sendRoster(csv('Name', ...names));
    await club.sendResults(csv(HEADINGS, ...names.map((name) => `2027-01-12,${name},1,1,0`)));
    const { rows } = await download(club.api, `/v1/seasons/${club.seasonId}/standings.${format}`);
    expect(rows.map(([, name]) => name).sort()).toEqual(['Name', ...names].sort());
  });

  test('Tablero standings have the columns of Tablero, and no rolls or sheets', async () => {
    const night = await tableroNight(server);
    await (await night.pair()).play({ type: 'resign', side: 'a' });
    const season = `/v1/seasons/${night.seasonId}`;
    const { rows } = await download(night.api, `${season}/standings.${format}`);
    expect(rows.map((row) => [row[1], ...row.slice(4, 10)])).toEqual([
      ['Name', 'Matches', 'Wins', 'Losses', 'Win rate', 'Skunks', 'Lines'],
      ['Player 0002', 1, 1, 0, 1, 0, 0],
      ['Player 0001', 1, 0, 1, 0, 0, 0],
    ]);
    const results = await download(night.api, `${season}/results.${format}`);
    expect(results.rows.map((row) => row.slice(1, 7))).toEqual([
      ['Name', 'Wins', 'Losses', 'Skunks', 'Lines', 'Night counted'],
      ['Player 0002', 1, 0, 0, 0, 'yes'],
      ['Player 0001', 0, 1, 0, 0, 'yes'],
    ]);
    await expectProblem(night.api.try.get(`${season}/rolls.${format}`), 409, 'wrong-game');
    await expectProblem(night.api.try.get(`${night.path}/sheets.${format}`), 409, 'wrong-game');
  });

  test("a night's sheets show each round, and can be imported into another season", async () => {
    const club = await importingClub(server, ['Ann', 'Bea']);
    const { Ann, Bea } = club.ids;
    const night = await startNight(club.club, await club.club.addSeason(), [Ann, Bea], {
      startsAt: '2027-01-12T23:00',
    });
    await night.open();
    await night.roll(1, ['bunko']);
    const { rows, file } = await download(club.api, `${night.path}/sheets.${format}`);
    expect(rows).toEqual([
      [
        ...HEADINGS.split(','),
        'Bunkettes',
        'Points',
        'Round 1',
        'Player id',
        'Wipeouts',
        'Own points',
      ],
      ['2027-01-12', 'Ann', 1, 0, 1, 0, 21, 'W', Ann, 0, 21],
      ['2027-01-12', 'Bea', 0, 1, 0, 0, 0, 'L', Bea, 0, 0],
    ]);
    await club.sendResults(file);
    expect(await club.results()).toEqual(rows.slice(1).map((row) => row.slice(0, 7)));
  });

  test("a season's rolls say who threw what, also for a ghost and after an undo", async () => {
    const night = await openNight(server, { people: 2 });
    const [first, second] = night.players;
    await night.api.post(`${night.tablePath()}/rolls`, { number: 1, dice: [2, 3, 4] });
    await night.roll(1, ['miss', 'two']);
    await night.api.delete(`${night.tablePath()}/rolls/3`);
    const { rows } = await download(night.api, `/v1/seasons/${night.seasonId}/rolls.${format}`);
    expect(rows.map((row) => row.join())).toEqual([
      'Date,Round,Target,Table,Roll,Seat,Name,Die 1,Die 2,Die 3,Outcome,Points,Before bell,Voided,Player id,Night id',
      `2027-01-12,1,1,1,1,1,Player 0001,2,3,4,miss,0,yes,no,${first},${night.id}`,
      `2027-01-12,1,1,1,2,2,Player 0002,,,,miss,0,yes,no,${second},${night.id}`,
      `2027-01-12,1,1,1,3,3,Player 0001,,,,two,2,yes,yes,${first},${night.id}`,
    ]);
  });

  test('the rolls of long nights come whole, earliest night first', async () => {
    const later = await openNight(server, { people: 2 });
    const earlier = await startNight(later.club, later.seasonId, later.players, {
      startsAt: '2027-01-05T19:00',
    });
    await earlier.open();
    const expected = [];
    for (const night of [earlier, later]) {
      for (const start of [1, 601]) {
        const rolls = Array.from({ length: 600 }, (_, at) => ({
          number: start + at,
          outcome: 'miss',
        }));
        await night.api.post(`${night.tablePath()}/rolls/batch`, { rolls });
        expected.push(...rolls.map(({ number }) => `${night.id} ${number}`));
      }
    }
    const { rows } = await download(later.api, `/v1/seasons/${later.seasonId}/rolls.${format}`);
    expect(rows.slice(1).map((row) => `${row.at(-1)} ${row[4]}`)).toEqual(expected);
  });

  test('a club that moves has the same players and standings', async () => {
    const season = { ranking: { substitutes: 'unranked' } };
    const [old, fresh] = [
      await importingClub(server, [], season),
      await importingClub(server, [], season),
    ];
    await old.sendRoster(
      csv(
        'Name,Email,Phone,Address,Sub,Active,Shares contact,Stationary,External id',
        'Ann Lee,lees@example.org,+1 312 555 0101,"1 Elm St, Oak Park",no,yes,yes,no,007',
        'Tom Lee,lees@example.org,,,yes,no,no,yes,',
      ),
    );
    const [ann, tom] = (await old.players()).map(({ id }) => id);
    const ids = [ann, tom];
    for (const name of ['Mary', 'Mary', 'Total', 'Gone', 'Annie'])
      ids.push(await old.club.addPlayer({ name }));
    const rows = ids
      .slice(0, 6)
      .map((id, place) => `2027-01-12,${id},${20 - place},4,${place},yes,a`);
    const more = [
      `2027-01-12,${ids[2]},9,1,0,yes,b`,
      `2027-02-09,${ids[6]},3,1,0,yes,c`,
      `2027-03-09,${tom},9,9,9,no,d`,
    ];
    const file = csv('Date,Player id,W,L,Bunkos,Night counted,Night id', ...rows, ...more);
    await expectCounts(old.sendResults(file), [4, 0, 0]);
    await server.prisma.mailStop.createMany({
      data: ['results', 'reminder'].map((kind) => ({ playerId: ann, kind })),
    });
    await old.api.post(`/v1/players/${ids[5]}/erase`);
    await old.api.post(`/v1/players/${ids[6]}/merge`, { into: ann });

    const players = await download(old.api, `${old.club.path}/players.${format}`);
    const results = await download(old.api, `/v1/seasons/${old.seasonId}/results.${format}`);
    await expectCounts(fresh.sendRoster(players.file), [6, 0, 0]);
    await expectCounts(fresh.sendResults(results.file), [4, 0, 0]);
    for (const club of [old, fresh]) {
      await expectCounts(club.sendRoster(players.file), [0, 0, 6]);
      await expectCounts(club.sendResults(results.file), [0, 0, 4]);
    }

    const withoutIds = async ({ api }, path: string) =>
      (await download(api, path)).rows.map((row, _, [headings]) =>
        row.toSpliced(headings.indexOf('Player id'), 1),
      );
    const standings = (club) => withoutIds(club, `/v1/seasons/${club.seasonId}/standings.csv`);
    const roster = (club) => withoutIds(club, `${club.club.path}/players.xlsx`);
    expect(await standings(fresh)).toEqual(await standings(old));
    expect(await standings(fresh)).toHaveLength(7);
    expect(await roster(fresh)).toEqual(await roster(old));
    expect((await roster(fresh))[1].join('|')).toBe(
      'Ann Lee|lees@example.org|+1 312 555 0101|1 Elm St, Oak Park|no|yes|yes|no|007|no|reminder, results',
    );
  });

  test("another club reads a night's sheets by their names", async () => {
    const [club, other] = [
      await clubWithAwkwardNames(),
      await importingClub(server, AWKWARD_NAMES),
    ];
    const { file } = await download(club.api, `/v1/nights/${club.nightId}/sheets.${format}`);
    const { warnings } = await expectCounts(other.sendResults(file), [1, 0, 0]);
    expect(warnings).toMatchObject([{ code: 'ids-not-known' }, { code: 'unbalanced' }]);
    expect(await other.results()).toEqual(await club.results());
  });

  test('an exported name imports again as the same name', async () => {
    const club = await clubWithAwkwardNames();
    const { file } = await download(club.api, `/v1/nights/${club.nightId}/sheets.${format}`);
    await expectCounts(club.sendResults(file), [0, 0, 1]);

    const other = await importingClub(server);
    await other.sendRoster(file);
    expect((await other.players()).map(({ name }) => name).sort()).toEqual(
      AWKWARD_NAMES.toSorted(),
    );
  });
});

describe("users' text stays text", () => {
  test('no cell of a CSV file begins as a formula does', async () => {
    const club = await clubWithAwkwardNames();
    const { rows } = await download(club.api, `/v1/seasons/${club.seasonId}/standings.csv`);
    expect(rows.slice(1, 8).map(([, name]) => name)).toEqual([
      `'=HYPERLINK("x")`,
      "'+1 Ann",
      "'-Bea",
      "'@Cy",
      "'＝Di",
      "''=Eve",
      "'Tis Flo",
    ]);
  });

  test('a workbook has the names as they are, and no formula', async () => {
    const club = await clubWithAwkwardNames();
    const { rows, file } = await download(club.api, `/v1/seasons/${club.seasonId}/standings.xlsx`);
    expect(rows.slice(1).map(([, name]) => name)).toEqual(AWKWARD_NAMES);
    expect(Buffer.from(unzipSync(file)['xl/worksheets/sheet1.xml']).toString()).not.toMatch(/<f\b/);
  });

  test("a season's name cannot add to the header that names the file", async () => {
    const club = await importingClub(server, [], { name: '../Été"; filename=x.exe 春' });
    const { disposition } = await download(club.api, `/v1/seasons/${club.seasonId}/standings.csv`);
    expect(disposition).toBe(
      `attachment; filename="standings-Ete-filename-x-exe.csv"; filename*=UTF-8''standings-%C3%89t%C3%A9-filename-x-exe-%E6%98%A5.csv`,
    );
  });
});
