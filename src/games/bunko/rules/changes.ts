import { figureIn } from '../../figures.js';
import { rotated } from './consequences.js';
import { differingTables } from './differing-tables.js';
import { type BunkoNight, type Card, countedRound, seatingOf } from './night.js';
import { mend } from './seating.js';
import { type Seats, peopleAt, samePeople, sameSeating } from './seats.js';
import { linesAt, sheetsOf } from './sheets.js';
import { type Table, markNames } from './table.js';

// What a write has changed, found by comparing the night before it with the night after.

export interface FigureChange {
  readonly playerId: string;
  readonly figure: string;
  readonly from: number | null;
  readonly to: number | null;
}

const BLANK: Card = { wins: 0, losses: 0, points: 0, bunkos: 0, bunkettes: 0, wipeouts: 0 };

/** Someone who has no sheet counts as having a blank one. */
export function sheetChanges(before: BunkoNight, after: BunkoNight): FigureChange[] {
  const tables = [...differingTables(before, after, countedRound)].flatMap(({ was, now }) =>
    [was ?? [], now ?? []].flat(),
  );
  const carded = [...before.cards.keys(), ...after.cards.keys()].filter(
    (id) => before.cards.get(id) !== after.cards.get(id),
  );
  const people = [...new Set([...peopleAt(tables.map(({ seats }) => seats)), ...carded])];
  const figuresIn = (night: BunkoNight): Map<string, Card> =>
    new Map(sheetsOf(night, people).map((sheet) => [sheet.playerId, sheet]));
  return differences(after, figuresIn(before), figuresIn(after));
}

/** For one round alone, whether or not the sheets count it yet. */
export function roundChanges(
  before: BunkoNight,
  after: BunkoNight,
  number: number,
): FigureChange[] {
  const tables = [
    ...differingTables(before, after, (night, round) =>
      round === number ? night.rounds[round - 1] : undefined,
    ),
  ];
  return tableChanges(after, number, tables);
}

export function tableChanges(
  night: BunkoNight,
  round: number,
  tables: readonly { was?: Table; now?: Table }[],
): FigureChange[] {
  const figuresAt = (table: Table): [string, Card][] =>
    linesAt(round, table).map(([player, line]) => [
      player,
      { ...line, wins: Number(line.won), losses: Number(!line.won && table.tally.winner !== null) },
    ]);
  return differences(
    night,
    new Map(tables.flatMap(({ was }) => (was ? figuresAt(was) : []))),
    new Map(tables.flatMap(({ now }) => (now ? figuresAt(now) : []))),
  );
}

/** `ownPoints` is left out: any report makes it unknown, which is no loss to ask about. */
function differences(
  { rules }: BunkoNight,
  were: Map<string, Card>,
  are: Map<string, Card>,
): FigureChange[] {
  const figures = ['wins', 'losses', 'points', ...markNames(rules.marks.map(({ key }) => key))];
  return [...new Set([...were.keys(), ...are.keys()])].flatMap((playerId) => {
    const [was, now] = [were.get(playerId) ?? BLANK, are.get(playerId) ?? BLANK];
    return figures
      .map((figure) => ({
        playerId,
        figure,
        from: figureIn(was, figure),
        to: figureIn(now, figure),
      }))
      .filter(({ from, to }) => from !== to);
  });
}

/**
 * Where people would have sat in the next round, had the corrected result been known. Null unless
 * that round has been opened with other seats.
 */
export function seatingAfterCorrection(
  before: BunkoNight,
  after: BunkoNight,
  number: number,
): Seats[] | null {
  const next = after.rounds[number];
  if (!next || next.number > after.opened) return null;
  const actual = seatingOf(next);
  const people = peopleAt(actual);
  const seatingFrom = (night: BunkoNight): readonly Seats[] =>
    mend(
      rotated(night, number, night.rounds[number - 1]?.tables ?? []),
      people,
      new Set(night.stationary),
    );
  const [was, due] = [seatingFrom(before), seatingFrom(after)];
  if (sameSeating(was, due) || due.length !== actual.length) return null;

  // Tables that the correction does not reach keep what was changed there by hand, if that adds up.
  const merged = due.map((seats, index) => {
    const sat = actual[index] ?? seats;
    return seats.join() === was[index]?.join() ? sat : seats;
  });
  const tables = samePeople(peopleAt(merged), people) ? merged : [...due];
  return sameSeating(tables, actual) ? null : tables;
}
