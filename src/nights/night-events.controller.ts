import { Controller, Get, Param, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { type ClubCaller, CurrentCaller, NIGHT_SPECTATORS } from '../access/caller.js';
import { Route } from '../access/route.js';
import { EventFeeds } from '../feeds/event-feeds.js';
import { EVENT_STREAM, Event, EventsQuery } from '../feeds/events.dto.js';
import { model } from '../platform/http/models.js';
import { type Page, pageOf } from '../platform/http/paging.js';
import { GameRegistry } from './game-registry.js';
import { NightLiveQuery } from './nights.dto.js';

const EVENT_TYPES = `A Bunko scoreboard needs no rules: it applies RollThrown, and on any other event reads the round again.

| Type | Data |
|---|---|
| RollThrown | round, table, number, seat, dice, outcome, points, beforeBell, teamPoints: {a, b}, tableStatus, turnSeat |
| BellRung | round, kind (open, close), cause (goal, hand), table; once, when the bell comes to stand |
| RoundSettled, RoundReopened, RoundDiscarded, HandRingWithdrawn | round |
| RollVoided | round, table, number |
| BellTakenBack | round, kind |
| HandRingAdded, TallyWithdrawn | round, table |
| TallyReported | round, table, points, winner, bunkos, bunkettes |
| TablesUnreported, TablesResumed, RoundSeated, SeatsChanged | round, tables |
| PlayerJoined, PlayerLeft, CardWithdrawn | playerId |
| CardEntered | playerId, wins, losses, bunkos, bunkettes, points |
| NightStarted | rules, tables |
| NightImported | cards |
| NightFinished | |

A Tablero night says which matches there are; each match has a feed of its own.

| Type | Data |
|---|---|
| NightStarted | rules |
| MatchPaired | matchId, players: {a, b} |
| MatchEnded | matchId, winner, skunk |
| MatchCancelled, MatchResumed | matchId |
| RoundRobinPlanned, RoundRobinWithdrawn, NightFinished | |`;

@Controller('v1/nights/:night')
export class NightEventsController {
  constructor(
    private readonly feeds: EventFeeds,
    private readonly games: GameRegistry,
  ) {}

  @Get('events')
  @Route({
    summary: "List a night's events in order",
    description: EVENT_TYPES,
    keys: NIGHT_SPECTATORS,
    answer: pageOf(model(Event)),
  })
  listNightEvents(
    @CurrentCaller() caller: ClubCaller,
    @Param('night') id: string,
    @Query() query: EventsQuery,
  ): Promise<Page<Event>> {
    return this.feeds.list(caller, this.games.of(caller).streamOf(id), query);
  }

  @Get('live')
  @Route({
    summary: 'Follow a night as server-sent events',
    description: `Each message is unnamed: its \`id\` is the version and its \`data\` the Event. Heartbeats are comments.\n\n${EVENT_TYPES}`,
    keys: NIGHT_SPECTATORS,
    keyInQuery: true,
    answer: EVENT_STREAM,
  })
  followNight(
    @CurrentCaller() caller: ClubCaller,
    @Param('night') id: string,
    @Query() { after, table }: NightLiveQuery,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    return this.feeds.follow(caller, this.games.of(caller).streamOf(id, table), after, reply);
  }
}
