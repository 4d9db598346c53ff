import type { ComponentType, JSX } from 'preact';
import { type Models, type Side, sideOf, teamIn } from '../../../client/index.js';
import type { Names } from '../../ui/words.js';
import { Badge, SIDES } from '../../ui/sides.js';

export function teamName(seats: Models['Tally']['seats'], side: Side, names: Names): string {
  return teamIn(seats, side).map(names).join(' & ');
}

interface Props {
  readonly tally: Pick<Models['Tally'], 'seats' | 'points' | 'turn' | 'winner'>;
  readonly names: Names;
  /** Another way to draw a name. */
  readonly Name?: ComponentType<{ text: string }>;
}

/** The two teams of a table, with their points and who has the dice. */
export function Teams({ tally: { seats, points, turn, winner }, names, Name }: Props): JSX.Element {
  return (
    <div class="teams">
      {SIDES.map((side) => (
        <div key={side} class={`team side-${side} ${winner === side ? 'won' : ''}`}>
          <Badge side={side} />
          <ul class="pair">
            {seats.map(
              (player, index) =>
                sideOf(index + 1) === side && (
                  <li key={index} aria-current={turn?.seat === index + 1}>
                    {Name ? <Name text={names(player)} /> : <bdi>{names(player)}</bdi>}
                  </li>
                ),
            )}
          </ul>
          <span class="score">
            <b class="points">{points?.[side] ?? '–'}</b>
            {winner === side && <span class="winner">★ Won</span>}
          </span>
        </div>
      ))}
    </div>
  );
}
