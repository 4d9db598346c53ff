import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { seatInOrder } from '../../src/games/bunko/rules/seating.js';
import { foundClub } from '../support/club.js';
import { useSharedServer } from '../support/server.js';
import {
  PHONE,
  answer,
  followLink,
  inspect,
  photograph,
  press,
  see,
  tap,
  useChromium,
} from './chromium.js';
import { NAMES, addNamed } from './people.js';

const server = useSharedServer();
const open = useChromium(server);

/** A night that starts within the hour, hosted by the first. Everyone has said yes. */
async function tonightFor(people: number) {
  const club = await foundClub(server, { name: 'Maple Street Bunko' });
  const players = await addNamed(club, NAMES.slice(0, people));
  const season = await club.addSeason({ startsOn: '2020-01-01', endsOn: '2099-12-31', buyIn: 500 });
  const startsAt = new Date(Date.now() + 1800_000).toISOString();
  const path = `/v1/nights/${await club.addNight(season, { startsAt, hostId: players[0] })}`;
  for (const player of players) await club.api.put(`${path}/rsvps/${player}`, { answer: 'yes' });
  const phoneOf = async (playerId: string) =>
    open(`/me#key=${(await club.key('member', { playerId })).key}`, PHONE);
  return { api: club.api, players, path, phoneOf };
}

const heading = (page: Page, name: string) => page.getByRole('heading', { name }).waitFor();

test('the host and the members play a night with no organiser', async () => {
  const { api, players, path, phoneOf } = await tonightFor(7);
  const host = await phoneOf(players[0]);
  await see(host, 'You are the host');
  await photograph(host, 'host-page', false);
  await followLink(host, 'Run tonight');
  await host.getByLabel('Someone new').fill('Wanda Walker');
  await press(host, 'Add to the club');
  await host.getByRole('checkbox', { name: 'Wanda Walker', checked: true }).waitFor();
  await inspect(host, 'host-check-in');
  await press(host, 'Start with 8 players');
  await see(host, 'Ring in round 1');

  // Seats 2 and 4 are partners, and at most one of them is the guest, who has no phone.
  const { tables } = await api.get(`${path}/rounds/1`);
  const pads = [];
  for (const { table, seats } of tables) {
    const pad = await phoneOf([seats[1], seats[3]].find((id) => players.includes(id)));
    await see(pad, `Table ${table}, seat`);
    await photograph(pad, 'member-tonight', false);
    await followLink(pad, 'My table');
    await heading(pad, `Table ${table}`);
    expect(pad.url()).not.toContain('ht_');
    pads.push(pad);
  }
  const [head, low] = pads;
  await press(head, 'Ring in round 1');
  await tap(low, 'Miss', 'One');
  await tap(head, 'Bunko');

  // The head table's losers go down, and the other table's winners come up and have the bell.
  await see(head, 'You lost round 1');
  await heading(head, 'Table 2');
  await heading(low, 'Table 1');
  await inspect(low, 'my-table');
  await press(head, 'Back to table 1, to mend it');
  await heading(head, 'Table 1');
  await press(low, 'Ring in round 2');
  await heading(head, 'Table 2');
  await head.reload();
  await tap(head, 'Two');
  await followLink(low, 'Back to your page');
  await see(low, 'Table 1, seat');

  await press(host, 'Finish, and drop this round');
  await answer(host);
  await see(host, 'Score sheets');
  await followLink(host, 'Money');
  await press(host, 'All of these have paid');
  await answer(host);
  await see(host, 'Collected so far: $40');
  await inspect(host, 'host-money');
  const sheets = await api.all(`${path}/sheets`);
  expect(sheets.map(({ wins, losses }) => wins + losses)).toEqual(Array(8).fill(1));
}, 240_000);

test('on paper each hands in her card, and the host sees whose is missing', async () => {
  const { api, players, path, phoneOf } = await tonightFor(4);
  await api.post(`${path}/start`, { tables: seatInOrder(players) });
  const [host, hers] = [await phoneOf(players[0]), await phoneOf(players[1])];
  await followLink(host, 'Run tonight');
  const handIn = async (wins: number, losses: number, isAsked = false) => {
    await press(hers, 'My card');
    for (const [label, figure] of Object.entries({ Wins: wins, Losses: losses, Bunkos: 1 }))
      await hers.getByRole('dialog').getByLabel(label).fill(String(figure));
    await press(hers, 'Hand in my card');
    if (isAsked) await answer(hers);
    await see(hers, `Your card is in: ${wins} wins`);
  };
  await handIn(13, 11);
  await host.reload();
  await see(host, new RegExp(`Still missing: .*${NAMES[2]}`));
  await inspect(host, 'host-cards');
  const others = [0, 2, 3].map((at) => ({
    playerId: players[at],
    wins: 12,
    losses: 12,
    bunkos: 0,
  }));
  await api.put(`${path}/sheets`, { cards: others });
  await see(host, 'The room does not balance');
  await handIn(12, 12, true);
  await see(host, 'The room balances');
}, 120_000);

test('an empty desk takes pasted names and starts a night', async () => {
  const club = await foundClub(server);
  const desk = await open(`/desk#key=${club.api.key}`, PHONE);
  const names = desk.getByLabel('Who is playing?');
  await names.fill('Ada, Bea, ada');
  await press(desk, 'Play tonight');
  await see(desk, 'ada is there twice');
  await names.fill('1. Ada\n2. Bea\n\n3. Cy\n- Di, Jr.\n');
  await inspect(desk, 'desk-empty');
  await press(desk, 'Play tonight');
  await see(desk, 'Ring in round 1');
  expect(await desk.locator('main').innerText()).not.toMatch(/door|hall|tablero|accounts|money/i);

  const [night, ...more] = await club.api.all(`${club.path}/nights`);
  expect(more).toEqual([]);
  expect(night.players.map(({ name }) => name).toSorted()).toEqual(['Ada', 'Bea', 'Cy', 'Di, Jr.']);
}, 120_000);

test('her own page sends the taps that she left on My table, and says so until they are sent', async () => {
  const { api, players, path, phoneOf } = await tonightFor(4);
  await api.post(`${path}/start`, { players });
  await api.post(`${path}/rounds/1/bells`, { kind: 'open' });
  const hers = await phoneOf(players[1]);
  await followLink(hers, 'My table');
  await hers.locator('.entry-area:enabled').waitFor();
  await hers.context().route('**/v1/**', (route) => route.abort());
  await tap(hers, 'Two', 'Bunko');

  await hers.goBack();
  await see(hers, 'Table 1 has 2 taps still on this phone');
  await inspect(hers, 'member-unsent');
  await hers.context().unrouteAll();
  await hers.getByText('still on this phone').waitFor({ state: 'detached' });
  expect((await api.get(`${path}/rounds/1/tables/1`)).points).toEqual({ a: 23, b: 0 });
});
