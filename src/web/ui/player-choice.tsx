import type { JSX } from 'preact';
import { Choice } from './form.js';
import { nameOf } from './words.js';

interface Props {
  readonly name: string;
  readonly label: string;
  readonly players: readonly { id: string; name: string | null }[];
}

/** It starts on nobody, so that a stray press sends nobody home. */
export function PlayerChoice({ players, ...choice }: Props): JSX.Element {
  const options = players
    .map((player) => [player.id, nameOf(player)] as const)
    .sort(([, one], [, other]) => one.localeCompare(other));
  return <Choice {...choice} options={[['', 'Choose…'], ...options]} />;
}
