import { randomUUID } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import { idsOf, readCalendar, scheduledYear } from '../schedules/scheduled-year.js';
import { expectProblem } from '../support/api.js';
import { startNight } from '../support/bunko-night.js';
import { type TestClub, foundClub } from '../support/club.js';
import { useSharedServer } from '../support/server.js';

const server = useSharedServer();

const merge = (club: TestClub, player: string, into: string, more = {}) =>
  club.api.try.post(`/v1/players/${player}/merge`, { into, ...more });
const rosterOf = async (club: TestClub) => idsOf(await club.api.all(`${club.path}/players`));
const leadsTo = async (club: TestClub, id: string) => (await club.api.get(`/v1/players/${id}`)).id;

describe('a duplicate that is merged', () => {
  test('adds her results to those of the player who remains, and changes no event', async () => {
    const club = await foundClub(server);
    const [ana, twin, ...others] = await club.addPlayers(5);
    const season = await club.addSeason();
    const nights = [];
    for (const player of [ana, twin]) {
      const night = await startNight(club, season, [player, ...others]);
      await night.playOnPaper(1);
      await night.finish();
      nights.push(night);
    }
    const log = () =>
      server.prisma.event.findMany({
        where: { streamId: nights[1].id },
        orderBy: { version: 'asc' },
      });
    const before = await log();

    expect(await merge(club, twin, ana)).toMatchObject({ status: 200, body: { id: ana } });
    const standings = await club.api.all(`/v1/seasons/${season}/standings`);
    expect(standings).toHaveLength(4);
    expect(standings.find(({ playerId }) => playerId === ana)).toMatchObject({
      nights: 2,
      wins: 2,
    });
    expect((await nights[1].table()).seats[0]).toBe(ana);
    expect(await rosterOf(club)).toEqual([ana, ...others]);
    expect(await log()).toEqual(before);
    expect(await server.differences(nights[1].id)).toEqual([]);
  });

  test('gives only the contact details that the other lacks', async () => {
    const club = await foundClub(server);
    const ana = await club.addPlayer({ name: 'Ana', email: 'ana@example.org' });
    const twin = await club.addPlayer({ name: 'Anna', email: 'old@example.org', phone: '555 01' });
    expect((await merge(club, twin, ana)).body).toMatchObject({
      name: 'Ana',
      email: 'ana@example.org',
      phone: '555 01',
    });
  });

  test('hands over her turns as host and her keys', async () => {
    const { club, api, path, nights, players, turnsOf } = await scheduledYear(server);
    const [twin, , , ana] = players;
    const hers = await club.key('member', { playerId: twin });
    await merge(club, twin, ana);

    const schedule = await api.get(path);
    expect(schedule.hosts).toEqual([ana, players[1], players[2]]);
    expect(turnsOf(schedule.nights)).toBe('DBCDBCDBCDBC');
    expect((await readCalendar(club)).entries[nights[0].id]).toMatchObject({
      sequence: 1,
      description: expect.stringContaining('Player 0004'),
    });
    expect((await hers.get('/v1/me')).playerId).toBe(ana);
    expect(
      await hers.put(`/v1/nights/${nights[0].id}/rsvps/${twin}`, { answer: 'yes' }),
    ).toMatchObject({ playerId: ana });
  });

  test('hands over her RSVPs and payments, except where the other has her own', async () => {
    const { club, api, nights, players } = await scheduledYear(server);
    const [ana, twin, bea] = players;
    const paths = idsOf(nights.slice(0, 4)).map((id) => `/v1/nights/${id}`);
    const say = (night: number, player: string, answer: string, substituteId?: string) =>
      api.put(`${paths[night]}/rsvps/${player}`, { answer, substituteId });
    await say(0, twin, 'yes');
    await say(1, twin, 'yes');
    await say(1, ana, 'maybe');
    await say(2, bea, 'no', twin);
    await say(3, ana, 'no', twin);
    for (const payment of [
      `${paths[0]}/payments/${twin}`,
      `${paths[1]}/payments/${twin}`,
      `${paths[1]}/payments/${ana}`,
    ])
      await api.put(payment);

    await merge(club, twin, ana);
    expect(await Promise.all(paths.map((path) => api.all(`${path}/rsvps`)))).toMatchObject([
      [{ playerId: ana, answer: 'yes' }],
      [{ playerId: ana, answer: 'maybe' }],
      [{ playerId: bea, substituteId: ana }],
      [{ playerId: ana, answer: 'no', substituteId: null }],
    ]);
    for (const path of paths.slice(0, 2))
      expect(await api.all(`${path}/payments`)).toMatchObject([{ playerId: ana }]);
  });

  test('leads to whoever remains at the end of a chain, and the merge can be sent again', async () => {
    const club = await foundClub(server);
    const [first, second, third, fourth] = await club.addPlayers(4);
    const id = randomUUID();
    await merge(club, first, second, { id });
    await merge(club, second, third);
    await merge(club, fourth, first);

    for (const again of [{ id }, {}])
      expect(await merge(club, first, second, again)).toMatchObject({
        status: 200,
        body: { id: third },
      });
    for (const player of [first, second, fourth]) expect(await leadsTo(club, player)).toBe(third);
    expect(await rosterOf(club)).toEqual([third]);
  });
});

