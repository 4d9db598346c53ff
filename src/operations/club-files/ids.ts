import type { DatabaseTable } from '../../platform/database/tables.js';

/** The last table of a file: ids that it mentions of things that were deleted, such as a night. */
export const GONE: DatabaseTable = { name: 'gone', columns: [{ name: 'id', type: 'uuid' }] };

/** Every spelling that Postgres takes for a uuid. */
const ID = /^\{?(?:[\da-f]{4}-?){8}\}?$/i;

/** The ids that a file's rows define, and those that its rows and events refer to. */
export class Ids {
  readonly defined = new Set<string>();
  private readonly mentioned = new Set<string>();

  /** Each line has the values of `columns`, as Postgres's text. Throws if one is malformed. */
  take({ name: table, columns }: DatabaseTable, lines: readonly string[]): void {
    for (const line of lines) {
      const values = JSON.parse(line) as (string | null)[];
      columns.forEach(({ name, type }, index) => {
        const text = values[index] ?? null;
        if (text === null) return;
        if (type === 'uuid') (name === 'id' ? this.defined : this.mentioned).add(plain(text));
        else if (type === 'uuid[]') this.mention(text.match(/[^{},"\s]+/g));
        else if (type.startsWith('json')) {
          const value = JSON.parse(text) as { attempt?: unknown } | null;
          // A write's own id, such as a roll's, refers to nothing.
          if (table === 'events') delete value?.attempt;
          this.mention(value);
        }
      });
    }
  }

  get undefinedIds(): string[] {
    return [...this.mentioned].filter((id) => !this.defined.has(id));
  }

  private mention(value: unknown): void {
    if (typeof value === 'string') {
      if (value.length >= 32 && ID.test(value)) this.mentioned.add(plain(value));
    } else if (typeof value === 'object' && value !== null) {
      for (const [key, each] of Object.entries(value)) {
        this.mention(key);
        this.mention(each);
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
