import type { Settings } from '../settings.js';
import type { Database } from './database.js';
import { connectToServer } from './postgres-server.js';

/** Opens the database that the settings name, as it is: its schema may be old, or missing. */
export async function openDatabase(settings: Settings): Promise<Database> {
  if (settings.databaseUrl !== null)
    return connectToServer(settings.databaseUrl, settings.databaseTimeoutMs);
  // Loaded only when needed, as it brings the whole of Postgres with it.
  const { openEmbedded } = await import('./embedded.js');
  return openEmbedded(settings.dataDir);
}
