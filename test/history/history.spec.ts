import { expect, test } from '@jest/globals';
import { tableroNight } from '../games/tablero/api/tablero-night.js';
import { expectInvalid, expectProblem } from '../support/api.js';
import { openNight } from '../support/bunko-night.js';
import { type TestClub, foundClub } from '../support/club.js';
import { useSharedServer } from '../support/server.js';

const server = useSharedServer();

const THAT_NIGHT = 'the night of Jan 12, 2027';
const historyOf = (club: TestClub, query = '') => club.api.all(`${club.path}/history${query}`);
const told = async (club: TestClub, types: RegExp, query = '') =>
  (await historyOf(club, query))
    .filter(({ type }) => types.test(type))
    .map(({ text }) => text.replace(` on ${THAT_NIGHT}.`, ''))
    .reverse();

test('says who changed a score, to those who sat at that table', async () => {
  const night = await openNight(server, { people: 8 });
  const { club, players } = night;
  const ann = await club.key('organiser', { playerId: await club.addPlayer({ name: 'Ann Lee' }) });
  await night.report(1, { points: { a: 21, b: 3 } });
  await night.report(2, { points: { a: 21, b: 8 } });
  expect(await told(club, /Tally/)).toEqual([]);
  await night.finish();

  await ann.put(`${night.tablePath(2)}/tally`, { points: { a: 8, b: 21 } });
  const entry = {
    at: expect.stringMatching(/-0[56]:00$/),
    type: 'TallyReported',
    by: { keyId: (await ann.get('/v1/me')).keyId, role: 'organiser', name: 'Ann Lee' },
    text: `Ann Lee changed table 2 of round 1 from 21–8 to 8–21 on ${THAT_NIGHT}.`,
  };
  for (const query of ['', `?nightId=${night.id}`, `?playerId=${players[4]}&nightId=${night.id}`])
    expect(await historyOf(club, query)).toContainEqual(entry);
  const otherNight = await club.addNight(night.seasonId, { startsAt: '2027-02-09T19:00' });
  for (const query of [`?playerId=${players[0]}`, `?nightId=${otherNight}`])
    expect(await historyOf(club, query)).not.toContainEqual(entry);
});

test('knows what the rolls came to, and words the other corrections', async () => {
  const night = await openNight(server, { people: 8 });
  const { club, api, players } = night;
  const [, pad] = await night.tableKeys();
  await night.roll(2, ['two', 'one', 'one']);
  expect(await told(club, /Voided/)).toEqual([]);
  await pad.delete(`${night.tablePath(2)}/rolls/3`);
  expect(await told(club, /Voided/)).toHaveLength(1);
  await night.roll(2, ['two', 'miss']);
  await night.roll(1, ['bunko']);
  await night.ring();
  await night.finish({ force: true });
  const { points } = await night.table(2);
  expect(points).toEqual({ a: 5, b: 0 });

  await night.report(2, { points: { a: 5, b: 9 } });
  await night.report(2, { points: { a: 5, b: 9 }, bunkettes: { [players[5]]: 1 } });
  await night.report(1, { winner: 'b' });
  const [first, second, ...others] = players.slice(0, 4);
  await api.put(`${night.tablePath(1)}/seats`, { seats: [second, first, ...others] });
  await api.put(`${night.path}/sheets/${first}`, { wins: 1, losses: 0, bunkos: 0 });
  await api.put(`${night.path}/sheets/${first}`, { wins: 1, losses: 0, bunkos: 1 });
  await api.delete(`${night.path}/sheets/${first}`);
  expect(await told(club, /Tally|Voided|Seats|Card/)).toEqual([
    "A table's scorepad took back entry 3 at table 2 of round 1",
    'An organiser changed table 2 of round 1 from 5–0 to 5–9',
    "An organiser changed the marks at table 2 of round 1 (Player 0006's Bunkettes set to 1)",
    'An organiser changed table 1 of round 1 from 21–0 to a win for team B',
    'An organiser changed the seats of round 1 for Player 0002 and Player 0001',
    'An organiser entered a card for Player 0001',
    "An organiser changed Player 0001's card (Bunkos from 0 to 1)",
    "An organiser took back Player 0001's card",
  ]);
});

test("words a Tablero match's corrections", async () => {
  const night = await tableroNight(server);
  const match = await night.pair();
  await match.play({ type: 'report', winner: 'a', skunk: false });
  await match.undo();
  await match.play({ type: 'report', winner: 'b', skunk: false });
  await match.undo();
  await night.api.patch(match.path, { cancelled: true });
  const theirs = 'the match between Player 0001 and Player 0002';
  const history = await told(night.club, /Match|Action/, `?playerId=${night.players[1]}`);
  expect(history).toEqual([
    `An organiser took back action 1 of ${theirs}`,
    `An organiser changed the winner of ${theirs} from Player 0001 to Player 0002`,
    `An organiser took back action 2 of ${theirs}`,
    `An organiser cancelled ${theirs}`,
  ]);
});

