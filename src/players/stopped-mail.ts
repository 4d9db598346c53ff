/** What a player can stop. It is listed here because the roster's files carry her choices. */
export const MAIL_KINDS = [
  'invitation',
  'reminder',
  'open-seat',
  'seat-filled',
  'night-changed',
  'waiting-list',
  'results',
] as const;
export type MailKind = (typeof MAIL_KINDS)[number];
