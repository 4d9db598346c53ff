import { beforeAll, expect, test } from '@jest/globals';
import { expectInvalid } from '../../../support/api.js';
import {
  FIRST_SHEET,
  HEADINGS,
  csv,
  edited,
  expectFault,
  importingClub,
  workbook,
} from '../../../support/importing-club.js';
import { useSharedServer } from '../../../support/server.js';

const server = useSharedServer();
const NAMES = ['Di', 'Ida', 'Jo', 'Kim', 'Lu', 'Mo'];

let club: Awaited<ReturnType<typeof importingClub>>;
beforeAll(async () => {
  club = await importingClub(server, NAMES);
});

const night = (date: string, figures = '12,12,1', count = NAMES.length) =>
  NAMES.slice(0, count).map((name) => `${date},${name},${figures}`);

test.each([
  ['nothing in a clean file', csv(HEADINGS, ...night('2027-01-12'), ...night('2027-02-09')), []],
  [
    'nothing in numbered names, ranks and rates',
    csv(`Rank,${HEADINGS},Win %`, '1,2027-01-12,1. Di,14,10,2,58', '1,2027-01-12,2. Jo,10,14,,42'),
    [],
  ],
  [
    'a column that says who really played',
    csv(`${HEADINGS},Played by`, '2027-01-12,Di,14,10,2,', '2027-01-12,Ida,10,14,1,Jo'),
    [['column-not-read', 'Column F (Played by)']],
  ],
  [
    'what a typed card is asked',
    csv(HEADINGS, '2027-01-12,Di,141,10,2', '2027-01-12,Ida,10,14,22'),
    [
      ['too-many-rounds', 'Row 2: "Di" on 2027-01-12: 141 wins'],
      ['many-bunkos', 'Row 3'],
      ['unbalanced', '151 wins and 24 losses'],
    ],
  ],
  [
    'a date that was dragged down its column',
    csv(HEADINGS, '2027-01-12,Di,14,10,2', '2027-01-13,Ida,10,14,0'),
    [
      ['few-players', '2027-01-12 has only one player'],
      ['few-players', '2027-01-13 has only one player'],
    ],
  ],
  [
    'a night far smaller than the others',
    csv(HEADINGS, ...night('2027-01-12'), ...night('2027-01-21', '12,12,1', 2)),
    [['few-players', '2027-01-21 has 2 players, where most have 6']],
  ],
  [
    'a night that a mistyped date cut in half',
    csv(
      HEADINGS,
      ...night('2027-01-12'),
      ...night('2027-02-09').slice(0, 3),
      ...night('2027-02-10').slice(3),
    ),
    [['few-players', '2027-02-10 has only players who are missing from the day before']],
  ],
  [
    'a night without a figure that the others have',
    csv(HEADINGS, ...night('2027-01-12'), ...night('2027-02-09', '12,12,')),
    [['figure-missing', '2027-02-09 has no bunkos']],
  ],
  [
    'far more wins than losses',
    csv(HEADINGS, ...night('2027-01-12', '18,6,1')),
    [['unbalanced', '108 wins and 36 losses']],
  ],
])('an import warns of %s', async (_, file, expected) => {
  const { body } = await club.sendResults(file, '?dryRun=true');
  expect(body.warnings).toEqual(
    expected.map(([code, words]) => ({ code, detail: expect.stringContaining(words) })),
  );
});

test("a night's columns without Bunkos are refused, until the caller says which they are", async () => {
  const file = csv(
    'Name,Jan 12 Wins,Jan 12 Losses,Jan 12 Bunkos,Feb 9 Wins,Feb 9 Losses,Feb 9 Bnkos',
    'Di,14,10,2,13,11,3',
    'Jo,10,14,0,11,13,1',
  );
  await expectFault(
    club.sendResults(file),
    'G1',
    '"Feb 9" has no column for Bunkos. "Feb 9 Bnkos"',
  );
  const own = await importingClub(server, NAMES);
  expect((await own.sendResults(file, '?column=G:bunkos')).body.warnings).toEqual([]);
  expect((await own.results()).map((row) => row[4])).toEqual([2, 0, 3, 1]);
});

test("a year's Bunkos beside the nights' columns are not given to each night", async () => {
  const file = csv('Name,Jan 12 W,Jan 12 L,Feb 9 W,Feb 9 L,Bunkos', 'Di,14,10,13,11,5');
  const { detail } = await expectInvalid(club.sendResults(file), '/rows/1');
  expect(detail).toContain('no column for Bunkos');
});

test('a file that leaves out someone who had a result says so', async () => {
  const own = await importingClub(server, NAMES);
  await own.sendResults(csv(HEADINGS, ...night('2027-01-12')));
  const { body } = await own.sendResults(csv(HEADINGS, ...night('2027-01-12', '12,12,1', 4)));
  expect(body.warnings).toMatchObject([{ code: 'results-removed' }]);
});

test('a hidden row is left out but still dates those below it, and a figure is read as shown', async () => {
  const rows = [
    HEADINGS.split(','),
    ['2027-01-12', 'Di', 12, 12, 0],
    ['2027-02-09', 'Ida', 12, 12, 0],
    [null, 'Jo', { value: 13.6, format: '0' }, { value: 10, format: '0.000' }, 0],
  ];
  const file = edited(await workbook({ Year: rows }), FIRST_SHEET, (xml) =>
    xml.replace('<row r="3"', '$& hidden="1"'),
  );
  const own = await importingClub(server, NAMES);
  expect((await own.sendResults(file)).body.warnings[0].detail).toContain('Row 3: It is hidden');
  expect((await own.results()).map((row) => row.slice(0, 4))).toEqual([
    ['2027-01-12', 'Di', 12, 12],
    ['2027-02-09', 'Jo', 14, 10],
  ]);
});
