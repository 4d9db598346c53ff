import { describe, expect, test } from '@jest/globals';
import {
  FIRST_SHEET,
  HEADINGS,
  csv,
  edited,
  expectCounts,
  expectFault,
  importingClub,
  workbook,
} from '../../../support/importing-club.js';
import { useSharedServer } from '../../../support/server.js';

const server = useSharedServer();
const newClub = () => importingClub(server, ['Ida Fox', 'Jo Kim']);

const SEASON = [
  ['2027-01-19', 'Ida Fox', 14, 10, 2],
  ['2027-01-19', 'Jo Kim', 10, 14, 0],
  ['2027-02-09', 'Jo Kim', 13, 11, 1],
];
const HEAD = ['Name', 'W', 'L', 'Bunkos'];
const [IDA, JO, JO_AGAIN] = SEASON.map((row) => row.slice(1));
const [JANUARY, FEBRUARY] = [new Date('2027-01-19'), new Date('2027-02-09')];
const BY_MONTH = csv(
  ',January,,,February,,',
  'Name,W,L,B,W,L,B',
  'Ida Fox,14,10,2,,,',
  'Jo Kim,10,14,,13,11,1',
);

async function expectSeason(club, file, query = '') {
  const { status, body } = await club.sendResults(file, query);
  expect([status, body.detail]).toEqual([200, undefined]);
  expect((await club.results()).map((row) => row.slice(0, 5))).toEqual(SEASON);
  return body;
}

describe('a season is read from', () => {
  test.each(
    Object.entries({
      "dates on each night's first row": () =>
        csv(HEADINGS, `1/19/2027,${IDA}`, `,${JO}`, `2/9/2027,${JO_AGAIN}`),
      'dates on rows of their own': () =>
        csv(HEAD.join(), 'Night 1: Jan 19', `${IDA}`, `${JO}`, '9-Feb-27,,,', `${JO_AGAIN}`),
      'a table under each date': () =>
        csv(
          '19 January 2027',
          HEAD.join(),
          `${IDA}`,
          `${JO}`,
          '',
          '9 February 2027',
          HEAD.join(),
          `${JO_AGAIN}`,
        ),
      subtotals: () =>
        csv(
          HEADINGS,
          `${SEASON[0]}`,
          `${SEASON[1]}`,
          '1/19/2027 Total,,24,24,2',
          `${SEASON[2]}`,
          'Grand Total,,37,35,3',
        ),
      'names written other ways': () =>
        csv(
          HEADINGS,
          '2027-01-19,"Fox, Ida",14,10,2',
          '2027-01-19,Jo K.,10,14,0',
          `${SEASON[2]}`,
          '2027-02-09,Ida Fox,absent,,',
        ),
      'a group of columns under each date, and their totals': () =>
        csv(
          'Bunco season 2027',
          'Name,1/19,,,2/9,,,3/9,,,Total,,',
          ',W,L,B,W,L,B,W,L,B,W,L,B',
          'Ida Fox,14,10,2,-,-,-,,,,14,10,2',
          'Jo Kim,10,14,,13,11,1,,,,23,25,1',
        ),
      'headings that have the date in them': () =>
        csv(
          'Player,Jan 19 Wins,Jan 19 Losses,Jan 19 Buncos,Wins 9 Feb,Losses 9 Feb,Buncos 9 Feb,Wins',
          'Ida Fox,14,10,2,,,,14',
          'Jo Kim,10,14,0,13,11,1,23',
        ),
      'groups that each have a column of dates': () =>
        csv(
          'Name,Date,W,L,B,Date,W,L,B',
          'Ida Fox,1/19/27,14,10,2,,,,',
          'Jo Kim,1/19/27,10,14,0,2/9/27,13,11,1',
        ),
      'groups under Excel dates': () =>
        workbook({
          Season: [
            [null, JANUARY, null, null, FEBRUARY],
            [...HEAD, ...HEAD.slice(1), 'Total wins'],
            [...IDA, 0, 0, 0, 14],
            [...JO, ...JO_AGAIN.slice(1), 23],
          ],
        }),
      'merged date cells': async () =>
        edited(
          await workbook({
            Season: [
              ['Date', ...HEAD],
              [JANUARY, ...IDA],
              [null, ...JO],
              [FEBRUARY, ...JO_AGAIN],
            ],
          }),
          FIRST_SHEET,
          (xml) =>
            xml.replace('</sheetData>', '$&<mergeCells><mergeCell ref="A2:A3"/></mergeCells>'),
        ),
      'a sheet for each night, with its dates': () =>
        workbook({
          Jan: [
            ['Date', ...HEAD],
            [JANUARY, ...IDA],
            [JANUARY, ...JO],
          ],
          Feb: [
            ['Date', ...HEAD],
            [FEBRUARY, ...JO_AGAIN],
          ],
          Sums: [HEAD, IDA],
        }),
      'a sheet for each night, dated by its name or its title': () =>
        workbook({
          'Jan 19': [HEAD, IDA, JO],
          Second: [['Bunco at Jo’s, February 9, 2027'], HEAD, JO_AGAIN],
          Standings: [HEAD, IDA],
          Template: [HEAD, ['Ida Fox']],
        }),
    }),
  )('%s', async (_, make) => {
    await expectSeason(await newClub(), await make());
  });

  test('months alone, once the season has a night in each or the caller gives the days', async () => {
    const club = await newClub();
    await expectFault(club.sendResults(BY_MONTH), 'B1', '?date=January:');
    await club.club.addNight(club.seasonId, { startsAt: '2027-01-19T19:00' });
    const { rows } = await expectSeason(club, BY_MONTH, '?date=February:2027-02-09');
    expect(rows.map(({ dates }) => dates)).toEqual([
      [],
      ['2027-01-19'],
      ['2027-01-19', '2027-02-09'],
    ]);
  });
});

