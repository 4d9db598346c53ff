import { Controller, Get, Param, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { type ClubCaller, CurrentCaller, NIGHT_SPECTATORS } from '../access/caller.js';
import { Route } from '../access/route.js';
import { EventFeeds, type PublicStream } from '../feeds/event-feeds.js';
import { type Event, EventsQuery, feedOf } from '../feeds/events.dto.js';
import { GAME_LIST } from '../games/list.js';
import { named } from '../platform/http/named-shapes.js';
import { type Page, pageOf } from '../platform/http/paging.js';
import { anyOf } from '../platform/http/shapes.js';
import { GameRegistry } from './game-registry.js';
import { NightLiveQuery } from './nights.dto.js';

const EVENTS_BY_GAME = GAME_LIST.map(({ events }) => events);
/** A program that follows every night can ask each for the same types. */
const NIGHT_EVENT_TYPES = [...new Set(EVENTS_BY_GAME.flatMap(({ types }) => types))];
const nightEvent = named('NightEvent', anyOf(EVENTS_BY_GAME.map(({ shape }) => shape)));

@Controller('v1/nights/:night')
export class NightEventsController {
  constructor(
    private readonly feeds: EventFeeds,
    private readonly games: GameRegistry,
  ) {}

  @Get('events')
  @Route({
    summary: "List a night's events in order",
    keys: NIGHT_SPECTATORS,
    answer: pageOf(nightEvent),
    refusals: ['version-ahead'],
  })
  listNightEvents(
    @CurrentCaller() caller: ClubCaller,
    @Param('night') id: string,
    @Query() query: EventsQuery,
  ): Promise<Page<Event>> {
    return this.feeds.list(caller, this.streamOf(caller, id), query);
  }

  @Get('live')
  @Route({
    summary: 'Follow a night as server-sent events',
    keys: NIGHT_SPECTATORS,
    keyInQuery: true,
    answer: feedOf(nightEvent),
    refusals: ['version-ahead'],
  })
  followNight(
    @CurrentCaller() caller: ClubCaller,
    @Param('night') id: string,
    @Query() query: NightLiveQuery,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    return this.feeds.follow(caller, this.streamOf(caller, id, query.table), query, reply);
  }

  private streamOf(caller: ClubCaller, id: string, table?: number): PublicStream {
    return { ...this.games.of(caller).streamOf(id, table), knownTypes: NIGHT_EVENT_TYPES };
  }
}
