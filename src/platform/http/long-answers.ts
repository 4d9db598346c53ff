import type { FastifyInstance } from 'fastify';
import { type Steps, inSlices } from '../time/slices.js';

const ITEMS_PER_STEP = 200;

/** An answer with a long list, such as an import's rows, is written in slices, so that no roll waits for it. */
export function sliceLongAnswers(fastify: FastifyInstance): void {
  fastify.addHook('preSerialization', (_, reply, answer, done) => {
    if (!Object.values(answer ?? {}).some(isLongList)) {
      done(null, answer);
      return;
    }
    inSlices(jsonOf(answer as object)).then((json) => {
      // Fastify takes a buffer here too, though its types do not say so.
      reply.serializer(() => json as unknown as string);
      done(null, answer);
    }, done);
  });
}

function isLongList(value: unknown): value is unknown[] {
  return Array.isArray(value) && value.length > ITEMS_PER_STEP;
}

function* jsonOf(answer: object): Steps<Buffer> {
  const parts: Buffer[] = [];
  for (const [name, value] of Object.entries(answer)) {
    if (value === undefined) continue;
    const start = `${parts.length === 0 ? '{' : ','}${JSON.stringify(name)}:`;
    if (!isLongList(value)) {
      parts.push(Buffer.from(start + JSON.stringify(value)));
      continue;
    }
    for (let from = 0; from < value.length; from += ITEMS_PER_STEP) {
      const items = JSON.stringify(value.slice(from, from + ITEMS_PER_STEP)).slice(1, -1);
      parts.push(Buffer.from(`${from === 0 ? `${start}[` : ','}${items}`));
      yield;
    }
    parts.push(Buffer.from(']'));
  }
  return Buffer.concat([...parts, Buffer.from('}')]);
}
