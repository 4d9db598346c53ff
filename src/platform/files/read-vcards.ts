import ICAL from 'ical.js';
import { invalid } from '../http/problem.js';
import type { Grid } from './cells.js';

/** Of each kind, so many values of one card get a column. */
const MOST = 4;

export function isVcards(text: string): boolean {
  return /^\s{0,9}BEGIN:VCARD/i.test(text);
}

/** Contact cards, which are all that Apple's address book exports, as a table with a row for each. */
export function readVcards(text: string): Grid {
  const several = (heading: string): string[] => Array<string>(MOST).fill(heading);
  const headings = ['Name', 'Address', 'Categories', ...several('Email'), ...several('Phone')];
  try {
    const parsed = ICAL.parse(text) as unknown[];
    const cards = (typeof parsed[0] === 'string' ? [parsed] : parsed) as unknown[][];
    const rows = [headings, ...cards.map((card) => cellsOf(new ICAL.Component(card)))];
    return { sheet: null, rows: rows.map((cells, index) => ({ number: index + 1, cells })) };
  } catch {
    throw invalid('', 'The contact cards cannot be read. Export them as vCard 3.0 or as CSV.');
  }
}

function cellsOf(card: ICAL.Component): (string | null)[] {
  // Apple groups a value with its label, as in item1.EMAIL.
  const all = (name: string): string[] =>
    card
      .getAllProperties()
      .filter((property) => property.name.split('.').at(-1) === name)
      .map((property) => (property.getValues() as unknown[]).flat(2).join(';'))
      .map((value) => value.split(';').filter(Boolean).join(', ').replace(/^tel:/, ''));
  const first = (name: string, count: number): (string | null)[] =>
    Array.from({ length: count }, (_, index) => all(name)[index] ?? null);
  return [
    ...['fn', 'adr', 'categories'].flatMap((name) => first(name, 1)),
    ...['email', 'tel'].flatMap((name) => first(name, MOST)),
  ];
}
