import { randomUUID } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import { expectProblem } from '../../../support/api.js';
import { type BunkoNight, openNight } from '../../../support/bunko-night.js';
import { useSharedServer } from '../../../support/server.js';

const server = useSharedServer();

const FIGURES = ['wins', 'losses', 'points', 'bunkos', 'bunkettes', 'wipeouts'];

async function figuresOf(night: BunkoNight) {
  const sheets = await night.api.all(`${night.path}/sheets`);
  return night.players.flatMap((playerId) => {
    const sheet = sheets.find((each) => each.playerId === playerId);
    return FIGURES.map((figure) => ({ playerId, figure, value: sheet[figure] }));
  });
}

/** A dry run stores nothing, and foretells the write. Both say just what the sheets then show. */
async function expectChanges(night: BunkoNight, method: string, path: string, body?: object) {
  const [before, { version }] = [await figuresOf(night), await night.read()];
  const sent = body && { id: randomUUID(), ...body };
  const dry = await night.api[method](`${path}?dryRun=true`, sent);
  expect((await night.read()).version).toBe(version);

  const answer = await night.api[method](path, sent);
  const changes = (await figuresOf(night))
    .map(({ value, ...of }, at) => ({ ...of, from: before[at].value, to: value }))
    .filter(({ from, to }) => from !== to);
  expect(changes).not.toEqual([]);
  expect(new Set(answer.changes)).toEqual(new Set(changes));
  expect(dry.changes).toEqual(answer.changes);
  return answer;
}

test('every write that can change a sheet says how, and has a dry run', async () => {
  const night = await openNight(server, { people: 8 });
  const [ann, bea, cora, dot, ...others] = night.players;
  const [round, table] = [night.roundPath(), night.tablePath()];
  await night.roll(1, ['bunkette']);
  await night.roll(2, ['one']);
  const card = { wins: 9, losses: 3, bunkos: 2 };

  await expectChanges(night, 'post', `${round}/bells`, { kind: 'close' });
  await expectChanges(night, 'delete', `${round}/bells/close`);
  await night.roll(1, ['bunko']);
  await expectChanges(night, 'delete', `${table}/rolls/2`);
  await night.report(2, { winner: 'b' });
  await expectChanges(night, 'put', `${table}/tally`, { winner: 'b' });
  await expectChanges(night, 'delete', `${table}/tally`);
  await expectChanges(night, 'put', `${table}/seats`, { seats: [bea, ann, cora, dot] });
  await night.open(2);
  await expectChanges(night, 'put', `${round}/seating`, {
    tables: [others, [bea, ann, cora, dot]],
  });
  await night.api.post(`${table}/late-taps`, { rolls: [{ number: 3, seat: 2, points: 9 }] });
  await expectChanges(night, 'post', `${night.path}/late-taps/1/accept`, {});
  await expectChanges(night, 'put', `${night.path}/sheets/${ann}`, card);
  await expectChanges(night, 'put', `${night.path}/sheets`, {
    cards: [{ playerId: bea, ...card }],
  });
  await expectChanges(night, 'delete', `${night.path}/sheets/${ann}`);
  await night.report(1, { points: { a: 21, b: 3 } }, 2);
  await expectChanges(night, 'post', `${night.roundPath(3)}/bells`, { kind: 'open', force: true });
  await night.report(1, { points: { a: 21, b: 3 } }, 3);
  await expectChanges(night, 'post', `${night.path}/finish`, { force: true });
});

test('a dry run is refused as the write would be', async () => {
  const night = await openNight(server);
  const ring = night.api.try.post(`${night.roundPath(2)}/bells?dryRun=true`, { kind: 'open' });
  await expectProblem(ring, 409, 'round-not-settled');
});

test('a Bunko goes with its chair, or stays with its player, in a round that does not count yet', async () => {
  const night = await openNight(server, { people: 8 });
  const [ann, bea, cora, dot] = night.players;
  await night.roll(1, ['bunko']);
  const swap = (query: string, keepMarks: boolean) =>
    night.api.put(`${night.tablePath()}/seats${query}`, {
      seats: [cora, bea, ann, dot],
      keepMarks,
    });

  expect(await swap('?dryRun=true', false)).toMatchObject({
    changes: [],
    roundChanges: [
      { playerId: ann, figure: 'bunkos', from: 1, to: 0 },
      { playerId: cora, figure: 'bunkos', from: 0, to: 1 },
    ],
  });
  expect((await swap('', true)).roundChanges).toEqual([]);
  expect((await night.table()).rolled.bunkos).toEqual({ [ann]: 1 });
  await night.report(2, { winner: 'a' });
  expect([(await night.sheet(ann)).bunkos, (await night.sheet(cora)).bunkos]).toEqual([1, 0]);
});

