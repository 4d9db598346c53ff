import { randomUUID } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import { EventStore } from '../../../../src/platform/event-store/event-store.js';
import { expectInvalid, expectProblem } from '../../../support/api.js';
import { startNight } from '../../../support/bunko-night.js';
import {
  HEADINGS,
  csv,
  expectCounts,
  expectFault,
  importingClub,
} from '../../../support/importing-club.js';
import { useSharedServer } from '../../../support/server.js';

const server = useSharedServer();
const newClub = (season = {}) => importingClub(server, ['Ann', 'Bea', 'Cy'], season);

const TWO_NIGHTS = csv(
  `${HEADINGS},Bunkettes,Points`,
  '2027-07-13,Ann,9,15,0,,',
  '2027-01-12,Ann,14,10,2,3,410',
  '2027-01-12,Bea,10,14,0,0,380',
);
const TWO_NIGHTS_READ = [
  ['2027-01-12', 'Ann', 14, 10, 2, 3, 410],
  ['2027-01-12', 'Bea', 10, 14, 0, 0, 380],
  ['2027-07-13', 'Ann', 9, 15, 0, null, null],
];

describe('importing results', () => {
  test("each date becomes a finished night, on the club's clock and under the season's rules", async () => {
    const club = await newClub({ rules: { goal: 23 } });
    const answer = await expectCounts(club.sendResults(TWO_NIGHTS), [2, 0, 0]);

    const nights = await club.nights();
    expect(nights).toMatchObject([
      { status: 'finished', startsAt: '2027-01-12T19:00:00-06:00', rules: { goal: 23 } },
      { status: 'finished', startsAt: '2027-07-13T19:00:00-05:00' },
    ]);
    expect(answer.nights).toEqual([
      { id: nights[0].id, date: '2027-01-12', players: 2, change: 'created' },
      { id: nights[1].id, date: '2027-07-13', players: 1, change: 'created' },
    ]);
    expect(await club.results()).toEqual(TWO_NIGHTS_READ);
  });

  test('a dry run gives the same answer and stores nothing', async () => {
    const club = await newClub();
    const answer = await expectCounts(club.sendResults(TWO_NIGHTS, '?dryRun=true'), [2, 0, 0]);
    expect(answer.nights[0]).toEqual({
      id: null,
      date: '2027-01-12',
      players: 2,
      change: 'created',
    });
    expect(await club.nights()).toEqual([]);
  });

  test('copies of one file, at once or in turn, make each night once', async () => {
    const club = await newClub();
    const answers = await Promise.all([1, 2, 3].map(() => club.sendResults(TWO_NIGHTS)));
    expect(answers.map(({ body }) => body.created).sort()).toEqual([0, 0, 2]);
    await expectCounts(club.sendResults(TWO_NIGHTS), [0, 0, 2]);
    expect((await club.nights()).map(({ version }) => version)).toEqual([1, 1]);
  });

  test('a file replaces what was imported for its dates, and leaves other dates alone', async () => {
    const club = await newClub();
    await club.sendResults(TWO_NIGHTS);
    await club.results();
    await expectCounts(
      club.sendResults(csv(HEADINGS, '2027-01-12,Ann,13,11,1', '2027-01-12,Cy,11,13,0')),
      [0, 1, 0],
    );
    expect(await club.results()).toEqual([
      ['2027-01-12', 'Ann', 13, 11, 1, null, null],
      ['2027-01-12', 'Cy', 11, 13, 0, null, null],
      TWO_NIGHTS_READ[2],
    ]);
  });

  test('imported nights are events, from which their results can be rebuilt', async () => {
    const club = await newClub();
    await club.sendResults(TWO_NIGHTS);
    await club.sendResults(csv(HEADINGS, '2027-01-12,Cy,11,13,0'));
    const ids = (await club.nights()).map(({ id }) => id);
    const where = { nightId: { in: ids } };
    const stored = () => server.prisma.playerNight.findMany({ where, orderBy: { wins: 'asc' } });
    const before = await stored();
    expect(before.map(({ wins }) => wins)).toEqual([9, 11]);

    await server.prisma.playerNight.deleteMany({ where });
    await server.prisma.nightProgress.deleteMany({ where });
    for (const id of ids)
      await server.app.get(EventStore).audit({ kind: 'bunko-night', id }, { mend: true });
    expect(await stored()).toEqual(before);
    expect(await club.nights()).toMatchObject([{ status: 'finished' }, { status: 'finished' }]);
    expect(await server.differences()).toEqual([]);
  });

  test('a night that was scheduled and then played on paper takes the results', async () => {
    const club = await newClub();
    const id = await club.club.addNight(club.seasonId, {
      startsAt: '2027-01-12T23:30',
      hostId: club.ids.Cy,
    });
    await expectCounts(club.sendResults(TWO_NIGHTS), [2, 0, 0]);
    await expectCounts(club.sendResults(TWO_NIGHTS), [0, 0, 2]);
    expect(await club.nights()).toMatchObject([
      { id, status: 'finished', startsAt: '2027-01-12T23:30:00-06:00', hostId: club.ids.Cy },
      {},
    ]);
  });

  test('a cancelled night stays cancelled', async () => {
    const club = await newClub();
    const id = await club.club.addNight(club.seasonId, { startsAt: '2027-01-12T18:00' });
    await club.api.patch(`/v1/nights/${id}`, { cancelled: true });
    await club.sendResults(TWO_NIGHTS);
    const statuses = (await club.nights()).map(({ status }) => status);
    expect(statuses).toEqual(['cancelled', 'finished', 'finished']);
  });

  test('a date that was played here is refused, and the other dates with it', async () => {
    const club = await newClub();
    await startNight(club.club, club.seasonId, Object.values(club.ids));
    await expectFault(club.sendResults(TWO_NIGHTS), 'A3', 'already played');
    expect(await club.nights()).toHaveLength(1);
  });

  test('a Tablero season takes no Bunko results', async () => {
    const club = await newClub({ game: 'tablero' });
    await expectProblem(club.sendResults(TWO_NIGHTS), 409, 'wrong-game');
  });

  test('someone with no figures stayed at home, and an empty Bunkos cell is none', async () => {
    const club = await newClub();
    await club.sendResults(csv(HEADINGS, '2027-01-12,Ann,14,10,', '2027-01-12,Bea,,,'));
    expect(await club.results()).toEqual([['2027-01-12', 'Ann', 14, 10, 0, null, null]]);
  });
});

