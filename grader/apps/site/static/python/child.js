// The sandbox's child. In place of a fork, each job starts from a copy of this Python's memory. So a
// job may end in any way at all. It is called through C, as Pyodide's own calls give up for good
// after an exit.

const OUTPUT = new TextEncoder().encode('["output"');

function asChild(python, hasPytest) {
  const { FS, _module: wasm } = python;
  python.runPython(`from grader.sandbox.child.in_browser import main, prepare\nprepare(with_pytest=${+hasPytest})`);
  const command = wasm.stringToNewUTF8("main()");
  limitDepth(wasm);
  const limits = watchLimits(python);
  let chunks, stepSeconds;

  addDevice(FS, "/dev/results", {
    write(stream, memory, start, length) {
      const chunk = new Uint8Array(memory.slice(start, start + length).buffer);
      chunks.push(chunk);
      postMessage({ chunk });
      // Printing buys no time, or a program that pauses between its lines would pass only here.
      if (!OUTPUT.every((byte, at) => byte === chunk[at])) limits.deadline = performance.now() + 1000 * stepSeconds;
      return length;
    },
  });
  const snapshot = wasm.HEAPU8.slice(0, wasm._sbrk(0)), stack = wasm.stackSave();

  return function runJob(job, seconds, memory) {
    const began = performance.now();
    [chunks, stepSeconds] = [[], seconds];
    Object.assign(limits, { deadline: Infinity, ceiling: snapshot.length + memory });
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
