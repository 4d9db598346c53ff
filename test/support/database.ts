import { randomUUID } from 'node:crypto';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe } from '@jest/globals';
import { importOnce } from './import-once.js';

const { default: pg } = await importOnce('pg');

/** With this set, the tests run on that Postgres server instead of the embedded database. */
const SERVER_URL = process.env.TEST_DATABASE_URL;

/** For what the embedded database cannot show, having one connection: races and replicas. */
export const describeOnPostgresServer = SERVER_URL ? describe : describe.skip;

export interface TestDatabase {
  /** The settings that lead to it, as environment variables. */
  env: Record<string, string>;
  remove(): Promise<void>;
}

/** An empty database, of whichever kind this run is for. */
export async function createDatabase(): Promise<TestDatabase> {
  return SERVER_URL ? createOnServer(SERVER_URL) : createEmbedded();
}

/** For a server that is never killed. The embedded one is migrated already, and waits for no disk. */
export async function createQuickDatabase(): Promise<TestDatabase> {
  return SERVER_URL
    ? createOnServer(SERVER_URL)
    : createEmbedded(process.env.TEST_MIGRATED_DATABASE);
}

export function createEmbedded(template = process.env.TEST_EMPTY_DATABASE): TestDatabase {
  const folder = mkdtempSync(join(tmpdir(), 'headtable-test-'));
  cpSync(template, folder, { recursive: true });
  return {
    env: { HEADTABLE_DATA_DIR: folder },
    remove: async () => rmSync(folder, { recursive: true, force: true }),
  };
}

async function createOnServer(serverUrl: string): Promise<TestDatabase> {
  const name = `headtable_${randomUUID().replaceAll('-', '')}`;
  const run = async (statement: string) => {
    const client = new pg.Client(serverUrl);
    await client.connect();
    await client.query(statement).finally(() => client.end());
  };
  await run(`CREATE DATABASE ${name}`);
  const url = new URL(serverUrl);
  url.pathname = name;
  return {
    env: { DATABASE_URL: url.href },
    remove: () => run(`DROP DATABASE ${name} WITH (FORCE)`),
  };
}
