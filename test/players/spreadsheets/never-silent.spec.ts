import { describe, expect, test } from '@jest/globals';
import {
  FIRST_SHEET,
  csv,
  edited,
  expectCounts,
  expectFault,
  workbook,
} from '../../support/importing-club.js';
import { useSharedServer } from '../../support/server.js';
import { codesIn, rosterClubs } from './roster-club.js';

const { clubOf, expectRoster } = rosterClubs(useSharedServer());

const warning = (code: string, words: string) => ({ code, detail: expect.stringContaining(words) });

describe('a name with more in its cell', () => {
  test.each([
    ['Ida Fox (sub)', 'Ida Fox|sub'],
    ['Ida Fox [Inactive]', 'Ida Fox|inactive'],
    ['Ida Fox - moved away', 'Ida Fox|inactive'],
    ['"Ida Fox, sub"', 'Ida Fox|sub'],
    ['12. Ida Fox', 'Ida Fox'],
    ['3) Ida Fox', 'Ida Fox'],
    ['• Ida Fox', 'Ida Fox'],
    ['Ida Fox <ida@example.org>', 'Ida Fox|ida@example.org'],
    ['Ida Fox (312) 555-0101', 'Ida Fox|(312) 555-0101'],
    ['Ida Fox (312-555-0101)', 'Ida Fox|312-555-0101'],
    ['1. Ida Fox (sub) - ida@example.org / 555 0101', 'Ida Fox|ida@example.org|555 0101|sub'],
    ['Mary-Jo O’Neil Jr.', 'Mary-Jo O’Neil Jr.'],
    ['Ida van der Berg', 'Ida van der Berg'],
    ['Ka‘iulani Žukas', 'Ka‘iulani Žukas'],
    ['"Fox, Ida Mae"', 'Fox, Ida Mae'],
  ])('is understood in %s', async (cell, player) => {
    expect(codesIn(await expectRoster(csv('Name', cell), [player]))).toEqual([]);
  });

  test.each([
    'Ida & Tom Fox',
    'Ida and Tom Fox',
    'Ida Fox/Jo Kim',
    'Ida Fox (Jo’s sister)',
    'Ida Fox - brings pie',
    'Ida Fox 14 Elm St',
    'Ida Fox SUB',
    'Ida Fox?',
    'Ida Fox Fox',
    'Ida Bunco',
    'Ida Fox Treasurer',
    'Ida Fox’s daughter',
    'RenŽe Fox',
    'Zo‘ Fox',
    'Ida Mu–oz',
    'ida@example.org',
  ])('is warned of in %s', async (name) => {
    const { warnings } = await expectRoster(csv('Name,Phone', `${name},1`), [`${name}|1`]);
    expect(warnings).toEqual([warning('doubtful-name', `Row 2: "${name}"`)]);
  });

  test('that is doubtful renames nobody', async () => {
    const club = await clubOf({ name: 'Ida Fox', email: 'fox@example.org' });
    const { body } = await club.sendRoster(csv('Name,Email', 'Ida & Tom Fox,fox@example.org'));
    expect(codesIn(body)).toEqual(['doubtful-name', 'name-differs']);
    expect(await club.roster()).toEqual(['Ida Fox|fox@example.org']);
  });

  test('finds the player whom the roster has under either spelling', async () => {
    const club = await clubOf({ name: 'Ida Fox' }, { name: '2. Jo Kim' }, { name: 'Di & Al' });
    const file = csv('Name', '1. Ida Fox', '2. Jo Kim', 'Di & Al');
    expect(codesIn(await expectCounts(club.sendRoster(file), [0, 0, 3]))).toEqual([]);
  });
});

