import {
  type KnownRoll,
  type Models,
  type OwnTally,
  type RollOrTurn,
  type RollQueue,
  type Scene,
  type Seats,
  ownTally,
  turnOf,
} from '../../../../client/index.js';
import type { OwnMark } from '../../house-rules.js';
import { seatsToTake } from '../moves.js';

/** Its key is the only table key that has every bell. */
export const HEAD_TABLE = 1;

/** Stand-ins for the players of a round whose seats the phone has not been told. */
export const UNKNOWN_SEATS: Seats = ['Seat 1', 'Seat 2', 'Seat 3', 'Seat 4'];

/** A started night's rules are complete. */
export type Rules = Required<Models['BunkoHouseRules']>;

/** What a phone knows of a night besides the server's last word. It holds at every table. */
export interface Notes {
  /** By target. */
  readonly scoring: Readonly<Partial<Record<number, Models['Scoring']>>>;
  /** By `{round}:{table}`, to name those who threw in a round that has gone by. */
  readonly seats: Readonly<Partial<Record<string, Seats>>>;
  /** By `{round}:{table}`: where this phone was while the dice were rolling. */
  readonly playedAt?: Readonly<Partial<Record<string, boolean>>>;
  /** The round that the scorekeeper went on to, until the server has opened it too. */
  readonly ownRound?: number;
  /** Her own word on the closing bell, which she hears even when the phone does not. */
  readonly said?: { round: number; table: number; bellStood: boolean; afterBell: boolean };
  readonly lastUse?: { round: number; table: number; at: number };
  readonly clockOffsetMs?: number;
}

/** One table in one round, as the scorepad shows it. */
export interface TableView {
  readonly round: number;
  readonly target: number;
  readonly isLast: boolean;
  /** The server's round. Null while the phone has gone on to one that the server has not opened. */
  readonly served: Models['Round'] | null;
  /** `over` can still be undone or added to, and `closed` cannot. */
  readonly phase: 'waiting' | 'rolling' | 'over' | 'closed';
  /** The server's, with what the phone has added since. */
  readonly tally: Models['Tally'];
  readonly scoring?: Models['Scoring'];
  /** The roll or turn that Undo would take back. */
  readonly last?: OwnTally['rolls' | 'turns'][number];
  /** The server, the scorekeeper or the timer says that the closing bell has rung. */
  readonly bellRung: boolean;
  readonly atGoal: boolean;
  /** Whether the next entry counts as thrown after the closing bell. */
  readonly afterBell: boolean;
  readonly takesEntries: boolean;
  /** The last entry came after the bell, so one from before it has to be a whole turn. */
  readonly playedOn: boolean;
  /** The phone came here after the play of the latest round, which is other people's. */
  readonly arrived: boolean;
}

export function rulesOf({ night }: Scene): Rules {
  return night.rules as Rules;
}

/** A scene that an earlier release kept on the phone has none. */
export function clubMarksOf({ night }: Scene): readonly OwnMark[] {
  return (night.rules as Models['BunkoHouseRules']).marks ?? [];
}

export function targetOf(scene: Scene, round: number): number {
  const { targets } = rulesOf(scene);
  return targets[(round - 1) % targets.length] ?? 1;
}

/** The latest round whose opening bell has rung, or 0. */
export function openedIn({ round }: Scene): number {
  if (!round) return 0;
  return round.status === 'seated' ? round.number - 1 : round.number;
}

/** The scene with the round that a bell was answered with, unless it was read later. */
export function withAnswer(scene: Scene, round: Models['Round']): Scene {
  if (scene.night.version >= round.version || round.number < openedIn(scene)) return scene;
  const keepsNext = round.status === 'settled' && scene.next?.number === round.number + 1;
  return { night: scene.night, round, next: keepsNext ? scene.next : null };
}

export function reseated(tally: Models['Tally'], seats: Seats): Models['Tally'] {
  return { ...tally, seats, turn: tally.turn && turnOf(seats, tally.turn.seat) };
}

