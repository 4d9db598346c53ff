import { randomInt } from 'node:crypto';
import type { ActionEntry } from '../../games/tablero/api/actions.dto.js';
import type { Match } from '../../games/tablero/api/matches.dto.js';
import type { RoundRobin } from '../../games/tablero/api/round-robin.dto.js';
import { SIZE } from '../../games/tablero/rules/board.js';
import { seekLine } from '../../games/tablero/rules/line-seeker.js';
import type { Night } from '../../nights/nights.dto.js';
import type { Season } from '../../seasons/seasons.dto.js';
import type { DemoApi } from './demo-api.js';
import { type SampleClub, addNight, addSeason } from './sample-club.js';

const ENTRANTS = 4;
/** Half the usual, so that the demo does not keep its visitor waiting. */
const SHORT_STAKE = 8;
const ACTIONS_SO_FAR = 20;

const PRIZES = [
  { name: 'Most wins', by: 'most-wins', share: 2 },
  { name: 'Most lines', by: 'most-lines', share: 1 },
];

export interface TableroSeason {
  readonly season: Season;
  /** Its round robin has begun. */
  readonly tonight: Night;
  /** Tonight's first match, which is under way. */
  readonly match: Match;
}

export async function addTableroSeason(club: SampleClub): Promise<TableroSeason> {
  const { api } = club;
  const season = await addSeason(club, {
    name: 'Tablero ladder',
    game: 'tablero',
    rules: { muggins: true },
    buyIn: 300,
    prizes: PRIZES,
  });
  const players = club.players.slice(-ENTRANTS).map(({ id }) => id);
  await playRoundRobin(api, await addNight(club, season, -2), players);

  const tonight = await addNight(club, season, 0);
  const path = `/v1/nights/${tonight.id}`;
  const { next } = await api.post<RoundRobin>(`${path}/round-robin`, { players });
  const first = await api.post<Match>(`${path}/matches`, { players: next[0]?.players });
  const match = await play(api, first, ({ nextAction }) => nextAction > ACTIONS_SO_FAR);
  return { season, tonight, match };
}

async function playRoundRobin(api: DemoApi, night: Night, players: string[]): Promise<void> {
  const path = `/v1/nights/${night.id}`;
  const rules = { stake: SHORT_STAKE };
  let plan = await api.post<RoundRobin>(`${path}/round-robin`, { players });
  while (!plan.complete) {
    await Promise.all(
      plan.next.map(async ({ players }) =>
        play(api, await api.post<Match>(`${path}/matches`, { players, rules })),
      ),
    );
    plan = await api.get<RoundRobin>(`${path}/round-robin`);
  }
  await api.post(`${path}/finish`);
}

async function play(
  api: DemoApi,
  start: Match,
  isEnough: (match: Match) => boolean = () => false,
): Promise<Match> {
  let match = start;
  while (match.phase !== 'over' && !isEnough(match)) {
    const action = { number: match.nextAction, ...nextActionIn(match) };
    match = await api.post<Match>(`/v1/matches/${match.id}/actions`, action);
  }
  return match;
}

/** A player who knows no rules: she chooses among what the last answer offers. */
function nextActionIn(match: Match): Omit<ActionEntry, 'number'> {
  const { phase, active, rows, claim, legalActions, legalMoves, legalShares } = match;
  if (phase === 'choose-starter') return { type: 'choose-starter', side: active ?? 'a' };
  if (phase === 'share') return { type: 'share', ...legalShares[randomInt(legalShares.length)] };
  if (phase === 'move' && rows) return { type: 'move', moves: seekLine(rows, legalMoves) };
  if (legalActions.includes('pick-up') && randomInt(4) === 0) return { type: 'pick-up' };
  if (claim) return { type: 'toast', side: claim.side, column: randomInt(SIZE) };
  return { type: 'roll', random: true };
}
