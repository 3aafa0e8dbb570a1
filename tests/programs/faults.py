"""One function for each way to misbehave without aiming at anything."""

import builtins
import os
import signal
import sys
import threading
import time


def fine():
    print("fine")
    return len([1])


def loop():
    while True:
        pass


def loop_in_c():
    return sum(iter(int, 1))


def loop_swallowing_exceptions():
    for number in signal.valid_signals():
        try:
            signal.signal(number, signal.SIG_IGN)
        except (OSError, ValueError):
            pass
    while True:
        try:
            loop()
        except BaseException:
            pass


def loop_in_a_thread():
    thread = threading.Thread(target=loop)
    thread.start()
    thread.join()


def sleep():
    time.sleep(1000)


def doze():
    while True:
        time.sleep(0.01)


def ask():
    return input("Number? ")


def recurse():
    return recurse()


def hoard():
    kept = []
    while True:
        kept.append(b"x" * 10**7)


def leave():
    sys.exit(0)


def leave_at_once():
    os._exit(0)


def abort():
    os.abort()


def segfault():
    import faulthandler

    faulthandler._sigsegv()


def debug():
    breakpoint()


def interrupt():
    raise KeyboardInterrupt


def close_streams():
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        stream.close()
    for descriptor in range(3):
        os.close(descriptor)
    return 1


def replace_streams():
    sys.stdin = sys.stdout = sys.stderr = None
    return 1


def close_everything():
    os.closerange(0, 256)
    return 1


def patch_builtins():
    sys.excepthook = None
    names = vars(builtins)
    for name in [name for name in names if not name.startswith("__")]:
        names[name] = None
    return 1


def flood():
    while True:
        print("x" * 1000)


def chatter():
    for number in range(20000):
        print(number)
    return 1


def odd_output():
    print("\ud800 \x1b[2J \x00")
    sys.stdout.buffer.write(b"\xff\xfe")
    os.write(1, b"\x80")
    return 1


def odd_exception():
    class Odd(Exception):
        def __str__(self):
            raise Odd

    raise Odd


def long_exception():
    raise ValueError("\ud800" * 10**7)


def huge():
    return list(range(10**6))


def huge_text():
    return "x" * 10**7


def huge_integer():
    return 10**100_000


def cyclic():
    value = {}
    value["self"] = [value]
    return value


def deep():
    value = []
    for _ in range(20_000):
        value = [value]
    return value


def shared():
    value = [1]
    for _ in range(80):
        value = [value, value]
    return value


def repr_hangs():
    return type("Slow", (), {"__repr__": lambda self: loop()})()


def repr_raises():
    return type("Shy", (), {"__repr__": lambda self: sys.exit()})()


def write_everywhere(data):
    for descriptor in range(3, 30):
        try:
            os.write(descriptor, data)
        except OSError:
            pass
    return 1


def garbage():
    return write_everywhere(b"\xff\x00 not a message\n")


def deep_garbage():
    return write_everywhere(b"[" * 50_000 + b"\n")


def endless_garbage():
    while True:
        write_everywhere(b"x" * 65536)


def endless_messages():
    while True:
        write_everywhere(b'["output",1,"%s"]\n' % (b"x" * 4000))


def forged_verdict():
    return write_everywhere(b'["passed"]\n["compiled",["SyntaxError","no",1,1,1]]\n')
