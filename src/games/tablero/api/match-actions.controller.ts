import { Body, Controller, Delete, Get, Param, Post, Query } from '@nestjs/common';
import {
  type ClubCaller,
  CurrentCaller,
  SCOREKEEPERS,
  SPECTATORS,
} from '../../../access/caller.js';
import { Route } from '../../../access/route.js';
import { model } from '../../../platform/http/models.js';
import { type Page, PageQuery, pageOf } from '../../../platform/http/paging.js';
import type { IdempotencyKey } from '../../../platform/idempotency/idempotency-key.js';
import { Idempotency, type Written } from '../../../platform/idempotency/retries.js';
import { ActionEntry, MatchAction } from './actions.dto.js';
import { ActionsService } from './actions.service.js';
import { Match } from './matches.dto.js';

const ACTIONS = `It is a repeat if its number has the same content, and the same \`id\` where both have one, even if it has since been undone.

| Type | Fields |
|---|---|
| roll | dice, or random |
| choose-starter | side |
| move | moves |
| toast | side, column |
| pick-up | none |
| share | self, opponent, spectators |
| resign | side |
| report | winner, and optionally skunk |`;

@Controller('v1/matches/:match/actions')
export class MatchActionsController {
  constructor(private readonly play: ActionsService) {}

  @Post()
  @Route({
    summary: 'Take an action in a match',
    description: ACTIONS,
    keys: [...SCOREKEEPERS, 'match'],
    duties: ['host'],
    example: { number: 4, type: 'roll', dice: [4, 2] },
    status: 201,
    answer: model(Match),
    refusals: ['night-not-playing', 'action-out-of-sequence', 'too-many-actions', 'illegal-action'],
  })
  takeAction(
    @CurrentCaller() caller: ClubCaller,
    @Param('match') id: string,
    @Body() entry: ActionEntry,
    @Idempotency() idempotencyKey?: IdempotencyKey,
  ): Promise<Written<Match>> {
    return this.play.act(caller, id, entry, idempotencyKey);
  }

  @Get()
  @Route({
    summary: "List a match's actions, undone ones too",
    keys: [...SPECTATORS, 'match'],
    answer: pageOf(model(MatchAction)),
  })
  listActions(@Param('match') id: string, @Query() query: PageQuery): Promise<Page<MatchAction>> {
    return this.play.listActions(id, query);
  }

  @Delete(':number')
  @Route({
    summary: "Undo a match's last standing action",
    description: 'Even one that ended the match. It stays in the log, and keeps its number.',
    keys: [...SCOREKEEPERS, 'match'],
    duties: ['host'],
    answer: model(Match),
    refusals: ['night-not-playing', 'not-last-action', 'illegal-action'],
  })
  undoAction(
    @CurrentCaller() caller: ClubCaller,
    @Param('match') id: string,
    @Param('number') number: number,
  ): Promise<Match> {
    return this.play.undo(caller, id, number);
  }
}
