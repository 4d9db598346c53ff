import type { JSX } from 'preact';
import type { Models } from '../../client/index.js';
import { SIDES, Teams } from '../common/teams.js';
import { type Names, TABLE_WORDS } from '../common/words.js';
import { Screens } from './screens.js';
import { Wall } from './wall.js';

/** With more tables than this, names would be too small to read across a room. */
export const MOST_WITH_NAMES = 12;
const MOST_TILES = 110;

export function tableTitle(table: number): string {
  return table === 1 ? 'Head table' : `Table ${table}`;
}

export function cardShape(tables: number): number {
  return tables <= 3 ? 0.75 : 1.5;
}

export function Tallies({ round, names }: { round: Models['Round']; names: Names }): JSX.Element {
  const { tables } = round;
  if (tables.length > MOST_WITH_NAMES) {
    return (
      <Screens items={tables} most={MOST_TILES}>
        {(shown) => (
          <Wall class="tiles" count={shown.length} shape={2.2}>
            {shown.map((tally) => (
              <Tile key={tally.table} tally={tally} />
            ))}
          </Wall>
        )}
      </Screens>
    );
  }
  return (
    <Wall class="tables" count={tables.length} shape={cardShape(tables.length)}>
      {tables.map((tally) => (
        <li key={tally.table}>
          <section class={`card ${tally.status}`}>
            <header class="spread">
              <h2>{tableTitle(tally.table)}</h2>
              {tally.status !== 'playing' && <b class="state">{TABLE_WORDS[tally.status]}</b>}
            </header>
            <Teams tally={tally} names={names} />
          </section>
        </li>
      ))}
    </Wall>
  );
}

function Tile({
  tally: { table, status, points, winner },
}: {
  tally: Models['Tally'];
}): JSX.Element {
  return (
    <li>
      <div class={`tile ${status}`}>
        <span class="spread">
          <span>Table {table}</span>
          {status !== 'playing' && <span>{TABLE_WORDS[status]}</span>}
        </span>
        {SIDES.map((side) => (
          <b key={side} class={`side-${side}`}>
            {winner === side && '★'}
            {points?.[side] ?? '–'}
          </b>
        ))}
      </div>
    </li>
  );
}
