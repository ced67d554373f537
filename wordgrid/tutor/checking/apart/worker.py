"""What runs in the other process: one job, and a guard that a job can turn on."""

import builtins
import faulthandler
import os
import pickle
import sys
import warnings
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

# Python announces each act that reaches outside the process as an audit event. These are the
# events, by their first letters, of computing and of importing. The guard refuses every other.
COMPUTING = ("array.", "builtins.id", "code.", "cpython.", "function.", "object.", "sys.", "time.")
IMPORTING = ("compile", "exec", "marshal.", "os.listdir", "os.scandir", "pickle.")
OWN_ENVIRONMENT = ("os.putenv", "os.unsetenv")
HARMLESS_EVENTS = COMPUTING + IMPORTING + OWN_ENVIRONMENT
WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
# A library that is written in C can write with no event, so only these may be loaded.
KNOWN_LIBRARIES = {"numpy", *sys.stdlib_module_names} - {"_dbm", "_gdbm", "_tkinter", "readline"}


class Order(NamedTuple):
    job: Callable[..., Iterator[Any]]
    task: bytes  # the job's arguments, pickled
    recursion_limit: int
    clock_seconds: float


def serve() -> None:
    order: Order = pickle.load(sys.stdin.buffer)
    results = os.fdopen(os.dup(sys.stdout.fileno()), "wb", buffering=0)
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # nothing printed may mix with the results
    # If the kernel dies, nobody is left to end this process. This works even inside a loop in C.
    faulthandler.dump_traceback_later(order.clock_seconds, exit=True)
    sys.setrecursionlimit(order.recursion_limit)
    warnings.simplefilter("ignore")
    vars(builtins)["display"] = print  # a notebook has this name without an import

    for result in order.job(*pickle.loads(order.task)):
        results.write(pickle.dumps(result))
    os._exit(0)  # without waiting for any thread that the student's code has started


def forbid_reaching_outside() -> None:
    """From now on, writing a file, starting a process or using the network raises an error."""
    import ctypes  # noqa: F401 (NumPy imports it, which the guard would refuse)

    sys.addaudithook(guard)


def guard(event: str, details: tuple[Any, ...]) -> None:
    if event == "open":
        _path, _mode, flags = details
        is_harmless = not flags & WRITING
    elif event == "import":
        module, compiled_file, *_ = details
        is_harmless = compiled_file is None or module.partition(".")[0] in KNOWN_LIBRARIES
    else:
        is_harmless = event.startswith(HARMLESS_EVENTS)
    if not is_harmless:
        raise PermissionError(f"A trial edit may not use {event}.")
