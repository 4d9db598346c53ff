import { beforeAll, expect, test } from '@jest/globals';
import { Database } from '../../src/platform/database/database.js';
import pg from 'pg';
import { openNight, startNight } from '../support/bunko-night.js';
import { describeOnPostgresServer } from '../support/database.js';
import { until } from '../support/eventually.js';
import { forThisTest } from '../support/headtable-process.js';
import { useServer } from '../support/server.js';

// Nothing here is timed: the lock is held until the other club has had its answers.
describeOnPostgresServer("while one club's writes wait for a lock", () => {
  const server = useServer();
  let other;
  beforeAll(async () => (other = await openNight(server)));

  async function holding(statement: string, values: unknown[]) {
    const client = new pg.Client(server.app.get(Database).url);
    await client.connect();
    forThisTest({ remove: () => client.end() });
    await client.query('BEGIN');
    await client.query(statement, values);
    const waiting = async () =>
      (
        await client.query(
          'SELECT FROM pg_locks WHERE NOT granted AND pid IN (SELECT pid FROM pg_locks JOIN pg_database ON oid = database WHERE datname = current_database())',
        )
      ).rowCount;
    return { release: () => client.query('COMMIT'), waiting };
  }

  async function expectOtherClubToPlay() {
    await other.roll(1, ['miss', 'miss']);
    await other.club.addPlayer();
  }

  test.each([
    ['streams', 'SELECT FROM streams WHERE id = ANY($1) FOR UPDATE', 'one'],
    ['sheets', 'SELECT FROM player_nights WHERE night_id = ANY($1) FOR UPDATE', 'bunko'],
    [
      "club's feed",
      `SELECT FROM streams WHERE id IN (SELECT club_id FROM seasons JOIN nights ON season_id = seasons.id WHERE nights.id = ANY($1)) FOR UPDATE`,
      'bunko',
    ],
  ])(
    'on the %s of twelve nights, another club plays on, and nothing is lost',
    async (_, lock, outcome) => {
      const nights = [await openNight(server, { people: 4 })];
      const [{ club, seasonId, players }] = nights;
      while (nights.length < 12) {
        nights.push(await startNight(club, seasonId, players));
        await nights.at(-1).open();
      }
      const { release, waiting } = await holding(lock, [nights.map(({ id }) => id)]);
      const rolls = nights.map((night) =>
        club.api.try.post(`${night.tablePath()}/rolls`, { number: 1, outcome }),
      );
      await expectOtherClubToPlay();
      await until(async () => (await waiting()) >= 3);
      await expectOtherClubToPlay();

      await release();
      expect((await Promise.all(rolls)).map(({ status }) => status)).toEqual(Array(12).fill(201));
    },
  );

  test('on its own row, twelve RSVPs leave connections for the others', async () => {
    const { club, seasonId, players } = await openNight(server);
    const night = await club.addNight(seasonId);
    const { release, waiting } = await holding('SELECT FROM clubs WHERE id = $1 FOR UPDATE', [
      club.id,
    ]);
    const answers = players.map((id) =>
      club.api.try.put(`/v1/nights/${night}/rsvps/${id}`, { answer: 'yes' }),
    );
    await until(async () => (await waiting()) >= 3);
    await expectOtherClubToPlay();

    await release();
    expect((await Promise.all(answers)).filter(({ ok }) => ok)).toHaveLength(12);
  });
});
