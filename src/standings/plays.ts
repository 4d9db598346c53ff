import { type BySide, SIDES, type Side, otherSide } from '../games/shared-rules.js';
import type { Steps } from '../platform/time/slices.js';
import type { PlayedNight } from './league.js';

/** A round at one table, or a match. Ghosts are left out. */
export interface Meeting extends BySide<readonly string[]> {
  readonly winner: Side;
}

/** By night, in the order of play. */
export type Meetings = ReadonlyMap<string, readonly Meeting[]>;

/** A meeting as one player saw it. A night on a card is a single play of which nothing is known. */
export interface Play {
  readonly night: PlayedNight;
  readonly won: boolean | null;
  readonly partners: readonly string[];
  readonly opponents: readonly string[];
}

export interface HeadToHead {
  readonly playerId: string;
  readonly wins: number;
  readonly losses: number;
}

/** Each player's plays, earliest first. */
export function* playsOf(
  nights: readonly PlayedNight[],
  meetings: Meetings,
): Steps<Map<string, Play[]>> {
  const plays = new Map<string, Play[]>();
  const add = (playerId: string, play: Play): void => {
    const own = plays.get(playerId) ?? [];
    own.push(play);
    plays.set(playerId, own);
  };
  for (const night of nights) {
    yield;
    const byRounds = new Set<string>();
    for (const { playerId, marks } of night.results) {
      if (marks.cards) add(playerId, { night, won: null, partners: [], opponents: [] });
      else byRounds.add(playerId);
    }
    for (const meeting of meetings.get(night.nightId) ?? []) {
      for (const side of SIDES) {
        for (const playerId of meeting[side].filter((id) => byRounds.has(id))) {
          add(playerId, {
            night,
            won: meeting.winner === side,
            partners: meeting[side].filter((id) => id !== playerId),
            opponents: meeting[otherSide(side)],
          });
        }
      }
    }
  }
  return plays;
}

/** Her own wins and losses with each partner, or against each opponent. */
export function headToHead(plays: readonly Play[], those: 'partners' | 'opponents'): HeadToHead[] {
  const records = new Map<string, HeadToHead>();
  for (const play of plays) {
    for (const playerId of play[those]) {
      const { wins = 0, losses = 0 } = records.get(playerId) ?? {};
      const [won, lost] = [Number(play.won), Number(!play.won)];
      records.set(playerId, { playerId, wins: wins + won, losses: losses + lost });
    }
  }
  return [...records.values()];
}
