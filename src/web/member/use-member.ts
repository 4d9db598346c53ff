import { type Client, type Models, everyItem } from '../../client/index.js';
import { NEWS_OF_PLAY } from '../games/list.js';
import { useFeed } from '../ui/feeds.js';
import { type Loaded, useLoaded } from '../ui/use-loaded.js';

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
}

export interface MemberProps extends Member {
  readonly client: Client;
  /** Reads everything afresh, and waits for it. */
  readonly refresh: () => Promise<void>;
}

/** These come all evening, and change nothing here until the night is over. */
const OF_PLAY = ['ArrivalChanged', ...Object.keys(NEWS_OF_PLAY)];

export function useMember(client: Client): Loaded<Member> & { connected: boolean } {
  const loaded = useLoaded(() => readMember(client), []);
  const club = loaded.value?.club.id;
  const { connected } = useFeed(
    client,
    club ? { club } : null,
    loaded.reload,
    ({ type }) => !OF_PLAY.includes(type),
  );
  return { ...loaded, connected };
}

async function readMember(client: Client): Promise<Member> {
  const { clubId, playerId, role } = await client.readMe({});
  if (clubId === null || playerId === null || (role !== 'member' && role !== 'organiser'))
    throw new Error('This is not a link to your own page. Ask your organiser for one.');

  const [club, me, roster, seasons, nights, plans] = await Promise.all([
    client.readClub({ club: clubId }),
    client.readPlayer({ player: playerId }),
    everyItem(client.listPlayers, { club: clubId }),
    everyItem(client.listSeasons, { club: clubId }),
    everyItem(client.listClubNights, { club: clubId, from: 'today' }),
    everyItem(client.listPlans, { player: playerId }),
  ]);
  const occasions = nights.flatMap((night) => {
    const plan = plans.find(({ nightId }) => nightId === night.id);
    return plan && night.status !== 'finished' ? { night, plan } : [];
  });
  return { club, me, roster, seasons, occasions };
}