describe('a column', () => {
  test('of who is inactive is read', async () => {
    const file = csv('Name,Inactive', 'Di,', 'Ida,x', 'Jo,FALSE', ',FALSE');
    expect(codesIn(await expectRoster(file, ['Di', 'Ida|inactive', 'Jo']))).toEqual([]);
  });

  test('that only ticks who is active says that the others were not made inactive', async () => {
    const ticks = await expectRoster(csv('Name,Active', 'Di,x', 'Ida,'), ['Di', 'Ida']);
    expect(ticks.warnings).toEqual([warning('status-not-understood', 'Column B')]);
    const noes = await expectRoster(csv('Name,Active', 'Di,no', 'Ida,'), ['Di|inactive', 'Ida']);
    expect(noes.warnings).toEqual([]);
  });

  test('of phones or addresses that holds a remark is warned of', async () => {
    const file = csv('Name,Phone,Address', 'Di,555 0101,1 Elm St', 'Ida,ask Di,same as above');
    const players = ['Di|555 0101|1 Elm St', 'Ida|ask Di|same as above'];
    expect((await expectRoster(file, players)).warnings).toEqual([
      warning('doubtful-contact', 'Row 3: "ask Di"'),
      warning('doubtful-contact', 'Row 3: "same as above"'),
    ]);
  });

  test('of who stopped mail adds to her choices, and never starts mail again', async () => {
    const club = await clubOf({ name: 'Ida' });
    const send = (cell: string) => club.sendRoster(csv('Name,Stopped mail', `Ida,${cell}`));
    const { rows } = await expectCounts(send('reminder'), [0, 1, 0]);
    expect(rows[0].changes).toEqual(['stoppedMail']);
    await expectCounts(send('no'), [0, 0, 1]);
    await expectFault(send('birthdays'), 'B2', 'must be yes, no');
    await expectCounts(send('yes'), [0, 1, 0]);
    await expectCounts(send('results'), [0, 0, 1]);
  });

  test.each(['Attendee Status', 'Status'])('%s leaves out who cancelled', async (heading) => {
    const file = csv(`Name,${heading}`, 'Di,Checked In', 'Ida,Not Attending', 'Jo,Refunded');
    expect((await expectRoster(file, ['Di'])).warnings).toEqual([
      warning('row-skipped', 'Row 3: "Ida"'),
      warning('row-skipped', 'Row 4: "Jo"'),
    ]);
  });

  test('that is not read is named, unless it is empty, of no use or left out on purpose', async () => {
    const file = csv('#,Name,,Notes,Paid,Home Fax', '7,Ida,Fox,moved,,555 0199');
    expect((await expectRoster(file, ['Ida'])).warnings).toEqual([
      warning('column-not-read', 'Column C has values'),
      warning('column-not-read', 'Column D (Notes)'),
    ]);
    const chosen = await expectRoster(file, ['Ida Fox'], '?column=C:lastName&column=D:ignore');
    expect(chosen.warnings).toEqual([]);
  });
});

describe('a workbook is read as it is seen', () => {
  const struck = (value) => ({ value, textDecoration: { strikethrough: true } });

  test('without its hidden rows and what is struck through', async () => {
    const rows = [
      ['Name', 'Phone'],
      ['Di', struck('1')],
      ['Ida', '2'],
      [struck('Jo'), '3'],
      ['Sue', '4'],
    ];
    const file = edited(await workbook({ Roster: rows }), FIRST_SHEET, (xml) =>
      xml.replace('<row r="3"', '$& hidden="1"'),
    );
    expect((await expectRoster(file, ['Di', 'Sue|4'])).warnings).toEqual([
      warning('cell-not-read', 'Row 2, column B'),
      warning('row-skipped', 'Row 3: It is hidden'),
      warning('row-skipped', 'Row 4: It is struck through'),
    ]);
  });

  test('without the crossed-out part of a cell, and with a word of a hidden column', async () => {
    const runs = '<r><t>Ida </t></r><r><rPr><strike/></rPr><t>Ray</t></r><r><t> Fox</t></r>';
    const rows = [
      ['Name', 'Phone'],
      ['Ida', '1'],
    ];
    const file = edited(await workbook({ Roster: rows }), FIRST_SHEET, (xml) =>
      xml
        .replace(/<c r="A2".*?<\/c>/, `<c r="A2" t="inlineStr"><is>${runs}</is></c>`)
        .replace('<sheetData>', '<cols><col min="2" max="2" hidden="1"/></cols>$&'),
    );
    expect((await expectRoster(file, ['Ida Fox|1'])).warnings).toEqual([
      warning('column-hidden', 'Column B (Phone)'),
    ]);
  });

  test('with its zip codes and phone numbers', async () => {
    const phone = { value: 3125550101, format: '[<=9999999]###\\-####;\\(###\\)\\ ###\\-####' };
    const file = workbook({
      Roster: [
        ['Name', 'Phone', 'Street', 'City', 'Zip'],
        ['Ida', phone, '1 Elm St', 'Salem', { value: 1970, format: '00000' }],
      ],
    });
    await expectRoster(file, ['Ida|(312) 555-0101|1 Elm St, Salem, 01970']);
  });
});

