import { expect, test } from '@jest/globals';
import {
  Refused,
  Unanswered,
  createClient,
  everyItem,
  follow,
  newId,
  retry,
} from '../../src/client/index.js';
import { openNight } from '../support/bunko-night.js';
import { foundClub } from '../support/club.js';
import { useSharedServer } from '../support/server.js';
import { Device } from './device.js';

const server = useSharedServer();

test('a method takes only its own parameters from what it is given', async () => {
  const night = await openNight(server, { people: 4 });
  const { client } = new Device(night.api);
  const at = { night: night.id, round: 1, table: 1 };

  const { tally } = await client.postRoll(at, { number: 1, dice: [1, 1, 4] });

  expect(tally.points).toEqual({ a: 2, b: 0 });
  expect(await client.readRound(at)).toEqual(await night.round());
  expect((await client.listSheets({ ...at, limit: 3 })).items).toHaveLength(3);
  await expect(client.readRound({ night: night.id })).rejects.toThrow('readRound needs a round.');
});

test('a refusal is thrown with its problem document', async () => {
  const night = await openNight(server, { people: 4 });
  const { client } = new Device(night.api);

  const error = await client
    .postRoll({ night: night.id, round: 1, table: 1 }, { number: 5, outcome: 'one' })
    .catch((thrown) => thrown);

  expect(error).toBeInstanceOf(Refused);
  expect(error).toMatchObject({
    code: 'roll-out-of-sequence',
    problem: { tally: { nextRoll: 1 } },
  });
});

test.each(['down', 'deaf', 'portal'] as const)(
  'a link that is %s gives no verdict',
  async (link) => {
    const phone = new Device(server.admin);
    phone.link = link;
    await expect(phone.client.readMe({})).rejects.toBeInstanceOf(Unanswered);
  },
);

test('a write whose answer was lost is sent again and recorded once', async () => {
  const club = await foundClub(server);
  const phone = new Device(club.api);
  const player = { id: newId(), name: 'Dolores' };
  phone.link = 'deaf';

  await retry(() =>
    phone.client.makePlayer({ club: club.id }, player).finally(() => (phone.link = 'up')),
  );

  expect(phone.delivered).toHaveLength(2);
  expect(await club.api.all(`${club.path}/players`)).toMatchObject([player]);
});

test('a file goes up as a Blob and comes down as a Response, and a list is read to its end', async () => {
  const club = await foundClub(server);
  const { client } = new Device(club.api);
  const names = Array.from({ length: 1001 }, (_, index) => `Player ${index}`);

  await client.importRoster(
    { club: club.id },
    new Blob([`name\n${names.join('\n')}`], { type: 'text/csv' }),
  );

  expect(await everyItem(client.listPlayers, { club: club.id })).toHaveLength(1001);
  expect(await (await client.readCalendar({ club: club.id })).text()).toContain('BEGIN:VCALENDAR');
});

test('an event type and a code from a later version pass through', async () => {
  const event = {
    version: 1,
    type: 'DiceBlessed',
    at: '2027-01-12T19:00:00Z',
    data: { by: 'all' },
  };
  const fetch = async (url: string) =>
    url.includes('/live')
      ? new Response(`id: 1\ndata: ${JSON.stringify(event)}\n\n`)
      : Response.json(
          { code: 'dice-cursed' },
          { status: 409, headers: { 'content-type': 'application/problem+json' } },
        );
  const client = createClient({ url: 'http://later.invalid', fetch });

  const events = follow(client, { night: newId() });
  expect((await events.next()).value).toEqual(event);
  await events.return();
  await expect(client.readMe({})).rejects.toMatchObject({ name: 'Refused', code: 'dice-cursed' });
});
