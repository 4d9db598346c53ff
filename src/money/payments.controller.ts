import { Body, Controller, Delete, Get, Param, Put, Query } from '@nestjs/common';
import { type ClubCaller, CurrentCaller, DOOR_KEEPERS } from '../access/caller.js';
import { Route } from '../access/route.js';
import { model } from '../platform/http/models.js';
import { type Page, PageQuery, pageOf } from '../platform/http/paging.js';
import type { IdempotencyKey } from '../platform/idempotency/idempotency-key.js';
import { Idempotency } from '../platform/idempotency/retries.js';
import { NewPayment, Payment } from './payments.dto.js';
import { PaymentsService } from './payments.service.js';

@Controller('v1/nights/:night')
export class PaymentsController {
  constructor(private readonly payments: PaymentsService) {}

  @Get('payments')
  @Route({
    summary: 'List who has paid',
    keys: DOOR_KEEPERS,
    duties: ['host'],
    answer: pageOf(model(Payment)),
  })
  listPayments(
    @CurrentCaller() caller: ClubCaller,
    @Param('night') night: string,
    @Query() query: PageQuery,
  ): Promise<Page<Payment>> {
    return this.payments.list(caller, night, query);
  }

  @Put('payments/:player')
  @Route({
    summary: 'Note that a player has paid her buy-in',
    description:
      'Only an organiser records more than she owes, or anything on a night that is paid out.',
    keys: DOOR_KEEPERS,
    duties: ['host'],
    example: {},
    answer: model(Payment),
  })
  markPaid(
    @CurrentCaller() caller: ClubCaller,
    @Param('night') night: string,
    @Param('player') player: string,
    @Body() payment: NewPayment,
    @Idempotency() idempotencyKey?: IdempotencyKey,
  ): Promise<Payment> {
    return this.payments.mark(caller, night, player, payment, idempotencyKey);
  }

  @Delete('payments/:player')
  @Route({
    summary: 'Take back a note of payment',
    keys: DOOR_KEEPERS,
    duties: ['host'],
    answer: model(Payment),
  })
  markUnpaid(
    @CurrentCaller() caller: ClubCaller,
    @Param('night') night: string,
    @Param('player') player: string,
    @Idempotency() idempotencyKey?: IdempotencyKey,
  ): Promise<Payment> {
    return this.payments.mark(caller, night, player, null, idempotencyKey);
  }
}
