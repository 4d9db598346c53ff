import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { type Card, cardClub } from '../standings/card-club.js';
import { seeded } from '../support/dice.js';
import { eventually } from '../support/eventually.js';
import { csv, importingClub } from '../support/importing-club.js';
import { useSharedServer } from '../support/server.js';
import {
  PHONE,
  TELEVISION,
  expectTexts,
  followLink,
  inspect,
  photograph,
  press,
  see,
  useChromium,
} from './chromium.js';
import { NAMES } from './people.js';

const server = useSharedServer();
const open = useChromium(server);

const year = (name: string) => ({ name, startsOn: `${name}-01-01`, endsOn: `${name}-12-31` });

/** Ada won 2019 and Bea 2020, on cards. The present season has no results. */
async function twoYears(club = {}) {
  const league = await cardClub(server, ['Ada', 'Bea', 'Cy', 'Di'], {
    club,
    season: { name: 'Now', startsOn: '2021-01-01', endsOn: '2099-12-31' },
  });
  const first = await league.club.addSeason(year('2019'));
  const last = await league.club.addSeason(year('2020'));
  await league.play('2019-05-01', { Ada: [20, 4, 2], Bea: [4, 20] }, { inSeason: first });
  await league.play('2020-05-01', { Ada: [13, 11], Bea: [11, 13, 1] }, { inSeason: last });
  await league.play('2020-06-01', { Ada: [9, 15], Bea: [15, 9] }, { inSeason: last });
  return { ...league, first, last };
}

async function expectOneSheet(page: Page, name: string) {
  const margin = { top: '12mm', right: '12mm', bottom: '12mm', left: '12mm' };
  for (const format of ['A4', 'Letter']) {
    const pdf = await page.pdf({ format, margin });
    const folder = process.env.SCREENSHOTS;
    if (folder) writeFileSync(join(folder, `${name}-${format}.pdf`), pdf);
    expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
  }
}

test('a viewer goes from a new season to the last one, all time and the hall of fame', async () => {
  const { club, seasonId } = await twoYears();
  const { key } = await club.key('viewer');
  const page = await open(`/standings/${seasonId}#key=${key}`, PHONE);
  await see(page, 'Now has no results yet, so this is 2020.');
  await expectTexts(page.locator('.standing .name'), ['Bea', 'Ada']);
  await inspect(page, 'leaderboard-last-year');

  await page.getByRole('combobox', { name: 'Season' }).selectOption({ label: '2019' });
  await expectTexts(page.locator('.standing .name'), ['Ada', 'Bea']);
  await followLink(page, 'All time');
  await expectTexts(page.locator('.figures td:nth-child(2)'), [42, 30]);
  await followLink(page, 'Hall of fame');
  await expectTexts(page.locator('.champion'), ['Bea', 'Ada']);
  await see(page, /Wins in one night · May 1, 2019/);
  await inspect(page, 'hall-of-fame');

  await followLink(page, '2020');
  await expectTexts(page.locator('.highlights h2'), [
    'Biggest climb',
    'Closest night',
    'Never missed',
  ]);
  await press(page, 'Share');
  await see(page, `#key=${key}`);
});

test("a member's page shows last year, and her review passes on no key", async () => {
  const { club, ids, last, seasonId } = await twoYears();
  const { key } = await club.key('member', { playerId: ids.Bea });
  const page = await open(`/me#key=${key}`, PHONE);
  await see(page, 'Your season: 2020');
  await followLink(page, 'Your year in review');
  await see(page, 'The champion');
  await press(page, 'Share');
  await see(page, `/review/${last}?player=${ids.Bea}`);
  expect(page.url() + (await page.content())).not.toContain(key);

  await page.goto(`${server.url}/standings/${seasonId}?view=hall-of-fame`);
  await expectTexts(page.locator('li:has-text("Nights in a row") .medal'), [3]);
});

