import { Body, Controller, Delete, Get, Param, Put, Query } from '@nestjs/common';
import {
  type ClubCaller,
  CurrentCaller,
  MEMBERS,
  NAME_READERS,
  ORGANISERS,
  type Role,
} from '../access/caller.js';
import { Route } from '../access/route.js';
import { model } from '../platform/http/models.js';
import { type Page, PageQuery, pageOf } from '../platform/http/paging.js';
import type { IdempotencyKey } from '../platform/idempotency/idempotency-key.js';
import { Idempotency } from '../platform/idempotency/retries.js';
import { Attendance } from './attendance.js';
import { NewRsvp, Rsvp, Turnout } from './rsvps.dto.js';
import { RsvpsService } from './rsvps.service.js';

const THOSE_WHO_ANSWER: readonly Role[] = [...ORGANISERS, 'member'];
const OWN_PLAYER_ONLY = 'A member key may do this only for the player it was made for.';

@Controller('v1/nights/:night')
export class AttendanceController {
  constructor(
    private readonly attendance: Attendance,
    private readonly rsvps: RsvpsService,
  ) {}

  @Get('attendance')
  @Route({
    summary: 'See who is coming, the ghosts that it implies, and who has not answered',
    keys: NAME_READERS,
    answer: model(Turnout),
  })
  readAttendance(
    @CurrentCaller() caller: ClubCaller,
    @Param('night') night: string,
  ): Promise<Turnout> {
    return this.attendance.turnout(caller, night);
  }

  @Get('rsvps')
  @Route({ summary: "List a night's RSVPs", keys: MEMBERS, answer: pageOf(model(Rsvp)) })
  listRsvps(@Param('night') night: string, @Query() query: PageQuery): Promise<Page<Rsvp>> {
    return this.rsvps.list(night, query);
  }

  @Get('rsvps/:player')
  @Route({ summary: "Read a player's RSVP", keys: MEMBERS, answer: model(Rsvp) })
  readRsvp(
    @CurrentCaller() caller: ClubCaller,
    @Param('night') night: string,
    @Param('player') player: string,
  ): Promise<Rsvp> {
    return this.rsvps.read(caller, night, player);
  }

  @Put('rsvps/:player')
  @Route({
    summary: 'Say whether a player is coming',
    description: OWN_PLAYER_ONLY,
    keys: THOSE_WHO_ANSWER,
    example: { answer: 'yes' },
    answer: model(Rsvp),
    refusals: ['night-cancelled', 'already-started', 'player-erased', 'invalid-substitute'],
  })
  answerRsvp(
    @CurrentCaller() caller: ClubCaller,
    @Param('night') night: string,
    @Param('player') player: string,
    @Body() rsvp: NewRsvp,
    @Idempotency() idempotencyKey?: IdempotencyKey,
  ): Promise<Rsvp> {
    return this.rsvps.answer(caller, night, player, rsvp, idempotencyKey);
  }

  @Delete('rsvps/:player')
  @Route({
    summary: 'Take an RSVP back',
    description: OWN_PLAYER_ONLY,
    keys: THOSE_WHO_ANSWER,
    answer: model(Rsvp),
    refusals: ['night-cancelled', 'already-started'],
  })
  withdrawRsvp(
    @CurrentCaller() caller: ClubCaller,
    @Param('night') night: string,
    @Param('player') player: string,
  ): Promise<Rsvp> {
    return this.rsvps.withdraw(caller, night, player);
  }
}
