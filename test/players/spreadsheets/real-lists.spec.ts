import { describe, expect, test } from '@jest/globals';
import { expectInvalid } from '../../support/api.js';
import { csv, expectCounts, expectFault, workbook } from '../../support/importing-club.js';
import { useSharedServer } from '../../support/server.js';
import { codesIn, rosterClubs } from './roster-club.js';

const server = useSharedServer();

const { clubOf, expectRoster } = rosterClubs(server);
const IDA = 'Ida Fox|ida@example.org|312 555 0101';

describe('an export', () => {
  test.each([
    [
      'Google Contacts',
      csv(
        'First Name,Middle Name,Last Name,Name Prefix,Name Suffix,Labels,E-mail 1 - Label,E-mail 1 - Value,Phone 1 - Label,Phone 1 - Value,Address 1 - Formatted,Address 1 - Street,Address 1 - City',
        'Ida,,Fox,Mrs.,,Bunco ::: * myContacts,* Home,ida@example.org ::: fox@example.org,Mobile,312 555 0101 ::: 312 555 0102,"1 Elm St\nOak Park, IL",1 Elm St,Oak Park',
        'Sue,Ann,Ray,,,Bunco Subs ::: * myContacts,,,Mobile,,,,',
        'Sue,Ellen,Ray,,,,,,Cell,,,,',
        'Sue,Ellen,Ray,,Jr.,,,,,,,,',
      ),
      [`${IDA}|1 Elm St, Oak Park, IL`, 'Sue Ann Ray|sub', 'Sue Ellen Ray', 'Sue Ellen Ray Jr.'],
    ],
    [
      'Outlook at work',
      csv(
        'First Name,Last Name,E-mail Address,E-mail Type',
        'Jo,Kim,/o=Acme/cn=Recipients/cn=jo,EX',
      ),
      ['Jo Kim'],
    ],
    [
      'Eventbrite, with a ticket that has no holder yet',
      csv(
        'Attendee first name,Attendee last name,Attendee email',
        'Jo,Kim,jo@example.org',
        'Info Requested,Info Requested,Info Requested',
        'TBD,,',
      ),
      ['Jo Kim|jo@example.org'],
    ],
    [
      'a form with questions of its own',
      csv(
        'Your name,Best number to text you,Would you like to be a regular or a sub?',
        'Di,555 0101,Regular',
        'Jo,555 0102 (cell),Sub',
      ),
      ['Di|555 0101', 'Jo|555 0102 (cell)|sub'],
    ],
    [
      'a phone list',
      csv('Name,Cell #,Home #,Work #', 'Di,,555 0101,', 'Jo,,,555 0102'),
      ['Di|555 0101', 'Jo|555 0102'],
    ],
    [
      'the older Google Contacts',
      csv(
        'Name,Given Name,Additional Name,Family Name,Group Membership,E-mail 1 - Type,E-mail 1 - Value,E-mail 2 - Value,Phone 1 - Type,Phone 1 - Value',
        'Ida Fox,Ida,,Fox,* myContacts,*,,ida@example.org,Mobile,312 555 0101',
      ),
      [IDA],
    ],
    [
      'Outlook',
      csv(
        "First Name,Middle Name,Last Name,Title,Suffix,E-mail Address,E-mail Type,E-mail 2 Address,Home Phone,Business Phone,Mobile Phone,Home Fax,Assistant's Phone,Business Street,Home Street,Home City,Home State,Home Postal Code",
        'Ida,,Fox,Dr.,,ida@example.org,SMTP,,312 555 0109,,312 555 0101,1,2,9 Work Rd,1 Elm St,Oak Park,IL,60301',
        'Jo,,Kim,,,,,jo@example.org,,312 555 0103,,,,,,Oak Park,,',
      ),
      [`${IDA}|1 Elm St, Oak Park, IL 60301`, 'Jo Kim|jo@example.org|312 555 0103'],
    ],
    [
      "Apple's contact cards",
      csv(
        ...[
          'BEGIN:VCARD',
          'VERSION:3.0',
          'N:Fox;Ida;;;',
          'FN:Ida Fox',
          'item1.EMAIL;type=INTERNET;type=pref:ida@example.org',
        ],
        ...[
          'TEL;type=CELL;type=VOICE:312 555 0101',
          'item2.ADR;type=HOME:;;1 Elm St;Oak Park;IL;;',
          'END:VCARD',
        ],
        ...['BEGIN:VCARD', 'VERSION:3.0', 'FN:Jo Kim', 'END:VCARD'],
      ),
      [`${IDA}|1 Elm St, Oak Park, IL`, 'Jo Kim'],
    ],
    [
      "Apple's Numbers",
      csv(
        'Last name,First name,Phone : mobile,Email : home',
        'Fox,Ida,312 555 0101,ida@example.org',
      ),
      [IDA],
    ],
    [
      'Google Forms',
      csv(
        "Timestamp,Username,What's your name?,Best number to text you at,Emergency contact phone,Are you a member or a sub?",
        '2027/01/04 7:02:11 PM CST,ida@example.org,Ida Fox,312 555 0101,312 555 0911,Sub',
      ),
      [`${IDA}|sub`],
    ],
    [
      'Microsoft Forms',
      csv(
        'ID,Start time,Email,Name,Name2,Email2,Your phone number',
        '1,1/4/27 19:02,anonymous,,Ida Fox,ida@example.org,312 555 0101',
      ),
      [IDA],
    ],
    [
      'SignUpGenius',
      csv(
        'Sign Up,Start Date/Time (mm/dd/yyyy),Location,Qty,Item,First Name,Last Name,Email,Comment,Phone,PhoneType',
        'Bunco,01/12/2027,Hall,1,Player,Ida,Fox,ida@example.org,,312 555 0101,Mobile',
        'Bunco,01/12/2027,Hall,1,Dessert,Ida,Fox,ida@example.org,,(312) 555-0101,Mobile',
        'Bunco,01/12/2027,Hall,1,Player,,,,,,',
      ),
      [IDA],
    ],
    [
      'Eventbrite',
      csv(
        'Order ID,Buyer first name,Buyer last name,Buyer email,Attendee first name,Attendee last name,Attendee email,Ticket type',
        '1,Ida,Fox,ida@example.org,Ida,Fox,ida@example.org,General',
        '1,Ida,Fox,ida@example.org,Jo,Kim,ida@example.org,General',
      ),
      ['Ida Fox|ida@example.org', 'Jo Kim|ida@example.org'],
    ],
  ])('of %s is read', async (_, file, expected) => {
    await expectRoster(file, expected);
  });
});

