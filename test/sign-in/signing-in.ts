import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, expect } from '@jest/globals';
import { TestClock } from '../support/clock.js';
import { eventually } from '../support/eventually.js';
import { Mailbox } from '../support/mailbox.js';
import { useServer } from '../support/server.js';

export const newEmail = () => `${randomUUID().slice(0, 8)}@example.org`;

/** A server whose mail goes, by TLS and with a login, to a real SMTP server on loopback. */
export function useSigningIn(more = {}) {
  const mailbox = new Mailbox({ secure: true, authOptional: false });
  const env = { HEADTABLE_TRUST_PROXY: 'loopback', ...more };
  beforeAll(async () => {
    await mailbox.open();
    // The test server's certificate is signed by nobody.
    const HEADTABLE_SMTP_URL = `smtps://dice:right@127.0.0.1:${mailbox.port}?tls.rejectUnauthorized=false`;
    Object.assign(env, mailbox.env(), { HEADTABLE_SMTP_URL });
  });
  const clock = new TestClock();
  const server = useServer(env, clock);
  afterAll(() => mailbox.close());
  const nobody = server.admin.withKey(null);

  const settled = () =>
    eventually(async () =>
      expect(await server.prisma.job.count({ where: { kind: 'sign-in-mail' } })).toBe(0),
    );

  /** Gives the sign-in's path and, if a mail came, its two secrets. */
  async function ask(email: string, body = {}, headers = {}) {
    const response = await nobody.send('post', '/v1/sign-ins', { email, ...body }, headers);
    expect([response.status, Object.keys(response.body)]).toEqual([202, ['id']]);
    await settled();
    const mail = mailbox.received.findLast(({ text }) => text.includes(response.body.id));
    return {
      path: `/v1/sign-ins/${response.body.id}`,
      mail,
      code: /^Code: (\d{6})$/m.exec(mail?.text)?.[1],
      link: /&code=(\S+)/.exec(mail?.text)?.[1],
    };
  }

  async function signIn(email: string, body = {}) {
    const { path, code } = await ask(email, body);
    const { items } = code ? await nobody.put(path, { code }) : { items: [] };
    return items.map((item) => ({ ...item, api: nobody.withKey(item.key) }));
  }

  return { server, mailbox, clock, nobody, ask, signIn };
}
