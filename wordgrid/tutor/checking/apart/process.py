"""Starting another Python for one job, and ending it when it passes its time or its memory.

A job is a generator function. It runs in the other process, and all that it has yielded by the end
comes back. The job and its results travel in temporary files, so neither side waits for the other.
"""

import os
import pickle
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import IO, Any, Literal, NamedTuple

import psutil

from wordgrid.tutor.checking.apart import worker

MOST_MEMORY = 500_000_000  # bytes
SECONDS_TO_START = 4.0  # for importing and unpickling, which are not charged to the job
POLL_SECONDS = 0.005
BUSIEST = 20  # how many times longer than its processor time a job may take by the clock

# The kit may be importable only through this process's `sys.path`, so that is handed over first.
START = f"import sys; sys.path[:] = sys.argv[1:]; from {worker.__name__} import serve; serve()"
SETTINGS = {
    "PYTHONHASHSEED": "0",  # sets come in the same order, so each search finds the same mend
    "OPENBLAS_NUM_THREADS": "1",  # NumPy's idle threads would use up processor time
}

BEGUN = "begun"  # a job yields this first, when it is ready for its time to be counted

Ending = Literal["finished", "time", "memory", "broken"]


class Results(NamedTuple):
    yielded: list[Any]
    ending: Ending


def run_apart(job: Callable[..., Iterator[Any]], task: bytes | None, seconds: float) -> Results:
    """Run `job(*arguments)`, where `task` is the pickled arguments. It never outlives this call."""
    if task is None:  # they could not be pickled
        return Results([], "broken")
    clock_seconds = BUSIEST * (SECONDS_TO_START + seconds)
    order = worker.Order(job, task, sys.getrecursionlimit(), clock_seconds)
    try:
        with tempfile.TemporaryFile() as inbox, tempfile.TemporaryFile() as outbox:
            pickle.dump(order, inbox)
            inbox.seek(0)
            ending = run_worker(inbox, outbox, seconds)
            records = list(records_in(outbox))
    except (OSError, psutil.Error):  # such as a system that allows no new process
        return Results([], "broken")
    if not records:
        return Results([], "broken")
    return Results(records[1:], ending)  # all but BEGUN


def run_worker(inbox: IO[bytes], outbox: IO[bytes], seconds: float) -> Ending:
    process = psutil.Popen(
        [sys.executable, "-c", START, *map(str, sys.path)],
        stdin=inbox,
        stdout=outbox,
        stderr=subprocess.DEVNULL,
        env=os.environ | SETTINGS,
    )
    try:
        return watch_over(process, outbox, seconds)
    finally:  # also on an interrupt
        for member in family_of(process):
            with suppress(psutil.NoSuchProcess):
                member.kill()
        process.wait()


def watch_over(process: Any, outbox: IO[bytes], seconds: float) -> Ending:
    """Wait for the worker. Time asleep counts, but time spent waiting for a processor does not."""
    limit = SECONDS_TO_START
    asleep = 0.0
    has_begun = False
    family = [process]
    while process.poll() is None:
        with suppress(psutil.NoSuchProcess, psutil.AccessDenied):  # it may end at any moment
            used = asleep + sum(sum(member.cpu_times()[:2]) for member in family)
            if not has_begun and os.fstat(outbox.fileno()).st_size:
                has_begun = True
                limit = used + seconds
                family = family_of(process)
            if used > limit:
                return "time"
            if sum(member.memory_info().rss for member in family) > MOST_MEMORY:
                return "memory"
            if process.status() == psutil.STATUS_SLEEPING:
                asleep += POLL_SECONDS
        time.sleep(POLL_SECONDS)
    return "finished" if process.returncode == 0 else "broken"


def family_of(process: Any) -> list[Any]:
    """On Windows, a virtual environment's `python` only starts the real one, as its child."""
    try:
        return [*process.children(recursive=True), process]
    except psutil.NoSuchProcess:
        return []


def records_in(outbox: IO[bytes]) -> Iterator[Any]:
    outbox.seek(0)
    with suppress(EOFError, pickle.UnpicklingError):  # the last one may have been cut short
        while True:
            yield pickle.load(outbox)
