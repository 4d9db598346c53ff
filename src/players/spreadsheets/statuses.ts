export interface Status {
  readonly substitute?: boolean;
  readonly active?: boolean;
  /** She gave up her ticket, so her row is not read. */
  readonly cancelled?: boolean;
}

const STATUSES: readonly (readonly [RegExp, Status])[] = [
  [
    /^(?:subs?|substitutes?|alternates?|alt|fill ?ins?|spares?|reserves?|back ?ups?|stand ?ins?)$/,
    { substitute: true },
  ],
  [
    /^(?:inactive|not active|former|past|old|retired|resigned|moved(?: away)?|left|lapsed|alumni|alumnae|on leave|deceased)$/,
    { active: false },
  ],
  [/^(?:active|current)$/, { active: true }],
  [/^(?:members?|regulars?|full ?time|permanent|core)$/, { substitute: false }],
  [
    /^(?:not (?:attending|coming|going)|cancell?ed|refunded|declined|withdrawn|withdrew|void|voided|deleted|transferred)$/,
    { cancelled: true },
  ],
  [
    /^(?:attending|coming|going|checked in|registered|confirmed|completed?|paid)$/,
    { cancelled: false },
  ],
];

/** What words such as "Sub", "Former members" or "Bunco subs 2027" say. Undefined for any others. */
export function statusIn(text: string): Status | undefined {
  const words = text
    .toLowerCase()
    .replace(/\b(?:bun[ck]o|tablero|club|our|list|of|the|only)\b|[^\p{L}]/gu, ' ');
  const whole = words.replace(/\s+/g, ' ').trim();
  const meaning = (part: string): Status | undefined => STATUSES.find(([is]) => is.test(part))?.[1];
  const [, kind = '', noun = ''] =
    /^(.+) (members?|players?|regulars?|subs?|substitutes?)$/.exec(whole) ?? [];
  const qualified = meaning(kind);
  return (
    meaning(whole) ?? (qualified && { ...(noun.startsWith('sub') && meaning(noun)), ...qualified })
  );
}

/** What a sheet's name or a title says of everyone below it. "Members" is just a roster's usual name. */
export function statusOfList(title: string | null): Status | undefined {
  const status = statusIn(title ?? '');
  return status?.substitute === true || status?.active === false ? status : undefined;
}
