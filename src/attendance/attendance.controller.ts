import { Body, Controller, Delete, Get, Param, Put, Query } from '@nestjs/common';
import {
  type ClubCaller,
  CurrentCaller,
  MEMBERS,
  NAME_READERS,
  OWN_AFFAIRS,
} from '../access/caller.js';
import { Duties } from '../access/duties.js';
import { Route } from '../access/route.js';
import { model } from '../platform/http/models.js';
import { type Page, PageQuery, pageOf, slicePage } from '../platform/http/paging.js';
import type { IdempotencyKey } from '../platform/idempotency/idempotency-key.js';
import { Idempotency } from '../platform/idempotency/retries.js';
import { OWN_PLAYER_ONLY } from '../players/person.js';
import { Roster } from '../players/roster.js';
import { Attendance } from './attendance.js';
import { OpenSeatsService } from './open-seats.service.js';
import { Invitee, NewRsvp, NightDuty, Plan, Rsvp, SeatClaim, Turnout } from './rsvps.dto.js';
import { RsvpsService } from './rsvps.service.js';

@Controller('v1')
export class AttendanceController {
  constructor(
    private readonly attendance: Attendance,
    private readonly rsvps: RsvpsService,
    private readonly openSeats: OpenSeatsService,
    private readonly duties: Duties,
    private readonly roster: Roster,
  ) {}

  @Get('nights/:night/attendance')
  @Route({
    summary: 'See who is coming, the ghosts that it implies, and who has not answered',
    keys: NAME_READERS,
    duties: ['host'],
    answer: model(Turnout),
  })
  readAttendance(
    @CurrentCaller() caller: ClubCaller,
    @Param('night') night: string,
  ): Promise<Turnout> {
    return this.attendance.turnout(caller, night);
  }

  @Get('nights/:night/rsvps')
  @Route({ summary: "List a night's RSVPs", keys: MEMBERS, answer: pageOf(model(Rsvp)) })
  listRsvps(@Param('night') night: string, @Query() query: PageQuery): Promise<Page<Rsvp>> {
    return this.rsvps.list(night, query);
  }

  @Get('nights/:night/rsvps/:player')
  @Route({ summary: "Read a player's RSVP", keys: MEMBERS, answer: model(Rsvp) })
  readRsvp(
    @CurrentCaller() caller: ClubCaller,
    @Param('night') night: string,
    @Param('player') player: string,
  ): Promise<Rsvp> {
    return this.rsvps.read(caller, night, player);
  }

  @Put('nights/:night/rsvps/:player')
  @Route({
    summary: 'Say whether a player is coming',
    description: OWN_PLAYER_ONLY,
    keys: OWN_AFFAIRS,
    duties: ['host'],
    example: { answer: 'yes' },
    answer: model(Rsvp),
    refusals: [
      'night-cancelled',
      'already-started',
      'player-erased',
      'invalid-substitute',
      'club-full',
    ],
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

  @Delete('nights/:night/rsvps/:player')
  @Route({
    summary: 'Take an RSVP back',
    description: OWN_PLAYER_ONLY,
    keys: OWN_AFFAIRS,
    duties: ['host'],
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

  @Get('nights/:night/open-seats')
  @Route({
    summary: 'List the seats that need a substitute',
    keys: MEMBERS,
    answer: pageOf(model(Invitee)),
  })
  listOpenSeats(@Param('night') night: string, @Query() query: PageQuery): Promise<Page<Invitee>> {
    return this.openSeats.list(night, query);
  }

  @Put('nights/:night/open-seats/:player')
  @Route({
    summary: "Take a player's open seat",
    description:
      "With the substitute's own key, or an organiser's. The answer is the RSVP of the player whose seat it is. If the substitute then answers `no`, it opens again.",
    keys: OWN_AFFAIRS,
    duties: ['host'],
    example: { substituteId: '3f2b8c1e-6a4d-4e7b-9c55-0d1f2a3b4c5d' },
    answer: model(Rsvp),
    refusals: [
      'seat-taken',
      'already-coming',
      'invalid-substitute',
      'night-cancelled',
      'already-started',
      'player-erased',
    ],
  })
  async takeOpenSeat(
    @CurrentCaller() caller: ClubCaller,
    @Param('night') night: string,
    @Param('player') player: string,
    @Body() { substituteId }: SeatClaim,
    @Idempotency() idempotencyKey?: IdempotencyKey,
  ): Promise<Rsvp> {
    await this.openSeats.take(caller, night, player, substituteId, idempotencyKey);
    return this.rsvps.read(caller, night, player);
  }

  @Get('players/:player/duties')
  @Route({
    summary: 'List the nights that a player may run or keep score in now',
    description: 'Earliest first, and none that was to start more than three days ago.',
    keys: MEMBERS,
    answer: pageOf(model(NightDuty)),
  })
  async listDuties(
    @CurrentCaller() { club }: ClubCaller,
    @Param('player') player: string,
    @Query() query: PageQuery,
  ): Promise<Page<NightDuty>> {
    return slicePage(await this.duties.of(club, await this.roster.checkOne(club, player)), query);
  }

  @Get('players/:player/plans')
  @Route({
    summary: 'List where a player stands for each night from today on',
    keys: MEMBERS,
    answer: pageOf(model(Plan)),
  })
  listPlans(
    @CurrentCaller() caller: ClubCaller,
    @Param('player') player: string,
    @Query() query: PageQuery,
  ): Promise<Page<Plan>> {
    return this.attendance.plans(caller, player, query);
  }
}
