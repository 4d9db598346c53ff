// Checks the files that put Headtable on the internet: what Compose makes of docker-compose.yml, and
// deploy/Caddyfile in a real Caddy, with a certificate from Pebble. All of it stays on loopback.
// It needs docker-compose 2 or later, caddy, openssl, pebble and pebble-challtestsrv.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:https';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { createClient } from '../dist/client/index.js';
import { readSettings } from '../dist/platform/settings.js';
import { startServer } from '../dist/server.js';

const DOMAIN = 'dice.example.org';
const { PATH } = process.env;
const scratch = mkdtempSync(join(tmpdir(), 'headtable-deploy-'));
const children = [];

function compose(env) {
  const args = ['--env-file', '/dev/null', 'config', '--format', 'json'];
  return JSON.parse(execFileSync('docker-compose', args, { env: { PATH, ...env } })).services;
}

function checkCompose() {
  const plain = compose({});
  assert.equal(plain.caddy.deploy.replicas, 0);
  const { publicUrl, trustProxy } = readSettings(plain.headtable.environment);
  assert.deepEqual([publicUrl, trustProxy], [null, false]);

  const secure = compose({ HEADTABLE_DOMAIN: DOMAIN });
  assert.equal(secure.caddy.deploy.replicas, 1);
  const settings = readSettings(secure.headtable.environment);
  assert.equal(settings.publicUrl, `https://${DOMAIN}`);
  assert.ok(settings.trustProxy.includes('172.16.0.0/12'));

  const names = new Set();
  readSettings(new Proxy({}, { get: (_, name) => void names.add(name) }));
  const fixed = /^(PORT|HOST|DATABASE_URL|HEADTABLE_DATA_DIR|HEADTABLE_IN_CONTAINER)$/;
  const given = Object.fromEntries(
    [...names].flatMap((n) => (fixed.test(n) ? [] : [[n, `/${n}`]])),
  );
  const { environment } = compose(given).headtable;
  for (const name in given)
    assert.equal(environment[name], given[name], `${name} is not passed on`);
}

async function freePorts(count) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => server.address().port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}

/** Starts a program, and gives a function that waits for words in its log and gives the log. */
function start(command, args, env = {}) {
  const child = spawn(command, args, { env: { PATH, HOME: scratch, ...env } });
  children.push(child);
  let log = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (log += text));
  return async (words) => {
    for (let tries = 0; !words.test(log); tries++) {
      assert.ok(tries < 1200 && child.exitCode === null, `${command} never said ${words}:\n${log}`);
      await sleep(100);
    }
    return log;
  };
}

/** A fetch that trusts only `ca`, and finds every name on loopback. */
const fetchTrusting =
  (ca) =>
  async (url, init = {}) => {
    const { hostname: servername, host, port, pathname, search } = new URL(url);
    const headers = { host, ...Object.fromEntries(new Headers(init.headers)) };
    const { method, signal } = init;
    const path = pathname + search;
    const options = { host: '127.0.0.1', servername, port, path, method, headers, signal, ca };
    const [answer] = await once(request({ ...options, agent: false }).end(init.body), 'response');
    return new Response(Readable.toWeb(answer), {
      status: answer.statusCode,
      headers: answer.headers,
    });
  };

/** Gives Pebble's own certificate, and the root of those that it issues. */
async function startAuthority([dns, control, acme, management], httpPort, tlsPort) {
  const [certificate, privateKey] = ['pebble.crt', 'pebble.key'].map((name) => join(scratch, name));
  const subject = '-subj /CN=localhost -addext subjectAltName=DNS:localhost,IP:127.0.0.1';
  const making = `req -x509 -newkey rsa:2048 -nodes -days 1 ${subject}`.split(' ');
  execFileSync('openssl', [...making, '-keyout', privateKey, '-out', certificate], {
    stdio: 'pipe',
  });

  const only = ['-http01=', '-https01=', '-tlsalpn01=', '-defaultIPv6='];
  const at = [`-dns01=127.0.0.1:${dns}`, `-management=127.0.0.1:${control}`];
  await start('pebble-challtestsrv', [...only, ...at])(/Starting management server/);

  const config = join(scratch, 'pebble.json');
  const listenAddress = `127.0.0.1:${acme}`;
  const managementListenAddress = `127.0.0.1:${management}`;
  const pebble = {
    listenAddress,
    managementListenAddress,
    certificate,
    privateKey,
    httpPort,
    tlsPort,
  };
  writeFileSync(config, JSON.stringify({ pebble }));
  const calm = { PEBBLE_VA_NOSLEEP: '1', PEBBLE_WFE_NONCEREJECT: '0' };
  await start(
    'pebble',
    ['-config', config, '-dnsserver', `127.0.0.1:${dns}`],
    calm,
  )(/ACME directory/);
  await sleep(500);
  const root = await fetchTrusting(readFileSync(certificate))(
    `https://localhost:${management}/roots/0`,
  );
  return { certificate, root: await root.text() };
}

