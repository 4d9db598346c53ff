import { Injectable } from '@nestjs/common';
import type { ClubCaller } from '../../../access/caller.js';
import { Owners } from '../../../access/owners.js';
import { forClub } from '../../../clubs/club-events.js';
import { lockRosterShared } from '../../../clubs/locks.js';
import { nightProgress, nightStreamKind } from '../../../nights/night-progress.js';
import type { Refusal } from '../../../platform/decider.js';
import type { Change, CommandResult } from '../../../platform/event-store/command-group.js';
import { EventStore } from '../../../platform/event-store/event-store.js';
import type { StreamKind } from '../../../platform/event-store/stream-kind.js';
import type { Consequences, Streams } from '../../../platform/event-store/streams.js';
import {
  type WritingClub,
  UnitOfWork,
  type Work,
} from '../../../platform/event-store/unit-of-work.js';
import { Problem, invalid, refused } from '../../../platform/http/problem.js';
import type { WriteOptions } from '../../../platform/idempotency/idempotency-key.js';
import { Retries } from '../../../platform/idempotency/retries.js';
import { type JobKind, OnJob } from '../../../platform/jobs/job-kind.js';
import { JobRunner } from '../../../platform/jobs/job-runner.js';
import { type Resolve, Roster, playedAs } from '../../../players/roster.js';
import { playerNights } from '../projections/player-nights.js';
import { rotationPlans } from '../projections/rotation-plans.js';
import { tableTallies } from '../projections/table-tallies.js';
import { UnknownMark } from '../rules/checks.js';
import type { NightCommand } from '../rules/commands.js';
import { decide } from '../rules/decide.js';
import type { NightEvent } from '../rules/events.js';
import { evolve } from '../rules/evolve.js';
import { type BunkoNight, NOT_STARTED } from '../rules/night.js';
import { EntryRefusal } from '../rules/rolls.js';
import type { Occupant } from '../rules/seats.js';
import { SCHEMA_VERSION, upcast } from '../rules/upcast.js';
import { clubEventsFor } from './club-events.js';
import { type NightRoster, readNightRoster } from './night-roster.js';
import { ENTRY_REFUSALS } from './rolls.dto.js';

/** A night is one stream, because the bell orders every table's rolls. */
export const BUNKO_NIGHT: StreamKind<BunkoNight, NightCommand, NightEvent> = {
  name: nightStreamKind('bunko'),
  schemaVersion: SCHEMA_VERSION,
  upcast,
  initial: NOT_STARTED,
  decide,
  evolve,
  projections: [
    tableTallies,
    rotationPlans,
    playerNights,
    nightProgress(({ status, opened, rules, players, finishedAt }: BunkoNight) =>
      status === 'scheduled' ? null : { status, round: opened, rules, players, finishedAt },
    ),
  ],
};

/** A night at one version, with what is needed to show its players. */
export interface NightAtVersion {
  readonly night: BunkoNight;
  readonly version: number;
  readonly resolve: Resolve;
  readonly timeZone: string;
}

export type Played = NightAtVersion &
  Pick<CommandResult<BunkoNight>, 'before' | 'recorded' | 'refusal'>;

interface Timer {
  readonly nightId: string;
  readonly round: number;
  readonly closesAt: number;
}

const TIMED_BELL: JobKind<Timer> = { name: 'bunko-timed-bell', restorable: true };

/** The way from a request to a night's stream. */
@Injectable()
export class BunkoNights {
  readonly streams: Streams<BunkoNight, NightCommand, NightEvent>;

  constructor(
    store: EventStore,
    private readonly unitOfWork: UnitOfWork,
    private readonly jobs: JobRunner,
    private readonly roster: Roster,
    private readonly retries: Retries,
    private readonly owners: Owners,
  ) {
    this.streams = store.open(BUNKO_NIGHT, (id, change, club) => this.reactTo(id, change, club));
  }

  @OnJob(TIMED_BELL)
  async ringByTimer({ nightId, ...timer }: Timer): Promise<null> {
    const club = await this.owners.clubOf('night', nightId);
    if (club) await this.streams.execute(nightId, { type: 'RingByTimer', ...timer }, null, club);
    return null;
  }

  async read({ club }: ClubCaller, id: string, asOfVersion?: number): Promise<NightAtVersion> {
    const resolve = await this.roster.resolver(club);
    const { state, version } = await this.streams.read(id);
    const view = { night: state, version, resolve, timeZone: club.timeZone };
    if (asOfVersion === undefined || asOfVersion === version) return view;
    if (asOfVersion > version)
      throw invalid('/asOfVersion', `Must be at most ${version}, the night's own version.`);
    return {
      ...view,
      night: await this.streams.history.stateAt(club.id, id, asOfVersion),
      version: asOfVersion,
    };
  }

