import { expect, test } from '@jest/globals';
import { expectProblem } from '../support/api.js';
import { foundClub } from '../support/club.js';
import { useSharedServer } from '../support/server.js';

const server = useSharedServer();

test("a deleted club's things are gone, though their owner was remembered, and their ids stay taken", async () => {
  const [gone, other] = [await foundClub(server, { public: true }), await foundClub(server)];
  const nobody = server.admin.withKey(null);
  const id = await gone.addSeason();
  const season = await nobody.get(`/v1/seasons/${id}`);
  expect(await nobody.get(gone.path)).toMatchObject({ name: 'Maple Street' });

  await server.admin.delete(gone.path);
  await expectProblem(server.admin.try.get(gone.path), 404, 'not-found');
  await expectProblem(nobody.try.get(`/v1/seasons/${id}`), 401, 'unauthenticated');
  await expectProblem(other.api.try.get(`/v1/seasons/${id}`), 404, 'not-found');
  const { name, startsOn, endsOn } = season;
  await expectProblem(
    other.api.try.post(`${other.path}/seasons`, { id, name, startsOn, endsOn }),
    409,
    'id-taken',
  );
});
