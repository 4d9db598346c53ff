import { describe, expect, test } from '@jest/globals';
import { expectProblem } from '../../../support/api.js';
import { seatedNight, startNight } from '../../../support/bunko-night.js';
import { foundClub } from '../../../support/club.js';
import { useSharedServer } from '../../../support/server.js';

const server = useSharedServer();
const TRIES = 8;

/** Sends a start and a rival request together, several times over, each on a fresh night. */
async function raceStart(rival, check) {
  const club = await foundClub(server);
  for (let tries = 0; tries < TRIES; tries++) {
    const [season, players] = [await club.addSeason(), await club.addPlayers(3)];
    const path = `/v1/nights/${await club.addNight(season)}`;
    const at = { api: club.api, path, season, players };
    const answers = await Promise.all([club.api.try.post(`${path}/start`, { players }), rival(at)]);
    await check(
      answers.map(({ status }) => status),
      await club.api.get(path),
      at,
    );
  }
}

describe('a start that races', () => {
  test('a cancellation lets only one of them through', () =>
    raceStart(
      ({ api, path }) => api.try.patch(path, { cancelled: true }),
      (statuses, { status }) =>
        expect(statuses).toEqual(status === 'playing' ? [200, 409] : [409, 200]),
    ));

  test("a change of the night's rules has those rules, unless the change is refused", () =>
    raceStart(
      ({ api, path }) => api.try.patch(path, { rules: { goal: 9 } }),
      (statuses, { rules }) => expect(statuses).toEqual(rules.goal === 9 ? [200, 200] : [200, 409]),
    ));

  test("a change of the season's rules is not still to come when that change has been answered", () =>
    raceStart(
      async ({ api, path, season }) => {
        await api.patch(`/v1/seasons/${season}`, { rules: { goal: 9 } });
        return { status: (await api.get(path)).rules.goal };
      },
      ([, goalShown], { rules }) => expect(rules.goal).toBe(goalShown),
    ));

  test('a merge of two of its players lets only one of them through', () =>
    raceStart(
      ({ api, players: [one, into] }) => api.try.post(`/v1/players/${one}/merge`, { into }),
      (statuses, { status }) =>
        expect(statuses).toEqual(status === 'playing' ? [200, 409] : [409, 200]),
    ));
});

test.each([
  ['joins', 'players', {}],
  ['hands in a card', 'sheets', { wins: 1, losses: 1, bunkos: 0 }],
])(
  'someone who %s while being merged into a player of the night is not in it twice',
  async (_, route, body) => {
    const club = await foundClub(server);
    const season = await club.addSeason();
    for (let tries = 0; tries < TRIES; tries++) {
      const [into, other, duplicate] = await club.addPlayers(3);
      const night = await startNight(club, season, [into, other]);
      await Promise.all([
        night.api.put(`${night.path}/${route}/${duplicate}`, body),
        night.api.try.post(`/v1/players/${duplicate}/merge`, { into }),
      ]);
      const ids = (await night.read()).players.map(({ id }) => id);
      expect(ids).toEqual([...new Set(ids)]);
    }
  },
);

test('an erased player gets no new seat, and keeps what she has', async () => {
  const night = await seatedNight(server, { people: 4 });
  const [seated, gone] = night.players;
  await night.api.delete(`${night.path}/players/${gone}`);
  for (const player of [seated, gone]) await night.api.post(`/v1/players/${player}/erase`);

  await expectProblem(night.api.try.put(`${night.path}/players/${gone}`), 409, 'player-erased');
  const another = await night.club.addNight(night.seasonId);
  await expectProblem(
    night.api.try.post(`/v1/nights/${another}/start`, { players: night.players }),
    409,
    'player-erased',
  );
  await night.api.put(`${night.path}/players/${seated}`);
  expect(
    await night.api.put(`${night.path}/sheets/${gone}`, { wins: 1, losses: 0, bunkos: 0 }),
  ).toMatchObject({ wins: 1, name: null });
});

describe('a start is taken back', () => {
  test('so that the night can be changed, and started afresh', async () => {
    const night = await seatedNight(server, { people: 8 });
    await night.open();
    await night.roll(1, ['two']);
    await expectProblem(night.api.try.delete(`${night.path}/start`), 409, 'night-in-use');
    await night.api.delete(`${night.tablePath()}/rolls/1`);
    for (let times = 0; times < 2; times++)
      expect(await night.api.delete(`${night.path}/start`)).toMatchObject({
        status: 'scheduled',
        players: [],
        round: 0,
      });
    expect(await night.api.all(`${night.path}/rounds`)).toEqual([]);
    expect(await server.differences(night.id)).toEqual([]);

    await night.api.patch(night.path, { rules: { goal: 9 } });
    expect(
      await night.api.post(`${night.path}/start`, { players: night.players.slice(4) }),
    ).toMatchObject({ rules: { goal: 9 } });
    expect(await night.open()).toMatchObject({ tables: [{ status: 'playing', nextRoll: 2 }] });
    expect(await server.differences(night.id)).toEqual([]);
  });

  test('but not once it has a card, or is finished', async () => {
    const night = await seatedNight(server, { people: 4 });
    await night.api.put(`${night.path}/sheets/${night.players[0]}`, {
      wins: 1,
      losses: 0,
      bunkos: 0,
    });
    await expectProblem(night.api.try.delete(`${night.path}/start`), 409, 'night-in-use');
    await night.finish();
    await expectProblem(night.api.try.delete(`${night.path}/start`), 409, 'night-not-playing');
  });
});
