import { Controller, Get, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { type ClubCaller, CurrentCaller, type Role } from '../../access/caller.js';
import { Route } from '../../access/route.js';
import { PRIVATE_EVENTS, clubStream } from '../../clubs/club-events.js';
import { EventFeeds, type PublicStream } from '../../feeds/event-feeds.js';
import { type Event, EventsQuery, LiveQuery, feedOf } from '../../feeds/events.dto.js';
import { type Page, pageOf } from '../../platform/http/paging.js';
import { CLUB_EVENTS } from './club-events.dto.js';

const READERS: readonly Role[] = ['organiser', 'scorekeeper', 'member'];
const WHAT_IT_HOLDS =
  'Versions count from 1 in the order of their commits, and skip only the events that are for organisers. Events hold ids, never names or contact details.';

@Controller('v1/clubs/:club')
export class ClubFeedController {
  constructor(private readonly feeds: EventFeeds) {}

  @Get('events')
  @Route({
    summary: 'List what has happened in a club',
    description: WHAT_IT_HOLDS,
    keys: READERS,
    answer: pageOf(CLUB_EVENTS.shape),
    refusals: ['version-ahead'],
  })
  listClubEvents(
    @CurrentCaller() caller: ClubCaller,
    @Query() query: EventsQuery,
  ): Promise<Page<Event>> {
    return this.feeds.list(caller, streamOf(caller), query);
  }

  @Get('live')
  @Route({
    summary: 'Follow a club as server-sent events',
    description: WHAT_IT_HOLDS,
    keys: READERS,
    keyInQuery: true,
    answer: feedOf(CLUB_EVENTS.shape),
    refusals: ['version-ahead'],
  })
  followClub(
    @CurrentCaller() caller: ClubCaller,
    @Query() query: LiveQuery,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    return this.feeds.follow(caller, streamOf(caller), query, reply);
  }
}

const NOT_PRIVATE: PublicStream['filter'] = {
  name: 'not private',
  passes: ({ type }) => !PRIVATE_EVENTS.includes(type),
};

function streamOf({ club, role }: ClubCaller): PublicStream {
  const filter = role === 'organiser' ? undefined : NOT_PRIVATE;
  return { ...clubStream(club.id), events: CLUB_EVENTS, filter };
}