test('a full year reads on a phone, and prints on one sheet even with the longest names', async () => {
  const names = NAMES.slice(0, 8);
  const { api, ids, seasonId, start } = await cardClub(server, names, {
    club: { public: true, name: 'Maple Street Dice Club' },
    season: year('2020'),
  });
  const night = await start('2020-01-14', names, { rules: { headTableKeepsPartners: true } });
  await night.open();
  await night.roll(1, ['miss', 'one', 'miss', 'bunko']);
  await night.report(2, { winner: 'a' });
  await night.playOnPaper(2);
  await night.finish();
  const random = seeded(3);
  const card = (wins: number): Card => [
    wins,
    24 - wins,
    random.below(4),
    random.below(7),
    200 + wins * 9,
  ];
  const rows = ['02', '03', '04', '05', '06', '07', '08', '09', '10', '11'].flatMap((month) =>
    names.map((name) => [`2020-${month}-14`, name, ...card(7 + random.below(11))].join()),
  );
  const file = ['Date,Name,Wins,Losses,Bunkos,Bunkettes,Points', ...rows].join('\n');
  await api.send('post', `/v1/seasons/${seasonId}/results/import`, file, {
    'content-type': 'text/csv',
  });

  const page = await open(`/review/${seasonId}`, PHONE);
  await see(page, 'Pure luck');
  await expectTexts(page.locator('.winners h2'), ['Champion']);
  await inspect(page, 'review');
  await expectOneSheet(page, 'review');
  await page.getByRole('combobox', { name: 'Whose year' }).selectOption({ label: names[0] });
  await see(page, 'Best partner');
  await inspect(page, 'own-review');
  await expectOneSheet(page, 'own-review');

  for (const name of names)
    await api.patch(`/v1/players/${ids[name]}`, {
      name: `${name} `.repeat(30).slice(0, 99).trim(),
    });
  await page.reload();
  await see(page, 'Best partner');
  await expectOneSheet(page, 'own-review-long-names');
  await page.getByRole('combobox', { name: 'Whose year' }).selectOption({ index: 0 });
  await see(page, 'Best partnership');
  await inspect(page, 'review-long-names');
  await expectOneSheet(page, 'review-long-names');
});

test("the review and the hall of fame have a club's own words and marks", async () => {
  const { club, api, ids, seasonId, start } = await cardClub(server, ['Ada', 'Bea'], {
    club: { public: true },
    season: { rules: { marks: [{ key: 'run', name: 'Staircases' }] } },
  });
  await api.patch(club.path, { words: { night: { one: 'party', many: 'parties' } } });
  const night = await start('2027-01-12', ['Ada', 'Bea']);
  await api.put(`${night.path}/sheets/${ids.Ada}`, {
    wins: 3,
    losses: 1,
    bunkos: 0,
    marks: { run: 2 },
  });

  const page = await open(`/review/${seasonId}`, PHONE);
  await expectTexts(page.locator('.big-numbers dt'), ['Parties', 'Players', 'Staircases']);
  await followLink(page, 'Leaderboard');
  await followLink(page, 'Hall of fame');
  await see(page, 'Staircases in one party');
});

test('the television marks a record as it falls, and not one that is only equalled', async () => {
  const { club, start, enter } = await twoYears();
  const night = await start('2027-01-12', ['Ada', 'Bea', 'Cy', 'Di']);
  const { key } = await club.key('viewer');
  const page = await open(`/board/${night.id}#key=${key}`, TELEVISION);
  const fetched = () => page.evaluate(() => performance.getEntries().map(({ name }) => name));
  await eventually(async () =>
    expect(new Set((await fetched()).filter((url) => url.endsWith('/records'))).size).toBe(3),
  );
  await enter(night, 'Cy', [20, 4, 2]);
  await enter(night, 'Di', [12, 12, 3]);
  await expectTexts(page.locator('.fallen-record p'), ['Bunkos in one night: 3, by Di. It was 2.']);
  await photograph(page, 'board-record');
});

test('a club that keeps points alone sees its points, and the name of a mark that it has dropped', async () => {
  const rules = { marks: [{ key: 'run', name: '1-2-3' }] };
  const { club, seasonId, sendResults } = await importingClub(server, ['Ada', 'Bea'], { rules });
  await sendResults(csv('Date,Name,Points,1-2-3', '2027-02-01,Ada,200,0', '2027-02-01,Bea,310,2'));
  await club.api.patch(`/v1/seasons/${seasonId}`, { rules: {} });
  const page = await open(`/standings/${seasonId}#key=${(await club.key('viewer')).key}`, PHONE);
  await expectTexts(page.locator('.figures thead th'), ['Player', 'Points', 'Nights']);
  await followLink(page, 'Year in review');
  await see(page.locator('.podium'), 'Points: 310');
  await see(page, '1-2-3 in one night');
});
