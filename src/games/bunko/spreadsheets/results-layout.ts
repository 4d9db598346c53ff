import { DATE_IN_TEXT } from '../../../platform/files/dates.js';
import type { Sheet } from '../../../platform/files/find-tables.js';
import type { Layout } from '../../../platform/files/headings.js';
import {
  FURTHER_NAME_FIELDS,
  NAME_FIELDS,
  NAME_HEADINGS,
} from '../../../players/spreadsheets/name-columns.js';

export const TOTALS = ['wins', 'losses', 'bunkos', 'bunkettes', 'points'] as const;

const HEADINGS = {
  ...NAME_HEADINGS,
  date: [
    'Date, Dates, Game date, Night date, Date played, Played on',
    'Night, Game night',
    'Day',
    'Month',
  ],
  playerId: ['Player id'],
  wins: ['Wins, Win, Won, W, Games won, Rounds won'],
  losses: ['Losses, Loss, Loses, Lost, L, Games lost, Rounds lost'],
  bunkos: ['Bunkos, Bunko, Bunkoes, Big Bunkos, Big Bunko', 'B'],
  bunkettes: [
    'Bunkettes, Bunkette, Baby Bunkos, Baby Bunko, Mini Bunkos, Mini Bunko, Little Bunkos, Funkos, Funcos',
    'Babies, Baby, Minis, Mini, BB',
  ],
  points: ['Points, Pts', 'Score'],
  counted: ['Night counted'],
  nightId: ['Night id'],
};

export type ResultField = keyof typeof HEADINGS;

export const RESULTS: Layout<ResultField> = {
  headings: HEADINGS,
  several: FURTHER_NAME_FIELDS,
  grouped: {
    fields: ['date', ...TOTALS],
    label: new RegExp(`${DATE_IN_TEXT.source}|\\b(?:night|week) ?#?\\d+`, 'i'),
  },
  // What is worked out from the figures, and what is about the night and not its results.
  useless:
    /^(?:id|no|number|rank|place|position|timestamp|round\d+|(?:rounds|games)(?:played)?|.*(?:%|percent|percentage|pct|rate|average|avg)|host(?:ess)?|location|venue)$/,
  needs: [[...NAME_FIELDS, 'playerId'], ['wins'], ['losses'], ['bunkos']],
  example: 'Date, Name, Wins, Losses, Bunkos',
};

/** The name of a sheet, or the label of a group of columns, that adds up the nights. */
export const SUMMARY =
  /total|standing|summary|overall|season|year|ytd|to date|average|leader|rank|cumulative/i;

/** Beside sheets that date their results, one that does not is most likely their sum. */
export function chooseResultSheets(
  sheets: readonly Sheet<ResultField>[],
): Map<Sheet<ResultField>, string> {
  const dated = sheets.filter(({ blocks }) =>
    blocks.some(({ sets }) => sets.some(({ columns, isGroup }) => isGroup || columns.has('date'))),
  );
  const isSummary = ({ sheet }: Sheet<ResultField>): boolean => SUMMARY.test(sheet ?? '');
  const others = sheets.filter(
    (sheet) => !dated.includes(sheet) && (dated.length > 0 || isSummary(sheet)),
  );
  const reason =
    'It has no dates of its own, and may be a summary. To read it, name it with ?sheet=.';
  return new Map(others.length === sheets.length ? [] : others.map((sheet) => [sheet, reason]));
}
