import { randomUUID } from 'node:crypto';
import { beforeEach, describe, expect, test } from '@jest/globals';
import { Pruning } from '../../src/operations/pruning.js';
import { expectInvalid, expectProblem } from '../support/api.js';
import { foundClub } from '../support/club.js';
import { eventually } from '../support/eventually.js';
import { newEmail, useSigningIn } from './signing-in.js';

const { server, mailbox, clock, nobody, ask, signIn } = useSigningIn({ HEADTABLE_SIGN_UP: 'open' });
const HOUR = 3600;
const CLUB = { name: 'Elm Street Dice', timeZone: 'Europe/London' };

beforeEach(() => clock.advance(25 * HOUR));

const refused = (call) => expectProblem(call, 401, 'unauthenticated');
const shutOut = (api) => refused(api.try.get('/v1/me'));
const wrong = (code: string) => ({ code: code === '000000' ? '000001' : '000000' });

async function member(player = {}) {
  const [club, email] = [await foundClub(server), newEmail()];
  const id = await club.addPlayer({ name: 'Ana', email, ...player });
  return { club, email, id, her: `/v1/players/${id}` };
}

describe('signing in', () => {
  test('gives a key for each active player with the email, in every club, whatever its case', async () => {
    const { club, email, id, her } = await member();
    const other = await foundClub(server, { name: 'Oak Street' });
    const there = await other.addPlayer({ email: email.toUpperCase(), organiser: true });
    await other.addPlayer({ email, active: false });
    await club.api.post(`/v1/players/${await club.addPlayer({ email })}/merge`, { into: id });
    await club.api.put(`${her}/mail-choices`, { stopped: ['invitation', 'reminder'] });

    const keys = await signIn(email.toUpperCase());
    expect(keys).toMatchObject([
      { clubId: club.id, clubName: 'Maple Street', playerId: id, role: 'member' },
      { clubId: other.id, clubName: 'Oak Street', playerId: there, role: 'organiser' },
    ]);
    for (const { api, role, playerId, clubId } of keys)
      expect(await api.get('/v1/me')).toMatchObject({ role, playerId, clubId });
    expect(mailbox.logins.at(-1)).toEqual({ password: 'right', secure: true });
  });

  test('an unknown email gets the same answer and no mail, and no code opens it', async () => {
    const { path, mail } = await ask(newEmail());
    expect(mail).toBeUndefined();
    for (const at of [path, `/v1/sign-ins/${randomUUID()}`, '/v1/sign-ins/nonsense'])
      await refused(nobody.try.put(at, { code: '123456' }));
  });

  test('a code works once, even if it is sent twice together, and for 15 minutes', async () => {
    const { email } = await member();
    const [used, late] = [await ask(email), await ask(email)];
    clock.advance(899);
    const both = await Promise.all(
      [1, 2].map(() => nobody.try.put(used.path, { code: used.code })),
    );
    expect(both.map(({ status }) => status).sort()).toEqual([200, 401]);
    await refused(nobody.try.put(used.path, { code: used.link }));
    clock.advance(1);
    for (const code of [late.code, late.link]) await refused(nobody.try.put(late.path, { code }));
  });

  test("five wrong codes end a code, ten end an email's codes for a day, and none blocks a link", async () => {
    const { email } = await member();
    const guess = async (times: number) => {
      const asked = await ask(email);
      const send = () => refused(nobody.try.put(asked.path, wrong(asked.code)));
      await Promise.all(Array.from({ length: times }, send));
      return { ...asked, status: (await nobody.try.put(asked.path, { code: asked.code })).status };
    };
    expect((await guess(4)).status).toBe(200);
    const [ended, tenth] = [await guess(5), await guess(1)];
    expect([ended.status, tenth.status]).toEqual([401, 401]);
    for (const { path, link } of [ended, tenth])
      expect((await nobody.put(path, { code: link })).items).toHaveLength(1);

    // Another club's organiser must not be able to wipe the count.
    const other = await foundClub(server);
    await other.api.post(`/v1/players/${await other.addPlayer({ email })}/erase`);
    await server.admin.delete(other.path);
    clock.advance(23 * HOUR);
    expect((await guess(0)).status).toBe(401);
    clock.advance(HOUR);
    expect((await guess(0)).status).toBe(200);
  });

  test('a repeat with the same id gives fresh keys and revokes the first, for 15 minutes', async () => {
    const { path, code } = await ask((await member()).email);
    const body = { id: randomUUID(), code };
    clock.advance(800);
    const send = async () => nobody.withKey((await nobody.put(path, body)).items[0].key);
    const first = await send();
    clock.advance(899);
    await refused(nobody.try.put(path, { ...body, id: randomUUID() }));
    await refused(nobody.try.put(path, { ...body, ...wrong(code) }));
    const second = await send();
    await shutOut(first);
    clock.advance(1);
    await refused(nobody.try.put(path, body));
    await second.get('/v1/me');
  });

  test('a code is of no use once the email is replaced', async () => {
    const { club, email, her } = await member({ organiser: true });
    const { path, code } = await ask(email);
    await club.api.patch(her, { email: newEmail() });
    expect(await nobody.put(path, { code })).toEqual({ items: [] });
  });

  test('an email gets five mails an hour, and a repeated request none', async () => {
    const { email } = await member();
    const id = randomUUID();
    for (const body of [{ id }, { id }]) await ask(email, body);
    expect(mailbox.to(email)).toHaveLength(1);
    for (let count = 0; count < 6; count++) await ask(email);
    expect(mailbox.to(email)).toHaveLength(5);
    clock.advance(HOUR);
    expect((await ask(email)).code).toBeDefined();
  });

  test("a caller's network and the server have limits too, and sign-ups a share of that", async () => {
    const { email } = await member();
    const from = (address: string) => ({ 'x-forwarded-for': address });
    const copy = async ({ path }, times: number, changes = {}) => {
      const row = await server.prisma.signIn.findUnique({ where: { id: path.slice(-36) } });
      const one = () => ({ ...row, id: randomUUID(), founding: undefined, ...changes });
      await server.prisma.signIn.createMany({ data: Array.from({ length: times }, one) });
    };
    await copy(await ask(newEmail(), {}, from('2001:db8::1')), 99);
    expect((await ask(email, {}, from('2001:db8::2'))).mail).toBeUndefined();
    const mailed = await ask(email, {}, from('2001:db8:1::1'));

    const others = { emailHash: '', callerHash: '' };
    await copy(mailed, 100, { ...others, signsUp: true });
    expect((await ask(newEmail(), { name: 'Ana', club: CLUB })).mail).toBeUndefined();
    await copy(mailed, 898, others);
    expect((await ask(email)).mail).toBeDefined();
    expect((await ask(email)).mail).toBeUndefined();

    clock.advance(24 * HOUR + 1);
    await server.app.get(Pruning).prune();
    expect(await server.prisma.signIn.count()).toBe(0);
  });
});

