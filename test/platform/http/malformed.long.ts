import { expect, test } from '@jest/globals';
import { seeded } from '../../support/dice.js';
import { furnishedClub } from '../../support/furnished-club.js';
import { useServer } from '../../support/server.js';
import { Mangler } from './malformed-values.js';

/** For a longer search than this one, set these. */
const SEED = Number(process.env.MALFORMED_SEED ?? 216);
const REQUESTS_PER_READ = Number(process.env.MALFORMED_REQUESTS ?? 15);
const REQUESTS_PER_WRITE = 3 * REQUESTS_PER_READ;

const server = useServer();

const escaped = (value: unknown) =>
  encodeURIComponent((typeof value === 'string' ? value : JSON.stringify(value)).toWellFormed());

/** The addresses of a night in each state and of each game, as each state has code of its own. */
async function places() {
  const { night, parameters } = await furnishedClub(server);
  const { match } = parameters as { match?: string };
  const { nightId } = await night.api.get(`/v1/matches/${match}`);
  const nights = [night.id, night.id, nightId, await night.club.addNight(night.seasonId)];
  const { seasonId } = await night.api.get(`/v1/nights/${nightId}`);
  const ids = [...night.players, ...night.players, night.id, night.club.id];
  return { key: night.api.key, parameters, nights, seasons: [night.seasonId, seasonId], ids };
}

function malformedRequest(operation, place: Awaited<ReturnType<typeof places>>, dice) {
  const mangler = new Mangler(dice, server.contract.document.components.schemas, place.ids);
  const real = {
    ...place.parameters,
    night: dice.pick(place.nights),
    season: dice.pick(place.seasons),
  };
  const { parameters, requestBody } = operation;
  const mangled = ({ schema }) => escaped(mangler.mangle(undefined, schema));

  const path = operation.path.replace(/\{(\w+)\}/g, (_, name) =>
    dice.chance(requestBody ? 0.05 : 0.2)
      ? mangled(parameters.find((parameter) => parameter.name === name))
      : real[name],
  );
  const query = parameters
    .filter((parameter) => parameter.in === 'query' && dice.chance(0.4))
    .flatMap((parameter) => (dice.chance(0.1) ? [parameter, parameter] : [parameter]))
    .map((parameter) => `${parameter.name}=${mangled(parameter)}`);
  if (dice.chance(0.05)) query.push(dice.pick(['%', 'key=1&key=2', '__proto__=1', 'limit[]=1']));

  const key = operation['x-keys'].includes('organiser') ? place.key : server.admin.key;
  const headers = { authorization: `Bearer ${key}`, 'content-type': 'application/json' };
  if (dice.chance(0.1)) {
    const name = dice.pick(['content-type', 'last-event-id', 'accept', 'if-none-match']);
    headers[name] = escaped(mangler.text());
  }

  let body;
  if (requestBody) {
    const [[type, { schema, example }]] = Object.entries<{ schema; example }>(requestBody.content);
    if (type !== 'application/json') body = mangler.file(example);
    else if (dice.chance(0.05)) body = mangler.bytes();
    else {
      let value = mangler.localise(example);
      do value = mangler.mangle(value, schema);
      while (dice.chance(0.3));
      // The server would look up a webhook's host and call it, so no host but its own is named.
      if (typeof value?.url === 'string' && URL.canParse(value.url))
        value.url = server.url + new URL(value.url).pathname.replace(/^\/?/, '/');
      body = JSON.stringify(value);
    }
  }
  return { address: `${path}?${query.join('&')}`, headers, body };
}

test('malformed values sent to every route never get a 500, and every refusal is documented', async () => {
  const dice = seeded(SEED);
  const faults = [];
  let place = await places();
  let accepted = 0;

  // The admin's routes go over every club, so they come while there are few.
  const isAdmins = ({ path }) => Number(path.startsWith('/v1/admin/'));
  const operations = server.contract.operations.toSorted((a, b) => isAdmins(b) - isAdmins(a));
  for (const operation of operations) {
    const method = operation.method.toUpperCase();
    let changed = false;
    for (
      let left = operation.requestBody ? REQUESTS_PER_WRITE : REQUESTS_PER_READ;
      left > 0;
      left--
    ) {
      const { address, headers, body } = malformedRequest(operation, place, dice);
      const response = await fetch(server.url + address, { method, headers, body });
      const problem = response.ok ? await response.body?.cancel() : await response.json();
      changed ||= response.ok && method !== 'GET';
      if (response.ok) accepted++;

      // A spoilt path may lead to no route at all.
      const known = [...operation['x-error-codes'], 'not-found', 'invalid-request'];
      if (response.status >= 500 || (problem && !known.includes(problem.code)))
        faults.push(`${method} ${address} ${body}`.slice(0, 400) + ` -> ${problem.code}`);
    }
    if (!changed) continue;
    // Whatever was accepted has to be readable afterwards.
    for (const { method, path, name } of server.contract.operations) {
      if (method !== 'get' || path.endsWith('/live') || !path.includes('{')) continue;
      if (!dice.chance(0.3)) continue;
      const address = path.replace(/\{(\w+)\}/g, (_, name) => place.parameters[name]);
      await server.admin
        .withKey(place.key)
        .try.get(address)
        .catch((error) => faults.push(`${name} after ${operation.name}: ${error.message}`));
    }
    place = await places();
  }

  expect(faults).toEqual([]);
  expect(accepted).toBeGreaterThan(server.contract.operations.length);
  expect(await server.differences()).toEqual([]);
}, 900_000);
