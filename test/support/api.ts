import { Agent } from 'node:http';
import { expect } from '@jest/globals';
import type { Response } from 'supertest';
import type { Contract } from './contract.js';
import { importOnce } from './import-once.js';

const { default: request } = await importOnce('supertest');

export const ADMIN_KEY = 'admin-key-for-tests';

export interface Target {
  url: string;
  contract: Contract;
}

/** The contract that a running server publishes. */
export async function contractOf(url: string): Promise<Contract> {
  return (await importOnce('test/support/contract.js')).Contract.of(url);
}

const agent = new Agent({ keepAlive: true });

/** The API as one key sees it. Every answer is checked against the OpenAPI document. */
export class Api {
  constructor(
    readonly target: Target,
    readonly key: string | null,
  ) {}

  withKey(key: string | null) {
    return new Api(this.target, key);
  }

  async send(
    method: string,
    path: string,
    body?,
    headers: Record<string, string> = {},
  ): Promise<Response> {
    const call = request(this.target.url)[method](path).agent(agent).set(headers);
    if (this.key !== null) call.auth(this.key, { type: 'bearer' });
    const response = await call.send(body);
    this.target.contract.check(method, path, response);
    return response;
  }

  /** These give the whole response, whatever its status. */
  readonly try = {
    get: (path: string) => this.send('get', path),
    post: (path: string, body: unknown = {}) => this.send('post', path, body),
    put: (path: string, body: unknown = {}) => this.send('put', path, body),
    patch: (path: string, body: unknown) => this.send('patch', path, body),
    delete: (path: string) => this.send('delete', path),
  };

  /** These insist on success, and give the body. */
  get = (path: string) => bodyOf(this.try.get(path));
  post = (path: string, body?: unknown) => bodyOf(this.try.post(path, body));
  put = (path: string, body?: unknown) => bodyOf(this.try.put(path, body));
  patch = (path: string, body: unknown) => bodyOf(this.try.patch(path, body));
  delete = (path: string) => bodyOf(this.try.delete(path));

  /** Every item of a list, through all its pages. */
  async all(path: string) {
    const first = `${path}${path.includes('?') ? '&' : '?'}limit=1000`;
    let page = await this.get(first);
    const items = [...page.items];
    while (page.nextCursor !== null) {
      page = await this.get(`${first}&cursor=${page.nextCursor}`);
      items.push(...page.items);
    }
    return items;
  }
}

async function bodyOf(call: Promise<Response>) {
  const { ok, status, body, text } = await call;
  if (!ok) throw new Error(`Expected success, but got ${status} ${text}`);
  return body;
}

/** Gives the problem document, for a closer look. */
export async function expectProblem(call: Promise<Response>, status: number, code: string) {
  const response = await call;
  expect({ status: response.status, type: response.type, body: response.body }).toMatchObject({
    status,
    type: 'application/problem+json',
    body: { status, code },
  });
  return response.body;
}

export async function expectInvalid(call: Promise<Response>, pointer: string) {
  const problem = await expectProblem(call, 400, 'invalid-request');
  expect(problem.errors.map((error) => error.pointer)).toContain(pointer);
  return problem;
}
