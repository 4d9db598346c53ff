import { Refusal } from '../../../platform/decider.js';
import { figureIn } from '../../figures.js';
import { MAX_PEOPLE } from '../../shared-rules.js';
import { checkMarks, checkPlaying, peekTable, writableTable } from './checks.js';
import type { NightCommand, PaperTally } from './commands.js';
import { type Draft, followUp, tallyAfter } from './consequences.js';
import { totalsUnder } from './figures.js';
import type { Card } from './night.js';
import { checkOwnCard } from './own-cards.js';
import { nightIsFull } from './room.js';
import type { Rules } from './rules.js';
import { endSilence } from './silent-tables.js';
import {
  type Report,
  type Table,
  inOrder,
  leaderOn,
  markKeysIn,
  markNames,
  reportedMarks,
} from './table.js';

export function reportTally(
  draft: Draft,
  command: NightCommand<'ReportTally'>,
): Refusal | undefined {
  const { round } = command;
  const report = reportFrom(command);
  if (isSameReport(peekTable(draft.night, command)?.report ?? null, report)) return undefined;

  const table = writableTable(draft.night, command, {
    open: true,
    correction: command.byOrganiser,
  });
  if (table instanceof Refusal) return table;
  const refusal = checkReport(draft.night.rules, round, table, report);
  if (!refusal) recordReport(draft, round, table, report);
  return refusal;
}

export function reportFrom({
  result,
  bunkos,
  bunkettes,
  wipeouts = {},
  marks: own = {},
}: PaperTally): Report {
  const given = Object.entries(own).filter(([, counts]) => Object.keys(counts).length > 0);
  const marks = {
    bunkos,
    bunkettes,
    ...(Object.keys(wipeouts).length > 0 && { wipeouts }),
    ...(given.length > 0 && { marks: Object.fromEntries(given) }),
  };
  return typeof result === 'string'
    ? { points: null, winner: result, ...marks }
    : { points: { a: result.a, b: result.b }, winner: leaderOn(result), ...marks };
}

export function checkReport(
  rules: Rules,
  round: number,
  table: Table,
  report: Report,
): Refusal | undefined {
  if (report.points && report.points.a === report.points.b) {
    return new Refusal(
      'tied-tally',
      'No table ends level. Play the tiebreak, and report the points after it.',
    );
  }
  const marked = markNames(markKeysIn([], report)).flatMap((name) =>
    Object.keys(reportedMarks(report, name)),
  );
  const stranger = marked.find((id) => !table.seats.includes(id));
  if (stranger === undefined) return checkMarks(rules, report.marks);
  return new Refusal(
    'not-at-table',
    `Player ${stranger} does not sit at table ${table.number} in round ${round}. Correct the seats first.`,
  );
}

export function recordReport(draft: Draft, round: number, table: Table, report: Report): void {
  const tally = tallyAfter(draft.night, draft.round(round), table, { report });
  draft.record({ type: 'TallyReported', round, table: table.number, report, tally });
  followUp(draft, round);
  endSilence(draft, { round, table: table.number });
}

export function withdrawTally(
  draft: Draft,
  command: NightCommand<'WithdrawTally'>,
): Refusal | undefined {
  const { round } = command;
  if (round <= draft.night.opened && peekTable(draft.night, command)?.report === null)
    return undefined;

  const table = writableTable(draft.night, command, {
    open: true,
    correction: command.byOrganiser,
  });
  if (table instanceof Refusal) return table;
  const tally = tallyAfter(draft.night, draft.round(round), table, { report: null });
  draft.record({ type: 'TallyWithdrawn', round, table: table.number, tally });
  followUp(draft, round);
  return undefined;
}

export function isSameReport(one: Report | null, other: Report | null): boolean {
  const contentOf = (report: Report): string => {
    const marks = markNames(markKeysIn([], report)).map((name) => [
      name,
      inOrder(reportedMarks(report, name)),
    ]);
    return [report.points?.a, report.points?.b, report.winner, ...marks].join(';');
  };
  return (one && contentOf(one)) === (other && contentOf(other));
}

export function isSameCard(one: Card, other: Card | undefined): boolean {
  const marks = Object.keys({ ...one.marks, ...other?.marks }).map((key) => ({ key, name: key }));
  return (
    other !== undefined &&
    !one.pointsOnly === !other.pointsOnly &&
    totalsUnder({ marks }).every((total) => figureIn(one, total) === figureIn(other, total))
  );
}

/** All or nothing. */
export function enterCards(
  draft: Draft,
  { cards, byOrganiser, own: isHers = false }: NightCommand<'EnterCards'>,
): Refusal | undefined {
  const { night } = draft;
  const unknown = cards.map(({ card }) => checkMarks(night.rules, card.marks)).find(Boolean);
  if (unknown) return checkPlaying(night, { correction: byOrganiser }) ?? unknown;
  // Where a member's own card would be refused, whoever runs the night enters hers as she would anyone's.
  const own =
    isHers && !(byOrganiser && cards.some(({ playerId }) => checkOwnCard(night, playerId)));
  const changed = cards.filter(
    ({ playerId, card }) =>
      !isSameCard(card, night.cards.get(playerId)) || own !== night.ownCards.has(playerId),
  );
  const [first] = changed;
  if (!first) return undefined;
  const refusal =
    checkPlaying(night, { correction: byOrganiser }) ??
    (own ? checkOwnCard(night, first.playerId) : undefined);
  if (refusal) return refusal;
  const known = new Set(night.players.map(({ id }) => id));
  const added = changed.filter(({ playerId }) => !known.has(playerId)).length;
  if (added > 0 && night.players.filter(({ left }) => !left).length + added > MAX_PEOPLE)
    return nightIsFull();

  for (const { playerId, card } of changed)
    draft.record({ type: 'CardEntered', playerId, card, ...(own && { own }) });
  return undefined;
}

export function withdrawCard(
  draft: Draft,
  { playerId }: NightCommand<'WithdrawCard'>,
): Refusal | undefined {
  if (draft.night.cards.has(playerId)) draft.record({ type: 'CardWithdrawn', playerId });
  return checkPlaying(draft.night, { correction: true });
}

/** A night from before Headtable is a finished night of cards. Importing it again replaces them. */
export function importNight(
  draft: Draft,
  { rules, cards, at }: NightCommand<'ImportNight'>,
): Refusal | undefined {
  const { night } = draft;
  if (night.start)
    return new Refusal('already-started', 'The night was played here, so it cannot be imported.');
  if (cards.length > MAX_PEOPLE) return nightIsFull();
  const unchanged =
    night.status === 'finished' &&
    night.cards.size === cards.length &&
    cards.every(({ playerId, card }) => isSameCard(card, night.cards.get(playerId)));
  if (!unchanged) draft.record({ type: 'NightImported', rules, cards, at });
  return undefined;
}
