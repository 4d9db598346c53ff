import { type Card, cardClub } from '../standings/card-club.js';

export const FOUR = ['Ada', 'Bea', 'Cy', 'Di'];
export const TIED: Record<string, Card> = { Ada: [7, 3], Bea: [7, 3, 1], Cy: [4, 6], Di: [2, 8] };

export const prize = (by: string, share = 1) => ({ name: by, by, share });
export const fixed = (by: string, amount: number) => ({ name: by, by, amount });

/** Each prize as a line, such as "Ada 600, Bea 600". */
export function paid({ items }) {
  return items.map(({ winners }) =>
    winners.map(({ name, amount }) => `${name} ${amount}`).join(', '),
  );
}

/** A night on cards with a buy-in of 600, in a club that also has Eve. */
export async function nightIn(
  server,
  prizes: object[],
  {
    cards = TIED,
    finished = true,
    club = {},
    ...season
  }: { cards?; finished?: boolean; club?: object; [field: string]: unknown } = {},
) {
  const names = Object.keys(cards);
  const league = await cardClub(server, [...names, 'Eve'], {
    club,
    season: { buyIn: 600, prizes, ...season },
  });
  const { api, ids } = league;
  const night = await league.start('2027-01-12', names);
  for (const name of names) await league.enter(night, name, cards[name]);
  if (finished) await night.finish();
  const path = `${night.path}/prizes`;
  return {
    ...league,
    season: league.path,
    night,
    path,
    read: () => api.get(path),
    accounts: () => api.get(`${league.path}/accounts`),
    correct: (name: string, card: Card) => league.enter(night, name, card),
    pay: (name: string, body = {}) => api.put(`${night.path}/payments/${ids[name]}`, body),
    payOut: () => api.put(`${night.path}/payout`),
    rollOff: (name: string, more = {}) =>
      api.put(`${path}/1/roll-off`, { winnerId: ids[name], ...more }),
  };
}
