import type { Attendee } from './rsvps.dto.js';

export type PaymentStanding = Pick<Attendee, 'paid' | 'toPay'>;

/** Who counts as paid for a night. The money module provides it, as credit counts too. */
export abstract class PaidPlayers {
  abstract standingsIn(nightId: string): Promise<(playerId: string) => PaymentStanding>;
}
