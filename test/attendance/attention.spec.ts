import { describe, expect, test } from '@jest/globals';
import { readCalendar } from '../schedules/scheduled-year.js';
import { TestClock } from '../support/clock.js';
import { useServer } from '../support/server.js';
import { comingNight, who } from './coming-night.js';

const server = useServer({}, new TestClock());

async function hostedNight(details = {}) {
  const night = await comingNight(server, 6, {}, details);
  const { club, api, path, players } = night;
  const host = `/v1/players/${players[0]}`;
  await api.patch(host, { address: '1 Old Road' });
  await api.patch(path, { hostId: players[0] });
  const attention = async () => (await api.all(`${club.path}/attention`)).map(({ code }) => code);
  return { ...night, host, attention };
}

describe('a substitute who drops out opens the seat', () => {
  const ways = {
    'says no': ({ say }, id) => say(id, 'no'),
    'goes inactive': ({ api }, id) => api.patch(`/v1/players/${id}`, { active: false }),
    'is erased': ({ api }, id) => api.post(`/v1/players/${id}/erase`),
  };
  test.each(Object.keys(ways))('when she was named after a plain no, and %s', async (way) => {
    const night = await hostedNight();
    const [, absent, substitute, other] = night.players;
    await night.say(absent, 'no', { substituteId: substitute });
    await night.say(absent, 'no');
    expect(who((await night.turnout()).coming)).toEqual([substitute]);

    await ways[way](night, substitute);
    expect(who((await night.turnout()).openSeats)).toEqual([absent]);
    expect(await night.attention()).toEqual(['seat-open']);
    await night.api.put(`${night.path}/open-seats/${absent}`, { substituteId: other });
    expect(await night.attention()).toEqual([]);
  });
});

describe('a host', () => {
  test('who answers no is listed until she changes her mind', async () => {
    const { say, players, attention } = await hostedNight();
    expect((await say(players[0], 'no')).body.warnings).toMatchObject([{ code: 'host-declined' }]);
    expect(await attention()).toEqual(['host-declined']);
    await say(players[0], 'yes');
    expect(await attention()).toEqual([]);
  });

  test.each(['inactive', 'erased'])('who is %s is missed until another is chosen', async (way) => {
    const { api, path, host, players, attention } = await hostedNight();
    await (way === 'erased' ? api.post(`${host}/erase`) : api.patch(host, { active: false }));
    expect(await attention()).toEqual(['host-needed']);
    await api.patch(path, { hostId: players[1] });
    await api.patch(`/v1/players/${players[1]}`, { address: 'Her first address' });
    expect(await attention()).toEqual([]);
  });

  test('who moves house is listed until the place is confirmed', async () => {
    const { api, path, host, attention } = await hostedNight();
    await api.patch(host, { address: '2 New Road' });
    expect(await attention()).toEqual(['host-moved']);
    expect((await api.patch(path, { location: null })).location).toBe('2 New Road');
    expect(await attention()).toEqual([]);
  });

  test('leaves a finished night where it was, until she is erased', async () => {
    const { club, api, path, nightId, host, players } = await hostedNight();
    await api.post(`${path}/start`, { players });
    await api.post(`${path}/finish`);
    const { text } = await readCalendar(club);
    await api.patch(host, { address: '2 New Road' });
    expect(await api.get(path)).toMatchObject({ location: '1 Old Road', ownLocation: null });
    expect((await readCalendar(club)).text).toBe(text);

    await api.patch(path, { hostId: players[1] });
    await api.patch(`/v1/players/${players[1]}`, { address: '3 Later Lane' });
    expect((await api.get(path)).location).toBeNull();
    await api.patch(path, { hostId: players[0] });
    await api.post(`${host}/erase`);
    expect((await api.get(path)).location).toBeNull();
    const row = await server.prisma.night.findUnique({ where: { id: nightId } });
    expect(JSON.stringify(row)).not.toMatch('Road');
  });

  test('has a place on a full night, however she came to need it', async () => {
    const { api, path, say, turnout, players } = await hostedNight({ capacity: 2 });
    const [host, ana, bea, cleo] = players;
    for (const player of [ana, bea, cleo]) await say(player, 'yes');
    expect((await say(host, 'yes')).body.warnings).toBeUndefined();
    expect(who((await turnout()).coming)).toEqual([host, ana]);
    expect(who((await turnout()).waiting)).toEqual([bea, cleo]);

    await api.patch(path, { hostId: ana, capacity: 1 });
    expect(who((await turnout()).coming)).toEqual([ana]);
    await api.patch(path, { hostId: cleo });
    expect(who((await turnout()).coming)).toEqual([cleo]);
  });
});

test('a doubled night and one outside its season are listed', async () => {
  const { club, api, path, attention } = await hostedNight();
  const { seasonId } = await api.get(path);
  await club.addNight(seasonId);
  await club.addNight(seasonId, { startsAt: '2028-01-01T19:00' });
  expect(await attention()).toEqual(['date-doubled', 'outside-season']);
});

test("a member's answer leaves the organiser's note", async () => {
  const { club, say, players } = await hostedNight();
  const member = await club.key('member', { playerId: players[1] });
  await say(players[1], 'maybe', { note: 'Needs a lift' });
  expect((await say(players[1], 'yes', {}, member)).body.note).toBe('Needs a lift');
  expect((await say(players[1], 'yes', { note: null })).body.note).toBeNull();
});

test('an inactive player is let in or seated with a warning', async () => {
  const { club, api, path, players } = await hostedNight();
  const [early, late] = players.slice(-2);
  for (const id of [early, late]) await api.patch(`/v1/players/${id}`, { active: false });
  const league = await club.addSeason({ game: 'tablero' });
  const tableroNight = async () => `/v1/nights/${await club.addNight(league)}`;
  const entrants = { players: [players[0], late] };
  const answers = [
    [early, await api.put(`${path}/arrivals/${early}`)],
    [early, await api.post(`${path}/start`, { players: players.slice(0, 5) })],
    [late, await api.put(`${path}/players/${late}`)],
    [
      late,
      await api.post(`${await tableroNight()}/matches`, { players: { a: players[0], b: late } }),
    ],
    [late, await api.post(`${await tableroNight()}/knock-out`, entrants)],
    [late, await api.post(`${await tableroNight()}/round-robin`, entrants)],
  ];
  for (const [id, { warnings }] of answers)
    expect(warnings).toContainEqual(
      expect.objectContaining({ code: 'player-inactive', playerIds: [id] }),
    );
});
