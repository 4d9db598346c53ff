import { expect, test } from '@jest/globals';
import { eventually } from '../client/device.js';
import { startNight } from '../support/bunko-night.js';
import { foundClub } from '../support/club.js';
import { useServer } from '../support/server.js';
import { PHONE, expectPoints, photograph, press, see, tap, useChromium } from './chromium.js';
import { AWKWARD_NAMES, NAMES, addNamed } from './people.js';

const server = useServer();
const open = useChromium(server);

async function padAtTable2(names = NAMES.slice(0, 8), rules = {}) {
  const club = await foundClub(server);
  const night = await startNight(club, await club.addSeason(), await addNamed(club, names), {
    rules,
  });
  await night.open();
  const { items } = await night.api.post(`${night.path}/table-keys`);
  return { night, pad: await open(items[1].url, PHONE) };
}

test('a pad that comes back to a locked round shows its own tally until the organiser has it', async () => {
  const { night, pad } = await padAtTable2();
  await tap(pad, 'One');
  await eventually(async () => expect((await night.table(2)).points.a).toBe(1));
  await see(pad, 'Every tap is sent');
  await photograph(pad, 'pad', false);
  await pad.context().setOffline(true);
  await tap(pad, 'Miss', 'Bunkette', 'Two');
  await see(pad, `${NAMES[5]} rolls`);
  await night.roll(1, ['bunko']);
  await night.open(2);

  await pad.context().setOffline(false);

  await see(pad, 'Round 1 is locked');
  await pad.reload();
  const own = pad.getByRole('alert');
  await expectPoints(own, 1, 7);
  await see(own, `Bunkettes: ${NAMES[5]} 1`);
  await photograph(pad, 'pad-locked');
  await press(pad, 'The organiser has it');
  await own.waitFor({ state: 'detached' });
});

test('a pad that is offline when the next round opens plays it all the same', async () => {
  const { night, pad } = await padAtTable2();
  await night.roll(2, ['one']);
  const charted = pad.waitForResponse('**/rounds/2/scoring').then((answer) => answer.finished());
  await night.roll(1, ['bunko']);
  await charted;
  await pad.evaluate('navigator.serviceWorker.ready.then(() => true)');
  await pad.context().setOffline(true);
  await pad.reload();
  await night.open(2);

  await press(pad, 'We heard the bell for round 2');
  await tap(pad, 'Two', 'Miss', 'One');
  await expectPoints(pad, 2, 1);
  await pad.context().setOffline(false);

  await eventually(async () => expect((await night.table(2, 2)).points).toEqual({ a: 2, b: 1 }));
});

test('a level table breaks its tie after the bell, and can add a roll from before it', async () => {
  const { night, pad } = await padAtTable2();
  await pad.getByLabel('First to roll').selectOption({ label: NAMES[5] });
  await night.roll(1, ['bunko']);
  await see(pad, `Tiebreak: ${NAMES[5]} rolls`);
  await tap(pad, 'One');
  await see(pad, 'Dice down');
  const rolls = () => night.api.all(`${night.tablePath(2)}/rolls`);
  expect(await rolls()).toMatchObject([{ seat: 2, beforeBell: false }]);

  await press(pad, /^Undo One/);
  await see(pad, 'Tiebreak');
  await pad.getByLabel('The next roll comes after the bell').uncheck();
  await tap(pad, 'Two');
  await pad.getByText('Add a roll from before the bell').click();
  await tap(pad, 'One');

  await eventually(async () =>
    expect((await rolls()).slice(1)).toMatchObject([{ beforeBell: true }, { beforeBell: true }]),
  );
  await expectPoints(pad, 0, 3);
});

test('a table swaps chairs and reports a paper tally, and is told when it is level', async () => {
  const { night, pad } = await padAtTable2();
  const [five, six, seven, eight] = night.players.slice(4);
  await press(pad, 'Swap chairs');
  await press(pad, /Seat 1/);
  await photograph(pad, 'pad-chairs', false);
  await press(pad, /Seat 2/);
  await press(pad, 'Save the chairs');
  await see(pad, `${NAMES[5]} rolls`);

  await press(pad, 'Report a paper tally');
  await pad.getByLabel('Points of Team A').fill('14');
  await pad.getByLabel('Points of Team B').fill('14');
  await press(pad, 'Save the tally');
  await pad.getByRole('dialog').getByRole('alert').waitFor();
  await photograph(pad, 'pad-paper', false);
  await pad.getByLabel('Points of Team B').fill('23');
  await pad.getByLabel(`Bunkos of ${NAMES[4]}`).fill('1');
  await press(pad, 'Save the tally');

  await expectPoints(pad, 14, 23);
  await night.report(1, { winner: 'a' });
  expect((await night.table(2)).seats).toEqual([six, five, seven, eight]);
  expect(await night.sheet(five)).toMatchObject({ wins: 1, bunkos: 1 });
});

test('any name stays text and leaves the buttons on the screen, which a keyboard can work', async () => {
  const { pad } = await padAtTable2([...NAMES.slice(0, 4), ...AWKWARD_NAMES], {
    wipeout: true,
    targets: [2],
  });
  await see(pad, `${AWKWARD_NAMES[0]} rolls`);
  await pad.getByRole('button', { name: 'Wipeout' }).waitFor();
  for (const key of ['Tab', 'Enter', 'Enter', 'Space']) await pad.keyboard.press(key);

  await see(pad, `${AWKWARD_NAMES[1]} rolls for the ghost`);
  await photograph(pad, 'pad-awkward');
  const undo = await pad.getByRole('button', { name: 'Undo' }).boundingBox();
  expect(undo.y + undo.height).toBeLessThanOrEqual(PHONE.height);
  expect(
    await pad.evaluate('[document.images.length, document.documentElement.scrollWidth]'),
  ).toEqual([0, PHONE.width]);
});
