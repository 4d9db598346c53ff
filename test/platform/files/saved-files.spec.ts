import { readFile } from 'node:fs/promises';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { expectInvalid } from '../../support/api.js';
import {
  FIRST_SHEET,
  csv,
  edited,
  expectCounts,
  expectFault,
  importingClub,
  workbook,
} from '../../support/importing-club.js';
import { useSharedServer } from '../../support/server.js';

const server = useSharedServer();

const HEAD = ['Date', 'Name', 'Wins', 'Losses', 'Bunkos', 'Bunkettes'];
const DATA = [
  ['2027-01-12', 'Zoë O’Neil', 14, 10, 2, 3],
  ['2027-02-23', 'Ann Lee', 10, 14, 0, 1],
];
const TYPED = [HEAD, ...DATA.map(([date, ...rest]) => [new Date(date), ...rest])];
const LINES = [HEAD, ...DATA].map((row) => row.join(','));
const [TOP, ZOE, ANN] = LINES;
const CLEAN = csv(...LINES);

const separatedBy = (separator: string) => CLEAN.replaceAll(',', separator);
const inWorkbook = async (part: string, edit: (xml: string) => string) =>
  edited(await workbook({ Results: TYPED }), part, edit);

let club: Awaited<ReturnType<typeof importingClub>>;
beforeAll(async () => {
  club = await importingClub(server, ['Zoë O’Neil', 'Ann Lee']);
  await club.sendResults(CLEAN);
});

/** The clean file is already imported, so a file that reads the same changes nothing. */
const expectSame = (file, query = '') => expectCounts(club.sendResults(file, query), [0, 0, 2]);

describe('a file reads the same as the clean one', () => {
  test('which holds two nights', async () => {
    expect(await club.results()).toEqual(DATA.map((row) => [...row, null]));
  });

  test.each([
    ['utf-8', true],
    ['utf-16le', true],
    ['utf-16le', false],
    ['utf-16be', true],
    ['utf-16be', false],
    ['windows-1252', false],
  ])('in %s, with a byte order mark: %s', async (encoding, addBOM) => {
    await expectSame(iconv.encode(CLEAN, encoding, { addBOM }));
  });

  test.each(
    Object.entries({
      semicolons: separatedBy(';'),
      tabs: separatedBy('\t'),
      'spaces after its commas': separatedBy(', '),
      'a sep= line': `\ufeffsep=|\r\n${separatedBy('|')}`,
      'line ends of three systems': `${TOP}\r\n${ZOE}\r${ANN}\n`,
      'every cell quoted': CLEAN.replace(/[^,\n]+/g, '"$&"'),
      'a title full of commas over semicolons': `Bunko, 2027, all nights, by date\n\n${separatedBy(';')}`,
      'details above the headings': csv('Name:,Maple Street', 'Date:,2027-03-01', ...LINES),
      'empty rows': csv('', TOP, ',,,,,', ZOE, '  ', ANN, ',,,,,'),
      'other columns': csv(
        `#,${TOP},Win %,Notes`,
        `1,${ZOE},58,"late,\nagain"`,
        `2,${ANN},42,a 9" pie`,
      ),
      'an empty first column and tabs': separatedBy('\t').replace(/^(?=.)/gm, '\t'),
      'its columns reversed': csv(...LINES.map((line) => line.split(',').reverse().join())),
      'short headings': csv('DATE,player,W,L,Buncos,Baby Buncos', ZOE, ANN),
      'long headings': csv(
        'Game Date,Full Name:,# of Wins,Losses (L),Total Bunco’s,Mini-Bunkos',
        ZOE,
        ANN,
      ),
      'first and last names': CLEAN.replace('Name', 'First Name,Last Name').replace(
        /(ë|nn) /g,
        '$1,',
      ),
      'headings over each night, and totals': csv(
        TOP,
        ZOE,
        '2027-01-12,Total,14,10,2,3',
        TOP,
        ANN,
        'Totals,,24,24,2,4',
      ),
      'formatted numbers': csv(
        TOP,
        '2027-01-12,Zoë O’Neil,14.00,1.0E+01,２,3',
        '2027-02-23,Ann Lee,"10,0",14,-,1',
      ),
    }),
  )('as CSV with %s', async (_, file) => {
    await expectSame(file);
  });

  test.each(
    Object.entries({
      'Excel dates': () => workbook({ Results: TYPED }),
      'everything as text': () =>
        workbook({ Results: [HEAD, ...DATA.map((row) => row.map(String))] }),
      'a title, and an empty column beside the table': () =>
        workbook({ Results: [['Our year'], [], ...TYPED.map((row) => [null, ...row])] }),
      'other sheets before it': () =>
        workbook({ Notes: [['Bring a dish']], Roster: [['Name', 'Email']], Results: TYPED }),
      'a chart, a merged title, formulas and rich text, from another program': () =>
        readFile(new URL('fixtures/decorated.xlsx', import.meta.url)),
      'formatting down to the last row': () =>
        inWorkbook(FIRST_SHEET, (xml) =>
          xml.replace('</sheetData>', '<row r="1048576" ht="9"><c r="XFD1048576" s="0"/></row>$&'),
        ),
      'formatting on an indented last row': () =>
        inWorkbook(FIRST_SHEET, (xml) =>
          xml.replace('</sheetData>', '<row r="1048576">\n <c r="A1048576" s="0"/>\n</row>$&'),
        ),
      'text in CDATA sections': () =>
        inWorkbook(FIRST_SHEET, (xml) =>
          xml.replace(
            /<c r="B3".*?<\/c>/,
            '<c r="B3" t="inlineStr"><is><t><![CDATA[Ann Lee]]></t></is></c>',
          ),
        ),
      'cells that have no address, one of them empty': () =>
        inWorkbook(FIRST_SHEET, (xml) =>
          xml.replace(/<c r="E3".*?<\/c>/, '<c/>').replace(/<c r="[B-F]\d"/g, '<c'),
        ),
      'a hidden copy of the sheet': async () =>
        edited(await workbook({ Copy: TYPED, Results: TYPED }), 'xl/workbook.xml', (xml) =>
          xml.replace('name="Copy"', '$& state="hidden"'),
        ),
      'dates counted from 1904': async () =>
        edited(
          await inWorkbook(FIRST_SHEET, (xml) =>
            xml.replace(/(?<=<v>)46\d{3}/g, (day) => String(+day - 1462)),
          ),
          'xl/workbook.xml',
          (xml) => xml.replace(/<workbookPr[^>]*>|(?=<sheets>)/, '<workbookPr date1904="true"/>'),
        ),
    }),
  )('as a workbook with %s', async (_, make) => {
    await expectSame(await make());
  });

  test.each(['text/csv', 'application/json', 'application/x-www-form-urlencoded'])(
    'whatever its Content-Type says, such as %s',
    async (type) => {
      const file = await workbook({ Roster: [['Name'], ['Ann Lee']] });
      // Supertest would encode the bytes to suit the type.
      const response = await fetch(`${server.url}${club.club.path}/players/import`, {
        method: 'POST',
        headers: { authorization: `Bearer ${club.api.key}`, 'content-type': type },
        body: file,
      });
      expect(await response.json()).toMatchObject({ created: 0, updated: 0, unchanged: 1 });
    },
  );
});

