import { Body, Controller, Delete, Get, Param, Put, Query } from '@nestjs/common';
import type { Attempt } from '../../games/attempts.js';
import { model } from '../../http/models.js';
import { type Page, PageQuery, pageOf } from '../../http/paging.js';
import { Attempting } from '../../http/retries.js';
import { MEMBERS, ORGANISERS, type Role } from '../../http/roles.js';
import { Route } from '../../http/route.js';
import { Admitted, type Visit } from '../../http/visit.js';
import { Attendance } from '../attendance.js';
import { PaymentsService } from './payments.service.js';
import { NewPayment, NewRsvp, Payment, Rsvp, Turnout } from './rsvps.dto.js';
import { RsvpsService } from './rsvps.service.js';

const THOSE_WHO_ANSWER: readonly Role[] = [...ORGANISERS, 'member'];
const OWN_PLAYER_ONLY = 'A member key may do this only for the player it was made for.';

@Controller('v1/nights/:night')
export class AttendanceController {
  constructor(
    private readonly attendance: Attendance,
    private readonly rsvps: RsvpsService,
    private readonly payments: PaymentsService,
  ) {}

  @Get('attendance')
  @Route({
    summary: 'See who is coming, the ghosts that it implies, and who has not answered',
    keys: MEMBERS,
    answer: model(Turnout),
  })
  readAttendance(@Admitted() visit: Visit, @Param('night') night: string): Promise<Turnout> {
    return this.attendance.turnout(visit, night);
  }

  @Get('rsvps')
  @Route({ summary: "List a night's RSVPs", keys: MEMBERS, answer: pageOf(model(Rsvp)) })
  listRsvps(@Param('night') night: string, @Query() query: PageQuery): Promise<Page<Rsvp>> {
    return this.rsvps.list(night, query);
  }

  @Get('rsvps/:player')
  @Route({ summary: "Read a player's RSVP", keys: MEMBERS, answer: model(Rsvp) })
  readRsvp(
    @Admitted() visit: Visit,
    @Param('night') night: string,
    @Param('player') player: string,
  ): Promise<Rsvp> {
    return this.rsvps.read(visit, night, player);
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
    @Admitted() visit: Visit,
    @Param('night') night: string,
    @Param('player') player: string,
    @Body() rsvp: NewRsvp,
    @Attempting() attempt?: Attempt,
  ): Promise<Rsvp> {
    return this.rsvps.answer(visit, night, player, rsvp, attempt);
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
    @Admitted() visit: Visit,
    @Param('night') night: string,
    @Param('player') player: string,
  ): Promise<Rsvp> {
    return this.rsvps.withdraw(visit, night, player);
  }

  @Get('payments')
  @Route({ summary: 'List who has paid', keys: ORGANISERS, answer: pageOf(model(Payment)) })
  listPayments(@Param('night') night: string, @Query() query: PageQuery): Promise<Page<Payment>> {
    return this.payments.list(night, query);
  }

  @Put('payments/:player')
  @Route({
    summary: 'Note that a player has paid her buy-in',
    keys: ORGANISERS,
    example: {},
    answer: model(Payment),
  })
  markPaid(
    @Admitted() visit: Visit,
    @Param('night') night: string,
    @Param('player') player: string,
    @Body() _: NewPayment,
    @Attempting() attempt?: Attempt,
  ): Promise<Payment> {
    return this.payments.mark(visit, night, player, true, attempt);
  }

  @Delete('payments/:player')
  @Route({ summary: 'Take back a note of payment', keys: ORGANISERS, answer: model(Payment) })
  markUnpaid(
    @Admitted() visit: Visit,
    @Param('night') night: string,
    @Param('player') player: string,
  ): Promise<Payment> {
    return this.payments.mark(visit, night, player, false);
  }
}
