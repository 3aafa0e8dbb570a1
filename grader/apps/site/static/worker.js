// Two Pythons: one grades, and the other runs the student's code for it. See docs/site.md.

const OUT_OF_MEMORY = 10, OUT_OF_TIME = 12; // signals, as in child/in_browser.py
const C_DEPTH = 900;
const LIBRARY_BYTES = 11_100_000; // roughly; it only steers the progress bar

let session, journal = [];

onmessage = async ({ data }) => {
  try {
    if (data.settings) {
      session = await load(data.settings);
      postMessage({ answer: {} });
    } else {
      journal = data.journal;
      const answer = session[data.method](...data.args);
      postMessage({ answer: answer.toJs({ dict_converter: Object.fromEntries }) });
      answer.destroy();
    }
  } catch (error) {
    postMessage({ error: String(error.message ?? error).trim().split("\n").pop() });
  }
};

async function load({ pyodide, bundle, files, exercise, language }) {
  const large = [`${pyodide}pyodide.asm.wasm`, `${pyodide}python_stdlib.zip`, bundle, files];
  const downloaded = await download(large);
  const [code, spec] = await Promise.all([bundle, files].map((url) => downloaded.get(url).arrayBuffer()));
  // Both Pythons read this one download, whatever type the server gave it.
  const realFetch = fetch, headers = { "Content-Type": "application/wasm" };
  self.fetch = async (url, options) =>
    downloaded.has(String(url)) ? new Response(downloaded.get(String(url)), { headers }) : realFetch(url, options);
  importScripts(`${pyodide}pyodide.js`);

  async function python(progress) {
    const started = await loadPyodide({ indexURL: pyodide, env: { PYTHONHASHSEED: "0", PYTHONUTF8: "1" } });
    started.unpackArchive(code, "zip", { extractDir: "/bundle" });
    started.runPython("import sys; sys.path.append('/bundle')");
    postMessage({ progress });
    return started;
  }
  const runJob = asChild(await python(0.7));
  const grader = await python(0.85);
  grader.unpackArchive(spec, "zip");
  const loaded = grader.pyimport("grader.browser").Session(exercise, language, runJob);
  loaded.warm_up();
  postMessage({ progress: 1 });
  return loaded;
}

async function download(urls) {
  let received = 0;
  const count = (chunk, to) => {
    received += chunk.length;
    postMessage({ progress: 0.6 * Math.min(received / LIBRARY_BYTES, 1) });
    to.enqueue(chunk);
  };
  return new Map(await Promise.all(urls.map(async (url) => {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url}: ${response.status}`);
    return [url, await new Response(response.body.pipeThrough(new TransformStream({ transform: count }))).blob()];
  })));
}

// In place of a fork, each job starts from a copy of this Python's memory. So a job may end in any
// way at all. It is called through C, as Pyodide's own calls give up for good after an exit.
function asChild(python) {
  const { FS, _module: wasm } = python;
  python.runPython("from grader.sandbox.child.in_browser import main, prepare; prepare()");
  const command = wasm.stringToNewUTF8("main()");
  // A worker's stack is too small for the depth that Python allows its C code. With most of that
  // allowance used up, Python raises a RecursionError, and frees a long chain piece by piece.
  while (!wasm._Py_EnterRecursiveCall(command));
  wasm._PyErr_Clear();
  for (let level = 0; level < C_DEPTH; level++) wasm._Py_LeaveRecursiveCall();
  let chunks, stepSeconds, deadline = Infinity, ceiling = Infinity;

  const device = FS.makedev(99, 0);
  FS.registerDevice(device, {
    write(stream, memory, start, length) {
      const chunk = new Uint8Array(memory.slice(start, start + length).buffer);
      chunks.push(chunk);
      postMessage({ chunk });
      deadline = performance.now() + 1000 * stepSeconds;
      return length;
    },
  });
  FS.mkdev("/dev/results", device);

  // Python asks this for a pending signal every few dozen instructions. Another thread could only
  // set one through shared memory, which takes server headers; a getter needs none.
  let asked = 0;
  python.setInterruptBuffer({
    get 0() {
      if (wasm._sbrk(0) >>> 0 > ceiling) return (ceiling = Infinity), OUT_OF_MEMORY;
      if (++asked % 16 === 0 && performance.now() > deadline) return (deadline = Infinity), OUT_OF_TIME;
      return 0;
    },
    set 0(_) {},
  });
  const snapshot = wasm.HEAPU8.slice(0, wasm._sbrk(0)), stack = wasm.stackSave();

  return function runJob(job, seconds, memory) {
    if (journal.length) return journal.shift(); // from before this worker replaced one that hung
    const began = performance.now();
    [chunks, stepSeconds, deadline, ceiling] = [[], seconds, Infinity, snapshot.length + memory];
    postMessage({ began: seconds });
    wasm.HEAPU8.set(snapshot);
    wasm.stackRestore(stack);
    for (const stream of FS.streams) if (stream) FS.close(stream);
    FS.writeFile("/job", job.toJs());
    let ending = "crashed";
    try {
      wasm._PyRun_SimpleString(command);
    } catch (exit) {
      ending = exit.status ?? "crashed";
    }
    const ended = { ending, seconds: (performance.now() - began) / 1000 };
    postMessage({ ended });
    return { chunks, ...ended };
  };
}
