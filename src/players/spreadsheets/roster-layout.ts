import { textOf } from '../../platform/files/cells.js';
import type { Sheet } from '../../platform/files/find-tables.js';
import type { Layout } from '../../platform/files/headings.js';
import { namesOf } from '../../platform/files/import-report.js';
import { invalid } from '../../platform/http/problem.js';
import { NAME_FIELDS, NAME_HEADINGS } from './name-columns.js';
import { statusOfList } from './statuses.js';

const OWN =
  '(?:attendee|participant|player|member|contact|primary|preferred|best|main|personal|home)?';
const SPARE =
  '(?:work|business|office|other|alt|alternate|alternative|second|secondary|2nd|car|day|daytime|evening)';
const PHONE = '(?:phone|telephone|tel)(?:number|no)?';
const MOBILE = '(?:mobile|cell|iphone)(?:phone)?(?:number|no)?';
/** As in "Address 1 - City" and "Home City". A business address is not where she hosts. */
const AT_HOME = '(?:home|mailing|address1|addresshome|address)?';

function pattern(source: string): RegExp {
  return new RegExp(`^(?:${source})$`);
}

const HEADINGS = {
  ...NAME_HEADINGS,
  email: [
    'Email, Email address, Emails',
    'Mail, Email 1, Primary email, Contact email',
    pattern(`${OWN}email(?:address)?|email1(?:value|address)|email(?:address)?(?:home|personal)`),
    pattern(`${SPARE}email(?:address)?|email(?:address)?(?:${SPARE}|\\d)(?:value|address)?`),
  ],
  phone: [
    'Phone, Phone number, Phone no, Telephone, Telephone number, Tel',
    'Mobile, Mobile phone, Mobile number, Cell, Cell phone, Cell number',
    'Home phone, Home number, Phone 1',
    pattern(`${OWN}(?:${PHONE}|${MOBILE})|${PHONE}${MOBILE}|phone1value|contact(?:number|no)`),
    pattern(`${PHONE}(?:home|main)|(?:home)?(?:${PHONE}|${MOBILE})\\d(?:value)?|landline`),
    pattern(`${SPARE}${PHONE}\\d?|worknumber|${PHONE}${SPARE}`),
  ],
  address: [
    'Address, Home address, Street address, Mailing address, Postal address, Full address',
    pattern(`${AT_HOME}(?:formatted|street|(?:street)?address(?:line)?1)|addresshome`),
  ],
  addressLine2: [
    pattern(
      `${AT_HOME}(?:(?:street)?address(?:line)?2|street2|extendedaddress|apt|apartment|unit)`,
    ),
  ],
  city: [pattern(`${AT_HOME}(?:city|town|citystatezip)`)],
  region: [pattern(`${AT_HOME}(?:state|province|region|stateprovince)`)],
  postcode: [pattern(`${AT_HOME}(?:zip|zipcode|postcode|postalcode|zippostalcode)`)],
  substitute: ['Substitute, Sub, Is substitute'],
  active: ['Active, Is active'],
  inactive: ['Inactive, Is inactive, Not active, Former, Former member, Retired, Resigned'],
  status: [
    'Status, Type, Role, Category, Membership, Member status, Member type, Membership type, Membership status, Player type, Player status',
    /^(?:areyoua)?(?:member|regular)(?:or)?a?sub(?:stitute)?$|^sub(?:stitute)?(?:or)?(?:member|regular)$/,
    /^(?:attendee|ticket|order|registration|booking)status$/,
  ],
  labels: ['Labels, Group Membership, Categories, Group, Groups, Tags'],
  sharesContact: ['Shares contact'],
  stationary: ['Stationary'],
  stoppedMail: ['Stopped mail, Unsubscribed, Opted out, Do not email'],
  externalId: ['External id'],
  playerId: ['Player id'],
  erased: ['Erased'],
};

export type RosterField = keyof typeof HEADINGS;

