# Small programs and modules that are run both by the grader and by a fresh Python.
# Each is the text of main.py, or a mapping from a file's name to its text.

programs:  # each is run on several inputs, of two numbers on a line each
  prompts and prints: |
    a = int(input()); b = int(input())
    print(a + b, end="")
  a thread is joined: |
    import threading, time
    def work():
        time.sleep(0.02)
        print(int(input()) * 2)
    threading.Thread(target=work).start()
  a thread starts another: |
    import threading
    first = threading.Thread(target=lambda: threading.Timer(0.05, print, [input()]).start())
    first.start()
    first.join()  # early releases of 3.12 start no thread once the last line has run
  a daemon is not: |
    import threading, time
    threading.Thread(target=lambda: (time.sleep(30), print("late")), daemon=True).start()
    print(input())
  a pool that is never shut down: |
    import time
    from concurrent.futures import ThreadPoolExecutor
    pool = ThreadPoolExecutor(1)
    pool.submit(lambda: (time.sleep(0.02), print(input())))
  threads after exit: |
    import sys, threading
    threading.Timer(0.02, print, ["after"]).start()
    sys.exit(int(input()))
  exit handlers run last first: |
    import atexit
    atexit.register(print, "one"); atexit.register(print, input())
    print("end")
  exit handlers after an exception: |
    import atexit
    atexit.register(print, "bye")
    print(1 / int(input()))
  finalizers: |
    import weakref
    class Lamp: pass
    lamp = Lamp()
    weakref.finalize(lamp, print, "off", input())
  destructors see the globals: |
    WORD = input()
    class Guest:
        def __del__(self): print("gone", WORD)
    guest = Guest()
    print("end")
  an owner goes before what it holds: |
    class Engine:
        def __del__(self): print("engine")
    class Car:
        def __init__(self, engine): self.engine = engine
        def __del__(self): print("car")
    car = Car(Engine())
  own last word on an error: |
    import sys
    sys.excepthook = lambda kind, error, _: print("Sorry:", kind.__name__, sys.stdout.mode)
    print(1 / 0)
  own stream: |
    out = open(1, "w")
    out.write(input())
  wrapped stream: |
    import io, sys
    sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding="utf-8")
    print("é", input())
  reconfigured streams: |
    import sys
    sys.stdout.reconfigure(encoding="utf-8", line_buffering=False)
    print(sys.stdin.read().split(), sys.stdin.isatty(), sys.stdout.isatty())
  closed streams: |
    import sys
    print(sys.stdin.readline()); sys.stdin.close(); sys.stdout.close()
  descriptors in order: |
    import os, sys
    print("a", flush=True); os.write(1, os.read(sys.stdin.fileno(), 99)); print("c")
  bytes: |
    import sys
    sys.stdout.buffer.write(sys.stdin.buffer.read())
  open zero: |
    print(sum(map(int, open(0))))
  fileinput: |
    import fileinput
    for line in fileinput.input(): print(fileinput.lineno(), line.strip())
  recursion: |
    def depth(n): return n and depth(n - 1) + 1
    print(depth(1000 - 3 * int(input())))
  quit: |
    print(input()); quit(); print("never")
  exit at once: |
    import os
    print("so far", flush=True); os._exit(int(input()))
  exit with a text: |
    raise SystemExit("no " + input())
  many lines: |
    for n in range(300 + int(input())): print(n)
  logging: |
    import logging, sys
    logging.basicConfig(stream=sys.stdout, level=logging.INFO, format="%(message)s")
    logging.info(input())
  asyncio: |
    import asyncio
    async def main(): print(await asyncio.sleep(0, input()))
    asyncio.run(main())
  own source: |
    import inspect
    class Pot:
        size = 1
    def pour(): return 1
    print(inspect.getsource(pour), inspect.getsource(Pot), inspect.stack()[0].code_context)
  reads itself: |
    with open(__file__) as file: print(len(file.read()), __name__)
  pickles its own class: |
    import pickle
    class Note:
        text = input()
    print(pickle.loads(pickle.dumps(Note())).text)
  argparse: |
    import argparse
    print(argparse.ArgumentParser().format_usage().split()[-2:])
  falls back on its own: |
    try:
        import absent_package as tool
    except ImportError:
        tool = None
    print(tool, input())
  uses what is absent: |
    import absent_package
    print(input())
    if input() == "5": absent_package.run()
    raise SystemExit(1)
  own module with a standard name:
    main.py: "import queue, types, random\nprint(queue.MINE, types.MINE, random.MINE)"
    queue.py: MINE = 1
    types.py: MINE = 2
    random.py: MINE = 3
  a package:
    main.py: "from shop import till\nfrom shop.stock.count import N\nprint(till.ring(N))"
    shop/__init__.py: "print('shop')"
    shop/till.py: "from . import rates\ndef ring(n): return n * rates.VAT * int(input())"
    shop/rates.py: VAT = 2
    shop/stock/count.py: N = 3
  state in a helper:
    main.py: "import log\nlog.lines.append(input())\nprint(log.lines)"
    log.py: lines = []
  a helper imports the main file:
    main.py: "import aid\nRATE = 2\nif __name__ == '__main__': print(aid.rate())"
    aid.py: "def rate():\n    import main\n    return main.RATE"
  by name:
    main.py: "import importlib\nprint(importlib.import_module('levels.level' + input()).NAME)"
    levels/level0.py: NAME = 'zero'
    levels/level3.py: NAME = 'three'
  by path:
    main.py: |
      import importlib.util, pathlib, runpy, sys
      sys.path.insert(0, str(pathlib.Path(__file__).parent / "src" / "lib"))
      import deep
      spec = importlib.util.spec_from_file_location("odd", "odd name.py")
      spec.loader.exec_module(odd := importlib.util.module_from_spec(spec))
      print(deep.X, odd.X, runpy.run_path("odd name.py")["X"])
    src/lib/deep.py: X = 1
    odd name.py: X = 2
  own data:
    main.py: "import words\nprint(words.nth(int(input())), open('top.txt').read())"
    words.py: |
      from pathlib import Path
      def nth(n): return (Path(__file__).parent / "data" / "list.txt").read_text().split()[n]
    data/list.txt: a b c d
    top.txt: top
  changes its own data:
    main.py: "with open('count.txt', 'a') as file: file.write('x')\nprint(open('count.txt').read())"
    count.txt: x

