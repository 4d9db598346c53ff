import { Injectable } from '@nestjs/common';
import type { ClubCaller } from '../../../access/caller.js';
import { Prisma } from '../../../platform/database/prisma.js';
import type { CommandResult } from '../../../platform/event-store/command-group.js';
import { UnitOfWork } from '../../../platform/event-store/unit-of-work.js';
import { type Page, type PageQuery, mapPage, slicePage } from '../../../platform/http/paging.js';
import { refused } from '../../../platform/http/problem.js';
import type { IdempotencyKey } from '../../../platform/idempotency/idempotency-key.js';
import { type Written, written } from '../../../platform/idempotency/retries.js';
import { canEndMatch } from '../rules/actions.js';
import type { MatchCommand } from '../rules/decide-match.js';
import { type Match as Played, pairingOf, resultOf } from '../rules/match.js';
import type { ActionEntry, MatchAction } from './actions.dto.js';
import { MatchViews } from './match-views.js';
import type { Match, MatchChanges } from './matches.dto.js';
import { showAction } from './public-events.js';
import { readAction } from './read-action.js';
import { TableroStreams, accepted } from './tablero-streams.js';

/** What happens at one board. */
@Injectable()
export class ActionsService {
  constructor(
    private readonly prisma: Prisma,
    private readonly unitOfWork: UnitOfWork,
    private readonly streams: TableroStreams,
    private readonly views: MatchViews,
  ) {}

  async act(
    caller: ClubCaller,
    id: string,
    entry: ActionEntry,
    idempotencyKey?: IdempotencyKey,
  ): Promise<Written<Match>> {
    const action = readAction(entry);
    const locked = await this.isLocked(caller, id);
    const command = {
      type: 'TakeAction',
      number: entry.number,
      action,
      locked,
      idempotencyKey,
    } as const;
    const outcome = canEndMatch(action)
      ? await this.executeAndTellNight(caller, id, command)
      : await this.streams.matches.execute(id, command, caller.keyId, caller.club);
    return written(outcome.recorded, await this.answer(caller, id, outcome));
  }

  async undo(caller: ClubCaller, id: string, number: number): Promise<Match> {
    const command = {
      type: 'UndoAction',
      number,
      locked: await this.isLocked(caller, id),
    } as const;
    return this.answer(caller, id, await this.executeAndTellNight(caller, id, command));
  }

  async change(caller: ClubCaller, id: string, { cancelled }: MatchChanges): Promise<Match> {
    if (cancelled === undefined) return this.views.read(caller, id);
    const locked = await this.isLocked(caller, id);
    const command = { type: 'SetCancelled', cancelled, locked } as const;
    return this.answer(caller, id, await this.executeAndTellNight(caller, id, command));
  }

  async listActions(id: string, query: PageQuery): Promise<Page<MatchAction>> {
    const { state: match } = await this.streams.matches.read(id);
    return mapPage(slicePage(match.actions.toArray(), query), ({ number, action, undone }) => ({
      number,
      ...showAction(action),
      undone,
    }));
  }

  private async isLocked({ role }: ClubCaller, id: string): Promise<boolean> {
    if (role === 'organiser') return false;
    const finished = await this.prisma.match.count({
      where: { id, night: { progress: { status: 'finished' } } },
    });
    return finished > 0;
  }

  /** For commands that may change a match's result, which its night must learn in the same commit. */
  private executeAndTellNight(
    { club, keyId }: ClubCaller,
    id: string,
    command: MatchCommand,
  ): Promise<CommandResult<Played>> {
    const { matches, nights } = this.streams;
    return this.unitOfWork.run(club, async (work) => {
      const played = await matches.executeIn(work, id, command, keyId);
      if (!played.recorded) return played;
      const note = { type: 'NoteResult', matchId: id, result: resultOf(played.state) } as const;
      accepted(await nights.executeIn(work, pairingOf(played.state).nightId, note, keyId));
      return played;
    });
  }

  /** A phone that is out of step gets the match with its refusal, so that it can catch up. */
  private async answer(
    caller: ClubCaller,
    id: string,
    outcome: CommandResult<Played>,
  ): Promise<Match> {
    const { refusal } = outcome;
    if (refusal && refusal.code !== 'action-out-of-sequence') throw refused(refusal);
    const match = await this.views.show(caller, id, outcome);
    if (refusal) throw refused(refusal, { match });
    return match;
  }
}
