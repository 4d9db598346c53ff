import type { ComponentChildren, JSX } from 'preact';
import type { Models } from '../../../../client/index.js';
import { type NightProps, nightAddress } from '../../../desk/context.js';
import { read, readAll, useRead } from '../../../ui/cache.js';
import { ErrorNotice } from '../../../ui/errors.js';
import { SIDES } from '../../../ui/sides.js';
import { nameOf, namesOf, say } from '../../../ui/words.js';
import { markBoxes, marksFor, marksIn, tallyEntry } from '../tally-form.js';
import { teamName } from '../teams.js';
import { MID_NIGHT, boxesOf, cardEntry, isMidNight, usePointsAlone } from './cards.js';
import { type EntryRow, EntrySheet } from './entry-sheet.js';

/** A round's tallies. Its address names the round, so a bell does not change it under her. */
export function TallyPile({ client, night, round }: NightProps & { round: number }): JSX.Element {
  const at = { night: night.id, round };
  const { value, error } = useRead(read(client, 'readRound', at));
  const names = namesOf(night.players);

  const rowOf = (tally: Models['Tally']): EntryRow => {
    const { table, seats, points, winner } = tally;
    const isIn = tally.status === 'done' && !tally.silent;
    const people = seats.filter((player) => player !== null);
    const final = isIn ? points : null;
    const marks = marksFor(night.rules, tally);
    const boxFor = markBoxes(tally, night.rules, names);
    return {
      key: `${night.id}:${round}:${table}`,
      title: `Table ${table}`,
      note: winner && !points ? `team ${winner.toUpperCase()} won` : undefined,
      missing: !isIn,
      boxes: [
        SIDES.map((side) => ({
          name: side,
          label: `Points of ${teamName(seats, side, names)}`,
          value: final?.[side],
          required: true,
        })),
        ...marks.map((mark) => people.map((player) => boxFor(mark, player))),
      ],
      entry: (entries) =>
        tallyEntry({ ...at, table }, tally, names, {
          points: { a: entries.number('a') ?? 0, b: entries.number('b') ?? 0 },
          ...marksIn(entries, marks, tally),
        }),
    };
  };
  return (
    <Pile night={night} title={`Tallies of round ${round}`} error={error}>
      {night.round > round && (
        <p class="notice">
          Round {night.round} has been rung in.{' '}
          <a href={nightAddress(night.id, 'tallies', String(night.round))}>Type in its tallies</a>
        </p>
      )}
      {value && <EntrySheet findLabel="Go to table" rows={value.tables.map(rowOf)} />}
    </Pile>
  );
}

export function CardPile({
  round,
  ...at
}: NightProps & { round: Models['Round'] | null }): JSX.Element {
  const { client, night } = at;
  const { value, error } = useRead(readAll(client, 'listSheets', { night: night.id }));
  const [pointsAlone, choice] = usePointsAlone();
  const rows = value
    ?.map((sheet): EntryRow => ({
      key: `${night.id}:${sheet.playerId}`,
      title: nameOf(sheet),
      missing: !sheet.fromCard,
      boxes: [boxesOf(night, sheet, pointsAlone)],
      entry: (entries) => cardEntry(night, sheet, entries),
    }))
    .sort((one, other) => one.title.localeCompare(other.title, [], { numeric: true }));
  return (
    <Pile night={night} title="Paper cards" error={error}>
      {isMidNight(night, round) && <p class="notice">{say(MID_NIGHT)}</p>}
      {choice}
      {rows && <EntrySheet key={String(pointsAlone)} findLabel="Go to player" rows={rows} />}
    </Pile>
  );
}

interface PileProps extends Pick<NightProps, 'night'> {
  readonly title: string;
  readonly error?: Error;
  readonly children: ComponentChildren;
}

function Pile({ night, title, error, children }: PileProps): JSX.Element {
  return (
    <section class="card">
      <header class="spread">
        <h2>{title}</h2>
        <a class="button" href={nightAddress(night.id)}>
          {say('Back to the night')}
        </a>
      </header>
      <ErrorNotice error={error} still />
      {children}
    </section>
  );
}
