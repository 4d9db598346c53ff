import { describe, expect, test } from '@jest/globals';
import { useSharedServer } from './support/server.js';

const server = useSharedServer();

describe('the OpenAPI document', () => {
  test('gives each route a summary, a name of its own, its keys and its error codes', () => {
    const { operations } = server.contract;
    for (const operation of operations) {
      expect(operation).toMatchObject({
        summary: expect.stringMatching(/\w+ \w+/),
        description: expect.stringContaining('**Keys:**'),
        'x-error-codes': expect.arrayContaining(['unavailable']),
      });
    }
    expect(new Set(operations.map(({ operationId }) => operationId)).size).toBe(operations.length);
  });

  test('groups the operations by the three kinds of user, in order', async () => {
    const { tags } = await (await fetch(`${server.url}/openapi.json`)).json();
    const groups = tags.map(({ name }) => name);
    const kinds = groups.map((name) => name.split(':')[0]);
    expect(kinds.filter((kind, at) => kind !== kinds[at - 1])).toEqual([
      'Organisers',
      'Frontends',
      'Members',
    ]);
    const groupOf = Object.fromEntries(
      server.contract.operations.map(({ operationId, tags }) => [operationId, tags[0]]),
    );
    expect(groups).toEqual(expect.arrayContaining(Object.values(groupOf)));
    expect(groupOf).toMatchObject({
      makeSeason: 'Organisers: Seasons',
      postRoll: 'Frontends: Rolls',
      answerRsvp: 'Members: Attendance',
    });
  });

  test('gives each body and each answer an example that fits its schema', () => {
    const faults = server.contract.operations.flatMap(({ name, requestBody, responses }) =>
      [requestBody, responses[200], responses[201]]
        .flatMap((message) => Object.values<{ schema; example }>(message?.content ?? {}))
        .map(({ schema, example }) => server.contract.faultIn(schema, example))
        .flatMap((fault) => (fault ? `${name}: ${fault}` : [])),
    );
    expect(faults).toEqual([]);
  });

  const fits = (name: string, value) =>
    server.contract.faultIn({ $ref: `#/components/schemas/${name}` }, value) === null;
  const year = { name: '2027', startsOn: '2027-01-01', endsOn: '2027-12-31' };

  test.each([
    ['RollEntry', { number: 1, dice: [1, 2, 3] }, true],
    ['RollEntry', { number: 1, outcome: 'one', random: false }, true],
    ['RollEntry', { number: 1, random: true }, true],
    ['RollEntry', { number: 1 }, false],
    ['RollEntry', { number: 1, outcome: 'one', random: true }, false],
    ['NewSeason', { ...year, rules: { goal: 21 } }, true],
    ['NewSeason', { ...year, game: 'tablero', rules: { stake: 8 } }, true],
    ['NewSeason', { ...year, game: 'tablero', rules: { goal: 21 } }, false],
    ['NewSeason', { ...year, rules: { stake: 8 } }, false],
    ['NewNight', { startsAt: '2027-01-12T19:00', endsAt: '2027-01-12T22:00:00Z' }, true],
    ['NewNight', { startsAt: '2027-01-12T19:00:00Z', endsAt: '2027-01-12T22:00' }, true],
    ['NewNight', { startsAt: 'tonight' }, false],
    [
      'NightEvent',
      { version: 1, type: 'RoundReopened', at: '2027-01-12T19:00:00Z', data: { round: 1 } },
      true,
    ],
    [
      'NightEvent',
      { version: 1, type: 'RoundReopened', at: '2027-01-12T19:00', data: { round: 1 } },
      false,
    ],
    [
      'NightEvent',
      { version: 1, type: 'RollThrown', at: '2027-01-12T19:00:00Z', data: { round: 1 } },
      false,
    ],
  ])('as a %s, %j fits: %s', (name, value, expected) => {
    expect(fits(name, value)).toBe(expected);
  });

  test("gives a route's refusals, each with its own fields", () => {
    const { operations, document } = server.contract;
    const { responses } = operations.find(({ operationId }) => operationId === 'postRoll');
    const { oneOf } = responses[409].content['application/problem+json'].schema;
    expect(oneOf).toContainEqual({ $ref: '#/components/schemas/TableDoneProblem' });
    expect(oneOf).not.toContainEqual({ $ref: '#/components/schemas/IllegalActionProblem' });
    const { TableDoneProblem, NotFoundProblem } = document.components.schemas;
    expect(TableDoneProblem.properties.tally.$ref).toBe('#/components/schemas/Tally');
    expect(NotFoundProblem.properties).not.toHaveProperty('tally');
  });

  test("has a webhook for each type in a club's feed, and for a test", () => {
    const { webhooks, components } = server.contract.document;
    const inTheFeed = Object.keys(components.schemas.ClubEvent.discriminator.mapping);
    expect(Object.keys(webhooks)).toEqual([...inTheFeed, 'WebhookTested']);
    const { schema, example } = webhooks.BunkoThrown.post.requestBody.content['application/json'];
    expect(example).toMatchObject({ clubId: expect.any(String), data: { round: 1 } });
    expect(server.contract.faultIn(schema, example)).toBeNull();
  });

  test('is shown at /docs, with its scripts served from here', async () => {
    const page = await (await fetch(`${server.url}/docs`)).text();
    const scripts = [...page.matchAll(/<script src=['"]([^'"]+)/g)].map(
      ([, source]) => new URL(source, `${server.url}/docs`),
    );
    expect(scripts.length).toBeGreaterThan(0);
    for (const script of scripts) {
      expect(script.origin).toBe(server.url);
      const response = await fetch(script);
      expect([response.status, (await response.text()).length > 0]).toEqual([200, true]);
    }
  });
});
