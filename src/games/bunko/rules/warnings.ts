import { SIDES, type Warning } from '../../shared-rules.js';
import { type BunkoNight, type Card, type Round, peopleHere, seatingOf } from './night.js';
import { HEAD_TABLE, type Rules, mayRing, roundsIn } from './rules.js';
import { GHOST, type Occupant, type Seats, pairOf, peopleAt } from './seats.js';
import { sheetsOf } from './sheets.js';
import { silentTables } from './silent-tables.js';
import { displaced } from './stationary.js';
import type { Marks, Table } from './table.js';

// What the rules allow, but someone should look at again. The limits are far past a lucky night.

const MOST_TABLES_FOR_ANY_BELL = 6;

function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** Gives the warning if it is about anyone. */
function about(playerIds: string[], code: string, detail: (people: string) => string): Warning[] {
  if (playerIds.length === 0) return [];
  return [{ code, detail: detail(counted(playerIds.length, 'player')), playerIds }];
}

export function startWarnings(
  night: BunkoNight,
  friends: readonly (readonly string[])[],
): Warning[] {
  const tables = night.start?.tables ?? [];
  const warnings: Warning[] = [];
  if (night.rules.bell === 'any-table' && tables.length > MOST_TABLES_FOR_ANY_BELL) {
    const detail = `With ${tables.length} tables that may all ring the bell, rounds will often end before everyone has rolled. In a room this size the bell rule head-table works better.`;
    warnings.push({ code: 'short-rounds', detail });
  }

  const tableOf = new Map(tables.flatMap((seats) => seats.map((player) => [player, seats])));
  const apart = friends.filter((group) => new Set(group.map((id) => tableOf.get(id))).size > 1);
  const stationary = new Set<Occupant>(night.stationary);
  const facing = pairsAt(tables).filter((pair) => pair.every((player) => stationary.has(player)));
  return [
    ...warnings,
    ...about(
      apart.flat(),
      'friends-apart',
      (people) => `There was no way to seat ${people} with all their friends.`,
    ),
    ...about(
      facing.flat(),
      'stationary-partners',
      (people) =>
        `${people} are stationary and face each other, so they will keep their partners all night.`,
    ),
  ];
}

/** The pairs that have no ghost. */
function pairsAt(tables: readonly Seats[]): string[][] {
  return tables
    .flatMap((seats) =>
      SIDES.map((team) => pairOf(seats, team).filter((player) => player !== GHOST)),
    )
    .filter(({ length }) => length === 2);
}

/** The rules of the rotation that stationary players, or their chairs, have had to give way on. */
export function seatingWarnings(night: BunkoNight, round: Round): Warning[] {
  const { stationary, rules } = night;
  const before = night.rounds[round.number - 2];
  if (!before || stationary.length === 0) return [];
  const [earlier, later] = [seatingOf(before), seatingOf(round)];

  const keyOf = (pair: string[]): string => pair.toSorted().join();
  const werePartners = new Set(pairsAt(earlier).map(keyOf));
  const heads = rules.headTableKeepsPartners ? later.slice(0, HEAD_TABLE) : [];
  const kept = pairsAt(later.slice(heads.length)).filter((pair) => werePartners.has(keyOf(pair)));
  const hadPartners = new Set(pairsAt(earlier).flat());
  const parted = pairsAt(heads)
    .filter((pair) => !werePartners.has(keyOf(pair)))
    .flat()
    .filter((player) => hadPartners.has(player));
  const moved = about(
    displaced(earlier, later, stationary),
    'stationary-moved',
    (people) => `Round ${round.number} has another chair for ${people} who should not move.`,
  );
  if (round.seatedByHand) return moved;
  return [
    ...moved,
    ...about(
      kept.flat(),
      'partners-kept',
      (people) =>
        `So that stationary players need not move, ${people} keep their partners in round ${round.number}.`,
    ),
    ...about(
      parted,
      'partners-split',
      (people) =>
        `So that stationary players need not move, the head table has new partners for ${people} in round ${round.number}.`,
    ),
  ];
}

