// Starts Pyodide in a worker. Only the first Python really starts; the others are copies of it.
//
// An `image` is all that a copy needs: { address, module, downloads, sources, snapshot }.

const OUT_OF_MEMORY = 10, OUT_OF_TIME = 12; // signals, as in child/in_browser.py
const C_DEPTH = 720;
const ENVIRONMENT = { PYTHONHASHSEED: "0", PYTHONUTF8: "1", PYTHONPATH: "/bundle", PYTHONDONTWRITEBYTECODE: "1" };

// `adapt` may replace what the WebAssembly module imports. Its own exports come back as `exports`.
async function startPython({ address, module, downloads, sources, snapshot }, adapt = () => {}) {
  let exports;
  // Pyodide has no option for files that are at hand already, nor for a module that is compiled.
  self.fetch = async (url) => new Response(downloads[String(url).split("/").pop()] ?? "");
  WebAssembly.instantiateStreaming = async (_, imports) => {
    adapt(imports);
    const instance = await WebAssembly.instantiate(module, imports);
    exports = instance.exports;
    return { instance, module };
  };
  loadPyodideScripts(address);
  const python = await loadPyodide({
    indexURL: address,
    env: { ...ENVIRONMENT },
    fsInit: (FS) => writeFiles(FS, "/bundle", sources),
    ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
  });
  return { python, exports };
}

function loadPyodideScripts(address) {
  if (!self.loadPyodide) importScripts(`${address}pyodide.js`, `${address}pyodide.asm.js`);
}

function writeFiles(FS, folder, files) {
  const made = new Set();
  for (const [name, content] of Object.entries(files)) {
    const path = `${folder}/${name}`, parent = path.slice(0, path.lastIndexOf("/"));
    if (!made.has(parent)) made.add(parent), FS.mkdirTree(parent);
    if (!name.endsWith("/")) FS.writeFile(path, content, { canOwn: true });
  }
}

// A worker's stack is too small for the depth that Python allows its C code. With most of that
// allowance used up, Python raises a RecursionError, and frees a long chain piece by piece.
function limitDepth(wasm) {
  const where = wasm.stringToNewUTF8("");
  while (!wasm._Py_EnterRecursiveCall(where));
  wasm._PyErr_Clear();
  for (let level = 0; level < C_DEPTH; level++) wasm._Py_LeaveRecursiveCall();
}

// Python asks for a pending signal every few dozen instructions. Another thread could only set one
// through shared memory, which takes server headers; a getter needs none. Each limit signals once.
function watchLimits(python) {
  const limits = { deadline: Infinity, ceiling: Infinity };
  let asked = 0;
  python.setInterruptBuffer({
    get 0() {
      if (python._module._sbrk(0) >>> 0 > limits.ceiling) return (limits.ceiling = Infinity), OUT_OF_MEMORY;
      if (++asked % 16 || performance.now() < limits.deadline) return 0;
      limits.deadline = limits.nextDeadline?.() ?? Infinity;
      return OUT_OF_TIME;
    },
    set 0(_) {},
  });
  return limits;
}

function addDevice(FS, path, operations) {
  const device = FS.makedev(99, 0);
  FS.registerDevice(device, operations);
  FS.mkdev(path, device);
}

const causeOf = (error) => String(error.message ?? error).trim().split("\n").pop();
