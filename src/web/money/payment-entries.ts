import type { Draft, Entry } from '../../client/index.js';
import { nameOf } from '../ui/words.js';

interface Payer {
  readonly playerId: string;
  readonly name: string | null;
}

/** Without an `amount`, she pays the buy-in. */
export function paymentEntry(night: string, payer: Payer, paid: boolean, amount?: number): Draft {
  const label = `${nameOf(payer)} as ${paid ? 'paid' : 'not paid'}`;
  const about = { label, subject: payer.playerId, parameters: { night, player: payer.playerId } };
  return paid
    ? { ...about, operation: 'markPaid', body: { amount } }
    : { ...about, operation: 'markUnpaid' };
}

/** Whether each player has paid, by this device's entries that are on their way. */
export function paidIn(pending: readonly Entry[], night: string): Map<string, boolean> {
  return new Map(
    pending.flatMap(({ operation, parameters }) =>
      (operation === 'markPaid' || operation === 'markUnpaid') && parameters.night === night
        ? [[parameters.player, operation === 'markPaid'] as const]
        : [],
    ),
  );
}
