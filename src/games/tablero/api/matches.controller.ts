import { Body, Controller, Get, Param, Patch, Post, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import {
  type ClubCaller,
  CurrentCaller,
  SCOREKEEPERS,
  SPECTATORS,
} from '../../../access/caller.js';
import { Route } from '../../../access/route.js';
import { EventFeeds } from '../../../feeds/event-feeds.js';
import { type Event, EventsQuery, LiveQuery, feedOf } from '../../../feeds/events.dto.js';
import { model } from '../../../platform/http/models.js';
import { type Page, PageQuery, pageOf } from '../../../platform/http/paging.js';
import type { IdempotencyKey } from '../../../platform/idempotency/idempotency-key.js';
import { Idempotency, type Written } from '../../../platform/idempotency/retries.js';
import { ActionsService } from './actions.service.js';
import { MatchViews } from './match-views.js';
import { Match, MatchChanges, MatchPlayers, NewMatch } from './matches.dto.js';
import { PairingService } from './pairing.service.js';
import { MATCH_EVENTS, publicMatch } from './public-events.js';

const DRAWING = "A board needs no rules: it draws each event's `position`.";

@Controller('v1')
export class MatchesController {
  constructor(
    private readonly pairing: PairingService,
    private readonly play: ActionsService,
    private readonly views: MatchViews,
    private readonly feeds: EventFeeds,
  ) {}

  @Post('nights/:night/matches')
  @Route({
    summary: 'Pair two players in a Tablero match',
    description:
      "The first match starts the night. Give an `id`, which becomes the match's, to make a retry safe: without one each request is a new match, unless the two are playing their fixture.",
    keys: SCOREKEEPERS,
    duties: ['host'],
    game: 'tablero',
    example: { players: model(MatchPlayers).example, rules: { muggins: true } },
    status: 201,
    answer: model(Match),
    refusals: [
      'night-not-playing',
      'too-many-players',
      'player-erased',
      'already-paired',
      'not-in-plan',
    ],
  })
  makeMatch(
    @CurrentCaller() caller: ClubCaller,
    @Param('night') nightId: string,
    @Body() match: NewMatch,
    @Idempotency() idempotencyKey?: IdempotencyKey,
  ): Promise<Written<Match>> {
    return this.pairing.pair(caller, nightId, match, idempotencyKey);
  }

  @Get('nights/:night/matches')
  @Route({
    summary: "List a night's matches in the order of their pairing",
    keys: SPECTATORS,
    game: 'tablero',
    answer: pageOf(model(Match)),
  })
  listMatches(
    @CurrentCaller() caller: ClubCaller,
    @Param('night') nightId: string,
    @Query() query: PageQuery,
  ): Promise<Page<Match>> {
    return this.views.list(caller, nightId, query);
  }

  @Get('matches/:match')
  @Route({ summary: 'Read a match', keys: [...SPECTATORS, 'match'], answer: model(Match) })
  readMatch(@CurrentCaller() caller: ClubCaller, @Param('match') id: string): Promise<Match> {
    return this.views.read(caller, id);
  }

  @Patch('matches/:match')
  @Route({
    summary: 'Cancel a match, or take it up again',
    description:
      'For a pairing made by mistake, or a match that will not be finished. It counts for nobody, and frees its players for the round robin.',
    keys: SCOREKEEPERS,
    duties: ['host'],
    example: { cancelled: true },
    answer: model(Match),
    refusals: ['night-not-playing', 'illegal-action'],
  })
  changeMatch(
    @CurrentCaller() caller: ClubCaller,
    @Param('match') id: string,
    @Body() changes: MatchChanges,
  ): Promise<Match> {
    return this.play.change(caller, id, changes);
  }

  @Get('matches/:match/events')
  @Route({
    summary: "List a match's events in order",
    description: DRAWING,
    keys: [...SPECTATORS, 'match'],
    answer: pageOf(MATCH_EVENTS.shape),
    refusals: ['version-ahead'],
  })
  listMatchEvents(
    @CurrentCaller() caller: ClubCaller,
    @Param('match') id: string,
    @Query() query: EventsQuery,
  ): Promise<Page<Event>> {
    return this.feeds.list(caller, publicMatch(id), query);
  }

  @Get('matches/:match/live')
  @Route({
    summary: 'Follow a match as server-sent events',
    description: DRAWING,
    keys: [...SPECTATORS, 'match'],
    keyInQuery: true,
    answer: feedOf(MATCH_EVENTS.shape),
    refusals: ['version-ahead'],
  })
  followMatch(
    @CurrentCaller() caller: ClubCaller,
    @Param('match') id: string,
    @Query() query: LiveQuery,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    return this.feeds.follow(caller, publicMatch(id), query, reply);
  }
}
