import { beforeEach, describe, expect, test } from '@jest/globals';
import { seatInOrder } from '../../src/games/bunko/rules/seating.js';
import { expectProblem } from '../support/api.js';
import { BunkoNight } from '../support/bunko-night.js';
import { TestClock } from '../support/clock.js';
import { foundClub } from '../support/club.js';
import { useServer } from '../support/server.js';
import { ROUTES_OF_DUTY } from './duty-holders.js';

const START = '2027-01-13T01:00:00Z';
const HOUR = 3600;
const CARD = { wins: 14, losses: 10, bunkos: 2 };
const clock = new TestClock();
const server = useServer({}, clock);

beforeEach(() => clock.set(START));

const forbidden = (call) => expectProblem(call, 403, 'forbidden');
const dead = (api) => expectProblem(api.try.get('/v1/me'), 401, 'unauthenticated');

/** Eight players with keys of their own. The last is the host, and sits at table 2. */
async function hostedNight(season = {}) {
  const club = await foundClub(server);
  const [seasonId, players] = [await club.addSeason(season), await club.addPlayers(8)];
  const id = await club.addNight(seasonId, { hostId: players[7] });
  const keys = await Promise.all(players.map((playerId) => club.key('member', { playerId })));
  const night = new BunkoNight(club, seasonId, id, players);
  const start = (api = keys[7]) =>
    api.post(`${night.path}/start`, { tables: seatInOrder(players) });
  const tableKey = async () =>
    club.api.withKey((await keys[7].post(`${night.path}/table-keys`)).items[0].key);
  return { club, night, path: night.path, players, keys, host: keys[7], start, tableKey };
}

test.each(Object.entries(ROUTES_OF_DUTY))(
  'the duty %s opens these routes alone',
  (duty, routes) => {
    const opened = server.contract.operations.filter((each) => each['x-duties']?.includes(duty));
    expect(opened.map(({ name }) => name).toSorted()).toEqual(routes.toSorted());
  },
);

