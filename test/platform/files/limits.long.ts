import { beforeAll, describe, expect, test } from '@jest/globals';
import { expectProblem } from '../../support/api.js';
import {
  FIRST_SHEET,
  HEADINGS,
  csv,
  edited,
  expectCounts,
  expectFault,
  importingClub,
  workbook,
} from '../../support/importing-club.js';
import { useSharedServer } from '../../support/server.js';

const server = useSharedServer();

let club: Awaited<ReturnType<typeof importingClub>>;
beforeAll(async () => {
  club = await importingClub(server);
});

const names = (count: number) => Array.from({ length: count }, (_, index) => `Player ${index}`);

const withSheet = async (edit: (xml: string) => string) =>
  edited(await workbook({ Roster: [['Name'], ['Ann']] }), FIRST_SHEET, edit);
const withCellAt = (address: string) =>
  withSheet((xml) => xml.replace('</sheetData>', `<row><c r="${address}"><v>1</v></c></row>$&`));

async function expectTooLarge(file, limit: string) {
  const { detail } = await expectProblem(club.sendRoster(await file), 413, 'too-large');
  expect(detail).toContain(limit);
}

describe('within the limits', () => {
  test('a roster of 20,000 is imported, and known again', async () => {
    const big = await importingClub(server);
    const file = csv('Our club', 'Name', ...names(20_000));
    await expectCounts(big.sendRoster(file), [20_000, 0, 0]);
    await expectCounts(big.sendRoster(file), [0, 0, 20_000]);
  });

  test('20,000 results make their 1,000 nights', async () => {
    const big = await importingClub(server, names(20), { startsOn: '2020-01-01' });
    const rows = Array.from({ length: 1000 }, (_, night) => {
      const date = new Date(Date.UTC(2020, 0, 1 + night)).toISOString().slice(0, 10);
      return names(20).map((name) => `${date},${name},13,11,1`);
    });
    await expectCounts(big.sendResults(csv(HEADINGS, ...rows.flat())), [1000, 0, 0]);
    const { items } = await big.api.get(`/v1/seasons/${big.seasonId}/standings`);
    expect(items.map(({ wins }) => wins)).toEqual(Array(20).fill(13_000));
  });

  test('a million empty rows below the data are no rows', async () => {
    const file = csv('Name,Email', 'Ann,') + ',\r\n'.repeat(1_000_000);
    await expectCounts(club.sendRoster(file, '?dryRun=true'), [1, 0, 0]);
  });

  test('the size that a sheet claims for itself is not believed', async () => {
    const file = await withSheet((xml) =>
      xml.replace('<sheetData>', '<dimension ref="A1:XFD1048576"/>$&'),
    );
    await expectCounts(club.sendRoster(file, '?dryRun=true'), [1, 0, 0]);
  });

  test('a refusal of thousands of rows shows the first twenty', async () => {
    const file = csv('Name,Email', ...names(5000).map((name) => `${name},nonsense`));
    const { errors, detail } = await expectFault(club.sendRoster(file), 'B21', 'email address');
    expect(errors).toHaveLength(20);
    expect(detail).toContain('And 4980 more.');
  });
});

describe('past a limit', () => {
  test('a file of more than 5 MiB', () => expectTooLarge('a'.repeat(5 * 2 ** 20 + 1), '5 MiB'));

  test.each([20_001, 300_000])('a CSV file of %i rows', (count) =>
    expectTooLarge(`Name\n${'Ann\n'.repeat(count)}`, '20,000 rows'),
  );

  test('a workbook of 20,001 rows', () =>
    expectTooLarge(
      workbook({ Roster: ['Name', ...names(20_001)].map((name) => [name]) }),
      '20,000 rows',
    ));

  test.each([',', 'a'])('one enormous row of %j', (filling) =>
    expectTooLarge(`Name\n${filling.repeat(5_000_000)}Ann`, '100,000 characters'),
  );

  test('a workbook that unpacks to more than 50 MiB, also if its headers deny it', async () => {
    const file = await withSheet((xml) => xml + ' '.repeat(51 * 2 ** 20));
    await expectTooLarge(file, '50 MiB');
    // The unpacked size stands 8 bytes before the name in its entry, and 22 in the directory.
    file.writeUInt32LE(100, file.indexOf(FIRST_SHEET) - 8);
    file.writeUInt32LE(100, file.lastIndexOf(FIRST_SHEET) - 22);
    await expectTooLarge(file, '50 MiB');
  });

  test.each([
    ['A1048576', '20,000 rows'],
    ['A99999999999', '20,000 rows'],
    ['XFD10000', '2,500,000 cells'],
    ['ZZZZZZZZ3', '2,500,000 cells'],
  ])('a tiny workbook with a cell at %s', (address, limit) =>
    expectTooLarge(withCellAt(address), limit),
  );

  test('a night of more than 2,000 people', async () => {
    const big = await importingClub(server);
    await big.sendRoster(csv('Name', ...names(2001)));
    const file = csv(HEADINGS, ...names(2001).map((name) => `2027-01-12,${name},1,1,0`));
    await expectFault(big.sendResults(file), 'A2', '2,000 people');
  });
});
