import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';

interface Props<Item> {
  readonly items: readonly Item[];
  /** The most that one screen takes. More are shown a screen at a time, in turn. */
  readonly most: number;
  /** Tells the controls apart where a page has two sets. */
  readonly label?: string;
  readonly children: (shown: readonly Item[]) => ComponentChildren;
}

const TURN_MS = 10_000;

/** Nobody scrolls a television. */
export function Slides<Item>(props: Props<Item>): JSX.Element {
  const { items, most, label = 'Screens', children } = props;
  const [turn, setTurn] = useState(0);
  const [held, setHeld] = useState(false);
  const screens = Math.max(1, Math.ceil(items.length / most));
  const size = Math.ceil(items.length / screens);
  const screen = turn % screens;
  const advance = (): void => {
    setTurn(turn + 1);
  };
  const toggle = (): void => {
    setHeld(!held);
  };

  useEffect(() => {
    if (held || screens === 1) return undefined;
    const timer = setTimeout(advance, TURN_MS);
    return () => {
      clearTimeout(timer);
    };
  }, [turn, held, screens]);

  return (
    <>
      {children(items.slice(screen * size, (screen + 1) * size))}
      {screens > 1 && (
        <nav class="screens" aria-label={label}>
          Screen {screen + 1} of {screens}
          <button onClick={toggle}>{held ? 'Go on' : 'Hold'}</button>
          <button onClick={advance}>Next</button>
        </nav>
      )}
    </>
  );
}
