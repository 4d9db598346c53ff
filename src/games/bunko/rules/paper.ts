import { Refusal } from '../../../platform/decider.js';
import { MAX_PEOPLE } from '../../shared-rules.js';
import { checkPlaying, peekTable, writableTable } from './checks.js';
import type { NightCommand } from './commands.js';
import { type Draft, followUp, tallyAfter } from './consequences.js';
import type { Card } from './night.js';
import { nightIsFull } from './room.js';
import { type Marks, type Report, leaderOn } from './table.js';

export function reportTally(
  draft: Draft,
  command: NightCommand<'ReportTally'>,
): Refusal | undefined {
  const { round, result, bunkos, bunkettes } = command;
  const report: Report =
    typeof result === 'string'
      ? { points: null, winner: result, bunkos, bunkettes }
      : { points: { a: result.a, b: result.b }, winner: leaderOn(result), bunkos, bunkettes };
  const standing = peekTable(draft.night, command)?.report;
  if (standing && isSameReport(standing, report)) return undefined;

  const table = writableTable(draft.night, command, {
    open: true,
    correction: command.byOrganiser,
  });
  if (table instanceof Refusal) return table;
  if (report.points && report.points.a === report.points.b) {
    return new Refusal(
      'tied-tally',
      'No table ends level. Play the tiebreak, and report the points after it.',
    );
  }
  const stranger = Object.keys({ ...bunkos, ...bunkettes }).find((id) => !table.seats.includes(id));
  if (stranger !== undefined) {
    return new Refusal(
      'not-at-table',
      `Player ${stranger} does not sit at table ${table.number} in round ${round}. Correct the seats first.`,
    );
  }

  const tally = tallyAfter(draft.night, draft.round(round), table, { report });
  draft.record({ type: 'TallyReported', round, table: table.number, report, tally });
  followUp(draft, round);
  return undefined;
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

function isSameReport(one: Report, other: Report): boolean {
  const inOrder = (marks: Marks): string => Object.entries(marks).sort().join();
  const contentOf = ({ points, winner, bunkos, bunkettes }: Report): string =>
    [points?.a, points?.b, winner, inOrder(bunkos), inOrder(bunkettes)].join(';');
  return contentOf(one) === contentOf(other);
}

const TOTALS = ['wins', 'losses', 'bunkos', 'bunkettes', 'points'] as const;

function isSameCard(one: Card, other: Card | undefined): boolean {
  return TOTALS.every((total) => one[total] === other?.[total]);
}

export function enterCard(
  draft: Draft,
  { playerId, card }: NightCommand<'EnterCard'>,
): Refusal | undefined {
  const { night } = draft;
  if (isSameCard(card, night.cards.get(playerId))) return undefined;
  const refusal = checkPlaying(night, { correction: true });
  if (refusal) return refusal;
  const isNew = night.players.every(({ id }) => id !== playerId);
  if (isNew && night.players.filter(({ left }) => !left).length >= MAX_PEOPLE) return nightIsFull();

  draft.record({ type: 'CardEntered', playerId, card });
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