describe('signing up', () => {
  test("the right code makes the club once, and the mail holds none of the caller's words", async () => {
    const email = newEmail();
    const { path, code, mail } = await ask(email, { name: 'Zelda', club: CLUB });
    expect(mail.raw).not.toMatch(/Zelda|Elm/);
    expect(await server.prisma.club.count({ where: { name: CLUB.name } })).toBe(0);
    const body = { id: randomUUID(), code };
    await nobody.put(path, body);
    const { items } = await nobody.put(path, body);
    expect(items).toMatchObject([{ clubName: CLUB.name, role: 'organiser' }]);

    const [api, club] = [nobody.withKey(items[0].key), `/v1/clubs/${items[0].clubId}`];
    expect(await api.all(`${club}/players`)).toMatchObject([
      { name: 'Zelda', email, organiser: true },
    ]);
    expect(JSON.stringify(await server.prisma.signIn.findMany())).not.toMatch(/Zelda|@/);
    await expectInvalid(nobody.try.post('/v1/sign-ins', { email, club: CLUB }), '/name');
    await expectInvalid(nobody.try.post('/v1/sign-ins', { email, name: 'Zelda' }), '/club');
  });

  test('an email starts three clubs', async () => {
    const [email, body] = [newEmail(), { name: 'Zelda', club: CLUB }];
    for (const count of [1, 2, 3]) expect(await signIn(email, body)).toHaveLength(count);
    const { path, code } = await ask(email, body);
    await expectProblem(nobody.try.put(path, { code }), 409, 'too-many-clubs');
  });

  test('a new club sends 50 mails a day, for 30 days', async () => {
    const [{ api, clubId, playerId }] = await signIn(newEmail(), { name: 'Zelda', club: CLUB });
    const summary = () => api.get(`/v1/clubs/${clubId}/mail/summary`);
    const now = clock.now();
    const sent = {
      clubId,
      kind: 'invitation',
      topic: {},
      status: 'sent',
      queuedAt: now,
      sentAt: now,
    };
    await server.prisma.mail.createMany({
      data: Array.from({ length: 50 }, () => ({
        ...sent,
        id: randomUUID(),
        stopToken: randomUUID(),
      })),
    });
    await api.post(`/v1/players/${playerId}/invitation`, { send: true });
    await eventually(async () =>
      expect(await api.all(`/v1/clubs/${clubId}/mail?status=waiting`)).toMatchObject([
        { problem: expect.stringContaining('50 mails') },
      ]),
    );
    expect((await summary()).dailyLimit).toBe(50);
    clock.advance(30 * 24 * HOUR);
    expect((await summary()).dailyLimit).toBe(1000);
  });
});

