import { expect, test } from '@jest/globals';
import { foundClub } from '../../support/club.js';
import { useSharedServer } from '../../support/server.js';

const server = useSharedServer();

test('names are listed as people would sort them, from page to page', async () => {
  const names = ['alma', 'Ángela', 'Bea', 'Łucja', 'Øystein', 'Zoe'];
  const club = await foundClub(server);
  for (const name of names.toReversed()) await club.addPlayer({ name });

  const first = await club.api.get(`${club.path}/players?limit=2`);
  const rest = await club.api.get(`${club.path}/players?cursor=${first.nextCursor}`);
  expect([...first.items, ...rest.items].map(({ name }) => name)).toEqual(names);
});