describe("an organiser's own list", () => {
  test.each([
    [
      'types that look like headings',
      csv('Name,Type', 'Di,Sub', 'Ida,Member', 'Jo,Host'),
      ['Di|sub', 'Ida', 'Jo'],
    ],
    [
      'rows made of such words',
      csv('Member,Kind,Paid', 'Ida,Player,Active', 'Jo,Player,Active'),
      ['Ida', 'Jo'],
    ],
    [
      'statuses',
      csv('Name,Status', 'Di,Substitute', 'Ida,Regular', 'Jo,Moved away'),
      ['Di|sub', 'Ida', 'Jo|inactive'],
    ],
    [
      'sections and a note',
      csv(
        'Name,Phone',
        'Members,',
        'Ida,1',
        ',',
        'SUBS:,',
        'Di,2',
        'Former members,',
        'Jo,',
        'Last updated 2 Jan,',
      ),
      ['Di|2|sub', 'Ida|1', 'Jo|inactive'],
    ],
    [
      'a second table with other headings',
      csv(
        'Name,Email,Phone',
        'Ida Fox,ida@example.org,312 555 0101',
        '',
        'Subs',
        'Cell,Name',
        '2,Di',
      ),
      ['Di|2|sub', IDA],
    ],
    [
      'namesakes with their own phones',
      csv('Name,Phone', 'Ida,555 0101', 'Ida,555 0102'),
      ['Ida|555 0101', 'Ida|555 0102'],
    ],
    [
      'one person under her second email',
      csv('Name,Email,Work email', 'Ida,ida@example.org,fox@example.org', 'Ida,fox@example.org,'),
      ['Ida|ida@example.org'],
    ],
  ])('with %s', async (_, file, expected) => {
    await expectRoster(file, expected);
  });

  test('has members and substitutes on sheets of their own, beside others', async () => {
    const file = workbook({
      Members: [['Name'], ['Ida']],
      Subs: [
        ['Name', 'Phone'],
        ['Di', '2'],
      ],
      Snacks: [
        ['Name', 'Brings'],
        ['Everyone', 'Pie'],
      ],
    });
    const { sheets, warnings } = await expectRoster(file, ['Di|2|sub', 'Ida']);
    expect(sheets.map(({ read }) => read)).toEqual([true, true, false]);
    expect(warnings).toEqual([
      { code: 'sheet-not-read', detail: expect.stringContaining('"Snacks"') },
    ]);
  });

  test("with two years' rosters needs ?sheet=", async () => {
    const file = await workbook({ 2026: [['Name'], ['Di']], 2027: [['Name'], ['Ida']] });
    expect((await expectInvalid((await clubOf()).sendRoster(file), '/sheet')).detail).toContain(
      '"2026", "2027"',
    );
    await expectRoster(file, ['Di', 'Ida'], '?sheet=2026&sheet=2027');
  });
});

