/** The two teams at a Bunko table, or the two players of a Tablero match. */
export const SIDES = ['a', 'b'] as const;
export type Side = (typeof SIDES)[number];

export type BySide<Value> = Readonly<Record<Side, Value>>;

export function otherSide(side: Side): Side {
  return side === 'a' ? 'b' : 'a';
}
