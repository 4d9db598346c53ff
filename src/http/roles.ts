/** `public` is a request without a key to a public club; `anyone` needs no key and no club. */
export type Role =
  'admin' | 'organiser' | 'scorekeeper' | 'table' | 'member' | 'calendar' | 'public' | 'anyone';

export const ORGANISERS: readonly Role[] = ['organiser'];
export const SCOREKEEPERS: readonly Role[] = [...ORGANISERS, 'scorekeeper'];
/** A table key is held to its own night, and in writing to its own table. */
export const TABLE_KEEPERS: readonly Role[] = [...SCOREKEEPERS, 'table'];
export const MEMBERS: readonly Role[] = [...SCOREKEEPERS, 'member'];
export const SPECTATORS: readonly Role[] = [...MEMBERS, 'public'];
export const NIGHT_SPECTATORS: readonly Role[] = [...SPECTATORS, 'table'];

/** Whether a role may see locations, RSVPs, money and key ids. */
export function belongsToClub(role: Role): boolean {
  return MEMBERS.includes(role);
}
