import { markFigure } from '../figures.js';
import {
  type Entrant,
  MOST_EVEN,
  type PrizeKind,
  type PrizeKinds,
  highest,
  most,
} from '../prize-kinds.js';
import { type End, type Moment, atEnd, travellingMarks } from './rules/moments.js';

export const BUNKO_PRIZES: PrizeKinds = {
  'most-wins': most('wins'),
  'most-losses': most('losses'),
  'most-bunkos': most('bunkos'),
  'most-bunkettes': most('bunkettes'),
  'most-points': most('points'),
  'most-wipeouts': most('wipeouts'),
  'most-even': {
    leaders: (field) => MOST_EVEN.leaders(field.filter(({ marks }) => !marks.pointsOnly)),
  },
  'last-bunko': travelling('last-bunko'),
  'first-bunko': { leaders: (field) => rolledAt('first', ['bunkos'], field) },
  'last-bunkette': travelling('last-bunkette'),
  'last-wipeout': travelling('last-wipeout'),
  'last-triple': travelling('last-triple'),
  'fewest-points': { leaders: fewestPoints },
  'most-own-points': most('ownPoints'),
  'most-marks': {
    leaders: (field, _, mark = '') => most(markFigure(mark)).leaders(field),
    takesMark: true,
  },
  'last-mark': { ...travelling('last-mark'), takesMark: true },
};

function travelling(by: string): PrizeKind {
  return { leaders: (field, _, mark) => rolledAt('last', travellingMarks({ by, mark }), field) };
}

/** Those who rolled the night's first or last of any of these marks. */
function rolledAt(end: End, names: readonly string[], field: readonly Entrant[]): Entrant[] {
  const moments = field.flatMap((entrant) =>
    names.flatMap((name): [Entrant, Moment][] => {
      const part = (which: keyof Moment): number | null =>
        entrant.marks[`moments.${end}.${name}.${which}`] ?? null;
      const round = part('round');
      return round === null ? [] : [[entrant, { round, order: part('order') }]];
    }),
  );
  return atEnd(end, moments);
}

/** Nobody wins by missing a round, or because her table reported only its winner. */
function fewestPoints(field: readonly Entrant[], everyone = field): Entrant[] {
  const roundsOf = ({ wins, losses }: Entrant['marks']): number => (wins ?? 0) + (losses ?? 0);
  const rounds = Math.max(...everyone.map(({ marks }) => roundsOf(marks)));
  const stayed = field.filter(({ marks }) => marks.pointsOnly || roundsOf(marks) === rounds);
  const known = stayed.filter(({ marks }) => marks.points !== null);
  const fullest = highest(known, ({ unscoredRounds }) => -(unscoredRounds ?? 0));
  return highest(fullest, ({ points }) => -(points ?? 0));
}
