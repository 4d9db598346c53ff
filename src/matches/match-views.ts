import { Injectable } from '@nestjs/common';
import { type Resolve, Roster } from '../clubs/roster.js';
import type { Head } from '../event-store/stream-kind.js';
import type { BySide } from '../games/sides.js';
import { openActions } from '../games/tablero/decide-match.js';
import { type Match as Played, nextActionIn, pairingOf } from '../games/tablero/match.js';
import type { Position } from '../games/tablero/position.js';
import { legalShares } from '../games/tablero/sharing.js';
import { legalMoves } from '../games/tablero/turn.js';
import { type Page, type PageQuery, mapPage, slicePage } from '../http/paging.js';
import type { Visit } from '../http/visit.js';
import type { Match } from './matches.dto.js';
import { TableroStreams } from './tablero-streams.js';

export type NameOf = (id: string) => string | null;

/** Shows matches, with their players as they are known today. */
@Injectable()
export class MatchViews {
  constructor(
    private readonly streams: TableroStreams,
    private readonly roster: Roster,
  ) {}

  async read(visit: Visit, id: string): Promise<Match> {
    return this.show(visit, id, await this.streams.matches.read(id));
  }

  async show(visit: Visit, id: string, head: Head<Played>): Promise<Match> {
    return showMatch(id, head, ...(await this.whoIsWho(visit, [head])));
  }

  async list(visit: Visit, nightId: string, query: PageQuery): Promise<Page<Match>> {
    const { state: night } = await this.streams.nights.read(nightId);
    const { items: ids, nextCursor } = slicePage([...night.matches.keys()], query);
    const items = await Promise.all(
      ids.map(async (id) => ({ id, ...(await this.streams.matches.read(id)) })),
    );
    const people = await this.whoIsWho(visit, items);
    return mapPage({ items, nextCursor }, ({ id, ...head }) => showMatch(id, head, ...people));
  }

  private async whoIsWho({ club }: Visit, heads: Head<Played>[]): Promise<[Resolve, NameOf]> {
    const resolve = await this.roster.resolver(club);
    const players = heads.flatMap(({ state }) => Object.values(pairingOf(state).players));
    return [resolve, await this.roster.names(players.map(resolve))];
  }
}

export function bothSides<From, To>({ a, b }: BySide<From>, map: (of: From) => To): BySide<To> {
  return { a: map(a), b: map(b) };
}

/** Field by field, so that nothing added to a stored position becomes a promise by accident. */
export function showPosition(position: Position): Pick<Match, keyof Position> {
  const { phase, active, queen, rows, stakes, dice, claim, line } = position;
  const { lines, toasts, winner, skunk, endedBy } = position;
  return {
    phase,
    active,
    queen,
    rows,
    stakes,
    dice,
    claim,
    line,
    lines,
    toasts,
    winner,
    skunk,
    endedBy,
  };
}

function showMatch(
  id: string,
  { state: match, version }: Head<Played>,
  resolve: Resolve,
  nameOf: NameOf,
): Match {
  const { nightId, number, rules, players: playedAs } = pairingOf(match);
  const players = bothSides(playedAs, resolve);
  const legalActions = openActions(match);
  return {
    id,
    nightId,
    number,
    players,
    names: bothSides(players, nameOf),
    rules,
    cancelled: match.cancelled,
    ...showPosition(match.position),
    legalActions,
    legalMoves: legalActions.includes('move') ? legalMoves(match.position) : [],
    legalShares: legalActions.includes('share') ? legalShares(rules, match.position) : [],
    nextAction: nextActionIn(match),
    lastAction: match.standing.peek()?.number ?? null,
    version,
  };
}
