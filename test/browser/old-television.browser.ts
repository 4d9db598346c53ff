import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { tableroNight } from '../games/tablero/api/tablero-night.js';
import { seatedNight } from '../support/bunko-night.js';
import { useSharedServer } from '../support/server.js';
import { TELEVISION, photograph, see, useChromium } from './chromium.js';

const server = useSharedServer();
const open = useChromium(server);

const CHROMIUM = 94;
const { api, css, javascript } = JSON.parse(
  readFileSync('node_modules/@mdn/browser-compat-data/data.json', 'utf8'),
);

/** Under any name: the bundler adds the prefixed ones. */
const isNewer = ({ __compat }) =>
  [__compat?.support.chrome ?? []]
    .flat()
    .every((each) => parseFloat(each.version_added) > CHROMIUM);
const newerIn = (features: object) =>
  Object.entries(features).flatMap(([name, each]) => (each.__compat && isNewer(each) ? name : []));

/** Pairs of an interface and its member, or of a global alone. */
const NEWER_IN_SCRIPTS = [api, javascript.builtins].flatMap((globals) => [
  ...newerIn(globals).map((name) => ['globalThis', name]),
  ...Object.keys(globals).flatMap((owner) =>
    newerIn(globals[owner]).map((member) => [owner, member]),
  ),
]);

const NEWER_IN_STYLES = new RegExp(
  [
    `[{;](${newerIn(css.properties).join('|')}):`,
    `@(${newerIn(css['at-rules']).join('|')})\\b`,
    `:(${newerIn(css.selectors).join('|')})[^\\w-].*\\{`,
    `\\d(cq|[sld]v)[a-z]+`,
    `(color-mix|light-dark|okl(ab|ch))\\(`,
  ].join('|'),
);

async function television(night: string) {
  const page = await open('/', TELEVISION);
  await page.addInitScript(`
    for (const [owner, member] of ${JSON.stringify(NEWER_IN_SCRIPTS)}) {
      delete (globalThis[owner] ?? globalThis.Intl[owner])?.[member.replace('_static', '')];
      delete globalThis[owner]?.prototype?.[member];
    }
    window.isOld = ![].toReversed && !AbortSignal.timeout && !window.structuredClone;`);
  await page.goto(`/board/${night}`);
  expect(await page.evaluate('isOld')).toBe(true);
  return page;
}

/** Checks the rules that apply to what is on the screen, as the bundle has them. */
async function expectOldStyles(page: Page) {
  const styles = await (await fetch(`${server.url}/assets/pages.css`)).text();
  const onScreen = styles.replace(/@media print\{.*?\}\}/g, '');
  const newer = [...onScreen.matchAll(/([^{}]+)\{[^{}]*\}/g)].filter(([rule]) =>
    NEWER_IN_STYLES.test(rule),
  );
  const inUse = await page.evaluate(
    `${JSON.stringify(newer)}.filter(([, selector]) =>
      document.querySelector(selector.replace(/::?(before|after)/g, '')))`,
  );
  expect(inUse).toEqual([]);
  expect(styles).not.toMatch(/@(container|layer|scope)|@media[^{]*[<>]/);
}

test.each([8, 52])('a Bunko board for %i needs nothing past Chromium 94', async (people) => {
  const night = await seatedNight(server, { people, club: { public: true } });
  const board = await television(night.id);
  await see(board, 'Find your seats');
  await expectOldStyles(board);

  await night.open();
  await night.roll(1, ['bunko']);
  await see(board, /^Bunko for /);
  await expectOldStyles(board);

  await night.finish({ force: true });
  await see(board, "That's the night!");
  await board.getByRole('table').waitFor();
  await expectOldStyles(board);
});

test('nor does a Tablero board', async () => {
  const night = await tableroNight(server, { people: 4, club: { public: true } });
  await night.pair();
  const board = await television(night.id);
  await board.locator('.glasses').waitFor();
  await photograph(board, 'board-tablero-old');
  await expectOldStyles(board);

  await night.api.post(`${night.path}/knock-out`, { players: night.players.slice(2) });
  await board.locator('.bracket').waitFor();
  await expectOldStyles(board);
});
