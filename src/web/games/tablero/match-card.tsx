import type { ComponentChildren, JSX } from 'preact';
import type { Models, Side } from '../../../client/index.js';
import { Die } from '../../ui/dice.js';
import { Badge } from '../../ui/sides.js';
import { Glasses } from './glasses.js';
import { pairingOf, playerOn, stateOf } from './match-words.js';

interface Props {
  readonly match: Models['Match'];
  /** A board to play on, instead of the one to look at. */
  readonly children?: ComponentChildren;
}

export function MatchCard({ match, children }: Props): JSX.Element {
  const { dice, queen, rows, line } = match;
  return (
    <section class="card match" aria-label={pairingOf(match)}>
      <p class="state-of-play" role="status">
        <b>{stateOf(match)}</b>
        <span class="thrown">
          {!match.winner &&
            dice?.map((face, index) => <Die key={index} face={face} label={String(face)} />)}
        </span>
        {queen !== null && <span class="queen">Queen {queen}</span>}
      </p>
      <Player match={match} side="b" />
      {children ?? <Glasses rows={rows} line={line?.columns} />}
      <Player match={match} side="a" />
    </section>
  );
}

function Player({ match, side }: { match: Models['Match']; side: Side }): JSX.Element {
  return (
    <p class={`player side-${side}`} aria-current={match.active === side}>
      <Badge side={side} />
      <bdi>{playerOn(match, side)}</bdi>
      <span>
        Stake <b>{match.stakes[side]}</b>
      </span>
    </p>
  );
}
