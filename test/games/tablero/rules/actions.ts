// Actions as they are posted, which is also how the rules take them.

export const roll = (...dice: number[]) => ({ type: 'roll', dice });
export const starter = (side: string) => ({ type: 'choose-starter', side });
export const toast = (side: string, column: number) => ({ type: 'toast', side, column });
export const resign = (side: string) => ({ type: 'resign', side });
export const report = (winner: string, skunk = false) => ({ type: 'report', winner, skunk });
export const PICK_UP = { type: 'pick-up' };

export const move = (...steps: [column: number, to: number][]) => ({
  type: 'move',
  moves: steps.map(([column, to]) => ({ column, to })),
});

export const share = (self: number, opponent: number, spectators: number) => ({
  type: 'share',
  self,
  opponent,
  spectators,
});

/** The Queen's number is 9, and a starts from 6660000. */
export const OPENING = [roll(4, 5), roll(6, 1), starter('a')];

/** From there to 4444440, with a line of six for a to share. */
export const TO_A_LINE = [
  roll(4, 2),
  move([3, 4], [2, 4]),
  roll(4, 4),
  move([4, 4], [5, 4]),
  roll(2, 2),
  move([0, 4], [1, 4]),
];
