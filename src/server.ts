import type { AddressInfo } from 'node:net';
import { NestFactory } from '@nestjs/core';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { KeysService } from './access/keys.service.js';
import { AppModule } from './app.module.js';
import { openDatabase } from './database/open-database.js';
import { createAdapter } from './http/adapter.js';
import { serveOpenApi } from './http/openapi.js';
import { type Settings, SetupError } from './settings.js';

export interface Server {
  readonly app: NestFastifyApplication;
  readonly url: string;
  /** The admin key, if this start made one. It cannot be shown again. */
  readonly newAdminKey: string | null;
  /** Finishes the requests in hand, ends the feeds and closes the database. */
  readonly stop: () => Promise<void>;
}

export async function startServer(settings: Settings): Promise<Server> {
  const database = await openDatabase(settings);
  const app = await NestFactory.create<NestFastifyApplication>(
    AppModule.on(database, settings),
    createAdapter(),
    {
      abortOnError: false,
      bodyParser: false,
      logger: ['error', 'warn'],
    },
  );
  const stop = async (): Promise<void> => {
    await app.close();
    await database.close();
  };

  try {
    serveOpenApi(app);
    const url = await listen(app, settings);
    // Only now, or a start that failed would use up the one showing of the key.
    const newAdminKey =
      settings.adminKey === null ? await app.get(KeysService).makeFirstAdminKey() : null;
    return { app, url, newAdminKey, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

async function listen(app: NestFastifyApplication, { port, host }: Settings): Promise<string> {
  await app.init();
  try {
    await app.getHttpAdapter().getInstance().listen({ port, host });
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
