import { afterAll, beforeEach, describe, expect, test } from '@jest/globals';
import { mailedClub } from '../notifications/mail/mailed-club.js';
import { type Api, expectProblem } from '../support/api.js';
import { TestClock } from '../support/clock.js';
import { until } from '../support/eventually.js';
import { follow } from '../support/feed.js';
import { Mailbox } from '../support/mailbox.js';
import { useServer } from '../support/server.js';

const mailbox = await new Mailbox().open();
const clock = new TestClock();
// With so slow a heartbeat, a feed that waited for one to check its key would outlast the test.
const server = useServer({ ...mailbox.env(), HEADTABLE_HEARTBEAT_MS: '300000' }, clock);
afterAll(() => mailbox.close());
beforeEach(() => clock.set('2027-01-01T12:00:00Z'));

const working = (...keys: Api[]) =>
  Promise.all(keys.map(async (key) => (await key.try.get('/v1/me')).ok));
const idOf = async (key: Api) => (await key.get('/v1/me')).keyId;

async function anasClub() {
  const mailed = await mailedClub(server, mailbox);
  const { api, club, ids, emailOf } = mailed;
  /** The key in a new reminder, or invitation, that reaches this address. */
  const linkTo = async (
    address = emailOf('Ana'),
    send = () => api.post(`${mailed.path}/reminders`),
  ) => {
    const earlier = mailbox.to(address).length;
    await send();
    await mailed.news();
    return api.withKey(mailbox.to(address)[earlier].key);
  };
  const invitationTo = (address: string, player: string) =>
    linkTo(address, () => api.post(`/v1/players/${player}/invitation`, { send: true }));
  const calendarBy = async (key: Api) => {
    const { playerId } = await key.get('/v1/me');
    return api.withKey((await key.post(`/v1/players/${playerId}/calendar-keys`)).key);
  };
  const keyOf = (name: string, role = 'member') => club.key(role, { playerId: ids[name] });
  return { ...mailed, ana: `/v1/players/${ids.Ana}`, linkTo, invitationTo, calendarBy, keyOf };
}

describe("a player's keys", () => {
  test('are listed with their makers while they work, and are revoked together', async () => {
    const { api, ana, linkTo, calendarBy, keyOf } = await anasClub();
    const [phone, link, beas] = [await keyOf('Ana'), await linkTo(), await keyOf('Bea')];
    const calendar = await calendarBy(link);
    const listed = [
      { id: await idOf(phone), madeBy: await idOf(api), mailed: false, expiresAt: null },
      { id: await idOf(link), madeBy: null, mailed: true, expiresAt: expect.any(String) },
      { id: await idOf(calendar), madeBy: await idOf(link), role: 'calendar' },
    ];
    expect(await api.all(`${ana}/keys`)).toMatchObject(listed);
    expect(await link.all(`${ana}/keys`)).toMatchObject(listed);
    await expectProblem(beas.try.get(`${ana}/keys`), 403, 'forbidden');
    await expectProblem(beas.try.delete(`${ana}/keys`), 403, 'forbidden');

    clock.advance(60 * 86_400);
    expect(await api.all(`${ana}/keys`)).toMatchObject([listed[0], listed[2]]);
    clock.set('2027-01-01T12:00:00Z');
    await api.delete(`${ana}/keys`);
    expect(await working(phone, link, calendar, beas)).toEqual([false, false, false, true]);
  });

  test('end when she is merged into someone who is inactive', async () => {
    const { api, club, ana, keyOf } = await anasClub();
    const phone = await keyOf('Ana');
    await api.post(`${ana}/merge`, { into: await club.addPlayer({ active: false }) });
    expect(await working(phone)).toEqual([false]);
  });

  test("a member's key never lists or revokes an organiser's, and the last of those stays", async () => {
    const { api, club, ana, keyOf } = await anasClub();
    const [desk, phone] = [await keyOf('Ana', 'organiser'), await keyOf('Ana')];
    expect(await phone.all(`${ana}/keys`)).toMatchObject([{ role: 'member' }]);
    await expectProblem(
      phone.try.delete(`${club.path}/keys/${await idOf(desk)}`),
      403,
      'forbidden',
    );
    await phone.delete(`${ana}/keys`);
    expect(await working(desk, phone)).toEqual([true, false]);

    await desk.delete(`${club.path}/keys/${await idOf(api)}`);
    await expectProblem(desk.try.delete(`${ana}/keys`), 409, 'last-organiser-key');
    expect(await working(desk)).toEqual([true]);
  });

  test('one signs itself out, and a member her other devices, but not a key that many share', async () => {
    const { club, keyOf } = await anasClub();
    const [phone, tablet, beas] = [await keyOf('Ana'), await keyOf('Ana'), await keyOf('Bea')];
    const [calendar, shared] = [await keyOf('Ana', 'calendar'), await club.key('member')];
    const revoke = async (by: Api, key: Api) =>
      (await by.try.delete(`${club.path}/keys/${await idOf(key)}`)).status;
    for (const [by, key] of [
      [phone, beas],
      [calendar, phone],
      [shared, shared],
      [phone, shared],
    ])
      expect(await revoke(by, key)).toBe(403);
    for (const [by, key] of [
      [calendar, calendar],
      [phone, tablet],
      [phone, phone],
    ])
      expect(await revoke(by, key)).toBe(204);
    expect(await working(calendar, tablet, phone, beas)).toEqual([false, false, false, true]);
  });

  test('end when she is made inactive, with their feeds, and do not come back with her', async () => {
    const { api, club, ana, linkTo, calendarBy, keyOf } = await anasClub();
    const [phone, link, desk] = [
      await keyOf('Ana'),
      await linkTo(),
      await keyOf('Ana', 'organiser'),
    ];
    const calendar = await calendarBy(phone);
    const [feed, desks] = [
      await follow(link, `${club.path}/live`),
      await follow(desk, `${club.path}/live`),
    ];
    expect(feed.response.status).toBe(200);
    await api.patch(ana, { active: false });
    await until(() => feed.ended);
    expect(desks.ended).toBe(false);
    desks.close();
    await api.patch(ana, { active: true });
    expect(await working(phone, link, calendar, desk)).toEqual([false, false, false, true]);
  });
});

