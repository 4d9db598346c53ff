import type { JoinRequest } from '../platform/database/generated/client.js';
import { isSamePhone } from '../players/spreadsheets/contacts.js';
import { mayBeSame } from '../players/spreadsheets/names.js';
import type { People, RosterEntry } from '../players/spreadsheets/people.js';
import type { JoinCandidate } from './join-requests.dto.js';

const MAX_CANDIDATES = 5;
/** In a chat people give a first name alone. Finding those takes comparing everyone, so only a roster this small. */
const SMALL_ROSTER = 200;

/** The players who may have sent a request, likeliest first. */
export function candidatesFor(
  { name, email, phone }: JoinRequest,
  people: People,
  roster: readonly RosterEntry[],
): JoinCandidate[] {
  if (name === null) return [];
  const hasPhone = (each: RosterEntry): boolean => isSamePhone(phone ?? '', each.phone ?? '');
  const alike = roster.length <= SMALL_ROSTER ? roster : [...people.namedLike(name)];
  const found = new Set([
    ...(email === null ? [] : people.withEmail(email)),
    ...(phone === null ? [] : [...people.withPhoneLike(phone)].filter(hasPhone)),
    ...people.named(name),
    ...alike.slice(0, SMALL_ROSTER).filter((each) => each.name && mayBeSame(name, each.name)),
  ]);
  return [...found]
    .flatMap(({ id, name, mergedInto }) => (name && !mergedInto ? { playerId: id, name } : []))
    .slice(0, MAX_CANDIDATES);
}