/** Gives the keys that it used. */
async function playRound(admin) {
  const { url, fetch } = admin.connection;
  const { id: club, organiserKey: key } = await admin.makeClub(
    {},
    { name: 'Dice', timeZone: 'UTC' },
  );
  const api = createClient({ url, fetch, key });
  const players = [];
  for (const name of 'ABCD') players.push((await api.makePlayer({ club }, { name })).id);
  const year = { name: '2027', startsOn: '2027-01-01', endsOn: '2027-12-31' };
  const { id: season } = await api.makeSeason({ club }, year);
  const { id: night } = await api.makeNight({ season }, { startsAt: '2027-01-12T19:00' });
  await api.startNight({ night }, { players });
  const {
    items: [card],
  } = await api.makeTableKeys({ night }, {});
  assert.ok(card.url.startsWith(`${url}/table/`));

  const feed = await fetch(`${url}/v1/nights/${night}/live?key=${card.key}`, {
    signal: AbortSignal.timeout(60_000),
  });
  assert.equal(feed.headers.get('strict-transport-security'), 'max-age=31536000');
  await api.ringBell({ night, round: 1 }, { kind: 'open' });
  const pad = createClient({ url, fetch, key: card.key });
  await pad.postRoll({ night, round: 1, table: 1 }, { number: 1, dice: [1, 1, 1] });
  let heard = '';
  for await (const text of feed.body.pipeThrough(new TextDecoderStream()))
    if ((heard += text).includes('RollThrown')) break;
  assert.match(heard, /RollThrown/);
  return [admin.connection.key, key, card.key];
}

async function checkCaddy() {
  const [httpPort, httpsPort, ...ports] = await freePorts(6);
  const { certificate, root } = await startAuthority(ports, httpPort, httpsPort);
  const url = `https://${DOMAIN}:${httpsPort}`;
  const env = { PORT: '0', HEADTABLE_PUBLIC_URL: url, HEADTABLE_TRUST_PROXY: 'loopback' };
  const server = await startServer({ ...readSettings(env), dataDir: null, logLevel: 'error' });
  try {
    const caddySays = start('caddy', ['run', '--config', 'deploy/Caddyfile'], {
      HEADTABLE_DOMAIN: DOMAIN,
      HEADTABLE_UPSTREAM: new URL(server.url).host,
      CADDY_OPTIONS: `admin off
        default_bind 127.0.0.1
        http_port ${httpPort}
        https_port ${httpsPort}
        acme_ca https://127.0.0.1:${ports[2]}/dir
        acme_ca_root ${certificate}`,
    });
    await caddySays(/certificate obtained successfully/);
    await sleep(500);

    const fetch = fetchTrusting(root);
    const claim = { headers: { 'x-forwarded-for': '203.0.113.9' } };
    const { request: seen } = await (await fetch(`${url}/v1/address`, claim)).json();
    assert.deepEqual(seen, { origin: url, address: '127.0.0.1', forwarded: true });
    const keys = await playRound(createClient({ url, fetch, key: server.newAdminKey }));

    // Caddy logs a request when it cannot pass it on.
    await server.stop();
    const headers = { authorization: `Bearer ${keys[0]}`, referer: `${url}/?key=${keys[2]}` };
    assert.equal((await fetch(`${url}/v1/me?key=${keys[1]}`, { headers })).status, 502);
    const log = await caddySays(/"status": ?502/);
    for (const key of keys) assert.ok(!log.includes(key), `A key is in Caddy's log:\n${log}`);
  } finally {
    await server.stop();
  }
}

try {
  checkCompose();
  await checkCaddy();
  console.log('Compose passes every setting on, and a round was played through Caddy over https.');
} finally {
  for (const child of children) child.kill('SIGKILL');
  rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
}
