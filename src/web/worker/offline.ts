// Lets a scorepad be reloaded with no connection. Browsers run it only on https and localhost.
declare const self: ServiceWorkerGlobalScope;

const CACHE = 'headtable-scorepad';
/** Every table's page is the same document. */
const PAGE = '/table/any/1';
const FILES = [
  PAGE,
  '/assets/table.js',
  '/assets/pages.css',
  '/assets/atkinson-hyperlegible-next-latin-400-normal.woff2',
  '/assets/atkinson-hyperlegible-next-latin-700-normal.woff2',
  '/assets/fredoka-latin-600-normal.woff2',
];
const PATIENCE_MS = 4000;

self.addEventListener('install', (event) => {
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(FILES)));
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const file = request.mode === 'navigate' ? PAGE : new URL(request.url).pathname;
  if (FILES.includes(file)) event.respondWith(freshOrKept(file));
});

async function freshOrKept(file: string): Promise<Response> {
  const cache = await caches.open(CACHE);
  try {
    const fresh = await fetch(file, { signal: AbortSignal.timeout(PATIENCE_MS) });
    if (fresh.ok) await cache.put(file, fresh);
  } catch {
    // The copy from last time will do.
  }
  return (await cache.match(file)) ?? fetch(file);
}

export {};
