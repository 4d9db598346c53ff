import { describe, expect, test } from '@jest/globals';
import { expectInvalid, expectProblem } from '../../../support/api.js';
import { describeOnPostgresServer } from '../../../support/database.js';
import { useSharedServer } from '../../../support/server.js';
import { tableroNight } from './tablero-night.js';

const server = useSharedServer();

async function knockOutNight(people: number) {
  const night = await tableroNight(server, { people });
  const path = `${night.path}/knock-out`;
  const beat = async (winner: string, loser: string) => {
    const match = await night.pair(loser, winner);
    await match.play({ type: 'report', winner: 'b' });
    return match;
  };
  const plan = (players = night.players, more = {}) =>
    night.api.try.post(path, { players, ...more });
  const withdrawal = (player: string) => `${path}/withdrawals/${player}`;
  const season = async () =>
    (await night.api.all(`/v1/seasons/${night.seasonId}/standings`))
      .map(
        ({ playerId, wins, losses }) => `${night.players.indexOf(playerId) + 1}: ${wins}-${losses}`,
      )
      .sort();
  const ranks = async () =>
    (await night.api.all(`${night.path}/standings`)).map(({ playerId, rank }) => [
      night.players.indexOf(playerId) + 1,
      rank,
    ]);
  return {
    night,
    api: night.api,
    path,
    beat,
    plan,
    withdrawal,
    season,
    ranks,
    read: () => night.api.get(path),
  };
}

const pairs = ({ next }) => next.map(({ players }) => [players.a, players.b]);

