import type { JSX } from 'preact';
import type { OwnMark } from '../../house-rules.js';

export type MarkCounts = Readonly<Record<string, number>>;

interface Props {
  readonly marks: readonly OwnMark[];
  readonly chosen: MarkCounts | undefined;
  readonly onChoose: (chosen: MarkCounts | undefined) => void;
}

/** The club's own marks. One that is pressed goes with the next roll that is entered. */
export function MarkKeys({ marks, chosen = {}, onChoose }: Props): JSX.Element | null {
  if (marks.length === 0) return null;
  const toggle = (key: string) => () => {
    const others = Object.entries(chosen).filter(([each]) => each !== key);
    const counts = chosen[key] ? others : [...others, [key, 1] as const];
    onChoose(counts.length > 0 ? Object.fromEntries(counts) : undefined);
  };
  return (
    <div class="mark-keys" role="group" aria-label="Marks for the next roll">
      <small>Tap a mark, and then its roll:</small>
      {marks.map(({ key, name }) => (
        <button key={key} class="outline" aria-pressed={key in chosen} onClick={toggle(key)}>
          {name}
        </button>
      ))}
    </div>
  );
}
