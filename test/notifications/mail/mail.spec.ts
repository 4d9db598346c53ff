import { afterAll, beforeEach, describe, expect, test } from '@jest/globals';
import { MAIL_KINDS } from '../../../src/players/stopped-mail.js';
import { expectProblem } from '../../support/api.js';
import { TestClock } from '../../support/clock.js';
import { eventually } from '../../support/eventually.js';
import { Mailbox, PUBLIC_URL } from '../../support/mailbox.js';
import { useServer } from '../../support/server.js';
import { mailedClub } from './mailed-club.js';

const DAY = 86_400;
const mailbox = await new Mailbox().open();
const clock = new TestClock();
const server = useServer(
  { ...mailbox.env(PUBLIC_URL, '?greetingTimeout=1500'), HEADTABLE_MAIL_DAILY_LIMIT: '20' },
  clock,
);
afterAll(() => mailbox.close());
beforeEach(() => clock.set('2027-01-01T12:00:00Z'));

const club = (season = {}, night = {}) => mailedClub(server, mailbox, season, night);
const stopLinkIn = (header) =>
  header('list-unsubscribe').slice(1, -1).replace(PUBLIC_URL, server.url);
const to = (names: string[], subject: string) => names.map((name) => `${name}: ${subject}`);
const MEMBERS = ['Ana', 'Bea', 'Cleo'];
const REMINDER = 'are you coming on Tuesday, January 12?';

describe('who is mailed', () => {
  test('an absence is filled by mail alone', async () => {
    const { api, ids, path, say, news, mailTo } = await club();
    await say('Bea', 'yes');
    expect(await api.post(`${path}/reminders`)).toEqual({
      mailed: [ids.Ana, ids.Cleo],
      notMailed: [],
    });
    expect(await news()).toEqual(to(['Ana', 'Cleo'], REMINDER));

    const ana = api.withKey((await mailTo('Ana', /coming/)).key);
    await expectProblem(
      ana.try.put(`${path}/rsvps/${ids.Cleo}`, { answer: 'no' }),
      403,
      'forbidden',
    );
    await ana.put(`${path}/rsvps/${ids.Ana}`, { answer: 'no', wantsSubstitute: true });
    expect(await news()).toEqual(to(['Sue', 'Tess'], 'a seat is open on Tuesday, January 12'));

    const sue = api.withKey((await mailTo('Sue', /open/)).key);
    await sue.put(`${path}/open-seats/${ids.Ana}`, { substituteId: ids.Sue });
    expect(await news()).toEqual(to(['Ana', 'Sue'], 'Sue fills in for Ana on Tuesday, January 12'));
    await say('Ana', 'yes');
    expect(await news()).toEqual(['Sue: your place on Tuesday, January 12 has changed']);
  });

  test('a moved or cancelled night is news, a new title is not, and a moved series is one mail', async () => {
    const { api, path, seasonId, news, mailTo } = await club();
    await api.patch(path, { title: 'Hats' });
    await api.patch(path, { startsAt: '2027-01-13T18:30' });
    expect(await news()).toEqual(
      to(MEMBERS, 'the night has moved to Wednesday, January 13 at 6:30 PM'),
    );
    expect((await mailTo('Ana', /moved/)).text).toContain(
      'The night of Tuesday, January 12 at 7:00 PM has moved',
    );
    await api.patch(path, { cancelled: true });
    expect(await news()).toEqual(to(MEMBERS, 'Wednesday, January 13 is cancelled'));

    const series = { firstAt: '2027-02-02T19:00', rrule: 'FREQ=WEEKLY;COUNT=5' };
    const { id } = await api.post(`/v1/seasons/${seasonId}/schedules`, series);
    await api.patch(`/v1/schedules/${id}`, { firstAt: '2027-02-03T19:00' });
    expect(await news()).toEqual(to(MEMBERS, '5 nights have changed'));
  });

  test('a place off the waiting list, and then the results', async () => {
    const { api, ids, path, say, news, mailTo } = await club({}, { capacity: 2 });
    for (const name of MEMBERS) await say(name, 'yes');
    await say('Ana', 'no');
    expect(await news()).toEqual(['Cleo: you have a place on Tuesday, January 12']);

    await api.post(`${path}/start`);
    await api.put(`${path}/sheets/${ids.Bea}`, { wins: 15, losses: 9, bunkos: 1 });
    await api.post(`${path}/finish`);
    expect(await news()).toEqual(to(['Bea', 'Cleo'], 'the results of Tuesday, January 12'));
    expect((await mailTo('Bea', /results/)).text).toContain('You won 15 and lost 9.');
  });

  test('an import mails nobody', async () => {
    const {
      api,
      club: { path },
      seasonId,
      news,
    } = await club({ reminders: [24] });
    const upload = (address, csv) => api.send('post', address, csv, { 'content-type': 'text/csv' });
    const answers = [
      await upload(`${path}/players/import`, 'Name,Email\nDot,dot@example.org'),
      await upload(
        `/v1/seasons/${seasonId}/results/import`,
        'Date,Name,Wins,Losses,Bunkos\n2027-01-01,Ana,3,1,0\n2027-01-01,Bea,1,3,0',
      ),
    ];
    expect(answers.map(({ ok }) => ok)).toEqual([true, true]);
    expect([await news(), await api.all(`${path}/mail`)]).toEqual([[], []]);
  });
});

