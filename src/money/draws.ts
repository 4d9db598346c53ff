import { createHash, randomInt } from 'node:crypto';
import { DRAW } from '../games/prize-kinds.js';
import {
  type Award,
  type Contest,
  type DrawRuling,
  type Ruling,
  awardsOf,
  rulesOut,
  winnersOf,
} from './awards.js';

/** Takes one id out of a hat that is not empty. */
export type Lot = (hat: readonly string[], prizeKey: string) => string;

export const atRandom: Lot = (hat) => hat[randomInt(hat.length)] as string;

/** Gives the same winner every time, so that a read can show a draw that no write has stored yet. */
export function fixedLot(seed: string, idOf: (id: string) => string): Lot {
  return (hat, prizeKey) => {
    const tickets = hat.map((id) => ({
      id,
      number: createHash('sha256')
        .update(`${seed} ${prizeKey} ${idOf(id)}`)
        .digest('hex'),
    }));
    return tickets.reduce((lowest, ticket) => (ticket.number < lowest.number ? ticket : lowest)).id;
  };
}

/** Who can be drawn for a prize now: not its winner, nor anyone who has gone home. */
export function hatFor(contest: Contest, awards: readonly Award[], award: Award): string[] {
  const passed = [...contest.rulings.values()].flatMap((ruling) => asDraw(ruling)?.passed ?? []);
  const out = new Set([...contest.left, ...passed, ...award.winnerIds]);
  const hat = award.leaders.filter((id) => !out.has(id));
  // Drawing the winner of a later draw would take that one from her.
  const holders = winnersOf(
    awards.filter(({ prize }) => prize.by === DRAW && rulesOut(contest, award.prize, prize)),
  );
  const others = hat.filter((id) => !holders.has(id));
  return others.length > 0 ? others : hat;
}

/** Someone whom a correction ruled out keeps her place, so that taking it back restores her prize. */
export function withDrawn(
  { rulings }: Contest,
  { key, winnerIds }: Award,
  winnerId: string,
): DrawRuling {
  const { drawn = [], passed = [] } = asDraw(rulings.get(key)) ?? {};
  return {
    kind: 'draw',
    drawn: [...(winnerIds.length > 0 ? [] : drawn), winnerId],
    passed: [...passed, ...winnerIds],
  };
}

export function drawnByHand({ rulings }: Contest, { key }: Award, winnerId: string): DrawRuling {
  return { kind: 'draw-by-hand', drawn: [winnerId], passed: asDraw(rulings.get(key))?.passed };
}

/** A ruling for each draw without a winner. One at a time, as each winner may be out of the next. */
export function openDraws(contest: Contest, lot: Lot): Map<string, Ruling> {
  const made = new Map<string, Ruling>();
  for (const [index, { by }] of contest.terms.prizes.entries()) {
    if (by !== DRAW) continue;
    const now = withRulings(contest, made);
    const awards = awardsOf(now);
    const award = awards[index] as Award;
    const hat = award.winnerIds.length === 0 ? hatFor(now, awards, award) : [];
    if (hat.length > 0) made.set(award.key, withDrawn(now, award, lot(hat, award.key)));
  }
  return made;
}

export function withRulings<Night extends Contest>(night: Night, more: Contest['rulings']): Night {
  return { ...night, rulings: new Map([...night.rulings, ...more]) };
}

function asDraw(ruling: Ruling | undefined): DrawRuling | undefined {
  return ruling && 'drawn' in ruling ? ruling : undefined;
}
