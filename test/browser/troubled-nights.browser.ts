import { expect, test } from '@jest/globals';
import type { Locator } from 'playwright-core';
import { eventually } from '../support/eventually.js';
import { useSharedServer } from '../support/server.js';
import { type Scorekeeper, playTroubledNight } from '../web/troubled-night.js';
import { PHONE, click, linkOf, setHidden, useChromium } from './chromium.js';

const server = useSharedServer();
const open = useChromium(server);

async function scorekeeper(night, cards, byTurn: boolean): Promise<Scorekeeper> {
  const card = (table: number) => `/table/${night.id}/${table}#key=${cards[table - 1].key}`;
  const page = await open(card(1), PHONE);
  await page.getByLabel('Enter one figure for each turn').setChecked(byTurn);
  await page.evaluate('navigator.serviceWorker.ready.then(() => true)');
  await page.locator('.entry-area:enabled').waitFor();
  const link = await linkOf(page);
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });

  /** The feed may take a button away at any moment. */
  const pressIfOffered = async (control: Locator) => {
    if ((await control.count()) === 0) return false;
    page.setDefaultTimeout(3000);
    const pressed = await click(control).then(
      () => true,
      () => false,
    );
    page.setDefaultTimeout(30_000);
    return pressed;
  };
  const ledgers = async () => {
    const saved: Record<string, string> = await page.evaluate('({ ...localStorage })');
    return Object.entries(saved)
      .filter(([name]) => name.startsWith('headtable:rolls:'))
      .map(([name, value]) => ({ table: Number(name.split(':').at(-1)), ...JSON.parse(value) }));
  };

  return {
    scan: async (table) => {
      if (page.url().endsWith(card(table))) await page.reload();
      else await page.goto(card(table));
    },
    setLink: async (state) => {
      link.state = state;
      await page.context().setOffline(state === 'down');
    },
    pocket: async () => {
      await setHidden(page, true);
      await setHidden(page, false);
    },
    turnTo: (round) =>
      eventually(async () => {
        const shown = Number(/\d+/.exec(await page.locator('.target').innerText())[0]);
        if (shown < round)
          await pressIfOffered(
            button(new RegExp(`^We heard the (closing bell|bell for round [1-${round}])$`)),
          );
        else
          await pressIfOffered(
            button(new RegExp(`^We (heard the bell for|are still in) round ${round}$`)),
          );
        const ready = page.locator('.entry-area:enabled:not(:has(.which-round))');
        expect([shown, await ready.count()]).toEqual([round, 1]);
      }, 60),
    enter: async (entry) => {
      if ('outcome' in entry) return pressIfOffered(page.locator(`.keypad .${entry.outcome}`));
      await pressIfOffered(page.locator('.who button').nth(entry.seat - 1));
      return pressIfOffered(button(String(entry.points)));
    },
    undo: async () => {
      const undo = button(/^Undo .* by/);
      const [words] = await undo.allTextContents();
      return (await pressIfOffered(undo)) ? words.split(' ')[1].toLowerCase() : null;
    },
    hearClosingBell: () => pressIfOffered(button('We heard the closing bell')),
    listed: async () => {
      const all = await ledgers();
      const listed = all.flatMap(({ table, refused }) =>
        refused.map((each) => ({ ...each, table })),
      );
      expect(all.flatMap(({ waiting }) => waiting)).toEqual([]);
      expect(await page.locator('.link').innerText()).toMatch(/✓|not counted/);
      expect(await page.getByText('so they are for the desk').count()).toBe(0);
      const onScreen = await page.locator('.held h3').allTextContents();
      expect(onScreen.sort()).toEqual(
        listed.map(({ round, table }) => `Round ${round}, table ${table}`).sort(),
      );
      return listed;
    },
  };
}

test.each([1, 2])(
  'no entry is lost, doubled or moved on real pages (seed %i)',
  async (seed) => {
    const { counted } = await playTroubledNight(
      server,
      { seed, rounds: 3, steps: 12 },
      scorekeeper,
    );
    expect(counted).toBeGreaterThan(0);
  },
  300_000,
);
