import { Body, Controller, Delete, Get, Param, Post, Put, Query } from '@nestjs/common';
import {
  type ClubCaller,
  CurrentCaller,
  DOOR_KEEPERS,
  NIGHT_SPECTATORS,
  ORGANISERS,
} from '../../../access/caller.js';
import { Key } from '../../../access/keys.dto.js';
import { KeysService } from '../../../access/keys.service.js';
import { Route } from '../../../access/route.js';
import { Night } from '../../../nights/nights.dto.js';
import { type Address, LinkAddress } from '../../../platform/http/addresses.js';
import { model } from '../../../platform/http/models.js';
import { type Page, PageQuery, pageOf } from '../../../platform/http/paging.js';
import type { IdempotencyKey } from '../../../platform/idempotency/idempotency-key.js';
import { Idempotency, Retryable, type Written } from '../../../platform/idempotency/retries.js';
import { NIGHT_PATH, type PlayerAddress } from './addresses.js';
import { RoomService } from './room.service.js';
import { PlayerSeat } from './rounds.dto.js';
import { RoundsService } from './rounds.service.js';
import { Start, StartedNight, TableKeys } from './start.dto.js';
import { TableKeysService } from './table-keys.service.js';
import { FOUR_EXAMPLE } from './tables.dto.js';

const FROM_THE_NEXT_ROUND = 'It takes effect from the first round whose opening bell has not rung.';

@Controller(NIGHT_PATH)
export class RoomController {
  constructor(
    private readonly room: RoomService,
    private readonly rounds: RoundsService,
    private readonly tableKeys: TableKeysService,
    private readonly keys: KeysService,
  ) {}

  @Post('start')
  @Route({
    summary: 'Start a Bunko night and seat its first round',
    description:
      'Without `players`, `tables` or `arrived`, seats are drawn for those who said yes and the substitutes of those who said no. This freezes the rules.',
    keys: ORGANISERS,
    duties: ['host'],
    game: 'bunko',
    example: { players: FOUR_EXAMPLE.slice(0, 3) },
    answer: model(StartedNight),
    refusals: ['night-not-playing', 'invalid-seating', 'already-started', 'player-erased'],
  })
  startNight(
    @CurrentCaller() caller: ClubCaller,
    @Param('night') id: string,
    @Body() start: Start,
    @Idempotency() idempotencyKey?: IdempotencyKey,
  ): Promise<StartedNight> {
    return this.room.start(caller, id, start, idempotencyKey);
  }

  @Delete('start')
  @Route({
    summary: 'Take back the start of a Bunko night',
    description:
      'The night is `scheduled` again, and its rules can be changed. It must have no standing roll, tally or card.',
    keys: ORGANISERS,
    duties: ['host'],
    game: 'bunko',
    answer: model(Night),
    refusals: ['night-not-playing', 'night-in-use'],
  })
  takeBackStart(@CurrentCaller() caller: ClubCaller, @Param('night') id: string): Promise<Night> {
    return this.room.takeBackStart(caller, id);
  }

  @Post('table-keys')
  @Route({
    summary: 'Make a key and a scorepad address for each table',
    description:
      'Earlier ones stay valid. All die a day after the night is finished, and those that its host made when she may no longer run it.',
    keys: ORGANISERS,
    duties: ['host'],
    game: 'bunko',
    example: {},
    status: 201,
    answer: model(TableKeys),
    refusals: ['night-not-playing'],
  })
  makeTableKeys(
    @CurrentCaller() caller: ClubCaller,
    @Param('night') id: string,
    @LinkAddress() address: Address,
    @Body() _: Retryable,
    @Idempotency() idempotencyKey?: IdempotencyKey,
  ): Promise<Written<TableKeys>> {
    return this.tableKeys.make(caller, id, address, idempotencyKey);
  }

  @Get('table-keys')
  @Route({
    summary: "List a night's table keys that are not revoked, without their secrets",
    keys: ORGANISERS,
    duties: ['host'],
    game: 'bunko',
    answer: pageOf(model(Key)),
  })
  listTableKeys(
    @CurrentCaller() { club }: ClubCaller,
    @Param('night') nightId: string,
    @Query() query: PageQuery,
  ): Promise<Page<Key>> {
    return this.keys.list(club, query, nightId);
  }

  @Get('seats/:player')
  @Route({
    summary: 'Read where a player sits now or, between rounds, next',
    description: 'Not found unless the night is being played and she has a seat in that round.',
    keys: NIGHT_SPECTATORS,
    game: 'bunko',
    answer: model(PlayerSeat),
  })
  readSeat(@CurrentCaller() caller: ClubCaller, @Param() at: PlayerAddress): Promise<PlayerSeat> {
    return this.rounds.seatOf(caller, at);
  }

  @Put('players/:player')
  @Route({
    summary: 'Let a latecomer join',
    description: `${FROM_THE_NEXT_ROUND} She takes a ghost's seat, and none of its past.`,
    keys: DOOR_KEEPERS,
    duties: ['host'],
    game: 'bunko',
    example: {},
    answer: model(StartedNight),
    refusals: ['night-not-playing', 'too-many-players', 'player-erased'],
  })
  joinNight(
    @CurrentCaller() caller: ClubCaller,
    @Param() at: PlayerAddress,
    @Body() _: Retryable,
    @Idempotency() idempotencyKey?: IdempotencyKey,
  ): Promise<StartedNight> {
    return this.room.join(caller, at, idempotencyKey);
  }

  @Delete('players/:player')
  @Route({
    summary: 'Let a player leave',
    description: `${FROM_THE_NEXT_ROUND} She keeps her results.`,
    keys: ORGANISERS,
    duties: ['host'],
    game: 'bunko',
    answer: model(StartedNight),
    refusals: ['night-not-playing', 'too-few-players'],
  })
  leaveNight(
    @CurrentCaller() caller: ClubCaller,
    @Param() at: PlayerAddress,
  ): Promise<StartedNight> {
    return this.room.leave(caller, at);
  }
}
