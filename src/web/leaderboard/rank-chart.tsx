import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Models } from '../../client/index.js';
import { dayOf, nameOf } from '../ui/words.js';

type History = Models['RankHistoryLine'];

/** In rows: how far the lines of players who share a rank are drawn apart, in all. */
const SPREAD = 0.4;

function labelOf(line: History): string {
  const rank = line.ranks.at(-1);
  return rank ? `${rank}. ${nameOf(line)}` : nameOf(line);
}

/** A dotted line leads from each player's last rank to her name, so none has to be told by its colour. */
export function RankChart({
  history: { nights, items },
  own,
}: {
  history: Models['RankHistory'];
  own?: string | null;
}): JSX.Element {
  const [chosen, pick] = useState<string>();
  const picked = chosen ?? (items.find(({ playerId }) => playerId === own) ?? items[0])?.playerId;
  // Any rank below the names shares one row at the foot.
  const rows =
    items.length +
    (items.some(({ ranks }) => ranks.some((rank) => (rank ?? 0) > items.length)) ? 1 : 0);
  const x = (night: number): number => 2 + (82 * night) / (nights.length - 1);
  const y = (rank: number): number => Math.min(rank, rows) - 0.5;
  const pointsOf = (line: History): string[] =>
    line.ranks.flatMap((rank, night) => {
      if (rank === null) return [];
      const level = items.filter(({ ranks }) => ranks[night] === rank);
      const aside = SPREAD * ((level.indexOf(line) + 0.5) / level.length - 0.5);
      return `${x(night)},${y(rank) + aside}`;
    });

  const draw = (line: History, index: number): JSX.Element => (
    <g key={line.playerId} class={line.playerId === picked ? 'picked' : ''}>
      <polyline points={pointsOf(line).join(' ')} />
      <polyline
        class="leader"
        points={[...pointsOf(line).slice(-1), `100,${index + 0.5}`].join(' ')}
      />
      <path
        d={pointsOf(line)
          .map((point) => `M${point}h0`)
          .join('')}
      />
    </g>
  );
  const drawn = items.map(draw);
  const onTop = items.findIndex(({ playerId }) => playerId === picked);

  return (
    <div class="chart" style={{ '--rows': rows }}>
      <div class="axis" aria-hidden="true">
        {Array.from({ length: rows }, (_, row) => (
          <span key={row}>{row < items.length ? row + 1 : `${row + 1}+`}</span>
        ))}
      </div>
      <svg viewBox={`0 0 100 ${rows}`} preserveAspectRatio="none" aria-hidden="true">
        {[...drawn.filter((_, index) => index !== onTop), drawn[onTop]]}
      </svg>
      <ol>
        {items.map((line) => (
          <li key={line.playerId}>
            <button
              aria-pressed={line.playerId === picked}
              aria-label={`${labelOf(line)}. Ranks: ${line.ranks.map((rank) => rank ?? 'none').join(', ')}`}
              onClick={() => {
                pick(line.playerId);
              }}
            >
              {labelOf(line)}
            </button>
          </li>
        ))}
      </ol>
      <p class="spread">
        {[nights[0], nights.at(-1)].map(
          (night) => night && <span key={night.nightId}>{dayOf(night.startsAt)}</span>,
        )}
      </p>
    </div>
  );
}