describe('a knock-out', () => {
  test('ranks by how far each got, though the runner-up has as many wins as the winner', async () => {
    const { night, beat, plan, read, ranks } = await knockOutNight(5);
    const [one, two, three, four, five] = night.players;
    const planned = await plan();
    expect([planned.status, (await plan()).status]).toEqual([201, 200]);
    expect(pairs(planned.body)).toEqual([
      [four, five],
      [two, three],
    ]);

    await beat(five, four);
    await beat(five, one);
    await beat(two, three);
    expect(pairs(await read())).toEqual([[five, two]]);
    await beat(two, five);
    expect(await read()).toMatchObject({ next: [], complete: true, winnerId: two, warnings: [] });
    expect(await ranks()).toEqual([
      [2, 1],
      [5, 2],
      [1, 3],
      [3, 3],
      [4, 5],
    ]);
    expect(await server.differences()).toEqual([]);
  });

  test('says what a corrected result affects, keeps the later match, and takes it back with the correction', async () => {
    const { night, beat, plan, read, season } = await knockOutNight(4);
    const [one, two, three, four] = night.players;
    await plan();
    const semi = await beat(one, four);
    await beat(two, three);
    const final = await beat(one, two);

    const warnings = [
      {
        code: 'match-displaced',
        detail: expect.stringContaining('Player 0002 against Player 0001'),
      },
    ];
    expect(await semi.undo()).toMatchObject({ warnings });
    expect(await semi.play({ type: 'report', winner: 'a' })).toMatchObject({ warnings });
    const corrected = await read();
    expect(corrected).toMatchObject({ complete: false, displacedMatchIds: [final.id], warnings });
    expect(pairs(corrected)).toEqual([[four, two]]);
    expect(await final.read()).toMatchObject({ winner: 'b' });
    expect(corrected.droppedMatchIds).toEqual([final.id]);
    expect(await season()).toEqual(['1: 0-1', '2: 1-0', '3: 0-1', '4: 1-0']);
    expect(await server.differences()).toEqual([]);

    await semi.undo();
    expect(await semi.play({ type: 'report', winner: 'b' })).not.toHaveProperty('warnings');
    expect(await read()).toMatchObject({ complete: true, winnerId: one, displacedMatchIds: [] });
    expect(await season()).toEqual(['1: 2-0', '2: 1-1', '3: 0-1', '4: 0-1']);
  });

  test('has a match for third if it is asked for', async () => {
    const { night, beat, plan, read, ranks } = await knockOutNight(4);
    const [one, two, three, four] = night.players;
    await plan(night.players, { thirdPlace: true });
    await expectProblem(plan(), 409, 'already-planned');
    await beat(one, four);
    await beat(two, three);
    await beat(one, two);
    const open = await read();
    expect([open.complete, pairs(open)]).toEqual([false, [[four, three]]]);
    expect(open.places.map(({ place }) => place)).toEqual([1, 2, 3, 3]);

    await beat(four, three);
    expect(await read()).toMatchObject({
      complete: true,
      forThird: { winnerId: four },
      warnings: [],
    });
    expect(await ranks()).toEqual([
      [1, 1],
      [2, 2],
      [4, 3],
      [3, 4],
    ]);
  });

  test('gives someone who never came no place and no prize, and her opponent no win', async () => {
    const { night, api, beat, plan, read, season, withdrawal } = await knockOutNight(4);
    const [one, two, three, four] = night.players;
    const prizes = ['place', 'place', 'place', 'draw', 'draw', 'draw', 'draw'].map((by) => ({
      name: by,
      by,
      amount: 100,
    }));
    await api.patch(night.path, { prizes, oneDrawEach: true });
    await plan(night.players, { thirdPlace: true });
    const called = await night.pair(one, four);
    expect(await api.put(withdrawal(four))).toMatchObject({
      withdrawnIds: [four],
      droppedMatchIds: [called.id],
    });
    await expectProblem(night.tryToPair({ players: { a: four, b: one } }), 409, 'not-in-plan');
    await beat(two, three);
    await beat(one, two);
    await night.finish();

    expect(await read()).toMatchObject({
      complete: true,
      places: [{ id: one }, { id: two }, { id: three, place: 3 }],
    });
    expect(await season()).toEqual(['1: 1-0', '2: 1-1', '3: 0-1']);
    const { items } = await api.get(`${night.path}/prizes`);
    const winners = items.flatMap(({ winners }) => winners.map(({ playerId }) => playerId));
    expect([winners.slice(0, 3), winners.slice(3).sort()]).toEqual([
      [one, two, three],
      [one, two, three].sort(),
    ]);
    expect(await server.differences()).toEqual([]);
  });

  test('keeps the results and the place of someone who goes home, and can have her back', async () => {
    const { night, api, beat, plan, read, withdrawal } = await knockOutNight(5);
    const [one, two, three, four, five] = night.players;
    await plan();
    await api.put(withdrawal(five));
    await beat(four, one);
    await beat(two, three);
    expect(await api.put(withdrawal(four))).toMatchObject({
      winnerId: two,
      places: [{ id: two }, { id: four, place: 2 }, { place: 3 }, { place: 3 }],
      droppedMatchIds: [],
    });
    await api.delete(withdrawal(four));
    expect(pairs(await read())).toEqual([[four, two]]);
    await expectProblem(api.try.put(withdrawal(await night.club.addPlayer())), 404, 'not-found');
  });

  test('leaves out matches from before it, and keeps its own when it is planned again', async () => {
    const { night, api, path, beat, plan, read, ranks } = await knockOutNight(3);
    const [one, two, three] = night.players;
    await beat(two, one);
    expect(pairs((await plan([one, two])).body)).toEqual([[one, two]]);
    await beat(one, two);
    await expectProblem(plan([two, one]), 409, 'already-planned');
    await expectProblem(
      api.try.post(`${night.path}/round-robin`, { players: [one, two] }),
      409,
      'already-planned',
    );

    expect(await api.delete(path)).toMatchObject({ rounds: [], complete: false });
    expect(await ranks()).toEqual([
      [1, 1],
      [2, 1],
    ]);
    await plan([three, one, two]);
    expect(pairs(await read())).toEqual([[three, one]]);
  });

  test('follows an entrant who is merged before she plays', async () => {
    const { night, api, beat, plan, read } = await knockOutNight(3);
    const [one, duplicate, survivor] = night.players;
    await plan([one, duplicate]);
    await api.post(`/v1/players/${duplicate}/merge`, { into: survivor });
    expect(pairs(await read())).toEqual([[one, survivor]]);
    await beat(survivor, one);
    expect(await read()).toMatchObject({ winnerId: survivor });
  });

  test('keeps two of its entrants from being merged, until it is withdrawn', async () => {
    const { night, api, path, plan } = await knockOutNight(3);
    const [, two, three] = night.players;
    const merge = () => api.try.post(`/v1/players/${two}/merge`, { into: three });
    await plan();
    await expectProblem(merge(), 409, 'played-together');
    await api.delete(path);
    expect((await merge()).ok).toBe(true);
  });

  test.each(['knock-out', 'round-robin'])(
    'two desks that pair one fixture of a %s make one match',
    async (kind) => {
      const { night, api } = await knockOutNight(2);
      await api.post(`${night.path}/${kind}`, { players: night.players });
      const answers = await Promise.all([night.tryToPair(), night.tryToPair()]);
      expect(answers.map(({ status }) => status).sort()).toEqual([201, 409]);
      expect(await api.all(`${night.path}/matches`)).toHaveLength(1);
    },
  );

  test('warns of a rematch, which counts, and refuses it to a desk that is behind', async () => {
    const { night, beat, plan, season } = await knockOutNight(2);
    const [one, two] = night.players;
    await plan();
    await beat(one, two);
    await expectProblem(night.tryToPair({ planned: true }), 409, 'already-paired');
    expect((await beat(two, one)).now).toMatchObject({ warnings: [{ code: 'match-displaced' }] });
    expect(await season()).toEqual(['1: 1-1', '2: 1-1']);
  });

  test('does not give first prize to a loser while the final is open', async () => {
    const { night, api, beat, plan } = await knockOutNight(3);
    const [one, two, three] = night.players;
    const prizes = [300, 200, 100].map((amount) => ({ name: 'Place', by: 'place', amount }));
    const winners = async () =>
      (await api.get(`${night.path}/prizes`)).items.map(({ winners }) =>
        winners.map(({ playerId }) => playerId),
      );
    await api.patch(night.path, { prizes });
    await plan();
    await beat(two, three);
    expect(await winners()).toEqual([[], [], []]);
    await beat(one, two);
    expect(await winners()).toEqual([[one], [two], [three]]);
  });

  test('is refused for one player, or for someone who was erased, who cannot be paired either', async () => {
    const { night, api, plan } = await knockOutNight(2);
    await expectInvalid(plan(night.players.slice(1)), '/players');
    await api.post(`/v1/players/${night.players[0]}/erase`);
    await expectProblem(plan(), 409, 'player-erased');
    await expectProblem(night.tryToPair(), 409, 'player-erased');
    await expectProblem(
      api.try.post(`${night.path}/round-robin`, { players: night.players }),
      409,
      'player-erased',
    );
  });

  test('raises a question at the finish while matches are unplayed', async () => {
    const { night, api, plan } = await knockOutNight(4);
    await plan();
    await night.pair(night.players[0], night.players[3]);
    expect(await api.post(`${night.path}/finish?dryRun=true`)).toMatchObject({
      status: 'playing',
      warnings: [
        { code: 'matches-unfinished' },
        { code: 'matches-unplayed', detail: '2 planned matches have not been played.' },
      ],
    });
  });
});

