// Writes the client's types and routes from the built server's OpenAPI document.
// With --check it writes nothing, and fails if they have drifted.
import { readFileSync, writeFileSync } from 'node:fs';
import { NestFactory } from '@nestjs/core';
import openapiTS, { astToString } from 'openapi-typescript';
import { AppModule } from '../dist/app.module.js';
import { openApiDocument } from '../dist/openapi/openapi.js';
import { readSettings } from '../dist/platform/settings.js';

const BANNER = '// Made from the OpenAPI document by `npm run generate:client`. Do not edit.\n\n';

const withoutExamples = (name, value) => (/^examples?$/.test(name) ? undefined : value);

async function readDocument() {
  // A preview lists the modules and their controllers but constructs none, so it needs no database.
  const app = await NestFactory.createApplicationContext(AppModule.on(null, readSettings({})), {
    preview: true,
    logger: ['error'],
  });
  return JSON.parse(JSON.stringify(openApiDocument(app), withoutExamples));
}

const operationsIn = ({ paths }) =>
  Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ path, method, operation })),
  );

function routesOf(document) {
  const lines = operationsIn(document).map(({ path, method, operation }) => {
    const query = (operation.parameters ?? []).filter((each) => each.in === 'query');
    const { content } = operation.responses[200] ?? {};
    const answer = content && !content['application/json'] ? 'file' : 'json';
    const route = [method.toUpperCase(), path, query.map(({ name }) => name), answer];
    return `  ${operation.operationId}: ${JSON.stringify(route)},\n`;
  });
  return `export const ROUTES = {\n${lines.sort().join('')}} as const;\n`;
}

async function typesOf(document) {
  // The client throws refusals, so they are no part of an answer's type.
  for (const { operation } of operationsIn(document)) {
    const answers = Object.entries(operation.responses).filter(([status]) => status < '300');
    operation.responses = Object.fromEntries(answers);
  }
  // A program may read a field of `data` before it has tested the event's type.
  for (const { properties } of Object.values(document.components.schemas))
    if (properties?.type?.const && properties.data) properties.data.additionalProperties = true;
  const types = await openapiTS(document, { alphabetize: true, defaultNonNullable: false });
  return astToString(types.filter(({ name }) => ['components', 'operations'].includes(name?.text)));
}

const document = await readDocument();
const files = {
  'src/client/generated/routes.ts': BANNER + routesOf(document),
  'src/client/generated/api.ts': BANNER + (await typesOf(document)),
};

for (const [path, text] of Object.entries(files)) {
  if (!process.argv.includes('--check')) writeFileSync(path, text);
  else if (readFileSync(path, 'utf8') !== text) {
    console.error(`${path} has drifted from the API. Run: npm run generate:client`);
    process.exitCode = 1;
  }
}
