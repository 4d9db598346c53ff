import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type Models, teamIn } from '../../../../client/index.js';
import { nightAddress } from '../../../desk/context.js';
import { useRead } from '../../../ui/cache.js';
import { Dialog } from '../../../ui/dialog.js';
import { ErrorNotice } from '../../../ui/errors.js';
import { Choice } from '../../../ui/form.js';
import { Badge, SIDES } from '../../../ui/sides.js';
import { type Names, namesOf } from '../../../ui/words.js';
import { ConfirmBell } from '../bells.js';
import { ChairsForm, SeatSwapper } from '../chairs-form.js';
import { silentTables } from '../moves.js';
import { FreshTallyForm } from '../tally-form.js';
import { Teams } from '../teams.js';
import { asShown, tableWords } from '../words.js';
import { NamedWarnings } from './named-warnings.js';
import type { RoundProps } from './round-control.js';

/** What a dialog is open for. It keeps its round, whatever bell rings meanwhile. */
type Editing = { round: Models['Round'] } & (
  { form: 'Seats' } | { form: 'Result' | 'Chairs'; tally: Models['Tally'] }
);

function titleOf(editing: Editing): string {
  const table = editing.form === 'Seats' ? '' : `of table ${editing.tally.table} `;
  return `${editing.form} ${table}in round ${editing.round.number}`;
}

interface TablesProps extends RoundProps {
  readonly names: Names;
  readonly edit: (editing: Editing) => void;
}

/** The seats that people are going to, and the tables of a round that has been opened. */
export function Tables(props: RoundProps): JSX.Element {
  const { night, round, next } = props;
  const names = useMemo(() => namesOf(night.players), [night.players]);
  const [editing, edit] = useState<Editing>();
  const close = (): void => {
    edit(undefined);
  };
  const shared = { ...props, names, edit };
  const seated = round.status === 'seated' ? round : next;
  return (
    <>
      {seated && <NextSeats {...shared} round={seated} unsure={silentTables(round).length > 0} />}
      {/* The key ends a choice under Show at the next bell. */}
      {round.status !== 'seated' && <PlayedTables key={round.number} {...shared} />}
      {editing && (
        <Dialog title={titleOf(editing)} onClose={close}>
          <Editor {...shared} editing={editing} onDone={close} />
        </Dialog>
      )}
    </>
  );
}

function Editor({
  client,
  night,
  names,
  editing,
  onDone,
  ...now
}: TablesProps & { editing: Editing; onDone: () => void }): JSX.Element {
  const round =
    [now.round, now.next].find((each) => each?.number === editing.round.number) ?? editing.round;
  const at = { night: night.id, round: round.number };
  if (editing.form === 'Seats') {
    return (
      <SeatSwapper
        round={round.number}
        tallies={round.tables}
        names={names}
        submit="Save the seats"
        entry={(tables, keepMarks) => ({
          label: `the seats of round ${round.number}`,
          operation: 'seatRound',
          parameters: at,
          body: { tables, keepMarks },
        })}
        onDone={onDone}
      />
    );
  }
  const { table } = editing.tally;
  const form = {
    at: { ...at, table },
    tally: round.tables[table - 1] ?? editing.tally,
    names,
    onDone,
  };
  return editing.form === 'Result' ? (
    <FreshTallyForm {...form} client={client} rules={night.rules} />
  ) : (
    <ChairsForm {...form} />
  );
}

function EditButton({
  editing,
  edit,
  words = editing.form,
}: {
  editing: Editing;
  edit: TablesProps['edit'];
  words?: string;
}): JSX.Element {
  return (
    <button
      type="button"
      aria-haspopup="dialog"
      aria-label={editing.form === 'Seats' ? undefined : titleOf(editing)}
      onClick={() => {
        edit(editing);
      }}
    >
      {words}
    </button>
  );
}

function NextSeats({ round, names, edit, unsure }: TablesProps & { unsure: boolean }): JSX.Element {
  return (
    <section class="card">
      <header class="spread">
        <h2>Seats for round {round.number}</h2>
        <EditButton editing={{ form: 'Seats', round }} edit={edit} words="Seat by hand" />
      </header>
      {unsure && (
        <p class="notice">
          These may change, and the room is not shown them until every table is in.
        </p>
      )}
      <NamedWarnings warnings={round.warnings} names={names} />
      <ul class="desk-tables next-seats">
        {round.tables.map((tally) => (
          <li key={tally.table} class="stack">
            <header class="spread">
              <h3>Table {tally.table}</h3>
              <EditButton editing={{ form: 'Chairs', round, tally }} edit={edit} />
            </header>
            {SIDES.map((side) => (
              <div key={side} class={`team side-${side}`}>
                <Badge side={side} />
                <ul class="pair">
                  {teamIn(tally.seats, side).map((player) => (
                    <li key={player}>
                      <bdi>{names(player)}</bdi>
                    </li>
                  ))}
                </ul>
              </div>
            ))}
          </li>
        ))}
      </ul>
    </section>
  );
}

function PlayedTables({ client, night, round: latest, names, edit }: TablesProps): JSX.Element {
  const [chosen, choose] = useState(latest.number);
  const isEarlier = chosen !== latest.number;
  const earlier = useRead({
    name: 'earlierRound',
    of: { night: night.id, round: chosen, isEarlier },
    load: async () => (isEarlier ? client.readRound({ night: night.id, round: chosen }) : null),
  });
  const round = [latest, earlier.value].find((each) => each?.number === chosen);
  const numbers = Array.from({ length: latest.number }, (_, index) =>
    String(latest.number - index),
  );

  return (
    <section class="card played-tables">
      <header class="spread">
        <h2>Tables in round {chosen}</h2>
        {latest.number > 1 && (
          <Choice
            name="round"
            label="Show"
            options={numbers.map((each) => [each, `Round ${each}`])}
            onChoose={(value) => {
              choose(Number(value));
            }}
          />
        )}
      </header>
      {isEarlier && night.status === 'playing' && (
        <p class="notice">This is an earlier round. The room is at round {latest.number}.</p>
      )}
      <ErrorNotice error={earlier.error} />
      {round && (
        <>
          <div class="buttons">
            <a class="button" href={nightAddress(night.id, 'tallies', String(chosen))}>
              Type in paper tallies
            </a>
            <EditButton
              editing={{ form: 'Seats', round }}
              edit={edit}
              words="Correct who sat where"
            />
          </div>
          <ul class="desk-tables">
            {round.tables.map((tally) => (
              <li key={tally.table} class={`stack ${asShown(tally).status}`}>
                <header class="spread">
                  <h3>Table {tally.table}</h3>
                  <b class="state">{tableWords(tally)}</b>
                </header>
                <Teams tally={asShown(tally)} names={names} />
                <div class="buttons">
                  {round.locked && tally.silent && (
                    <ConfirmBell night={night.id} round={round.number} tally={tally} />
                  )}
                  <EditButton editing={{ form: 'Result', round, tally }} edit={edit} />
                  <EditButton editing={{ form: 'Chairs', round, tally }} edit={edit} />
                </div>
              </li>
            ))}
          </ul>
        </>
      )}
    </section>
  );
}
