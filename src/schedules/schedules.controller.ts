import { Body, Controller, Get, Param, Patch, Post, Query } from '@nestjs/common';
import { type ClubCaller, CurrentCaller, MEMBERS, ORGANISERS } from '../access/caller.js';
import { Route } from '../access/route.js';
import { model } from '../platform/http/models.js';
import { type Page, PageQuery, pageOf } from '../platform/http/paging.js';
import { DryRunQuery } from '../platform/http/warnings.dto.js';
import type { IdempotencyKey } from '../platform/idempotency/idempotency-key.js';
import { Idempotency, type Written } from '../platform/idempotency/retries.js';
import { NextSeasonService } from './next-season.service.js';
import {
  FollowingSeason,
  NewSchedule,
  NextSeason,
  Schedule,
  ScheduleChanges,
  ScheduleWithNights,
} from './schedules.dto.js';
import { SchedulesService } from './schedules.service.js';

@Controller('v1')
export class SchedulesController {
  constructor(
    private readonly schedules: SchedulesService,
    private readonly nextSeason: NextSeasonService,
  ) {}

  @Post('seasons/:season/schedules')
  @Route({
    summary: 'Fill a season with recurring nights',
    description: "Makes 1 to 400 nights, from `firstAt` to the season's last day.",
    keys: ORGANISERS,
    example: { firstAt: '2027-01-12T19:00', rrule: 'FREQ=MONTHLY;BYDAY=2TU', minutes: 180 },
    status: 201,
    answer: model(ScheduleWithNights),
    refusals: ['player-erased', 'club-full'],
  })
  makeSchedule(
    @CurrentCaller() caller: ClubCaller,
    @Param('season') seasonId: string,
    @Body() schedule: NewSchedule,
    @Query() { dryRun = false }: DryRunQuery,
    @Idempotency() idempotencyKey?: IdempotencyKey,
  ): Promise<Written<ScheduleWithNights>> {
    return this.schedules.make(caller, seasonId, schedule, dryRun, idempotencyKey);
  }

  @Get('seasons/:season/schedules')
  @Route({ summary: "List a season's schedules", keys: MEMBERS, answer: pageOf(model(Schedule)) })
  listSchedules(
    @CurrentCaller() caller: ClubCaller,
    @Param('season') seasonId: string,
    @Query() query: PageQuery,
  ): Promise<Page<Schedule>> {
    return this.schedules.list(caller, seasonId, query);
  }

  @Get('schedules/:schedule')
  @Route({
    summary: 'Read a schedule with its nights',
    keys: MEMBERS,
    answer: model(ScheduleWithNights),
  })
  readSchedule(
    @CurrentCaller() caller: ClubCaller,
    @Param('schedule') id: string,
  ): Promise<ScheduleWithNights> {
    return this.schedules.read(caller, id);
  }

  @Patch('schedules/:schedule')
  @Route({
    summary: 'Change or end a schedule from a date on',
    description:
      'Nights are moved or cancelled, and not deleted. A night that has started is not touched, and what was set on one night by hand stays.',
    keys: ORGANISERS,
    example: { from: '2027-06-01', rrule: 'FREQ=MONTHLY;BYDAY=3TH' },
    answer: model(ScheduleWithNights),
    refusals: ['schedule-ended', 'player-erased', 'club-full'],
  })
  changeSchedule(
    @CurrentCaller() caller: ClubCaller,
    @Param('schedule') id: string,
    @Body() changes: ScheduleChanges,
    @Query() { dryRun = false }: DryRunQuery,
  ): Promise<ScheduleWithNights> {
    return this.schedules.change(caller, id, changes, dryRun);
  }

  @Post('seasons/:season/next')
  @Route({
    summary: 'Make the next season from this one',
    description:
      "It has the same rules, ranking, money and reminders. The schedules that ran to the end run on, and so do the hosts' turns. A season has one next season: asked again, this answers 200 with it.",
    keys: ORGANISERS,
    example: {},
    status: 201,
    answer: model(FollowingSeason),
    refusals: ['next-season-exists', 'club-full'],
  })
  makeNextSeason(
    @CurrentCaller() caller: ClubCaller,
    @Param('season') seasonId: string,
    @Body() season: NextSeason,
    @Query() { dryRun = false }: DryRunQuery,
    @Idempotency() idempotencyKey?: IdempotencyKey,
  ): Promise<Written<FollowingSeason>> {
    return this.nextSeason.make(caller, seasonId, season, dryRun, idempotencyKey);
  }
}
