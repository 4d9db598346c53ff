import { describe, expect, test } from '@jest/globals';
import type { Api } from '../support/api.js';
import { foundClub } from '../support/club.js';
import { furnishedClub } from '../support/furnished-club.js';
import { useSharedServer } from '../support/server.js';
import { askToJoin, furnish as furnishRequest } from './permissions/getting-in.js';
import { furnish as furnishWebhook } from './permissions/notifications.js';
import { WHO_MAY } from './who-may.js';

const server = useSharedServer();

const SHUT_OUT = { 401: 'unauthenticated', 403: 'forbidden' };

/** Writes carry a body that no route accepts, so that being let in changes nothing. */
async function call({ key }: Api, method: string, address: string) {
  const writes = !['get', 'delete'].includes(method);
  const response = await fetch(server.url + address, {
    method: method.toUpperCase(),
    headers: {
      ...(key && { authorization: `Bearer ${key}` }),
      ...(writes && { 'content-type': 'application/json' }),
    },
    body: writes ? '{"noSuchField":true}' : undefined,
  });
  if (response.status === 404)
    return (await response.json()).detail.includes("the key is this club's")
      ? 'not-found'
      : 'let in';
  await response.body?.cancel();
  return (
    SHUT_OUT[response.status] ??
    (response.status < 500 ? 'let in' : `failed with ${response.status}`)
  );
}

describe('who may call what', () => {
  test('every route says who may call it, and the OpenAPI document agrees', () => {
    const documented = server.contract.operations.map(({ name, ...operation }) => [
      name,
      operation['x-keys'].toSorted(),
    ]);
    const intended = Object.entries(WHO_MAY).map(([name, roles]) => [name, roles.toSorted()]);
    expect(Object.fromEntries(documented)).toEqual(Object.fromEntries(intended));
  });

  test("an id of another club's is not found, wherever it stands in an address", async () => {
    const [ours, theirs] = [await furnishedClub(server), await furnishedClub(server)];
    const outcomes = {};
    for (const { name, method, path, parameters } of server.contract.operations) {
      const ids = parameters.filter((each) => each.in === 'path' && each.schema.format === 'uuid');
      for (const { name: id } of ids.slice(1)) {
        const address = ours.addressOf(path.replace(`{${id}}`, theirs.parameters[id]));
        outcomes[`${name} with their ${id}`] = await call(ours.keys.organiser, method, address);
      }
    }
    expect(outcomes).toHaveProperty(['PUT /v1/nights/{night}/rsvps/{player} with their player']);
    expect(Object.entries(outcomes).filter(([, outcome]) => outcome !== 'not-found')).toEqual([]);
  });

  test.each([
    ['private', false],
    ['public', true],
  ])(
    "every route of a %s club meets every kind of key, none, and another club's",
    async (_, isPublic) => {
      const ours = await furnishedClub(server, { public: isPublic });
      const theirs = await furnishedClub(server);
      const applicant = server.admin.withKey((await askToJoin(ours.night.club)).key);
      const [found, expected] = [{}, {}];

      for (const { name, method, path } of server.contract.operations) {
        const may = (role: string) =>
          WHO_MAY[name].includes(role) || WHO_MAY[name].includes('anyone');
        const check = async (who: string, api: Api, outcome: string, at = path) => {
          const deletesClub = name === 'DELETE /v1/clubs/{club}' && outcome === 'let in';
          const spare = deletesClub ? await foundClub(server) : null;
          const caller = spare && api !== server.admin ? spare.api : api;
          const address = spare?.path ?? ours.addressOf(at);
          found[`${name} with ${who}`] = await call(caller, method, address);
          expected[`${name} with ${who}`] = outcome;
          if (name === 'DELETE /v1/webhooks/{webhook}')
            Object.assign(ours.parameters, await furnishWebhook(ours.night));
          if (name === 'DELETE /v1/join-requests/{request}')
            Object.assign(ours.parameters, await furnishRequest(ours.night));
        };
        const byRole = (role: string) => (may(role) ? 'let in' : 'forbidden');

        for (const [role, api] of Object.entries({ admin: server.admin, ...ours.keys })) {
          // These would revoke the key that the other routes are to be tried with.
          const revokes = /^DELETE .*\/keys/.test(name) && role !== 'admin' && may(role);
          if (revokes) {
            const { club } = ours.night;
            const player = await club.addPlayer();
            const spare = await club.key(role, { playerId: player });
            const key = (await spare.get('/v1/me')).keyId;
            const own = path.replace('{player}', player).replace('{key}', key);
            await check(`a key of role ${role}`, spare, 'let in', own);
          } else await check(`a key of role ${role}`, api, byRole(role));
        }
        for (const [role, api] of Object.entries(theirs.keys)) {
          await check(
            `another club's ${role} key`,
            api,
            path.includes('{') && !may('anyone') ? 'not-found' : byRole(role),
          );
        }
        await check('a key that waits for approval', applicant, byRole('applicant'));
        const open = may('anyone') || (isPublic && may('public'));
        await check('no key', server.admin.withKey(null), open ? 'let in' : 'unauthenticated');
        await check(
          'a made-up key',
          server.admin.withKey('ht_made-up'),
          may('anyone') ? 'let in' : 'unauthenticated',
        );
      }
      expect(found).toEqual(expected);
    },
  );
});
