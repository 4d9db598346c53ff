import { type Entry, type Models, type Preview, isLoss } from '../../client/index.js';
import { markKeyOf } from '../../games/figures.js';
import { warningWords } from './errors.js';
import { listed, say } from './words.js';

export interface Question {
  readonly title: string;
  readonly words: string;
  /** None where sending the same again could not help. */
  readonly yes?: string;
  readonly no: string;
  /** A third answer, which sends the entry with a change. */
  readonly instead?: { readonly words: string; readonly amendment: object };
}

type Change = Models['SheetChange'];

const MOST_PLAYERS = 12;
const MARKS: Partial<Record<string, string>> = {
  bunkos: 'Bunko',
  bunkettes: 'Bunkette',
  wipeouts: 'wipeout',
};

/** The one wording of a dry run's answer. No form guesses what its entry will do. */
export function questionAbout(
  entry: Entry,
  { warnings = [], changes = [], movedMarks }: Preview,
): Question {
  const words = warningWords(warnings);
  if (entry.operation === 'markArrived' || entry.operation === 'addWalkIn')
    return { title: 'Let her in?', words, yes: 'Yes, let her in', no: 'No' };
  if (!changes.some(isLoss) && !movedMarks?.length)
    return { title: 'Is that right?', words, yes: 'Yes, keep it', no: 'No, change it' };

  const { round } = entry.parameters as { round?: number };
  const heading = round ? `In round ${round} this changes:` : 'This changes:';
  return {
    title: 'Is that right?',
    words: [words, heading, ...linesFor(entry, changes)].join('\n').trim(),
    yes: 'Yes, change it',
    no: 'No, go back',
    ...whoseMark(entry, movedMarks ?? changes),
  };
}

function nameIn({ names }: Entry, player: string): string {
  return names?.[player] ?? 'Another player';
}

function linesFor(entry: Entry, changes: readonly Change[]): string[] {
  const players = [...new Set(changes.map(({ playerId }) => playerId))];
  const lines = players.slice(0, MOST_PLAYERS).map((player) => {
    const hers = changes.filter(({ playerId }) => playerId === player).map(figureWords);
    return `${nameIn(entry, player)}: ${hers.join(', ')}.`;
  });
  const more = players.length - lines.length;
  return more > 0 ? [...lines, `And ${more} more.`] : lines;
}

function figureWords({ figure, from, to }: Change): string {
  const mark = MARKS[figure];
  return `${mark ? say(`${mark}s`) : (markKeyOf(figure) ?? figure)} ${from ?? 'unknown'}\u00a0→\u00a0${to ?? 'unknown'}`;
}

/** A mark goes with its chair, but may have been entered under the name of the one who rolled it. */
function whoseMark(entry: Entry, changes: readonly Change[]): Partial<Question> {
  const marks = changes.filter(({ figure }) => MARKS[figure] ?? markKeyOf(figure));
  const lost = marks.filter(isLoss);
  const { keepMarks } = (entry.body ?? {}) as { keepMarks?: boolean };
  if (keepMarks !== false || !lost[0]) return {};
  const people = (some: Change[]): string =>
    listed([...new Set(some.map(({ playerId }) => nameIn(entry, playerId)))]);
  return {
    title: say(`Who rolled the ${MARKS[lost[0].figure] ?? 'mark'}?`),
    yes: `Move it to ${people(marks.filter((change) => !isLoss(change)))}`,
    instead: { words: `Leave it with ${people(lost)}`, amendment: { keepMarks: true } },
  };
}
