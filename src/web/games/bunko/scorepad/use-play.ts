import { useEffect, useState } from 'preact/hooks';
import {
  type Models,
  type OwnTally,
  type Thrown,
  ownTally,
  turnOf,
} from '../../../../client/index.js';
import type { TableView } from './table-view.js';
import type { Pad } from './use-pad.js';

export interface PlayProps {
  readonly pad: Pad;
  readonly view: TableView;
  readonly round: NonNullable<TableView['round']>;
  readonly tally: Models['Tally'];
}

export interface Playing {
  /** The server's, or the phone's own while it has taps that the server has not. */
  readonly tally: Models['Tally'];
  readonly last?: OwnTally['rolls'][number];
  readonly firstSeat: number;
  readonly setFirstSeat: (seat: number) => void;
  /** Whether the next roll counts as thrown after the closing bell. */
  readonly afterBell: boolean;
  readonly setAfterBell: (after: boolean) => void;
  readonly roll: (thrown: Thrown) => void;
  readonly undo: () => void;
}

export function usePlay(props: PlayProps): Playing {
  const { pad, round } = props;
  const { queue } = pad;
  const [firstSeat, setFirstSeat] = useState(1);
  /** The scorekeeper's own word on the bell. She hears it even when the phone does not. */
  const [said, setAfterBell] = useState<boolean | null>(null);
  const rung = round.bell !== null;
  useEffect(() => {
    setAfterBell(null);
  }, [rung]);

  const confirmed = freshest(props);
  const scoring = pad.scoring[round.number];
  const own = scoring && ownTally(scoring, confirmed.seats, queue.rolls(round.number));
  const ahead = own && queue.waiting.some((tap) => tap.round === round.number);
  const last = own?.rolls.at(-1);
  const tally = {
    ...confirmed,
    ...(ahead && { points: own.points, turn: own.turn, winner: null }),
  };
  if (own && !last && tally.turn) tally.turn = turnOf(tally.seats, firstSeat);

  // A table that is done has no roll left to throw, so any that it enters is a late one.
  const afterBell = said ?? (rung && tally.status !== 'done');
  const roll = (thrown: Thrown): void => {
    const first = last ? {} : { seat: firstSeat };
    queue.roll(round.number, { ...thrown, ...first, beforeBell: !afterBell });
    if (rung) setAfterBell(null);
  };
  // The roll that replaces an undone one was thrown when that one was.
  const undo = (): void => {
    const undone = queue.undo(round.number);
    if (rung && undone) setAfterBell(undone.beforeBell === false);
  };
  return { tally, last, firstSeat, setFirstSeat, afterBell, setAfterBell, roll, undo };
}

/** The answer to a tap often comes before the feed has told of it. */
function freshest({ pad: { queue }, round, tally }: PlayProps): Models['Tally'] {
  const { answer } = queue;
  return answer?.round === round.number && answer.version > round.version ? answer.tally : tally;
}