describe('a mail', () => {
  test('keeps names as text, in its headers and its body', async () => {
    const {
      api,
      club: { path: clubPath },
      ids,
      emailOf,
      mailTo,
    } = await club();
    const name = 'Añá", <spy@example.org>, "<b>';
    await api.patch(`/v1/players/${ids.Ana}`, { name });
    await api.patch(clubPath, { name: '骰子 <i> Bcc: spy@example.org' });
    await api.post(`${clubPath}/invitations`, { playerIds: [ids.Ana] });
    const mail = await mailTo('Ana', /your own page/);
    expect(mail).toMatchObject({
      recipients: [emailOf('Ana')],
      to: [{ name, address: emailOf('Ana') }],
      subject: '骰子 <i> Bcc: spy@example.org: your own page',
      text: expect.stringContaining(`Hello ${name},`),
    });
    expect(mail.html).toBeUndefined();
  });

  test("has a link that expires, unless it is an invitation's, which lasts until it is revoked", async () => {
    const {
      api,
      club: { path: clubPath },
      ids,
      path,
      mailTo,
    } = await club();
    await api.post(`${clubPath}/invitations`, { playerIds: [ids.Ana] });
    await api.post(`${path}/reminders`);
    const [invitation, reminder] = [await mailTo('Ana', /own page/), await mailTo('Ana', /coming/)];
    expect(reminder.link).toBe(`${PUBLIC_URL}/me#key=${reminder.key}`);
    const works = async ({ key }) => (await api.withKey(key).try.get('/v1/me')).ok;
    clock.advance(40 * DAY);
    expect([await works(invitation), await works(reminder)]).toEqual([true, true]);
    clock.advance(2 * DAY);
    expect([await works(invitation), await works(reminder)]).toEqual([true, false]);

    const hers = (await api.all(`${clubPath}/keys`)).filter(({ playerId }) => playerId === ids.Ana);
    expect(hers).toHaveLength(1);
    await api.delete(`${clubPath}/keys/${hers[0].id}`);
    expect(await works(invitation)).toBe(false);
  });

  test('is stopped by one POST, never by opening a link, and she can have it back', async () => {
    const { api, ids, path, news, mailTo } = await club();
    await api.post(`${path}/reminders`);
    const { header, key, raw } = await mailTo('Ana', /coming/);
    expect(raw).toMatch(/^List-Unsubscribe: <https:\S+>\r\n\S/m);
    expect(header('list-unsubscribe-post')).toBe('List-Unsubscribe=One-Click');
    const stop = stopLinkIn(header);
    const choices = `/v1/players/${ids.Ana}/mail-choices`;
    expect((await fetch(stop)).status).toBe(200);
    expect((await api.get(choices)).stopped).toEqual([]);

    const form = new FormData();
    form.set('List-Unsubscribe', 'One-Click');
    for (const body of [new URLSearchParams('List-Unsubscribe=One-Click'), form])
      expect((await fetch(stop, { method: 'POST', body })).status).toBe(200);
    expect((await fetch(`${stop}0`, { method: 'POST' })).status).toBe(404);
    await news();
    expect((await api.post(`${path}/reminders`)).notMailed).toMatchObject([
      { name: 'Ana', reason: 'stopped' },
    ]);
    expect(await news()).toEqual(to(['Bea', 'Cleo'], REMINDER));

    await api.withKey(key).put(choices, { stopped: [] });
    expect((await api.post(`${path}/reminders`)).mailed).toHaveLength(3);
    await news();
  });

  test('that invites her says, as its page does, that its link stops every kind', async () => {
    const {
      api,
      club: { path },
      ids,
      mailTo,
    } = await club();
    await api.post(`${path}/invitations`, { playerIds: [ids.Ana] });
    const { header, text } = await mailTo('Ana', /own page/);
    const stop = stopLinkIn(header);
    expect(text).toContain('To stop all mail from this club');
    expect(await (await fetch(stop)).text()).toContain('Stop all mail from this club?');
    expect(await (await fetch(stop, { method: 'POST' })).text()).toContain('no more mail at all');
    expect((await api.get(`/v1/players/${ids.Ana}/mail-choices`)).stopped).toEqual(MAIL_KINDS);
  });

  test('cannot be stopped from an address that is no longer hers', async () => {
    const { api, club: maple, ids, emailOf, mailTo } = await club();
    const invite = async (player: string, reader: string) => {
      await api.post(`${maple.path}/invitations`, { playerIds: [player] });
      const { header } = await mailTo(reader, /own page/);
      const link = stopLinkIn(header);
      return async () => (await fetch(link, { method: 'POST' })).status;
    };
    const [stopAnas, stopCleos] = [await invite(ids.Ana, 'Ana'), await invite(ids.Cleo, 'Cleo')];
    await api.patch(`/v1/players/${ids.Ana}`, { email: emailOf('Anna') });

    const survivor = await maple.addPlayer({ name: 'Beatriz' });
    await api.post(`/v1/players/${ids.Bea}/merge`, { into: survivor });
    const stopLent = await invite(survivor, 'Bea');
    await api.delete(`/v1/players/${ids.Bea}/merge`);

    expect([await stopAnas(), await stopLent(), await stopCleos()]).toEqual([404, 404, 200]);
    for (const id of [ids.Ana, survivor])
      expect((await api.get(`/v1/players/${id}/mail-choices`)).stopped).toEqual([]);
  });

  test("is answered to the club's organisers", async () => {
    const { api, ids, path, emailOf, news, mailTo } = await club();
    await server.prisma.player.update({ where: { id: ids.Bea }, data: { organiser: true } });
    await api.post(`${path}/reminders`);
    await news();
    expect((await mailTo('Ana', /coming/)).replyTo).toEqual([
      { name: 'Bea', address: emailOf('Bea') },
    ]);
  });
});