/** Null if there is no round, or nobody sits at the table in it. */
export function viewOf(
  scene: Scene,
  table: number,
  notes: Notes,
  queue: RollQueue<RollOrTurn>,
  bellIsDue: boolean,
): TableView | null {
  const { ownRound = 0 } = notes;
  const isAhead = scene.night.status === 'playing' && ownRound > openedIn(scene);
  const arrived = !isAhead && hasArrived(scene, table, notes, queue);
  const served = isAhead ? null : ((arrived ? seatsToTake(scene) : null) ?? scene.round);
  const round = served?.number ?? ownRound;
  const confirmed = served ? servedTally(served, table, queue) : freshTally(scene, round, table);
  if (!scene.round || !confirmed) return null;

  const rules = rulesOf(scene);
  const target = targetOf(scene, round);
  const scoring = notes.scoring[target];
  const known =
    scoring && served?.bell ? withoutReplacedTiebreak(queue, round, scoring) : queue.rolls(round);
  const own = scoring && ownTally(scoring, confirmed.seats, known);
  const said = notes.said?.round === round && notes.said.table === table ? notes.said : undefined;
  const bellStands = !!served?.bell;
  const afterBell = said?.afterBell ?? (bellStands || (bellIsDue && served === scene.round));
  const bellRung = bellStands || afterBell;

  const closed = !!served?.locked || confirmed.reported || confirmed.status === 'unreported';
  const waiting = served?.status === 'seated';
  const ahead = !closed && !waiting && (!served || knowsMore(queue, round, known, confirmed));
  const counted = own && ahead ? { ...confirmed, ...pointsAndTurn(own), winner: null } : confirmed;
  const atGoal = ringsBell(rules, counted);
  const guessed = !closed && !waiting && (ahead || bellRung !== bellStands);
  const status = guessed ? likelyStatus(rules, counted, bellRung) : counted.status;
  const tally = { ...counted, status, ...(status === 'done' && { turn: null }) };

  const phase = closed ? 'closed' : waiting ? 'waiting' : status === 'done' ? 'over' : 'rolling';
  // When a bell is taken back, the server counts all that it has as before the next.
  const mayBeAfter = bellStands || holdsTapsOf(queue, round);
  const playedOn = mayBeAfter && known.at(-1)?.beforeBell === false;
  const addsLate =
    phase === 'over' && bellStands && said?.afterBell === false && (!atGoal || playedOn);
  const lastNumber = known.at(-1)?.number;
  return {
    round,
    target,
    isLast: round >= rules.quarters * rules.targets.length,
    served,
    phase,
    tally,
    scoring,
    last: own && [...own.rolls, ...own.turns].find(({ number }) => number === lastNumber),
    bellRung,
    atGoal,
    afterBell,
    takesEntries: phase === 'rolling' || addsLate,
    playedOn,
    arrived,
  };
}

/** The server voids a tiebreak when it gets a turn from before the bell, which may still be waiting. */
function withoutReplacedTiebreak(
  queue: RollQueue<RollOrTurn>,
  round: number,
  scoring: Models['Scoring'],
): KnownRoll[] {
  const known = queue.rolls(round);
  const bell = known.findIndex(({ beforeBell }) => beforeBell === false);
  const late = queue.waiting.findLast(
    ({ round: of, number, thrown }) =>
      of === round &&
      thrown?.beforeBell &&
      'points' in thrown &&
      known.some((roll) => roll.number === number),
  );
  if (bell < 0 || !late) return known;
  const { points } = ownTally(scoring, UNKNOWN_SEATS, known.slice(0, bell));
  if (points.a !== points.b) return known;
  return known.filter(({ number, beforeBell }) => beforeBell !== false || number > late.number);
}

export function holdsTapsOf({ waiting }: RollQueue<RollOrTurn>, round: number): boolean {
  return waiting.some((tap) => tap.round === round);
}

function hasArrived(
  { night, round }: Scene,
  table: number,
  notes: Notes,
  queue: RollQueue<RollOrTurn>,
): boolean {
  if (night.status !== 'playing' || !round || notes.playedAt?.[`${round.number}:${table}`])
    return false;
  const isOver = round.status === 'settled' || round.tables[table - 1]?.status === 'done';
  return isOver && !holdsTapsOf(queue, round.number);
}

/** The answer to a tap often comes before the feed has told of it. */
function servedTally(
  round: Models['Round'],
  table: number,
  { answer }: RollQueue<RollOrTurn>,
): Models['Tally'] | undefined {
  const isNewer = answer?.round === round.number && answer.version > round.version;
  const read = round.tables[table - 1];
  // The scene's chairs are the phone's own, if it has swapped some.
  return isNewer ? reseated(answer.tally, read?.seats ?? answer.tally.seats) : read;
}

function freshTally(scene: Scene, round: number, table: number): Models['Tally'] {
  const seated = [scene.round, scene.next].find((each) => each?.number === round);
  return {
    table,
    status: 'playing',
    seats: seated?.tables[table - 1]?.seats ?? UNKNOWN_SEATS,
    points: { a: 0, b: 0 },
    turn: null,
    winner: null,
    nextRoll: 1,
    reported: false,
    report: null,
    silent: false,
  };
}

function knowsMore(
  queue: RollQueue<RollOrTurn>,
  round: number,
  known: readonly KnownRoll[],
  { nextRoll }: Models['Tally'],
): boolean {
  return holdsTapsOf(queue, round) || (known.at(-1)?.number ?? 0) >= nextRoll;
}

function pointsAndTurn({ points, turn }: OwnTally): Pick<Models['Tally'], 'points' | 'turn'> {
  return { points, turn };
}

function ringsBell({ bell, goal }: Rules, { table, points }: Models['Tally']): boolean {
  const mayRing = bell === 'any-table' || (bell === 'head-table' && table === HEAD_TABLE);
  return mayRing && points !== null && Math.max(points.a, points.b) >= goal;
}

/**
 * Until the server has judged the taps. Where the house plays on after the bell, the keypad stays:
 * a tap too many is refused and listed, but one that could not be entered would be lost.
 */
function likelyStatus(
  rules: Rules,
  tally: Models['Tally'],
  bellRung: boolean,
): Models['Tally']['status'] {
  if (ringsBell(rules, tally)) return 'done';
  if (!bellRung) return 'playing';
  if (tally.points?.a === tally.points?.b) return 'tiebreak';
  return rules.afterBell === 'stop' && rules.tiebreak === 'first-score' ? 'done' : 'playing';
}
