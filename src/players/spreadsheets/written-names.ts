import { Unreadable } from '../../platform/files/faults.js';
import { asEmails, asPhones } from './contacts.js';
import { type Status, statusIn } from './statuses.js';

/** What people type into the cell for a name. */
export interface WrittenName {
  readonly name: string;
  readonly emails: readonly string[];
  readonly phones: readonly string[];
  readonly status: Status;
}

const LIST_MARK = /^(?:#?\d{1,4} ?[.):-] ?|#\d{1,4} |[-–•*] )(?=\p{L})/u;
const EMAIL = /[<([]?([^\s<>()[\],;:]+@[^\s<>()[\],;]+)[>)\]]?/g;
const PHONE = /\((\+?(?:[ .-]*\d){7,15})\)|(\+?\(?\d(?:[ ().-]{0,2}\d){6,14})/g;
/** In brackets anywhere, or after a dash or a comma at the end. */
const REMARK =
  /[([]([^()[\]]+)[)\]]|(?: [-–—] ?|[-–—] |, ?)(subs?|substitute|inactive)$|(?: [-–—] )([^-–—]+)$/gi;
const LOOSE_ENDS = /^[\s,;:/|–—-]+|[\s,;:/|–—-]+$/g;

/** Takes out of a name the list's number, an email, a phone and a remark such as "(sub)". */
export function takeNameApart(written: string): WrittenName {
  const emails: string[] = [];
  const phones: string[] = [];
  const status = {};
  const taken = (into: string[], found: string[] | Unreadable, text: string): string => {
    if (found instanceof Unreadable) return text;
    into.push(...found);
    return ' ';
  };
  const rest = written
    .replace(LIST_MARK, '')
    .replace(EMAIL, (text, email: string) => taken(emails, asEmails(email), text))
    .replace(PHONE, (text, bracketed?: string) => taken(phones, asPhones(bracketed ?? text), text))
    .replace(REMARK, (text, ...remarks: unknown[]) => {
      const meant = statusIn(remarks.slice(0, 3).join(' '));
      Object.assign(status, meant);
      return meant ? ' ' : text;
    });
  const name = rest.replace(/\s+/g, ' ').replace(LOOSE_ENDS, '');
  return rest === written || !/\p{L}/u.test(name)
    ? { name: written, emails: [], phones: [], status: {} }
    : { name, emails, phones, status };
}

const DOUBTS: readonly (readonly [RegExp, string])[] = [
  [/[&+/]| (?:and|or|with|plus) |^\S+ \S.*, ?\S+ \S/i, 'may be more than one person'],
  [
    /[^\p{L}\p{M}\p{Pd}\p{Cf}\s.,'"‘’“”ʼ´`·・]| \p{Pd} | (?:subs?|substitute|inactive|guest|aka|for)\b(?!\S)|(?: \S+){5}/iu,
    'may hold more than a name',
  ],
  // A third word in small letters or said twice, or a word by which an address book tells her from others.
  [/^\p{Lu}\S* .* \p{Ll}{4,}$| (\S+) \1$/u, 'may hold more than a name'],
  [
    /\b(?:bun[ck]o|club|party|treasurer|president|secretary|hostess|rip)$/i,
    'may hold more than a name',
  ],
  // Excel for Mac saves é as what is Ž elsewhere, ë as a quotation mark, and ñ as a dash.
  [/\p{Ll}[ŽŠŸŒ]|\p{L}‘(?!\p{L})|\p{Ll}[–—]\p{Ll}/u, 'may have a letter that was spoilt in saving'],
];

/** Why this may not be just one person's name, if it may not. */
export function doubtAbout(name: string): string | undefined {
  return DOUBTS.find(([pattern]) => pattern.test(name))?.[1];
}