describe('links that were mailed to an address', () => {
  test.each([['ana@example.net'], [null]])(
    'end when it is replaced by %s, with the keys that they made',
    async (email) => {
      const { api, ids, ana, emailOf, linkTo, invitationTo, calendarBy, keyOf } = await anasClub();
      const [link, invitation] = [await linkTo(), await invitationTo(emailOf('Ana'), ids.Ana)];
      const [calendar, phone] = [await calendarBy(link), await keyOf('Ana')];
      await api.patch(ana, { email: emailOf('Ana').toUpperCase() });
      expect(await working(link, invitation, calendar)).toEqual([true, true, true]);
      await api.patch(ana, { email });
      expect(await working(link, invitation, calendar, phone)).toEqual([false, false, false, true]);
    },
  );

  test.each([['ana@example.net'], [null]])(
    'spare the one that changes it to %s, until the organiser corrects that',
    async (email) => {
      const { api, ana, linkTo, calendarBy } = await anasClub();
      const [older, link] = [await linkTo(), await linkTo()];
      const calendar = await calendarBy(link);
      await link.patch(ana, { email });
      expect(await working(older, link, calendar)).toEqual([false, true, true]);
      await api.patch(ana, { email: 'the-real-ana@example.net' });
      expect(await working(link, calendar)).toEqual([false, false]);
    },
  );

  test('end when an import replaces it', async () => {
    const { api, club, ana, linkTo } = await anasClub();
    await api.patch(ana, { externalId: 'a1' });
    const link = await linkTo();
    const file = 'externalId,name,email\na1,Ana,ana@example.net\n';
    await api.send('post', `${club.path}/players/import`, file, { 'content-type': 'text/csv' });
    expect(await api.get(ana)).toMatchObject({ email: 'ana@example.net' });
    expect(await working(link)).toEqual([false]);
  });

  test('end when the merge that sent them is undone, and the duplicate has her own again', async () => {
    const { api, club, ids, ana, emailOf, linkTo, invitationTo, calendarBy } = await anasClub();
    const other = await club.addPlayer({ name: 'Anna' });
    const [others, anas] = [await club.key('member', { playerId: other }), await linkTo()];
    await api.post(`${ana}/merge`, { into: other });
    const [sent, calendar] = [await invitationTo(emailOf('Ana'), other), await calendarBy(anas)];

    await api.delete(`${ana}/merge`);
    expect(await working(sent, calendar, others, anas)).toEqual([false, false, true, true]);
    expect(await anas.get('/v1/me')).toMatchObject({ playerId: ids.Ana });
  });

  test('outlive an undone merge if they went to an address that the survivor keeps', async () => {
    const { api, club, ana, emailOf, invitationTo } = await anasClub();
    const other = await club.addPlayer({ name: 'Anna' });
    await api.post(`${ana}/merge`, { into: other });
    await api.patch(`/v1/players/${other}`, { email: emailOf('Anna') });
    const own = await invitationTo(emailOf('Anna'), other);
    await api.delete(`${ana}/merge`);
    expect(await working(own)).toEqual([true]);
  });
});
