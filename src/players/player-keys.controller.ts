import { Controller, Delete, Get, Param, Query } from '@nestjs/common';
import { type ClubCaller, CurrentCaller, OWN_AFFAIRS } from '../access/caller.js';
import { Key } from '../access/keys.dto.js';
import { Route } from '../access/route.js';
import { model } from '../platform/http/models.js';
import { type Page, PageQuery, pageOf } from '../platform/http/paging.js';
import { OWN_PLAYER_ONLY } from './person.js';
import { PlayerKeys } from './player-keys.js';

@Controller('v1/players/:player/keys')
export class PlayerKeysController {
  constructor(private readonly keys: PlayerKeys) {}

  @Get()
  @Route({
    summary: 'List every working key that acts for a player',
    description: `That is links in mail, calendars and devices. ${OWN_PLAYER_ONLY} It is not shown an organiser's.`,
    tag: 'Keys',
    keys: OWN_AFFAIRS,
    answer: pageOf(model(Key)),
  })
  listPlayerKeys(
    @CurrentCaller() caller: ClubCaller,
    @Param('player') player: string,
    @Query() query: PageQuery,
  ): Promise<Page<Key>> {
    return this.keys.list(caller, player, query);
  }

  @Delete()
  @Route({
    summary: 'Revoke every key that acts for a player',
    description: `${OWN_PLAYER_ONLY} It revokes itself too, but no organiser's.`,
    tag: 'Keys',
    keys: OWN_AFFAIRS,
    status: 204,
    answer: null,
    refusals: ['last-organiser-key'],
  })
  revokePlayerKeys(
    @CurrentCaller() caller: ClubCaller,
    @Param('player') player: string,
  ): Promise<void> {
    return this.keys.revokeAll(caller, player);
  }
}
