// Outside `npm run test:browser`, as it needs Debian's webkit2gtk-driver, firefox-esr and xvfb:
//   xvfb-run -a npm run jest -- --testMatch '**/test/browser/other-browsers.ts'
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, type Socket, connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { startNight } from '../support/bunko-night.js';
import { foundClub } from '../support/club.js';
import { eventually } from '../support/eventually.js';
import { useSharedServer } from '../support/server.js';
import { NAMES, addNamed } from './people.js';

const server = useSharedServer();

interface Browser {
  goto(url: string): Promise<unknown>;
  read(expression: string): Promise<unknown>;
  click(xpath: string): Promise<unknown>;
  screenshot(): Promise<Buffer>;
  close(): Promise<unknown>;
}

/** A way to the server that can be cut, since these browsers cannot be told to go offline. */
async function startRelay() {
  const sockets = new Set<Socket>();
  let isCut = false;
  const relay = createServer((near) => {
    if (isCut) return void near.destroy();
    const far = connect(Number(new URL(server.url).port), '127.0.0.1');
    for (const socket of [near, far]) sockets.add(socket.on('error', () => near.destroy()));
    near.pipe(far).pipe(near);
  }).listen(0, '127.0.0.1');
  await once(relay, 'listening');
  const cut = (now: boolean) => {
    isCut = now;
    if (now) sockets.forEach((socket) => socket.destroy());
  };
  const close = () => {
    cut(true);
    return once(relay.close(), 'close');
  };
  return { port: (relay.address() as AddressInfo).port, cut, close };
}

async function startWebKit(): Promise<Browser> {
  const { port, close } = await startRelay();
  await close();
  const driver = spawn('WebKitWebDriver', [`--port=${port}`, '--host=127.0.0.1'], {
    stdio: 'ignore',
  });
  await once(driver, 'spawn');
  const call = async (method: string, path: string, body?: object) => {
    expect(driver.exitCode).toBeNull();
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = (await response.json()) as { value };
    if (!response.ok) throw new Error(JSON.stringify(value));
    return value;
  };
  try {
    await eventually(() => call('GET', '/status'));
    const session = `/session/${(await call('POST', '/session', { capabilities: {} })).sessionId}`;
    return {
      goto: (url) => call('POST', `${session}/url`, { url }),
      read: (script) =>
        call('POST', `${session}/execute/sync`, { script: `return ${script}`, args: [] }),
      click: async (value) => {
        const found = await call('POST', `${session}/element`, { using: 'xpath', value });
        await call('POST', `${session}/element/${String(Object.values(found)[0])}/click`, {});
      },
      screenshot: async () => Buffer.from(await call('GET', `${session}/screenshot`), 'base64'),
      close: () => call('DELETE', session).finally(() => driver.kill()),
    };
  } catch (error) {
    driver.kill();
    throw error;
  }
}

const FIREFOX_PREFERENCES = {
  'marionette.port': 0,
  'network.dns.disabled': true,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
};

