import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Client, Draft, Entry, Models, Side } from '../../../client/index.js';
import { markKeyOf } from '../../../games/figures.js';
import { useAction } from '../../ui/actions.js';
import { read, useRead } from '../../ui/cache.js';
import { headingOf } from '../../ui/figures.js';
import { Choice, Count, type Entries, Field, Form, Tick } from '../../ui/form.js';
import { EntryButton, useSender } from '../../ui/outbox.js';
import { SIDES } from '../../ui/sides.js';
import type { Names } from '../../ui/words.js';
import { askingFirst } from './corrections.js';
import type { Box } from './desk/entry-sheet.js';
import { teamName } from './teams.js';
import { marksUnder } from './words.js';

/** What the forms for one table need, on a scorepad and at the desk alike. */
export interface TableProps {
  readonly at: { night: string; round: number; table: number };
  readonly tally: Models['Tally'];
  readonly names: Names;
  readonly onDone: () => void;
}

type TableMarks = Partial<
  Pick<Models['TallyReport'], 'bunkos' | 'bunkettes' | 'wipeouts' | 'marks'>
>;

interface MarkedTable {
  readonly rolled?: TableMarks | null;
  readonly report?: TableMarks | null;
}

/** One mark of a report, or of a table's rolls, by player. */
function countsIn(
  marks: TableMarks | null | undefined,
  mark: string,
): Partial<Record<string, number>> {
  const key = markKeyOf(mark);
  return (key === undefined ? marks?.[mark as 'bunkos'] : marks?.marks?.[key]) ?? {};
}

interface TallyProps extends TableProps {
  /** The night's house rules. */
  readonly rules: object;
  /** Figures to start from, in place of those that are stored. */
  readonly draft?: Pick<Models['TallyReport'], 'points'> & TableMarks;
}

/** A link that hangs must not keep her from the form. */
const READ_WAIT_MS = 3000;

/** A scene follows the points of each roll but not its marks, so the table is read afresh for the form. */
export function FreshTallyForm({ client, ...form }: TallyProps & { client: Client }): JSX.Element {
  const { value, error } = useRead(read(client, 'readTable', form.at));
  const [waited, setWaited] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setWaited, READ_WAIT_MS, true);
    return () => {
      clearTimeout(timer);
    };
  }, []);
  if (!value && !error && !waited) return <p>One moment…</p>;
  return <TallyForm {...form} tally={value ?? form.tally} />;
}

/** The last tally that this device entered for a table, if the server has not taken it. */
function unsentTally(
  entries: readonly Entry[],
  { night, round, table }: TableProps['at'],
): Models['ReportedTally'] | undefined {
  const tallies = entries.flatMap(({ operation, parameters: at, body }) =>
    operation === 'reportTally' && at.night === night && at.round === round && at.table === table
      ? [body]
      : [],
  );
  return tallies.at(-1);
}

