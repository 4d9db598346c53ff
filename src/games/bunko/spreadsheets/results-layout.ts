import type { ColumnSet } from '../../../platform/files/columns.js';
import { DATE_IN_TEXT } from '../../../platform/files/dates.js';
import type { Sheet } from '../../../platform/files/find-tables.js';
import type { Layout } from '../../../platform/files/headings.js';
import {
  FURTHER_NAME_FIELDS,
  NAME_FIELDS,
  NAME_HEADINGS,
} from '../../../players/spreadsheets/name-columns.js';
import { type Figure, type MarkFigure, markKeyOf } from '../../figures.js';
import type { Words } from '../../words.js';
import { totalsUnder } from '../rules/figures.js';

const USUAL_TOTALS = totalsUnder({});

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
  wipeouts: ['Wipeouts, Wipeout, Snake eyes'],
  ownPoints: ['Own points, Individual points, Personal points'],
  counted: ['Night counted'],
  nightId: ['Night id'],
};

export type ResultField = keyof typeof HEADINGS | MarkFigure;

/** The columns of a season that counts these figures, in a club with these words. */
export function resultsLayout(figures: readonly Figure[], words: Words): Layout<ResultField> {
  const names = figures.map(({ name }) => name as ResultField);
  const singular = [
    ['bunkos', words.bunko.one],
    ['bunkettes', words.bunkette.one],
    ['wipeouts', words.wipeout.one],
  ] as const;
  return {
    headings: {
      ...HEADINGS,
      ...Object.fromEntries(names.filter(markKeyOf).map((name) => [name, [name]])),
    },
    ownHeadings: [
      ...singular,
      ...figures.map(({ name, heading }) => [name as ResultField, heading(words)] as const),
    ],
    several: FURTHER_NAME_FIELDS,
    grouped: {
      fields: ['date', 'wins', 'losses', ...names],
      label: new RegExp(`${DATE_IN_TEXT.source}|\\b(?:night|week) ?#?\\d+`, 'i'),
    },
    // What is worked out from the figures, and what is about the night and not its results.
    useless:
      /^(?:id|no|number|rank|place|position|timestamp|round\d+|(?:rounds|games)(?:played)?|.*(?:%|percent|percentage|pct|rate|average|avg)|host(?:ess)?|location|venue)$/,
    // Points alone are enough.
    needs: [
      [...NAME_FIELDS, 'playerId'],
      ['wins', 'points'],
      ['losses', 'points'],
      ['bunkos', 'points'],
    ],
    example: 'Date, Name, Wins, Losses, Bunkos',
  };
}

/** The fields of a table that hold a player's numbers. */
export function totalsIn({ columns }: ColumnSet<ResultField>): ResultField[] {
  return [...columns.keys()].filter(
    (field) => USUAL_TOTALS.includes(field) || markKeyOf(field) !== undefined,
  );
}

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
