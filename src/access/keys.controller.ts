import { Body, Controller, Delete, Get, Param, Patch, Post, Query } from '@nestjs/common';
import type { Attempt } from '../games/attempts.js';
import { model } from '../http/models.js';
import { type Page, PageQuery, pageOf } from '../http/paging.js';
import { Attempting, type Written } from '../http/retries.js';
import { MEMBERS, type Role } from '../http/roles.js';
import { Route } from '../http/route.js';
import { Admitted, type Caller, type Visit } from '../http/visit.js';
import { IssuedKey, Key, KeyChanges, Me, NewKey } from './keys.dto.js';
import { KeysService } from './keys.service.js';

const KEY_MAKERS: readonly Role[] = ['admin', 'organiser'];

@Controller('v1')
export class KeysController {
  constructor(private readonly keys: KeysService) {}

  @Get('me')
  @Route({
    summary: 'Say what a key is',
    keys: ['admin', ...MEMBERS, 'table', 'calendar'],
    answer: model(Me),
  })
  readMe(@Admitted() { role, club, playerId, nightId, table }: Caller): Me {
    return { role, clubId: club?.id ?? null, playerId, nightId, table };
  }

  @Post('clubs/:club/keys')
  @Route({
    summary: 'Make a key',
    keys: KEY_MAKERS,
    example: { role: 'scorekeeper', label: 'Front door tablet' },
    status: 201,
    answer: model(IssuedKey),
    refusals: ['player-erased'],
  })
  makeKey(
    @Admitted() { club }: Visit,
    @Body() key: NewKey,
    @Attempting() attempt?: Attempt,
  ): Promise<Written<IssuedKey>> {
    return this.keys.make(club, key, attempt);
  }

  @Get('clubs/:club/keys')
  @Route({
    summary: "List a club's keys that are not revoked",
    keys: KEY_MAKERS,
    answer: pageOf(model(Key)),
  })
  listKeys(@Admitted() { club }: Visit, @Query() query: PageQuery): Promise<Page<Key>> {
    return this.keys.list(club, query);
  }

  @Delete('clubs/:club/keys/:key')
  @Route({ summary: 'Revoke a key at once', keys: KEY_MAKERS, status: 204, answer: null })
  revokeKey(@Admitted() { club }: Visit, @Param('key') id: string): Promise<void> {
    return this.keys.revoke(club, id);
  }

  @Get('keys/:key')
  @Route({
    summary: 'Read a key, even a revoked one, without its secret',
    keys: KEY_MAKERS,
    answer: model(Key),
  })
  readKey(@Admitted() { club }: Visit, @Param('key') id: string): Promise<Key> {
    return this.keys.read(club, id);
  }

  @Patch('keys/:key')
  @Route({
    summary: 'Relabel a key',
    keys: ['organiser'],
    example: { label: 'Hall laptop' },
    answer: model(Key),
  })
  changeKey(
    @Admitted() { club }: Visit,
    @Param('key') id: string,
    @Body() changes: KeyChanges,
  ): Promise<Key> {
    return this.keys.change(club, id, changes);
  }
}
