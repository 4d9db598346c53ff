import { describe, expect, test } from '@jest/globals';
import { type BunkoNight, openNight, seatedNight } from '../../../support/bunko-night.js';
import { useSharedServer } from '../../../support/server.js';

const server = useSharedServer();

async function standingOf({ api, seasonId }: BunkoNight, playerId: string) {
  return (await api.all(`/v1/seasons/${seasonId}/standings`)).find(
    (standing) => standing.playerId === playerId,
  );
}

describe('what score-keeping tools are known to get wrong:', () => {
  test('a wrong Bunko can be erased, and the log says who erased it', async () => {
    const night = await openNight(server, { people: 4 });
    const [roller] = night.players;
    const { id: keyId, key } = await night.api.post(`${night.club.path}/keys`, {
      role: 'scorekeeper',
    });
    await night.roll(1, ['bunko']);
    expect(await standingOf(night, roller)).toMatchObject({ bunkos: 1 });
    const logged = await night.events();

    await night.api.withKey(key).delete(`${night.tablePath()}/rolls/1`);
    expect(await standingOf(night, roller)).toBeUndefined();
    await night.roll(1, ['miss', 'bunko']);
    expect(await standingOf(night, roller)).toMatchObject({ bunkos: 0, losses: 1 });

    const events = await night.events();
    expect(events.slice(0, logged.length)).toEqual(logged);
    expect(events[logged.length]).toMatchObject({
      type: 'RollVoided',
      keyId,
      data: { round: 1, table: 1, number: 1 },
    });
  });

  test('a refresh does not save a result twice', async () => {
    const night = await openNight(server, { people: 8 });
    const send = () => [
      night.api.post(`${night.tablePath(1)}/rolls`, { number: 1, outcome: 'bunko' }),
      night.report(2, { points: { a: 9, b: 4 } }),
    ];
    await Promise.all([...send(), ...send()]);
    await Promise.all(send());

    expect(await standingOf(night, night.players[0])).toMatchObject({
      rounds: 1,
      bunkos: 1,
      points: 21,
    });
    expect(await standingOf(night, night.players[4])).toMatchObject({ rounds: 1, points: 9 });
    expect(
      (await night.events()).filter(({ type }) => ['RollThrown', 'TallyReported'].includes(type)),
    ).toHaveLength(2);
  });

  test('a round does not advance twice', async () => {
    const night = await seatedNight(server);
    await night.playOnPaper(1);
    const [first, second] = [
      await night.open(2, { force: true }),
      await night.open(2, { force: true }),
    ];
    expect(second).toEqual(first);
    expect((await night.read()).round).toBe(2);
  });

  test('a corrected winner reaches the standings, even after the finish', async () => {
    const night = await seatedNight(server, { people: 4 });
    const [first, second] = night.players;
    await night.playOnPaper(1);
    await night.finish();
    await night.report(1, { points: { a: 10, b: 21 } });

    expect(await standingOf(night, first)).toMatchObject({
      rank: 3,
      wins: 0,
      losses: 1,
      points: 10,
    });
    expect(await standingOf(night, second)).toMatchObject({
      rank: 1,
      wins: 1,
      losses: 0,
      points: 21,
    });
  });

  test('a latecomer inherits no round that she did not play', async () => {
    const night = await seatedNight(server, { people: 3 });
    await night.playOnPaper(1);
    await night.open(2);
    const late = await night.club.addPlayer();
    await night.api.put(`${night.path}/players/${late}`);
    await night.report(1, { winner: 'b' }, 2);
    expect(await standingOf(night, late)).toBeUndefined();

    await night.playOnPaper(3);
    expect((await night.sheet(late)).rounds.map(({ round }) => round)).toEqual([3]);
    expect(await standingOf(night, late)).toMatchObject({ rounds: 1 });
  });
});
