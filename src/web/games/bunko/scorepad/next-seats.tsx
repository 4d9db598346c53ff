import type { JSX } from 'preact';
import type { Names } from '../../../ui/words.js';
import type { TableView } from './table-view.js';

interface Props {
  readonly next: NonNullable<TableView['next']>;
  readonly names: Names;
  readonly table: number;
}

export function NextSeats({ next, names, table }: Props): JSX.Element {
  return (
    <section class="card">
      <h2>For round {next.round.number}</h2>
      <ul class="rows">
        {next.moves.map((move) => (
          <li key={move.playerId}>
            <span>
              <b>{names(move.playerId)}</b>
              <small>
                seat {move.seat}, with {names(move.partnerId)}
              </small>
            </span>
            <b class="goes">{move.table === table ? 'Stays' : `→ Table ${move.table}`}</b>
          </li>
        ))}
      </ul>
    </section>
  );
}
