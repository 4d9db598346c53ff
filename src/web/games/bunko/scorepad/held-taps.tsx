import type { JSX } from 'preact';
import {
  type KnownRoll,
  type OwnTally,
  type Refusal,
  type RollOrTurn,
  Refused,
  type TableQueue,
  type Tap,
  ownTally,
} from '../../../../client/index.js';
import { WriteButton } from '../../../ui/actions.js';
import { explain } from '../../../ui/errors.js';
import { headingOf } from '../../../ui/figures.js';
import { ask } from '../../../ui/questions.js';
import { type Names, counted, listed, say } from '../../../ui/words.js';
import { Teams } from '../teams.js';
import { outcomeWord } from '../words.js';
import { ownMarks } from './own-marks.js';
import type { Pad } from './pad.js';
import { UNKNOWN_SEATS, openedIn, targetOf } from './table-view.js';

interface Props {
  readonly pad: Pad;
  readonly names: Names;
}

type AtTable = Props & { readonly at: TableQueue };

/** One line about all that the phone holds, for any table. It is always the same height. */
export function SendingStatus({ pad }: { pad: Pad }): JSX.Element {
  const { words, warns } = statusOf(pad);
  const showHeld = (): void => {
    document.querySelector('.held, .unsent')?.scrollIntoView();
  };
  return (
    <div class={`link ${warns ? 'lost' : ''}`}>
      <span role={warns ? 'status' : undefined}>{warns ? `⚠ ${words}` : words}</span>
      {warns && pad.device.held.length + pad.outbox.entries.length > 0 && (
        <button onClick={showHeld}>Show</button>
      )}
    </div>
  );
}

function statusOf(pad: Pad): { words: string; warns?: true } {
  const queues = pad.device.held.map(({ queue }) => queue);
  const refusals = queues.flatMap(({ refused }) => refused);
  const tapsWith = (status?: string): number =>
    refusals.filter(({ handover }) => handover?.status === status).flatMap(({ taps }) => taps)
      .length;
  const unsent = queues.flatMap(({ waiting }) => waiting).length + tapsWith('waiting');
  const uncounted = tapsWith(undefined) + tapsWith('refused');
  const notSent = `${counted(unsent, 'tap')} not sent`;

  if (pad.link.error) return { words: 'This card no longer works', warns: true };
  if (pad.link.state === 'checking') return { words: 'Checking the connection…' };
  if (!pad.connected && unsent > 0) return { words: `Offline: ${notSent}`, warns: true };
  if (uncounted > 0) return { words: `${counted(uncounted, 'tap')} not counted`, warns: true };
  const { entries } = pad.outbox;
  if (entries.some(({ hold }) => hold) || (entries.length > 0 && pad.outbox.stalled)) {
    const rest = unsent > 0 ? `and ${notSent}` : 'not sent';
    return { words: `${counted(entries.length, 'entry', 'entries')} ${rest}`, warns: true };
  }
  if (!pad.connected)
    return { words: pad.view?.scoring ? 'Offline. You can keep tapping.' : 'Offline', warns: true };
  if (queues.some(({ heldFor, stalled }) => heldFor !== null || stalled) && unsent > 0)
    return { words: notSent, warns: true };
  if (pad.view?.phase === 'rolling' && pad.otherPhones.latestIn(pad.view.round))
    return { words: 'Another phone is scoring here', warns: true };
  if (unsent + entries.length > 0) return { words: 'Sending…' };
  return { words: refusals.length > 0 ? '✓ The desk has your late taps' : '✓ Every tap is sent' };
}

/** Every tap that the server has not counted. It comes last on the page, so that it moves nothing. */
export function HeldTaps({ pad, names }: Props): JSX.Element {
  return (
    <>
      {pad.device.held.map((at) => {
        const { waiting, refused, heldFor, stalled } = at.queue;
        const stuck = heldFor !== null || stalled || !pad.connected;
        const rounds = stuck ? [...new Set(waiting.map(({ round }) => round))] : [];
        const props = { pad, names, at };
        return [
          refused.map((refusal) => <RefusedTaps key={refusal.id} {...props} refusal={refusal} />),
          rounds.map((round) => <WaitingTaps key={round} {...props} round={round} />),
        ];
      })}
    </>
  );
}

function WaitingTaps(props: AtTable & { round: number }): JSX.Element {
  const { pad, at, round } = props;
  const { queue } = at;
  const onScreen = queue === pad.queue && round === pad.view?.round;
  const taps = queue.waiting.filter((tap) => tap.round === round);
  const clear = async (): Promise<void> => {
    if (await askToClear()) queue.dismissWaiting(round);
  };
  return (
    <section class="card held">
      <h2>{counted(taps.length, 'tap')} waiting</h2>
      <p>
        {queue.durable ? 'Saved on this phone.' : 'This phone cannot save them: do not reload.'}{' '}
        {whyWaiting(at, round)}
      </p>
      <Details {...props} taps={taps} rolls={onScreen ? null : queue.rolls(round)} />
      {queue.heldFor === 'key' && <button onClick={() => void clear()}>Leave them out</button>}
    </section>
  );
}

