import type { Client, Models } from '../../client/index.js';
import { type Read, readAll, useRead } from '../ui/cache.js';
import { pathParts } from '../ui/router.js';

export interface DeskProps {
  readonly client: Client;
  readonly club: Models['Club'];
}

export interface NightProps extends DeskProps {
  readonly night: Models['Night'];
}

export interface ScreenProps extends DeskProps {
  /** What follows the screen's name in the address, in parts. */
  readonly path: readonly string[];
  readonly onClubChanged: () => Promise<void>;
}

export interface NightTabProps extends NightProps {
  readonly onChanged: () => void;
}

export interface SeasonProps extends DeskProps {
  readonly season: Models['Season'];
  readonly onChanged: () => Promise<void>;
}

export interface RosterProps extends DeskProps {
  /** By name, without those who were erased. */
  readonly players: readonly Models['Player'][];
  readonly onChanged: () => Promise<void>;
}

export function seasonAddress(season: string, ...path: string[]): string {
  return ['/desk/seasons', season, ...path].join('/');
}

/** Where a night's host has its desk, on her own page. */
export function hostsAddress(night: string): string {
  return `/me/nights/${night}`;
}

/** The night whose desk is open on its host's own page, where only what her key may do is offered. */
export function hostedNight(): string | undefined {
  const [, night] = pathParts();
  return night && location.pathname.startsWith(hostsAddress(night)) ? night : undefined;
}

/** The address of a night's desk, or of a screen within it. */
export function nightAddress(night: string, ...path: string[]): string {
  return [hostedNight() ? hostsAddress(night) : `/desk/nights/${night}`, ...path].join('/');
}

/** `value` has those who can be asked to play, and `everyone` the inactive too. */
export function useRoster({
  client,
  club,
}: DeskProps): Read<Models['Player'][]> & { everyone: Models['Player'][] } {
  const { value, ...rest } = useRead(readAll(client, 'listPlayers', { club: club.id }));
  const everyone = value?.filter(({ name }) => name !== null);
  return { ...rest, value: everyone?.filter(({ active }) => active), everyone: everyone ?? [] };
}
