// SEEDS=1-20 searches further.
import { expect, test } from '@jest/globals';
import type { Locator, Page } from 'playwright-core';
import { TableroNight, tableroNight } from '../games/tablero/api/tablero-night.js';
import { openNight, seatedNight } from '../support/bunko-night.js';
import { foundClub } from '../support/club.js';
import { seeded } from '../support/dice.js';
import { eventually } from '../support/eventually.js';
import { useSharedServer } from '../support/server.js';
import { LAPTOP, PHONE, click, linkOf, press, pressTwice, useChromium } from './chromium.js';
import { NAMES, addNamed } from './people.js';

const server = useSharedServer();
const open = useChromium(server);

const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true });

/** A page whose every entry meets a cut, a lost answer, a reload or a double tap, as the seed has it. */
async function troubled(seed: number, address: string, viewport = PHONE) {
  const random = seeded(seed);
  const page = await open(address, viewport);
  const link = await linkOf(page);
  const unsent = page.locator('.unsent');
  const stored = (): Promise<string[]> => page.evaluate('Object.values(localStorage)');

  const enter = async (ready: Locator, make: () => Promise<unknown>) => {
    await ready.waitFor();
    link.state = random.pick(['up', 'down', 'down', 'deaf', 'deaf'] as const);
    await make();
    if (!random.chance(0.4)) return;
    await page.reload();
    // A page cannot open without reading, and a deaf link lets reads through.
    link.state = random.pick(['up', 'deaf'] as const);
  };
  const tap = (name: string | RegExp, within: Page | Locator = page) =>
    enter(button(within, name), () => (random.chance(0.5) ? pressTwice : press)(within, name));
  /** Mends the link and answers each question with yes, until only refusals are left. */
  const settle = async () => {
    link.state = 'up';
    await eventually(async () => {
      const yes = button(page, /^(Yes, |Send it now)/).last();
      if (await yes.isVisible()) await yes.click({ timeout: 1000 });
      const unjudged = (await stored()).filter(
        (text) =>
          /"afterTaps"|"waiting":\[\{/.test(text) && !/"reason":"(refused|behind)"/.test(text),
      );
      expect(unjudged).toEqual([]);
    }, 60);
  };
  const refusals = async () => (await unsent.getByRole('alert').allTextContents()).join();
  return { page, random, enter, tap, settle, refusals };
}

const countOf = (events, type: string) => events.filter((event) => event.type === type).length;

async function atTheDoor(seed: number) {
  const club = await foundClub(server);
  const names = NAMES.slice(0, 2);
  await addNamed(club, names);
  const night = await club.addNight(await club.addSeason({ buyIn: 500 }));
  const { key } = await club.key('door');
  const { page, random, tap, settle, refusals } = await troubled(
    seed,
    `/door#key=${key}&night=${night}`,
  );

  const taps: string[] = [];
  for (const words of ['Here', 'Paid', 'Here', 'Paid', 'Here']) {
    taps.push(`${words}: ${random.pick(names)}`);
    await tap(taps.at(-1));
  }
  await page.getByLabel('Someone new').fill('Wanda');
  await tap('Add a walk-in');
  await tap('Paid: Wanda');
  await settle();

  const listed = async (list: string) =>
    (await club.api.all(`/v1/nights/${night}/${list}`)).map(({ name }) => name).sort();
  const ticked = (words: string) =>
    names.filter((name) => taps.filter((each) => each === `${words}: ${name}`).length % 2 === 1);
  const events = await club.api.all(`${club.path}/events`);
  expect(await refusals()).toBe('');
  expect(await listed('arrivals')).toEqual([...ticked('Here'), 'Wanda']);
  expect(await listed('payments')).toEqual([...ticked('Paid'), 'Wanda']);
  expect([countOf(events, 'ArrivalChanged'), countOf(events, 'PlayerAdded')]).toEqual([4, 3]);
}

async function atTheDesk(seed: number) {
  const night = await seatedNight(server, { people: 8, rules: { bell: 'by-hand' } });
  const address = `/desk/nights/${night.id}`;
  const { page, enter, tap, settle, refusals } = await troubled(
    seed,
    `${address}#key=${night.api.key}`,
    LAPTOP,
  );
  const type = (finder: string, keys: string) =>
    enter(page.getByLabel(finder), () => page.getByLabel(finder).pressSequentially(keys));

  await press(page, 'Chairs of table 2 in round 1');
  await press(page, /Seat 1/);
  await press(page, /Seat 2/);
  await tap('Save the chairs');
  for (const bell of [
    'Ring in round 1',
    'Ring the closing bell',
    'Take back the closing bell',
    'Ring the closing bell',
  ]) {
    await settle();
    await page.getByRole('button', { name: bell, exact: true, disabled: false }).waitFor();
    await tap(bell);
  }
  await settle();
  await page.goto(`${address}/tallies/1`);
  await type('Go to table', '1\n21\n5\n');
  // No table ends level, so this one is refused.
  await type('Go to table', '2\n9\n9\n');
  await settle();
  await page.goto(`${address}/cards`);
  await type('Go to player', '0003\n13\n11\n1\n');
  await settle();

  const events = await night.events();
  const types = ['SeatsChanged', 'BellRung', 'BellTakenBack', 'TallyReported', 'CardEntered'];
  expect(types.map((each) => countOf(events, each))).toEqual([1, 3, 1, 1, 1]);
  expect((await night.table(1)).points).toEqual({ a: 21, b: 5 });
  expect(await night.sheet(night.players[2])).toMatchObject({ wins: 13, losses: 11 });
  await eventually(async () =>
    expect(await refusals()).toMatch(/^Not saved: the tally of table 2 in round 1 \(9 to 9\)/),
  );
}

async function atATable(seed: number) {
  const night = await openNight(server, { people: 8, rules: { bell: 'by-hand' } });
  const [, { key }] = await night.tableKeys();
  const { page, random, enter, tap, settle, refusals } = await troubled(
    seed,
    `/table/${night.id}/2#key=${key}`,
  );
  const pad = page.locator('.entry-area:enabled');

  const outcomes = Array.from({ length: 3 }, () => random.pick(['miss', 'one', 'two']));
  // On a keypad two taps are two rolls.
  for (const outcome of outcomes) await enter(pad, () => click(pad.locator(`.${outcome}`)));
  await page.getByLabel('Enter one figure for each turn').check();
  await click(pad.locator('.who button').nth(2));
  await enter(button(page, '4'), () => press(page, '4'));
  await press(page, 'Report a paper tally');
  await page.getByLabel(/^Points of Team A/).fill('21');
  await page.getByLabel(/^Points of Team B/).fill('8');
  await tap('Save the tally');
  await settle();

  const rolls = await night.api.all(`${night.tablePath(2)}/rolls`);
  expect(await refusals()).toBe('');
  expect(rolls.map(({ outcome }) => outcome)).toEqual([...outcomes, 'turn']);
  expect(countOf(await night.events(), 'TallyReported')).toBe(1);
}

async function atABoard(seed: number) {
  const { club, seasonId, id } = await tableroNight(server, { people: 0 });
  const match = await new TableroNight(club, seasonId, id, await club.addPlayers(2)).pair();
  await match.play(
    { type: 'roll', dice: [5, 4] },
    { type: 'roll', dice: [6, 1] },
    { type: 'choose-starter', side: 'a' },
  );
  const { key } = await club.api.post(`${match.path}/keys`);
  const { page, random, enter, settle, refusals } = await troubled(
    seed,
    `/match/${match.id}#key=${key}`,
  );

  // Each of these passes the dice on, so that another roll is due.
  const throws = [
    [3, 4],
    [2, 5],
    [5, 6],
    [1, 6],
  ];
  const interruptedAfter = random.pick(throws);
  for (const dice of throws) {
    await enter(button(page, 'Die showing 1'), async () => {
      for (const face of dice) await press(page, `Die showing ${face}`);
    });
    if (dice !== interruptedAfter) continue;
    await eventually(async () => {
      const { nextAction: number } = await match.read();
      await club.api.post(`${match.path}/actions`, { number, type: 'roll', dice: [6, 6] });
    });
  }
  await settle();

  const actions = (await club.api.all(`${match.path}/actions`)).slice(3);
  await eventually(async () => {
    const refused = await refusals();
    const taken = throws.filter((dice) => !refused.includes(`the roll of ${dice.join(' and ')}`));
    expect(actions.map(({ dice }) => dice).filter((dice) => dice.join() !== '6,6')).toEqual(taken);
  });
}

const [first, last = first] = (process.env.SEEDS ?? '1').split('-').map(Number);
const seeds = Array.from({ length: last - first + 1 }, (_, index) => first + index);

for (const seed of seeds) {
  for (const [index, play] of [atTheDoor, atTheDesk, atATable, atABoard].entries()) {
    test(
      `each entry is stored once or shown as refused: ${play.name}, seed ${seed}`,
      () => play(seed * 4 + index),
      180_000,
    );
  }
}
