import { type Cell, textOf } from '../../platform/files/cells.js';
import { Unreadable, quoted } from '../../platform/files/faults.js';
import { asText } from '../../platform/files/values.js';
import { email } from '../../platform/http/shapes.js';
import { address, phone } from '../players.dto.js';

const NONE = /^(?:[-–—]|n\/?a|none|anonymous|info requested)$/i;
/** Outlook exports a colleague's place in its directory where her email would be. */
const EXCHANGE_PATH = /^\/o=/i;
/** Google Contacts puts this between the values that share a cell. */
const AND_ALSO = /:::/;
/** Phones put these round a number, so that it reads from left to right in any script. */
const DIRECTION_MARKS = /[\u200e\u200f\u202a-\u202e]/g;
const LOCAL_DIGITS = 7;

function allOrNone(values: (string | Unreadable)[]): string[] | Unreadable {
  return values.find((value) => value instanceof Unreadable) ?? (values as string[]);
}

function piecesOf(cell: Cell, between: RegExp): string[] {
  const pieces = textOf(cell).replace(DIRECTION_MARKS, '').split(between, 10).map(textOf);
  return pieces.filter((piece) => piece !== '' && !NONE.test(piece));
}

/** One or several, each bare or as in "Ann Lee <ann@example.org>". */
export function asEmails(cell: Cell): string[] | Unreadable {
  const text = textOf(cell);
  if (EXCHANGE_PATH.test(text)) return [];
  const bracketed = text.match(/(?<=<)[^<>]{3,254}(?=>)/g)?.join(';');
  const isSeveral = text.indexOf('@') !== text.lastIndexOf('@');
  const between = isSeveral ? /:::| or | and |[;,/\s]/ : /;$/;
  const pieces = piecesOf(bracketed ?? text, between);
  return allOrNone(pieces.map((piece) => asText(email)(piece.replace(/^mailto:/i, ''))));
}

export function asPhones(cell: Cell): string[] | Unreadable {
  if (/^\d(?:[.,]\d+)?e\+?\d+$/i.test(textOf(cell))) {
    return new Unreadable(
      `${quoted(cell)} is a number that the spreadsheet has rounded. Format the column as text, and retype it.`,
    );
  }
  const pieces = cell instanceof Date ? [cell] : piecesOf(cell, /:::|[\r\n]/);
  return allOrNone(pieces.map(asText(phone)));
}

/** An address, or a part of one, on one line. */
export function asAddress(cell: Cell): string | Unreadable {
  const [first = ''] = textOf(cell).split(AND_ALSO);
  const line = piecesOf(first, /,?[\r\n]+/).join(', ');
  return line === '' ? '' : asText(address)(line);
}

export function emailKey(email: string): string {
  return email.toLowerCase();
}

/** Without the zeros that are dialled before an area or a country. */
function digitsOf(phone: string): string {
  return phone.replace('(0)', '').replace(/\D/g, '').replace(/^0+/, '') || phone.toLowerCase();
}

/** Is the same for numbers that may be one. */
export function phoneKey(phone: string): string {
  return digitsOf(phone).slice(-LOCAL_DIGITS);
}

/** `full` is the same number, however punctuated, and perhaps with its area or country. */
export function isPhoneWithin(short: string, full: string): boolean {
  return phoneKey(short) === phoneKey(full) && digitsOf(full).endsWith(digitsOf(short));
}

export function isSamePhone(one: string, other: string): boolean {
  return isPhoneWithin(one, other) || isPhoneWithin(other, one);
}

/** `full` has every word of `short`, or what it is short for, as St is for Street. */
export function isAddressWithin(short: string, full: string): boolean {
  const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const words = wordsOf(full);
  return wordsOf(short).every((word) =>
    words.some((each) => (/\d/.test(word) ? each === word : each.startsWith(word))),
  );
}