modules:  # f() is called once in each of several cases
  builtins: "import builtins\ndef f(): builtins.n = getattr(builtins, 'n', 0) + 1; return n"
  a module's constant: "import math\ndef f(): math.tau += 1; return math.tau"
  through another name: "import string\ndef f(m=string): m.digits += 'x'; return m.digits"
  by setattr: "import math\ndef f(): setattr(math, 'e', math.e + 1); return math.e"
  a standard class: |
    from collections import Counter
    def f(): seen = hasattr(Counter, 'x'); Counter.x = 1; return seen
  a registry: |
    from collections.abc import Sized
    def f(): seen = isinstance(1, Sized); Sized.register(int); return seen
  a list in a module: "import sys\ndef f(): sys.path.append('x'); return sys.path.count('x')"
  a private table: "import copy\ndef f(): return copy._deepcopy_dispatch.pop(list, None) is None"
  subclasses: "class Odd(Exception): pass\ndef f(): return str(Exception.__subclasses__()).count('Odd')"
  calendar: "import calendar\ndef f(): n = calendar.firstweekday(); calendar.setfirstweekday(6); return n"
  csv: "import csv\ndef f(): n = csv.list_dialects(); csv.register_dialect('own'); return n"
  decimal: "import decimal\ndef f(): decimal.DefaultContext.prec -= 1; return decimal.DefaultContext.prec"
  asyncio: |
    import asyncio
    def f():
        kind = type(asyncio.events.get_event_loop_policy()).__name__
        asyncio.events.set_event_loop_policy(type("Own", (asyncio.DefaultEventLoopPolicy,), {})())
        return kind
  logging: |
    import logging.handlers
    def f(): logging.getLogger("a").addHandler(logging.NullHandler()); return len(logging.getLogger("a").handlers)
  the recursion limit: "import sys\ndef f(): sys.setrecursionlimit(sys.getrecursionlimit() * 9); return sys.getrecursionlimit() < 20000"
  the arguments: "from sys import argv\ndef f(): argv.append('x'); return argv.count('x')"
  a replaced stream: "import io, sys\ndef f(): was = type(sys.stdout).__name__; sys.stdout = sys.stderr; return was"
  a seed: "import random\nrandom.seed(5)\ndef f(): return random.gauss(0, 1), random.sample(range(9), 3)"
  recursion: |
    def depth(n): return n and depth(n - 1) + 1
    def f():
        try: return depth(1000)
        except RecursionError: return depth(990)
  a file: "def f():\n  with open('log', 'a') as file: file.write('x'); return file.tell()"
  a default argument: "def f(seen=[]): seen.append(1); return seen"
  a cache: "import functools, itertools\nn = itertools.count()\n@functools.cache\ndef f(): return next(n)"
  an own class: |
    from dataclasses import dataclass
    @dataclass
    class Tally:
        made = 0
        def __post_init__(self): Tally.made += 1; self.n = Tally.made
    def f(): return Tally().n
  a helper: {main.py: "from aid import f", aid.py: "seen = []\ndef f(): seen.append(1); return seen"}
  a circle of imports:
    main.py: "seen = []\nimport aid\ndef f(): aid.note(); return seen"
    aid.py: "import main\ndef note(): main.seen.append(1)"
  own source: "import inspect\ndef f(): return inspect.getsource(f)"
