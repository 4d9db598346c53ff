import { expect, test } from '@jest/globals';
import { expectInvalid } from '../../support/api.js';
import { foundClub } from '../../support/club.js';
import { useSharedServer } from '../../support/server.js';

const server = useSharedServer();

test.each(['BST', 'CST', 'ist', 'PST', 'SystemV/CST6'])(
  '%s is refused as a new zone',
  async (timeZone) => {
    await expectInvalid(server.admin.try.post('/v1/clubs', { name: 'Elm', timeZone }), '/timeZone');
    const club = await foundClub(server);
    await expectInvalid(club.api.try.patch(club.path, { timeZone }), '/timeZone');
  },
);

test.each(['UTC', 'CET', 'GB', 'US/Central', 'Japan', 'Etc/GMT+6'])(
  '%s is accepted',
  async (timeZone) => {
    const club = await foundClub(server, { timeZone });
    expect(await club.api.get(club.path)).toMatchObject({ timeZone });
  },
);

async function monthlyNights(club) {
  const season = `/v1/seasons/${await club.addSeason()}`;
  const { id } = await club.api.post(`${season}/schedules`, {
    firstAt: '2027-02-09T19:00',
    rrule: 'FREQ=MONTHLY;BYDAY=2TU;COUNT=3',
  });
  const times = async () =>
    (await club.api.all(`${season}/nights`)).map(({ startsAt }) => startsAt);
  return { id, times };
}

const SPRING = [
  '2027-02-09T19:00:00-06:00',
  '2027-03-09T19:00:00-06:00',
  '2027-04-13T19:00:00-05:00',
];

test('a club that was stored with CST keeps it, and can have schedules', async () => {
  const club = await foundClub(server);
  await server.prisma.club.update({ where: { id: club.id }, data: { timeZone: 'CST' } });
  await club.api.patch(club.path, { name: 'Elm Court', timeZone: 'CST' });
  expect(await (await monthlyNights(club)).times()).toEqual(SPRING);
});

test('nights that were planned under outdated zone rules are put right by setting firstAt again', async () => {
  const club = await foundClub(server);
  const { id, times } = await monthlyNights(club);
  await server.prisma.$executeRaw`
    UPDATE nights SET starts_at = starts_at + interval '1 hour', slot_at = slot_at + interval '1 hour'
    WHERE schedule_id = ${id}::uuid AND starts_at > '2027-03-01'`;
  expect(await times()).not.toEqual(SPRING);

  await club.api.patch(`/v1/schedules/${id}`, { firstAt: '2027-02-09T19:00' });
  expect(await times()).toEqual(SPRING);
});
