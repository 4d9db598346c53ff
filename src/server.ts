import type { AddressInfo } from 'node:net';
import { NestFactory } from '@nestjs/core';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { KeysService } from './access/keys.service.js';
import { AppModule } from './app.module.js';
import { serveOpenApi } from './openapi/openapi.js';
import type { Database, Host } from './platform/database/database.js';
import { migrate } from './platform/database/migrate.js';
import { openDatabase } from './platform/database/open-database.js';
import { isOutage } from './platform/database/outage.js';
import { cannotUse } from './platform/database/postgres-server.js';
import { createAdapter } from './platform/http/adapter.js';
import { takeLocalCall } from './platform/http/local-calls.js';
import { nestLogger } from './platform/http/logging.js';
import { JobRunner } from './platform/jobs/job-runner.js';
import { type Settings, SetupError } from './platform/settings.js';
import { SYSTEM_CLOCK } from './platform/time/clock.js';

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
  let stopped: Promise<void> | undefined;
  const close = async (): Promise<void> => {
    await app?.get(JobRunner).stop();
    await app?.close();
    await database.close();
  };
  const stop = (): Promise<void> => (stopped ??= close());

  try {
    await migrate(database.pool);
    app = await createApp(database, settings, clock);
    serveOpenApi(app);
    const url = await listen(app, settings);
    const host = hostOf(app);
    database.serve(host);
    app.get(JobRunner).start(host.onTrouble);
    // Only now, or a start that failed would use up the one showing of the key.
    const newAdminKey =
      settings.adminKey === null ? await app.get(KeysService).makeFirstAdminKey() : null;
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
  const module = await AppModule.on(database, settings, clock);
  return NestFactory.create<NestFastifyApplication>(module, adapter, {
    abortOnError: false,
    bodyParser: false,
    logger: nestLogger(adapter.getInstance().log),
  });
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
  await app.init();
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
  return `http://${host.includes(':') ? `[${host}]` : host}:${bound.port}`;
}
