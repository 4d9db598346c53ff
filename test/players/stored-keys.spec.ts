import { randomUUID } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { hashOf } from '../../src/access/secrets.js';
import { applyMigrations, shippedMigrations } from '../../src/platform/database/migrate.js';
import { openDatabase } from '../../src/platform/database/open-database.js';
import { inTransaction } from '../../src/platform/database/sql.js';
import { readSettings } from '../../src/platform/settings.js';
import { createDatabase } from '../support/database.js';
import { forThisTest } from '../support/headtable-process.js';
import { TestServer } from '../support/server.js';

test('keys and merges that 0.2.0 stored end, and are undone, like new ones', async () => {
  const { env } = forThisTest(await createDatabase());
  const [club, ana, twin, gone, twinsKey] = Array.from({ length: 5 }, () => randomUUID());
  const key = (secret: string, role: string, player: string, expires = 'NULL', id = randomUUID()) =>
    `('${id}', '${hashOf(secret)}', '${role}', '${club}', '${player}', ${expires})`;
  const notes = { players: { aliases: [], lent: ['phone'], keys: [twinsKey] } };

  const database = await openDatabase(readSettings(env));
  await inTransaction(database.pool, async (sql) => {
    await applyMigrations(sql, shippedMigrations().slice(0, 9));
    await sql(`
      INSERT INTO clubs (id, name, time_zone, currency, public, merges) VALUES ('${club}', 'Old', 'UTC', 'USD', false, 1);
      INSERT INTO players (id, club_id, name, email, phone, shares_contact, active, merged_into) VALUES
        ('${ana}', '${club}', 'Ana', 'Ana@example.org', '555-0199', true, true, NULL),
        ('${twin}', '${club}', 'Anna', NULL, '555-0199', false, true, '${ana}'),
        ('${gone}', '${club}', 'Bea', NULL, NULL, false, false, NULL);
      INSERT INTO merges (player_id, notes) VALUES ('${twin}', '${JSON.stringify(notes)}');
      INSERT INTO keys (id, hash, role, club_id, player_id, expires_at) VALUES
        ${key('desk', 'organiser', gone)}, ${key('left', 'member', gone)},
        ${key('reminder', 'member', ana, "'2199-01-01'")}, ${key('twin', 'member', ana, 'NULL', twinsKey)}`);
  });
  await database.close();

  const server = await new TestServer().start(env);
  forThisTest({ remove: () => server.stop() });
  const desk = server.admin.withKey('desk');
  const me = async (secret: string) => (await desk.withKey(secret).try.get('/v1/me')).body;
  expect([await me('left'), await me('reminder')]).toMatchObject([
    { status: 401 },
    { playerId: ana },
  ]);
  expect(await desk.get(`/v1/players/${ana}`)).toMatchObject({ sharesContact: false });

  await desk.patch(`/v1/players/${ana}`, { email: 'ana@example.net' });
  await desk.delete(`/v1/players/${twin}/merge`);
  expect([await me('reminder'), await me('twin')]).toMatchObject([
    { status: 401 },
    { playerId: twin },
  ]);
});

test('erasing a host whom 0.2.0 made inactive removes her places, and keeps the hall', async () => {
  const { env } = forThisTest(await createDatabase());
  const [club, ana, season, ...nights] = Array.from({ length: 8 }, () => randomUUID());
  const [home, unplaced, hall, othersHall, movedSince] = nights;
  const night = (id: string, day: number, place: string, notes: string) =>
    `('${id}', '${season}', '2199-01-0${day} 19:00Z', '2199-01-0${day} 22:00Z', ${place}, ${notes})`;
  const feed = [
    ['PlayerChanged', { playerId: ana, changed: ['active'] }, '2026-05-01'],
    ...[home, unplaced, hall, movedSince].map((nightId) => [
      'NightChanged',
      { nightId },
      '2026-05-01',
    ]),
    ['NightChanged', { nightId: movedSince }, '2026-05-02'],
  ].map(
    ([type, data, at], index) =>
      `('${club}', 'club', ${index + 1}, '${type}', 1, '${JSON.stringify(data)}', '${at}')`,
  );

  const database = await openDatabase(readSettings(env));
  await inTransaction(database.pool, async (sql) => {
    await applyMigrations(sql, shippedMigrations().slice(0, 9));
    await sql(`
      INSERT INTO clubs (id, name, time_zone, currency, public) VALUES ('${club}', 'Old', 'UTC', 'USD', false);
      INSERT INTO players (id, club_id, name, active) VALUES ('${ana}', '${club}', 'Ana', false);
      INSERT INTO keys (id, hash, role, club_id) VALUES ('${randomUUID()}', '${hashOf('desk')}', 'organiser', '${club}');
      INSERT INTO seasons (id, club_id, name, game, starts_on, ends_on, rules, ranking, buy_in, prizes)
        VALUES ('${season}', '${club}', 'Far', 'bunko', '2199-01-01', '2199-12-31', '{}', '{}', 0, '[]');
      INSERT INTO nights (id, season_id, starts_at, ends_at, location, notes) VALUES
        ${night(home, 1, "'The blue house'", "'Gate 4471'")}, ${night(unplaced, 2, 'NULL', "'Gate 4471'")},
        ${night(hall, 3, "'St Mary Hall'", "'Bring a cup'")}, ${night(othersHall, 4, "'St Mary Hall'", 'NULL')},
        ${night(movedSince, 5, "'The Red Lion'", 'NULL')};
      INSERT INTO streams (id, kind, version, last_at) VALUES ('${club}', 'club', ${feed.length}, '2026-05-02');
      INSERT INTO events (stream_id, kind, version, type, schema_version, data, at) VALUES ${feed.join()}`);
  });
  await database.close();

  const server = await new TestServer().start(env);
  forThisTest({ remove: () => server.stop() });
  const desk = server.admin.withKey('desk');
  const { warnings } = await desk.post(`/v1/players/${ana}/erase`);
  const left = await desk.all(`/v1/clubs/${club}/nights`);
  expect(left.map(({ location, notes }) => [location, notes])).toEqual([
    [null, null],
    [null, null],
    ['St Mary Hall', 'Bring a cup'],
    ['St Mary Hall', null],
    ['The Red Lion', null],
  ]);
  expect(warnings[0].detail).toContain('the place of the night of 2199-01-05');
});
