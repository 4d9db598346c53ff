/**
 * Divides an amount in proportion to shares that have at most two decimals. The parts add up
 * exactly: odd units go to the largest remainders, and among equal ones to the first listed.
 */
export function divide(amount: number, shares: readonly number[]): number[] {
  const weights = shares.map((share) => BigInt(Math.round(share * 100)));
  const total = weights.reduce((sum, weight) => sum + weight, 0n);
  if (total === 0n) return shares.map(() => 0);

  const parts = weights.map((weight) => ({
    units: Number((BigInt(amount) * weight) / total),
    remainder: (BigInt(amount) * weight) % total,
  }));
  const odd = parts.reduce((left, { units }) => left - units, amount);
  const neediest = parts.toSorted((one, other) => Number(other.remainder - one.remainder));
  for (const part of neediest.slice(0, odd)) part.units++;
  return parts.map(({ units }) => units);
}

export interface Payment {
  readonly amount: number;
  readonly winners: readonly { readonly playerId: string; readonly amount: number }[];
}

/** A prize that nobody has won leaves its share to the others. */
export function payOut<Prize extends { share: number; winnerIds: readonly string[] }>(
  pot: number,
  prizes: readonly Prize[],
): (Prize & Payment)[] {
  const shares = prizes.map(({ share, winnerIds }) => (winnerIds.length > 0 ? share : 0));
  const amounts = divide(pot, shares);
  return prizes.map((prize, index) => {
    const amount = amounts[index] ?? 0;
    const parts = divide(
      amount,
      prize.winnerIds.map(() => 1),
    );
    const winners = prize.winnerIds.map((playerId, at) => ({ playerId, amount: parts[at] ?? 0 }));
    return { ...prize, amount, winners };
  });
}
