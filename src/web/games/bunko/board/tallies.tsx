import type { JSX } from 'preact';
import type { Models } from '../../../../client/index.js';
import { Grid } from '../../../board/grid.js';
import { FittedLine } from '../../../board/shrink-to-fit.js';
import { Slides } from '../../../board/slides.js';
import { type Names, say } from '../../../ui/words.js';
import { asShown, tableWords } from '../words.js';
import { Teams } from '../teams.js';
import { SIDES } from '../../../ui/sides.js';

/** With more tables than this, names would be too small to read across a room. */
export const MOST_WITH_NAMES = 12;
const MOST_TILES = 110;

export function tableTitle(table: number): string {
  return table === 1 ? say('Head table') : `Table ${table}`;
}

export function cardShape(tables: number): number {
  return tables <= 3 ? 0.75 : 1.5;
}

export function Tallies({ round, names }: { round: Models['Round']; names: Names }): JSX.Element {
  const { tables } = round;
  if (tables.length > MOST_WITH_NAMES) {
    return (
      <Slides items={tables} most={MOST_TILES}>
        {(shown) => (
          <Grid class="tiles" count={shown.length} shape={2.2}>
            {shown.map((tally) => (
              <Tile key={tally.table} tally={tally} />
            ))}
          </Grid>
        )}
      </Slides>
    );
  }
  return (
    <Grid class="tables" count={tables.length} shape={cardShape(tables.length)}>
      {tables.map((tally) => (
        <li key={tally.table}>
          <section class={`card ${asShown(tally).status}`}>
            <header class="spread">
              <h2>{tableTitle(tally.table)}</h2>
              {tally.status !== 'playing' && <b class="state">{tableWords(tally)}</b>}
            </header>
            <Teams tally={asShown(tally)} names={names} Name={FittedLine} />
          </section>
        </li>
      ))}
    </Grid>
  );
}

function Tile({ tally }: { tally: Models['Tally'] }): JSX.Element {
  const { table, status, points, winner } = asShown(tally);
  return (
    <li>
      <div class={`tile ${status}`}>
        <span class="spread">
          <span>Table {table}</span>
          {status !== 'playing' && <span>{tableWords(tally)}</span>}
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
