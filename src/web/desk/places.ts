import type { Client, Models } from '../../client/index.js';

export interface AtDesk {
  readonly client: Client;
  readonly club: Models['Club'];
}

export interface AtNight extends AtDesk {
  readonly night: Models['Night'];
}

/** The night and the match are in the address, so that reloading and going back both work. */
export function deskAddress(place: { night?: string; match?: string } = {}): string {
  const query = new URLSearchParams(place).toString();
  return query === '' ? '/desk' : `/desk?${query}`;
}

export function placeInAddress(): { night: string | null; match: string | null } {
  const query = new URLSearchParams(location.search);
  return { night: query.get('night'), match: query.get('match') };
}
