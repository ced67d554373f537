"""Seeing the calls that `functools.cache` answers.

    @cache
    def fib(n):
        return n if n < 2 else fib(n - 1) + fib(n - 2)

In `fib(3)`, the second `fib(1)` runs no Python, so no tracer can see it. For as long as the run
lasts, the name `fib` therefore holds a stand-in, which calls the real one and reports each hit.
The cache is neither cleared nor copied. A cached method gets no stand-in, so its hits go unseen.
"""

import functools
from collections.abc import Callable
from contextlib import ExitStack
from types import FrameType
from typing import Any

CACHED = type(functools.cache(print))


class StandIns(ExitStack):
    """Puts stand-ins in place. Leaving its `with` block puts the real functions back."""

    def __init__(self, on_hit: Callable[..., None]) -> None:
        super().__init__()
        self.on_hit = on_hit

    def stand_in(self, cached: Any) -> Any:
        @functools.wraps(cached)
        def call(*args: Any, **kwargs: Any) -> Any:
            misses = cached.cache_info().misses
            value = cached(*args, **kwargs)
            if cached.cache_info().misses == misses:
                self.on_hit(cached.__wrapped__, args, kwargs, value)
            return value

        vars(call).update(cache_info=cached.cache_info, cache_clear=cached.cache_clear)
        return call

    def replace_globals(self, frame: FrameType) -> None:
        """Those that this call names, unless they come from another module."""
        namespace = frame.f_globals
        for name in frame.f_code.co_names:
            value = namespace.get(name)
            if type(value) is CACHED and value.__module__ == namespace.get("__name__"):
                self.callback(namespace.update, {name: value})
                namespace[name] = self.stand_in(value)

    def replace_in_closure(self, frame: FrameType) -> None:
        """A function that is defined inside another finds itself in a cell of its closure."""
        name, shared = frame.f_code.co_name, frame.f_code.co_freevars
        if name in shared and type(cached := frame.f_locals.get(name)) is CACHED:
            function: Any = cached.__wrapped__
            if getattr(function, "__code__", None) is frame.f_code:
                cell = function.__closure__[shared.index(name)]
                self.callback(setattr, cell, "cell_contents", cached)
                cell.cell_contents = self.stand_in(cached)
                frame.f_locals  # noqa: B018  # before Python 3.13, the old copy would be written back
