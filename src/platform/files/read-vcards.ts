import iconv from 'iconv-lite';
import { decode as unquote } from 'libqp';
import VCard from 'vcf';
import { invalid } from '../http/problem.js';
import type { Grid, GridRow } from './cells.js';
import { quoted } from './faults.js';

/** Of each kind, so many values of one card get a column. */
const MOST = 4;

/** For each kind of value, the types that are wanted, best first, and those that are not. */
const KINDS = {
  adr: { best: ['home', 'pref'], unwanted: /work/ },
  email: { best: ['home', 'pref'], unwanted: null },
  tel: { best: ['cell', 'mobile', 'iphone', 'home', 'pref'], unwanted: /fax|pager/ },
};

/** A label that someone typed, such as "Husband's cell", is no type. */
const STOCK_LABEL = /^(?:_\$!<)?((?:home|work|other)? ?(?:fax|pager|mobile|cell)?)(?:>!\$_)?$/i;

/** The library puts a property's parameters on it, which its types leave out. */
type Property = VCard.Property & {
  type?: string | string[];
  encoding?: string;
  charset?: string;
  group?: string;
};

export function isVcards(text: string): boolean {
  return /^\s{0,9}BEGIN:VCARD/i.test(text);
}

/** Contact cards, which are all that a phone exports, as a table with a row for each. */
export function readVcards(text: string): Grid {
  const several = (heading: string): string[] => Array<string>(MOST).fill(heading);
  const headings = ['Name', 'Address', 'Categories', ...several('Email'), ...several('Phone')];
  try {
    const rows = [{ cells: headings }, ...VCard.parse(inWholeLines(text)).map(rowOf)];
    return { sheet: null, rows: rows.map((row, index) => ({ number: index + 1, ...row })) };
  } catch {
    throw invalid('', 'The contact cards are damaged or cut short. Export them again, or as CSV.');
  }
}

/**
 * The library needs CRLF, does not know that a quoted-printable line goes on after an equals sign,
 * and takes a colon in an address's quoted label for the start of the address.
 */
function inWholeLines(text: string): string {
  return text
    .trim()
    .replace(/\r\n?|\n/g, '\r\n')
    .replace(/;LABEL="[^"]{0,1000}"/gi, '')
    .replace(/^[^:\r]{0,200}QUOTED-PRINTABLE(?:.*=\r\n(?!END:VCARD))+/gim, (lines) =>
      lines.replaceAll('=\r\n', ''),
    );
}

/** An address book also holds groups, firms and bare numbers, and its owner cannot edit the file. */
function rowOf(card: VCard): Omit<GridRow, 'number'> {
  const cells = cellsOf(card);
  const [name, ...details] = cells;
  const kinds = ['kind', 'xAddressbookserverKind', 'xAbShowAs'].flatMap((each) =>
    propertiesOf(card, each).flatMap(partsOf),
  );
  const detail = details.find(Boolean);
  if (name && kinds.some((kind) => /^(?:group|org|company)$/i.test(kind)))
    return { cells, leftOut: `${quoted(name)} is a group or a firm, and was left out.` };
  if (!name && detail)
    return { cells, leftOut: `The card with ${quoted(detail)} has no name, and was left out.` };
  return { cells };
}

function propertiesOf(card: VCard, name: string): Property[] {
  return [card.data[name] ?? []].flat();
}

function cellsOf(card: VCard): (string | null)[] {
  const all = (name: string): Property[] => propertiesOf(card, name);
  const best = (name: keyof typeof KINDS, count: number): (string | null)[] => {
    const values = bestFirst(card, name).map((property) => partsOf(property).join(', '));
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

function bestFirst(card: VCard, kind: keyof typeof KINDS): Property[] {
  const { best, unwanted } = KINDS[kind];
  // Apple and Google give some types as a label, on another line of the same group.
  const labels = new Map(
    propertiesOf(card, 'xAbLabel').map((each) => [
      each.group,
      STOCK_LABEL.exec(partsOf(each).join())?.[1],
    ]),
  );
  const typesOf = ({ type = [], group }: Property): string =>
    [type, labels.get(group) ?? []].flat().join().toLowerCase();
  const rankOf = (property: Property): number => {
    const rank = best.findIndex((type) => typesOf(property).includes(type));
    return rank >= 0 ? rank : best.length + Number(typesOf(property).includes('work'));
  };
  return propertiesOf(card, kind)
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
