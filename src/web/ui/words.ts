import { USUAL_WORDS, type Words, capitalised } from '../../games/words.js';

/** A page shows one club at a time. */
let spoken: Words = USUAL_WORDS;

/** The top of a page calls this as it renders, so that all below it use the club's words. */
export function speak(words: Words): void {
  spoken = words;
}

const FORMS = new Map(
  Object.entries(USUAL_WORDS).flatMap(([name, word]) =>
    (['one', 'many'] as const).map(
      (form) => [word[form].toLowerCase(), { name: name as keyof Words, form }] as const,
    ),
  ),
);
const USUAL = new RegExp(`\\b(?:(a) )?(${[...FORMS.keys()].join('|')})(?![\\w-])`, 'gi');

function reworded(text: string): string {
  return text.replace(USUAL, (all, article: string | undefined, usual: string) => {
    const { name, form } = FORMS.get(usual.toLowerCase()) ?? {};
    if (!name || !form) return all;
    const word =
      usual === USUAL_WORDS[name][form] ? spoken[name][form] : capitalised(spoken[name][form]);
    return article ? `${article}${/^[aeiou]/i.test(word) ? 'n' : ''} ${word}` : word;
  });
}

/**
 * Puts a page's own text, written in the usual words, into the club's. Never pass it what a user
 * wrote: as a tag, say`The night of ${name}`, it leaves the values alone.
 */
export function say(text: string | TemplateStringsArray, ...values: (string | number)[]): string {
  if (typeof text === 'string') return reworded(text);
  return text.map((part, at) => `${reworded(part)}${values[at] ?? ''}`).join('');
}

export type Names = (playerId: string | null) => string;

export function nameOf({ name }: { name: string | null }): string {
  return name ?? 'Former player';
}

export function namesOf(players: readonly { id: string; name: string | null }[]): Names {
  const names = new Map(players.map((player) => [player.id, nameOf(player)]));
  return (id) => (id === null ? say('Ghost') : (names.get(id) ?? 'Someone new'));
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
  return `${count} ${say(count === 1 ? one : many)}`;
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
