import type { AddressInfo } from 'node:net';
import { NestFactory } from '@nestjs/core';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import type { FastifyBaseLogger } from 'fastify';
import { KeysService } from './access/keys.service.js';
import { AppModule } from './app.module.js';
import { serveOpenApi } from './openapi/openapi.js';
import { backUpBeforeMigrating } from './operations/backup-folder.js';
import { DailyBackups } from './operations/daily-backups.js';
import { Pruning } from './operations/pruning.js';
import type { Database, Host } from './platform/database/database.js';
import { migrate } from './platform/database/migrate.js';
import { openDatabase } from './platform/database/open-database.js';
import { isOutage } from './platform/database/outage.js';
import { cannotUse } from './platform/database/postgres-server.js';
import { Prisma } from './platform/database/prisma.js';
import { prepareToWrite } from './platform/database/requirements.js';
import { createAdapter } from './platform/http/adapter.js';
import { isEveryAddress, urlOf } from './platform/http/addresses.js';
import { takeLocalCall } from './platform/http/local-calls.js';
import { nestLogger } from './platform/http/logging.js';
import { JobRunner } from './platform/jobs/job-runner.js';
import { type Settings, SetupError } from './platform/settings.js';
import { SYSTEM_CLOCK } from './platform/time/clock.js';
import { ZONE_RULES_VERSION } from './platform/time/times.js';
import { VERSION } from './platform/version.js';
import { WallClocks } from './schedules/wall-clocks.js';

export interface Server {
  readonly app: NestFastifyApplication;
  readonly url: string;
  /** The admin key, if this start made one. It cannot be shown again. */
  readonly newAdminKey: string | null;
  /** Finishes the requests in hand, ends the feeds and closes the database. */
  readonly stop: () => Promise<void>;
}

export async function startServer(settings: Settings, clock = SYSTEM_CLOCK): Promise<Server> {
  const database = await openDatabase(settings);
  let app: NestFastifyApplication | undefined;
  let log: FastifyBaseLogger | undefined;
  let serving = false;
  let stopped: Promise<void> | undefined;
  const close = async (): Promise<void> => {
    if (serving) log?.info('stopping');
    await app?.close();
    await database.close();
    if (serving) log?.info('stopped');
  };
  const stop = (): Promise<void> => (stopped ??= close());

  try {
    const warnings = await prepareToWrite(database);
    const backup = await backUpBeforeMigrating(database, settings, clock.now());
    await migrate(database.pool);
    app = await createApp(database, settings, clock);
    log = app.getHttpAdapter().getInstance().log;
    serveOpenApi(app);
    // Prisma loads its query compiler at its first query, which would otherwise be somebody's roll.
    await app.get(Prisma).club.findFirst({ select: { id: true } });
    await app.init();
    await app.get(WallClocks).followRules();
    const url = await listen(app, settings);
    const host = hostOf(app);
    database.serve(host);
    // Not in a lifecycle hook, because the other commands make the application too.
    await app.get(DailyBackups).start(log);
    app.get(JobRunner).start(host.onTrouble);
    app.get(Pruning).start(host.onTrouble);
    // Only now, or a start that failed would use up the one showing of the key.
    const newAdminKey =
      settings.adminKey === null ? await app.get(KeysService).makeFirstAdminKey() : null;
    serving = true;
    log.info({ url, ...describeInstallation(database) }, 'started');
    if (backup !== null) log.info({ file: backup }, 'backed up before migrating');
    for (const warning of warnings) log.warn(warning);
    return { app, url, newAdminKey, stop };
  } catch (error) {
    await stop();
    throw settings.databaseUrl !== null && isOutage(error) ? cannotUse(error) : error;
  }
}

/** The application, not yet started. */
export async function createApp(
  database: Database,
  settings: Settings,
  clock = SYSTEM_CLOCK,
): Promise<NestFastifyApplication> {
  const adapter = await createAdapter(settings);
  const module = AppModule.on(database, settings, clock);
  return NestFactory.create<NestFastifyApplication>(module, adapter, {
    abortOnError: false,
    bodyParser: false,
    logger: nestLogger(adapter.getInstance().log),
  });
}

function describeInstallation({ url }: Database): object {
  return {
    version: VERSION,
    node: process.versions.node,
    zoneRules: ZONE_RULES_VERSION,
    database: url === null ? 'embedded' : 'server',
  };
}

function hostOf(app: NestFastifyApplication): Host {
  const { server, log } = app.getHttpAdapter().getInstance();
  return {
    onLocalCall: (socket) => {
      takeLocalCall(server, socket);
    },
    onTrouble: (err) => {
      log.error({ err }, 'background work failed');
    },
  };
}

async function listen(app: NestFastifyApplication, { port, host }: Settings): Promise<string> {
  const fastify = app.getHttpAdapter().getInstance();
  const { level } = fastify.log;
  try {
    // Fastify would log each address, which the command line says in plainer words.
    fastify.log.level = 'silent';
    await fastify.listen({ port, host });
    fastify.log.level = level;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE') throw new SetupError(`Port ${port} is in use. Set PORT to another.`);
    if (code)
      throw new SetupError(`Cannot listen on ${host}:${port} (${code}). Check HOST and PORT.`);
    throw error;
  }
  const bound = app.getHttpServer().address() as AddressInfo;
  return urlOf(isEveryAddress(host) ? '127.0.0.1' : host, bound.port);
}