describe('whose result it is', () => {
  test('two people of one name are told apart by a player id', async () => {
    const club = await newClub();
    const otherAnn = await club.club.addPlayer({ name: 'Ann' });
    await expectFault(club.sendResults(TWO_NIGHTS), 'B2', 'fits 2 players');

    const file = csv(
      `${HEADINGS},Player ID`,
      `2027-01-12,Ann,14,10,2,${otherAnn.toUpperCase()}`,
      '2027-01-12,Bea,10,14,0,',
    );
    const { nights } = await expectCounts(club.sendResults(file), [1, 0, 0]);
    expect(await club.api.get(`/v1/nights/${nights[0].id}/sheets/${otherAnn}`)).toMatchObject({
      wins: 14,
    });
  });

  test("an id that is another player's is refused, and so is an unknown one with no name", async () => {
    const [club, other] = [await newClub(), await newClub()];
    const send = (id) =>
      club.sendResults(csv(`${HEADINGS},Player id`, `2027-01-12,Ann,1,1,0,${id}`));
    await expectFault(send(club.ids.Bea), 'F2', 'the id of "Bea", not of "Ann"');
    for (const id of [other.ids.Ann, randomUUID()]) {
      const nameless = csv(`${HEADINGS},Player id`, `2027-01-12,,1,1,0,${id}`);
      await expectFault(club.sendResults(nameless), 'F2', 'No player of this club');
    }
    await expectFault(send(17), 'F2', 'rename it');
  });

  test("a merged duplicate's name leads to the player who remains", async () => {
    const club = await newClub();
    await club.sendResults(TWO_NIGHTS);
    await club.api.post(`/v1/players/${club.ids.Bea}/merge`, { into: club.ids.Cy });
    await expectCounts(club.sendResults(TWO_NIGHTS), [0, 0, 2]);

    await expectCounts(club.sendResults(csv(HEADINGS, '2027-09-14,Bea,1,2,0')), [1, 0, 0]);
    expect((await club.results()).at(-1).slice(0, 2)).toEqual(['2027-09-14', 'Cy']);
    const both = csv(HEADINGS, '2027-10-12,Bea,1,2,0', '2027-10-12,Cy,2,1,0');
    await expectFault(club.sendResults(both), 'B3', 'in row 2');
  });

  test('an erased player is known by her id alone', async () => {
    const club = await newClub();
    await club.api.post(`/v1/players/${club.ids.Bea}/erase`);
    await expectFault(club.sendResults(TWO_NIGHTS), 'B4', 'not on the roster');
    await club.sendResults(csv(`${HEADINGS},Player id`, `2027-01-12,,1,2,0,${club.ids.Bea}`));
    expect(await club.results()).toEqual([['2027-01-12', null, 1, 2, 0, null, null]]);
  });
});

