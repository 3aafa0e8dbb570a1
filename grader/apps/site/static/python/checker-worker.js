// Two Pythons: one grades, and the other runs the student's code for it.

importScripts("python.js", "child.js");

const LIBRARY_BYTES = 13_800_000; // roughly; it only steers the progress bar
const PRELOAD = "from grader.sandbox.child import in_browser; in_browser.preload()";

let grader, session, journal = [];

onmessage = async ({ data }) => {
  try {
    if (data.settings) return postMessage({ answer: await load(data.settings, data.earlier) });
    journal = data.journal;
    postMessage({ answer: ask(data.method, ...data.args) });
  } catch (error) {
    postMessage({ error: causeOf(error) });
  }
};

function ask(method, ...args) {
  const given = args.map((each) => (each instanceof ArrayBuffer ? each : grader.toPy(each)));
  const answer = session[method](...given);
  try {
    return answer.toJs({ dict_converter: Object.fromEntries });
  } finally {
    for (const each of [answer, ...given]) each?.destroy?.();
  }
}

// `earlier` is what this gave to a worker that has been stopped since.
async function load(settings, earlier) {
  const { image, exercise } = earlier ?? (await download(settings));
  postMessage({ progress: 0.6 });
  ({ python: grader } = await startPython(image));
  if (!image.snapshot) {
    grader.runPython(PRELOAD);
    image.snapshot = grader.makeMemorySnapshot();
  }
  postMessage({ progress: 0.8 });
  const runJob = asChild((await startPython(image)).python, settings.hasPytest);
  // The journal has the jobs that were run before this worker replaced one that hung.
  const runOrRecall = (...job) => journal.shift() ?? runJob(...job);
  writeFiles(grader.FS, `${grader.FS.cwd()}/opgaven/${settings.exercise}`, { "exercise.pickle": exercise });
  session = grader.pyimport("grader.browser").Session(settings.exercise, settings.language, runOrRecall);
  session.warm_up();
  postMessage({ progress: 1 });
  return { image, exercise, dataFiles: ask("data_files") };
}

async function download({ pyodide: address, bundle, files }) {
  let received = 0;
  const count = (chunk, to) => {
    received += chunk.length;
    postMessage({ progress: 0.6 * Math.min(received / LIBRARY_BYTES, 1) });
    to.enqueue(chunk);
  };
  async function stream(url) {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url}: ${response.status}`);
    return response.body.pipeThrough(new TransformStream({ transform: count }));
  }
  const blob = async (url) => new Response(await stream(url)).blob();
  const inflated = async (url) => new Response((await stream(url)).pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  // Whatever type the server gave it.
  const asWasm = (body) => new Response(body, { headers: { "Content-Type": "application/wasm" } });
  const all = Promise.all([
    WebAssembly.compileStreaming(stream(`${address}pyodide.asm.wasm`).then(asWasm)),
    blob(`${address}python_stdlib.zip`),
    blob(`${address}pyodide-lock.json`),
    blob(files).then((each) => each.arrayBuffer()),
    inflated(bundle),
  ]);
  loadPyodideScripts(address);
  const [module, library, lock, exercise, packed] = await all;
  const downloads = { "python_stdlib.zip": library, "pyodide-lock.json": lock };
  return { image: { address, module, downloads, sources: unpacked(new Uint8Array(packed)) }, exercise: new Uint8Array(exercise) };
}

// As bundle.py packs it.
function unpacked(bytes) {
  let at = bytes.indexOf(10) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  return Object.fromEntries(Object.entries(sizes).map(([name, size]) => [name, bytes.subarray(at, (at += size))]));
}
