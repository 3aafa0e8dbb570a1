// What Pyodide asks of its surroundings, for a bare V8. It takes this for V8's own shell.

const handed = {};

// Text is only ever ASCII here. Files cross as bytes.
const bytesOf = (data) => new Uint8Array(data.buffer ?? data, data.byteOffset, data.byteLength);
Object.assign(globalThis, {
  TextDecoder: class { decode = (data = []) => bytesOf(data).reduce((text, byte) => text + String.fromCharCode(byte), "") },
  TextEncoder: class { encode = (text) => Uint8Array.from(text, (letter) => letter.charCodeAt(0)) },
  performance: { now: Date.now },
  // It asks for random bytes with a command that names their number. Zeros give the same output each time.
  os: { system: (_, [, command]) => new Uint8Array(Number(/\d+/.exec(command)[0])).toBase64() },
  readbuffer: (path) => handed[path.split("/").pop()].buffer,
  read: (path) => new TextDecoder().decode(readbuffer(path)),
  load() {},
  print() {},
});

function hand(name, base64) {
  handed[name] = Uint8Array.fromBase64(base64);
}

// The script reads /in, and writes /out.
async function run(script) {
  const python = await loadPyodide({ indexURL: "/", env: { PYTHONHASHSEED: "0" } });
  python.FS.writeFile("/in", handed.in);
  python.runPython(script);
  return python.FS.readFile("/out").toBase64();
}