describe('a merge is refused', () => {
  test('for two who sat in one Bunko night, even under an earlier id', async () => {
    const club = await foundClub(server);
    const [ana, bea, twin] = await club.addPlayers(3);
    const night = await startNight(club, await club.addSeason(), [twin, bea]);
    await merge(club, twin, ana);
    const { detail } = await expectProblem(merge(club, ana, bea), 409, 'played-together');
    expect(detail).toContain(`2027-01-12 (${night.id})`);
    await expectProblem(merge(club, bea, ana), 409, 'played-together');
    expect(await rosterOf(club)).toEqual([ana, bea]);
  });

  test('for two who played at one Tablero night, even in different matches', async () => {
    const club = await foundClub(server);
    const [ana, bea, cora, dot] = await club.addPlayers(4);
    const night = await club.addNight(await club.addSeason({ game: 'tablero' }));
    await club.api.post(`/v1/nights/${night}/matches`, { players: { a: ana, b: bea } });
    await club.api.post(`/v1/nights/${night}/matches`, { players: { a: cora, b: dot } });
    await expectProblem(merge(club, ana, cora), 409, 'played-together');
  });

  test('for two who are in one imported night', async () => {
    const club = await foundClub(server);
    const [one, other] = await club.addPlayers(2);
    await club.api.send(
      'post',
      `/v1/seasons/${await club.addSeason()}/results/import`,
      'Date,Name,Wins,Losses,Bunkos\n2027-01-12,Player 0001,3,1,0\n2027-01-12,Player 0002,1,3,0',
      { 'content-type': 'text/csv' },
    );
    await expectProblem(merge(club, one, other), 409, 'played-together');
  });

  test('into herself, her own duplicate, a stranger or someone who was erased', async () => {
    const club = await foundClub(server);
    const [ana, twin, gone] = await club.addPlayers(3);
    await merge(club, twin, ana);
    await club.api.post(`/v1/players/${gone}/erase`);
    await expectProblem(merge(club, ana, ana), 409, 'same-player');
    await expectProblem(merge(club, ana, twin), 409, 'same-player');
    await expectProblem(merge(club, ana, gone), 409, 'player-erased');
    await expectProblem(merge(club, gone, ana), 409, 'player-erased');
    const stranger = await (await foundClub(server)).addPlayer();
    await expectProblem(merge(club, ana, stranger), 404, 'not-found');
    expect(await rosterOf(club)).toEqual([ana]);
  });
});

describe('merges at the same moment', () => {
  test('in a circle leave one player, to whom every id leads', async () => {
    const club = await foundClub(server);
    const players = await club.addPlayers(6);
    const answers = await Promise.all(
      players.map((player, index) => merge(club, player, players.at(index - 1))),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 200, 200, 200, 409]);
    const [survivor, ...rest] = await rosterOf(club);
    expect(rest).toEqual([]);
    for (const player of players) expect(await leadsTo(club, player)).toBe(survivor);
  });

  test('cannot join two who sat together by way of a third', async () => {
    const club = await foundClub(server);
    const [ana, bea, third] = await club.addPlayers(3);
    await startNight(club, await club.addSeason(), [ana, bea]);
    const answers = await Promise.all([merge(club, ana, third), merge(club, bea, third)]);
    expect(answers.map(({ body }) => body.code ?? 'merged').sort()).toEqual([
      'merged',
      'played-together',
    ]);
  });

  test("as the duplicate's RSVPs lose none of them", async () => {
    const { club, api, nights, players } = await scheduledYear(server);
    const [twin, ana] = players;
    const say = ({ id }) => api.put(`/v1/nights/${id}/rsvps/${twin}`, { answer: 'yes' });
    await Promise.all([
      ...nights.slice(0, 6).map(say),
      merge(club, twin, ana),
      ...nights.slice(6).map(say),
    ]);
    for (const { id } of nights)
      expect(await api.all(`/v1/nights/${id}/rsvps`)).toMatchObject([{ playerId: ana }]);
  });
});