describe.each(['the stop link', 'the page that it links to'])('a stop made by %s', (way) => {
  async function stoppedClub() {
    const mailed = await club();
    const { api, ids, mailTo } = mailed;
    const player = `/v1/players/${ids.Ana}`;
    const invite = () => api.post(`${mailed.club.path}/invitations`, { playerIds: [ids.Ana] });
    await invite();
    const { header, key } = await mailTo('Ana', /own page/);
    const link = stopLinkIn(header);
    if (way === 'the stop link') await fetch(link, { method: 'POST' });
    else await api.withKey(key).put(`${player}/mail-choices`, { stopped: MAIL_KINDS });
    const stopped = async () => (await api.get(`${player}/mail-choices`)).stopped;
    return { ...mailed, player, invite, stopped, hers: api.withKey(key) };
  }

  test('stays behind when the organiser corrects the address, and holds if that comes back', async () => {
    const { api, club, player, invite, stopped, emailOf, mailTo } = await stoppedClub();
    const roster = async () => (await api.try.get(`${club.path}/players.csv`)).text;
    await api.patch(player, { email: emailOf('Ana').toUpperCase() });
    expect(await stopped()).toEqual(MAIL_KINDS);
    expect(await roster()).toContain('reminder');

    await api.patch(player, { email: emailOf('Anna') });
    expect(await stopped()).toEqual([]);
    expect(await roster()).not.toContain('reminder');
    await invite();
    const { key } = await mailTo('Anna', /own page/);
    await api.withKey(key).put(`${player}/mail-choices`, { stopped: ['results'] });

    await api.patch(player, { email: emailOf('Ana') });
    expect((await invite()).notMailed).toMatchObject([{ name: 'Ana' }]);
    expect(await stopped()).toEqual(MAIL_KINDS);
  });

  test('stays behind when a file corrects the address', async () => {
    const { api, club, ids, stopped, emailOf } = await stoppedClub();
    const file = Buffer.from(`Player id,Name,Email\n${ids.Ana},Ana,${emailOf('Anna')}\n`);
    await api.send('post', `${club.path}/players/import`, file, { 'content-type': 'text/csv' });
    expect(await stopped()).toEqual([]);
  });

  test('stays behind when she corrects the address with a link that was handed to her', async () => {
    const { club, ids, player, stopped, emailOf } = await stoppedClub();
    const handed = await club.key('member', { playerId: ids.Ana });
    await handed.patch(player, { email: emailOf('Anna') });
    expect(await stopped()).toEqual([]);
  });

  test('goes with her when she changes her own address', async () => {
    const { api, hers, player, stopped, emailOf } = await stoppedClub();
    await hers.patch(player, { email: emailOf('Anna') });
    expect(await stopped()).toEqual(MAIL_KINDS);
    await api.patch(player, { email: emailOf('Ana') });
    expect(await stopped()).toEqual(MAIL_KINDS);
  });

  test('leaves no trace of her email on a survivor who borrowed it, once she is erased', async () => {
    const { api, club, ids, player, emailOf } = await stoppedClub();
    const survivor = await club.addPlayer();
    await api.put(`/v1/players/${survivor}/mail-choices`, { stopped: ['results'] });
    await api.post(`${player}/merge`, { into: survivor });
    await api.delete(`/v1/players/${ids.Ana}/merge`);
    await api.post(`${player}/erase`);

    const where = { address: emailOf('Ana').toLowerCase() };
    expect(await server.prisma.mailStop.count({ where })).toBe(0);
    expect((await api.get(`/v1/players/${survivor}/mail-choices`)).stopped).toEqual(['results']);
  });

  test("passes to the survivor of a merge, until the survivor's address is corrected", async () => {
    const { api, ids, player, stopped, emailOf } = await stoppedClub();
    await api.post(`${player}/merge`, { into: ids.Bea });
    expect(await stopped()).toEqual(MAIL_KINDS);
    await api.patch(player, { email: emailOf('Anna') });
    expect(await stopped()).toEqual([]);
  });
});

