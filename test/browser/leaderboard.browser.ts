import { expect, test } from '@jest/globals';
import { cardClub } from '../standings/card-club.js';
import { startNight } from '../support/bunko-night.js';
import { foundClub } from '../support/club.js';
import { seeded } from '../support/dice.js';
import { useSharedServer } from '../support/server.js';
import {
  PHONE,
  expectTexts,
  inspect,
  photograph,
  press,
  see,
  setHidden,
  useChromium,
} from './chromium.js';
import { AWKWARD_NAMES, NAMES, addNamed } from './people.js';

const server = useSharedServer();
const open = useChromium(server);

test("a private club's leaderboard asks for a key, and then shows the season and the next night", async () => {
  const club = await foundClub(server);
  const season = await club.addSeason({ name: 'Tuesday Bunko', endsOn: '2099-12-31' });
  const players = await addNamed(club, [...NAMES.slice(0, 11), AWKWARD_NAMES[1]]);
  const random = seeded(7);
  for (const month of [1, 2, 3, 4, 5]) {
    const night = await startNight(club, season, players, { startsAt: `2027-0${month}-12T19:00` });
    for (const player of players) {
      const wins = 7 + random.below(11);
      await club.api.put(`${night.path}/sheets/${player}`, {
        wins,
        losses: 24 - wins,
        bunkos: random.below(4),
      });
    }
    await night.finish();
  }
  await club.addNight(season, { startsAt: '2099-06-09T19:00', location: '12 Maple Street' });

  const page = await open(`/standings/${season}`);
  await page.getByLabel('Key').fill((await club.key('member')).key);
  await press(page, 'Go in');

  await see(page, /Next night: Tuesday, June 9, 2099 at 7:00.PM, 12 Maple Street/);
  const { items } = await club.api.get(`/v1/seasons/${season}/standings/history`);
  await expectTexts(
    page.locator('.rank'),
    items.map(({ ranks }) => ranks.at(-1)),
  );
  await page
    .getByRole('button', { name: `${items[0].name}. Ranks: ${items[0].ranks.join(', ')}` })
    .waitFor();
  await photograph(page, 'leaderboard');
  await page.setViewportSize(PHONE);
  await photograph(page, 'leaderboard-phone');
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(PHONE.width);

  await press(page, items[0].name);
  await see(page, 'Best night');
  await photograph(page, 'statistics', false);
  await page.keyboard.press('Escape');
  await expectTexts(page.locator(':focus'), [items[0].name]);
});

test('the leaderboard explains its ranks, draws ties level, marks her row and looks into the next season', async () => {
  const ranking = {
    rankBy: ['wins', 'bunkos'],
    minNights: 2,
    bestNights: 2,
    substitutes: 'unranked',
  };
  const { club, api, ids, seasonId, play } = await cardClub(
    server,
    ['Ada', 'Bea', 'Cy', 'Di', 'Eve'],
    { season: { ranking } },
  );
  await api.patch(`/v1/players/${ids.Eve}`, { substitute: true });
  await play('2027-01-12', { Ada: [14, 10], Bea: [12, 12], Cy: [9, 15], Eve: [20, 4] });
  await play('2027-02-09', { Ada: [12, 12], Bea: [14, 10], Cy: [15, 9], Eve: [20, 4] });
  await play('2027-03-09', { Ada: [3, 21], Di: [18, 6] });
  const later = await club.addSeason({ startsOn: '2099-01-01', endsOn: '2099-12-31' });
  await club.addNight(later, { startsAt: '2099-01-13T19:00' });

  const { key } = await club.key('member', { playerId: ids.Bea });
  const page = await open(`/standings/${seasonId}#key=${key}`, PHONE);
  await see(page, /Next night: Tuesday, January 13, 2099/);
  await see(
    page,
    /Ranked by Wins. A tie is broken by Bunkos. .* best 2 nights count. It takes 2 nights/,
  );
  await expectTexts(page.locator('.standing .why'), [
    'Best 2 of 3 nights',
    'Substitutes are not ranked',
    'Needs 1 more night to be ranked',
  ]);
  await expectTexts(page.locator('.standing.own .name'), ['Bea']);
  await expectTexts(page.locator('.chart button'), ['1. Ada', '1. Bea', '3. Cy', 'Eve', 'Di']);

  const ends = await page
    .locator('.chart polyline:not(.leader)')
    .evaluateAll((lines) => lines.flatMap(({ points }) => [...points].at(-1)?.y ?? []));
  expect(ends.map(Math.ceil).sort()).toEqual([1, 1, 3]);
  expect(new Set(ends).size).toBe(3);
  await inspect(page, 'leaderboard-ties');
});

test.each([
  ['falls back to the public view', true],
  ["clears a private club's page", false],
])('a revoked key %s', async (_, isPublic) => {
  const { club, api, seasonId, play } = await cardClub(server, ['Ada', 'Bea'], {
    club: { public: isPublic },
  });
  await play('2027-01-12', { Ada: [14, 10], Bea: [10, 14] });
  await club.addNight(seasonId, { startsAt: '2099-01-13T19:00', location: '12 Maple Street' });
  const { id, key } = await api.post(`${club.path}/keys`, { role: 'member' });
  const page = await open(`/standings/${seasonId}#key=${key}`, PHONE);
  await see(page, '12 Maple Street');

  await api.delete(`${club.path}/keys/${id}`);
  await setHidden(page, true);
  await setHidden(page, false);
  await page.getByText('12 Maple Street').waitFor({ state: 'detached' });
  await see(page, isPublic ? 'Next night' : 'This page needs a key');
  await expectTexts(page.locator('.standing .name'), isPublic ? ['Ada', 'Bea'] : []);
});