describe('the host', () => {
  test('runs her night from the answers to the pay-out', async () => {
    const { night, path, players, host, start } = await hostedNight({ buyIn: 500 });
    await host.put(`${path}/rsvps/${players[0]}`, { answer: 'yes' });
    await host.put(`${path}/arrivals/${players[0]}`);
    await host.post(`${path}/walk-ins`, { name: 'Wanda' });
    await start();
    await host.put(`${path}/payments/${players[0]}`);
    expect((await host.get(`${path}/attendance`)).coming).toContainEqual(
      expect.objectContaining({ playerId: players[0], paid: true }),
    );
    await forbidden(host.try.put(`${path}/payments/${players[7]}`, { amount: 90_000 }));

    await host.post(`${night.roundPath(1)}/bells`, { kind: 'open' });
    await host.put(`${night.tablePath(1)}/tally`, { winner: 'a' });
    await host.post(`${night.roundPath(2)}/bells`, { kind: 'open', force: true });
    await host.put(`${night.tablePath(2)}/tally`, { winner: 'b' });
    await host.post(`${path}/finish`, { discardOpenRound: true });
    await host.put(`${path}/sheets/${players[1]}`, CARD);
    await host.put(`${path}/payout`);
    expect(await night.sheet(players[7])).toMatchObject({ wins: 1, losses: 0 });
  });

  test('is a plain member in all else', async () => {
    const { club, night, path, players, host } = await hostedNight();
    const other = await club.addNight(night.seasonId, { hostId: players[0] });
    await forbidden(host.try.post(`/v1/nights/${other}/start`, { players }));
    await forbidden(host.try.put(`/v1/nights/${other}/rsvps/${players[1]}`, { answer: 'no' }));
    await forbidden(host.try.patch(path, { startsAt: '2027-01-19T19:00' }));
    await forbidden(host.try.patch(`/v1/seasons/${night.seasonId}`, { name: 'Mine' }));
    await forbidden(host.try.patch(`/v1/players/${players[0]}`, { email: 'me@example.org' }));
    await forbidden(host.try.post(`${club.path}/keys`, { role: 'organiser' }));
    expect(await host.get('/v1/me')).toMatchObject({ role: 'member' });
  });

  test.each([
    [-24 * HOUR - 1, false],
    [-24 * HOUR, true],
    [72 * HOUR, true],
    [72 * HOUR + 1, false],
  ])('%i seconds from the start, may run an unfinished night: %s', async (seconds, may) => {
    const { path, players, host } = await hostedNight();
    clock.advance(seconds);
    expect((await host.try.put(`${path}/arrivals/${players[0]}`)).status).toBe(may ? 200 : 403);
    const duties = await host.all(`/v1/players/${players[7]}/duties`);
    expect(duties.map(({ runsNight }) => runsNight)).toEqual(may ? [true] : []);
  });

  test('and the keys that she made stop a day after the finish', async () => {
    const { night, path, host, start, tableKey } = await hostedNight();
    await start();
    const table = await tableKey();
    await night.finish();
    clock.advance(24 * HOUR);
    await Promise.all([host.get(`${path}/payments`), table.get(path)]);
    clock.advance(1);
    await forbidden(host.try.get(`${path}/payments`));
    await dead(table);
  });

  test("her keys end after three days, while the organiser's go on", async () => {
    const { night, path, start, tableKey } = await hostedNight();
    await start();
    const [hers, [organisers]] = [await tableKey(), await night.tableKeys()];
    clock.advance(72 * HOUR + 1);
    await dead(hers);
    await organisers.get(path);
  });

  test('her keys end for good when she stops being the host, or hosts may not run nights', async () => {
    const { night, path, players, host, start, tableKey } = await hostedNight();
    await start();
    const season = `/v1/seasons/${night.seasonId}`;
    for (const [address, change, back] of [
      [path, { hostId: players[0] }, { hostId: players[7] }],
      [season, { hostsRunNights: false }, { hostsRunNights: true }],
    ] as const) {
      const table = await tableKey();
      await night.api.patch(address, change);
      await forbidden(host.try.post(`${path}/table-keys`));
      await night.api.patch(address, back);
      await dead(table);
    }
  });

  test.each(['made inactive', 'erased'])('her keys end when she is %s mid-night', async (how) => {
    const { night, players, start, tableKey } = await hostedNight();
    await start();
    const [table, her] = [await tableKey(), `/v1/players/${players[7]}`];
    if (how === 'erased') await night.api.post(`${her}/erase`);
    else await night.api.patch(her, { active: false });
    await dead(table);
  });

  test('has a card of her own like anyone, and may still enter it once there are rolls', async () => {
    const { night, path, players, host, start } = await hostedNight();
    await start();
    const enter = () => host.put(`${path}/sheets/${players[7]}`, CARD);
    expect(await enter()).toMatchObject({ ownCard: true });
    await night.playOnPaper(1);
    expect(await night.sheet(players[7])).toMatchObject({ fromCard: false });
    expect((await enter()).ownCard).toBeUndefined();
    expect(await night.sheet(players[7])).toMatchObject({ wins: 14, fromCard: true });
  });

  test('keeps her night, her seat and her keys through a merge', async () => {
    const { club, night, path, players, keys, host, start, tableKey } = await hostedNight();
    await start();
    const table = await tableKey();
    for (const player of [players[7], players[0]])
      await club.api.post(`/v1/players/${player}/merge`, { into: await club.addPlayer() });
    await Promise.all([host.get(`${path}/payments`), table.get(path)]);
    await keys[0].post(`${night.roundPath()}/bells`, { kind: 'open' });
  });

  test('runs a night of Tablero, and its links end with her hosting', async () => {
    const { night, path, players, keys, host } = await hostedNight({ game: 'tablero' });
    const pair = { players: { a: players[0], b: players[1] } };
    await forbidden(keys[0].try.post(`${path}/matches`, pair));
    const match = `/v1/matches/${(await host.post(`${path}/matches`, pair)).id}`;
    const link = host.withKey((await host.post(`${match}/keys`)).key);
    await link.get(match);
    await night.api.patch(path, { hostId: null });
    await dead(link);
    await forbidden(host.try.patch(match, { cancelled: true }));
  });
});