/** Debian has no geckodriver, so this speaks Marionette: WebDriver's commands as `length:JSON`. */
async function startFirefox(): Promise<Browser> {
  const profile = mkdtempSync(join(tmpdir(), 'headtable-firefox-'));
  const preferences = Object.entries(FIREFOX_PREFERENCES).map(
    ([name, value]) => `user_pref("${name}", ${value});`,
  );
  writeFileSync(join(profile, 'user.js'), preferences.join('\n'));
  const firefox = spawn(
    'firefox-esr',
    ['--headless', '--marionette', '--no-remote', '--profile', profile],
    { stdio: 'ignore' },
  );
  const close = async () => {
    if (firefox.kill()) await once(firefox, 'exit');
    rmSync(profile, { recursive: true, maxRetries: 5 });
  };
  try {
    const port = await eventually(
      () => readFileSync(join(profile, 'MarionetteActivePort'), 'utf8'),
      120,
    );
    const socket = connect(Number(port), '127.0.0.1');
    const chunks = socket[Symbol.asyncIterator]();
    const receive = async () => {
      for (let bytes = Buffer.alloc(0); ;) {
        bytes = Buffer.concat([bytes, (await chunks.next()).value]);
        const start = bytes.indexOf(':') + 1;
        if (bytes.length - start === parseInt(bytes.toString()))
          return JSON.parse(bytes.subarray(start).toString());
      }
    };
    const call = async (command: string, body: object) => {
      const text = JSON.stringify([0, 1, `WebDriver:${command}`, body]);
      socket.write(`${Buffer.byteLength(text)}:${text}`);
      const [, , error, result] = await receive();
      if (error) throw new Error(error.message);
      return result?.value;
    };
    await receive();
    await call('NewSession', {});
    return {
      goto: (url) => call('Navigate', { url }),
      read: (script) => call('ExecuteScript', { script: `return ${script}`, args: [] }),
      click: async (value) => {
        const [id] = Object.values(await call('FindElement', { using: 'xpath', value }));
        await call('ElementClick', { id });
      },
      screenshot: async () => Buffer.from(await call('TakeScreenshot', { full: false }), 'base64'),
      close: () => {
        socket.destroy();
        return close();
      },
    };
  } catch (error) {
    await close();
    throw error;
  }
}

test.each([
  ['WebKit', startWebKit],
  ['Firefox', startFirefox],
])(
  'a round is played in %s, partly offline',
  async (name, start) => {
    const club = await foundClub(server);
    const night = await startNight(
      club,
      await club.addSeason(),
      await addNamed(club, NAMES.slice(0, 8)),
    );
    const cards = await night.tableKeys();
    const browser = await start();
    const relay = await startRelay();
    const visit = (path: string, key: string) =>
      browser.goto(`http://127.0.0.1:${relay.port}${path}#key=${key}`);
    const scan = (table: number) => visit(`/table/${night.id}/${table}`, cards[table - 1].key);
    const see = (text: string) =>
      eventually(async () =>
        expect(await browser.read('document.body.textContent')).toContain(text),
      );
    const press = async (...labels: string[]) => {
      for (const label of labels) {
        // Past the time in which a second press is taken for a slip.
        await sleep(700);
        const enabled = 'not(@disabled or ancestor::fieldset[@disabled])';
        await eventually(() =>
          browser.click(`//*[self::button or self::label][${enabled}][contains(., "${label}")]`),
        );
      }
    };
    const photograph = async (page: string) => {
      const folder = process.env.SCREENSHOTS;
      if (folder) writeFileSync(join(folder, `${name}-${page}.png`), await browser.screenshot());
    };

    try {
      await scan(1);
      await press('Ring in round 1', 'Two', 'Miss', 'Bunkette', 'Undo Bunkette');
      await see('Undo Miss');
      await see('Every tap is sent');
      await photograph('rolls');
      relay.cut(true);
      await press('One');
      await see('Offline: 1 tap not sent');

      await scan(2);
      await press('We are still in round 1', 'one figure for each turn', NAMES[5], '3');
      await see('Offline: 2 taps not sent');
      await photograph('turns');
      relay.cut(false);
      await see('Every tap is sent');
      await press(NAMES[6], 'Bunko', 'Save the turn');
      await see('The next seats appear here when every table is in');
      await scan(1);
      await press('Table 1 is right at 2 to 1');
      await see('For round 2');

      expect(await night.round()).toMatchObject({
        status: 'settled',
        tables: [{ points: { a: 2, b: 1 } }, { points: { a: 21, b: 3 } }],
      });
      await visit(`/board/${night.id}`, (await club.key('viewer')).key);
      await see('Find your table on your phone');
      await photograph('board');
    } finally {
      await browser.close();
      await relay.close();
    }
  },
  240_000,
);
