import { describe, expect, test } from '@jest/globals';
import { expectProblem } from '../../../support/api.js';
import { type BunkoNight, openNight } from '../../../support/bunko-night.js';
import { useSharedServer } from '../../../support/server.js';

const server = useSharedServer();

const BY_PAD = { beforeBell: true, confirmsBell: true };

const silentIn = async (night: BunkoNight) =>
  (await night.round()).tables.filter(({ silent }) => silent).map(({ table }) => table);
const confirm = (night: BunkoNight, table: number, api = night.api) =>
  api.put(`${night.tablePath(table)}/bell-confirmation`, {});

/** Table 1 rings. Pads score tables 1 and 2, and a frontend that never confirms scores table 3. */
async function rungNight() {
  const night = await openNight(server);
  await night.roll(2, ['two'], BY_PAD);
  await night.roll(3, ['one']);
  expect(await silentIn(night)).toEqual([]);
  await night.roll(1, ['bunko'], BY_PAD);
  return night;
}

describe('a table that a pad was scoring', () => {
  test.each([
    ['its key', async (night) => confirm(night, 2, (await night.tableKeys())[1])],
    ['the desk', (night) => confirm(night, 2)],
    ['a tally', (night) => night.report(2, { points: { a: 2, b: 6 } })],
  ])('is silent after the bell until %s confirms it', async (_, confirmIt) => {
    const night = await rungNight();
    await night.roll(2, ['one'], BY_PAD);
    expect(await silentIn(night)).toEqual([2]);

    await confirmIt(night);
    await confirm(night, 2);
    expect(await silentIn(night)).toEqual([]);
    const types = (await night.events()).map(({ type }) => type);
    expect(types.slice(-2)).toEqual(['BellConfirmed', 'SilenceEnded']);
    expect(types.filter((type) => type === 'SilenceEnded')).toHaveLength(1);
  });

  test('never holds up the next bell, but the finish warns of it', async () => {
    const night = await rungNight();
    await night.open(2);
    const warningsAtFinish = async () =>
      (await night.api.post(`${night.path}/finish?dryRun=true`, { discardOpenRound: true }))
        .warnings;
    expect(await warningsAtFinish()).toMatchObject([
      { code: 'tables-silent', detail: expect.stringContaining('table 2 in round 1') },
    ]);
    await confirm(night, 2);
    expect(await warningsAtFinish()).toEqual([]);
  });

  test('must confirm again if the bell is taken back, and does so by rolling after it', async () => {
    const night = await openNight(server);
    await night.roll(2, ['miss'], BY_PAD);
    await night.ring();
    await confirm(night, 2);
    await night.api.delete(`${night.roundPath()}/bells/close`);
    await confirm(night, 2);
    await night.ring();
    expect(await silentIn(night)).toEqual([2]);
    await night.roll(2, ['one']);
    expect(await silentIn(night)).toEqual([]);
  });
});

describe('a turn from before the bell', () => {
  async function afterTiebreak(rules = {}) {
    const night = await openNight(server, { people: 4, rules });
    const turn = (number: number, seat: number, points: number, more = {}) =>
      night.api.try.post(`${night.tablePath()}/turns`, { number, seat, points, ...more });
    await turn(1, 1, 5);
    await turn(2, 2, 5);
    await night.ring();
    await turn(3, 3, 21, { bunkos: 1 });
    return { night, turn };
  }

  test.each([{}, { preset: 'head-table' }])('counts in place of a tiebreak (%j)', async (rules) => {
    const { night, turn } = await afterTiebreak(rules);
    expect((await turn(4, 4, 1, { beforeBell: true })).status).toBe(201);
    expect(await night.table()).toMatchObject({ points: { a: 5, b: 6 }, winner: 'b', lastRoll: 4 });
    expect(await night.sheet(night.players[2])).toMatchObject({ wins: 0, bunkos: 0 });
  });

  test('leaves the tiebreak standing if it scored nothing', async () => {
    const { night, turn } = await afterTiebreak();
    await expectProblem(turn(4, 4, 0, { beforeBell: true }), 409, 'table-done');
    expect((await night.table()).winner).toBe('a');
  });

  test('leaves the turn that was finished after the bell', async () => {
    const night = await openNight(server, { people: 4, rules: { afterBell: 'finish-turn' } });
    await night.roll(1, ['one']);
    await night.ring();
    await night.roll(1, ['two', 'miss']);
    await night.api.post(`${night.tablePath()}/turns`, {
      number: 4,
      seat: 2,
      points: 4,
      beforeBell: true,
    });
    expect(await night.table()).toMatchObject({ points: { a: 3, b: 4 }, winner: 'b' });
  });
});
