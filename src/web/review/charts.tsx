import type { ComponentChildren, JSX } from 'preact';
import { dayOf } from '../ui/words.js';

export interface Point {
  readonly startsAt: string;
  /** Null for a night that has none. */
  readonly value: number | null;
}

interface Props {
  readonly title: string;
  readonly points: readonly Point[];
}

/** With more nights than this, their numbers would run into each other. */
const MOST_LABELLED = 16;

export function NightBars({ title, points }: Props): JSX.Element {
  const most = Math.max(1, ...points.map(({ value }) => value ?? 0));
  const isLabelled = (value: number | null, index: number): boolean =>
    points.length <= MOST_LABELLED ||
    (value === most && index === points.findIndex((each) => each.value === most));
  return (
    <Chart title={title} points={points}>
      {points.map(({ value }, index) => (
        <div key={index}>
          <div
            class={value === most ? 'bar best' : 'bar'}
            style={{ height: `${(100 * (value ?? 0)) / most}%` }}
          >
            {isLabelled(value, index) && <b>{value ?? '–'}</b>}
          </div>
        </div>
      ))}
    </Chart>
  );
}

/** The first rank is at the top. */
export function RankLine({ title, points }: Props): JSX.Element {
  const lowest = Math.max(2, ...points.map(({ value }) => value ?? 0));
  const down = (rank: number): number => 4 + (86 * (rank - 1)) / (lowest - 1);
  const line = points.flatMap(({ value }, index) =>
    value === null ? [] : `${index + 0.5},${down(value)}`,
  );
  const isLabelled = (index: number): boolean =>
    points.length <= MOST_LABELLED || index === 0 || index === points.length - 1;
  return (
    <Chart title={title} points={points}>
      <svg viewBox={`0 0 ${points.length} 100`} preserveAspectRatio="none">
        <polyline points={line.join(' ')} />
      </svg>
      {points.map(({ value }, index) => (
        <div key={index}>
          {value !== null && isLabelled(index) && (
            <b class="dot" style={{ top: `${down(value)}%` }}>
              {value}
            </b>
          )}
        </div>
      ))}
    </Chart>
  );
}

function Chart({ title, points, children }: Props & { children: ComponentChildren }): JSX.Element {
  const inWords = points.map(({ startsAt, value }) => `${dayOf(startsAt)}: ${value ?? 'none'}`);
  return (
    <section class="card">
      <h2>{title}</h2>
      <div class="plot" role="img" aria-label={inWords.join(', ')}>
        {children}
      </div>
      <p class="spread why" aria-hidden="true">
        {[points[0], points.at(-1)].map(
          (point, end) => point && <span key={end}>{dayOf(point.startsAt)}</span>,
        )}
      </p>
    </section>
  );
}
