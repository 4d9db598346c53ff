import type { ComponentChildren, JSX } from 'preact';
import type { Models } from '../../client/index.js';
import { money } from './money.js';
import { listed, nameOf } from './words.js';

interface Props {
  readonly prizes: Models['Prizes'];
  readonly more?: (prize: Models['Prizes']['items'][number]) => ComponentChildren;
}

export function PrizeList({ prizes: { items, currency }, more }: Props): JSX.Element {
  return (
    <ul class="prizes">
      {items.map((prize) => (
        <li key={prize.number}>
          <span class="spread">
            <span>{prize.name}</span>
            {prize.amount > 0 && <span>{sumOf(prize, currency)}</span>}
          </span>
          <b>{winnersOf(prize.winners.map(nameOf))}</b>
          {more?.(prize)}
        </li>
      ))}
    </ul>
  );
}

/** Parts of a split prize differ by an odd cent at most. */
function sumOf({ amount, winners }: Models['Prize'], currency: string): string {
  if (winners[0]?.amount === amount && winners.length === 1) return money(amount, currency);
  const parts = [...new Set(winners.map((winner) => winner.amount))].sort(
    (one, other) => one - other,
  );
  return `${parts.map((part) => money(part, currency)).join(' or ')} each`;
}

function winnersOf(names: string[]): string {
  return names.length === 0 ? 'Nobody' : listed(names);
}