describe('a member', () => {
  test("does what a table's key does, where she sits in that round", async () => {
    const { night, path, players, keys, start } = await hostedNight();
    await start();
    const [head, other] = [keys[1], keys[4]];
    const seatOf = (index) => keys[index].get(`${path}/seats/${players[index]}`);
    expect(await seatOf(1)).toEqual({ round: 1, table: 1, seat: 2 });

    await forbidden(other.try.post(`${night.roundPath()}/bells`, { kind: 'open' }));
    await head.post(`${night.roundPath()}/bells`, { kind: 'open' });
    await forbidden(head.try.put(`${night.tablePath(2)}/tally`, { winner: 'a' }));
    await head.post(`${night.tablePath(1)}/rolls`, { number: 1, outcome: 'one' });
    await head.put(`${night.tablePath(1)}/tally`, { winner: 'a' });
    await other.put(`${night.tablePath(2)}/tally`, { winner: 'a' });

    expect(await seatOf(1)).toMatchObject({ round: 2, table: 2 });
    expect(await seatOf(4)).toMatchObject({ round: 2, table: 1 });
    await forbidden(head.try.post(`${night.roundPath(2)}/bells`, { kind: 'open' }));
    await forbidden(other.try.post(`${night.roundPath(2)}/bells`, { kind: 'open', force: true }));
    await other.post(`${night.roundPath(2)}/bells`, { kind: 'open' });
    await forbidden(head.try.put(`${night.tablePath(1, 2)}/tally`, { winner: 'a' }));
    const late = head.try.put(`${night.tablePath(1)}/tally`, { winner: 'b' });
    await expectProblem(late, 409, 'round-locked');

    await night.finish({ discardOpenRound: true });
    await expectProblem(head.try.get(`${path}/seats/${players[1]}`), 404, 'not-found');
    await head.get(`${path}/late-taps`);
    clock.advance(24 * HOUR + 1);
    await forbidden(head.try.get(`${path}/late-taps`));
  });

  test('has no duty in a season that gives none', async () => {
    const off = { hostsRunNights: false, membersKeepScore: false };
    const { night, path, players, keys, host, start } = await hostedNight(off);
    await forbidden(host.try.post(`${path}/start`, { players }));
    await start(night.api);
    await forbidden(keys[0].try.post(`${night.roundPath()}/bells`, { kind: 'open' }));
    await forbidden(keys[0].try.put(`${path}/sheets/${players[0]}`, CARD));
    expect(await host.all(`/v1/players/${players[7]}/duties`)).toEqual([]);
  });

  test('enters her own card, and lays it over nothing that another has entered', async () => {
    const { club, night, path, players, keys, host, start } = await hostedNight();
    await start();
    const enter = (index, card = CARD) =>
      keys[index].try.put(`${path}/sheets/${players[index]}`, card);
    await enter(0);
    expect((await enter(0, { ...CARD, bunkos: 3 })).body).toMatchObject({
      bunkos: 3,
      ownCard: true,
    });
    await forbidden(keys[0].try.put(`${path}/sheets/${players[1]}`, CARD));
    await forbidden(keys[0].try.delete(`${path}/sheets/${players[0]}`));

    const absent = await club.addPlayer();
    const hers = await club.key('member', { playerId: absent });
    await forbidden(hers.try.put(`${path}/sheets/${absent}`, CARD));

    await enter(1);
    await host.put(`${path}/sheets/${players[1]}`, CARD);
    await forbidden(enter(1, { ...CARD, wins: 24 }));

    await night.open();
    await night.roll(2, ['one']);
    await forbidden(enter(2));
    await night.finish({ discardOpenRound: true });
    await expectProblem(enter(0), 409, 'night-not-playing');
    expect(await night.sheet(players[0])).toMatchObject({ wins: 14, fromCard: true });
  });

  test('loses her own card when she has a counted round, and keeps one from the host', async () => {
    const { night, path, players, keys, host, start } = await hostedNight();
    await start();
    await keys[0].put(`${path}/sheets/${players[0]}`, CARD);
    await host.put(`${path}/sheets/${players[1]}`, CARD);
    await night.playOnPaper(1);
    expect(await night.sheet(players[0])).toMatchObject({ wins: 1, fromCard: false });
    expect(await night.sheet(players[1])).toMatchObject({ wins: 14, fromCard: true });
  });

  test('names a substitute who is not on the roster, and that adds her once', async () => {
    const { club, path, players, keys } = await hostedNight();
    const rsvp = `${path}/rsvps/${players[0]}`;
    const { substituteId } = await keys[0].put(rsvp, { answer: 'no', substituteName: 'Zoë Sub' });
    expect(await keys[0].put(rsvp, { answer: 'no', substituteName: 'zoe sub' })).toMatchObject({
      substituteId,
    });
    const named = { answer: 'no', substituteName: 'Nobody' };
    await forbidden(keys[1].try.put(rsvp, named));
    await expectProblem(keys[0].try.put(rsvp, { ...named, answer: 'yes' }), 400, 'invalid-request');
    const roster = await club.api.all(`${club.path}/players`);
    expect(roster.filter(({ id }) => !players.includes(id))).toMatchObject([
      { id: substituteId, name: 'Zoë Sub', substitute: true },
    ]);
  });
});
