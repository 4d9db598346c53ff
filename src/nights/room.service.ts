import { Injectable } from '@nestjs/common';
import type { Attempt } from '../games/attempts.js';
import type { Start as Seated } from '../games/bunko/night.js';
import { resolveRules, warningsFor } from '../games/bunko/rules.js';
import { seatInOrder } from '../games/bunko/seating.js';
import { peopleAt } from '../games/bunko/seats.js';
import { MAX_PEOPLE, MIN_PEOPLE, NIGHT_CANCELLED } from '../games/game.js';
import { shuffled } from '../http/chance.js';
import { invalid, refused } from '../http/problem.js';
import type { Visit } from '../http/visit.js';
import { Attendance } from '../seasons/attendance.js';
import { NightViews } from '../seasons/night-views.js';
import type { Night } from '../seasons/nights.dto.js';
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

  async start(visit: Visit, id: string, start: Start, attempt?: Attempt): Promise<StartedNight> {
    const { status, rules } = await this.views.read(visit, id);
    if (status === 'cancelled') throw refused(NIGHT_CANCELLED);

    const seated = await this.seat(visit, id, start);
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

    const { night } = await this.nights.play(visit, id, {
      type: 'StartNight',
      ...seated,
      rules: resolveRules(rules),
      attempt,
    });
    return {
      ...(await this.views.read(visit, id)),
      warnings: warningsFor(night.rules, night.start?.tables.length ?? 0),
    };
  }

  async comeOrGo(
    visit: Visit,
    { night, player }: PlayerAddress,
    type: 'Join' | 'Leave',
    attempt?: Attempt,
  ): Promise<Night> {
    const playedAs = await this.nights.playedAs(visit, night, [player]);
    await this.nights.play(visit, night, { type, playerId: playedAs(player), attempt });
    return this.views.read(visit, night);
  }

  private async seat(visit: Visit, id: string, { players, tables }: Start): Promise<Seated> {
    if (players && tables) throw invalid('/tables', 'Give players or tables, not both.');
    const people = tables
      ? peopleAt(tables)
      : (players ?? (await this.attendance.expected(visit.club, id)));
    const playedAs = await this.nights.playedAs(visit, id, people);
    if (tables) return { by: 'tables', tables: tables.map((seats) => mapSeats(seats, playedAs)) };
    return {
      by: players ? 'players' : 'rsvps',
      tables: seatInOrder(shuffled(people.map(playedAs))),
    };
  }
}
