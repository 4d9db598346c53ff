import { Body, Controller, Delete, Get, Param, Patch, Post, Query } from '@nestjs/common';
import { model } from '../platform/http/models.js';
import { type Page, PageQuery, pageOf } from '../platform/http/paging.js';
import type { IdempotencyKey } from '../platform/idempotency/idempotency-key.js';
import { Idempotency, type Written } from '../platform/idempotency/retries.js';
import { type Caller, type ClubCaller, CurrentCaller, MEMBERS, type Role } from './caller.js';
import { IssuedKey, Key, KeyChanges, Me, NewKey } from './keys.dto.js';
import { KeysService } from './keys.service.js';
import { Route } from './route.js';

const KEY_MAKERS: readonly Role[] = ['admin', 'organiser'];

@Controller('v1')
export class KeysController {
  constructor(private readonly keys: KeysService) {}

  @Get('me')
  @Route({
    summary: 'Say what a key is',
    keys: ['admin', ...MEMBERS, 'door', 'viewer', 'table', 'match', 'calendar', 'join'],
    answer: model(Me),
  })
  readMe(@CurrentCaller() { role, keyId, club, playerId, nightId, table }: Caller): Me {
    return { role: role as Me['role'], keyId, clubId: club?.id ?? null, playerId, nightId, table };
  }

  @Post('clubs/:club/keys')
  @Route({
    summary: 'Make a key',
    keys: KEY_MAKERS,
    example: { role: 'scorekeeper', label: 'Front door tablet' },
    status: 201,
    answer: model(IssuedKey),
    refusals: ['player-erased', 'too-many-keys'],
  })
  makeKey(
    @CurrentCaller() caller: ClubCaller,
    @Body() key: NewKey,
    @Idempotency() idempotencyKey?: IdempotencyKey,
  ): Promise<Written<IssuedKey>> {
    return this.keys.make(caller, key, idempotencyKey);
  }

  @Get('clubs/:club/keys')
  @Route({
    summary: "List a club's keys that are not revoked",
    keys: KEY_MAKERS,
    answer: pageOf(model(Key)),
  })
  listKeys(@CurrentCaller() { club }: ClubCaller, @Query() query: PageQuery): Promise<Page<Key>> {
    return this.keys.list(club, query);
  }

  @Delete('clubs/:club/keys/:key')
  @Route({
    summary: 'Revoke a key at once',
    description:
      "A key that acts for one player may revoke itself, which is signing out. A member's may revoke her other keys too, but never an organiser's. Only the admin may revoke a club's last organiser key, unless an organiser can sign in.",
    keys: ['admin', ...MEMBERS, 'door', 'viewer', 'calendar'],
    status: 204,
    answer: null,
    refusals: ['last-organiser-key'],
  })
  revokeKey(@CurrentCaller() caller: ClubCaller, @Param('key') id: string): Promise<void> {
    return this.keys.revoke(caller, id);
  }

  @Get('keys/:key')
  @Route({
    summary: 'Read a key, even a revoked one, without its secret',
    keys: KEY_MAKERS,
    answer: model(Key),
  })
  readKey(@CurrentCaller() { club }: ClubCaller, @Param('key') id: string): Promise<Key> {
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
    @CurrentCaller() { club }: ClubCaller,
    @Param('key') id: string,
    @Body() changes: KeyChanges,
  ): Promise<Key> {
    return this.keys.change(club, id, changes);
  }
}
