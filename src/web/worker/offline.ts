// Lets a scorepad be reloaded with no connection. Browsers run it only on https and localhost.
declare const self: ServiceWorkerGlobalScope;

/** Every version uses this one cache, and overwrites what the one before left in it. */
const CACHE = 'headtable-scorepad';
/** Every table's page is the same document. */
const PAGE = '/table/any/1';
const FILES = [
  PAGE,
  '/assets/table.js',
  '/assets/pages.css',
  '/assets/icon.svg',
  '/assets/atkinson-hyperlegible-next-latin-400-normal.woff2',
  '/assets/atkinson-hyperlegible-next-latin-700-normal.woff2',
  '/assets/fredoka-latin-600-normal.woff2',
];
const SLOW_MS = 2500;

// Phones keep old tabs open for months, so a new worker does not wait for them to close.
self.addEventListener('install', (event) => {
  event.waitUntil(
    caches
      .open(CACHE)
      .then((cache) => cache.addAll(FILES))
      .then(() => self.skipWaiting()),
  );
});

self.addEventListener('activate', (event) => {
  event.waitUntil(self.clients.claim());
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const file = request.mode === 'navigate' ? PAGE : new URL(request.url).pathname;
  if (!FILES.includes(file)) return;
  // A slow download goes on behind the old copy, or a phone on a poor link would never update.
  const updating = update(file);
  const slow = new Promise((resolve) => setTimeout(resolve, SLOW_MS));
  event.waitUntil(updating);
  event.respondWith(
    Promise.race([updating, slow]).then(async () => (await caches.match(file)) ?? fetch(file)),
  );
});

async function update(file: string): Promise<void> {
  try {
    await (await caches.open(CACHE)).add(file);
  } catch {
    // The copy from last time will do.
  }
}

export {};
