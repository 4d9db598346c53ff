import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@jest/globals';
import { createDatabase } from '../support/database.js';
import { forThisTest, headtableHere } from '../support/headtable-process.js';
import { TestServer } from '../support/server.js';

// Sixteen nights that 0.1.0 stored, and what it answered: ties, roll-offs, people without a result,
// winners whose cards were withdrawn, a merge and an erasure. Where `read` is false, nobody had read
// the prizes when the backup was taken, so its draws were still to be made.
const file = (name: string) => fileURLToPath(new URL(`released/${name}`, import.meta.url));
const [{ organiserKey, seasonId }, ...nights] = readFileSync(file('nights.jsonl'), 'utf8')
  .trimEnd()
  .split('\n')
  .map((line) => JSON.parse(line));

test('every night that 0.1.0 stored shows the prizes that it showed then', async () => {
  const { env } = forThisTest(await createDatabase());
  expect(await headtableHere(['restore', file('club.backup')], env)).toMatchObject({ code: 0 });
  const server = await new TestServer().start(env);
  forThisTest({ remove: () => server.stop() });
  const api = server.admin.withKey(organiserKey);
  const rulings = await server.prisma.prizeRuling.count();
  // An upgrade gives no member's key a way to the money.
  expect(await api.get(`/v1/seasons/${seasonId}`)).toMatchObject({
    hostsRunNights: false,
    membersKeepScore: false,
  });

  const shown = [];
  for (const { id, read, prizes } of nights) {
    const now = await api.get(`/v1/nights/${id}/prizes`);
    const unreadDraw = (prize) => ({ ...prize, winners: [{ amount: prize.amount }] });
    const items = prizes.items.map((prize) =>
      !read && prize.by === 'draw' ? unreadDraw(prize) : prize,
    );
    expect(now).toMatchObject({ ...prizes, items });
    shown.push(now);
  }
  expect(await server.prisma.prizeRuling.count()).toBe(rulings);

  const { totals, kitty } = await api.get(`/v1/seasons/${seasonId}/accounts`);
  const all = (amountOf) => nights.reduce((sum, night) => sum + amountOf(night), 0);
  expect(totals.paid).toBe(all(({ payers, prizes }) => payers * prizes.buyIn));
  expect(totals.won + kitty).toBe(all(({ prizes }) => prizes.pot));

  // Ada was merged into a player who never came, and 0.1.0 moved her payments.
  const accounts = () => api.all(`/v1/seasons/${seasonId}/accounts`);
  const hers = (await accounts()).find(({ name }) => name === 'Ada Again');
  const [ada] = await api.all(`/v1/players/${hers.playerId}/duplicates`);
  await api.delete(`/v1/players/${ada.id}/merge`);
  expect((await accounts()).filter(({ name }) => name?.startsWith('Ada'))).toEqual([
    { ...hers, playerId: ada.id, name: 'Ada', won: expect.any(Number) },
  ]);

  const winners = ({ items }) =>
    items.map(({ winners }) => winners.map((each) => each.name?.replace(' Again', '')));
  for (const [index, { id }] of nights.entries())
    expect(winners(await api.put(`/v1/nights/${id}/payout`))).toEqual(winners(shown[index]));
});
