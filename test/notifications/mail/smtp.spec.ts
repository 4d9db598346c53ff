import { afterEach, describe, expect, test } from '@jest/globals';
import { deliver, needsTls } from '../../../src/notifications/mail/smtp.js';
import { Mailbox, PUBLIC_URL } from '../../support/mailbox.js';

const ANA = 'ana@example.org';
/** The test server's own certificate is signed by nobody. */
const WITH_STARTTLS = { disabledCommands: [], authOptional: false };
const TRUSTING = 'tls.rejectUnauthorized=false';

let mailbox: Mailbox;
const open = async (options = {}) => (mailbox = await new Mailbox(options).open());
afterEach(() => mailbox?.close());

function send(start = 'smtp://', query = '') {
  const smtpUrl = `${start}127.0.0.1:${mailbox.port}?${query}`;
  return deliver(
    { smtpUrl, from: 'dice@example.org', publicUrl: PUBLIC_URL, dailyLimit: 1 },
    { id: 'one', to: { name: 'Ana', address: ANA }, subject: 'Dice', text: 'Hello' },
  );
}

describe('a password', () => {
  test.each([
    ['smtp://dice:secret@mail.example.org:587', true],
    ['smtp://dice:secret@192.168.1.9', true],
    ['smtp://dice:secret@localhost.example.org', true],
    ['smtp://dice:secret@127.0.0.1.example.org', true],
    ['smtp://dice:secret@mail.localhost', true],
    ['smtp://dice:secret@0.0.0.0', true],
    ['smtp://dice:secret@localhost:25', false],
    ['smtp://dice:secret@LOCALHOST', false],
    ['smtp://dice:secret@127.0.0.1', false],
    ['smtp://dice:secret@[::1]:25', false],
    ['smtp://mail.example.org', false],
  ])('in %s needs TLS: %s', (url, needed) => {
    expect(needsTls(url)).toBe(needed);
  });

  test.each(['', '&ignoreTLS=true', '&opportunisticTLS=true'])(
    'that needs TLS is not sent to a server without it%s',
    async (more) => {
      await open();
      expect(await send('smtp://dice:right@', `requireTLS=true${more}`)).toMatchObject({
        kind: 'blocked',
        problem: expect.stringContaining('offers no encryption'),
      });
      expect([mailbox.logins, mailbox.received]).toEqual([[], []]);
    },
  );

  test.each([
    ['smtp', WITH_STARTTLS],
    ['smtps', { secure: true }],
  ])('goes by %s only to a server whose certificate is trusted', async (scheme, options) => {
    await open(options);
    expect(await send(`${scheme}://dice:right@`)).toMatchObject({
      kind: 'blocked',
      problem: expect.stringContaining('certificate'),
      mayHaveArrived: false,
    });
    expect(await send(`${scheme}://dice:right@`, TRUSTING)).toBeNull();
    expect(mailbox.logins).toEqual([{ password: 'right', secure: true }]);
    expect(mailbox.received[0].header('list-unsubscribe')).toBeUndefined();
  });

  test('that is missing blocks the mail', async () => {
    await open(WITH_STARTTLS);
    expect(await send('smtp://', TRUSTING)).toMatchObject({ kind: 'blocked' });
  });
});

test.each([
  ['greeting', '554 No service here', 'blocked'],
  ['sender', '550 Who are you', 'blocked'],
  ['recipient', '550 5.4.5 Enough for today', 'blocked'],
  ['recipient', '421 Closing', 'blocked'],
  ['recipient', `554 5.7.1 <${ANA}>: Relay access denied`, 'blocked'],
  ['recipient', '553 5.7.1 Sender address rejected: not owned by user', 'blocked'],
  ['data', '550 5.4.5 Daily user sending limit exceeded', 'blocked'],
  ['data', '454 Daily message quota exceeded', 'blocked'],
  ['recipient', '550 No such mailbox', 'refused'],
  ['recipient', '550 5.1.1 User unknown in relay recipient table', 'refused'],
  ['recipient', '552 5.2.2 Mailbox is over quota', 'refused'],
  ['recipient', '550 5.7.1 <authenticator@example.org>: Access denied', 'refused'],
  ['data', '552 5.3.4 Message too big', 'refused'],
  ['data', '554 5.7.1 Looks like spam', 'refused'],
  ['recipient', '450 4.2.0 Greylisted', 'deferred'],
])('at the %s, "%s" means %s', async (step, reply, kind) => {
  await open();
  if (step === 'recipient') mailbox.refusals.set(ANA, reply);
  else mailbox.refusesAt = { [step]: reply };
  expect(await send()).toMatchObject({
    kind,
    // Other clubs are shown why mail is blocked.
    problem: expect.stringContaining(reply.replace(ANA, '…')),
    mayHaveArrived: false,
  });
});