export function cardWarnings(rules: Rules, playerId: string, card: Card): Warning[] {
  const { wins, losses, bunkos } = card;
  const rounds = roundsIn(rules);
  const played = card.pointsOnly ? rounds : wins + losses;
  const [bunkettes, points] = [card.bunkettes ?? 0, card.points ?? 0];
  const length = Math.max(1, Math.min(played, rounds));
  const unlikely = (count: number, what: string): string =>
    `${count} ${what} in ${counted(played, 'round')} is far more than luck gives.`;

  const slips: [boolean, string, string][] = [
    [
      played > rounds,
      'too-many-rounds',
      `${counted(wins, 'win')} and ${counted(losses, 'loss', 'losses')} make ${played} rounds, but the night has only ${rounds}.`,
    ],
    [bunkos > Math.max(5, length / 2), 'many-bunkos', unlikely(bunkos, 'Bunkos')],
    [bunkettes > Math.max(15, 2 * length), 'many-bunkettes', unlikely(bunkettes, 'Bunkettes')],
    [
      points > length * mostPoints(rules, HEAD_TABLE + 1),
      'many-points',
      unlikely(points, 'points'),
    ],
  ];
  return slips.flatMap(([slip, code, detail]) =>
    slip ? [{ code, detail, playerIds: [playerId] }] : [],
  );
}

/** More than a team is at all likely to score in a round. */
function mostPoints(rules: Rules, table: number): number {
  const best = Math.max(rules.bunkoPoints, rules.bunkettePoints);
  if (mayRing(rules, table)) return rules.goal + 3 * best;
  return Math.max(3 * rules.goal + 4 * best, (rules.roundSeconds ?? 0) / 2);
}

const MOST_IN_A_ROUND = { bunkos: 3, bunkettes: 8 };

export function tallyWarnings(rules: Rules, { number, seats, report }: Table): Warning[] {
  if (!report) return [];
  const over = (name: keyof typeof MOST_IN_A_ROUND): string[] =>
    peopleAt([seats]).filter((player) => (report[name][player] ?? 0) > MOST_IN_A_ROUND[name]);
  const warnings = [
    ...about(
      over('bunkos'),
      'many-bunkos',
      () => `More than ${MOST_IN_A_ROUND.bunkos} Bunkos for one player in one round is very rare.`,
    ),
    ...about(
      over('bunkettes'),
      'many-bunkettes',
      () =>
        `More than ${MOST_IN_A_ROUND.bunkettes} Bunkettes for one player in one round is very rare.`,
    ),
  ];

  for (const team of SIDES) {
    const points = report.points?.[team];
    if (points === undefined) continue;
    const playerIds = pairOf(seats, team).filter((player) => player !== GHOST);
    const total = (marks: Marks): number =>
      playerIds.reduce((sum, id) => sum + (marks[id] ?? 0), 0);
    const worth =
      total(report.bunkos) * rules.bunkoPoints + total(report.bunkettes) * rules.bunkettePoints;
    if (points > mostPoints(rules, number))
      warnings.push({
        code: 'many-points',
        detail: `${points} points is far more than a team scores in one round.`,
        playerIds,
      });
    // A wipeout takes the points away and leaves the marks.
    if (worth > points && !rules.wipeout) {
      const detail = `A team has ${counted(points, 'point')}, but its Bunkos and Bunkettes alone are worth ${worth}.`;
      warnings.push({ code: 'marks-exceed-points', detail, playerIds });
    }
  }
  return warnings;
}

/** What is missing from a finished night. */
export function finishWarnings(night: BunkoNight): Warning[] {
  const { cards, lateTaps, rounds, opened } = night;
  const sheets = sheetsOf(night, peopleHere(night));
  const blank = sheets.filter(({ fromCard, lines }) => !fromCard && lines.length === 0);
  // On a night without cards, a blank sheet among others is a latecomer's who never got to play.
  const missing = cards.size > 0 || blank.length === sheets.length ? blank : [];
  const warnings = about(
    missing.map(({ playerId }) => playerId),
    'cards-missing',
    (people) => `There is no card and no result for ${people}.`,
  );

  const unreported = rounds
    .slice(0, opened)
    .flatMap(({ tables }) => tables)
    .filter(({ tally, seats }) => !tally.winner && peopleAt([seats]).some((id) => !cards.has(id)));
  if (unreported.length > 0) {
    const detail = `${counted(unreported.length, 'tally is', 'tallies are')} missing. A table without one counts for nobody until it is reported.`;
    warnings.push({ code: 'tallies-missing', detail });
  }
  const [first, ...others] = rounds
    .slice(0, opened)
    .flatMap((round) =>
      silentTables(night, round).map((table) => `table ${table} in round ${round.number}`),
    );
  if (first) {
    const more = others.length > 0 ? `, or at ${counted(others.length, 'other table')}` : '';
    const detail = `The closing bell was never confirmed at ${first}${more}. A phone may still hold taps.`;
    warnings.push({ code: 'tables-silent', detail });
  }
  if (lateTaps.some(({ status }) => status === 'waiting'))
    warnings.push({
      code: 'late-taps-waiting',
      detail: 'Late taps are waiting to be accepted or dismissed.',
    });
  return warnings;
}
