// What lasts from one visit to the next: the copy for use offline, and the way over to a new export.

import { root } from "./storage.js";

const PATIENCE = 20_000; // ms

// Browsers only allow this over https, and on localhost.
export async function keepForOffline() {
  try {
    const workers = navigator.serviceWorker;
    workers.oncontrollerchange = () => workers.controller.postMessage("keep all");
    (await workers.register(new URL("offline.js", root))).active?.postMessage("keep all");
  } catch {
    // The site works without.
  }
}

// The service worker, once requests from this page go through it; or null.
export async function controller() {
  const workers = navigator.serviceWorker;
  if (!workers || workers.controller) return workers?.controller ?? null;
  const changed = new Promise((resolve) => workers.addEventListener("controllerchange", resolve));
  keepForOffline();
  await Promise.race([changed, new Promise((resolve) => setTimeout(resolve, PATIENCE))]);
  return workers.controller;
}

export async function isExportedAgain(version) {
  try {
    const response = await fetch(location.href, { cache: "reload" });
    return response.ok && !(await response.text()).includes(version);
  } catch {
    return false;
  }
}

// A new export takes the old one's files away. True if that is so, and the page is reloading.
export async function reloadForNewExport(version, work, toResume = "") {
  // Once for each version, in case something in between keeps giving the old page.
  if (!(await isExportedAgain(version)) || work.isUnsaved || history.state?.left === version) return false;
  history.replaceState({ left: version, toResume }, "");
  location.reload();
  return true;
}

// The id of the button whose work such a reload broke off.
export function takeResumed() {
  const { left, toResume } = history.state ?? {};
  if (toResume) history.replaceState({ left }, "");
  return toResume;
}
