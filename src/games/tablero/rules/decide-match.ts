import { type Decision, Refusal } from '../../../platform/decider.js';
import {
  type Idempotent,
  decideOnce,
  idTaken,
} from '../../../platform/idempotency/idempotency-key.js';
import { type Action, type ActionType, isSameAction } from './actions.js';
import { type Match, type MatchEvent, type Pairing, nextActionIn, pairingOf } from './match.js';
import { legalActions, play } from './play.js';
import { firstPosition, illegal } from './position.js';

/** Several times what two players who seek lines need with the largest stake. */
export const MAX_ACTIONS = 10_000;

interface Lockable {
  /** The night is finished, and whoever asks is not its organiser. */
  readonly locked: boolean;
}

interface CommandData {
  StartMatch: Pairing & { id: string };
  TakeAction: Lockable & { number: number; action: Action };
  UndoAction: Lockable & { number: number };
  SetCancelled: Lockable & { cancelled: boolean };
}

export type MatchCommand<Type extends keyof CommandData = keyof CommandData> = {
  [Each in Type]: Readonly<{ type: Each } & CommandData[Each]> & Idempotent;
}[Type];

const LOCKED = new Refusal(
  'night-not-playing',
  'The night is finished. An organiser can still correct its matches.',
);

export function decideMatch(match: Match, command: MatchCommand): Decision<MatchEvent> {
  return decideOnce(match.usedKeys, command.idempotencyKey, () => {
    switch (command.type) {
      case 'StartMatch':
        return start(match, command);
      case 'TakeAction':
        return take(match, command);
      case 'UndoAction':
        return undo(match, command);
      case 'SetCancelled':
        return setCancelled(match, command);
    }
  });
}

/** The types of action that the match would take now. */
export function openActions(match: Match): ActionType[] {
  return legalActions(match.position).filter((type) => !checkOpenTo(match, type));
}

function start(
  match: Match,
  { id, nightId, number, players, rules }: MatchCommand<'StartMatch'>,
): Decision<MatchEvent> {
  if (match.pairing) return idTaken(id);
  const position = firstPosition(rules);
  return [{ type: 'MatchStarted', nightId, number, players, rules, position }];
}

function take(match: Match, command: MatchCommand<'TakeAction'>): Decision<MatchEvent> {
  const { number, action, locked } = command;
  if (isRepeat(match, command)) return [];
  if (locked) return LOCKED;
  if (number !== nextActionIn(match)) {
    return new Refusal(
      'action-out-of-sequence',
      `The match is at action ${nextActionIn(match)}, not ${number}. Check the board, and carry on from its nextAction.`,
    );
  }
  const position =
    checkOpenTo(match, action.type) ?? play(pairingOf(match).rules, match.position, action);
  if (position instanceof Refusal) return position;
  return [{ type: 'ActionTaken', number, action, position }];
}

/** A retry with a known id never gets here, so an id on both sides tells two actions apart. */
function isRepeat(
  match: Match,
  { number, action, idempotencyKey }: MatchCommand<'TakeAction'>,
): boolean {
  const taken = match.actions.get(number - 1);
  if (!taken || (idempotencyKey && taken.id !== undefined)) return false;
  return isSameAction(taken.action, action);
}

function checkOpenTo(match: Match, type: ActionType): Refusal | undefined {
  if (match.cancelled) return cancelledRefusal();
  if (match.actions.size < MAX_ACTIONS || type === 'report' || type === 'resign') return undefined;
  return new Refusal(
    'too-many-actions',
    `A match may have ${MAX_ACTIONS} actions. Finish it at the table, and report its winner.`,
  );
}

function cancelledRefusal(): Refusal {
  return illegal('The match is cancelled. Set cancelled to false to play on.');
}

function undo(match: Match, { number, locked }: MatchCommand<'UndoAction'>): Decision<MatchEvent> {
  if (match.actions.get(number - 1)?.undone) return [];
  if (locked) return LOCKED;
  const last = match.standing.peek();
  if (last?.number !== number) {
    return new Refusal(
      'not-last-action',
      last
        ? `Only action ${last.number}, the last that stands, can be undone.`
        : 'No action stands in this match.',
    );
  }
  if (match.cancelled) return cancelledRefusal();
  return [{ type: 'ActionUndone', number, position: last.before }];
}

function setCancelled(
  match: Match,
  { cancelled, locked }: MatchCommand<'SetCancelled'>,
): Decision<MatchEvent> {
  if (cancelled === match.cancelled) return [];
  if (locked) return LOCKED;
  if (match.position.winner)
    return illegal('The match is over. Undo its last action before you cancel it.');
  return [{ type: cancelled ? 'MatchCancelled' : 'MatchResumed' }];
}
