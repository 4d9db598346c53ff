import { NestFactory } from '@nestjs/core';
import { AppModule } from '../dist/app.module.js';
import { openApiDocument } from '../dist/openapi/openapi.js';
import { readSettings } from '../dist/platform/settings.js';

/** The OpenAPI document of the built server. */
export async function readDocument() {
  // A preview lists the modules and their controllers but constructs none, so it needs no database.
  const app = await NestFactory.createApplicationContext(AppModule.on(null, readSettings({})), {
    preview: true,
    logger: ['error'],
  });
  return openApiDocument(app);
}
