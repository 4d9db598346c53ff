import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readdir, stat, statfs } from 'node:fs/promises';
import { join } from 'node:path';
import { deliver } from '../notifications/mail/smtp.js';
import type { ServerAddress } from '../operations/address.controller.js';
import { DAILY, backupFolderOf } from '../operations/backup-folder.js';
import { isEveryAddress, networkUrls, reachOf, urlOf } from '../platform/http/addresses.js';
import type { Settings } from '../platform/settings.js';
import { ZONE_RULES_VERSION } from '../platform/time/times.js';

/** A `fault` keeps something from working. A `note` may be as the operator wants it. */
interface Finding {
  readonly verdict: 'ok' | 'note' | 'fault';
  readonly found: string;
  readonly remedy?: string;
}

const ok = (found: string): Finding => ({ verdict: 'ok', found });
const note = (found: string, remedy: string): Finding => ({ verdict: 'note', found, remedy });
const fault = (found: string, remedy: string): Finding => ({ verdict: 'fault', found, remedy });

const PATIENCE_MS = 10_000;
const DAY_MS = 86_400_000;
const LEAST_FREE_MB = 500;
/** Reserved for examples, so no visitor really has it. */
const CLAIMED_ADDRESS = '203.0.113.9';

/** Checks the installation that the settings describe, and gives whether it has no fault. */
export async function examine(settings: Settings, mailTo?: string): Promise<boolean> {
  const checks: Record<string, () => Promise<Finding> | Finding> = {
    Server: () => checkServer(settings),
    Address: () => checkAddress(settings),
    Proxy: () => checkProxy(settings),
    Mail: () => checkMail(settings, mailTo),
    Backups: () => checkBackups(settings),
    Disk: () => checkDisk(settings),
    'Time zones': () => checkZoneRules(ZONE_RULES_VERSION, new Date()),
  };
  let isSound = true;
  for (const [name, check] of Object.entries(checks)) {
    const { verdict, found, remedy } = await check();
    console.log(`${verdict.padEnd(6)}${name}: ${found}${remedy ? `\n      ${remedy}` : ''}`);
    isSound &&= verdict !== 'fault';
  }
  return isSound;
}