/** A heading that is about nobody else, and has these words. */
function hers(words: string): RegExp {
  const others =
    'spouse|husband|wife|partner|emergency|assistant|manager|parent|guardian|refer|friend|guest|invited|host|organi[sz]|compan|fax|pager|paypal|venmo|zelle|\\bby\\b';
  return new RegExp(`^(?![^]*(?:${others}))[^]*(?:${words})`, 'i');
}

const SINGLE: readonly string[] = [...NAME_FIELDS, 'substitute', 'active', 'inactive'];

/** What address books, forms and ticket sites add, and what is about somebody else. */
const USELESS = [
  '(?:row|line|entry|response|order|ticket|attendee)?(?:id|no|number)|order|qty|quantity',
  'timestamp|(?:start|end|completion|lastmodified)(?:date)?time|(?:order|signup)date',
  '(?:email|phone|address)\\d?(?:label|type|displayname)|(?:home|address\\d)?country(?:region)?',
  'nameprefix|title|initials|fileas|phonetic.*|.*yomi|photo|gender|priority|private|sensitivity',
  'birthday|anniversary|organi[sz]ation.*|company|jobtitle|department|business(?:street|city|state|postal).*',
  '.*(?:fax|pager|emergency|assistant|spouse).*',
];

export const ROSTER: Layout<RosterField> = {
  headings: HEADINGS,
  guesses: [
    {
      field: 'name',
      heading: hers('\\byour (?:full |first (?:and|&) last )?name\\b'),
      cells: /\p{L}/u,
    },
    { field: 'email', heading: hers('mail|user|contact|login|^$'), cells: /^\S+@\S+\.\S+$/ },
    {
      field: 'phone',
      heading: hers('phone|mobile|cell|text|call|reach|contact'),
      cells: /^(?:[\s()+.-]*\d){7,15}(?: \(?[a-z]+\)?)?$/i,
    },
    {
      field: 'status',
      heading: hers('\\bsub(?:stitute)?\\b'),
      cells: /^(?:regular|member|full[- ]?time|sub|substitute)\b/i,
    },
    { field: 'address', heading: hers('address|you live'), cells: /^[^@]*\d[^@]* [^@]*$/ },
  ],
  several: (Object.keys(HEADINGS) as RosterField[]).filter((field) => !SINGLE.includes(field)),
  useless: pattern(USELESS.join('|')),
  needs: [NAME_FIELDS],
  example: 'Name, Email, Phone',
};

const NAMED_AS_ROSTER = /member|player|roster|regular|people|contact|director/i;
const NAMED_AS_OTHER =
  /host|snack|food|prize|schedul|calendar|wait|winner|score|result|standing|attend|paid|dues|note|birthday|rota/i;
const TELLING: readonly RosterField[] = ['email', 'phone', 'substitute', 'active', 'lastName'];

/**
 * Nearly every sheet of a club's workbook has a column of names, so that alone says little. One list
 * of members is read, with any lists of substitutes and former members.
 */
export function chooseRosterSheets(
  sheets: readonly Sheet<RosterField>[],
): Map<Sheet<RosterField>, string> {
  const isList = ({ sheet, blocks: [block] }: Sheet<RosterField>): boolean => {
    const columns = block?.sets[0]?.columns ?? new Map<RosterField, number[]>();
    const name = sheet ?? '';
    if (statusOfList(name) || (columns.size > 1 && TELLING.some((field) => columns.has(field))))
      return true;
    const headed = block?.headings.cells.filter((cell) => /\p{L}/u.test(textOf(cell))) ?? [];
    return (
      !NAMED_AS_OTHER.test(name) && (NAMED_AS_ROSTER.test(name) || headed.length === columns.size)
    );
  };
  const lists = sheets.filter(isList);
  const main = lists.filter(({ sheet }) => !statusOfList(sheet));
  if (lists.length === 0 || main.length > 1) {
    throw invalid(
      '/sheet',
      `Several sheets could be meant: ${namesOf(lists.length > 0 ? lists : sheets)}. Name each one to read with ?sheet=.`,
    );
  }
  const reason = 'It has names, but does not look like a roster. To read it, name it with ?sheet=.';
  return new Map(sheets.filter((sheet) => !lists.includes(sheet)).map((sheet) => [sheet, reason]));
}
