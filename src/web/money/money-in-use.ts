import type { Models } from '../../client/index.js';

/** Of a season or a night. A club that plays for nothing has no payments or accounts in its menus. */
export function playsForMoney({
  buyIn = 0,
  prizes = [],
  tracksPayments = false,
}: Pick<Models['Season'], 'buyIn' | 'prizes' | 'tracksPayments'>): boolean {
  return buyIn > 0 || prizes.length > 0 || tracksPayments;
}
