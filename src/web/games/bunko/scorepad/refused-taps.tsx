import type { JSX } from 'preact';
import { type OwnTally, type Refusal, ownTally } from '../../../../client/index.js';
import { WriteButton } from '../../../ui/actions.js';
import { type Names, counted, listed } from '../../../ui/words.js';
import { OUTCOME_WORDS } from '../words.js';
import { Teams } from '../teams.js';
import { tapWords } from './unsent.js';
import type { Pad } from './use-pad.js';

export function RefusedTaps({ pad, refusal }: { pad: Pad; refusal: Refusal }): JSX.Element {
  const { queue, names, table, view } = pad;
  const { round, problem, taps } = refusal;
  const [scoring, seats] = [pad.scoring[round], pad.seats[round]];
  const own = scoring && seats && ownTally(scoring, seats, refusal.rolls);
  const locked = !!view?.round && (round < view.round.number || view.round.locked);
  const dismiss = (): void => {
    if (confirm('Clear these taps from this phone for good?')) queue.dismiss(refusal);
  };

  return (
    <section class="card refused" role="alert">
      <h2>{counted(taps.length, 'tap')} could not be counted</h2>
      <p>{locked ? `Round ${round} is locked. Show this to the organiser.` : whyNot(problem)}</p>
      {own && (
        <>
          <h3>
            This phone's tally for round {round}, table {table}
          </h3>
          <Teams tally={{ seats, points: own.points, turn: null, winner: null }} names={names} />
          <p>{marksIn(own, 'bunko', names)}</p>
          <p>{marksIn(own, 'bunkette', names)}</p>
        </>
      )}
      <p>Not counted: {taps.map(tapWords).join(', ')}</p>
      {!locked && <WriteButton write={() => queue.resend(refusal)}>Send them again</WriteButton>}
      <button onClick={dismiss}>{locked ? 'The organiser has it' : 'Leave them out'}</button>
    </section>
  );
}

/** The server's own words are for those who write frontends. */
function whyNot({ code, detail }: Refusal['problem']): string {
  if (code === 'roll-out-of-sequence' || code === 'not-last-roll') {
    return 'Another phone has entered rolls for this table. Send these again only if they are missing from the score below.';
  }
  if (code === 'table-done') return 'The table had already finished the round.';
  return detail;
}

function marksIn({ rolls }: OwnTally, mark: 'bunko' | 'bunkette', names: Names): string {
  const throwers = rolls.filter(({ outcome }) => outcome === mark).map(({ playerId }) => playerId);
  const each = [...new Set(throwers)].map(
    (player) => `${names(player)} ${throwers.filter((other) => other === player).length}`,
  );
  return `${OUTCOME_WORDS[mark]}s: ${each.length > 0 ? listed(each) : 'none'}`;
}