describe('a contact card', () => {
  const card = (version: string, ...lines: string[]) =>
    csv('BEGIN:VCARD', `VERSION:${version}`, ...lines, 'END:VCARD');

  test.each([
    [
      'from Android, with a name that runs over two lines',
      card(
        '2.1',
        'FN;CHARSET=UTF-8;ENCODING=QUOTED-PRINTABLE:=49=64=61=20=46=C3=',
        '=B6=78',
        'TEL;HOME:555 0109',
        'TEL;CELL;PREF:555 0101',
        'EMAIL;WORK:fox@example.org',
        'EMAIL;HOME:ida@example.org',
        'PHOTO;ENCODING=BASE64;JPEG:AAAA',
        ' AA==',
        '',
      ),
      'Ida Föx|ida@example.org|555 0101',
    ],
    [
      'from Outlook, with a name only in parts',
      card('2.1', 'N;CHARSET=Windows-1252;QUOTED-PRINTABLE:F=F6x;Ida', 'TEL;WORK;FAX:555 0199'),
      'Ida Föx',
    ],
    [
      'of 3.0, with a fax first and two addresses',
      card(
        '3.0',
        'FN:Ida Fox\\, Jr.',
        'TEL;TYPE=WORK,FAX:555 0199',
        'TEL;TYPE=CELL:555 0101',
        'ADR;TYPE=WORK:;;9 Mill Rd;;;;',
        'ADR;TYPE=HOME:;;1 Elm St\\nFlat 2;Salem;;;',
      ),
      'Ida Fox, Jr.|555 0101|1 Elm St, Flat 2, Salem',
    ],
    [
      'from an iPhone, with its types as labels',
      card(
        '3.0',
        'FN:Ida Fox',
        'item1.TEL:555 0199',
        'item1.X-ABLabel:_$!<HomeFAX>!$_',
        'TEL:555 0101',
        'item3.TEL:555 0177',
        'item3.X-ABLabel:Husband cell',
        'EMAIL;type=INTERNET;type=WORK;type=pref:fox@example.org',
        'item2.EMAIL;type=INTERNET:ida@example.org',
        'item2.X-ABLabel:_$!<Home>!$_',
      ),
      'Ida Fox|ida@example.org|555 0101',
    ],
    [
      'with a colon in the label of its address',
      card('4.0', 'FN:Ida Fox', 'ADR;LABEL="Attn: Ida, 1 Elm St":;;1 Elm St;Salem;;;'),
      'Ida Fox|1 Elm St, Salem',
    ],
    [
      'of 4.0',
      card(
        '4.0',
        'FN:Ida Fox',
        'TEL;VALUE=uri;TYPE="voice,work":tel:+1-312-555-0109',
        'TEL;VALUE=uri;TYPE="cell":tel:+1-312-555-0101',
      ),
      'Ida Fox|+1-312-555-0101',
    ],
  ])('%s', async (_, file, player) => {
    for (const lineEnd of ['\n', '\r\n'])
      expect(codesIn(await expectRoster(file.replaceAll('\n', lineEnd), [player]))).toEqual([]);
  });

  test('of a group, a firm or a bare number is left out, and the rest are read', async () => {
    const file = [
      card('4.0', 'KIND:group', 'FN:Dice Ladies'),
      card('3.0', 'FN:Neighbours', 'X-ADDRESSBOOKSERVER-KIND:group'),
      card('3.0', 'FN:Pizza Palace', 'TEL:555 0199', 'X-ABShowAs:COMPANY'),
      card('2.1', 'TEL;CELL:555 0133'),
      card('3.0', 'FN:Ida Fox', 'ORG:Pizza Palace'),
    ].join('');
    expect((await expectRoster(file, ['Ida Fox'])).warnings).toEqual(
      ['Dice Ladies', 'Neighbours', 'Pizza Palace', '555 0133'].map((words) =>
        warning('row-skipped', words),
      ),
    );
  });

  test('that is cut short is refused', async () => {
    const file = card('3.0', 'FN:Ida Fox') + card('3.0', 'FN:Jo Kim').slice(0, -14);
    const { status, body } = await (await clubOf()).sendRoster(file);
    expect([status, body.detail]).toEqual([400, expect.stringContaining('cut short')]);
  });
});
