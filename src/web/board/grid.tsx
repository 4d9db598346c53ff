import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface GridProps {
  readonly class: string;
  readonly count: number;
  /** The width that suits a cell, in heights. */
  readonly shape: number;
  readonly children: ComponentChildren;
}

/** What is left of a wide screen under the banner. */
const GRID_SHAPE = 2.3;
const TALL_CELL_SHAPE = 1.1;

/** Fills the screen with cells, in as many columns as make them largest. */
export function Grid({ count, shape, children, ...list }: GridProps): JSX.Element {
  const rowsWith = (columns: number): number => Math.ceil(count / columns);
  const height = (columns: number): number =>
    Math.min(1 / rowsWith(columns), GRID_SHAPE / columns / shape);
  let columns = 1;
  for (let more = 2; more <= count; more++) if (height(more) > height(columns)) columns = more;

  const wall = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => (wall.current ? watchCellSize(wall.current) : undefined));
  return (
    <ul
      ref={wall}
      class={`wall ${list.class}`}
      style={{ '--columns': columns, '--rows': rowsWith(columns) }}
    >
      {children}
    </ul>
  );
}

/** Gives styles a hundredth of a cell's width and height, as televisions have no container queries. */
function watchCellSize(wall: HTMLElement): () => void {
  const observer = new ResizeObserver(([cell]) => {
    if (!cell) return;
    const { width, height } = cell.contentRect;
    wall.style.setProperty('--cell-w', `${width / 100}px`);
    wall.style.setProperty('--cell-h', `${height / 100}px`);
    wall.toggleAttribute('data-tall', width < height * TALL_CELL_SHAPE);
  });
  if (wall.firstElementChild) observer.observe(wall.firstElementChild);
  return () => {
    observer.disconnect();
  };
}
