import { DRAW, type Entrant, type PrizeKinds } from '../games/prize-kinds.js';
import type { MoneyTerms, PrizeRule } from '../seasons/money-terms.js';

/** It holds only while exactly these people are level. */
interface RollOff {
  readonly kind: 'roll-off';
  readonly level: readonly string[];
  readonly winnerId: string;
}

/** The first of `drawn` who may win does. Another is drawn only if a correction rules them all out. */
export interface DrawRuling {
  readonly kind: 'draw' | 'draw-by-hand';
  readonly drawn: readonly string[];
  /** They had gone home when they were drawn, and are out of the night's later draws too. */
  readonly passed?: readonly string[];
}

interface Naming {
  readonly kind: 'by-hand';
  readonly winnerIds: readonly string[];
}

export type Ruling = RollOff | DrawRuling | Naming;

/** By the key of the prize that each settles. */
export type Rulings = ReadonlyMap<string, Ruling>;

export interface Contest {
  readonly terms: Pick<MoneyTerms, 'prizes' | 'onePrizeEach' | 'oneDrawEach'>;
  readonly kinds: PrizeKinds;
  readonly results: readonly Entrant[];
  /** Everyone who is or was there, with or without a result. */
  readonly present: readonly string[];
  /** Those of them who went home early. They keep a draw that they have won. */
  readonly left: readonly string[];
  readonly rulings: Rulings;
}

export interface Award {
  readonly prize: PrizeRule;
  /** Such as "draw 2", so that a ruling stays with its prize when the list is renamed or reordered. */
  readonly key: string;
  /** Those with the best claim before any ruling, in the order of their ids. */
  readonly leaders: readonly string[];
  readonly winnerIds: readonly string[];
  readonly settledBy: Ruling['kind'] | null;
}

/** A naming lies over a prize's roll-off or draw, which holds again if the naming is withdrawn. */
export function namingKey({ key }: Pick<Award, 'key'>): string {
  return `${key} named`;
}

export function awardsOf(contest: Contest): Award[] {
  const { terms, kinds, results, present, rulings } = contest;
  const awards: Award[] = [];
  for (const prize of terms.prizes) {
    const kind = kindOf(prize);
    const key = `${kind} ${awards.filter((award) => kindOf(award.prize) === kind).length + 1}`;
    const passedOver = winnersOf(awards.filter((award) => rulesOut(contest, award.prize, prize)));
    const field = results.filter(({ playerId }) => !passedOver.has(playerId));
    const leaders = (
      prize.by === DRAW
        ? present.filter((id) => !passedOver.has(id))
        : (kinds[prize.by]?.leaders(field, results, prize.mark) ?? []).map(
            ({ playerId }) => playerId,
          )
    ).sort();

    const ruling = rulings.get(namingKey({ key })) ?? rulings.get(key);
    const ruled = ruling ? winnersUnder(ruling, leaders) : [];
    const outcome =
      ruling && ruled.length > 0
        ? { winnerIds: ruled, settledBy: ruling.kind }
        : { winnerIds: prize.by === DRAW ? [] : leaders, settledBy: null };
    awards.push({ prize, key, leaders, ...outcome });
  }
  return awards;
}

function kindOf({ by, mark }: PrizeRule): string {
  return mark === undefined ? by : `${by} ${mark}`;
}

/** Whether winning one prize keeps someone from winning the other. */
export function rulesOut({ terms, kinds }: Contest, won: PrizeRule, other: PrizeRule): boolean {
  if (terms.oneDrawEach && (won.by === DRAW || other.by === DRAW)) return won.by === other.by;
  return terms.onePrizeEach || (won.by === other.by && kinds[won.by]?.inTurn === true);
}

export function winnersOf(awards: readonly Award[]): Set<string> {
  return new Set(awards.flatMap(({ winnerIds }) => winnerIds));
}

function winnersUnder(ruling: Ruling, leaders: readonly string[]): string[] {
  switch (ruling.kind) {
    case 'by-hand':
      return [...new Set(ruling.winnerIds)].sort();
    case 'roll-off':
      return ruling.level.toSorted().join() === leaders.join() ? [ruling.winnerId] : [];
    default:
      return ruling.drawn.filter((id) => leaders.includes(id)).slice(0, 1);
  }
}

/** All who tied for a prize, even after a roll-off. */
export function levelFor({ prize, leaders }: Award): readonly string[] {
  return prize.by !== DRAW && leaders.length > 1 ? leaders : [];
}

/** The same ruling, with each player under another of her ids. */
export function withIds(ruling: Ruling, idOf: (id: string) => string): Ruling {
  switch (ruling.kind) {
    case 'by-hand':
      return { ...ruling, winnerIds: ruling.winnerIds.map(idOf) };
    case 'roll-off':
      return { ...ruling, level: ruling.level.map(idOf), winnerId: idOf(ruling.winnerId) };
    default:
      return { ...ruling, drawn: ruling.drawn.map(idOf), passed: ruling.passed?.map(idOf) };
  }
}
