import { Injectable } from '@nestjs/common';
import type { ClubCaller } from '../../../access/caller.js';
import { Attendance } from '../../../attendance/attendance.js';
import { type ClubEvent, OnClubEvent } from '../../../clubs/club-events.js';
import { lockNight } from '../../../clubs/locks.js';
import { NightViews } from '../../../nights/night-views.js';
import type { Night } from '../../../nights/nights.dto.js';
import { shuffled } from '../../../platform/chance.js';
import type { Prisma as Generated } from '../../../platform/database/generated/client.js';
import type { Transaction } from '../../../platform/database/prisma.js';
import type { Work } from '../../../platform/event-store/unit-of-work.js';
import { invalid, notFound, refused } from '../../../platform/http/problem.js';
import type { IdempotencyKey } from '../../../platform/idempotency/idempotency-key.js';
import { Roster } from '../../../players/roster.js';
import { MAX_PEOPLE, MIN_PEOPLE, NIGHT_CANCELLED } from '../../shared-rules.js';
import { type Start as Seated, existingRound } from '../rules/night.js';
import { type BunkoChoices, resolveRules } from '../rules/rules.js';
import { drawSeats } from '../rules/seating.js';
import { peopleAt, tablesFor } from '../rules/seats.js';
import { startWarnings } from '../rules/warnings.js';
import type { PlayerAddress } from './addresses.js';
import { BunkoNights, type NightAtVersion } from './bunko-nights.js';
import { readNightRoster } from './night-roster.js';
import type { Start, StartedNight } from './start.dto.js';
import { mapSeats, showSeatingWarnings, showWarnings } from './views.js';

/** Who is in the room: the start of a night, and those who come and go after it. */
@Injectable()
export class RoomService {
  constructor(
    private readonly nights: BunkoNights,
    private readonly views: NightViews,
    private readonly attendance: Attendance,
    private readonly roster: Roster,
  ) {}

  async start(
    caller: ClubCaller,
    id: string,
    start: Start,
    idempotencyKey?: IdempotencyKey,
  ): Promise<StartedNight> {
    const { by, named, groups } = await this.whoStarts(caller, id, start);
    let friends: string[][] = [];

    const view = await this.nights.playWithRoster(
      caller,
      id,
      { named, idempotencyKey },
      async (roster, { transaction }) => {
        const { cancelled, progress, season, rules } = await lockForStart(transaction, id);
        if (cancelled && !progress) throw refused(NIGHT_CANCELLED);

        // Two who both said yes may since have been found to be one person.
        const listed = named.map(roster.tonight);
        const people = by === 'players' || by === 'tables' ? listed : [...new Set(listed)];
        // A retry may find that the RSVPs have changed, and must be recognised all the same.
        if (!progress) {
          checkCount(by, people.length);
          roster.checkMayHave('seat');
        }

        const stationary = people.filter(roster.isStationary);
        friends = friendsAmong(
          people,
          groups.map((group) => group.map(roster.tonight)),
        );
        const tables =
          start.tables?.map((seats) => mapSeats(seats, roster.tonight)) ??
          drawSeats(shuffled(people), { friends, stationary: new Set(stationary) });
        const frozen = resolveRules(season.rules as BunkoChoices, rules as BunkoChoices);
        return { type: 'StartNight', by, tables, stationary, rules: frozen };
      },
    );
    const night = await this.views.read(caller, id);
    const inactive = await this.roster.warnOfInactive(night.players.map((player) => player.id));
    return {
      ...night,
      warnings: [...showWarnings(view, startWarnings(view.night, friends)), ...inactive],
    };
  }

  async takeBackStart(caller: ClubCaller, id: string): Promise<Night> {
    await this.nights.play(caller, id, { type: 'TakeBackStart' });
    return this.views.read(caller, id);
  }

  async join(
    caller: ClubCaller,
    { night, player }: PlayerAddress,
    idempotencyKey?: IdempotencyKey,
  ): Promise<StartedNight> {
    const view = await this.nights.playWithRoster(
      caller,
      night,
      { named: [player], idempotencyKey },
      (roster) => {
        roster.checkMayHave('seat');
        return {
          type: 'Join',
          playerId: roster.tonight(player),
          stationary: roster.isStationary(player),
        };
      },
    );
    const joined = await this.withSeatingWarnings(caller, night, view);
    const inactive = await this.roster.warnOfInactive([view.resolve(player)]);
    return { ...joined, warnings: [...joined.warnings, ...inactive] };
  }

  async leave(caller: ClubCaller, { night, player }: PlayerAddress): Promise<StartedNight> {
    const playedAs = await this.nights.playedAs(caller, night, [player]);
    const view = await this.nights.play(caller, night, {
      type: 'Leave',
      playerId: playedAs(player),
    });
    return this.withSeatingWarnings(caller, night, view);
  }

