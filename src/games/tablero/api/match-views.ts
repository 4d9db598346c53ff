import { Injectable } from '@nestjs/common';
import type { ClubCaller } from '../../../access/caller.js';
import type { Head } from '../../../platform/event-store/stream-kind.js';
import { type Page, type PageQuery, mapPage, slicePage } from '../../../platform/http/paging.js';
import { type Resolve, Roster } from '../../../players/roster.js';
import type { BySide } from '../../shared-rules.js';
import { openActions } from '../rules/decide-match.js';
import { type Match as Played, nextActionIn, pairingOf } from '../rules/match.js';
import type { TableroNight } from '../rules/night.js';
import type { Position } from '../rules/position.js';
import { legalShares } from '../rules/sharing.js';
import { legalMoves } from '../rules/turn.js';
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

  async read(caller: ClubCaller, id: string): Promise<Match> {
    return this.show(caller, id, await this.streams.matches.read(id));
  }

  async show(caller: ClubCaller, id: string, head: Head<Played>): Promise<Match> {
    return showMatch(id, head, ...(await this.whoIsWho(caller, [head])));
  }

  async list(caller: ClubCaller, nightId: string, query: PageQuery): Promise<Page<Match>> {
    const { state: night } = await this.streams.nights.read(nightId);
    const { items: ids, nextCursor } = slicePage([...night.matches.keys()], query);
    const items = await Promise.all(
      ids.map(async (id) => ({ id, ...(await this.streams.matches.read(id)) })),
    );
    const people = await this.whoIsWho(caller, items);
    return mapPage({ items, nextCursor }, ({ id, ...head }) => showMatch(id, head, ...people));
  }

  /** For a warning that speaks of the night's players. */
  async namesIn({ club }: ClubCaller, { players }: TableroNight): Promise<(id: string) => string> {
    const resolve = await this.roster.resolver(club);
    const nameOf = await this.roster.names(players.map(({ id }) => resolve(id)));
    return (id) => nameOf(resolve(id)) ?? 'A former player';
  }

  private async whoIsWho({ club }: ClubCaller, heads: Head<Played>[]): Promise<[Resolve, NameOf]> {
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
