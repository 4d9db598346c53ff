// Writes the client's types and routes from the built server's OpenAPI document.
// With --check it writes nothing, and fails if they have drifted.
import { readFileSync, writeFileSync } from 'node:fs';
import openapiTS, { astToString } from 'openapi-typescript';
import { readDocument } from './api-document.mjs';

const BANNER = '// Made from the OpenAPI document by `npm run generate:client`. Do not edit.\n\n';

// A model may have a field that is itself called "example".
const fieldLists = new WeakSet();
function withoutExamples(name, value) {
  if (name === 'properties') fieldLists.add(value);
  return /^examples?$/.test(name) && !fieldLists.has(this) ? undefined : value;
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

/** The names of the schemas that a part of the document refers to, directly or not. */
function namesIn(part, schemas, found = new Set()) {
  for (const [, name] of JSON.stringify(part).matchAll(/"#\/components\/schemas\/(\w+)"/g))
    if (!found.has(name)) namesIn(schemas[name], schemas, found.add(name));
  return found;
}

async function typesOf(document) {
  const { schemas } = document.components;
  // The client calls none of these. What they are sent is among the models.
  delete document.webhooks;
  const operations = operationsIn(document).map(({ operation }) => operation);
  // The client throws refusals, so they are no part of an answer's type.
  for (const operation of operations) {
    const answers = Object.entries(operation.responses).filter(([status]) => status < '300');
    operation.responses = Object.fromEntries(answers);
    // A method takes only path and query parameters.
    operation.parameters = operation.parameters.filter((each) => each.in !== 'header');
  }
  for (const [name, { properties }] of Object.entries(schemas)) {
    if (properties?.code?.const) delete schemas[name];
    // A program may read a field of `data` before it has tested the event's type.
    if (properties?.type?.const && properties.data) properties.data.additionalProperties = true;
  }
  // A program may build a body from optional parts, and leave it to the server to check its form.
  const bodies = operations.map(({ requestBody }) => requestBody);
  for (const name of namesIn(bodies, schemas))
    if (schemas[name].properties) delete schemas[name].oneOf;

  const types = await openapiTS(document, { alphabetize: true, defaultNonNullable: false });
  return astToString(types.filter(({ name }) => ['components', 'operations'].includes(name?.text)));
}

const document = JSON.parse(JSON.stringify(await readDocument(), withoutExamples));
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