describe('a fault is named where the organiser sees it', () => {
  test('empty rows and a title count, but a sep= line and a line break in a cell do not', async () => {
    const file = csv(
      'sep=,',
      'Our year',
      '',
      `${TOP},Notes`,
      `${ZOE},"two\nlines"`,
      '',
      '2027-03-09,Ann Lee,x,1,0',
    );
    await expectFault(club.sendResults(file), 'C6', '(Wins): "x"');
  });

  test('in a workbook, with its sheet', async () => {
    const rows = [[], [null, ...HEAD], [], [null, new Date('2027-01-12'), 'Ann Lee', 1, 1.5, 0]];
    const problem = await expectFault(
      club.sendResults(await workbook({ Spring: rows })),
      'E4',
      '"1.5"',
    );
    expect(problem.detail).toContain('"Spring"');
  });

  test("a formula's error is not taken for an empty cell", async () => {
    const file = await inWorkbook(FIRST_SHEET, (xml) =>
      xml.replace(/<c r="F2".*?<\/c>/, '<c r="F2" t="e"><f>1/0</f><v>#DIV/0!</v></c>'),
    );
    await expectFault(club.sendResults(file), 'F2', '#DIV/0!');
  });

  test('nor is a formula that has no stored result', async () => {
    const file = await inWorkbook(FIRST_SHEET, (xml) =>
      xml.replace(/<c r="E2".*?<\/c>/, '<c r="E2"><f>1+1</f><v/></c>'),
    );
    await expectFault(club.sendResults(file), 'E2', 'no stored result');
  });

  test.each([
    ['is never closed', `${ANN},fine`],
    ['would swallow the next row', `${ANN},"fine"`],
  ])('a quotation mark that %s', async (_, next) => {
    await expectInvalid(club.sendResults(csv(`${TOP},Notes`, `${ZOE},"late`, next)), '/rows/2');
  });

  test('two sheets with the same results need ?sheet=', async () => {
    const file = await workbook({ Last: TYPED, This: TYPED });
    await expectFault(club.sendResults(file), 'B2', 'in row 2 of "Last"');
    await expectSame(file, '?sheet=this');
    await expectInvalid(club.sendResults(file, '?sheet=Next'), '/sheet');
  });

  test('a roster is taken from the sheet that has more than names', async () => {
    const file = await workbook({
      Results: TYPED,
      Roster: [
        ['Name', 'E-mail Address'],
        ['Ann Lee', 'ann@example.org'],
      ],
    });
    await expectCounts(club.sendRoster(file, '?dryRun=true'), [0, 1, 0]);
  });
});

describe('a file that is no spreadsheet is told so', () => {
  test.each([
    ['nothing', 'is empty', () => ''],
    ['an old workbook', '.xls', () => Buffer.from(`d0cf11e0a1b11ae1${'00'.repeat(99)}`, 'hex')],
    [
      'a picture',
      'neither CSV',
      () => Buffer.from(Array.from({ length: 999 }, (_, at) => (at * 37) % 256)),
    ],
    ['another archive', '.ods', () => Buffer.from(zipSync({ 'content.xml': Buffer.from('<a/>') }))],
    [
      'half a workbook',
      'workbook',
      async () => (await workbook({ Results: TYPED })).subarray(0, 1500),
    ],
    [
      'a workbook with broken markup',
      'damaged',
      () => inWorkbook(FIRST_SHEET, (xml) => xml.replace('</row>', '<')),
    ],
    ['a form', '--data-binary', () => `--x\r\nContent-Disposition: form-data\r\n\r\n${CLEAN}--x--`],
    ['a list without headings', 'Name, Email', () => 'Ann Lee\nBea Cho\n'],
  ])('such as %s', async (_, advice, make) => {
    const { status, body } = await club.sendRoster(await make());
    expect([status, body.detail]).toEqual([400, expect.stringContaining(advice)]);
  });
});
