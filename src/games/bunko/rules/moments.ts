import { figureIn, markFigure } from '../../figures.js';
import type { BunkoNight } from './night.js';
import { type Sheet, type SheetRound, linesAt } from './sheets.js';
import type { MarkName } from './table.js';

/** When a mark was rolled. Within a round a higher `order` is later; paper gives none. */
export interface Moment {
  readonly round: number;
  readonly order: number | null;
}

export type End = 'first' | 'last';

/** More than a round can have rolls. */
const AFTER_THE_BELL = 10_000_000;

function momentIn(line: SheetRound, end: End, name: MarkName): Moment | null {
  if (!figureIn(line, name)) return null;
  // A lagging roll was entered late, but thrown before any roll that followed the bell.
  const orders = line
    .rollsWith(name)
    .map(({ order, beforeBell }) => order + (beforeBell ? 0 : AFTER_THE_BELL));
  return { round: line.round, order: orders.at(end === 'first' ? 0 : -1) ?? null };
}

/** When she first or last rolled a mark. Null if she has none, or only her card knows of it. */
export function momentOn(sheet: Sheet, end: End, name: MarkName): Moment | null {
  if (figureIn(sheet, name) === 0) return null;
  const line = sheet.lines.filter((each) => figureIn(each, name)).at(end === 'first' ? 0 : -1);
  return line ? momentIn(line, end, name) : null;
}

/** Those whose moment is the first or last. Paper is level with the first or last roll of its round. */
export function atEnd<Who>(end: End, moments: readonly (readonly [Who, Moment])[]): Who[] {
  const pick = end === 'first' ? Math.min : Math.max;
  const round = pick(...moments.map(([, moment]) => moment.round));
  const inRound = moments.filter(([, moment]) => moment.round === round);
  const order = pick(...inRound.flatMap(([, moment]) => moment.order ?? []));
  const level = [order, null].flatMap((each) =>
    inRound.filter(([, moment]) => moment.order === each),
  );
  return [...new Set(level.map(([who]) => who))];
}

const TRAVELLING: Readonly<Record<string, MarkName[]>> = {
  'last-bunko': ['bunkos'],
  'last-bunkette': ['bunkettes'],
  'last-wipeout': ['wipeouts'],
  'last-triple': ['bunkos', 'bunkettes', 'wipeouts'],
};

/** The marks that take a prize's travelling die. None, for a prize that has no die. */
export function travellingMarks({ by, mark = '' }: { by: string; mark?: string }): MarkName[] {
  return by === 'last-mark' ? [markFigure(mark)] : (TRAVELLING[by] ?? []);
}

/** Who last rolled any of these. Unlike a sheet, it counts the round that is being played. */
export function holdersOf(night: BunkoNight, names: readonly MarkName[]): string[] {
  for (const { number, tables } of night.rounds.slice(0, night.opened).toReversed()) {
    const lines = tables
      .filter(({ tally }) => tally.status !== 'unreported')
      .flatMap((table) => linesAt(number, table));
    const moments = lines.flatMap(([player, line]) =>
      names.flatMap((name): [string, Moment][] => {
        const [card, moment] = [night.cards.get(player), momentIn(line, 'last', name)];
        return moment && !(card && figureIn(card, name) === 0) ? [[player, moment]] : [];
      }),
    );
    if (moments.length > 0) return atEnd('last', moments);
  }
  return [];
}