test('two players score their own match from a link, and no other, until the finish', async () => {
  const night = await tableroNight(server);
  const [own, other] = [await night.pair(), await night.pair()];
  const { key, url } = await night.api.post(`${own.path}/keys`);
  const players = night.api.withKey(key);
  expect(url).toBe(`${server.url}/match/${own.id}#key=${key}`);

  const report = { type: 'report', winner: 'a' };
  expect((await own.send(report, players)).status).toBe(201);
  await expectProblem(other.send(report, players), 403, 'forbidden');
  await expectProblem(players.try.get(other.path), 403, 'forbidden');
  await expectProblem(players.try.get(`${night.club.path}/players`), 403, 'forbidden');
  await night.finish();
  await expectProblem(players.try.delete(`${own.path}/actions/1`), 409, 'night-not-playing');
});

describeOnPostgresServer('in a race', () => {
  test("a scorekeeper's result comes before the finish, or is refused", async () => {
    for (let tries = 0; tries < 8; tries++) {
      const night = await tableroNight(server);
      const [match, scorekeeper] = [await night.pair(), await night.club.key('scorekeeper')];
      await Promise.all([night.finish(), match.send({ type: 'report', winner: 'a' }, scorekeeper)]);
      expect((await night.events()).at(-1).type).toBe('NightFinished');
    }
  });

  test('two players are paired or merged, and never both', async () => {
    for (let tries = 0; tries < 8; tries++) {
      const night = await tableroNight(server);
      const [a, b] = night.players;
      const answers = await Promise.all([
        night.tryToPair(),
        night.api.try.post(`/v1/players/${a}/merge`, { into: b }),
      ]);
      expect(answers.filter(({ ok }) => ok)).toHaveLength(1);
    }
  });
});
