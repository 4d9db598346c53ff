import type { Client, Models } from '../../client/index.js';
import { type Read, read, readAll, useReads } from '../ui/cache.js';
import { speak } from '../ui/words.js';

/** A night that is still to come, and where she stands for it. */
export interface Occasion {
  readonly night: Models['Night'];
  readonly plan: Models['Plan'];
}

export interface Member {
  readonly club: Models['Club'];
  readonly me: Models['Player'];
  readonly roster: readonly Models['Player'][];
  readonly seasons: readonly Models['Season'][];
  readonly occasions: readonly Occasion[];
  readonly duties: readonly Models['NightDuty'][];
}

export interface MemberProps extends Member {
  readonly client: Client;
  /** Reads everything afresh, and waits for it. */
  readonly refresh: () => Promise<void>;
}

export function useMember(client: Client, clubId: string, player: string): Read<Member> {
  const { value, ...rest } = useReads([
    read(client, 'readClub', { club: clubId }),
    read(client, 'readPlayer', { player }),
    readAll(client, 'listPlayers', { club: clubId }),
    readAll(client, 'listSeasons', { club: clubId }),
    readAll(client, 'listClubNights', { club: clubId, from: 'today' }),
    readAll(client, 'listPlans', { player }),
    readAll(client, 'listDuties', { player }),
  ]);
  if (!value) return rest;

  const [club, me, roster, seasons, nights, plans, duties] = value;
  speak(club.words);
  const occasions = nights.flatMap((night) => {
    const plan = plans.find(({ nightId }) => nightId === night.id);
    return plan && night.status !== 'finished' ? { night, plan } : [];
  });
  return { ...rest, value: { club, me, roster, seasons, occasions, duties } };
}
