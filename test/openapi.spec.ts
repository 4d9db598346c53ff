import { describe, expect, test } from '@jest/globals';
import { useServer } from './support/server.js';

const server = useServer();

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

  test('gives each body and each answer an example that fits its schema', () => {
    const faults = server.contract.operations.flatMap(({ name, requestBody, responses }) =>
      [requestBody, responses[200], responses[201]]
        .flatMap((message) => Object.values<{ schema; example }>(message?.content ?? {}))
        .map(({ schema, example }) => server.contract.faultIn(schema, example))
        .flatMap((fault) => (fault ? `${name}: ${fault}` : [])),
    );
    expect(faults).toEqual([]);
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
