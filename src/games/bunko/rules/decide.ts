import type { Decision, Refusal } from '../../../platform/decider.js';
import { decideOnce, idTaken } from '../../../platform/idempotency/idempotency-key.js';
import {
  checkRinger,
  openRound,
  ringByHand,
  ringByTimer,
  takeBackOpening,
  takeBackRing,
} from './bells.js';
import { changeChairs, seatByHand } from './chairs.js';
import type { NightCommand } from './commands.js';
import { Draft } from './consequences.js';
import type { NightEvent } from './events.js';
import { acceptLateTaps, dismissLateTaps, keepLateTaps } from './late-taps.js';
import type { BunkoNight } from './night.js';
import { withdrawOutdatedCards } from './own-cards.js';
import { enterCards, importNight, reportTally, withdrawCard, withdrawTally } from './paper.js';
import { throwRolls } from './rolls.js';
import { finishNight, join, leave, setStationary, startNight, takeBackStart } from './room.js';
import { confirmBell } from './silent-tables.js';
import { undoRoll } from './undo.js';

export function decide(night: BunkoNight, command: NightCommand): Decision<NightEvent> {
  const { idempotencyKey } = command;
  if (idempotencyKey && night.rollIds.has(idempotencyKey.id)) return idTaken(idempotencyKey.id);
  return decideOnce(night.usedKeys, idempotencyKey, () => {
    const draft = new Draft(night);
    const refusal = carryOut(draft, command);
    if (!refusal && night.ownCards.size > 0) withdrawOutdatedCards(draft);
    return refusal ?? draft.events;
  });
}

function carryOut(draft: Draft, command: NightCommand): Refusal | undefined {
  switch (command.type) {
    case 'StartNight':
      return startNight(draft, command);
    case 'TakeBackStart':
      return takeBackStart(draft);
    case 'ImportNight':
      return importNight(draft, command);
    case 'FinishNight':
      return finishNight(draft, command);
    case 'Join':
      return join(draft, command);
    case 'Leave':
      return leave(draft, command);
    case 'SetStationary':
      setStationary(draft, command);
      return undefined;
    case 'EnterCards':
      return enterCards(draft, command);
    case 'WithdrawCard':
      return withdrawCard(draft, command);
    case 'OpenRound':
      return checkRinger(draft.night, 'open', command.byTable) ?? openRound(draft, command);
    case 'TakeBackOpening':
      return checkRinger(draft.night, 'open', command.byTable) ?? takeBackOpening(draft, command);
    case 'RingByHand':
      return checkRinger(draft.night, 'close', command.byTable) ?? ringByHand(draft, command);
    case 'RingByTimer':
      ringByTimer(draft, command);
      return undefined;
    case 'TakeBackRing':
      return checkRinger(draft.night, 'close', command.byTable) ?? takeBackRing(draft, command);
    case 'ConfirmBell':
      return confirmBell(draft, command);
    case 'ThrowRolls':
      return throwRolls(draft, command);
    case 'UndoRoll':
      return undoRoll(draft, command);
    case 'ReportTally':
      return reportTally(draft, command);
    case 'WithdrawTally':
      return withdrawTally(draft, command);
    case 'ChangeChairs':
      return changeChairs(draft, command);
    case 'SeatByHand':
      return seatByHand(draft, command);
    case 'KeepLateTaps':
      return keepLateTaps(draft, command);
    case 'AcceptLateTaps':
      return acceptLateTaps(draft, command);
    case 'DismissLateTaps':
      return dismissLateTaps(draft, command);
  }
}