test('a stop that came from no address holds at any', async () => {
  const { api, club: maple, ids, emailOf } = await club();
  await api.put(`/v1/players/${ids.Ana}/mail-choices`, { stopped: ['results'] });
  const beas = await maple.key('member', { playerId: ids.Bea });
  await beas.put(`/v1/players/${ids.Bea}/mail-choices`, { stopped: ['results'] });
  for (const name of ['Ana', 'Bea']) {
    await api.patch(`/v1/players/${ids[name]}`, { email: emailOf(`New${name}`) });
    expect((await api.get(`/v1/players/${ids[name]}/mail-choices`)).stopped).toEqual(['results']);
  }
});

test("undoing a merge takes back the duplicate's stops, and leaves the survivor her own", async () => {
  const { api, ids } = await club();
  const choices = (name) => `/v1/players/${ids[name]}/mail-choices`;
  const stopped = async (name) => (await api.get(choices(name))).stopped;
  await api.put(choices('Ana'), { stopped: ['results'] });
  await api.put(choices('Bea'), { stopped: ['invitation', 'reminder', 'results'] });
  await api.put(choices('Cleo'), { stopped: ['reminder'] });
  for (const name of ['Bea', 'Cleo'])
    await api.post(`/v1/players/${ids[name]}/merge`, { into: ids.Ana });
  expect(await stopped('Ana')).toEqual(['invitation', 'reminder', 'results']);
  await api.delete(`/v1/players/${ids.Bea}/merge`);
  expect(await stopped('Ana')).toEqual(['reminder', 'results']);
  await api.delete(`/v1/players/${ids.Cleo}/merge`);
  expect([await stopped('Ana'), await stopped('Cleo')]).toEqual([['results'], ['reminder']]);
});

