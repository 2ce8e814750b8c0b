// The service worker, which keeps the site for use without a network.
export {};

declare const self: ServiceWorkerGlobalScope;
/** make_site.py fills these in. */
declare const FILES: string[];
declare const VERSION: string;

// Several sites may share an origin, and so its caches.
const family = `granary ${self.registration.scope} `;

self.addEventListener('install', (event) => {
  const requests = FILES.map((file) => new Request(file, {cache: file === './' ? 'reload' : 'default'}));
  event.waitUntil(caches.open(family + VERSION).then((cache) => cache.addAll(requests)).then(() => self.skipWaiting()));
});

self.addEventListener('activate', (event) => {
  event.waitUntil((async () => {
    const outdated = (await caches.keys()).filter((name) => name.startsWith(family) && name !== family + VERSION);
    await Promise.all(outdated.map((name) => caches.delete(name)));
    await self.clients.claim();
  })());
});

/** The page comes from the network while there is one, so that a new version shows. Its parts never change. */
async function answer(request: Request): Promise<Response> {
  const cache = await caches.open(family + VERSION);
  if (request.mode !== 'navigate') return (await cache.match(request)) ?? fetch(request);
  try {
    return await fetch(request);
  } catch {
    return (await cache.match(request)) ?? (await cache.match('./')) ?? Response.error();
  }
}

self.addEventListener('fetch', (event) => {
  event.respondWith(answer(event.request));
});
