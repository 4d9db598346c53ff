import type { FastifyRequest, LightMyRequestResponse } from 'fastify';
import type { ProblemDocument } from '../platform/http/problem.dto.js';
import type { ProblemCode } from '../platform/http/problem-codes.js';
import { Problem } from '../platform/http/problem.js';

/**
 * What the sender of a write would get from a GET of `path`, whose parameters are the write's.
 * It goes through the route itself, so it shows no more than her key may see. A refusal is thrown.
 */
export async function readBack(
  request: FastifyRequest,
  path: string,
): Promise<LightMyRequestResponse> {
  const parameters = request.params as Record<string, string | number>;
  const { authorization } = request.headers;
  const answer = await request.server.inject({
    url: path.replace(/\{(\w+)\}/g, (_, name: string) => String(parameters[name])),
    headers: { 'x-request-id': request.id, ...(authorization && { authorization }) },
    remoteAddress: request.ip,
  });
  if (answer.statusCode === 200) return answer;
  const { code, detail } = answer.json<ProblemDocument>();
  const wait = answer.headers['retry-after'];
  throw new Problem(code as ProblemCode, detail, {}, wait ? { 'retry-after': wait } : {});
}
