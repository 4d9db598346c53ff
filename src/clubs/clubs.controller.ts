import { Body, Controller, Delete, Get, Param, Patch, Post, Query } from '@nestjs/common';
import { type ClubCaller, CurrentCaller, ORGANISERS, SPECTATORS } from '../access/caller.js';
import { Route } from '../access/route.js';
import { model } from '../platform/http/models.js';
import { type Page, PageQuery, pageOf } from '../platform/http/paging.js';
import type { IdempotencyKey } from '../platform/idempotency/idempotency-key.js';
import { Idempotency, type Written } from '../platform/idempotency/retries.js';
import { Club, ClubChanges, FoundedClub, NewClub } from './clubs.dto.js';
import { ClubsService } from './clubs.service.js';

@Controller('v1/clubs')
export class ClubsController {
  constructor(private readonly clubs: ClubsService) {}

  @Post()
  @Route({
    summary: 'Make a club and its first organiser key',
    keys: ['admin'],
    example: { name: 'Maple Street Bunko', timeZone: 'America/Chicago' },
    status: 201,
    answer: model(FoundedClub),
  })
  makeClub(
    @Body() club: NewClub,
    @Idempotency() idempotencyKey?: IdempotencyKey,
  ): Promise<Written<FoundedClub>> {
    return this.clubs.make(club, idempotencyKey);
  }

  @Get()
  @Route({ summary: 'List the clubs', keys: ['admin'], answer: pageOf(model(Club)) })
  listClubs(@Query() query: PageQuery): Promise<Page<Club>> {
    return this.clubs.list(query);
  }

  @Get(':club')
  @Route({ summary: 'Read a club', keys: ['admin', 'join', ...SPECTATORS], answer: model(Club) })
  readClub(@Param('club') id: string): Promise<Club> {
    return this.clubs.read(id);
  }

  @Delete(':club')
  @Route({
    summary: 'Delete a club for good',
    description:
      'Its people, places, keys, nights and results all go. Only its export, or a backup, can bring them back.',
    keys: ['admin', ...ORGANISERS],
    status: 204,
    answer: null,
  })
  deleteClub(@Param('club') id: string): Promise<void> {
    return this.clubs.delete(id);
  }

  @Patch(':club')
  @Route({
    summary: 'Change a club',
    keys: ORGANISERS,
    example: { public: true },
    answer: model(Club),
    refusals: ['currency-in-use'],
  })
  changeClub(@CurrentCaller() { club }: ClubCaller, @Body() changes: ClubChanges): Promise<Club> {
    return this.clubs.change(club, changes);
  }
}
