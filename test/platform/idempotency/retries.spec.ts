import { randomUUID } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { Retries } from '../../../src/platform/idempotency/retries.js';
import { expectProblem } from '../../support/api.js';
import { foundClub } from '../../support/club.js';
import { useSharedServer } from '../../support/server.js';

const server = useSharedServer();

test('an id that the server once gave to something is taken', async () => {
  const club = await foundClub(server);
  const twin = { id: await club.addPlayer(), name: 'Dolores' };
  await expectProblem(club.api.try.post(`${club.path}/players`, twin), 409, 'id-taken');
});

test("a clash on anything else is not blamed on the client's id", async () => {
  const club = await foundClub(server);
  const playerId = await club.addPlayer();
  const nightId = await club.addNight(await club.addSeason());
  const writes = [
    (db) => db.key.create({ data: { id: randomUUID(), role: 'member', hash: 'the same' } }),
    (db) => db.rsvp.create({ data: { nightId, playerId, answer: 'yes' } }),
  ];
  for (const write of writes) {
    const twice = server.app
      .get(Retries)
      .once(club, { id: randomUUID(), digest: '' }, async ({ transaction }) => {
        await write(transaction);
        await write(transaction);
      });
    await expect(twice).rejects.toMatchObject({ code: 'P2002' });
  }
});
