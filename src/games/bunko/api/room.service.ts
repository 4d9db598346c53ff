import { Injectable } from '@nestjs/common';
import type { ClubCaller } from '../../../access/caller.js';
import { Attendance } from '../../../attendance/attendance.js';
import { NightViews } from '../../../nights/night-views.js';
import type { Night } from '../../../nights/nights.dto.js';
import { shuffled } from '../../../platform/chance.js';
import { invalid, refused } from '../../../platform/http/problem.js';
import type { IdempotencyKey } from '../../../platform/idempotency/idempotency-key.js';
import { MAX_PEOPLE, MIN_PEOPLE, NIGHT_CANCELLED } from '../../shared-rules.js';
import type { Start as Seated } from '../rules/night.js';
import { resolveRules, warningsFor } from '../rules/rules.js';
import { seatInOrder } from '../rules/seating.js';
import { peopleAt } from '../rules/seats.js';
import type { PlayerAddress } from './addresses.js';
import { BunkoNights } from './bunko-nights.js';
import type { Start, StartedNight } from './start.dto.js';
import { mapSeats } from './views.js';

/** Who is in the room: the start of a night, and those who come and go after it. */
@Injectable()
export class RoomService {
  constructor(
    private readonly nights: BunkoNights,
    private readonly views: NightViews,
    private readonly attendance: Attendance,
  ) {}

  async start(
    caller: ClubCaller,
    id: string,
    start: Start,
    idempotencyKey?: IdempotencyKey,
  ): Promise<StartedNight> {
    const { status, rules } = await this.views.read(caller, id);
    if (status === 'cancelled') throw refused(NIGHT_CANCELLED);

    const seated = await this.seat(caller, id, start);
    const people = peopleAt(seated.tables).length;
    // A retry may find that the RSVPs have changed, and must be recognised all the same.
    if (status === 'scheduled' && (people < MIN_PEOPLE || people > MAX_PEOPLE)) {
      const found =
        seated.by === 'rsvps'
          ? `the RSVPs give ${people}. List the players`
          : `there are ${people}`;
      throw invalid(
        start.tables ? '/tables' : '/players',
        `A night needs ${MIN_PEOPLE} to ${MAX_PEOPLE} people, and ${found}.`,
      );
    }

    const { night } = await this.nights.play(caller, id, {
      type: 'StartNight',
      ...seated,
      rules: resolveRules(rules),
      idempotencyKey,
    });
    return {
      ...(await this.views.read(caller, id)),
      warnings: warningsFor(night.rules, night.start?.tables.length ?? 0),
    };
  }

  async comeOrGo(
    caller: ClubCaller,
    { night, player }: PlayerAddress,
    type: 'Join' | 'Leave',
    idempotencyKey?: IdempotencyKey,
  ): Promise<Night> {
    const playedAs = await this.nights.playedAs(caller, night, [player]);
    await this.nights.play(caller, night, { type, playerId: playedAs(player), idempotencyKey });
    return this.views.read(caller, night);
  }

  private async seat(caller: ClubCaller, id: string, { players, tables }: Start): Promise<Seated> {
    if (players && tables) throw invalid('/tables', 'Give players or tables, not both.');
    const people = tables
      ? peopleAt(tables)
      : (players ?? (await this.attendance.expected(caller.club, id)));
    const playedAs = await this.nights.playedAs(caller, id, people);
    if (tables) return { by: 'tables', tables: tables.map((seats) => mapSeats(seats, playedAs)) };
    return {
      by: players ? 'players' : 'rsvps',
      tables: seatInOrder(shuffled(people.map(playedAs))),
    };
  }
}
