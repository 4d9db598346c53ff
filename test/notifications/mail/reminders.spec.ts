import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from '@jest/globals';
import { TestClock } from '../../support/clock.js';
import {
  type TestDatabase,
  createDatabase,
  describeOnPostgresServer,
} from '../../support/database.js';
import { eventually } from '../../support/eventually.js';
import { Mailbox } from '../../support/mailbox.js';
import { TestServer } from '../../support/server.js';
import { mailedClub } from './mailed-club.js';

const mailbox = await new Mailbox().open();
const clock = new TestClock();
const server = new TestServer();
let database: TestDatabase;
const start = (replica = server, env: object = mailbox.env()) =>
  replica.start({ ...database.env, ...env }, clock);

beforeAll(async () => {
  database = await createDatabase();
});
beforeEach(() => clock.set('2027-01-01T12:00:00Z'));
afterEach(() => server.stop());
afterAll(async () => {
  await mailbox.close();
  await database.remove();
});

/** The night begins at 01:00 UTC on the 13th. */
const SEASON = { reminders: [24, 168, 72] };

/** Waits until every reminder that is due has been looked at. */
const caughtUp = () =>
  eventually(async () =>
    expect(
      await server.prisma.job.count({ where: { kind: 'reminder', runAt: { lte: clock.now() } } }),
    ).toBe(0),
  );

async function moveTo(time: string) {
  clock.set(time);
  await caughtUp();
}

test('each reminder goes out once, those missed while the server was down as one, and none after the start', async () => {
  await start();
  const { api, path, seasonId, club, say, news } = await mailedClub(server, mailbox, SEASON);
  await club.addNight(seasonId, { startsAt: '2027-01-11T19:00' });
  await say('Cleo', 'yes');
  await moveTo('2027-01-04T01:00:00Z');
  expect(await news()).toEqual([]);
  await moveTo('2027-01-06T01:00:00Z');
  expect(await news()).toHaveLength(5);
  await api.patch(path, { title: 'Hats' });
  await api.patch(`/v1/seasons/${seasonId}`, { reminders: [24, 72, 168, 200] });
  await caughtUp();
  expect(await news()).toEqual([]);

  await server.stop();
  clock.set('2027-01-12T12:00:00Z');
  await start();
  await caughtUp();
  expect(await news()).toEqual(
    ['Ana', 'Bea'].map((name) => `${name}: are you coming on Tuesday, January 12?`),
  );
});

test('a mail that hangs does not hold the server from stopping, and goes after the restart', async () => {
  await start();
  const { api, path, say, news } = await mailedClub(server, mailbox);
  for (const name of ['Bea', 'Cleo']) await say(name, 'yes');
  const before = mailbox.connections;
  mailbox.hangs = true;
  await api.post(`${path}/reminders`);
  await eventually(() => expect(mailbox.connections).toBe(before + 1));
  await server.stop();
  mailbox.hangs = false;
  clock.advance(60);
  await start();
  expect(await news()).toHaveLength(1);
});

test('without an SMTP server the organiser has each message to paste, and the feed says when', async () => {
  await start(server, {});
  const { api, club, ids, path, seasonId, say, summary } = await mailedClub(
    server,
    mailbox,
    {},
    { hostId: null, location: '4 Oak Lane' },
  );
  await api.patch(`/v1/seasons/${seasonId}`, SEASON);
  await moveTo('2027-01-06T01:00:00Z');
  expect(await api.all(`${club.path}/events?types=ReminderDue`)).toHaveLength(1);
  expect(await summary()).toMatchObject({ enabled: false, waiting: 0 });

  await say('Ana', 'no', { wantsSubstitute: true });
  await say('Bea', 'no', { substituteId: ids.Sue });
  expect((await api.post(`${path}/reminders`)).notMailed).toMatchObject([
    { name: 'Cleo', reason: 'mail-is-off' },
  ]);
  const messages = await api.all(`${path}/messages`);
  expect(messages.map(({ kind, to }) => [kind, ...to.map(({ name }) => name)])).toEqual([
    ['reminder', 'Cleo'],
    ['open-seat', 'Tess'],
    ['night-changed', 'Ana', 'Bea', 'Cleo', 'Sue'],
    ['seat-filled', 'Bea', 'Sue'],
  ]);
  expect(messages[0].text).toContain('Where: 4 Oak Lane');

  const { link, text, mailed } = await api.post(`/v1/players/${ids.Ana}/invitation`, {
    send: true,
  });
  expect([mailed, text]).toEqual([false, expect.stringContaining(`${server.url}/me#key=`)]);
  expect((await api.withKey(link.split('=')[1]).get('/v1/me')).playerId).toBe(ids.Ana);
});

describeOnPostgresServer('two replicas', () => {
  test('send each reminder once', async () => {
    await start();
    const other = await start(new TestServer());
    try {
      const clubs = [];
      for (const replica of [server, other, server])
        clubs.push(await mailedClub(replica, mailbox, SEASON));
      for (const time of ['2027-01-06T01:00:00Z', '2027-01-10T01:00:00Z']) {
        await moveTo(time);
        for (const { news } of clubs) expect(await news()).toHaveLength(3);
      }
    } finally {
      await other.stop();
    }
  });
});
