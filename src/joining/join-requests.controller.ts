import { Body, Controller, Delete, Get, Param, Post, Put, Query } from '@nestjs/common';
import { type ClubCaller, CurrentCaller, ORGANISERS } from '../access/caller.js';
import { Route } from '../access/route.js';
import { model } from '../platform/http/models.js';
import { type Page, PageQuery, pageOf } from '../platform/http/paging.js';
import type { IdempotencyKey } from '../platform/idempotency/idempotency-key.js';
import { Idempotency, type Written } from '../platform/idempotency/retries.js';
import {
  JoinApproval,
  JoinDecision,
  JoinRequest,
  JoinTicket,
  NewJoinRequest,
} from './join-requests.dto.js';
import { JoinRequestsService } from './join-requests.service.js';

const tag = 'Joining';

@Controller('v1')
export class JoinRequestsController {
  constructor(private readonly requests: JoinRequestsService) {}

  @Post('clubs/:club/join-requests')
  @Route({
    summary: 'Ask to join a club',
    description:
      "Her key gets `not-approved` until she is approved, and is a member's from then. A repeat within 15 minutes gives a fresh key and revokes the first. A request waits for 30 days.",
    tag,
    keys: ['join'],
    example: { name: 'Dolores Vega', email: 'dolores@example.org' },
    status: 201,
    answer: model(JoinTicket),
    refusals: ['too-many-join-requests'],
  })
  askToJoin(
    @CurrentCaller() caller: ClubCaller,
    @Body() request: NewJoinRequest,
    @Idempotency() idempotencyKey?: IdempotencyKey,
  ): Promise<Written<JoinTicket>> {
    return this.requests.ask(caller, request, idempotencyKey);
  }

  @Get('clubs/:club/join-requests')
  @Route({
    summary: 'List those who wait to be approved',
    tag,
    keys: ORGANISERS,
    answer: pageOf(model(JoinRequest)),
  })
  listJoinRequests(
    @CurrentCaller() { club }: ClubCaller,
    @Query() query: PageQuery,
  ): Promise<Page<JoinRequest>> {
    return this.requests.list(club, query);
  }

  @Put('join-requests/:request/approval')
  @Route({
    summary: 'Approve her, as someone on the roster or as a new player',
    description:
      "A player gains the email and phone that she lacks, but an organiser never gains an email. The key is a member's, whoever she is.",
    tag,
    keys: ORGANISERS,
    example: {},
    answer: model(JoinApproval),
    refusals: ['already-approved', 'player-erased', 'club-full'],
  })
  approveJoinRequest(
    @CurrentCaller() caller: ClubCaller,
    @Param('request') id: string,
    @Body() { playerId }: JoinDecision,
  ): Promise<JoinApproval> {
    return this.requests.approve(caller, id, playerId);
  }

  @Delete('join-requests/:request')
  @Route({
    summary: 'Turn her down, and delete her details',
    tag,
    keys: ORGANISERS,
    status: 204,
    answer: null,
    refusals: ['already-approved'],
  })
  turnDownJoinRequest(
    @CurrentCaller() { club }: ClubCaller,
    @Param('request') id: string,
  ): Promise<void> {
    return this.requests.turnDown(club, id);
  }
}
