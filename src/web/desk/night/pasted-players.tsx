import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Models, newId } from '../../../client/index.js';
import { gameOf } from '../../games/list.js';
import { FieldError } from '../../ui/errors.js';
import { type Entries, Field } from '../../ui/form.js';
import type { DeskProps } from '../context.js';

const SAME_NAME = new Intl.Collator([], { sensitivity: 'base' });

export function PastedPlayers(): JSX.Element {
  return (
    <Field
      label="Who is playing?"
      hint="Paste or type their names, one on each line. Or leave this empty, and tick people as they arrive."
    >
      <textarea name="players" rows={5} />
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

/** Gives the function that adds those who are new to the club, and starts a night with them all. */
export function useStartWith(
  { client, club }: DeskProps,
  roster: readonly Models['Player'][],
): (night: Models['Night'], names: readonly string[]) => Promise<void> {
  // A second try must not add anyone again.
  const newIds = useMemo(() => new Map<string, string>(), []);
  const idOf = async (name: string): Promise<string> => {
    const known = roster.filter((player) => isNamed(name)(player.name));
    const player = known.find(({ active }) => active) ?? known[0];
    if (player) return player.id;
    const id = newIds.get(name) ?? newId();
    newIds.set(name, id);
    return (await client.makePlayer({ club: club.id }, { id, name })).id;
  };
  return async (night, names) => {
    if (names.length === 0 || night.status !== 'scheduled') return;
    const players = await Promise.all(names.map(idOf));
    const { seating } = gameOf(night.game);
    if (seating) await seating.start(client, night.id, players);
    else
      for (const player of players)
        await client.answerRsvp({ night: night.id, player }, { answer: 'yes' });
  };
}
