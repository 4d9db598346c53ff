/** Something the operator must put right. The command line shows its message and nothing else. */
export class SetupError extends Error {}

/** A class, so that Nest can inject it. */
export abstract class Settings {
  abstract readonly port: number;
  abstract readonly host: string;
  abstract readonly databaseUrl: string | null;
  /** Null keeps the embedded database in memory. */
  abstract readonly dataDir: string | null;
  abstract readonly adminKey: string | null;
  abstract readonly heartbeatMs: number;
}

type Environment = Readonly<Record<string, string | undefined>>;

export function readSettings(env: Environment): Settings {
  const text = (name: string): string | null => env[name]?.trim() || null;

  const whole = (name: string, min: number, max: number): number | null => {
    const value = text(name);
    if (value === null) return null;
    if (/^\d+$/.test(value) && Number(value) >= min && Number(value) <= max) return Number(value);
    throw new SetupError(`${name} must be a whole number from ${min} to ${max}, not "${value}".`);
  };

  const databaseUrl = text('DATABASE_URL');
  if (databaseUrl !== null && !/^postgres(ql)?:\/\//.test(databaseUrl)) {
    throw new SetupError('DATABASE_URL must look like postgres://user:password@host:5432/name.');
  }
  const adminKey = text('HEADTABLE_ADMIN_KEY');
  if (adminKey !== null && !/^[\x21-\x7e]+$/.test(adminKey)) {
    throw new SetupError(
      'HEADTABLE_ADMIN_KEY travels in a header, so it must be ASCII without spaces.',
    );
  }

  return {
    port: whole('PORT', 0, 65_535) ?? 3000,
    host: text('HOST') ?? '127.0.0.1',
    databaseUrl,
    dataDir: text('HEADTABLE_DATA_DIR') ?? './headtable-data',
    adminKey,
    heartbeatMs: whole('HEADTABLE_HEARTBEAT_MS', 50, 300_000) ?? 15_000,
  };
}
