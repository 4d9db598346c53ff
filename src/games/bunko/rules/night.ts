import { Map, Set } from 'immutable';
import { NO_USED_KEYS, type UsedKeys } from '../../../platform/idempotency/idempotency-key.js';
import { PRESETS, type Rules } from './rules.js';
import type { Seats } from './seats.js';
import type { MarkCounts, Report, Roll, Table, Throw } from './table.js';

export const ROUND_STATUSES = ['seated', 'playing', 'closing', 'settled'] as const;
export type RoundStatus = (typeof ROUND_STATUSES)[number];

export const BELL_CAUSES = ['goal', 'hand', 'timer'] as const;

/** One reason for the closing bell to stand. A ring by hand has a table if a table's key rang it. */
export interface Support {
  readonly cause: (typeof BELL_CAUSES)[number];
  readonly table: number | null;
}

export interface Round {
  readonly number: number;
  readonly tables: readonly Table[];
  /** Oldest first. */
  readonly supports: readonly Support[];
  /** The closing bell, as its oldest support. The lock freezes it. */
  readonly bell: Support | null;
  /** When its time runs out, in milliseconds since 1970. Null if it is not timed, or the timer's ring was taken back. */
  readonly closesAt: number | null;
  readonly settled: boolean;
  readonly rollCount: number;
  readonly seatedByHand: boolean;
  /** The tables of the round before, as they stood when this one was seated. */
  readonly seatedAfter: readonly Table[];
  /** Each table's voided rolls from before a reseating, kept in case the table is set up again. */
  readonly earlierRolls: readonly (readonly Roll[])[];
}

export interface Player {
  readonly id: string;
  readonly left: boolean;
  /** She is in the night through her paper card alone, and needs no seat. */
  readonly cardOnly: boolean;
}

/** A player's totals for the whole night, from paper. */
export interface Card {
  readonly wins: number;
  readonly losses: number;
  readonly bunkos: number;
  readonly bunkettes: number | null;
  readonly points: number | null;
  readonly wipeouts?: number | null;
  readonly ownPoints?: number | null;
  readonly marks?: MarkCounts;
  /** It was handed in without wins and losses, and still counts as played. */
  readonly pointsOnly?: boolean;
}

/** What a table's phone holds and the night does not. */
export interface Taps {
  readonly rolls: readonly Throw[];
  /** The numbers of the table's rolls that the phone took back. */
  readonly undone: readonly number[];
  readonly report: Report | null;
}

export const LATE_STATUSES = ['waiting', 'accepted', 'dismissed'] as const;

/** Taps that came too late to count by themselves, and are kept for the organiser. */
export interface LateTaps extends Taps {
  /** Its place among the night's, from 1. */
  readonly number: number;
  readonly round: number;
  readonly table: number;
  readonly status: (typeof LATE_STATUSES)[number];
  /** The seats that its marks went by when it was accepted. Earlier releases did not store them. */
  readonly seats?: Seats;
}

export interface Start {
  readonly by: 'players' | 'tables' | 'rsvps' | 'arrivals';
  readonly tables: readonly Seats[];
}

export type PadState = 'scoring' | 'confirmed';

/** By round and then table: those whose pad has promised to confirm the closing bell. */
export type Pads = Map<number, Map<number, PadState>>;

export interface BunkoNight {
  readonly status: 'scheduled' | 'playing' | 'finished';
  readonly rules: Rules;
  /** Null until it starts, and for a night that was imported. */
  readonly start: Start | null;
  readonly players: readonly Player[];
  /** Those of the players who keep their chairs. */
  readonly stationary: readonly string[];
  /** May run past those that exist: a seating outlasts the reopening of the round before it. */
  readonly rounds: readonly Round[];
  /** The latest round whose opening bell stands, or 0. */
  readonly opened: number;
  readonly cards: Map<string, Card>;
  /** The players whose card was entered with their own key. */
  readonly ownCards: Set<string>;
  readonly lateTaps: readonly LateTaps[];
  readonly pads: Pads;
  readonly finishedAt: string | null;
  readonly usedKeys: UsedKeys;
  /** The ids that phones have given its rolls. */
  readonly rollIds: Set<string>;
}

export const NOT_STARTED: BunkoNight = {
  status: 'scheduled',
  rules: PRESETS.classic,
  start: null,
  players: [],
  stationary: [],
  rounds: [],
  opened: 0,
  cards: Map(),
  ownCards: Set(),
  lateTaps: [],
  pads: Map(),
  finishedAt: null,
  usedKeys: NO_USED_KEYS,
  rollIds: Set(),
};

/** The round whose opening bell has rung and which has not settled, if there is one. */
export function roundUnderWay(night: BunkoNight): Round | undefined {
  const latest = night.rounds[night.opened - 1];
  return latest?.settled ? undefined : latest;
}

/** The round, if it exists: it has been opened, or is next and the one before is settled. */
export function existingRound(night: BunkoNight, number: number): Round | undefined {
  const isSeated =
    number === night.opened + 1 && night.status === 'playing' && !roundUnderWay(night);
  return number <= night.opened || isSeated ? night.rounds[number - 1] : undefined;
}

/** The round, if sheets and standings count it. */
export function countedRound(night: BunkoNight, number: number): Round | undefined {
  const round = night.rounds[number - 1];
  return number <= night.opened && round?.settled ? round : undefined;
}

export function isLocked(night: BunkoNight, round: number): boolean {
  return round < night.opened || night.status === 'finished';
}

export function statusOf(night: BunkoNight, round: Round): RoundStatus {
  if (round.number > night.opened) return 'seated';
  if (round.settled) return 'settled';
  return round.bell ? 'closing' : 'playing';
}

/** The timer's ring counts as one by hand: it is taken back in the same way. */
export function wasRungByHand({ supports }: Round): boolean {
  return supports.some(({ cause }) => cause !== 'goal');
}

export function seatingOf({ tables }: Round): Seats[] {
  return tables.map(({ seats }) => seats);
}

/** Those who need a seat in the next round. */
export function peopleHere({ players }: BunkoNight): string[] {
  return players.filter(({ left, cardOnly }) => !left && !cardOnly).map(({ id }) => id);
}