describe('organisers by name', () => {
  test('only an organiser sets the field, or changes her email', async () => {
    const { club, email, id, her } = await member();
    const hers = await club.key('member', { playerId: id });
    const door = await club.key('door');
    const boss = { name: 'Eve', organiser: true };
    await expectProblem(door.try.post(`${club.path}/players`, boss), 403, 'forbidden');
    await expectProblem(hers.try.patch(her, { organiser: true }), 403, 'forbidden');
    expect(await club.api.patch(her, { organiser: true })).toEqual({
      ...(await club.api.get(her)),
      email,
      organiser: true,
    });
    await expectProblem(hers.try.patch(her, { email: newEmail() }), 403, 'forbidden');
    await hers.patch(her, { email, phone: '555 0100' });

    await club.api.post(`${her}/invitation`, { send: true });
    const { key } = await mailbox.next(email, /Maple Street/);
    expect((await nobody.withKey(key).get('/v1/me')).role).toBe('member');
  });

  test('ticking her warns of an email that a member set, even on a duplicate, or that is shared', async () => {
    const { club, id, her } = await member({ email: null });
    const [twin, email] = [await club.addPlayer(), newEmail()];
    await (await club.key('member', { playerId: twin })).patch(`/v1/players/${twin}`, { email });
    await club.api.post(`/v1/players/${twin}/merge`, { into: id });
    await club.addPlayer({ email: email.toUpperCase() });
    const tried = await club.api.patch(`${her}?dryRun=true`, { organiser: true });
    expect([tried.warnings.length, (await club.api.get(her)).organiser]).toEqual([2, false]);
    expect((await club.api.patch(her, { organiser: true })).warnings).toMatchObject([
      { code: 'email-set-by-member' },
      { code: 'shared-email' },
    ]);
  });

  test('she keeps her keys while inactive, and loses them when unticked', async () => {
    const { club, email, her } = await member({ organiser: true });
    const [before] = await signIn(email);
    await club.api.patch(her, { active: false });
    const [after] = await signIn(email);
    for (const { api } of [before, after]) await api.get(`${club.path}/keys`);
    await club.api.patch(her, { organiser: false });
    for (const { api } of [before, after]) await shutOut(api);
    expect(await signIn(email)).toEqual([]);
  });

  test('replacing an email ends the keys got with it, also the one that replaces it', async () => {
    const { email, her } = await member();
    const [[phone], [laptop]] = [await signIn(email), await signIn(email)];
    await phone.api.patch(her, { email: newEmail() });
    for (const { api } of [phone, laptop]) await shutOut(api);
  });

  test('no change leaves a club without a way in, and signing out is not one', async () => {
    const email = newEmail();
    const [{ api, clubId, playerId }] = await signIn(email, { name: 'Zelda', club: CLUB });
    const her = `/v1/players/${playerId}`;
    const bea = await api.post(`/v1/clubs/${clubId}/players`, { name: 'Bea', email: newEmail() });
    for (const change of [
      () => api.try.patch(her, { organiser: false }),
      () => api.try.patch(her, { email: null }),
      () => api.try.post(`${her}/erase`),
      () => api.try.post(`${her}/merge`, { into: bea.id }),
    ])
      await expectProblem(change(), 409, 'last-organiser-key');
    await api.delete(`${her}/keys`);

    const [again] = await signIn(email);
    await again.api.patch(`/v1/players/${bea.id}`, { organiser: true });
    await again.api.patch(her, { organiser: false });
    await shutOut(again.api);
    expect(await signIn(bea.email)).toMatchObject([{ role: 'organiser' }]);
  });

  test("no merge or import hands the field on, or sets an organiser's email", async () => {
    const { club, email, id, her } = await member({ organiser: true });
    const [{ api }] = await signIn(email);
    const file = `Player ID,Name,Email\n${id},Ana,${newEmail()}\n`;
    const csv = { 'content-type': 'text/csv' };
    const report = await club.api.send('post', `${club.path}/players/import`, file, csv);
    expect(report.body.warnings).toMatchObject([{ code: 'organiser-email-kept' }]);
    expect((await api.get(her)).email).toBe(email);

    const bea = await club.addPlayer();
    expect(await club.api.post(`${her}/merge`, { into: bea })).toMatchObject({
      organiser: false,
      warnings: [{ code: 'no-longer-organiser' }],
    });
    await shutOut(api);
    const into = await club.addPlayer({ organiser: true });
    expect((await club.api.post(`/v1/players/${bea}/merge`, { into })).email).toBeNull();
  });
});
