import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { hashOf, newSecret } from '../../access/secrets.js';
import { Reminders } from '../../attendance/reminders.js';
import type { FoundedClub } from '../../clubs/clubs.dto.js';
import { ClubsService } from '../../clubs/clubs.service.js';
import { retireIds } from '../../clubs/retired-ids.js';
import { Database } from '../../platform/database/database.js';
import { isOutage } from '../../platform/database/outage.js';
import { type Sql, inTransaction, sqlOn } from '../../platform/database/sql.js';
import { listTables, quoted } from '../../platform/database/tables.js';
import type { StreamName } from '../../platform/event-store/event-log.js';
import { EventStore } from '../../platform/event-store/event-store.js';
import { UnitOfWork } from '../../platform/event-store/unit-of-work.js';
import { Problem, invalid } from '../../platform/http/problem.js';
import type { IdempotencyKey } from '../../platform/idempotency/idempotency-key.js';
import { Retries, type Written, written } from '../../platform/idempotency/retries.js';
import { giveWay } from '../../platform/time/slices.js';
import { WallClocks } from '../../schedules/wall-clocks.js';
import { sendNothingAgain } from '../after-restore.js';
import { insertLines } from '../table-lines.js';
import { type CarriedTable, carriedTables } from './contents.js';
import { type CheckedFile, checkClubFile, readClubFile } from './checked-file.js';
import { GONE } from './ids.js';

@Injectable()
export class ClubImport {
  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly retries: Retries,
    private readonly unitOfWork: UnitOfWork,
    private readonly clubs: ClubsService,
    private readonly reminders: Reminders,
    private readonly wallClocks: WallClocks,
  ) {}

  async from(path: string, idempotencyKey?: IdempotencyKey): Promise<Written<FoundedClub>> {
    const tables = await carriedTables(sqlOn(this.database.pool), this.store.projections);
    const file = await checkClubFile(path, tables);
    const { clubId } = file;
    if (idempotencyKey && (await this.retries.isRepeat(idempotencyKey)))
      return written(false, { ...(await this.clubs.read(clubId)), organiserKey: null });

    const secret = newSecret();
    // Not a unit of work: a transaction of Prisma's holds on to what it was sent, and has two minutes.
    await inTransaction(this.database.pool, async (sql) => {
      // One import at a time, or two could each find the same id free.
      await sql(`SELECT pg_advisory_xact_lock(hashtext('headtable import'))`);
      await checkIdsAreFree(sql, [...file.ids]);
      await this.load(sql, file, tables).catch(blameTheFile);
      await sql(`INSERT INTO keys (id, club_id, role, hash) VALUES ($1, $2, 'organiser', $3)`, [
        randomUUID(),
        clubId,
        hashOf(secret),
      ]);
    });
    await this.unitOfWork.run({ id: clubId }, async (work) => {
      await this.wallClocks.followRulesOf(work, clubId);
      await this.reminders.planForClub(work, clubId);
    });
    return { ...(await this.clubs.read(clubId)), organiserKey: secret };
  }

  private async load(sql: Sql, file: CheckedFile, tables: CarriedTable[]): Promise<void> {
    // A season refers to another, which may come later, so they go in by one statement.
    const seasons: string[] = [];
    let seasonsLeft = file.rows.get('seasons') ?? 0;
    await readClubFile(file.path, tables, async (table, lines) => {
      if (table.name === GONE.name) {
        await retireIds(
          sql,
          lines.flatMap((line) => JSON.parse(line) as string[]),
        );
        return;
      }
      const isSeasons = table.name === 'seasons';
      if (isSeasons) seasons.push(...lines);
      if (isSeasons && (seasonsLeft -= lines.length) > 0) return;
      const { madeAnew } = tables.find(({ name }) => name === table.name) ?? {};
      await insertLines(sql, table, isSeasons ? seasons : lines, madeAnew);
      await giveWay();
    });

    const streams = await sql<StreamName>(
      'SELECT id, kind FROM streams WHERE id = ANY($1::uuid[])',
      [[...file.ids]],
    );
    for (const stream of streams) await this.store.project(sql, stream);
    await checkAllIsTheClubs(sql, file, tables);

    await sendNothingAgain(sql, file.clubId);
  }
}

/** In any table: a player here with the id of another club's night would let a payment point at that night. */
async function checkIdsAreFree(sql: Sql, ids: string[]): Promise<void> {
  for (const { name, columns } of await listTables(sql)) {
    const hasIds = columns.some((column) => column.name === 'id' && column.type === 'uuid');
    // The ids of a deleted club stay in `attempts`, and that club may come back.
    if (!hasIds || name === 'attempts') continue;
    const exceptAdmin = name === 'keys' ? 'AND club_id IS NOT NULL' : '';
    const [taken] = await sql<{ id: string }>(
      `SELECT id FROM ${quoted(name)} WHERE id = ANY($1::uuid[]) ${exceptAdmin} LIMIT 1`,
      [ids],
    );
    if (taken)
      throw new Problem('id-taken', `The id ${taken.id} is in use here. Is the club here already?`);
  }
}

/** A row that does not lead to the club could never be deleted with it. */
async function checkAllIsTheClubs(
  sql: Sql,
  { clubId, rows }: CheckedFile,
  tables: readonly CarriedTable[],
): Promise<void> {
  // The events were counted against their streams.
  for (const { name, condition } of tables.filter((table) => table.name !== 'events')) {
    const [own] = await sql<{ count: number }>(
      `SELECT count(*)::int AS count FROM ${quoted(name)} WHERE ${condition}`,
      [clubId],
    );
    if (own?.count !== (rows.get(name) ?? 0))
      throw invalid('', `Some of the file's ${name} are not its club's. Export the club again.`);
  }
}

function blameTheFile(error: unknown): never {
  if (error instanceof Problem || isOutage(error)) throw error;
  const cause = (error as Error).message.trim().split('\n').at(-1)?.slice(0, 300);
  throw invalid('', `The file's rows or events do not fit together (${cause ?? ''}).`);
}
