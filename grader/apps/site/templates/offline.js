// The site's service worker. It keeps a copy for a visit without a network, and passes a typed line
// to a Python that waits for it. SHARED never change under their names; OTHERS each have a digest.

const PATIENCE = 4000; // ms for the network, before a copy is used
const LONGEST_WAIT = 15_000; // ms; a browser ends a service worker that takes long to answer

const { scope } = registration;
const addressOf = (name) => new URL(name.startsWith("https:") ? name : name.split("/").map(encodeURIComponent).join("/"), scope).href;
const plain = (url) => decodeURIComponent(url.split(/[?#]/)[0].replace(/\/$/, "/index.html"));
const files = new Map([
  ...SHARED.map((name) => ({ url: addressOf(name), key: addressOf(name), isShared: true })),
  ...Object.entries(OTHERS).map(([name, digest]) => ({ url: addressOf(name), key: `${addressOf(name)}?${digest}` })),
].map((file) => [plain(file.url), file]));
const copies = () => caches.open(`grader:${scope}`);

async function keep({ url, key, isShared }) {
  const cache = await copies();
  if (await cache.match(key, { ignoreVary: true })) return;
  const response = await fetch(url, { cache: isShared ? "force-cache" : "no-cache" });
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  // A browser shows no page that is known to come from a redirection.
  await cache.put(key, response.redirected ? new Response(response.body, response) : response);
}

// What the open pages need comes first. If that fails, the copy of an earlier export is better.
async function install() {
  const pages = await clients.matchAll({ includeUncontrolled: true });
  const folders = [scope, ...pages.map(({ url }) => url)].map((url) => new URL(".", url).href);
  const needed = [...files.values()].filter(({ url, isShared }) => isShared || folders.includes(new URL(".", url).href));
  await Promise.all(needed.map(keep)).catch((error) => registration.active && Promise.reject(error));
  await skipWaiting();
}

async function activate() {
  const cache = await copies(), keys = new Set([...files.values()].map(({ key }) => key));
  for (const request of await cache.keys()) if (!keys.has(request.url)) await cache.delete(request);
  await clients.claim();
}

async function keepAll() {
  await clients.claim(); // a page that was reloaded with Shift has been without
  for (const file of files.values()) await keep(file).catch(() => {});
}

// A page comes from the network if it can, so that a new export shows at once.
async function answer(request, { key, isShared, url }) {
  const copy = await copies().then((cache) => cache.match(key, { ignoreVary: true })).catch(() => {});
  if (!copy) return fetch(request);
  if (isShared || url.endsWith(".pickle")) return copy;
  const fresh = fetch(request.url, { cache: "no-cache", redirect: request.redirect }).then((each) => (each.status >= 500 ? copy : each), () => copy);
  return Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, PATIENCE, copy))]);
}

const typed = new Map(), waiting = new Map(); // by the address of a console's keyboard

// Without content if nothing is typed in time; the console then asks again.
async function nextLine(keyboard) {
  if (!typed.has(keyboard)) await new Promise((resolve) => (waiting.set(keyboard, resolve), setTimeout(resolve, LONGEST_WAIT)));
  const line = typed.get(keyboard);
  for (const each of [typed, waiting]) each.delete(keyboard);
  return line === undefined ? new Response(null, { status: 204 }) : Response.json(line, { headers: { "Cache-Control": "no-store" } });
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", (event) => {
  const { data } = event;
  if (data === "keep all") return event.waitUntil(keepAll());
  typed.set(data.keyboard, data.line);
  waiting.get(data.keyboard)?.();
});
addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.url.startsWith(`${scope}keyboard/`)) return event.respondWith(nextLine(request.url));
  const file = request.method === "GET" && files.get(plain(request.url));
  if (file) event.respondWith(answer(request, file));
});
