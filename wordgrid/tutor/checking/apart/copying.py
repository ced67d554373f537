"""Pickling a student's function together with everything that it uses."""

import functools
import io
import sys
from collections.abc import Callable
from typing import Any

import cloudpickle

from wordgrid.tutor.checking.mending.definitions import definitions_of
from wordgrid.tutor.checking.recursion import is_students
from wordgrid.tutor.tracer import Function, innermost


class Copier(cloudpickle.Pickler):  # type: ignore[misc]
    def reducer_override(self, value: Any) -> Any:
        # Pickle sends only the name of a cached function, and the other process has no such name.
        if hasattr(type(value), "cache_info") and is_students(value.__wrapped__):
            return cached_afresh, (value.__wrapped__, value.cache_parameters())
        return super().reducer_override(value)


def cached_afresh(function: Callable[..., Any], parameters: dict[str, Any]) -> Any:
    return functools.lru_cache(**parameters)(function)


class Copy:
    """A function as it was before the first case ran, which may have changed its variables."""

    def __init__(self, function: Function) -> None:
        plain = innermost(function)
        self.home = sys.modules.get(plain.__module__) if is_students(plain) else None
        self.definitions = definitions_of(function)
        variables = self.definitions.variables if self.definitions else {}
        self.data = self.pickled(function, variables)

    def pickled(self, *values: object) -> bytes | None:
        """These values as bytes, or None if some part, such as an open file, cannot be copied.

        What is from the function's own module is sent whole, so that the module is not run again.
        """
        data = io.BytesIO()
        if self.home:
            cloudpickle.register_pickle_by_value(self.home)
        try:
            Copier(data).dump(values)
        except Exception:  # an object's own `__reduce__` may raise anything
            return None
        finally:
            if self.home:
                cloudpickle.unregister_pickle_by_value(self.home)
        return data.getvalue()
