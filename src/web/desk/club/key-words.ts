import type { Models } from '../../../client/index.js';
import { dateWords } from '../days.js';

export const ROLE_WORDS: Record<string, string> = {
  viewer: 'Viewer: sees names and scores',
  member: 'Member: also sees places and answers',
  scorekeeper: 'Scorekeeper: enters scores at any table',
  door: 'Door: ticks arrivals and payments',
  calendar: 'Calendar: sees dates and places',
  join: 'Join: can only ask to join',
  organiser: 'Organiser: does everything',
};

export function keyName({ playerId, label }: Models['Key'], names: (id: string) => string): string {
  return playerId ? names(playerId) : (label ?? 'No name');
}

export function keyFacts({ role, createdAt }: Models['Key']): string {
  return `${ROLE_WORDS[role] ?? role} · made ${dateWords(createdAt)}`;
}
