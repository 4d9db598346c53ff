import { expect, test } from '@jest/globals';
import { useSharedServer } from '../support/server.js';

const server = useSharedServer();

const PATHS = [
  '/desk',
  '/desk/seasons/some-season',
  '/board/some-night',
  '/table/some-night/1',
  '/standings/some-season',
  '/review/some-season',
];
const PAGES = ['/', ...PATHS, ...PATHS.map((path) => `${path}/`)];

test.each(PAGES)(
  '%s needs no key, and allows nothing inline or from another host',
  async (path) => {
    const response = await fetch(server.url + path);
    const policy = response.headers.get('content-security-policy').split('; ');
    const page = await response.text();

    expect([response.status, response.headers.get('content-type')]).toEqual([
      200,
      'text/html; charset=utf-8',
    ]);
    expect(policy).toContain("default-src 'none'");
    expect(policy.filter((directive) => !/^[a-z-]+ '(self|none)'$/.test(directive))).toEqual([]);
    expect(page).not.toMatch(/\/\/|style=|<style|<script>/);
  },
);

test('nothing from the address is put into a page', async () => {
  const page = async (night: string) => (await fetch(`${server.url}/board/${night}`)).text();
  expect(await page(encodeURIComponent('<b>"'))).toBe(await page('plain'));
});

test('the front page leads to the desk and the docs', async () => {
  const page = await (await fetch(server.url)).text();
  expect(page).toContain('href="/desk"');
  expect(page).toContain('href="/docs"');
});

test.each(['/assets/nothing.js', '/assets/', '/assets/..%2Fdocuments.js'])(
  '%s is refused with a problem document',
  async (path) => {
    const response = await fetch(server.url + path);
    expect([400, 404]).toContain(response.status);
    expect(response.headers.get('content-type')).toContain('application/problem+json');
  },
);

test.each(PAGES)(
  "%s may be in another site's frame only if it is the leaderboard or a review",
  async (path) => {
    const { headers } = await fetch(server.url + path);
    const shut = !/^\/(standings|review)\//.test(path);
    expect(headers.get('content-security-policy').includes("frame-ancestors 'none'")).toBe(shut);
    expect(headers.get('x-frame-options')).toBe(shut ? 'DENY' : null);
  },
);

test.each([
  ['/bord/some-night', 'text/html,*/*', 'text/html'],
  ['/table/some-night', 'text/html,*/*', 'text/html'],
  ['/bord/some-night', '*/*', 'application/problem+json'],
  ['/v1/nothing', 'text/html,*/*', 'application/problem+json'],
])('the mistyped address %s, asked for as %s, is answered in %s', async (path, accept, type) => {
  const { status, headers } = await fetch(server.url + path, { headers: { accept } });
  expect([status, headers.get('content-type')]).toEqual([404, expect.stringContaining(type)]);
});
