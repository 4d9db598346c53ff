/** The path parameters of a round's routes, once the guard has read them. */
export interface RoundAddress {
  readonly night: string;
  readonly round: number;
}

export interface TableAddress extends RoundAddress {
  readonly table: number;
}

export interface PlayerAddress {
  readonly night: string;
  readonly player: string;
}

export const NIGHT_PATH = 'v1/nights/:night';
export const ROUND_PATH = `${NIGHT_PATH}/rounds/:round`;
export const TABLE_PATH = `${ROUND_PATH}/tables/:table`;

/** What any entry in a round can be refused for, in order of checking. */
export const ROUND_REFUSALS = ['night-not-playing', 'round-not-open', 'round-locked'] as const;
