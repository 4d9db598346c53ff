import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { createClient, follow, watchNight } from '../../src/client/index.js';
import { openNight, seatedNight } from '../support/bunko-night.js';
import { foundClub } from '../support/club.js';
import { useSharedServer } from '../support/server.js';
import { Device } from './device.js';
import { eventually } from '../support/eventually.js';

const server = useSharedServer();

let leaving: AbortController;
beforeEach(() => {
  leaving = new AbortController();
});
afterEach(() => leaving.abort());

function listen(phone: Device, feed, options = {}) {
  const heard = { events: [], links: [] };
  const onLink = (connected: boolean) => heard.links.push(connected);
  const ended = (async () => {
    for await (const event of follow(phone.client, feed, {
      ...options,
      onLink,
      signal: leaving.signal,
    }))
      heard.events.push(event);
  })();
  return { ...heard, ended };
}

test('a feed that is cut gives every event once and in order, even if it had given none', async () => {
  const night = await openNight(server, { people: 4 });
  const phone = new Device(night.api);
  const { version } = await night.read();
  const { events, links, ended } = listen(phone, { night: night.id });
  await eventually(() => expect(links).toEqual([true]));

  for (const outcomes of [['one', 'miss'], ['bunko']]) {
    phone.goOffline();
    await night.roll(1, outcomes);
    phone.link = 'up';
    const expected = (await night.events()).slice(version);
    await eventually(() => expect(events).toEqual(expected));
  }

  expect(links).toContain(false);
  leaving.abort();
  await ended;
});

test('a connection that has gone silent is replaced', async () => {
  const night = await openNight(server, { people: 4 });
  const { links } = listen(new Device(night.api), { night: night.id }, { silenceMs: 300 });
  await eventually(() => expect(links.join()).toContain('true,false,true'));
});

test('a feed ends with the refusal of a key that the server does not know', async () => {
  const night = await openNight(server, { people: 4 });
  const { ended } = listen(new Device(night.api.withKey('ht_made-up')), { night: night.id });
  await expect(ended).rejects.toMatchObject({ code: 'unauthenticated' });
});

test('a match has a feed too', async () => {
  const club = await foundClub(server);
  const [a, b] = await club.addPlayers(2);
  const night = await club.addNight(await club.addSeason({ game: 'tablero' }));
  const { id } = await club.api.post(`/v1/nights/${night}/matches`, { players: { a, b } });

  const { events } = listen(new Device(club.api), { match: id }, { after: 0 });

  await eventually(() => expect(events).toMatchObject([{ type: 'MatchStarted' }]));
});

test('a watched night is what a fresh reading gives, through rolls, a lost link and a bell', async () => {
  const night = await seatedNight(server, { people: 7 });
  const phone = new Device(night.api);
  let scene;
  const watching = watchNight(phone.client, night.id, {
    signal: leaving.signal,
    onScene: (next) => (scene = next),
  });
  const agrees = async () => {
    const round = await night.round();
    await eventually(() => expect(scene?.round).toEqual(round));
  };

  await agrees();
  await night.open();
  await agrees();
  const readings = phone.delivered.length;
  for (const outcome of ['two', 'miss', 'miss', 'miss', 'one']) {
    await night.roll(2, [outcome]);
    await agrees();
  }
  expect(phone.delivered).toHaveLength(readings);

  phone.goOffline();
  await night.roll(1, ['bunko']);
  phone.link = 'up';
  await agrees();
  const next = await night.round(2);
  await eventually(() => expect(scene.next).toEqual(next));

  leaving.abort();
  await watching;
});

test('a watched night is read afresh when the server turns out to be behind it', async () => {
  const night = await openNight(server, { people: 4 });
  const { version } = await night.read();
  let readings = 0;
  // The first reading is from before a restore, and so further on than the server.
  const client = createClient({
    url: server.url,
    key: night.api.key,
    fetch: async (url, init) => {
      const response = await fetch(url, init);
      if (!url.endsWith(night.id) || readings++ > 0) return response;
      return Response.json({ ...((await response.json()) as object), version: version + 9 });
    },
  });
  const versions = [];
  const watching = watchNight(client, night.id, {
    signal: leaving.signal,
    onScene: (scene) => versions.push(scene.night.version),
  });

  await eventually(() => expect(versions).toEqual([version + 9, version]));
  await expect(
    follow(client, { night: night.id }, { after: version + 9 }).next(),
  ).rejects.toMatchObject({ code: 'version-ahead' });
  leaving.abort();
  await watching;
});
