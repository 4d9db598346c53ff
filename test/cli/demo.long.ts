import { expect, test } from '@jest/globals';
import { startHeadtable } from '../support/headtable-process.js';

/** The demo prints nothing while it plays its club's past nights. */
const SET_UP_SECONDS = 180;

test('the demo prints its keys and pages, plays a whole night, and shows the standings', async () => {
  // It must leave a real database alone, even one that its environment names.
  const demo = startHeadtable(['demo', '--pace', '0'], {
    PORT: '0',
    DATABASE_URL: 'postgres:///not-for-the-demo',
  });
  await demo.prints(/Keys of club/, SET_UP_SECONDS);
  for (const round of [6, 12, 18]) await demo.prints(new RegExp(`Round ${round},`));
  await demo.prints(/The night is over/);
  const [, url] = /serving at (\S+)/.exec(demo.stdout);

  expect(demo.stdout.match(/^Round \d+, rolling for \ds/gm)).toHaveLength(24);
  expect(demo.stdout.match(/^ {2}Table \d .* won\b/gm)).toHaveLength(72);
  const standings = demo.stdout.split('Standings\n').at(-1);
  const rounds = [...standings.matchAll(/^ +\d+ +\D+ (\d+) +(\d+) /gm)].map(
    ([, wins, losses]) => +wins + +losses,
  );
  expect(rounds).toEqual(Array(12).fill(4 * 24));

  for (const role of ['admin', 'organiser', 'scorekeeper', 'member', 'viewer', 'door']) {
    const [, key] = new RegExp(`^ {2}${role} +(\\S+)$`, 'm').exec(demo.stdout);
    const me = await fetch(`${url}/v1/me`, { headers: { authorization: `Bearer ${key}` } });
    expect((await me.json()).role).toBe(role);
  }
  const [, club] = /Keys of club (\S+)/.exec(demo.stdout);
  const champions = await (await fetch(`${url}/v1/clubs/${club}/champions`)).json();
  expect(champions.items.map(({ winners }) => winners.length > 0)).toEqual([true, true, true]);
  const pages = demo.stdout.split('Pages\n')[1].match(/http:\S+/g);
  expect(new Set(pages.map((page) => new URL(page).pathname.split('/')[1]))).toEqual(
    new Set(['', 'board', 'standings', 'review', 'table', 'me', 'door', 'desk']),
  );
  for (const page of pages) expect([page, (await fetch(page)).status]).toEqual([page, 200]);
  expect([await demo.signal('SIGINT'), demo.stderr]).toEqual([0, '']);
}, 480_000);

test('the demo stops quietly in mid-round', async () => {
  const demo = startHeadtable(['demo', '--pace', '5'], { PORT: '0' });
  await demo.prints(/Round 1,/, SET_UP_SECONDS);
  expect([await demo.signal('SIGINT'), demo.stderr]).toEqual([0, '']);
}, 300_000);

test('the demo goes on serving when a visitor deletes its club', async () => {
  const demo = startHeadtable(['demo', '--pace', '5'], { PORT: '0' });
  await demo.prints(/Round 1,/, SET_UP_SECONDS);
  const [, url] = /serving at (\S+)/.exec(demo.stdout);
  const [, club] = /Keys of club (\S+)/.exec(demo.stdout);
  const [, key] = /^ {2}organiser +(\S+)$/m.exec(demo.stdout);
  const headers = { authorization: `Bearer ${key}` };
  await fetch(`${url}/v1/clubs/${club}`, { method: 'DELETE', headers });

  await demo.prints(/The players have stopped/);
  expect((await fetch(`${url}/health`)).status).toBe(200);
  expect([await demo.signal('SIGINT'), demo.stderr]).toEqual([0, '']);
}, 300_000);
