import { Injectable } from '@nestjs/common';
import type { ClubCaller } from '../../access/caller.js';
import { reviseNights } from '../../clubs/calendar-revisions.js';
import type { Transaction } from '../../platform/database/prisma.js';
import { UnitOfWork } from '../../platform/event-store/unit-of-work.js';
import type { ImportCounts, ImportQuery } from '../../platform/files/imports.dto.js';
import { readTable } from '../../platform/files/read-table.js';
import { People } from './people.js';
import { RosterPlan } from './roster-plan.js';
import { ROSTER, readRosterRows } from './roster-rows.js';

@Injectable()
export class RosterImportService {
  constructor(private readonly unitOfWork: UnitOfWork) {}

  async import({ club }: ClubCaller, file: Buffer, query: ImportQuery): Promise<ImportCounts> {
    const table = await readTable(file, ROSTER, query.sheet);
    const rows = readRosterRows(table);
    return this.unitOfWork.run(club, async ({ transaction }) => {
      const plan = new RosterPlan(table, await People.lock(transaction, club)).take(rows);
      if (!query.dryRun) await store(transaction, club.id, plan);
      const [created, updated] = [plan.created.size, plan.updated.size];
      return { created, updated, unchanged: rows.length - created - updated };
    });
  }
}

/** One statement for any number of players. */
async function store(transaction: Transaction, clubId: string, plan: RosterPlan): Promise<void> {
  await transaction.$executeRaw`
    INSERT INTO players (id, club_id, name, email, phone, substitute, active)
    SELECT id, ${clubId}::uuid, name, email, phone, substitute, active
    FROM json_to_recordset(${JSON.stringify([...plan.created, ...plan.updated])}::json)
      AS given (id uuid, name text, email text, phone text, substitute boolean, active boolean)
    ON CONFLICT (id) DO UPDATE SET name = EXCLUDED.name, email = EXCLUDED.email,
      phone = EXCLUDED.phone, substitute = EXCLUDED.substitute, active = EXCLUDED.active`;
  await reviseNights(transaction, { hostId: { in: [...plan.renamed] } });
}
