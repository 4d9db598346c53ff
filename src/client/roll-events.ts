import type { Models } from './models.js';

type AtTable = Record<'round' | 'table' | 'number', number>;

export type RollThrown = AtTable &
  Pick<Models['Roll'], 'seat' | 'dice' | 'outcome' | 'points' | 'beforeBell'> &
  Partial<Pick<Models['Roll'], 'bunkos' | 'bunkettes' | 'wipeout'>> & {
    teamPoints: Models['TeamPoints'];
    tableStatus: Models['Tally']['status'];
    turnSeat: number | null;
  };

export function rollThrownIn({ type, data }: Models['Event']): RollThrown | null {
  return type === 'RollThrown' ? (data as RollThrown) : null;
}

/** A turn's event has the fields of a roll's, with its marks in place of dice and an outcome. */
export function rollOrTurnIn(event: Models['Event']): RollThrown | null {
  if (event.type !== 'TurnScored') return rollThrownIn(event);
  return { ...(event.data as RollThrown), outcome: 'turn', dice: null };
}

export function rollVoidedIn({ type, data }: Models['Event']): AtTable | null {
  return type === 'RollVoided' ? (data as AtTable) : null;
}
