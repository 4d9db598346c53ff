import { describe, expect, test } from '@jest/globals';
import { expectInvalid, expectProblem } from '../../../support/api.js';
import { useSharedServer } from '../../../support/server.js';
import { report } from '../rules/actions.js';
import { tableroNight } from './tablero-night.js';

const server = useSharedServer();

async function nightOf(people: number) {
  const night = await tableroNight(server, { people });
  const path = `${night.path}/round-robin`;
  return {
    night,
    path,
    plan: (players?: string[]) => night.api.try.post(path, { players }),
    read: () => night.api.get(path),
  };
}

const fixturesOf = ({ rounds }) => rounds.flatMap(({ fixtures }) => fixtures);

describe('a round robin', () => {
  test('says who plays next until everyone has met, with a bye for the odd one out', async () => {
    const { night, plan, read } = await nightOf(5);
    const planned = await plan(night.players);
    expect(planned.status).toBe(201);
    expect(planned.body.rounds.map(({ bye }) => bye.id).sort()).toEqual(night.players.toSorted());
    expect((await night.read()).status).toBe('scheduled');

    for (const round of planned.body.rounds) {
      const { next, complete } = await read();
      expect([next, complete]).toEqual([round.fixtures, false]);
      for (const { players } of next)
        await (await night.pair(players.a, players.b)).play(report('b'));
    }
    const done = await read();
    expect(done).toMatchObject({ next: [], complete: true });
    expect(fixturesOf(done).map(({ winnerId }) => winnerId)).toEqual(
      fixturesOf(planned.body).map(({ players }) => players.b),
    );
  });

  test('calls nobody who is at a board, and follows a match whoever took which side', async () => {
    const { night, plan, read } = await nightOf(4);
    const [first, second] = (await plan(night.players)).body.next;
    const match = await night.pair(first.players.b, first.players.a);
    const now = async () => {
      const plan = await read();
      return { fixture: fixturesOf(plan)[0], next: plan.next };
    };
    const playing = { fixture: { status: 'playing', matchId: match.id }, next: [second] };
    expect(await now()).toMatchObject(playing);

    await match.play(report('a'));
    expect((await now()).fixture).toMatchObject({ status: 'over', winnerId: first.players.b });
    await match.undo();
    expect(await now()).toMatchObject(playing);
    await night.api.patch(match.path, { cancelled: true });
    expect(await now()).toEqual({ fixture: first, next: [first, second] });
  });

  test('can be asked for again, but not changed while it stands', async () => {
    const { night, plan } = await nightOf(3);
    const { body } = await plan(night.players);
    expect(await plan(night.players.toReversed())).toMatchObject({ status: 200, body });
    await expectProblem(plan(night.players.slice(1)), 409, 'already-planned');
  });

  test('is planned anew for a latecomer, and keeps the matches that were played', async () => {
    const { night, path, plan, read } = await nightOf(3);
    await plan(night.players.slice(0, 2));
    const match = await night.pair();
    await match.play(report('a'));

    const withdrawn = await night.api.delete(path);
    expect(withdrawn).toMatchObject({ players: [], rounds: [], next: [], complete: false });
    expect([await night.api.delete(path), await read()]).toEqual([withdrawn, withdrawn]);
    const fixtures = fixturesOf((await plan(night.players)).body);
    expect(fixtures.map(({ status }) => status).sort()).toEqual(['over', 'waiting', 'waiting']);
  });

  test('needs two or more different people of the club', async () => {
    const { night, plan } = await nightOf(1);
    const [ann] = night.players;
    const [stranger] = (await tableroNight(server)).players;
    await expectInvalid(plan([ann]), '/players');
    await expectInvalid(plan([ann, ann]), '/players/1');
    await expectProblem(plan([ann, stranger]), 404, 'not-found');
    expect((await expectProblem(plan(), 409, 'too-few-players')).detail).toContain('RSVPs give 0');
  });

  test('calls nobody once the night is finished, and stays as it was', async () => {
    const { night, path, plan, read } = await nightOf(4);
    await plan(night.players);
    await night.pair();
    await night.finish();
    expect((await read()).next).toEqual([]);
    await expectProblem(night.api.try.delete(path), 409, 'night-not-playing');
    await expectProblem(plan(night.players.slice(1)), 409, 'night-not-playing');
  });

  test('takes those who said yes, and the substitutes of those who said no', async () => {
    const { night, plan } = await nightOf(5);
    const [ann, bea, cat, dot, sub] = night.players;
    const rsvp = (player: string, answer) => night.api.put(`${night.path}/rsvps/${player}`, answer);
    await rsvp(ann, { answer: 'yes' });
    await rsvp(bea, { answer: 'yes' });
    await rsvp(cat, { answer: 'no', substituteId: sub });
    await rsvp(dot, { answer: 'maybe' });

    const { body } = await plan();
    expect(body.players.map(({ id }) => id).sort()).toEqual([ann, bea, sub].sort());
    await rsvp(dot, { answer: 'yes' });
    expect(await plan()).toMatchObject({ status: 200, body });
  });
});
