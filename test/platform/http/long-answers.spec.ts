import { expect, test } from '@jest/globals';
import { foundClub } from '../../support/club.js';
import { useSharedServer } from '../../support/server.js';

const server = useSharedServer();

test('a list that is written in slices is the same JSON as its short pages, and has a tag', async () => {
  const { api, path } = await foundClub(server);
  const names = Array.from({ length: 401 }, (_, index) => `Zoë 🎲 [${index}]`);
  await api.send('post', `${path}/players/import`, ['Name', ...names].join('\n'), {
    'content-type': 'text/csv',
  });
  const items = [];
  for (let cursor = ''; cursor !== null;) {
    const page = await api.get(`${path}/players?limit=200${cursor}`);
    items.push(...page.items);
    cursor = page.nextCursor && `&cursor=${page.nextCursor}`;
  }
  expect(items).toHaveLength(401);

  const whole = `${path}/players?limit=1000`;
  const { text, type, headers } = await api.try.get(whole);
  expect([type, text]).toEqual(['application/json', JSON.stringify({ items, nextCursor: null })]);
  expect((await api.send('get', whole, undefined, { 'if-none-match': headers.etag })).status).toBe(
    304,
  );
});