test.each([
  ['nothing else has happened', () => undefined],
  ['the survivor has another email', (api, path) => api.patch(path, { email: 'b@example.org' })],
  ['the survivor has none', (api, path) => api.patch(path, { email: null })],
  ['the survivor is merged too', (api, path, into) => api.post(`${path}/merge`, { into })],
])('a stop that was made from a lent email goes back with it, when %s', async (_, meanwhile) => {
  const { api, club: maple, ids, emailOf, mailTo } = await club();
  const stopped = async (id) => (await api.get(`/v1/players/${id}/mail-choices`)).stopped;
  const survivor = await maple.addPlayer({ name: 'Beatriz' });
  await api.post(`/v1/players/${ids.Bea}/merge`, { into: survivor });
  await api.post(`${maple.path}/invitations`, { playerIds: [survivor] });
  const { key } = await mailTo('Bea', /own page/);
  await api.withKey(key).put(`/v1/players/${survivor}/mail-choices`, { stopped: ['reminder'] });
  await meanwhile(api, `/v1/players/${survivor}`, await maple.addPlayer());

  await api.delete(`/v1/players/${ids.Bea}/merge`);
  expect([await stopped(ids.Bea), await stopped(survivor)]).toEqual([['reminder'], []]);
  await api.post(`/v1/players/${ids.Bea}/erase`);
  const { mailStop, player } = server.prisma;
  expect([
    await mailStop.count({ where: { address: emailOf('Bea').toLowerCase() } }),
    await player.count({ where: { email: emailOf('Bea') } }),
  ]).toEqual([0, 0]);
});

test.each(['link', 'page'])(
  "a stop by the %s in a merged duplicate's earlier mail is hers when the merge is undone",
  async (way) => {
    const { api, ids, path, news, mailTo } = await club();
    const stopped = async (id) => (await api.get(`/v1/players/${id}/mail-choices`)).stopped;
    await api.post(`${path}/reminders`);
    await news();
    const { header, key } = await mailTo('Ana', /coming/);
    await api.post(`/v1/players/${ids.Ana}/merge`, { into: ids.Bea });
    const link = stopLinkIn(header);
    if (way === 'link') await fetch(link, { method: 'POST' });
    else
      await api.withKey(key).put(`/v1/players/${ids.Bea}/mail-choices`, { stopped: ['reminder'] });
    expect(await stopped(ids.Bea)).toEqual(['reminder']);

    await api.delete(`/v1/players/${ids.Ana}/merge`);
    expect([await stopped(ids.Ana), await stopped(ids.Bea)]).toEqual([['reminder'], []]);
  },
);

test('a stop link to a lent email ends with the loan, even if its borrower was merged too', async () => {
  const { api, club: maple, ids, mailTo } = await club();
  const borrower = await maple.addPlayer();
  await api.post(`/v1/players/${ids.Bea}/merge`, { into: borrower });
  await api.post(`${maple.path}/invitations`, { playerIds: [borrower] });
  const { header } = await mailTo('Bea', /own page/);
  await api.post(`/v1/players/${borrower}/merge`, { into: ids.Ana });
  await api.delete(`/v1/players/${ids.Bea}/merge`);

  const link = stopLinkIn(header);
  expect((await fetch(link, { method: 'POST' })).status).toBe(404);
});

