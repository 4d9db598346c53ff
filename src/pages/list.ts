interface Page {
  readonly title: string;
  readonly path: string;
  /** The folder in src/web whose main.tsx it runs. */
  readonly source: string;
  /** Whether it has screens of its own at longer addresses. */
  readonly routed?: boolean;
  /** Whether another site may show it in a frame. Only for a page that can change nothing. */
  readonly embeddable?: boolean;
}

/** By the name of its script. The bundler reads this too. */
export const PAGES: Record<string, Page> = {
  desk: { title: 'Desk', path: '/desk', source: 'desk', routed: true },
  member: { title: 'Your page', path: '/me', source: 'member', routed: true },
  join: { title: 'Join', path: '/join', source: 'join' },
  door: { title: 'Door', path: '/door', source: 'door' },
  board: { title: 'Board', path: '/board/:night', source: 'board' },
  table: { title: 'Scorepad', path: '/table/:night/:table', source: 'games/bunko/scorepad' },
  seats: { title: 'Find your table', path: '/seats/:night', source: 'games/bunko/seats' },
  match: { title: 'Match', path: '/match/:match', source: 'games/tablero/match' },
  standings: {
    title: 'Leaderboard',
    path: '/standings/:season',
    source: 'leaderboard',
    embeddable: true,
  },
  review: { title: 'Year in review', path: '/review/:season', source: 'review', embeddable: true },
};