describe('someone on the roster', () => {
  const ida = { name: 'Ida Mae Föx', email: 'ida@example.org', phone: '+1 312 555 0101' };

  test.each([
    '"Föx, Ida Mae",,',
    'Ida Föx,,',
    'Ida M. Föx,,555-0101',
    'Ida F.,,(312) 555-0101',
    'IDA FOX,IDA@example.org,3125550101',
    'Ida,Ida Fox <ida@example.org>,',
  ])('is recognised in %s, and keeps her fuller record', async (row) => {
    const club = await clubOf(ida);
    const answer = await expectCounts(club.sendRoster(csv('Name,Email,Phone', row)), [0, 0, 1]);
    expect(codesIn(answer)).toEqual(['name-differs']);
    expect(await club.players()).toMatchObject([ida]);
  });

  test.each([
    'Ida Jo Föx,,',
    'Ida Mae Föx Jr.,,',
    'Ida Föx,,312 555 0199',
    'Ida,,',
    'Jo Föx,,312 555 0101',
  ])('is not taken for %s', async (row) => {
    await expectCounts((await clubOf(ida)).sendRoster(csv('Name,Email,Phone', row)), [1, 0, 0]);
  });

  test('is renamed with a warning by a row with her email, unless the caller adds its player', async () => {
    const club = await clubOf(ida);
    const file = csv('Name,Email', 'Tom Fox,ida@example.org');
    const { warnings, rows } = await expectCounts(club.sendRoster(file, '?dryRun=true'), [0, 1, 0]);
    expect(warnings).toEqual([
      {
        code: 'renamed',
        detail: expect.stringMatching(/"Ida Mae Föx".*"Tom Fox".*sharedEmail=add/),
      },
    ]);
    expect(rows).toMatchObject([{ outcome: 'updated', changes: ['name'] }]);

    expect(
      codesIn(await expectCounts(club.sendRoster(file, '?sharedEmail=add'), [1, 0, 0])),
    ).toEqual(['shared-email']);
    await expectCounts(club.sendRoster(file), [0, 0, 1]);
    expect(await club.players()).toMatchObject([ida, { name: 'Tom Fox' }]);
  });

  test('could be either of two namesakes with new phones', async () => {
    const file = csv('Name,Phone', 'Ida,555 0101', 'Ida,555 0102');
    await expectFault((await clubOf({ name: 'Ida' })).sendRoster(file), 'B3', 'either could be');
  });
});

describe('the answer', () => {
  test('says what became of each column and row', async () => {
    const file = csv(
      'Our club',
      'Name,Dish,Mobile,Work phone',
      'Ida,Pie,555 0101,#N/A',
      'IDA,,555-0101,',
      'Subs,,,',
      'Di,,,',
      'Total,,,',
    );
    const answer = await expectCounts((await clubOf()).sendRoster(file, '?dryRun=true'), [2, 0, 1]);
    expect(answer.sheets).toMatchObject([{ name: null, read: true, headingRow: 2 }]);
    expect(answer.sheets[0].columns.map(Object.values)).toEqual([
      ['A', 'Name', 'name', 'Ida'],
      ['B', 'Dish', null, 'Pie'],
      ['C', 'Mobile', 'phone', '555 0101'],
      ['D', 'Work phone', 'phone', '#N/A'],
    ]);
    expect(answer.rows.map(({ row, outcome }) => `${row} ${outcome}`).join()).toBe(
      '1 skipped,3 created,4 repeated,5 skipped,6 created,7 skipped',
    );
    expect(codesIn(answer)).toEqual([
      'column-not-read',
      'cell-not-read',
      'row-skipped',
      'same-person',
    ]);
  });

  test('lists the columns of a refused file, for the caller to say which is which', async () => {
    const file = csv('Wer;Post;Phone', 'Ida;ida@example.org;17');
    const { sheets, fields } = await expectInvalid((await clubOf()).sendRoster(file), '/rows/1');
    expect(sheets[0].columns.map(({ field }) => field)).toEqual([null, null, 'phone']);
    expect(fields).toContain('email');
    await expectRoster(
      file,
      ['Ida|ida@example.org'],
      '?column=A:name&column=B:email&column=C:ignore',
    );
    await expectRoster('Di\nIda\n', ['Di', 'Ida'], '?column=A:name&headingRow=0');
    await expectInvalid((await clubOf()).sendRoster(file, '?column=A:shoe'), '/column');
  });
});

describe('a list beside the first', () => {
  test('is named in a warning', async () => {
    const answer = await expectRoster(csv('Members,Subs', 'Di,Jo', 'Ida,'), ['Di', 'Ida']);
    expect(answer.warnings).toEqual([
      { code: 'column-not-read', detail: expect.stringContaining('Column B (Subs)') },
    ]);
  });

  test.each([
    ['Members,Phone,Subs,Phone', '?'],
    ['Name,Phone,Name,Phone', '?column=C:ignore'],
  ])('does not give its phones to the first: %s', async (headings, query) => {
    const file = csv(headings, 'Di,,Jo,555 0102', 'Ida,555 0101,,');
    await expectInvalid((await clubOf()).sendRoster(file, query), '/rows/1/D');
    await expectRoster(file, ['Di', 'Ida|555 0101'], '?column=C:ignore&column=D:ignore');
  });
});
