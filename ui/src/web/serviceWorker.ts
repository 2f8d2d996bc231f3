// Keeps one whole release for use offline. The next waits until every tab is closed, or the player asks for it.

/** The build puts it in. */
declare const RELEASE: { id: string; files: string[] };

interface Errand extends Event {
  request: Request;
  waitUntil: (work: Promise<unknown>) => void;
  respondWith: (response: Promise<Response>) => void;
}

/** TypeScript cannot have a service worker's library beside a page's. */
const worker = self as unknown as {
  registration: { scope: string };
  clients: { claim: () => Promise<void> };
  skipWaiting: () => Promise<void>;
  addEventListener: (type: string, listener: (event: Errand) => void) => void;
};

const { scope } = worker.registration;
/** Other things may be served from the same host. */
const OURS = `adjutant ${scope} `;
const CACHE = OURS + RELEASE.id;

async function keep(): Promise<void> {
  // A file with a hash in its name cannot be stale.
  const requests = ['./', ...RELEASE.files].map(
    (file) => new Request(file, { cache: file.startsWith('assets/') ? 'default' : 'reload' }),
  );
  await (await caches.open(CACHE)).addAll(requests);
}

async function takeOver(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** What a phone's share sheet has sent waits for the page, in `shared.ts`. */
async function receive(request: Request): Promise<Response> {
  await (await caches.open(`shared with ${scope}`)).put('shared', new Response(await request.formData()));
  return Response.redirect(`${scope}#/home`, 303);
}

async function serve(request: Request): Promise<Response> {
  if (request.method === 'POST' && request.url === `${scope}shared`) return receive(request);
  const address = request.url.replace(/[?#].*/, '').replace(/index\.html$/, '');
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener('install', (event) => event.waitUntil(keep()));
worker.addEventListener('activate', (event) => event.waitUntil(takeOver()));
worker.addEventListener('fetch', (event) => event.respondWith(serve(event.request)));
worker.addEventListener('message', () => worker.skipWaiting());

export {};
