import type { JSX } from 'preact';
import { type Models, sideOf } from '../../../../client/index.js';
import { Grid } from '../../../board/grid.js';
import { FittedLine } from '../../../board/shrink-to-fit.js';
import { Slides } from '../../../board/slides.js';
import type { Names } from '../../../ui/words.js';
import { movesTo } from '../moves.js';
import { Badge, SIDES } from '../../../ui/sides.js';
import { MOST_WITH_NAMES, cardShape, tableTitle } from './tallies.js';

interface Props {
  readonly round: Models['Round'];
  readonly before: Models['Round'] | null;
  readonly names: Names;
}

/** Three columns, which are wide enough for two ordinary names on a line. */
const MOST_IN_DIRECTORY = 24;

/** Who goes to which table, with whom. */
export function Seating(props: Props): JSX.Element {
  const { round, before, names } = props;
  if (round.tables.length > MOST_WITH_NAMES) return <Directory {...props} />;

  const was = new Map(before && movesTo(before).map(({ playerId, table }) => [playerId, table]));
  const whence = (player: string | null, table: number): string => {
    const from = player === null ? undefined : was.get(player);
    if (from === undefined) return '';
    return from === table ? 'Stays' : `From table ${from}`;
  };
  return (
    <Grid class="tables seating" count={round.tables.length} shape={cardShape(round.tables.length)}>
      {round.tables.map(({ table, seats }) => (
        <li key={table}>
          <section class="card">
            <h2>{tableTitle(table)}</h2>
            <div class="teams">
              {SIDES.map((side) => (
                <div key={side} class={`team side-${side}`}>
                  <Badge side={side} />
                  <ul class="pair">
                    {seats.map(
                      (player, index) =>
                        sideOf(index + 1) === side && (
                          <li key={index}>
                            <span class="seat">Seat {index + 1}</span>
                            <FittedLine text={names(player)} />
                            <small>{whence(player, table)}</small>
                          </li>
                        ),
                    )}
                  </ul>
                </div>
              ))}
            </div>
          </section>
        </li>
      ))}
    </Grid>
  );
}

/** In a large room people look for their own name, so it is in the order of names. */
function Directory({ round, names }: Props): JSX.Element {
  const moves = movesTo(round).sort((one, other) =>
    names(one.playerId).localeCompare(names(other.playerId)),
  );
  return (
    <Slides items={moves} most={MOST_IN_DIRECTORY}>
      {(shown) => (
        <Grid class="directory" count={shown.length} shape={6}>
          {shown.map(({ playerId, table, seat, partnerId }) => (
            <li key={playerId}>
              <div class="entry">
                <FittedLine text={names(playerId)} />
                <FittedLine text={`Seat ${seat}, with ${names(partnerId)}`} />
                <span class="where">
                  <small>Table</small> {table}
                </span>
              </div>
            </li>
          ))}
        </Grid>
      )}
    </Slides>
  );
}