describe('day or month first', () => {
  const dated = (...dates: string[]) => csv(HEADINGS, ...dates.map((date) => `${date},Ann,1,1,0`));
  const datesIn = async (call) => (await call).body.nights.map(({ date }) => date);

  test('one date that can be read only one way settles the rest', async () => {
    const { sendResults } = await newClub();
    const read = (...dates) => datesIn(sendResults(dated(...dates), '?dryRun=true'));
    expect(await read('3/4/2027', '5/13/2027')).toEqual(['2027-03-04', '2027-05-13']);
    expect(await read('3/4/2027', '13/5/2027')).toEqual(['2027-04-03', '2027-05-13']);
    expect(await read('4/4/2027', '2027-03-05')).toEqual(['2027-03-05', '2027-04-04']);
  });

  test('where none does, the organiser must say', async () => {
    const { sendResults } = await newClub();
    const file = dated('2027-01-30', '3/4/2027');
    await expectFault(sendResults(file), 'A3', 'dateOrder');
    expect(await datesIn(sendResults(file, '?dateOrder=dmy'))).toContain('2027-04-03');
    expect(await datesIn(sendResults(file, '?dateOrder=mdy'))).toContain('2027-03-04');
    await expectInvalid(sendResults(file, '?dateOrder=ymd'), '/dateOrder');
  });

  test('a date that contradicts another, or the order asked for, is refused', async () => {
    const { sendResults } = await newClub();
    await expectFault(sendResults(dated('13/5/2027', '5/14/2027')), 'A3', 'as row 2 has it');
    await expectFault(sendResults(dated('13/5/2027'), '?dateOrder=mdy'), 'A2', 'month first');
  });
});

describe('a refusal', () => {
  test.each([
    ['2027-01-12,Zed,1,1,0', 'B3', '"Zed" is not on the roster'],
    ['2027-01-12,,1,1,0', 'B3', 'name is missing'],
    ['2027-01-12,ANN,1,1,0', 'B3', 'already has a result for 2027-01-12, in row 2'],
    ['2028-01-01,Bea,1,1,0', 'A3', 'outside the season'],
    ['2027-02-30,Bea,1,1,0', 'A3', 'not a date'],
    ['2027-01-12,Bea,,1,0', 'C3', 'number is missing'],
    ['2027-01-12,Bea,1,-1,0', 'D3', 'whole number from 0 to 1000'],
    ['2027-01-12,Bea,1,1,1.5', 'E3', '"1.5" must be a whole number'],
    ['2027-01-12,Bea,1,1,#REF!', 'E3', 'error "#REF!"'],
    ['2027-01-12,Bea,1,1,0,410', 'F3', 'beyond the last heading'],
  ])('of the row %s names %s and stores nothing', async (row, cell, cause) => {
    const club = await newClub();
    await expectFault(club.sendResults(csv(HEADINGS, '2027-01-12,Ann,1,1,0', row)), cell, cause);
    expect(await club.nights()).toEqual([]);
  });

  test('lists all faults in the order of the file, and an unknown name only once', async () => {
    const club = await newClub();
    const file = csv(HEADINGS, '2027-01-12,Zed,1,1,0', '2027-02-09,Zed,1,1,0', 'soon,Ann,x,1,0');
    const { errors } = await expectFault(club.sendResults(file), 'C4', '(Wins)');
    expect(errors.map(({ pointer }) => pointer)).toEqual(['/rows/2/B', '/rows/4/A', '/rows/4/C']);
  });

  test('names a column that is missing, or there twice', async () => {
    const { sendResults } = await newClub();
    const missing = await expectInvalid(sendResults(csv('Title', 'Date,Name,Wins')), '/rows/2');
    expect(missing.detail).toContain('no column for Losses, Bunkos');
    await expectFault(sendResults(csv(`${HEADINGS},W`)), 'F1', 'same as that of column C');
  });
});
