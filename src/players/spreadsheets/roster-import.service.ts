import { Injectable } from '@nestjs/common';
import type { ClubCaller, ClubFacts } from '../../access/caller.js';
import { publish } from '../../clubs/club-events.js';
import { checkRoomForPlayers } from '../../clubs/limits.js';
import { UnitOfWork, type Work } from '../../platform/event-store/unit-of-work.js';
import { inBatches } from '../../platform/files/export.js';
import { FileReader } from '../../platform/files/file-reader.js';
import { ImportReport } from '../../platform/files/import-report.js';
import { type ImportCounts, ImportQuery } from '../../platform/files/imports.dto.js';
import { OptionalField } from '../../platform/http/models.js';
import { oneOf } from '../../platform/http/shapes.js';
import { Clock } from '../../platform/time/clock.js';
import { People } from './people.js';
import { ROSTER, chooseRosterSheets } from './roster-layout.js';
import { SHARED_EMAIL, type SharedEmail } from './roster-matching.js';
import { RosterPlan } from './roster-plan.js';
import { readRosterRows } from './roster-rows.js';

export class RosterImportQuery extends ImportQuery {
  @OptionalField(
    oneOf(SHARED_EMAIL),
    "For a row with a player's email and another name: `rename` her, which is the default, or `add` a second player.",
  )
  sharedEmail?: SharedEmail;
}

@Injectable()
export class RosterImportService {
  constructor(
    private readonly files: FileReader,
    private readonly unitOfWork: UnitOfWork,
    private readonly clock: Clock,
  ) {}

  async import(
    { club }: ClubCaller,
    file: Buffer,
    query: RosterImportQuery,
  ): Promise<ImportCounts> {
    const report = new ImportReport(await this.files.read(file, ROSTER, query), ROSTER);
    await report.open(query.sheet, chooseRosterSheets);
    const rows = await readRosterRows(report);
    const plan = await this.unitOfWork.run(club, async (work) => {
      const people = await People.lock(work.transaction, club);
      const plan = await new RosterPlan(report, people, query).take(rows);
      await checkRoomForPlayers(work.transaction, club, plan.created.length);
      if (!query.dryRun) await this.store(work, club, people, plan);
      return plan;
    });
    const [created, updated] = [plan.created.length, plan.updated.length];
    return {
      created,
      updated,
      unchanged: rows.length - created - updated,
      ...(await report.show()),
    };
  }

  /** Someone with no name was erased in the club that exported her, and is here for her results. */
  private async store(
    work: Work,
    club: ClubFacts,
    people: People,
    plan: RosterPlan,
  ): Promise<void> {
    const housed = await work.transaction.player.findMany({
      where: { clubId: club.id, address: { not: null } },
      select: { id: true },
    });
    const hadAddress = new Set(housed.map(({ id }) => id));
    for (const batch of inBatches([...plan.created, ...plan.updated])) {
      await work.transaction.$executeRaw`
        INSERT INTO players (id, club_id, name, email, phone, address, external_id, substitute,
          active, shares_contact, stationary, erased_at)
        SELECT id, ${club.id}::uuid, name, email, phone, address, "externalId", substitute,
          active AND name IS NOT NULL, "sharesContact", stationary,
          CASE WHEN name IS NULL THEN ${this.clock.now().toISOString()}::timestamptz END
        FROM json_to_recordset(${JSON.stringify(batch)}::json) AS given (id uuid, name text,
          email text, phone text, address text, "externalId" text, substitute boolean,
          active boolean, "sharesContact" boolean, stationary boolean)
        ON CONFLICT (id) DO UPDATE SET name = EXCLUDED.name, email = EXCLUDED.email,
          phone = EXCLUDED.phone, address = EXCLUDED.address, external_id = EXCLUDED.external_id,
          substitute = EXCLUDED.substitute, active = EXCLUDED.active,
          shares_contact = EXCLUDED.shares_contact, stationary = EXCLUDED.stationary`;
      // Storing one of hers again would make it hold at any address.
      const stops = batch.flatMap(({ id, stoppedMail }) =>
        stoppedMail
          .filter((kind) => !people.withId(id)?.stoppedMail.includes(kind))
          .map((kind) => ({ playerId: id, kind })),
      );
      if (stops.length > 0)
        await work.transaction.mailStop.createMany({ data: stops, skipDuplicates: true });
    }
    for (const { id } of plan.created)
      publish(work, club, { type: 'PlayerAdded', playerId: id, imported: true });
    for (const { id, changed: all } of plan.updated) {
      // Members read the club's feed, and her choices of mail are not for them.
      const changed = all.filter((field) => field !== 'stoppedMail');
      const movedHouse = hadAddress.has(id) && changed.includes('address');
      publish(work, club, {
        type: 'PlayerChanged',
        playerId: id,
        changed,
        imported: true,
        ...(movedHouse && { movedHouse }),
      });
    }
  }
}