describe('a member who keeps changing her answer', () => {
  const OPEN = 'a seat is open on Tuesday, January 12';
  /** Until each mail has gone, been dropped or been told to wait. */
  const settled = () =>
    eventually(async () => {
      const due = { kind: 'mail', runAt: { lte: clock.now() } };
      expect(await server.prisma.job.count({ where: due })).toBe(0);
    });

  test('has the substitutes told twice, and once more if her seat stays open', async () => {
    const { api, path, say, summary, news } = await club();
    for (let turn = 0; turn < 7; turn++) {
      await say('Ana', 'yes');
      await say('Ana', 'no', { wantsSubstitute: true });
      await settled();
    }
    expect(await summary()).toMatchObject({ sentToday: 4, waiting: 2 });
    clock.advance(15 * 60);
    expect(await news()).toEqual(to(['Sue', 'Sue', 'Sue', 'Tess', 'Tess', 'Tess'], OPEN));

    await say('Bea', 'no', { wantsSubstitute: true });
    expect(await news()).toEqual(to(['Sue', 'Tess'], '2 seats are open on Tuesday, January 12'));
    await api.patch(path, { cancelled: true });
    expect(await news()).toEqual(to(MEMBERS, 'Tuesday, January 12 is cancelled'));
  });

  test("on every night leaves half of the club's limit for a cancellation", async () => {
    const { api, club: own, ids, path, seasonId, summary, news, mailTo } = await club();
    const nights = [];
    for (let day = 13; day < 24; day++) {
      nights.push(
        `/v1/nights/${await own.addNight(seasonId, { startsAt: `2027-01-${day}T19:00` })}`,
      );
      await api.put(`${nights.at(-1)}/rsvps/${ids.Ana}`, { answer: 'no', wantsSubstitute: true });
    }
    await settled();
    expect(await summary()).toMatchObject({ sentToday: 10, waiting: 12 });
    await api.patch(path, { cancelled: true });
    for (const name of MEMBERS) await mailTo(name, /cancelled/);

    for (const night of nights) await api.put(`${night}/rsvps/${ids.Ana}`, { answer: 'yes' });
    clock.advance(DAY);
    expect(await news()).toHaveLength(13);
  });
});

describe('when sending fails', () => {
  test('a refusal is shown to the organiser, who mends the address and sends it again', async () => {
    const {
      api,
      club: { path: clubPath },
      ids,
      path,
      emailOf,
      mail,
      news,
    } = await club();
    mailbox.refusals.set(emailOf('Ana'), '550 No such mailbox').set(emailOf('Bea'), '451 Later');
    await api.post(`${path}/reminders`);
    await eventually(async () => {
      expect(await mail('failed')).toMatchObject([
        { name: 'Ana', problem: expect.stringContaining('550 No such mailbox') },
      ]);
      expect(await mail('waiting')).toMatchObject([
        { name: 'Bea', problem: expect.stringContaining('451') },
      ]);
    });
    mailbox.refusals.delete(emailOf('Bea'));
    await api.patch(`/v1/players/${ids.Ana}`, { email: emailOf('Anna') });
    await api.post(`${clubPath}/mail/retry`);
    expect(await news()).toEqual(to(MEMBERS, REMINDER));
  });

  test('mail outlasts a server that hangs or is away, unless she has answered or been erased meanwhile', async () => {
    const { api, ids, path, say, mail, news } = await club();
    const problems = async () => (await mail('waiting')).map(({ problem }) => problem);
    mailbox.hangs = true;
    await api.post(`${path}/reminders`);
    await eventually(async () =>
      expect(await problems()).toContainEqual(expect.stringContaining('in time')),
    );
    await mailbox.close();
    mailbox.hangs = false;
    await eventually(async () =>
      expect(await problems()).toEqual(Array(3).fill(expect.any(String))),
    );
    await eventually(async () => {
      clock.advance(60);
      expect(await problems()).toEqual(Array(3).fill(expect.stringContaining('reached')));
    });

    await say('Bea', 'yes');
    await api.post(`/v1/players/${ids.Cleo}/erase`);
    expect(await server.prisma.mail.count({ where: { playerId: ids.Cleo } })).toBe(0);
    expect(await server.prisma.key.count({ where: { playerId: ids.Cleo, revokedAt: null } })).toBe(
      0,
    );
    await mailbox.open();
    await eventually(async () => {
      clock.advance(60);
      expect(await mail('sent')).toHaveLength(1);
    });
    clock.advance(1800);
    expect(await news()).toEqual(to(['Ana'], REMINDER));
  });

  test("mail past a club's limit waits for the next day, and holds up no other club's", async () => {
    const [busy, quiet] = [await club(), await club()];
    for (let more = 0; more < 16; more++)
      await busy.club.addPlayer({ email: busy.emailOf(`p${more}`) });
    await busy.api.post(`${busy.club.path}/invitations`);
    await eventually(async () => {
      expect(await busy.mail('sent')).toHaveLength(20);
      expect(await busy.mail('waiting')).toMatchObject([
        { problem: expect.stringContaining('20 mails') },
      ]);
    });
    await quiet.api.post(`${quiet.path}/reminders`);
    expect(await quiet.news()).toHaveLength(3);
    clock.advance(DAY);
    expect(await busy.news()).toHaveLength(21);
  });
});
