import { Body, Controller, Get, Param, Post, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { type ClubCaller, CurrentCaller, MEMBERS, OWN_AFFAIRS } from '../../access/caller.js';
import { IssuedKey } from '../../access/keys.dto.js';
import { Route } from '../../access/route.js';
import { model } from '../../platform/http/models.js';
import type { IdempotencyKey } from '../../platform/idempotency/idempotency-key.js';
import { Idempotency, Retryable, type Written } from '../../platform/idempotency/retries.js';
import { OWN_PLAYER_ONLY } from '../../players/person.js';
import { CalendarService } from './calendar.service.js';

const ICALENDAR = {
  mediaTypes: ['text/calendar'],
  example: 'BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//Headtable//Headtable//EN\r\n…',
};

class NewCalendarKey extends Retryable {}

@Controller('v1')
export class CalendarController {
  constructor(private readonly calendar: CalendarService) {}

  @Get('clubs/:club/calendar.ics')
  @Route({
    summary: "Subscribe to a club's nights",
    description:
      "Each night's id is in its UID, and its SEQUENCE rises with each change. A cancelled night stays, with STATUS:CANCELLED.",
    keys: [...MEMBERS, 'calendar'],
    keyInQuery: true,
    answer: ICALENDAR,
  })
  async readCalendar(@Param('club') club: string, @Res() reply: FastifyReply): Promise<void> {
    const feed = await this.calendar.feed(club);
    await reply
      .type('text/calendar; charset=utf-8')
      .header('cache-control', 'private, no-cache')
      .send(feed);
  }

  @Post('players/:player/calendar-keys')
  @Route({
    summary: "Make a member's own key for subscribing to the calendar",
    description: `${OWN_PLAYER_ONLY} Her five latest such keys work.`,
    keys: OWN_AFFAIRS,
    example: {},
    status: 201,
    answer: model(IssuedKey),
    refusals: ['player-erased', 'too-many-keys'],
  })
  makeCalendarKey(
    @CurrentCaller() caller: ClubCaller,
    @Param('player') player: string,
    @Body() _: NewCalendarKey,
    @Idempotency() idempotencyKey?: IdempotencyKey,
  ): Promise<Written<IssuedKey>> {
    return this.calendar.subscribe(caller, player, idempotencyKey);
  }
}