  private async withSeatingWarnings(
    caller: ClubCaller,
    id: string,
    view: NightAtVersion,
  ): Promise<StartedNight> {
    const next = existingRound(view.night, view.night.opened + 1);
    return { ...(await this.views.read(caller, id)), warnings: showSeatingWarnings(view, next) };
  }

  private async whoStarts(
    { club }: ClubCaller,
    id: string,
    start: Start,
  ): Promise<{ by: Seated['by']; named: string[]; groups: string[][] }> {
    const { players, tables, arrived, together = [] } = start;
    if (players && tables) throw invalid('/tables', 'Give players or tables, not both.');
    if (arrived && (players ?? tables))
      throw invalid('/arrived', 'Leave it out when you give players or tables.');
    if (tables && together.length > 0)
      throw invalid('/together', 'Is for drawn seats. Leave it out when you give tables.');
    if (new Set(together.flat()).size < together.flat().length)
      throw invalid('/together', 'Nobody can be in two groups.');
    if (tables) return { by: 'tables', named: peopleAt(tables), groups: [] };

    const arrivals = await this.attendance.arrived(club, id);
    const groups = [...together, ...arrivals];
    if (arrived) return { by: 'arrivals', named: arrivals.flat(), groups };
    if (players) return { by: 'players', named: players, groups };
    return { by: 'rsvps', named: await this.attendance.expected(club, id), groups };
  }

  /** Someone whose tick at the door is taken back is not in the room, and so has no seat. */
  @OnClubEvent('ArrivalChanged')
  async followTheDoor(
    work: Work,
    club: { readonly id: string },
    events: ClubEvent<'ArrivalChanged'>[],
  ): Promise<void> {
    const { transaction } = work;
    for (const { nightId, playerId } of events) {
      const playing = await transaction.nightProgress.count({
        where: { nightId, status: 'playing', night: { season: { game: 'bunko' } } },
      });
      if (!playing || (await transaction.arrival.count({ where: { nightId, playerId } }))) continue;
      const { tonight } = await readNightRoster(transaction, club, nightId, [playerId]);
      await this.nights.streams.executeIn(
        work,
        nightId,
        { type: 'Leave', playerId: tonight(playerId) },
        null,
      );
    }
  }

  /** Someone may be made stationary, or cease to be, while a night is being played. */
  @OnClubEvent('PlayerChanged', 'PlayerMerged')
  async followStationary(work: Work, club: { readonly id: string }): Promise<void> {
    const playing = await work.transaction.nightProgress.findMany({
      where: { status: 'playing', night: { season: { clubId: club.id, game: 'bunko' } } },
      select: { nightId: true },
      orderBy: { nightId: 'asc' },
    });
    for (const { nightId } of playing) {
      const { players, isStationary } = await readNightRoster(work.transaction, club, nightId, []);
      const playerIds = players.map(({ id }) => id).filter(isStationary);
      await this.nights.streams.executeIn(
        work,
        nightId,
        { type: 'SetStationary', playerIds },
        null,
      );
    }
  }
}

/** Holds off a cancellation or a change of rules until the commit. A season's change waits for the roster. */
async function lockForStart(
  transaction: Transaction,
  id: string,
): Promise<Generated.NightGetPayload<{ include: { season: true; progress: true } }>> {
  await lockNight(transaction, id);
  const night = await transaction.night.findUnique({
    where: { id },
    include: { season: true, progress: true },
  });
  if (!night) throw notFound('such night');
  return night;
}

function checkCount(by: Seated['by'], people: number): void {
  if (people >= MIN_PEOPLE && people <= MAX_PEOPLE) return;
  const [pointer, found] = {
    tables: ['/tables', `there are ${people}`],
    players: ['/players', `there are ${people}`],
    rsvps: ['/players', `the RSVPs give ${people}. List the players`],
    arrivals: ['/arrived', `${people} have been ticked as here`],
  }[by] as [string, string];
  throw invalid(pointer, `A night needs ${MIN_PEOPLE} to ${MAX_PEOPLE} people, and ${found}.`);
}

/** Leaves out those who are not playing or are in an earlier group, and shares a large group among tables. */
function friendsAmong(people: readonly string[], groups: readonly string[][]): string[][] {
  const free = new Set(people);
  return groups
    .map((group) => group.filter((id) => free.delete(id)))
    .flatMap((group) => {
      const length = tablesFor(group.length);
      return Array.from({ length }, (_, table) =>
        group.filter((_, index) => index % length === table),
      );
    })
    .filter(({ length }) => length > 1);
}
