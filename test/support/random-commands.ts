import type { NightCommand } from '../../src/games/bunko/rules/commands.js';
import { OUTCOMES } from '../../src/games/bunko/rules/dice.js';
import type { BunkoNight } from '../../src/games/bunko/rules/night.js';
import { seatInOrder } from '../../src/games/bunko/rules/seating.js';
import { SEATS } from '../../src/games/bunko/rules/seats.js';
import type { seeded } from './dice.js';

/** What someone in a chaotic room might send next: mostly near the mark, and often not allowed. */
export function anyCommand(
  random: ReturnType<typeof seeded>,
  night: BunkoNight,
  roster: string[],
): NightCommand {
  const { below, chance, pick, shuffle } = random;
  const nearly = (right: number) =>
    chance(0.88) ? right : Math.max(1, right + pick([-2, -1, -1, 1, 1, 2]));

  const latest = night.rounds[night.opened - 1];
  const round = nearly(Math.max(1, night.opened));
  const tables = night.rounds[round - 1]?.tables ?? [];
  const table = nearly(1 + below(tables.length));
  const { rolls = [], seats = roster.slice(0, 4) } = tables[table - 1] ?? {};
  const at = { round, table };
  const byOrganiser = chance(0.6);
  const playerId = pick(roster);
  const marks = () => (chance(0.3) ? { [pick(seats) ?? playerId]: below(3) } : {});

  const roll = () => ({
    thrown: chance(0.5) ? { dice: random.dice() } : { outcome: pick(OUTCOMES) },
    ...(chance(0.1) && { seat: pick(SEATS) }),
  });
  const turn = () => {
    const [bunkos, bunkettes] = [Number(chance(0.1)), Number(chance(0.2))];
    const points =
      bunkos * night.rules.bunkoPoints + bunkettes * night.rules.bunkettePoints + below(3);
    return { thrown: { points, bunkos, bunkettes, wipeout: chance(0.1) }, seat: pick(SEATS) };
  };
  const entries = (count: number) => {
    const first = nearly(rolls.length + 1);
    const beforeBell = chance(0.4);
    return Array.from({ length: count }, (_, index) => ({
      number: first + index,
      beforeBell,
      ...(chance(0.3) ? turn() : roll()),
    }));
  };
  const throwRolls = (count: number): NightCommand => ({
    type: 'ThrowRolls',
    ...at,
    rolls: entries(count),
  });
  const late = { number: 1 + below(night.lateTaps.length + 1) };
  const seatByHand = (): NightCommand => {
    const number = round + below(2);
    const seated =
      night.rounds[number - 1]?.tables.flatMap((each) => each.seats).filter(Boolean) ?? roster;
    return {
      type: 'SeatByHand',
      round: number,
      tables: seatInOrder(shuffle(chance(0.9) ? seated : roster)),
    };
  };

  const menu: [weight: number, make: () => NightCommand][] = [
    [24, () => throwRolls(1)],
    [5, () => throwRolls(2 + below(3))],
    [
      12,
      () => ({
        type: 'UndoRoll',
        ...at,
        number: nearly(rolls.findLast((roll) => !roll.voided)?.number ?? 1),
      }),
    ],
    [
      7,
      () => ({
        type: 'ReportTally',
        ...at,
        byOrganiser,
        bunkos: marks(),
        bunkettes: marks(),
        result: chance(0.3)
          ? pick(['a', 'b'] as const)
          : { a: pick([0, 2, 21]), b: pick([1, 2, 23]) },
      }),
    ],
    [6, () => ({ type: 'WithdrawTally', ...at, byOrganiser })],
    [
      3,
      () => ({
        type: 'ChangeChairs',
        ...at,
        round: round + below(2),
        byOrganiser,
        seats: shuffle(seats),
      }),
    ],
    [2, seatByHand],
    [
      2,
      () => ({
        type: 'KeepLateTaps',
        ...at,
        rolls: entries(1 + below(3)),
        undone: chance(0.3) ? [1] : [],
      }),
    ],
    [2, () => ({ type: pick(['AcceptLateTaps', 'DismissLateTaps'] as const), ...late })],
    [
      latest?.settled === false ? 3 : 12,
      () => ({
        type: 'OpenRound',
        round: nearly(night.opened + 1),
        force: chance(0.4),
        at: 0,
        byTable: null,
      }),
    ],
    [9, () => ({ type: 'TakeBackOpening', round, byTable: null })],
    [3, () => ({ type: 'RingByHand', round, byTable: null })],
    [4, () => ({ type: 'TakeBackRing', round, byTable: null })],
    [2, () => ({ type: 'Join', playerId })],
    [2, () => ({ type: 'Leave', playerId })],
    [
      1,
      () => ({
        type: 'EnterCards',
        byOrganiser: true,
        cards: [
          {
            playerId,
            card: {
              wins: below(9),
              losses: below(9),
              bunkos: below(3),
              bunkettes: null,
              points: pick([null, 90]),
            },
          },
        ],
      }),
    ],
    [2, () => ({ type: 'WithdrawCard', playerId })],
    [
      night.opened > 2 ? 1 : 0,
      () => ({
        type: 'FinishNight',
        openRound: pick([undefined, undefined, 'force', 'discard'] as const),
        at: '2027-01-12T22:00:00.000Z',
      }),
    ],
  ];
  return pick(menu.flatMap(([weight, make]) => Array(weight).fill(make)))();
}