test('names follow a merge and an erasure, and outlast a key', async () => {
  const club = await foundClub(server, { currency: 'GBP' });
  const { api } = club;
  const nightId = await club.addNight(await club.addSeason({ buyIn: 550 }));
  const [bea, duplicate] = [await club.addPlayer({ name: 'Bea' }), await club.addPlayer()];
  const door = await club.key('door', { label: 'Hall tablet' });
  const hers = await club.key('organiser', { playerId: duplicate, label: "Bea's laptop" });
  await door.put(`/v1/nights/${nightId}/payments/${duplicate}`);
  await hers.delete(`/v1/nights/${nightId}/payments/${duplicate}`);
  await api.delete(`${club.path}/keys/${(await door.get('/v1/me')).keyId}`);
  await api.post(`/v1/players/${duplicate}/merge`, { into: bea });
  for (const id of [bea, duplicate])
    expect(await told(club, /Payment/, `?playerId=${id}`)).toEqual([
      `Hall tablet marked Bea as having paid £5.50 for ${THAT_NIGHT}.`,
      `Bea marked Bea as unpaid for ${THAT_NIGHT}, taking back a payment of £5.50.`,
    ]);

  await api.post(`/v1/players/${bea}/erase`);
  const history = await historyOf(club);
  expect(JSON.stringify(history)).not.toMatch(/Bea|Player 0/);
  expect(history.find(({ type }) => type === 'PaymentWithdrawn')).toMatchObject({
    by: { role: 'organiser', name: null },
    text: expect.stringMatching(/^Former player marked Former player as unpaid/),
  });
});

test("uses the club's own words", async () => {
  const night = await openNight(server, { people: 4 });
  await night.roll(1, ['bunko']);
  const words = {
    bunko: { one: 'Bunco', many: 'Buncos' },
    night: { one: 'party', many: 'parties' },
  };
  await night.api.patch(night.club.path, { words });
  expect(await told(night.club, /BunkoThrown/)).toEqual([
    'Player 0001 rolled a Bunco at table 1 of round 1 on the party of Jan 12, 2027.',
  ]);
});

test('commands that share a commit keep their own authors', async () => {
  const night = await openNight(server, { people: 16, rules: { bell: 'by-hand' } });
  const pads = await night.tableKeys();
  const bunko = { number: 1, outcome: 'bunko' };
  await Promise.all(pads.map((pad, at) => pad.post(`${night.tablePath(at + 1)}/rolls`, bunko)));
  const events = await night.api.all(`${night.club.path}/events?types=BunkoThrown`);
  events.sort((one, other) => one.data.table - other.data.table);
  const keys = await Promise.all(pads.map((pad) => pad.get('/v1/me')));
  expect(events.map(({ keyId }) => keyId)).toEqual(keys.map(({ keyId }) => keyId));
});

test('pages of any size give each entry once, whatever is added meanwhile', async () => {
  const night = await openNight(server, { people: 4 });
  const { club, api } = night;
  let points = 0;
  const correct = () => night.report(1, { points: { a: 50, b: points++ } });
  for (let times = 0; times < 6; times++) {
    await correct();
    if (times % 3 === 0) await club.addPlayer();
  }
  for (const limit of [1, 2, 5]) {
    const [whole, paged] = [await historyOf(club), []];
    for (let cursor = ''; cursor !== null;) {
      const page = await api.get(`${club.path}/history?limit=${limit}${cursor}`);
      paged.push(...page.items);
      cursor = page.nextCursor && `&cursor=${page.nextCursor}`;
      if (paged.length === limit) await Promise.all([correct(), club.addPlayer()]);
    }
    expect(paged).toEqual(whole);
  }
});

test("refuses a made-up cursor, and tells nothing of another club's", async () => {
  const [club, theirs] = [await foundClub(server), await openNight(server, { people: 4 })];
  await theirs.api.delete(`${theirs.roundPath()}/bells/open`);
  const ask = (query: string) => club.api.try.get(`${club.path}/history?${query}`);
  await expectInvalid(ask('cursor=7'), '/cursor');
  await expectProblem(ask(`playerId=${theirs.players[0]}`), 404, 'not-found');
  expect((await ask(`nightId=${theirs.id}`)).body.items).toEqual([]);
});
