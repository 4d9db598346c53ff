import type { ComponentChildren, JSX } from 'preact';
import type { Models } from '../../client/index.js';
import { money } from './money.js';
import { counted, listed, nameOf } from './words.js';

const MOST_NAMED = 6;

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
            {prize.amount > 0 && <span>{money(prize.amount, currency)}</span>}
          </span>
          <b>{winnersOf(prize.winners.map(nameOf))}</b>
          {more?.(prize)}
        </li>
      ))}
    </ul>
  );
}

function winnersOf(names: string[]): string {
  if (names.length === 0) return 'Nobody';
  if (names.length <= MOST_NAMED) return listed(names);
  return listed([...names.slice(0, MOST_NAMED), counted(names.length - MOST_NAMED, 'other')]);
}
