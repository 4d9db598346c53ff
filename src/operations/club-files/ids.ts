import type { DatabaseTable } from '../../platform/database/tables.js';
import type { Values } from '../table-lines.js';

/** The last table of a file: ids that it mentions of things that were deleted, such as a night. */
export const GONE: DatabaseTable = { name: 'gone', columns: [{ name: 'id', type: 'uuid' }] };

/** Every spelling that Postgres takes for a uuid. */
const ID = /^\{?(?:[\da-f]{4}-?){8}\}?$/i;

/** The ids that a file's rows define, and those that its rows and events refer to. */
export class Ids {
  readonly defined = new Set<string>();
  /** As they are spelt. */
  private readonly mentioned = new Set<string>();

  /** Throws if a value is malformed. */
  take({ name: table, columns }: DatabaseTable, rows: readonly Values[]): void {
    // An event refers by `playerId` and the like. Its `id` is that of a roll or a request, and refers to nothing.
    const ownId = table === 'events' ? 'id' : undefined;
    for (const values of rows) {
      columns.forEach(({ name, type }, index) => {
        const text = values[index] ?? null;
        if (text === null) return;
        if (type === 'uuid' && name === 'id') this.defined.add(plain(text));
        else if (type === 'uuid') this.mentioned.add(text);
        else if (type === 'uuid[]') this.mention(text.match(/[^{},"\s]+/g));
        else if (type.startsWith('json')) this.mention(JSON.parse(text), ownId);
      });
    }
  }

  get undefinedIds(): string[] {
    return [...new Set([...this.mentioned].map(plain))].filter((id) => !this.defined.has(id));
  }

  private mention(value: unknown, exceptKey?: string): void {
    if (typeof value === 'string') {
      if (value.length >= 32 && ID.test(value)) this.mentioned.add(value);
    } else if (typeof value === 'object' && value !== null) {
      for (const [key, each] of Object.entries(value)) {
        this.mention(key);
        if (key !== exceptKey) this.mention(each, exceptKey);
      }
    }
  }
}

function plain(id: string): string {
  return id
    .toLowerCase()
    .replace(/[{}-]/g, '')
    .replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}
