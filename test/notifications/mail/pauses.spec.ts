import { afterAll, expect, jest, test } from '@jest/globals';
import { TestClock } from '../../support/clock.js';
import { eventually, until } from '../../support/eventually.js';
import { serverGlobals } from '../../support/import-once.js';
import { Mailbox } from '../../support/mailbox.js';
import { useServer } from '../../support/server.js';
import { mailedClub } from './mailed-club.js';

const mailbox = await new Mailbox({ disabledCommands: [], authOptional: false }).open();
const clock = new TestClock();
const HEADTABLE_SMTP_URL = `smtp://dice:right@127.0.0.1:${mailbox.port}?tls.rejectUnauthorized=false`;
const server = useServer({ ...mailbox.env(), HEADTABLE_SMTP_URL }, clock);
afterAll(() => mailbox.close());

async function pass(seconds: number) {
  clock.advance(seconds);
  const due = { kind: 'mail', runAt: { lte: clock.now() } };
  await until(async () => (await server.prisma.job.count({ where: due })) === 0);
}

test("a wrong password pauses every club's mail, says why, and loses none", async () => {
  const log = jest.spyOn(serverGlobals.process.stderr, 'write').mockReturnValue(true);
  const clubs = [await mailedClub(server, mailbox), await mailedClub(server, mailbox)];
  mailbox.password = 'changed';
  await Promise.all(clubs.map(({ api, path }) => api.post(`${path}/reminders`)));
  await pass(0);
  expect(mailbox.logins).toHaveLength(1);
  for (const { api, club } of clubs) await api.post(`${club.path}/mail/retry`);
  await pass(4);
  expect(mailbox.logins).toHaveLength(1);
  await pass(2);
  await pass(9);
  expect(mailbox.logins).toHaveLength(2);
  await pass(4 * 86_400);
  expect(mailbox.logins).toHaveLength(3);

  const problem = 'The mail server refused the user name or password (535 Bad password).';
  for (const { summary, mail } of clubs) {
    expect(await summary()).toMatchObject({ paused: problem, waiting: 3, failed: 0, sentToday: 0 });
    expect(await mail('waiting')).toMatchObject(Array(3).fill({ problem }));
  }
  expect(await server.prisma.key.count({ where: { role: 'member' } })).toBe(0);
  const lines = log.mock.calls.map(([line]) => JSON.parse(String(line)));
  log.mockRestore();
  expect(lines).toMatchObject(
    Array(3).fill({ msg: 'mail paused', cause: 'Invalid login: 535 Bad password' }),
  );

  mailbox.password = 'right';
  await pass(900);
  for (const { news, summary } of clubs) {
    expect(await news()).toHaveLength(3);
    expect((await summary()).paused).toBeNull();
  }
});

test('one address whose refusal looks like a fault of the account holds up no other', async () => {
  const { api, path, emailOf, mail, news } = await mailedClub(server, mailbox);
  mailbox.refusals.set(emailOf('Ana'), '554 5.7.1 Relay access denied');
  await api.post(`${path}/reminders`);
  await eventually(async () => {
    await pass(60);
    expect(await mail('sent')).toHaveLength(2);
  });
  mailbox.refusals.clear();
  await pass(3600);
  expect(await news()).toHaveLength(3);
});

test('both copies of a mail that is sent twice have a link that works', async () => {
  const { api, club, ids, emailOf, news } = await mailedClub(server, mailbox);
  mailbox.hangsUp = true;
  await api.post(`${club.path}/invitations`, { playerIds: [ids.Ana] });
  await pass(0);
  mailbox.hangsUp = false;
  await pass(60);
  expect(await news()).toHaveLength(2);

  const [first, second] = mailbox.to(emailOf('Ana'));
  expect(first.messageId).toBe(second.messageId);
  for (const { key } of [first, second])
    expect((await api.withKey(key).get('/v1/me')).playerId).toBe(ids.Ana);
});
