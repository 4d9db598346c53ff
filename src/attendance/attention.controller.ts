import { Controller, Get, Query } from '@nestjs/common';
import { type ClubCaller, CurrentCaller, ORGANISERS } from '../access/caller.js';
import { Route } from '../access/route.js';
import { model } from '../platform/http/models.js';
import { type Page, PageQuery, pageOf } from '../platform/http/paging.js';
import { Concern } from './attention.dto.js';
import { AttentionService } from './attention.service.js';

@Controller('v1')
export class AttentionController {
  constructor(private readonly attention: AttentionService) {}

  @Get('clubs/:club/attention')
  @Route({
    summary: 'List what needs attention in the coming nights, earliest first',
    description:
      'A `host-moved` goes once its night is given a `location`, even null, or a `hostId`.',
    keys: ORGANISERS,
    answer: pageOf(model(Concern)),
  })
  listAttention(
    @CurrentCaller() caller: ClubCaller,
    @Query() query: PageQuery,
  ): Promise<Page<Concern>> {
    return this.attention.list(caller, query);
  }
}
