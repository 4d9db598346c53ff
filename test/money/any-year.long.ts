import { expect, test } from '@jest/globals';
import { cardClub } from '../standings/card-club.js';
import { seeded } from '../support/dice.js';
import { useSharedServer } from '../support/server.js';
import { fixed, prize } from './money-club.js';

const server = useSharedServer();
const NAMES = ['Ada', 'Bea', 'Cy', 'Di', 'Eve'];
const STEPS = 45 * Number(process.env.PROPERTY_RUNS ?? 1);
const sum = (amounts: number[]) => amounts.reduce((total, amount) => total + amount, 0);

// The test keeps a treasurer's notebook of its own: who was charged what, and what was handed over.
// It knows the charges only while every night is tracked, so the last seed checks the equation alone.
test.each([
  [1, true],
  [2, true],
  [3, false],
])(
  'whatever is done in two seasons, the books agree (seed %i, tracked: %s)',
  async (seed, tracked) => {
    const random = seeded(seed);
    const first = { buyIn: 500, absentMembersPay: false, tracksPayments: tracked };
    const { api, club, ids, seasonId, path, enter } = await cardClub(server, NAMES, {
      season: first,
    });
    const seasons = [seasonId, (await api.post(`${path}/next`)).id].map((id, at) => ({
      id,
      path: `/v1/seasons/${id}`,
      year: 2027 + at,
      terms: { ...first },
      entries: [],
    }));
    const nights = [];
    const door = await club.key('door');
    const some = (wanted) => random.pick(nights.filter(wanted));

    const addNight = async (season = random.pick(seasons)) => {
      const startsAt = `${season.year}-0${1 + random.below(9)}-1${random.below(10)}T19:00`;
      const id = await club.addNight(season.id, { startsAt });
      nights.push({ id, path: `/v1/nights/${id}`, season, paid: {}, played: [] });
    };
    const play = async () => {
      const night = some(({ terms, cancelled }) => !terms && !cancelled);
      if (!night) return addNight();
      night.played = random.shuffle(NAMES).slice(random.below(2));
      await api.post(`${night.path}/start`, { players: night.played.map((name) => ids[name]) });
      for (const name of night.played)
        await enter(night, name, [random.below(3), 1 + random.below(3)]);
      await api.post(`${night.path}/finish`);
      night.terms = { ...night.season.terms };
    };
    const pay = async () => {
      const [night, name] = [random.pick(nights), random.pick(NAMES)];
      const [who, hers] = [random.pick([api, door]), `${night.path}/payments/${ids[name]}`];
      const amount = random.pick([undefined, undefined, 1 + random.below(3000)]);
      const { status, body } = await (random.chance(0.2)
        ? who.try.delete(hers)
        : who.try.put(hers, { amount }));
      expect(who === door ? [200, 403] : [200]).toContain(status);
      if (status === 200) night.paid[name] = body.amount;
    };
    const changeSeason = async () => {
      const season = random.pick(seasons);
      const terms = {
        buyIn: random.pick([0, 333, 500, 700]),
        absentMembersPay: random.chance(0.5),
        potFrom: random.pick(['played', 'paid']),
        kitty: random.pick([null, { percent: 12.5 }]),
        prizes: [prize('most-wins', 2), prize('draw'), fixed('most-losses', 901)].slice(
          random.below(4),
        ),
        ...(!tracked && { tracksPayments: random.chance(0.5) }),
      };
      await api.patch(season.path, terms);
      Object.assign(season.terms, terms);
    };
    const applyTerms = async () => {
      const night = some(({ terms, paidOut }) => terms && !paidOut);
      if (!night) return;
      await api.post(`${night.season.path}/apply-terms`, { nightIds: [night.id] });
      night.terms = { ...night.season.terms };
    };
    const payOut = async () => {
      const night = some(({ terms }) => terms);
      if (!night) return;
      await (night.paidOut ? api.delete(`${night.path}/payout`) : api.put(`${night.path}/payout`));
      night.paidOut = night.paidOut ? null : await ticksOf(night);
    };
    const cancel = async () => {
      const night = some(({ terms }) => !terms);
      if (night) await api.patch(night.path, { cancelled: (night.cancelled = !night.cancelled) });
    };
    const useKitty = async () => {
      const { path, entries } = random.pick(seasons);
      if (entries.length > 0 && random.chance(0.3))
        return api.delete(`/v1/kitty-entries/${entries.pop().id}`);
      const amount = random.pick([-1, 1]) * (1 + random.below(2000));
      const playerId = amount < 0 && random.chance(0.5) ? ids[random.pick(NAMES)] : undefined;
      entries.push(await api.post(`${path}/kitty-entries`, { amount, note: 'Any', playerId }));
    };

    const ticksOf = async (night) =>
      (await api.all(`${night.path}/payments`)).map(({ name }) => name);
    const chargeOf = async (night, name: string) => {
      const { buyIn = 0, absentMembersPay = false, potFrom = '' } = night.terms ?? {};
      const inPot = potFrom === 'paid' && (night.paidOut ?? (await ticksOf(night))).includes(name);
      return absentMembersPay || night.played.includes(name) || inPot ? buyIn : 0;
    };

    async function check() {
      const balances = Object.fromEntries(NAMES.map((name) => [name, 0]));
      let kitty = 0;
      for (const season of seasons) {
        const books = await api.get(`${season.path}/accounts`);
        const own = nights.filter((night) => night.season === season);
        const entries = sum(season.entries.map(({ amount }) => amount));
        let prizes = 0;
        for (const night of own.filter(({ terms }) => terms)) {
          const shown = await api.get(`${night.path}/prizes`);
          expect(shown).toMatchObject({ buyIn: night.terms.buyIn });
          expect(books.nights).toContainEqual(
            expect.objectContaining({ nightId: night.id, pot: shown.pot }),
          );
          prizes += sum(shown.items.map(({ amount }) => amount));
        }
        const { paid, credit, owes } = books.totals;
        expect(books.carriedIn + paid + entries - prizes).toBe(books.kitty + credit - owes);
        expect(books.items.filter(({ owes, credit }) => owes > 0 && credit > 0)).toEqual([]);
        if (!tracked) continue;

        kitty += entries - prizes;
        for (const name of NAMES) {
          const paidIn = (some) => sum(some.map(({ paid }) => paid[name] ?? 0));
          const charged = sum(await Promise.all(own.map((night) => chargeOf(night, name))));
          const later = paidIn(nights.filter((night) => night.season.year > season.year));
          kitty += charged;
          balances[name] += paidIn(own) - charged;
          expect(
            books.items.find((row) => row.name === name) ?? { paid: 0, owes: 0, credit: 0 },
          ).toMatchObject({
            paid: paidIn(own),
            owes: Math.max(0, -balances[name] - later),
            credit: Math.max(0, balances[name]),
          });
        }
        expect(books.kitty).toBe(kitty);
      }
    }

    for (const season of seasons) await addNight(season);
    const moves = [
      addNight,
      play,
      play,
      pay,
      pay,
      pay,
      pay,
      changeSeason,
      changeSeason,
      applyTerms,
      payOut,
      cancel,
      useKitty,
    ];
    for (let step = 1; step <= STEPS; step++) {
      await random.pick(moves)();
      if (step % 5 === 0) await check();
    }
  },
);