  /** Throws a refusal as a problem. A dry run stores nothing, so the version stays. */
  async play(
    caller: ClubCaller,
    id: string,
    command: NightCommand,
    { dryRun, idempotencyKey }: WriteOptions = {},
  ): Promise<Played> {
    return this.once(caller, id, { dryRun, idempotencyKey }, () =>
      this.tryToPlay(caller, id, { ...command, idempotencyKey }, dryRun),
    );
  }

  /** For rolls, whose numbers make them safe to retry. */
  async tryToPlay(
    { club, keyId }: ClubCaller,
    id: string,
    command: NightCommand,
    dryRun = false,
  ): Promise<Played> {
    const resolve = await this.roster.resolver(club);
    const { state: night, ...result } = await (dryRun
      ? this.streams.rehearse(id, command)
      : this.streams.execute(id, command, keyId, club));
    return { night, resolve, timeZone: club.timeZone, ...result };
  }

  /** For a command that may bring people into the night. Nobody is merged or erased until it commits. */
  async playWithRoster(
    caller: ClubCaller,
    id: string,
    { named, dryRun, idempotencyKey }: WriteOptions & { readonly named: readonly string[] },
    commandFor: (roster: NightRoster, work: Work) => NightCommand | Promise<NightCommand>,
  ): Promise<Played> {
    const { club, keyId } = caller;
    const prepare = async (work: Work): Promise<NightCommand> => {
      await lockRosterShared(work.transaction, club);
      const roster = await readNightRoster(work.transaction, club, id, named);
      return { ...(await commandFor(roster, work)), idempotencyKey };
    };
    if (dryRun)
      return this.play(caller, id, await this.unitOfWork.run(club, prepare), {
        dryRun,
        idempotencyKey,
      });

    // Read first, so that a long replay does not happen under the locks.
    const view = await this.read(caller, id);
    return this.once(caller, id, { idempotencyKey }, async () => {
      const { state, ...result } = await this.unitOfWork.run(club, async (work) =>
        this.streams.executeIn(work, id, await prepare(work), keyId),
      );
      return { ...view, night: state, ...result };
    });
  }

  /** Checks that people are of this club, and finds the ids that they have in this night. */
  async playedAs(caller: ClubCaller, id: string, people: readonly Occupant[]): Promise<Resolve> {
    const given = people.filter((player) => player !== null);
    if (given.length === 0) return (player) => player;
    const today = await this.roster.check(caller.club, given);
    if (caller.club.merges === 0) return today;

    const { night, resolve } = await this.read(caller, id);
    const tonight = playedAs(night.players, resolve);
    return (player) => tonight(today(player));
  }

  private async once(
    caller: ClubCaller,
    id: string,
    { dryRun, idempotencyKey: key }: WriteOptions,
    play: () => Promise<Played>,
  ): Promise<Played> {
    if (key && (await this.retries.isRepeat(key))) {
      const view = await this.read(caller, id);
      return { ...view, before: view.night, recorded: false, refusal: null };
    }

    const played = await play();
    if (played.refusal) throw problemFor(played.refusal, true);
    // Another phone had just done the same. A late retry of this one must not undo a correction.
    if (key && !dryRun && !played.night.usedKeys.has(key.id)) await this.retries.remember(key);
    return played;
  }

  private reactTo(
    nightId: string,
    change: Change<BunkoNight, NightEvent>,
    club: WritingClub,
  ): Consequences {
    const publications = clubEventsFor(nightId, change).map((event) => forClub(club, event));
    const opening = change.events.find((event) => event.type === 'BellRung' && event.closesAt) as
      NightEvent<'BellRung'> | undefined;
    if (!opening?.closesAt) return { publications };

    const { round, closesAt } = opening;
    const timer = {
      payload: { nightId, round, closesAt },
      at: new Date(closesAt),
      key: `${nightId} ${round}`,
    };
    return { publications, write: (work) => this.jobs.add(work, TIMED_BELL, [timer]) };
  }
}

/** `inList` says that the refused roll or turn, if there is one, came in a list named `rolls`. */
export function problemFor(refusal: Refusal, inList = false, members: object = {}): Problem {
  const refusedEntry = inList && refusal instanceof EntryRefusal ? refusal.entry : undefined;
  if (refusal.code === 'invalid-request') {
    const reason = refusal instanceof EntryRefusal ? refusal.reason : refusal;
    const field = reason instanceof UnknownMark ? '/marks' : '/points';
    return invalid(refusedEntry ? `/rolls/${refusedEntry.index}${field}` : field, refusal.detail);
  }
  const isOfEntry = ENTRY_REFUSALS.some((code) => code === refusal.code);
  return refused(refusal, isOfEntry ? { ...members, refusedEntry } : members);
}
