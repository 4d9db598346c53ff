import { randomInt } from 'node:crypto';
import type { Client, Models } from '../../client/index.js';
import { SIZE } from '../../games/tablero/rules/board.js';
import { seekLine } from '../../games/tablero/rules/line-seeker.js';
import { type SampleClub, addNight, addSeason } from './sample-club.js';

const ENTRANTS = 4;
/** Half the usual, so that the demo does not keep its visitor waiting. */
const SHORT_STAKE = 8;
const ACTIONS_SO_FAR = 20;

const PRIZES: Models['PrizeRule'][] = [
  { name: 'Most wins', by: 'most-wins', share: 2 },
  { name: 'Most lines', by: 'most-lines', share: 1 },
];

export interface TableroSeason {
  readonly season: Models['Season'];
  /** Its round robin has begun. */
  readonly tonight: Models['Night'];
  /** Tonight's first match, which is under way. */
  readonly match: Models['Match'];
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
  const path = { night: tonight.id };
  const { next } = await api.planRoundRobin(path, { players });
  if (!next[0]) throw new Error('The round robin has no first match.');
  const first = await api.makeMatch(path, { players: next[0].players });
  const match = await play(api, first, ({ nextAction }) => nextAction > ACTIONS_SO_FAR);
  return { season, tonight, match };
}

async function playRoundRobin(
  api: Client,
  night: Models['Night'],
  players: string[],
): Promise<void> {
  const path = { night: night.id };
  const rules = { stake: SHORT_STAKE };
  let plan = await api.planRoundRobin(path, { players });
  while (!plan.complete) {
    await Promise.all(
      plan.next.map(async ({ players }) =>
        play(api, await api.makeMatch(path, { players, rules })),
      ),
    );
    plan = await api.readRoundRobin(path);
  }
  await api.finishNight(path);
}

async function play(
  api: Client,
  start: Models['Match'],
  isEnough: (match: Models['Match']) => boolean = () => false,
): Promise<Models['Match']> {
  let match = start;
  while (match.phase !== 'over' && !isEnough(match)) {
    const action = { number: match.nextAction, ...nextActionIn(match) };
    match = await api.takeAction({ match: match.id }, action);
  }
  return match;
}

/** A player who knows no rules: she chooses among what the last answer offers. */
function nextActionIn(match: Models['Match']): Omit<Models['ActionEntry'], 'number'> {
  const { phase, active, rows, claim, legalActions, legalMoves, legalShares } = match;
  if (phase === 'choose-starter') return { type: 'choose-starter', side: active ?? 'a' };
  if (phase === 'share') return { type: 'share', ...legalShares[randomInt(legalShares.length)] };
  if (phase === 'move' && rows) return { type: 'move', moves: seekLine(rows, legalMoves) };
  if (legalActions.includes('pick-up') && randomInt(4) === 0) return { type: 'pick-up' };
  if (claim) return { type: 'toast', side: claim.side, column: randomInt(SIZE) };
  return { type: 'roll', random: true };
}
