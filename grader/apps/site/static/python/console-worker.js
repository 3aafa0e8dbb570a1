// The Python of a student's own runs: see runtime/console.py. To stop it, the page ends this worker.
//
// Waiting for a typed line takes no shared memory, and so no server headers. Python calls `fsync`,
// and either the browser suspends it (JSPI), or a request to the service worker blocks it.

importScripts("python.js");

const FOLDER = "/tmp/private/scratch"; // as in child/in_browser.py
const MOST_MEMORY = 2 ** 30;
const TICK = 100; // ms
const MESSAGES_A_TICK = 50; // more output is held back until the next
const MOST_PARTS = 4000, MOST_HELD = 100_000; // more than the screen keeps

let obey, onLine, typed = new Uint8Array();
let held = [], sent = 0;

onmessage = async ({ data }) => {
  if ("line" in data) return onLine(data.line);
  try {
    if (data.image) obey = await start(data);
    else await obey(data);
    tell("done");
  } catch (error) {
    if (obey) tell("ended", error.status);
    else tell("failed", causeOf(error));
  }
};

async function start({ image, files, keyboard }) {
  const canSuspend = "Suspending" in WebAssembly;
  let isConsole;
  const waitForLine = canSuspend ? awaitLine : () => fetchLine(keyboard);
  const { python, exports } = await startPython(image, ({ wasi_snapshot_preview1: system }) => {
    const sync = (descriptor) => (isConsole(descriptor) ? waitForLine() : 0);
    system.fd_sync = canSuspend ? new WebAssembly.Suspending(sync) : sync;
  });
  const { FS, _module: wasm } = python;
  isConsole = (descriptor) => FS.getStream(descriptor)?.path === "/dev/console";
  addDevice(FS, "/dev/console", { read, write });
  writeFiles(FS, FOLDER, files);
  // The submission will take `__main__` for itself.
  python.runPython("import builtins\nfrom grader.apps.site.runtime.console import Console\nbuiltins.__console__ = Console()");
  limitDepth(wasm);
  const nextDeadline = () => (flush(), performance.now() + TICK);
  const limits = Object.assign(watchLimits(python), { nextDeadline });
  const run = canSuspend ? WebAssembly.promising(exports.PyRun_SimpleString) : exports.PyRun_SimpleString;
  const call = wasm.stringToNewUTF8("__console__.obey()");
  return ({ command, files = {} }) => {
    writeFiles(FS, FOLDER, files);
    Object.assign(limits, { deadline: nextDeadline(), ceiling: Math.max(MOST_MEMORY, wasm._sbrk(0) + 2 ** 26) });
    FS.writeFile("/command", JSON.stringify(command));
    return run(call);
  };
}

// A line of null ends the input.
const take = (line) => ((typed = new TextEncoder().encode(line === null ? "" : `${line}\n`)), 0);

function awaitLine() {
  tell("asks");
  return new Promise((resolve) => (onLine = resolve)).then(take);
}

function fetchLine(address) {
  tell(address ? "asks" : "cannotAsk");
  while (address) {
    const request = new XMLHttpRequest();
    request.open("GET", address, false);
    request.send();
    if (request.status === 200) return take(JSON.parse(request.responseText));
    if (request.status !== 204) return fetchLine(null);
  }
  return take(null);
}

function read(stream, memory, start, length) {
  const part = typed.subarray(0, length);
  memory.set(part, start);
  typed = typed.subarray(part.length);
  return part.length;
}

function write(stream, memory, start, length) {
  const [kind, content] = JSON.parse(new TextDecoder().decode(memory.slice(start, start + length)));
  if (kind !== "output" && kind !== "errors") tell(kind, content);
  else if (++sent <= MESSAGES_A_TICK) postMessage({ kind: "printed", content: [{ kind, content }] });
  else if (held.at(-1)?.kind === kind) held.at(-1).content += content;
  else held.push({ kind, content });
  return length;
}

function flush() {
  const content = held.slice(-MOST_PARTS).map((each) => ({ ...each, content: each.content.slice(-MOST_HELD) }));
  if (content.length) postMessage({ kind: "printed", content });
  [held, sent] = [[], 0];
}

function tell(kind, content) {
  flush();
  postMessage({ kind, content });
}
