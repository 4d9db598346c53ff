import { randomUUID } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import { idsOf } from '../schedules/scheduled-year.js';
import { expectInvalid, expectProblem } from '../support/api.js';
import { foundClub } from '../support/club.js';
import { useSharedServer } from '../support/server.js';
import { comingNight, who } from './coming-night.js';

const server = useSharedServer();

describe('an RSVP', () => {
  test('can be given, changed, read, listed and taken back', async () => {
    const { api, path, nightId, players, say } = await comingNight(server);
    const [playerId, substituteId] = players;
    const own = `${path}/rsvps/${playerId}`;
    const unanswered = {
      nightId,
      playerId,
      name: 'Player 0001',
      answer: null,
      substituteId: null,
      wantsSubstitute: false,
      note: null,
    };
    expect(await api.get(own)).toEqual(unanswered);

    expect(await say(playerId, 'no', { substituteId })).toMatchObject({
      status: 200,
      body: { answer: 'no', substituteId },
    });
    await say(playerId, 'yes');
    expect(await api.all(`${path}/rsvps`)).toEqual([{ ...unanswered, answer: 'yes' }]);
    expect(await api.delete(own)).toEqual(unanswered);
    expect(await api.delete(own)).toEqual(unanswered);
  });

  test("is a member's to give only for herself", async () => {
    const { club, path, players, say } = await comingNight(server);
    const [ana, bea] = players;
    const hers = await club.key('member', { playerId: ana });
    expect((await say(ana, 'yes', {}, hers)).status).toBe(200);
    await expectProblem(say(bea, 'yes', {}, hers), 403, 'forbidden');
    await expectProblem(hers.try.delete(`${path}/rsvps/${bea}`), 403, 'forbidden');
    await expectProblem(say(ana, 'no', {}, await club.key('member')), 403, 'forbidden');
    expect(await hers.all(`${path}/rsvps`)).toMatchObject([{ playerId: ana, answer: 'yes' }]);
  });

  test('takes a substitute only with a no, and only someone else of the club', async () => {
    const { api, path, players, say } = await comingNight(server);
    const [ana, substituteId] = players;
    const stranger = await (await foundClub(server)).addPlayer();
    await expectInvalid(say(ana, 'yes', { substituteId }), '/substituteId');
    await expectInvalid(say(ana, 'maybe', { substituteId }), '/substituteId');
    await expectInvalid(say(ana, 'perhaps'), '/answer');
    await expectProblem(say(ana, 'no', { substituteId: ana }), 409, 'invalid-substitute');
    await expectProblem(say(ana, 'no', { substituteId: stranger }), 404, 'not-found');
    await expectProblem(say(stranger, 'yes'), 404, 'not-found');
    expect(await api.all(`${path}/rsvps`)).toEqual([]);
  });

  test('that arrives again after she has changed her mind changes nothing', async () => {
    const { players, say } = await comingNight(server);
    const id = randomUUID();
    await say(players[0], 'yes', { id });
    await say(players[0], 'no');
    expect((await say(players[0], 'yes', { id })).body.answer).toBe('no');
    await expectProblem(say(players[0], 'maybe', { id }), 409, 'id-taken');
  });

  test('is kept, but cannot change, while the night is cancelled or once it is over', async () => {
    const { api, path, players, say } = await comingNight(server);
    const [ana] = players;
    await say(ana, 'yes');
    await api.patch(path, { cancelled: true });
    await expectProblem(say(ana, 'no'), 409, 'night-cancelled');
    await expectProblem(api.try.delete(`${path}/rsvps/${ana}`), 409, 'night-cancelled');
    expect((await say(ana, 'yes')).status).toBe(200);

    await api.patch(path, { cancelled: false });
    await api.post(`${path}/start`, { players });
    await api.post(`${path}/finish`);
    await expectProblem(say(ana, 'no'), 409, 'already-started');
    expect((await api.get(`${path}/rsvps/${ana}`)).answer).toBe('yes');
  });
});

describe('the turnout', () => {
  test('gives the count, its ghosts and who has not answered, and is who the start seats', async () => {
    const { club, api, path, players, say, turnout } = await comingNight(server, 9);
    const substituteId = await club.addPlayer({ substitute: true });
    await club.addPlayer({ substitute: true });
    await club.addPlayer({ active: false });
    for (const player of players.slice(0, 5)) await say(player, 'yes');
    await say(players[5], 'no', { substituteId });
    await say(players[6], 'no');
    await say(players[7], 'maybe');

    const { coming, maybe, declined, unanswered, ...numbers } = await turnout();
    expect(numbers).toEqual({
      count: 6,
      tables: 2,
      ghosts: 2,
      withCredit: [],
      capacity: null,
      waiting: [],
      openSeats: [],
    });
    expect(who(coming)).toEqual([...players.slice(0, 5), substituteId]);
    expect(coming[5]).toMatchObject({ name: 'Player 0010', substituteFor: players[5] });
    expect(who(declined)).toEqual([players[5], players[6]]);
    expect(who(maybe)).toEqual([players[7]]);
    expect(unanswered).toEqual([{ playerId: players[8], name: 'Player 0009' }]);

    const night = await api.post(`${path}/start`, {});
    expect(idsOf(night.players).sort()).toEqual(who(coming).sort());
  });

  test('counts a substitute once, and not at all if she says no herself', async () => {
    const { players, say, turnout } = await comingNight(server);
    const [ana, bea, substituteId] = players;
    await say(ana, 'no', { substituteId });
    await say(bea, 'no', { substituteId });
    await say(substituteId, 'yes');
    expect(who((await turnout()).coming)).toEqual([substituteId]);
    await say(substituteId, 'no');
    expect(await turnout()).toMatchObject({ count: 0, tables: 0, ghosts: 0 });
  });

  test('is those in the room once the night has started', async () => {
    const { api, path, players, say, turnout } = await comingNight(server, 5);
    await say(players[4], 'yes');
    await api.post(`${path}/start`, { players: players.slice(0, 3) });
    const { coming, ghosts } = await turnout();
    expect([who(coming), ghosts]).toEqual([players.slice(0, 3), 1]);
  });

  test('has no ghosts in Tablero', async () => {
    const { players, say, turnout } = await comingNight(server, 4, { game: 'tablero' });
    await say(players[0], 'yes');
    expect(await turnout()).toMatchObject({ count: 1, tables: null, ghosts: null });
  });

  test('shows the organiser alone who has paid, whatever they answer afterwards', async () => {
    const { club, api, path, players, say, turnout } = await comingNight(server);
    const [ana, bea] = players;
    const payment = `${path}/payments/${ana}`;
    expect(await api.put(payment)).toMatchObject({ playerId: ana, paid: true });
    await api.put(payment);
    await say(ana, 'yes');
    await say(bea, 'yes');
    expect((await turnout()).coming.map(({ paid }) => paid)).toEqual([true, false]);
    expect(who(await api.all(`${path}/payments`))).toEqual([ana]);
    expect(JSON.stringify(await turnout(await club.key('member')))).not.toContain('paid');

    expect(await api.delete(payment)).toMatchObject({ paid: false });
    expect(await api.all(`${path}/payments`)).toEqual([]);
    await expectProblem(api.try.put(`${path}/payments/${randomUUID()}`), 404, 'not-found');
  });
});
