import { expect, test } from '@jest/globals';
import { welcome } from '../../../src/cli/serve.js';
import { Addresses, networkUrls, reachOf } from '../../../src/platform/http/addresses.js';
import { readSettings } from '../../../src/platform/settings.js';
import { expectInvalid } from '../../support/api.js';
import { foundClub } from '../../support/club.js';
import { useSharedServer } from '../../support/server.js';

const server = useSharedServer();

test.each([
  ['http://localhost:3000', 'computer'],
  ['http://0.0.0.0:3000', 'computer'],
  ['http://[::]:3000', 'computer'],
  ['http://[::1]:3000', 'computer'],
  ['http://dice.localhost:3000', 'computer'],
  ['http://192.168.1.20:3000', 'network'],
  ['http://laptop.local:3000', 'network'],
  ['https://dice.example.org', 'internet'],
])('%s is reached from its %s', (url, reach) => {
  expect(reachOf(url)).toBe(reach);
});

test('phones are sent to the wifi, and not to loopback, a container or an unplugged cable', () => {
  const v4 = (address: string) => [{ family: 'IPv4', address }];
  const adapters = {
    lo: v4('127.0.0.1'),
    docker0: v4('172.17.0.1'),
    eth0: v4('169.254.3.4'),
    eth1: v4('10.0.0.5'),
    wlan0: [{ family: 'IPv6', address: 'fe80::1' }, ...v4('192.168.1.20')],
  };
  const urlsOf = (address: string) => networkUrls({ address, port: 3000 }, adapters);
  expect(urlsOf('0.0.0.0')).toEqual(['http://192.168.1.20:3000', 'http://10.0.0.5:3000']);
  expect(urlsOf('10.0.0.5')).toEqual(['http://10.0.0.5:3000']);
  expect(urlsOf('127.0.0.1')).toEqual([]);
});

test.each([
  [{}, 'http://localhost:3000', 'http://10.0.0.5:3000'],
  [{}, 'http://laptop.local:3000', 'http://laptop.local:3000'],
  [{ HEADTABLE_IN_CONTAINER: 'true' }, 'http://localhost:3000', 'http://localhost:3000'],
  [
    { HEADTABLE_PUBLIC_URL: 'https://dice.example.org/' },
    'http://a.lan',
    'https://dice.example.org',
  ],
])('with %j, a desk at %s makes links to %s', (env, origin, url) => {
  const listening = { address: () => ({ address: '10.0.0.5', port: 3000 }) };
  const host = { httpAdapter: { getHttpServer: () => listening } };
  expect(new Addresses(readSettings(env), host).transform(origin).url).toBe(url);
});

test('a public URL with a path is refused', () => {
  expect(() => readSettings({ HEADTABLE_PUBLIC_URL: 'https://example.org/dice' })).toThrow(
    'no path',
  );
});

test('the first start gives a link that makes a club, and a code for phones if they can reach it', () => {
  const first = { url: 'http://127.0.0.1:3000', newAdminKey: 'ht_a' };
  const onWifi = welcome(first, ['http://192.168.1.20:3000']).join('\n');
  expect(onWifi).toMatch(/█[^]*open http:\/\/192\.168\.1\.20:3000\/desk#key=ht_a /);
  const alone = welcome(first, []).join('\n');
  expect(alone).toMatch(/^[^█]*HOST=0\.0\.0\.0[^█]*127\.0\.0\.1:3000\/desk#key=ht_a$/);
  expect(welcome({ ...first, newAdminKey: null }, []).join()).not.toContain('key');
});

test('a link that no other device can open says so', async () => {
  const club = await foundClub(server);
  const invitation = await club.api.post(`/v1/players/${await club.addPlayer()}/invitation`, {});
  expect(invitation.warnings).toMatchObject([{ code: 'unreachable-links' }]);
  expect(await club.api.get('/v1/address')).toMatchObject({ url: server.url, reach: 'computer' });
  expect(await club.api.get('/v1/address?from=https://dice.example.org')).toMatchObject({
    url: 'https://dice.example.org',
    reach: 'internet',
  });
  await expectInvalid(club.api.try.get('/v1/address?from=javascript:1'), '/from');
});
