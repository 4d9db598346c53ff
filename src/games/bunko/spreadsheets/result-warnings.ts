import { quoted } from '../../../platform/files/faults.js';
import type { RowReport } from '../../../platform/files/table.js';
import { eachInSlices } from '../../../platform/time/slices.js';
import type { Rules } from '../rules/rules.js';
import { cardWarnings } from '../rules/warnings.js';
import type { ResultRow } from './result-rows.js';
import type { ResultField } from './results-layout.js';
import type { PlannedNight } from './results-plan.js';

const DAY = 86_400_000;

/** Other figures are rare, so a night may well have none. */
const EXPECTED = ['wins', 'losses', 'bunkos', 'bunkettes', 'points'] as const;

/** Asks of each card what a typed one is asked, and of each night whether it is like the others. */
export async function warnOfResults(
  report: RowReport<ResultField>,
  nights: readonly PlannedNight[],
  rulesOf: (night: PlannedNight) => Rules,
): Promise<void> {
  const sizes = nights.map(({ results }) => results.size).sort((a, b) => a - b);
  const usual: Usual = {
    players: sizes[Math.floor(sizes.length / 2)] ?? 0,
    mostPlayers: sizes.at(-1) ?? 0,
    figures: EXPECTED.filter((field) => nights.some((night) => countWith(night, field) > 0)),
  };
  const byTime = new Map(nights.map((night) => [Date.parse(night.date), night]));
  await eachInSlices(nights, (night) => {
    const rules = rulesOf(night);
    for (const [playerId, { table, row, name, card }] of night.results)
      for (const { code, detail } of cardWarnings(rules, playerId, card))
        table.warn(row, code, `${quoted(name ?? playerId)} on ${night.date}: ${detail}`);
    const eve = byTime.get(Date.parse(night.date) - DAY);
    for (const [code, oddity] of odditiesOf(night, usual, eve))
      report.warn(code, `The night of ${night.date} ${oddity}`);
  });
}

/** What the file's nights have. */
interface Usual {
  readonly players: number;
  readonly mostPlayers: number;
  readonly figures: readonly ResultField[];
}

/** `eve` is the file's night of the day before. */
function* odditiesOf(
  night: PlannedNight,
  usual: Usual,
  eve?: PlannedNight,
): Generator<[code: string, oddity: string]> {
  const { size } = night.results;
  if (size === 1) yield ['few-players', 'has only one player. Check its date.'];
  else if (size < usual.players / 2)
    yield ['few-players', `has ${size} players, where most have ${usual.players}. Check its date.`];
  else if (
    eve &&
    size + eve.results.size <= usual.mostPlayers &&
    !night.cards.some(({ playerId }) => eve.results.has(playerId))
  )
    yield ['few-players', 'has only players who are missing from the day before. Check its date.'];

  for (const field of usual.figures) {
    const count = countWith(night, field);
    // Most people have none of the other figures, and leave their cells empty.
    if (count === 0 || ((field === 'points' || field === 'wins') && count < size))
      yield ['figure-missing', `has no ${field} for ${size - count} of its ${size} players.`];
  }

  const cards = night.cards.map(({ card }) => card);
  const wins = cards.reduce((sum, card) => sum + card.wins, 0);
  const losses = cards.reduce((sum, card) => sum + card.losses, 0);
  // Ghosts, and a card that was lost, can leave about one player's rounds over.
  const rounds = (wins + losses) / size;
  if (Math.abs(wins - losses) > Math.max(rounds, (wins + losses) / 10))
    yield ['unbalanced', `has ${wins} wins and ${losses} losses, which should be about equal.`];

  const kept = new Set(night.cards.map(({ playerId }) => playerId));
  const lost = [...(night.existing?.cards.keys() ?? [])].filter((id) => !kept.has(id)).length;
  if (lost > 0) yield ['results-removed', `loses the results of ${lost} who are not in this file.`];
}

function countWith({ results }: PlannedNight, field: ResultField): number {
  const has = ({ table, row }: ResultRow): boolean => table.cell(row, field) !== null;
  return [...results.values()].filter(has).length;
}
