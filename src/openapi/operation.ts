import { DUTY_HOLDERS } from '../access/duties.js';
import { pathParameter } from '../access/path-parameters.js';
import type { Media, RouteSpec } from '../access/route.js';
import { model, propertiesOf } from '../platform/http/models.js';
import type { ProblemCode } from '../platform/http/problem-codes.js';
import type { Shape } from '../platform/http/shapes.js';
import { MAX_HEADER_CHARACTERS } from '../platform/idempotency/request-keys.js';
import { groupOf } from './audiences.js';
import { problemResponses } from './problems.js';
import { type CataloguedRoute, refusesUnknownQuery } from './route-catalogue.js';

/** One route as an OpenAPI operation. */
export function operationOf(route: CataloguedRoute): object {
  const { spec } = route;
  const codes = codesOf(route);
  const keys = spec.keys.map((role) => (role === 'public' ? 'none, in a public club' : role));
  const onDuty = spec.duties?.map((duty) => `Also the member key of ${DUTY_HOLDERS[duty]}.`) ?? [];
  return {
    operationId: route.name,
    tags: [groupOf(route)],
    summary: spec.summary,
    description: [spec.description, `**Keys:** ${keys.join('; ')}.`, ...onDuty]
      .filter(Boolean)
      .join('\n\n'),
    security: securityOf(spec),
    parameters: parametersOf(route),
    requestBody: requestBodyOf(route),
    responses: {
      ...answersOf(spec),
      ...(isTagged(route) && NOT_MODIFIED),
      ...problemResponses(codes),
    },
    'x-keys': spec.keys,
    'x-duties': spec.duties,
    'x-error-codes': codes,
  };
}

const NOT_MODIFIED = {
  304: { description: 'The answer is still the one whose `ETag` was sent in `If-None-Match`.' },
};

/** Feeds and downloads are sent as they are made, and so have no tag. */
function isTagged({ method, spec: { answer } }: CataloguedRoute): boolean {
  if (method !== 'get' || !answer) return false;
  return 'schema' in answer || answer.mediaTypes.includes('text/calendar');
}

function securityOf({ keys, keyInQuery }: RouteSpec): object[] {
  if (keys.includes('anyone')) return [];
  return [
    { key: [] },
    ...(keyInQuery ? [{ keyInQuery: [] }] : []),
    ...(keys.includes('public') ? [{}] : []),
  ];
}

const IDEMPOTENCY_KEY = {
  name: 'Idempotency-Key',
  in: 'header',
  description: 'Any text of your own. A repeat with the same one records nothing.',
  schema: { type: 'string', minLength: 1, maxLength: MAX_HEADER_CHARACTERS },
};

const IF_MATCH = {
  name: 'If-Match',
  in: 'header',
  description: "The `ETag` of this address's GET. If that would now differ, nothing is changed.",
  schema: { type: 'string' },
};

function parametersOf({ method, path, query }: CataloguedRoute): object[] {
  const inPath = (path.match(/(?<=\{)\w+/g) ?? []).map((name) => {
    const [{ schema, example }, description] = pathParameter(name);
    return { name, in: 'path', required: true, description, schema, example };
  });
  const inQuery = [...(query ? propertiesOf(query) : [])].map(([name, { shape, ...about }]) => ({
    name,
    in: 'query',
    ...about,
    schema: shape.schema,
  }));
  return [
    ...inPath,
    ...inQuery,
    ...(method === 'get' ? [] : [IDEMPOTENCY_KEY]),
    ...(method === 'patch' ? [IF_MATCH] : []),
  ];
}

function requestBodyOf({ spec, body }: CataloguedRoute): object | undefined {
  if (spec.upload) return { required: true, content: contentOf(spec.upload) };
  return body && { required: true, content: contentOf({ ...model(body), example: spec.example }) };
}

function contentOf(body: Shape | Media): object {
  if ('schema' in body)
    return { 'application/json': { schema: body.schema, example: body.example } };
  const media = {
    schema: { type: 'string' },
    example: body.example,
    'x-event-schema': body.eventSchema,
  };
  return Object.fromEntries(body.mediaTypes.map((type) => [type, media]));
}

function answersOf({ status, answer }: RouteSpec): object {
  const content = answer ? contentOf(answer) : undefined;
  const description = (answer && 'description' in answer ? answer.description : null) ?? 'Done.';
  if (status !== 201) return { [status ?? 200]: { description, content } };
  return {
    200: { description: 'A repeat: nothing was recorded, and this is the present state.', content },
    201: { description: 'Recorded.', content },
  };
}

function codesOf(route: CataloguedRoute): ProblemCode[] {
  const { spec, method, path, body } = route;
  const guarded = !spec.keys.includes('anyone');
  const hasBody = body !== undefined || spec.upload !== undefined;
  const applies: [ProblemCode, boolean][] = [
    ['invalid-request', refusesUnknownQuery(route)],
    ['unauthenticated', guarded],
    ['forbidden', guarded],
    ['not-approved', guarded],
    ['not-found', path.includes('{')],
    ['too-large', hasBody],
    ['rate-limited', guarded || method !== 'get'],
    ['unavailable', true],
    ['id-taken', method !== 'get'],
    ['changed-since', method === 'patch'],
    ['wrong-game', spec.game !== undefined],
  ];
  return [
    ...new Set([
      ...applies.filter(([, yes]) => yes).map(([code]) => code),
      ...(spec.refusals ?? []),
    ]),
  ];
}
