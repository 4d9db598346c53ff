import type { JSX } from 'preact';
import type { Side } from '../../client/index.js';

export const SIDES = ['a', 'b'] as const;

/** A letter and a shape, so that colour is never all that tells the sides apart. */
export function Badge({ side }: { side: Side }): JSX.Element {
  return <span class={`badge side-${side}`}>{side.toUpperCase()}</span>;
}
