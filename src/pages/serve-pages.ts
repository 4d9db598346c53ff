import { fileURLToPath } from 'node:url';
import { fastifyStatic } from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { HOME, pageRunning } from './documents.js';
import { PAGES } from './list.js';

/** Found from the package's root, so that it is the same from src and from dist. */
const ASSETS = fileURLToPath(new URL('../../dist/pages/assets', import.meta.url));

const POLICY = [
  "default-src 'none'",
  ...['script', 'style', 'img', 'font', 'connect', 'worker'].map((kind) => `${kind}-src 'self'`),
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

export const PAGE_HEADERS = {
  'content-security-policy': `${POLICY}; frame-ancestors 'none'`,
  'cache-control': 'no-cache',
  'service-worker-allowed': '/table/',
};

const DOCUMENTS = new Map([['/', { html: HOME, embeddable: false }]]);
for (const [script, { title, path, routed, embeddable = false }] of Object.entries(PAGES)) {
  const document = { html: pageRunning(script, title), embeddable };
  DOCUMENTS.set(path, document).set(routed ? `${path}/*` : `${path}/`, document);
}

export async function servePages(pages: FastifyInstance): Promise<void> {
  pages.addHook('onRequest', (_, reply, done) => {
    void reply.headers(PAGE_HEADERS);
    done();
  });
  for (const [path, { html, embeddable }] of DOCUMENTS) {
    pages.get(path, (_, reply) => {
      if (embeddable)
        void reply.removeHeader('x-frame-options').header('content-security-policy', POLICY);
      return reply.type('text/html; charset=utf-8').send(html);
    });
  }
  await pages.register(fastifyStatic, {
    root: ASSETS,
    prefix: '/assets/',
    index: false,
    cacheControl: false,
    decorateReply: false,
    suppressWarning: true,
  });
}
