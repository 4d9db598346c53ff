import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { whoIsComing } from '../../src/attendance/who-is-coming.js';
import { expectInvalid, expectProblem } from '../support/api.js';
import { useServer } from '../support/server.js';
import { TestClock } from '../support/clock.js';
import { comingNight, who } from './coming-night.js';

const server = useServer({}, new TestClock());

const OPEN = { wantsSubstitute: true };
const codes = ({ warnings = [] }) => warnings.map(({ code }) => code);

async function withOpenSeat(night = {}) {
  const at = await comingNight(server, 4, {}, night);
  const [ana] = at.players;
  const subs = [
    await at.club.addPlayer({ substitute: true }),
    await at.club.addPlayer({ substitute: true }),
  ];
  await at.say(ana, 'no', { ...OPEN, note: 'Away' });
  return {
    ...at,
    ana,
    subs,
    open: async () => who(await at.api.all(`${at.path}/open-seats`)),
    take: (substituteId, api = at.api, seat = ana) =>
      api.try.put(`${at.path}/open-seats/${seat}`, { substituteId }),
    news: async () =>
      (
        await server.prisma.event.findMany({
          where: { streamId: at.club.id, type: { startsWith: 'Seat' } },
          orderBy: { version: 'asc' },
        })
      ).map(({ type }) => type),
  };
}

describe('an open seat', () => {
  test('goes to the first of those who take it at once, with her own key', async () => {
    const { club, api, path, ana, subs, open, take, turnout, news } = await withOpenSeat();
    expect(await api.all(`${path}/open-seats`)).toEqual([{ playerId: ana, name: 'Player 0001' }]);
    const keys = [
      await club.key('member', { playerId: subs[0] }),
      await club.key('member', { playerId: subs[1] }),
    ];
    await expectProblem(take(subs[0], keys[1]), 403, 'forbidden');

    const answers = await Promise.all(subs.map((sub, index) => take(sub, keys[index])));
    const first = answers.findIndex(({ status }) => status === 200);
    expect(answers[first].body).toMatchObject({
      playerId: ana,
      substituteId: subs[first],
      note: 'Away',
    });
    expect(answers[1 - first]).toMatchObject({ status: 409, body: { code: 'seat-taken' } });
    expect((await take(subs[first])).status).toBe(200);
    expect(await open()).toEqual([]);
    expect((await turnout()).coming).toMatchObject([{ playerId: subs[first], substituteFor: ana }]);
    expect(await news()).toEqual(['SeatOpened', 'SeatFilled']);
  });

  test('stays filled when she asks again, and opens when her substitute drops out', async () => {
    const { api, ana, subs, say, open, take, news } = await withOpenSeat();
    await take(subs[0]);
    expect((await say(ana, 'no', OPEN)).body.substituteId).toBe(subs[0]);

    await say(subs[0], 'no');
    expect(await open()).toEqual([ana]);
    await take(subs[0]);
    await api.patch(`/v1/players/${subs[0]}`, { active: false });
    expect(await open()).toEqual([ana]);
    await take(subs[1]);
    await api.post(`/v1/players/${subs[1]}/erase`);
    expect(await open()).toEqual([ana]);
    expect(await news()).toEqual([
      ...Array(3).fill(['SeatOpened', 'SeatFilled']).flat(),
      'SeatOpened',
    ]);
  });

  test('is not for someone who is coming, nor there once she comes after all', async () => {
    const { api, path, players, ana, subs, say, open, take } = await withOpenSeat();
    await say(players[1], 'yes');
    await expectProblem(take(players[1]), 409, 'already-coming');
    await expectProblem(take(ana), 409, 'invalid-substitute');
    await say(players[2], 'no', OPEN);
    await take(subs[0]);
    await expectProblem(take(subs[0], api, players[2]), 409, 'already-coming');
    await say(players[2], 'yes');
    await expectProblem(take(subs[1], api, players[2]), 409, 'seat-taken');
    await expectInvalid(say(ana, 'yes', OPEN), '/wantsSubstitute');

    await say(players[3], 'no', OPEN);
    await api.patch(path, { cancelled: true });
    expect(await open()).toEqual([]);
    await expectProblem(take(subs[1], api, players[3]), 409, 'night-cancelled');
  });

  test("is in each player's plans", async () => {
    const { api, nightId, ana, subs, take } = await withOpenSeat();
    const plans = (player) => api.all(`/v1/players/${player}/plans`);
    expect(await plans(subs[0])).toMatchObject([
      { nightId, coming: false, openSeats: [{ playerId: ana }] },
    ]);
    await take(subs[0]);
    expect(await plans(subs[0])).toMatchObject([
      { coming: true, substituteFor: { playerId: ana } },
    ]);
    expect(await plans(ana)).toMatchObject([{ answer: 'no', substitute: { name: 'Player 0005' } }]);
  });
});

