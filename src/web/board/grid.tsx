import type { ComponentChildren, JSX } from 'preact';

interface GridProps {
  readonly class: string;
  readonly count: number;
  /** The width that suits a cell, in heights. */
  readonly shape: number;
  readonly children: ComponentChildren;
}

/** What is left of a wide screen under the banner. */
const GRID_SHAPE = 2.3;

/** Fills the screen with cells, in as many columns as make them largest. */
export function Grid({ count, shape, children, ...list }: GridProps): JSX.Element {
  const rowsWith = (columns: number): number => Math.ceil(count / columns);
  const height = (columns: number): number =>
    Math.min(1 / rowsWith(columns), GRID_SHAPE / columns / shape);
  let columns = 1;
  for (let more = 2; more <= count; more++) if (height(more) > height(columns)) columns = more;
  return (
    <ul class={`wall ${list.class}`} style={{ '--columns': columns, '--rows': rowsWith(columns) }}>
      {children}
    </ul>
  );
}