export function TallyForm({ at, names, onDone, draft, rules, ...props }: TallyProps): JSX.Element {
  const action = useAction();
  const { outbox, submit } = useSender();
  // Rolls that arrive while she types must not change the boxes under her.
  const [tally] = useState(props.tally);
  const [unsent] = useState(unsentTally(outbox.entries, at));
  const report = unsent ? { ...unsent, points: unsent.points ?? null } : (draft ?? tally.report);
  const [onlyWinner, setOnlyWinner] = useState(report?.points === null);
  const points = report?.points ?? (tally.status === 'done' ? tally.points : null);
  const people = tally.seats.filter((player) => player !== null);
  const marks = marksFor(rules, { ...tally, report });
  const boxFor = markBoxes({ ...tally, report }, rules, names);
  const team = (side: Side): string =>
    `Team ${side.toUpperCase()}: ${teamName(tally.seats, side, names)}`;

  const save = (entries: Entries): void => {
    const { text, number } = entries;
    const body = {
      ...(onlyWinner
        ? { winner: text('winner') as Side }
        : { points: { a: number('a') ?? 0, b: number('b') ?? 0 } }),
      ...marksIn(entries, marks, tally),
    };
    action.run(
      () => submit(tallyEntry(at, tally, names, body)),
      (saved) => {
        if (saved) onDone();
      },
    );
  };
  const stored = !draft && !unsent && tally.status === 'done' && !tally.silent;
  return (
    <>
      <Form
        submit="Save the tally"
        action={action}
        onSubmit={save}
        onUntouched={stored ? onDone : undefined}
      >
        {onlyWinner ? (
          <Choice
            name="winner"
            label="Who won"
            value={unsent?.winner ?? tally.winner}
            options={[['', 'Choose…'], ...SIDES.map((side) => [side, team(side)] as const)]}
          />
        ) : (
          SIDES.map((side) => (
            <Field key={side} label={`Points of ${team(side)}`}>
              <Count name={side} value={points?.[side]} required />
            </Field>
          ))
        )}
        <Tick checked={onlyWinner} onTick={setOnlyWinner}>
          We know only who won
        </Tick>
        <table class="marks">
          <caption>What was tapped on the pad is filled in.</caption>
          <thead>
            <tr>
              <th scope="col">Player</th>
              {marks.map((mark) => (
                <th key={mark} scope="col">
                  {headingOf(mark, rules)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {people.map((player) => (
              <tr key={player}>
                <th scope="row">{names(player)}</th>
                {marks.map((mark) => (
                  <td key={mark}>
                    <Count {...boxFor(mark, player)} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Form>
      {tally.reported && (
        <EntryButton
          draft={{
            label: `withdrawing the tally of table ${at.table} in round ${at.round}`,
            operation: 'withdrawTally',
            parameters: at,
            ...askingFirst(people, names),
          }}
          then={onDone}
        >
          Withdraw the tally, and count the rolls
        </EntryButton>
      )}
    </>
  );
}

export function tallyEntry(
  at: TableProps['at'],
  { seats }: Models['Tally'],
  names: Names,
  body: Models['ReportedTally'],
): Draft {
  const { points, winner } = body;
  const result = points ? `${points.a} to ${points.b}` : `team ${String(winner).toUpperCase()} won`;
  return {
    label: `the tally of table ${at.table} in round ${at.round} (${result})`,
    operation: 'reportTally',
    parameters: at,
    body,
    ...askingFirst(seats, names),
  };
}

/** The marks that a table's tally asks for. Wipeouts that it has are shown whatever the rules. */
export function marksFor(rules: object, { rolled, report }: MarkedTable): string[] {
  const hasWipeouts = Object.keys({ ...rolled?.wipeouts, ...report?.wipeouts }).length > 0;
  return marksUnder(hasWipeouts ? { ...rules, wipeout: true } : rules);
}

/** Gives the box for one mark of one player, which `marksIn` reads. */
export function markBoxes(
  { rolled, report }: MarkedTable,
  rules: object,
  names: Names,
): (mark: string, player: string) => Box {
  return (mark, player) => ({
    name: `${mark} ${player}`,
    label: `${headingOf(mark, rules)} of ${names(player)}`,
    value: countsIn(report, mark)[player] ?? countsIn(rolled, mark)[player],
  });
}

/** Leaves out the counts that agree with the rolls. */
export function marksIn(
  { number }: Pick<Entries, 'number'>,
  marks: readonly string[],
  { seats, rolled }: Models['Tally'],
): TableMarks {
  const given: TableMarks = {};
  for (const mark of marks) {
    const counts = Object.fromEntries(
      seats.flatMap((player) => {
        const count = number(`${mark} ${player}`) ?? 0;
        return player === null || count === (countsIn(rolled, mark)[player] ?? 0)
          ? []
          : [[player, count]];
      }),
    );
    const key = markKeyOf(mark);
    Object.assign(
      given,
      key === undefined ? { [mark]: counts } : { marks: { ...given.marks, [key]: counts } },
    );
  }
  return given;
}

/** A table's result as a sentence. */
export function resultOf(
  { seats, points, winner }: Pick<Models['Tally'], 'seats' | 'points' | 'winner'>,
  names: Names,
): string {
  if (!winner) return `No winner, at ${points?.a ?? 0} to ${points?.b ?? 0}.`;
  const score = points ? ` ${points[winner]} to ${points[winner === 'a' ? 'b' : 'a']}` : '';
  return `${teamName(seats, winner, names)} won${score}.`;
}
