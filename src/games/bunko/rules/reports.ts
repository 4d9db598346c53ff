import { Refusal } from '../../../platform/decider.js';
import { peekTable, writableTable } from './checks.js';
import type { NightCommand } from './commands.js';
import { followUp, tallyAfter } from './consequences.js';
import type { Draft } from './draft.js';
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