test.each([
  ['confirms it', { ann: 1 }, [1, 0]],
  ['strikes it out', { ann: 0 }, [0, 0]],
  ['gives the other none', { cora: 0 }, [1, 0]],
  ['gives the other one too', { cora: 1 }, [1, 1]],
  ['is silent', {}, [0, 1]],
])('a swap of chairs makes and loses no rolled Bunko, if paper %s', async (_, paper, due) => {
  const night = await openNight(server, { people: 4 });
  const [ann, bea, cora, dot] = night.players;
  const ids = { ann, cora };
  const bunkos = Object.fromEntries(Object.entries(paper).map(([name, n]) => [ids[name], n]));
  await night.roll(1, ['bunko']);
  await night.report(1, { points: { a: 42, b: 0 }, bunkos });

  await night.api.put(`${night.tablePath()}/seats`, { seats: [cora, bea, ann, dot] });
  expect([(await night.sheet(ann)).bunkos, (await night.sheet(cora)).bunkos]).toEqual(due);
  expect(await server.differences(night.id)).toEqual([]);
});

test("a paper Bunko is announced on the club's feed once, and can be taken back", async () => {
  const night = await openNight(server, { people: 8 });
  const [ann] = night.players;
  await night.report(1, { points: { a: 21, b: 0 }, bunkos: { [ann]: 1 } });
  await night.report(1, { points: { a: 23, b: 0 }, bunkos: { [ann]: 1 } });
  await night.api.delete(`${night.tablePath()}/tally`);
  const events = await night.api.all(`${night.club.path}/events`);
  expect(events.filter(({ type }) => type.startsWith('Bunko'))).toMatchObject([
    { type: 'BunkoThrown', data: { playerId: ann } },
    { type: 'BunkoTakenBack', data: { playerId: ann } },
  ]);
});

describe('accepting late taps', () => {
  test.each([
    { typed: 1, tapped: 0, kept: 1 },
    { typed: 1, tapped: 1, kept: 1 },
    { typed: 1, tapped: 2, kept: 2 },
    { typed: 2, tapped: 1, kept: 2 },
  ])(
    'keeps $kept Bunkos of $typed on paper and $tapped tapped',
    async ({ typed, tapped, kept }) => {
      const night = await openNight(server, { people: 4 });
      const [ann] = night.players;
      await night.report(1, { points: { a: 44, b: 0 }, bunkos: { [ann]: typed } });
      await night.open(2);
      const rolls = [{ number: 1, seat: 1, points: 45, bunkos: tapped }];
      await night.api.post(`${night.tablePath()}/late-taps`, { rolls });
      await night.api.post(`${night.path}/late-taps/1/accept`);
      expect(await night.sheet(ann)).toMatchObject({ points: 45, bunkos: kept });
    },
  );

  test("gives the next round's true seating if they change a winner", async () => {
    const night = await openNight(server);
    await night.roll(2, ['two']);
    await night.roll(3, ['one']);
    await night.roll(1, ['bunko']);
    const asPlanned = (await night.open(2)).tables.map(({ seats }) => seats);
    const accept = async (number: number, seat: number) => {
      const rolls = [{ number: number + 1, seat, points: 6 * number }];
      await night.api.post(`${night.tablePath(2)}/late-taps`, { rolls });
      return (await night.api.post(`${night.path}/late-taps/${number}/accept`)).nextSeating;
    };
    expect(await accept(1, 1)).toBeNull();
    const tables = await accept(2, 2);

    const twin = await openNight(server);
    for (const [at, winner] of ['a', 'b', 'a'].entries()) await twin.report(at + 1, { winner });
    const due = (await twin.round(2)).tables.map(({ seats }) =>
      seats.map((player) => night.players[twin.players.indexOf(player)]),
    );
    expect(tables).toEqual(due);
    expect(tables).not.toEqual(asPlanned);
    await night.api.put(`${night.roundPath(2)}/seating`, { tables });
  });
});
