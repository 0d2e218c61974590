// Keeps one whole deployment for use offline. Each deployment's files are in a folder of their
// own, so a page can never be served files from another. build.py fills in the two constants.
const FOLDER = "$folder";
const FILES = $files;
// One owner's sites on GitHub Pages share an origin, and so its caches.
const PREFIX = `mazecore ${registration.scope} `;
const CACHE = PREFIX + FOLDER;
const PATIENCE = 2500; // ms to wait for a newer page, before the kept one is used

async function install() {
  const page = await fetch("./", { cache: "no-cache" });
  if (!(await page.clone().text()).includes(FOLDER)) throw new Error("another deployment is up");
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES);
  await cache.put("./", page);
  await skipWaiting();
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await clients.claim();
}

async function newestPage() {
  const kept = await caches.match("./", { cacheName: CACHE });
  const fresh = fetch("./", { cache: "no-cache" });
  if (!kept) return fresh;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const page = await Promise.race([fresh, late]).catch(() => null);
  return page?.ok && !page.redirected ? page : kept;
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  const name = event.request.url.split(/[?#]/)[0].replace(registration.scope, "");
  if (name === "" || name === "index.html") {
    event.respondWith(newestPage());
  } else if (FILES.includes(name)) {
    const kept = caches.match(name, { cacheName: CACHE });
    event.respondWith(kept.then((response) => response ?? fetch(event.request)));
  }
});
