import type { Models } from './models.js';

type AtTable = Record<'round' | 'table' | 'number', number>;

export type RollThrown = AtTable &
  Pick<Models['Roll'], 'seat' | 'dice' | 'outcome' | 'points' | 'beforeBell'> & {
    teamPoints: Models['TeamPoints'];
    tableStatus: Models['Tally']['status'];
    turnSeat: number | null;
  };

export function rollThrownIn({ type, data }: Models['Event']): RollThrown | null {
  return type === 'RollThrown' ? (data as RollThrown) : null;
}

export function rollVoidedIn({ type, data }: Models['Event']): AtTable | null {
  return type === 'RollVoided' ? (data as AtTable) : null;
}
