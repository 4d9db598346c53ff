import type { Readable } from 'node:stream';
import { Injectable } from '@nestjs/common';
import type { ClubFacts } from '../../access/caller.js';
import { Database } from '../../platform/database/database.js';
import { appliedMigrations } from '../../platform/database/migrate.js';
import { sqlOn } from '../../platform/database/sql.js';
import type { DatabaseTable } from '../../platform/database/tables.js';
import { PAGE_SIZE } from '../../platform/event-store/event-log.js';
import { EventStore } from '../../platform/event-store/event-store.js';
import { UnitOfWork } from '../../platform/event-store/unit-of-work.js';
import { giveWay } from '../../platform/time/slices.js';
import { CLUB_FILE, headerLine, headingLine, line, pack } from '../backup-format.js';
import { selectLines, valuesIn } from '../table-lines.js';
import { carriedTables } from './contents.js';
import { GONE, Ids } from './ids.js';

interface Stream {
  readonly id: string;
  readonly kind: string;
  readonly version: number;
}

/** All but the events, at one moment. Those never change, so they can be read as the file is taken. */
interface Snapshot {
  readonly header: string;
  readonly tables: readonly { table: DatabaseTable; text: string }[];
  readonly streams: readonly Stream[];
}

@Injectable()
export class ClubExport {
  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly unitOfWork: UnitOfWork,
  ) {}

  async of(club: ClubFacts): Promise<Readable> {
    return pack(this.textOf(await this.snapshotOf(club)));
  }

  private snapshotOf(club: ClubFacts): Promise<Snapshot> {
    return this.unitOfWork.run(club, async ({ sql }) => {
      await sql('SET TRANSACTION ISOLATION LEVEL REPEATABLE READ');
      const tables = [];
      let streams: Stream[] = [];
      for (const table of await carriedTables(sql, this.store.projections)) {
        const { name, condition } = table;
        const text = name === 'events' ? '' : await selectLines(sql, table, condition, [club.id]);
        tables.push({ table, text });
        if (name === 'streams')
          streams = await sql(`SELECT id, kind, version FROM streams WHERE ${condition}`, [
            club.id,
          ]);
      }
      return { header: headerLine(CLUB_FILE, await appliedMigrations(sql)), tables, streams };
    });
  }

  private async *textOf({ header, tables, streams }: Snapshot): AsyncGenerator<string> {
    const ids = new Ids();
    yield header;
    for (const { table, text } of tables) {
      yield headingLine(table);
      for await (const part of table.name === 'events' ? this.eventsOf(table, streams) : [text]) {
        ids.take(table, part.split('\n').slice(0, -1).map(valuesIn));
        yield part;
        await giveWay();
      }
    }
    yield headingLine(GONE) + ids.undefinedIds.map((id) => line([id])).join('');
  }

  private async *eventsOf(
    table: DatabaseTable,
    streams: readonly Stream[],
  ): AsyncGenerator<string> {
    const sql = sqlOn(this.database.pool);
    const page = 'stream_id = $1::uuid AND kind = $2 AND version > $3::int AND version <= $4::int';
    for (const { id, kind, version } of streams) {
      for (let after = 0; after < version; after += PAGE_SIZE) {
        const last = Math.min(after + PAGE_SIZE, version);
        const text = await selectLines(sql, table, page, [id, kind, after, last]);
        // Failing leaves the file without its seal, so nobody takes it for the whole club.
        if (text.split('\n').length <= last - after) throw new Error(`Events of ${id} are gone.`);
        yield text;
      }
    }
  }
}
