import type { INestApplication } from '@nestjs/common';
import { ModulesContainer } from '@nestjs/core';
import { type OpenAPIObject, SwaggerModule } from '@nestjs/swagger';
import { modelSchemas } from '../platform/http/models.js';
import { namedSchemas } from '../platform/http/named-shapes.js';
import { VERSION } from '../platform/version.js';
import { groupsInOrder } from './audiences.js';
import { operationOf } from './operation.js';
import { problemSchemas } from './problems.js';
import { RouteCatalogue } from './route-catalogue.js';
import { webhookOperations } from './webhooks.js';

const INTRODUCTION = `Headtable runs a club's Bunko and Tablero nights.

## How to begin

Press **Authorize** and paste a key. \`GET /v1/me\` then says what the key is, and gives its \`clubId\`. The operations below are grouped by whom they are for.

| For | The key comes from | First calls |
| --- | --- | --- |
| **Organisers** set up a club and run its nights | The desk, under Club; or \`POST /v1/clubs\` with the admin's key | \`POST /v1/clubs/{club}/players\`, \`…/seasons\`, \`POST /v1/seasons/{season}/nights\`, \`POST /v1/nights/{night}/start\` |
| **Frontends** are scorepads, boards and leaderboards | \`POST /v1/nights/{night}/table-keys\`; or a \`viewer\` key from an organiser | \`POST …/rounds/{round}/bells\`, \`POST …/tables/{table}/rolls\`, \`GET /v1/nights/{night}/live\`, \`GET /v1/seasons/{season}/standings\` |
| **Members** answer, host and keep score | \`POST /v1/sign-ins\`, an invitation, or the club's link to join | \`GET /v1/players/{player}/plans\`, \`PUT /v1/nights/{night}/rsvps/{player}\`, \`GET /v1/players/{player}/duties\` |

## On every route

- Send a key as \`Authorization: Bearer …\`. Each route lists the keys that may call it.
- Every write can be sent again. Give it an \`Idempotency-Key\` header or, in a POST or PUT, an \`id\` of your own, and a roll or action its \`number\`: a repeat answers 200 and records nothing.
- Lists are \`{items, nextCursor}\`, and take \`limit\` and \`cursor\`.
- Times go out with the club's offset. One that comes in without an offset is on the club's wall clock. Money is in whole minor units.
- Errors are RFC 9457 problem documents with a stable \`code\`. A refused request changes nothing. Unknown fields are refused, and so are unknown query parameters.
- Ignore fields, and tolerate statuses, event types and error codes, that you do not know.`;

const SECURITY_SCHEMES = {
  key: { type: 'http', scheme: 'bearer' },
  keyInQuery: {
    type: 'apiKey',
    in: 'query',
    name: 'key',
    description: "For feeds that are opened by address. Not an organiser's key, nor the admin's.",
  },
};

export function openApiDocument(app: INestApplication): OpenAPIObject {
  const paths: Record<string, object> = {};
  const routes = new RouteCatalogue(app.get(ModulesContainer)).all;
  for (const route of routes) {
    paths[route.path] = { ...paths[route.path], [route.method]: operationOf(route) };
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Headtable', version: VERSION, description: INTRODUCTION },
    servers: [{ url: '/' }],
    tags: groupsInOrder(routes),
    paths,
    webhooks: webhookOperations(),
    components: {
      schemas: { ...modelSchemas(), ...namedSchemas(), ...problemSchemas() },
      securitySchemes: SECURITY_SCHEMES,
    },
  } as OpenAPIObject;
}

export function serveOpenApi(app: INestApplication): void {
  SwaggerModule.setup('docs', app, openApiDocument(app), {
    jsonDocumentUrl: 'openapi.json',
    raw: ['json'],
    customSiteTitle: 'Headtable API',
    swaggerOptions: { validatorUrl: null, docExpansion: 'none', defaultModelsExpandDepth: 0 },
  });
}
