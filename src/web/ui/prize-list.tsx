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
  return names.length === 0 ? 'Nobody' : listed(names);
}