test('results with no date anywhere need one', async () => {
  const { sendResults } = await newClub();
  const file = csv(HEAD.join(), `${IDA}`);
  await expectFault(sendResults(file), 'B1', 'no column for Date');
  await expectFault(sendResults(csv(HEADINGS, `,${IDA}`)), 'A2', 'date is missing');
  expect((await sendResults(file, '?date=2027-03-09')).body.nights).toMatchObject([
    { date: '2027-03-09' },
  ]);
});

test("a title that contradicts its sheet's name is refused", async () => {
  const file = await workbook({ 'Feb 9': [['January 19'], HEAD, IDA] });
  await expectFault((await newClub()).sendResults(file), 'A1', "sheet's name");
});

test('a date that seems forgotten is taken from above with a warning', async () => {
  const club = await importingClub(server, ['A', 'B', 'C']);
  const file = csv(HEADINGS, '2027-01-19,A,1,1,0', '2027-01-19,B,1,1,0', ',C,1,1,0');
  expect((await club.sendResults(file)).body.warnings).toMatchObject([{ code: 'date-from-above' }]);
});

test("a running total yields to the night's own figure, unless the caller says otherwise", async () => {
  const club = await newClub();
  const file = csv(
    `${HEADINGS},Score,Total Points`,
    `${SEASON[1]},250,250`,
    `${SEASON[2]},310,560`,
  );
  const points = async () => (await club.results()).map((row) => row[6]);
  const { warnings } = await expectCounts(club.sendResults(file), [2, 0, 0]);
  expect(warnings).toEqual([
    { code: 'column-not-read', detail: expect.stringContaining('Total Points') },
    ...Array(2).fill(expect.objectContaining({ code: 'few-players' })),
  ]);
  expect(await points()).toEqual([250, 310]);
  await club.sendResults(file, '?column=G:points');
  expect(await points()).toEqual([250, 560]);
});