function whyWaiting({ queue, table }: TableQueue, round: number): string {
  if (queue.heldFor === 'key')
    return `To send them, scan the card of table ${table} again. If that does not help, show this to the organiser.`;
  return queue.heldFor === 'opening-bell'
    ? say`They will be sent when the desk or the head table rings in round ${round}.`
    : 'They will be sent when the connection is back.';
}

function RefusedTaps(props: AtTable & { refusal: Refusal<RollOrTurn> }): JSX.Element {
  const { pad, at, refusal } = props;
  const { queue } = at;
  const { round, taps, handover } = refusal;
  const { scene } = pad;
  const inPlay =
    at.night === pad.night && scene?.night.status === 'playing' && round >= openedIn(scene);
  const delivered = handover?.status === 'delivered';
  const dismiss = async (): Promise<void> => {
    if (delivered || (await askToClear())) queue.dismiss(refusal);
  };
  const handOver = (): void => {
    queue.handOver(refusal);
  };
  return (
    <section class={`card held ${delivered ? '' : 'refused'}`} role="alert">
      <h2>
        {counted(taps.length, 'tap')} {delivered ? 'went to the desk' : 'could not be counted'}
      </h2>
      <p>{whyNot(at, refusal)}</p>
      <Details {...props} round={round} taps={taps} rolls={refusal.rolls} />
      {!handover && inPlay && (
        <WriteButton write={() => queue.resend(refusal)}>Send them again</WriteButton>
      )}
      {!handover && !inPlay && <button onClick={handOver}>Send them to the desk</button>}
      <button onClick={() => void dismiss()}>{delivered ? 'OK' : 'Leave them out'}</button>
    </section>
  );
}

function askToClear(): Promise<boolean> {
  return ask('Clear these taps from this phone for good?');
}

function whyNot(at: TableQueue, { round, problem, handover }: Refusal<RollOrTurn>): string {
  if (handover?.status === 'delivered')
    return `Round ${round} is locked. They count once the organiser accepts them at the desk.`;
  if (handover?.status === 'refused')
    return 'The desk cannot take them. Show this to the organiser.';
  if (handover)
    return `Round ${round} is locked, so they are for the desk. ${whyWaiting(at, round)}`;
  if (['roll-out-of-sequence', 'not-last-roll', 'out-of-turn'].includes(problem.code))
    return 'Another phone has kept score for this table. Send these again only if they are missing from its score.';
  if (problem.code === 'table-done') return 'The table had already finished the round.';
  return explain(new Refused(problem));
}

interface DetailsProps extends AtTable {
  readonly round: number;
  readonly taps: readonly Tap<RollOrTurn>[];
  /** Null if the pad shows their tally already. */
  readonly rolls: readonly KnownRoll[] | null;
}

/** Enough for the organiser to enter the table's result by hand. */
function Details({ pad, names, at, round, taps, rolls }: DetailsProps): JSX.Element {
  const { scene, notes } = pad;
  const tonight = at.night === pad.night;
  const scoring = tonight && scene?.round && notes.scoring[targetOf(scene, round)];
  const seats = notes.seats[`${round}:${at.table}`] ?? UNKNOWN_SEATS;
  const own = scoring && rolls && ownTally(scoring, seats, rolls);
  return (
    <>
      <h3>
        Round {round}, table {at.table}
        {!tonight && say(', on another night')}
      </h3>
      <p class="taps">{taps.map(tapWords).join(', ')}</p>
      {own && (
        <>
          <p>With them, this phone's tally is:</p>
          <Teams tally={{ seats, points: own.points, turn: null, winner: null }} names={names} />
          <p>{marksIn(own, 'bunko', names)}</p>
          <p>{marksIn(own, 'bunkette', names)}</p>
        </>
      )}
    </>
  );
}

function tapWords({ thrown }: Tap<RollOrTurn>): string {
  if (!thrown) return 'Undo';
  if ('points' in thrown) return `${thrown.points} by seat ${thrown.seat}`;
  return 'dice' in thrown ? thrown.dice.join('-') : outcomeWord(thrown.outcome);
}

function marksIn(own: OwnTally, mark: 'bunko' | 'bunkette', names: Names): string {
  const each = Object.entries(ownMarks(own, mark)).map(
    ([player, count]) => `${names(player)} ${count}`,
  );
  return `${headingOf(`${mark}s`)}: ${each.length > 0 ? listed(each) : 'none'}`;
}