/** Gives the answer, or in words why none came. */
function ask(url: string, headers = {}): Promise<Response | string> {
  return fetch(url, {
    headers,
    redirect: 'manual',
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch((error: unknown) => (((error as Error).cause ?? error) as Error).message);
}

async function checkServer({ host, port }: Settings): Promise<Finding> {
  const url = urlOf(isEveryAddress(host) ? '127.0.0.1' : host, port);
  const answer = await ask(`${url}/health`);
  if (typeof answer === 'string')
    return fault(
      `Nothing answers at ${url} (${answer}).`,
      'Start "headtable serve", and run this with the same settings.',
    );
  if (answer.ok) return ok(`It answers at ${url}, and its database takes writes.`);
  return fault(
    `${url}/health answers ${answer.status}.`,
    "Check that the database is up, is not read-only and has room. The server's log has the cause.",
  );
}

async function askAddress(publicUrl: string): Promise<ServerAddress | string> {
  const answer = await ask(`${publicUrl}/v1/address`, { 'x-forwarded-for': CLAIMED_ADDRESS });
  if (typeof answer === 'string') return answer;
  const body = (await answer.json().catch(() => null)) as Partial<ServerAddress> | null;
  return body?.request ? (body as ServerAddress) : `something else answers, with ${answer.status}`;
}

async function checkAddress({ publicUrl, host, port, inContainer }: Settings): Promise<Finding> {
  const remedy = 'For members at home, give it a domain with https, and set HEADTABLE_PUBLIC_URL.';
  if (publicUrl === null) {
    const [url] = inContainer ? [] : networkUrls({ address: host, port });
    return url === undefined
      ? note('It knows no address for other devices.', `For the wifi, set HOST=0.0.0.0. ${remedy}`)
      : note(`Phones reach it at ${url}, on this network only.`, remedy);
  }
  const seen = await askAddress(publicUrl);
  if (typeof seen === 'string')
    return fault(
      `${publicUrl} does not lead to Headtable (${seen}).`,
      "Point the name at this machine, open ports 80 and 443, and look for the certificate in the proxy's log.",
    );
  if (seen.url !== publicUrl)
    return fault(
      `The server at ${publicUrl} makes links to ${seen.url}.`,
      'Give it this HEADTABLE_PUBLIC_URL, and restart it.',
    );
  if (reachOf(publicUrl) !== 'internet')
    return note(`${publicUrl} answers, but cannot be reached from elsewhere.`, remedy);
  return publicUrl.startsWith('https:')
    ? ok(`${publicUrl} leads to Headtable.`)
    : fault(`${publicUrl} sends keys unencrypted.`, 'Put Caddy in front: see deploy/Caddyfile.');
}

async function checkProxy({ publicUrl, port }: Settings): Promise<Finding> {
  if (publicUrl === null) return ok('None is needed without a public address.');
  const seen = await askAddress(publicUrl);
  if (typeof seen === 'string') return note('It was not checked.', 'Mend the address first.');
  const { origin, address, forwarded } = seen.request;
  if (address === CLAIMED_ADDRESS)
    return fault(
      'Visitors can claim any address, and so escape the limits.',
      'Have the proxy replace X-Forwarded-For, and name only the proxy in HEADTABLE_TRUST_PROXY.',
    );
  if (publicUrl === urlOf(new URL(publicUrl).hostname, port)) return ok('There is none.');
  if (forwarded && origin === publicUrl) return ok('Its headers arrive, and are believed.');
  return fault(
    `The server sees requests to ${origin} from ${address}${forwarded ? '' : ', so all visitors share one limit'}.`,
    `Have the proxy send X-Forwarded-For, -Proto and -Host${forwarded ? '' : `, and set HEADTABLE_TRUST_PROXY=${address}`}.`,
  );
}

async function checkMail(
  { mail }: Settings,
  to = mail?.from.replace(/.*<|>/g, ''),
): Promise<Finding> {
  if (mail === null || to === undefined)
    return note(
      'It is off, so nobody gets reminders or can sign in by mail.',
      'Set HEADTABLE_SMTP_URL, HEADTABLE_MAIL_FROM and HEADTABLE_PUBLIC_URL.',
    );
  const failure = await deliver(mail, {
    id: randomUUID(),
    to: { name: '', address: to },
    subject: 'A test from Headtable',
    text: `The server at ${mail.publicUrl} can send mail.\n`,
  });
  if (failure === null) return ok(`A test went to ${to}. See that it is not taken for spam.`);
  return fault(
    `${failure.problem} (${failure.cause})`,
    'Check HEADTABLE_SMTP_URL, and that its account may send as HEADTABLE_MAIL_FROM.',
  );
}

async function checkBackups(settings: Settings): Promise<Finding> {
  const folder = backupFolderOf(settings);
  if (folder === null)
    return note(
      'Headtable takes none.',
      'Unless something else does, set HEADTABLE_BACKUP_DIR, with HEADTABLE_BACKUPS_KEPT above 0.',
    );
  const names = await readdir(folder).catch(() => []);
  const newest = names.sort().findLast((name) => DAILY.test(name));
  const takenAt = newest === undefined ? 0 : (await stat(join(folder, newest))).mtimeMs;
  if (Date.now() - takenAt < 2 * DAY_MS)
    return ok(`The newest is ${join(folder, newest ?? '')}. Keep copies on another machine.`);
  return fault(
    `${folder} has none from the last two days that this user can read.`,
    'Look for "backup failed" in the log, and check that the server may write there.',
  );
}

async function checkDisk(settings: Settings): Promise<Finding> {
  const folders = [
    settings.databaseUrl === null ? settings.dataDir : null,
    backupFolderOf(settings),
  ];
  const found: string[] = [];
  for (const folder of folders) {
    if (folder === null || !existsSync(folder)) continue;
    const { bavail, bsize } = await statfs(folder);
    const free = Math.floor((bavail * bsize) / 1e6);
    if (free < LEAST_FREE_MB)
      return fault(
        `${folder} has only ${free} MB free.`,
        'Free some space, or keep fewer backups. A full disk stops every write.',
      );
    found.push(`${folder} has ${free.toLocaleString('en-US')} MB free.`);
  }
  return ok(found.join(' ') || 'Headtable keeps nothing on this machine.');
}

/** A version names only its year. Node is given half a year to take in the next year's first. */
export function checkZoneRules(version: string, now: Date): Finding {
  const due = new Date(now.getTime() - 182 * DAY_MS).getUTCFullYear();
  if (parseInt(version) >= due) return ok(`The rules are of ${version}.`);
  return note(
    `The rules are of ${version}, so a zone that has changed its clocks since may be an hour out.`,
    'Upgrade Node to the newest release of 24, and restart.',
  );
}
