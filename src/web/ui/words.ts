export type Names = (playerId: string | null) => string;

export function nameOf({ name }: { name: string | null }): string {
  return name ?? 'Former player';
}

export function namesOf(players: readonly { id: string; name: string | null }[]): Names {
  const names = new Map(players.map((player) => [player.id, nameOf(player)]));
  return (id) => (id === null ? 'Ghost' : (names.get(id) ?? 'Someone new'));
}

/** Whether a name holds each word that was typed, whatever their case and accents. */
export function fitsSearch(name: string, typed: string): boolean {
  const plain = (text: string): string =>
    text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  return plain(typed)
    .split(/\s+/)
    .every((word) => plain(name).includes(word));
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function listed(items: readonly (string | number)[]): string {
  return new Intl.ListFormat('en-GB').format(items.map(String));
}

/** A time comes on the club's clock, and is shown so wherever the reader is. */
function onClubClock(time: string, format: Intl.DateTimeFormatOptions): string {
  return new Date(`${time.slice(0, 16)}Z`).toLocaleString([], { ...format, timeZone: 'UTC' });
}

export function dayOf(time: string): string {
  return onClubClock(time, { day: 'numeric', month: 'short' });
}

/** Gives a `dayOf` for these times, which adds the year if they are not all in one. */
export function dayAmong(things: readonly { readonly startsAt: string }[]): typeof dayOf {
  const years = new Set(things.map(({ startsAt }) => startsAt.slice(0, 4)));
  return years.size > 1 ? (time) => onClubClock(time, { dateStyle: 'medium' }) : dayOf;
}

export function dateOf(time: string): string {
  return onClubClock(time, { dateStyle: 'full' });
}

export function timeOf(time: string): string {
  return onClubClock(time, { timeStyle: 'short' });
}

export function whenIs(time: string): string {
  return onClubClock(time, { dateStyle: 'full', timeStyle: 'short' });
}
