import type { IncomingMessage, ServerResponse } from 'node:http';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyAdapter } from '@nestjs/platform-fastify';
import type { RouteOptions } from 'fastify';
import { UnconfirmedPremise } from '../platform/event-store/premise.js';
import { headersOfJson } from '../platform/http/headers.js';
import { sendProblem } from '../platform/http/problem.filter.js';
import { Problem } from '../platform/http/problem.js';
import { Repeat, type Written } from '../platform/idempotency/retries.js';
import { Settings } from '../platform/settings.js';
import { AccessGuard } from './access.guard.js';
import type { AuthenticatedRequest, ClubCaller } from './caller.js';
import { RateLimits } from './rate-limits.js';
import { type RouteSpec, specOf } from './route.js';

/** Several times a roll's. */
const MAX_BODY_BYTES = 512;

type Write = (caller: ClubCaller, parameters: object, body: unknown) => Promise<Written<object>>;

type Listener = (answer: { method: string; route: string; status: number }, ms: number) => void;

interface Failure {
  readonly error: unknown;
  /** What the guard would have noted on the request, for the log. */
  readonly noted: Pick<AuthenticatedRequest, 'caller' | 'params'>;
}

interface DirectRoute {
  readonly url: string;
  readonly pattern: RegExp;
  /** Of the parameters that the pattern captures. */
  readonly names: readonly string[];
  readonly spec: RouteSpec;
  readonly write: Write;
}

/**
 * Stores an ordinary roll without Fastify, Nest or a look-up of its key. Only a write that succeeds
 * is answered here. Every other request goes on to its route with its body unread, so refusals have
 * one home.
 */
@Injectable()
export class DirectRoutes {
  private readonly routes: DirectRoute[] = [];
  private readonly listeners: Listener[] = [];
  /** The route answers with these, and does not try again: a hung database would be waited for twice. */
  private readonly failures = new WeakMap<IncomingMessage, Failure>();
  private reading: Promise<void> | undefined;

  constructor(
    private readonly host: HttpAdapterHost<FastifyAdapter>,
    private readonly guard: AccessGuard,
    private readonly limits: RateLimits,
    { logLevel }: Settings,
  ) {
    // At this level Fastify logs every request.
    if (logLevel !== 'debug') this.intercept();
  }

  /** `write` does what a POST's handler and its pipes do, and must run its command on the caller's premise. */
  add(handler: object, write: Write): void {
    const spec = specOf(handler);
    if (!spec) throw new Error('The handler of a direct route needs a @Route.');
    this.host.httpAdapter.getInstance().addHook('onRoute', (route: RouteOptions) => {
      if (Reflect.get(route.config ?? {}, 'spec') !== spec) return;
      const { url } = route;
      const pattern = new RegExp(`^${url.replace(/:\w+/g, '([\\w-]+)')}$`);
      this.routes.push({ url, pattern, names: url.match(/(?<=:)\w+/g) ?? [], spec, write });
      route.onRequest = (request, reply, done) => {
        const failure = this.failures.get(request.raw);
        Object.assign(request, failure?.noted);
        if (failure) sendProblem(reply, failure.error);
        else done();
      };
    });
  }

  /** Fastify's hooks do not hear of these answers. */
  onAnswer(listener: Listener): void {
    this.listeners.push(listener);
  }

  private intercept(): void {
    const fastify = this.host.httpAdapter.getInstance();
    fastify.addHook('preClose', (done) => {
      this.routes.length = 0;
      done();
    });
    fastify.server.removeAllListeners('request').on('request', (request, response) => {
      const route =
        isSmallJsonPost(request) &&
        this.routes.find(({ pattern }) => pattern.test(request.url ?? ''));
      if (route) void this.serve(route, request, response);
      else fastify.routing(request, response);
    });
  }

  private async serve(
    route: DirectRoute,
    request: IncomingMessage,
    response: ServerResponse,
  ): Promise<void> {
    const startedAt = performance.now();
    await this.allSocketsRead();
    const written = await this.tryToWrite(route, request);
    if (written === undefined) {
      this.host.httpAdapter.getInstance().routing(request, response);
      return;
    }
    const isRepeat = written instanceof Repeat;
    const status = isRepeat ? 200 : (route.spec.status ?? 200);
    const json = JSON.stringify(isRepeat ? written.body : written);
    response.writeHead(status, headersOfJson(request, json));
    request.resume();
    for (const listener of this.listeners)
      listener({ method: 'POST', route: route.url, status }, performance.now() - startedAt);
    process.nextTick(() => response.end(json));
  }

  /**
   * Code runs far slower just after a system call. So rolls that arrive together are all read, then all
   * worked on, and then all answered.
   */
  private allSocketsRead(): Promise<void> {
    return (this.reading ??= nextTurn().then(() => {
      this.reading = undefined;
    }));
  }

  /** Gives the answer if the write succeeded. */
  private async tryToWrite(
    { pattern, names, spec, write }: DirectRoute,
    request: IncomingMessage,
  ): Promise<Written<object> | undefined> {
    const body = peekAtJson(request);
    if (body === undefined) return undefined;
    const values = pattern.exec(request.url ?? '') ?? [];
    const parameters: Record<string, unknown> = {};
    names.forEach((name, at) => (parameters[name] = values[at + 1]));

    let charged: ClubCaller | undefined;
    try {
      const caller = await this.guard.presume(request, parameters, spec);
      if (!caller || !this.limits.spendOfKey(caller)) return undefined;
      charged = caller;
      return await write(caller, parameters, body);
    } catch (error) {
      const restsOnPremise = error instanceof Problem || error instanceof UnconfirmedPremise;
      if (!restsOnPremise || charged?.premise?.confirmed) {
        const noted = { caller: charged, params: parameters };
        this.failures.set(request, { error, noted });
      } else if (charged) {
        // The route will charge for it again.
        this.limits.refund(charged);
      }
    }
    return undefined;
  }
}

function isSmallJsonPost({ method, headers }: IncomingMessage): boolean {
  return (
    method === 'POST' &&
    headers['content-type'] === 'application/json' &&
    Number(headers['content-length']) <= MAX_BODY_BYTES
  );
}

/** Undefined unless the whole body is here and is JSON. It is left in the request. */
function peekAtJson(request: IncomingMessage): unknown {
  if (!request.complete || request.readableLength === 0) return undefined;
  const bytes = request.read() as Buffer;
  request.unshift(bytes);
  try {
    return JSON.parse(bytes.toString());
  } catch {
    return undefined;
  }
}
