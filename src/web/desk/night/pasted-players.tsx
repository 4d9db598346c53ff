import type { JSX } from 'preact';
import { type Models, StoredValue } from '../../../client/index.js';
import { gameOf } from '../../games/list.js';
import { FieldError } from '../../ui/errors.js';
import { type Entries, Field } from '../../ui/form.js';
import { storage } from '../../ui/storage.js';
import type { DeskProps } from '../context.js';

const SAME_NAME = new Intl.Collator([], { sensitivity: 'base' });

/** A name, with the id that she gets if she is new. A second try with it adds nobody again. */
interface Pasted {
  readonly id: string;
  readonly name: string;
}

/** A night that was asked for and has not started. That takes many requests, and a reload may come between them. */
export interface Begun {
  readonly day: string;
  readonly nightId: string;
  readonly players: readonly Pasted[];
}

export function begunIn(club: Models['Club']): StoredValue<Begun | null> {
  return new StoredValue<Begun | null>(
    storage('sessionStorage'),
    `headtable:tonight:${club.id}`,
    null,
  );
}

export function PastedPlayers({ players = [] }: { players?: readonly Pasted[] }): JSX.Element {
  return (
    <Field
      label="Who is playing?"
      hint="Paste or type their names, one on each line. Or leave this empty, and tick people as they arrive."
    >
      <textarea name="players" rows={5} defaultValue={players.map(({ name }) => name).join('\n')} />
    </Field>
  );
}

/** One on each line, or one line with commas. A list from a chat may be numbered or have bullets. */
export function pastedNames({ text }: Entries): string[] {
  const pasted = text('players');
  const names = pasted
    .split(pasted.includes('\n') ? /[\n\t]/ : /[,;\t]/)
    .map((name) => name.replace(/^\s*(\d+[.)]|[-*•])\s*|[,;]\s*$/g, '').trim())
    .filter(Boolean);
  const twice = names.find((name, at) => names.findIndex(isNamed(name)) !== at);
  if (twice) throw new FieldError('players', `${twice} is there twice. Add an initial to one.`);
  if (names.length === 1) throw new FieldError('players', 'It takes at least two to play.');
  return names;
}

function isNamed(name: string): (other: string | null) => boolean {
  return (other) => other !== null && SAME_NAME.compare(name, other) === 0;
}

/** Adds those who are new to the club, and starts the night with them all. */
export async function startWith(
  { client, club }: DeskProps,
  night: Models['Night'],
  pasted: readonly Pasted[],
  roster: readonly Models['Player'][],
): Promise<void> {
  if (pasted.length === 0 || night.status !== 'scheduled') return;
  const idOf = async ({ id, name }: Pasted): Promise<string> => {
    const known = roster.filter((player) => isNamed(name)(player.name));
    const player = known.find(({ active }) => active) ?? known[0];
    return (player ?? (await client.makePlayer({ club: club.id }, { id, name }))).id;
  };
  const players = await Promise.all(pasted.map(idOf));
  const { seating } = gameOf(night.game);
  if (seating) await seating.start(client, night.id, players);
  else
    for (const player of players)
      await client.answerRsvp({ night: night.id, player }, { answer: 'yes' });
}
