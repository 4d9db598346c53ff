import { describe, expect, test } from '@jest/globals';
import { expectProblem } from '../../../support/api.js';
import { startNight } from '../../../support/bunko-night.js';
import { csv, importingClub } from '../../../support/importing-club.js';
import { useSharedServer } from '../../../support/server.js';

const server = useSharedServer();

const MARKS = [
  { key: 'run', name: '1-2-3', dice: [1, 2, 3] },
  { key: 'dropped', name: 'Dropped, a die' },
];
const BUNCO = {
  bunko: { one: 'Big one', many: 'Big ones' },
  bunkette: { one: 'Triple', many: 'Triples' },
  night: { one: 'evening', many: 'evenings' },
};
const prizesBy = (...kinds: string[]) =>
  kinds.map((kind) => ({
    name: kind,
    by: kind.split(' ')[0],
    mark: kind.split(' ')[1],
    amount: 0,
  }));

async function clubWith(season = {}) {
  const rules = { wipeout: true, targets: [2, 3], bell: 'by-hand', marks: MARKS };
  const own = await importingClub(server, ['Ann', 'Bea', 'Cy', 'Di'], { rules, ...season });
  const path = `/v1/seasons/${own.seasonId}`;
  const start = async (night = {}) => {
    const started = await startNight(own.club, own.seasonId, Object.values(own.ids), night);
    await started.open();
    return started;
  };
  const standings = (query = '') => own.api.all(`${path}/standings${query}`);
  return { ...own, path, start, standings };
}

async function download({ key }, path: string) {
  const response = await fetch(server.url + path, { headers: { authorization: `Bearer ${key}` } });
  expect(response.status).toBe(200);
  return response.text();
}

async function winnersOf(night) {
  const { items } = await night.api.get(`${night.path}/prizes`);
  return items.map(({ winners }) => winners.map(({ name }) => name).join());
}

describe("a club's own marks", () => {
  test('come from dice, taps, turns, tallies and cards, and rank, set records and win prizes', async () => {
    const { api, ids, path, start, standings } = await clubWith({
      ranking: { rankBy: ['marks.run', 'ownPoints'] },
      prizes: prizesBy('most-marks run', 'last-mark run', 'most-marks dropped'),
    });
    const night = await start();
    const roll = (entry) => api.post(`${night.tablePath()}/rolls`, entry);
    expect((await roll({ number: 1, dice: [3, 1, 2] })).roll).toMatchObject({
      points: 1,
      marks: { run: 1 },
    });
    await roll({ number: 2, dice: [2, 3, 1] });
    await roll({ number: 3, outcome: 'miss', marks: { dropped: 1 } });
    await api.post(`${night.tablePath()}/turns`, {
      number: 4,
      seat: 2,
      points: 4,
      marks: { run: 1 },
    });
    await night.ring();
    expect(await night.sheet(ids.Ann)).toMatchObject({
      ownPoints: 2,
      marks: { run: 2, dropped: 1 },
    });
    expect(await winnersOf(night)).toEqual(['Ann', 'Bea', 'Ann']);
    expect((await standings()).map(({ name }) => name)).toEqual(['Ann', 'Bea', 'Cy', 'Di']);

    await night.open(2);
    for (const marks of [{ run: { [ids.Cy]: 3 } }, { [ids.Cy]: { run: 3 } }]) {
      const { tally } = await night.report(1, { winner: 'a', marks }, 2);
      expect(tally.report.marks).toEqual({ run: { [ids.Cy]: 3 } });
    }
    const card = { wins: 1, losses: 1, bunkos: 0, marks: { dropped: 5 } };
    const { changes } = await api.put(`${night.path}/sheets/${ids.Di}`, card);
    expect(changes).toContainEqual({ playerId: ids.Di, figure: 'marks.dropped', from: 0, to: 5 });
    expect(await winnersOf(night)).toEqual(['Cy', 'Cy', 'Di']);
    expect((await standings())[0]).toMatchObject({
      name: 'Cy',
      ownPoints: null,
      marks: { run: 3, dropped: 0 },
    });
    expect((await standings('?rankBy=marks.dropped'))[0].name).toBe('Di');
    const records = (await api.get(`${path}/standings/records`)).items;
    expect(records).toContainEqual(
      expect.objectContaining({
        record: 'most-marks',
        mark: 'dropped',
        markName: 'Dropped, a die',
        value: 5,
      }),
    );
    expect(await server.differences(night.id)).toEqual([]);

    await api.patch(path, {
      rules: { marks: [{ key: 'new', name: 'New' }] },
      ranking: {},
      prizes: [],
    });
    expect((await standings('?rankBy=marks.run'))[0].marks).toEqual({ new: 0, run: 3, dropped: 0 });
  });

  test('that the rules do not have are refused wherever they are named', async () => {
    const { api, ids, path, start } = await clubWith();
    const night = await start();
    const marks = { other: 1 };
    const mark = (key: string, name = key) => ({ key, name });
    for (const [method, at, body] of [
      ['post', `${night.tablePath()}/turns`, { number: 1, seat: 1, points: 0, marks }],
      ['put', `${night.tablePath()}/tally`, { winner: 'a', marks: { other: { [ids.Ann]: 1 } } }],
      ['put', `${night.path}/sheets/${ids.Ann}`, { points: 9, marks }],
      ['patch', path, { ranking: { rankBy: ['marks.other'] } }],
      ['patch', path, { prizes: prizesBy('last-mark other') }],
      ['patch', path, { prizes: prizesBy('most-marks') }],
      ['patch', night.path, { prizes: prizesBy('most-wins run') }],
      ['patch', path, { rules: { marks: [mark('a'), mark('a', 'b')] } }],
      ['patch', path, { rules: { marks: [mark('a', 'Points')] } }],
      ['patch', path, { rules: { marks: [mark('constructor')] } }],
      ['patch', path, { rules: { marks: Array.from('abcdefghi', (key) => mark(key)) } }],
    ])
      await expectProblem(api.send(method, at, body), 400, 'invalid-request');
  });
});

