import { Body, Controller, Get, Param, Patch, Post, Query } from '@nestjs/common';
import type { Attempt } from '../games/attempts.js';
import { model } from '../http/models.js';
import { type Page, PageQuery, pageOf } from '../http/paging.js';
import { Attempting, type Written } from '../http/retries.js';
import { MEMBERS, ORGANISERS } from '../http/roles.js';
import { Route } from '../http/route.js';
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
  makeClub(@Body() club: NewClub, @Attempting() attempt?: Attempt): Promise<Written<FoundedClub>> {
    return this.clubs.make(club, attempt);
  }

  @Get()
  @Route({ summary: 'List the clubs', keys: ['admin'], answer: pageOf(model(Club)) })
  listClubs(@Query() query: PageQuery): Promise<Page<Club>> {
    return this.clubs.list(query);
  }

  @Get(':club')
  @Route({ summary: 'Read a club', keys: ['admin', ...MEMBERS], answer: model(Club) })
  readClub(@Param('club') id: string): Promise<Club> {
    return this.clubs.read(id);
  }

  @Patch(':club')
  @Route({
    summary: 'Change a club',
    keys: ORGANISERS,
    example: { public: true },
    answer: model(Club),
  })
  changeClub(@Param('club') id: string, @Body() changes: ClubChanges): Promise<Club> {
    return this.clubs.change(id, changes);
  }
}
