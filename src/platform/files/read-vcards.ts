import iconv from 'iconv-lite';
import { decode as unquote } from 'libqp';
import VCard from 'vcf';
import { invalid } from '../http/problem.js';
import type { Grid } from './cells.js';

/** Of each kind, so many values of one card get a column. */
const MOST = 4;

/** For each kind of value, the types that are wanted, best first, and those that are not. */
const KINDS = {
  adr: { best: ['home', 'pref'], unwanted: /work/ },
  email: { best: ['home', 'pref'], unwanted: null },
  tel: { best: ['cell', 'iphone', 'home', 'pref'], unwanted: /fax|pager/ },
};

/** The library puts a property's parameters on it, which its types leave out. */
type Property = VCard.Property & { type?: string | string[]; encoding?: string; charset?: string };

export function isVcards(text: string): boolean {
  return /^\s{0,9}BEGIN:VCARD/i.test(text);
}

/** Contact cards, which are all that a phone exports, as a table with a row for each. */
export function readVcards(text: string): Grid {
  const several = (heading: string): string[] => Array<string>(MOST).fill(heading);
  const headings = ['Name', 'Address', 'Categories', ...several('Email'), ...several('Phone')];
  try {
    const rows = [headings, ...VCard.parse(inWholeLines(text)).map(cellsOf)];
    return { sheet: null, rows: rows.map((cells, index) => ({ number: index + 1, cells })) };
  } catch {
    throw invalid('', 'The contact cards are damaged or cut short. Export them again, or as CSV.');
  }
}

/** The library needs CRLF, and does not know that a quoted-printable line goes on after an equals sign. */
function inWholeLines(text: string): string {
  return text
    .trim()
    .replace(/\r\n?|\n/g, '\r\n')
    .replace(/^[^:\r]{0,200}QUOTED-PRINTABLE(?:.*=\r\n(?!END:VCARD))+/gim, (lines) =>
      lines.replaceAll('=\r\n', ''),
    );
}

function cellsOf(card: VCard): (string | null)[] {
  const all = (name: string): Property[] => [card.data[name] ?? []].flat();
  const best = (name: keyof typeof KINDS, count: number): (string | null)[] => {
    const values = bestFirst(all(name), name).map((property) => partsOf(property).join(', '));
    return Array.from({ length: count }, (_, index) => values[index] ?? null);
  };
  const [last, first, middle, , suffix] = all('n').flatMap((name) => fieldsOf(name));
  const [shown] = all('fn').map((name) => partsOf(name).join('; '));
  return [
    shown?.length ? shown : [first, middle, last, suffix].filter(Boolean).join(' '),
    ...best('adr', 1),
    all('categories').flatMap(partsOf).join(', '),
    ...best('email', MOST),
    ...best('tel', MOST),
  ];
}

function bestFirst(properties: Property[], kind: keyof typeof KINDS): Property[] {
  const { best, unwanted } = KINDS[kind];
  const typesOf = ({ type = [] }: Property): string => [type].flat().join();
  const rankOf = (property: Property): number => {
    const rank = best.findIndex((type) => typesOf(property).includes(type));
    return rank >= 0 ? rank : best.length + Number(typesOf(property).includes('work'));
  };
  return properties
    .filter((property) => !unwanted?.test(typesOf(property)) && partsOf(property).length > 0)
    .sort((a, b) => rankOf(a) - rankOf(b));
}

function partsOf(property: Property): string[] {
  return fieldsOf(property).filter(Boolean);
}

/** What stands between its semicolons, as it is meant to be read. */
function fieldsOf(property: Property): string[] {
  const { type = [], encoding = '', charset = 'utf-8' } = property;
  const written = (property.valueOf() as string | undefined) ?? '';
  const text = /quoted-printable/i.test([type, encoding].join())
    ? iconv.decode(unquote(written), charset)
    : written;
  return text
    .replace(/^tel:/, '')
    .split(/(?<!\\);/)
    .map((field) => field.replace(/\\n/gi, '\n').replace(/\\([,;:\\])/g, '$1'));
}
