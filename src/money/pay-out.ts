import type { MoneyTerms, PrizeRule } from '../seasons/money-terms.js';

/**
 * Divides an amount in proportion to shares that have at most two decimals. The parts add up
 * exactly: odd units go to the largest remainders, and among equal ones to the first listed.
 */
export function divide(amount: number, shares: readonly number[]): number[] {
  const weights = shares.map(hundredths);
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

/** What a night would pay if each prize had one winner. */
export function preview(
  terms: MoneyTerms,
  players: number,
): { pot: number; kitty: number; amounts: number[] } {
  const pot = terms.buyIn * players;
  const claims = terms.prizes.map((prize) => ({ prize, winnerIds: ['anyone'] }));
  const amounts = payOut(pot, terms, claims)
    .flat()
    .map(({ amount }) => amount);
  return { pot, kitty: pot - sum(amounts), amounts };
}

export function sum(amounts: readonly number[]): number {
  return amounts.reduce((total, amount) => total + amount, 0);
}

function hundredths(number: number): bigint {
  return BigInt(Math.round(number * 100));
}

interface Claim {
  readonly prize: PrizeRule;
  readonly winnerIds: readonly string[];
}

export interface Winner {
  readonly playerId: string;
  readonly amount: number;
}

/**
 * What each prize's winners get. The kitty is held back first, fixed prizes are paid next, and
 * shares divide the rest. A prize that nobody has won leaves its money to the shares.
 * Whatever is left of the pot is the kitty's, which is less than nothing if it made up a fixed prize.
 */
export function payOut(
  pot: number,
  { kitty, roundTo }: Pick<MoneyTerms, 'kitty' | 'roundTo'>,
  claims: readonly Claim[],
): Winner[][] {
  const heldBack =
    kitty?.amount ?? Number((BigInt(pot) * hundredths(kitty?.percent ?? 0)) / 10_000n);
  const ifWon = (field: 'amount' | 'share'): number[] =>
    claims.map(({ prize, winnerIds }) => (winnerIds.length > 0 ? (prize[field] ?? 0) : 0));
  const rest = Math.max(0, pot - heldBack - sum(ifWon('amount')));
  const shares = ifWon('share');
  const allShares = shares.reduce((total, share) => total + hundredths(share), 0n);
  const exactly = divide(rest, shares);

  return claims.map(({ prize: { amount, share }, winnerIds }, index) => {
    if (share !== undefined && roundTo > 1) {
      const step = allShares * BigInt(winnerIds.length) * BigInt(roundTo);
      return winnerIds.map((playerId) => ({
        playerId,
        amount: Number((BigInt(rest) * hundredths(share)) / step) * roundTo,
      }));
    }
    const parts = divide(
      amount ?? exactly[index] ?? 0,
      winnerIds.map(() => 1),
    );
    return winnerIds.map((playerId, at) => ({ playerId, amount: parts[at] ?? 0 }));
  });
}
