import { Injectable } from '@nestjs/common';
import { Prisma, sqlIn } from '../database/prisma.js';
import type { Outcome } from '../event-store/command-group.js';
import type { Attempt } from '../games/attempts.js';
import { canEndMatch } from '../games/tablero/actions.js';
import type { MatchCommand } from '../games/tablero/decide-match.js';
import { type Match as Played, pairingOf, resultOf } from '../games/tablero/match.js';
import { type Page, type PageQuery, mapPage, slicePage } from '../http/paging.js';
import { refused } from '../http/problem.js';
import { type Written, written } from '../http/retries.js';
import type { Visit } from '../http/visit.js';
import type { ActionEntry, MatchAction } from './actions.dto.js';
import { MatchViews } from './match-views.js';
import type { Match, MatchChanges } from './matches.dto.js';
import { showAction } from './public-events.js';
import { readAction } from './read-action.js';
import { TableroStreams, accepted } from './tablero-streams.js';

/** What happens at one board. */
@Injectable()
export class PlayService {
  constructor(
    private readonly prisma: Prisma,
    private readonly streams: TableroStreams,
    private readonly views: MatchViews,
  ) {}

  async act(
    visit: Visit,
    id: string,
    entry: ActionEntry,
    attempt?: Attempt,
  ): Promise<Written<Match>> {
    const action = readAction(entry);
    const locked = await this.isLocked(visit, id);
    const command = { type: 'TakeAction', number: entry.number, action, locked, attempt } as const;
    const outcome = canEndMatch(action)
      ? await this.executeAndTellNight(visit, id, command)
      : await this.streams.matches.execute(id, command, visit.keyId);
    return written(outcome.recorded, await this.answer(visit, id, outcome));
  }

  async undo(visit: Visit, id: string, number: number): Promise<Match> {
    const command = { type: 'UndoAction', number, locked: await this.isLocked(visit, id) } as const;
    return this.answer(visit, id, await this.executeAndTellNight(visit, id, command));
  }

  async change(visit: Visit, id: string, { cancelled }: MatchChanges): Promise<Match> {
    if (cancelled === undefined) return this.views.read(visit, id);
    const locked = await this.isLocked(visit, id);
    const command = { type: 'SetCancelled', cancelled, locked } as const;
    return this.answer(visit, id, await this.executeAndTellNight(visit, id, command));
  }

  async listActions(id: string, query: PageQuery): Promise<Page<MatchAction>> {
    const { state: match } = await this.streams.matches.read(id);
    return mapPage(slicePage(match.actions.toArray(), query), ({ number, action, undone }) => ({
      number,
      ...showAction(action),
      undone,
    }));
  }

  private async isLocked({ role }: Visit, id: string): Promise<boolean> {
    if (role === 'organiser') return false;
    const finished = await this.prisma.match.count({
      where: { id, night: { progress: { status: 'finished' } } },
    });
    return finished > 0;
  }

  /** For commands that may change a match's result, which its night must learn in the same commit. */
  private async executeAndTellNight(
    { keyId }: Visit,
    id: string,
    command: MatchCommand,
  ): Promise<Outcome<Played>> {
    const { matches, nights } = this.streams;
    const outcome = await this.prisma.$transaction(async (transaction) => {
      const sql = sqlIn(transaction);
      const played = await matches.executeIn(sql, id, command, keyId);
      if (!played.recorded) return played;
      const note = { type: 'NoteResult', matchId: id, result: resultOf(played.state) } as const;
      accepted(await nights.executeIn(sql, pairingOf(played.state).nightId, note, keyId));
      return played;
    });
    if (outcome.recorded) this.streams.announce(id, pairingOf(outcome.state).nightId);
    return outcome;
  }

  /** A phone that is out of step gets the match with its refusal, so that it can catch up. */
  private async answer(visit: Visit, id: string, outcome: Outcome<Played>): Promise<Match> {
    const { refusal } = outcome;
    if (refusal && refusal.code !== 'action-out-of-sequence') throw refused(refusal);
    const match = await this.views.show(visit, id, outcome);
    if (refusal) throw refused(refusal, { match });
    return match;
  }
}