test('a travelling die moves with the roll, and back with an undo, for a pad to see', async () => {
  const { api, start } = await clubWith({
    prizes: prizesBy('most-wins', 'last-triple', 'last-wipeout', 'last-bunko'),
  });
  const night = await start();
  const [pad] = await night.tableKeys();
  const holders = async () =>
    (await pad.get(`${night.path}/travelling-dice`)).dice.map((die) =>
      die.holders.map(({ name }) => name).join(),
    );
  expect(await holders()).toEqual(['', '', '']);
  await night.roll(1, ['bunko', 'miss', 'wipeout', 'bunkette']);
  expect(await holders()).toEqual(['Cy', 'Bea', 'Ann']);
  await api.delete(`${night.tablePath()}/rolls/4`);
  expect(await holders()).toEqual(['Bea', 'Bea', 'Ann']);
});

test('a card with points alone is a night played, and the fewest points need every round', async () => {
  const { api, ids, start, standings } = await clubWith({
    prizes: prizesBy('fewest-points', 'most-even'),
  });
  const night = await start();
  const enter = (name: string, card) => api.send('put', `${night.path}/sheets/${ids[name]}`, card);
  await expectProblem(enter('Ann', { bunkos: 1 }), 400, 'invalid-request');
  await expectProblem(enter('Ann', { wins: 1, bunkos: 1, points: 9 }), 400, 'invalid-request');
  expect((await enter('Ann', { points: 150 })).body).toMatchObject({
    wins: 0,
    pointsOnly: true,
    warnings: [],
  });
  await enter('Bea', { wins: 5, losses: 3, bunkos: 0, points: 160 });
  await enter('Cy', { wins: 0, losses: 3, bunkos: 0, points: 20 });
  await enter('Di', { wins: 0, losses: 0, bunkos: 0, points: 0 });
  expect(await standings('?rankBy=points')).toMatchObject([
    { name: 'Bea' },
    { name: 'Ann', nights: 1, rounds: 0, losses: 0 },
    { name: 'Cy' },
  ]);
  expect(await winnersOf(night)).toEqual(['Ann', 'Bea']);
});

test("a club's words head its downloads, which it imports again with nothing unread", async () => {
  const { api, club, path, sendResults, nights, standings } = await clubWith();
  expect((await api.patch(club.path, { words: BUNCO })).words).toMatchObject({
    ...BUNCO,
    ghost: { one: 'ghost' },
  });
  const file = csv(
    'Date,Name,Points,Triple,1-2-3,"Dropped, a die"',
    '2027-02-09,Ann,150,2,4,',
    '2027-02-09,Bea,90,0,,1',
  );
  expect((await sendResults(file)).body).toMatchObject({ created: 1, warnings: [] });
  expect((await standings())[0]).toMatchObject({
    name: 'Ann',
    nights: 1,
    bunkettes: 2,
    marks: { run: 4, dropped: 0 },
  });

  const [{ id }] = await nights();
  expect(await download(api, `${path}/standings.csv`)).toContain('Evenings,Evenings counted,');
  expect(await download(api, `${club.path}/calendar.ics`)).toContain('Big one evening');
  const results = await download(api, `${path}/results.csv`);
  expect(results).toContain(
    'Wins,Losses,Big ones,Triples,Points,Night counted,Player id,Night id,Wipeouts,Own points,1-2-3,"Dropped, a die"',
  );
  await api.patch(path, { rules: {} });
  for (const own of [results, await download(api, `/v1/nights/${id}/sheets.csv`)])
    expect((await sendResults(own)).body).toMatchObject({ unchanged: 1, warnings: [] });
  expect((await sendResults(file.replace('2,4,', '2,7,'))).body.updated).toBe(1);
  expect((await standings())[0].marks.run).toBe(7);
});
