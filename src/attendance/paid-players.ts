/** Who counts as paid for a night. The money module provides it, as credit counts too. */
export abstract class PaidPlayers {
  abstract paidFor(nightId: string): Promise<ReadonlySet<string>>;
}
