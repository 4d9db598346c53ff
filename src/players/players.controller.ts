import { Body, Controller, Delete, Get, Param, Patch, Post, Query } from '@nestjs/common';
import {
  type ClubCaller,
  CurrentCaller,
  DOOR_KEEPERS,
  NAME_READERS,
  ORGANISERS,
  OWN_AFFAIRS,
} from '../access/caller.js';
import { Route } from '../access/route.js';
import { model } from '../platform/http/models.js';
import { type Page, PageQuery, pageOf } from '../platform/http/paging.js';
import { DryRunQuery } from '../platform/http/warnings.dto.js';
import type { IdempotencyKey } from '../platform/idempotency/idempotency-key.js';
import { Idempotency, type Written } from '../platform/idempotency/retries.js';
import { Erasure, Merger, NewPlayer, Player, PlayerChanges, RosterQuery } from './players.dto.js';
import { PlayersService } from './players.service.js';

@Controller('v1')
export class PlayersController {
  constructor(private readonly players: PlayersService) {}

  @Post('clubs/:club/players')
  @Route({
    summary: 'Add a player to the roster',
    keys: DOOR_KEEPERS,
    example: { name: 'Dolores Vega', email: 'dolores@example.org' },
    status: 201,
    answer: model(Player),
    refusals: ['club-full'],
  })
  makePlayer(
    @CurrentCaller() caller: ClubCaller,
    @Body() player: NewPlayer,
    @Idempotency() idempotencyKey?: IdempotencyKey,
  ): Promise<Written<Player>> {
    return this.players.make(caller, player, idempotencyKey);
  }

  @Get('clubs/:club/players')
  @Route({ summary: 'List the roster by name', keys: NAME_READERS, answer: pageOf(model(Player)) })
  listPlayers(
    @CurrentCaller() caller: ClubCaller,
    @Query() query: RosterQuery,
  ): Promise<Page<Player>> {
    return this.players.list(caller, query);
  }

  @Get('players/:player')
  @Route({
    summary: 'Read a player',
    description: 'The id of a merged duplicate leads to the player who remains.',
    keys: NAME_READERS,
    answer: model(Player),
  })
  readPlayer(@CurrentCaller() caller: ClubCaller, @Param('player') id: string): Promise<Player> {
    return this.players.read(caller, id);
  }

  @Patch('players/:player')
  @Route({
    summary: 'Change a player',
    description:
      "With her own key, a member may change her `email`, `phone`, `address` and `sharesContact`. Someone made inactive is no longer expected at a night, and loses her turns to host and her member and calendar keys. A new `email` ends the keys got by signing in with the old one, and the links that were mailed to it, apart from a link that sends this. Only an organiser may set `organiser`, or change such a player's `email`. Unsetting it revokes her organiser's keys.",
    keys: OWN_AFFAIRS,
    example: { active: false },
    answer: model(Player),
    refusals: ['player-erased', 'last-organiser-key'],
  })
  changePlayer(
    @CurrentCaller() caller: ClubCaller,
    @Param('player') id: string,
    @Body() changes: PlayerChanges,
    @Query() { dryRun = false }: DryRunQuery,
  ): Promise<Player> {
    return this.players.change(caller, id, changes, dryRun);
  }

  @Post('players/:player/merge')
  @Route({
    summary: 'Merge a duplicate into the player who remains',
    description:
      "The duplicate's results, RSVPs, payments, hosting and keys go to the other, as do contact details that she lacks. `organiser` is never handed on, and an organiser gains no email.",
    keys: ORGANISERS,
    example: { into: '3f2b8c1e-6a4d-4e7b-9c55-0d1f2a3b4c5d' },
    answer: model(Player),
    refusals: ['same-player', 'player-erased', 'played-together', 'last-organiser-key'],
  })
  mergePlayer(
    @CurrentCaller() caller: ClubCaller,
    @Param('player') id: string,
    @Body() { into }: Merger,
    @Idempotency() idempotencyKey?: IdempotencyKey,
  ): Promise<Player> {
    return this.players.merge(caller, id, into, idempotencyKey);
  }

  @Delete('players/:player/merge')
  @Route({
    summary: 'Undo the merge of a duplicate',
    description:
      'Each has the results that were played under her id, and the duplicate gets back what the merge moved.',
    keys: ORGANISERS,
    answer: model(Player),
    refusals: ['player-erased', 'last-organiser-key'],
  })
  unmergePlayer(@CurrentCaller() caller: ClubCaller, @Param('player') id: string): Promise<Player> {
    return this.players.unmerge(caller, id);
  }

  @Get('players/:player/duplicates')
  @Route({
    summary: 'List those who were merged into a player',
    keys: ORGANISERS,
    answer: pageOf(model(Player)),
  })
  listDuplicates(
    @CurrentCaller() caller: ClubCaller,
    @Param('player') id: string,
    @Query() query: PageQuery,
  ): Promise<Page<Player>> {
    return this.players.listDuplicates(caller, id, query);
  }

  @Post('players/:player/erase')
  @Route({
    summary: "Erase a person's name and contact details",
    description:
      'Her results stay, with `name: null`. Her keys are revoked, and her own places and notes are removed from nights and schedules. A warning names the texts that were kept and may still say who she was. It cannot be undone.',
    keys: ORGANISERS,
    example: {},
    answer: model(Player),
    refusals: ['last-organiser-key'],
  })
  erasePlayer(
    @CurrentCaller() caller: ClubCaller,
    @Param('player') id: string,
    @Body() _: Erasure,
    @Idempotency() idempotencyKey?: IdempotencyKey,
  ): Promise<Player> {
    return this.players.erase(caller, id, idempotencyKey);
  }
}
