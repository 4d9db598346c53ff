import { Injectable } from '@nestjs/common';
import { type ClubCaller, runsNight } from '../../../access/caller.js';
import { lockNight } from '../../../clubs/locks.js';
import type { CommandResult } from '../../../platform/event-store/command-group.js';
import { UnitOfWork } from '../../../platform/event-store/unit-of-work.js';
import { type Page, type PageQuery, mapPage, slicePage } from '../../../platform/http/paging.js';
import { refused } from '../../../platform/http/problem.js';
import type { IdempotencyKey } from '../../../platform/idempotency/idempotency-key.js';
import { type Written, written } from '../../../platform/idempotency/retries.js';
import { canEndMatch } from '../rules/actions.js';
import type { MatchCommand } from '../rules/decide-match.js';
import { bracketIn } from '../rules/knock-out.js';
import { type Match as Played, resultOf } from '../rules/match.js';
import type { TableroNight } from '../rules/night.js';
import { displacedIn } from '../rules/warnings.js';
import type { ActionEntry, MatchAction } from './actions.dto.js';
import { MatchViews } from './match-views.js';
import type { Match, MatchChanges } from './matches.dto.js';
import { showAction } from './public-events.js';
import { readAction } from './read-action.js';
import { TableroStreams, accepted } from './tablero-streams.js';

interface Acted extends CommandResult<Played> {
  /** The night afterwards, if the match's result changed. */
  readonly night?: TableroNight;
}

/** What happens at one board. */
@Injectable()
export class ActionsService {
  constructor(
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
    const command = { type: 'TakeAction', number: entry.number, action, idempotencyKey } as const;
    // A finish does not stop an organiser, so her ordinary actions need not wait for the night.
    const outcome =
      runsNight(caller) && !canEndMatch(action)
        ? await this.streams.matches.execute(
            id,
            { ...command, locked: false },
            caller.keyId,
            caller.club,
          )
        : await this.executeWithNight(caller, id, (locked) => ({ ...command, locked }));
    return written(outcome.recorded, await this.answer(caller, id, outcome));
  }

  async undo(caller: ClubCaller, id: string, number: number): Promise<Match> {
    const outcome = await this.executeWithNight(caller, id, (locked) => ({
      type: 'UndoAction',
      number,
      locked,
    }));
    return this.answer(caller, id, outcome);
  }

  async change(caller: ClubCaller, id: string, { cancelled }: MatchChanges): Promise<Match> {
    if (cancelled === undefined) return this.views.read(caller, id);
    const outcome = await this.executeWithNight(caller, id, (locked) => ({
      type: 'SetCancelled',
      cancelled,
      locked,
    }));
    return this.answer(caller, id, outcome);
  }

  async listActions(id: string, query: PageQuery): Promise<Page<MatchAction>> {
    const { state: match } = await this.streams.matches.read(id);
    return mapPage(slicePage(match.actions.toArray(), query), ({ number, action, undone }) => ({
      number,
      ...showAction(action),
      undone,
    }));
  }

  /** The night cannot be finished meanwhile, and learns of a changed result in the same commit. */
  private executeWithNight(
    caller: ClubCaller,
    id: string,
    commandFor: (locked: boolean) => MatchCommand,
  ): Promise<Acted> {
    const { club, keyId } = caller;
    const { matches, nights } = this.streams;
    return this.unitOfWork.run(club, async (work) => {
      const { nightId } = await work.transaction.match.findUniqueOrThrow({ where: { id } });
      await lockNight(work.transaction, nightId);
      const { state: before } = await nights.readIn(work, nightId);
      const locked = before.status === 'finished' && !runsNight(caller);
      const played = await matches.executeIn(work, id, commandFor(locked), keyId);
      const result = resultOf(played.state);
      if (!played.recorded || before.matches.get(id)?.result.status === result.status)
        return played;
      const note = { type: 'NoteResult', matchId: id, result } as const;
      return {
        ...played,
        night: accepted(await nights.executeIn(work, nightId, note, keyId)).state,
      };
    });
  }

  /** A phone that is out of step gets the match with its refusal, so that it can catch up. */
  private async answer(caller: ClubCaller, id: string, outcome: Acted): Promise<Match> {
    const { refusal, night } = outcome;
    if (refusal && refusal.code !== 'action-out-of-sequence') throw refused(refusal);
    const match = await this.views.show(caller, id, outcome);
    if (refusal) throw refused(refusal, { match });
    if (!night || !bracketIn(night)?.displaced.length) return match;
    return { ...match, warnings: displacedIn(night, await this.views.namesIn(caller, night)) };
  }
}
