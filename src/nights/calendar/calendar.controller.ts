import { Controller, Get, Param, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { MEMBERS } from '../../access/caller.js';
import { Route } from '../../access/route.js';
import { CalendarService } from './calendar.service.js';

const ICALENDAR = {
  mediaTypes: ['text/calendar'],
  example: 'BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//Headtable//Headtable//EN\r\n…',
};

@Controller('v1/clubs/:club')
export class CalendarController {
  constructor(private readonly calendar: CalendarService) {}

  @Get('calendar.ics')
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
}
