import { Controller, Get, Query } from '@nestjs/common';
import { type ClubCaller, CurrentCaller, ORGANISERS } from '../access/caller.js';
import { Route } from '../access/route.js';
import { model } from '../platform/http/models.js';
import { type Page, pageOf } from '../platform/http/paging.js';
import { HistoryEntry, HistoryQuery } from './history.dto.js';
import { HistoryService } from './history.service.js';

@Controller('v1/clubs/:club/history')
export class HistoryController {
  constructor(private readonly history: HistoryService) {}

  @Get()
  @Route({
    summary: 'List who changed what, in sentences, newest first',
    description:
      "It has the club's events and every correction to a night. Names are looked up as it is read.",
    keys: ORGANISERS,
    answer: pageOf(model(HistoryEntry)),
  })
  listHistory(
    @CurrentCaller() { club }: ClubCaller,
    @Query() query: HistoryQuery,
  ): Promise<Page<HistoryEntry>> {
    return this.history.list(club, query);
  }
}