test('naming the same substitute twice is allowed, with a warning', async () => {
  const { players, say } = await comingNight(server);
  const [ana, bea, substituteId] = players;
  expect(codes((await say(ana, 'no', { substituteId })).body)).toEqual([]);
  expect(codes((await say(bea, 'no', { substituteId })).body)).toEqual(['substitute-named-twice']);
});

test('someone made inactive is not seated and does not host', async () => {
  const { club, api, path, players, say, turnout } = await comingNight(server, 5);
  const { id, nights } = await api.post(`/v1/seasons/${await club.addSeason()}/schedules`, {
    firstAt: '2027-02-09T19:00',
    rrule: 'FREQ=MONTHLY',
    endsOn: '2027-03-31',
    hosts: players.slice(0, 2),
  });
  for (const player of players) await say(player, 'yes');
  expect(codes(await api.patch(`/v1/players/${players[0]}`, { active: false }))).toEqual([
    'host-needed',
  ]);

  expect(who((await turnout()).coming)).toEqual(players.slice(1));
  expect((await api.post(`${path}/start`, {})).players).toHaveLength(4);
  expect((await api.get(`/v1/nights/${nights[0].id}`)).hostId).toBeNull();
  const longer = await api.patch(`/v1/schedules/${id}`, { endsOn: '2027-12-31', hosts: players });
  expect(codes(longer)).toEqual(['host-inactive']);
  expect(longer.nights.map(({ hostId }) => hostId)).not.toContain(players[0]);
});

describe('a night with a capacity', () => {
  test('has a waiting list in order of asking, which moves up as places are freed', async () => {
    const { api, path, players, say, turnout } = await comingNight(server, 6, {}, { capacity: 2 });
    const [a, b, c, d, e, f] = players.toReversed();
    const lists = async () => {
      const { coming, waiting } = await turnout();
      return [who(coming).reverse(), who(waiting)];
    };
    for (const player of [a, b, c, d]) await say(player, 'yes');
    expect(codes((await say(e, 'yes')).body)).toEqual(['on-waiting-list']);
    await say(a, 'yes', { note: 'A little late' });
    expect(await lists()).toEqual([
      [a, b],
      [c, d, e],
    ]);

    await say(a, 'no', OPEN);
    await say(a, 'yes');
    expect(await lists()).toEqual([
      [b, c],
      [d, e, a],
    ]);
    await say(b, 'no', { substituteId: f });
    expect(await lists()).toEqual([
      [c, f],
      [d, e, a],
    ]);
    await api.patch(`/v1/players/${c}`, { active: false });
    await api.patch(`/v1/players/${c}`, { active: true });
    await api.patch(path, { capacity: 3 });
    expect(await lists()).toEqual([
      [d, e, f],
      [a, c],
    ]);
    expect((await api.post(`${path}/start`, {})).players).toHaveLength(3);
  });

  test('gives no place twice, whatever the answers', () => {
    const id = fc.constantFrom(...'abcdefgh');
    const reply = fc
      .record({
        playerId: id,
        answer: fc.constantFrom('yes', 'no', 'maybe'),
        substituteId: fc.option(id),
        wantsSubstitute: fc.boolean(),
        asked: fc.nat(9),
      })
      .map((each) =>
        each.answer === 'no' ? each : { ...each, substituteId: null, wantsSubstitute: false },
      );
    const rsvps = fc.uniqueArray(reply, { selector: ({ playerId }) => playerId });
    fc.assert(
      fc.property(rsvps, fc.integer({ min: 1, max: 8 }), id, (rsvps, capacity, gone) => {
        const { coming, waiting, openSeats } = whoIsComing({
          rsvps,
          capacity,
          inactive: new Set([gone]),
        });
        expect(coming.size).toBeLessThanOrEqual(capacity);
        if (waiting.size > 0) expect([coming.size, openSeats]).toEqual([capacity, []]);
        expect([...coming.keys()].filter((each) => each === gone || waiting.has(each))).toEqual([]);
        expect(openSeats.filter((each) => [...coming.values()].includes(each))).toEqual([]);
      }),
      { seed: 2027 },
    );
  });
});

test('the door ticks people as here, with their friends, and is warned of a full hall', async () => {
  const { club, path, players, say, turnout } = await comingNight(server, 3, {}, { capacity: 2 });
  const [ana, bea, cleo] = players;
  const door = await club.key('door');
  await say(ana, 'yes');
  await door.put(`${path}/arrivals/${ana}`);
  await door.put(`${path}/payments/${ana}`);
  await door.put(`${path}/arrivals/${bea}`, { sitsWith: ana });
  expect(await door.put(`${path}/arrivals/${bea}`)).toMatchObject({ arrived: true, sitsWith: ana });
  expect(codes(await door.put(`${path}/arrivals/${cleo}`))).toEqual(['over-capacity']);
  expect(await door.delete(`${path}/arrivals/${cleo}`)).toMatchObject({ arrived: false });
  expect(who(await door.all(`${path}/arrivals`)).sort()).toEqual([ana, bea].sort());
  expect((await turnout(door)).coming).toMatchObject([{ arrived: true, paid: true }]);
});
