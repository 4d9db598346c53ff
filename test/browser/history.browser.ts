import { expect, test } from '@jest/globals';
import { openNight } from '../support/bunko-night.js';
import { useServer } from '../support/server.js';
import { PHONE, click, followLink, inspect, press, see, useChromium } from './chromium.js';
import { AWKWARD_NAMES } from './people.js';

const server = useServer();
const open = useChromium(server);

test('the desk says who changed what, for the club, a night and a player', async () => {
  const night = await openNight(server, { people: 4 });
  const { club, api, players } = night;
  const names = Array.from({ length: 50 }, (_, index) => `Guest ${index}`);
  const csv = { 'content-type': 'text/csv' };
  await api.send('post', `${club.path}/players/import`, ['Name', ...names].join('\n'), csv);
  for (const name of AWKWARD_NAMES) await club.addPlayer({ name });
  const ann = await club.key('organiser', { playerId: await club.addPlayer({ name: 'Ann Lee' }) });
  await night.report(1, { points: { a: 21, b: 8 } });
  await ann.put(`${night.tablePath()}/tally`, { points: { a: 8, b: 21 } });
  const correction = 'Ann Lee changed table 1 of round 1 from 21–8 to 8–21';

  const desk = await open(`/desk#key=${api.key}`, PHONE);
  await followLink(desk, 'History');
  await see(desk, correction);
  await see(desk, AWKWARD_NAMES[0]);
  await inspect(desk, 'desk-history');
  await press(desk, 'Older');
  await see(desk, 'made the season');
  await desk.reload();
  await see(desk, 'made the season');
  await desk.goBack();
  await see(desk, correction);
  await press(desk, 'Older');
  await press(desk, 'Newer');
  await see(desk, correction);

  await desk.goto(`${server.url}/desk/nights/${night.id}/history`);
  await see(desk, correction);
  expect(await desk.getByText('to the roster').count()).toBe(0);
  await inspect(desk, 'desk-night-history');

  await desk.goto(`${server.url}/desk/players/${players[0]}`);
  await click(desk.getByText('Her history'));
  await see(desk, correction);
  expect(await desk.getByText('to the roster').count()).toBe(1);
  await inspect(desk, 'desk-player-history');
});

test('a night that was played keeps its host as a former player when she is erased', async () => {
  const night = await openNight(server, { people: 4 });
  const [hostId] = night.players;
  await night.api.patch(night.path, { hostId });
  await night.finish({ discardOpenRound: true });
  await night.api.post(`/v1/players/${hostId}/erase`);

  const desk = await open(`/desk#key=${night.api.key}`, PHONE);
  await see(desk, 'Former player hosts');
});
