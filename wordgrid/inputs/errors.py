"""The two ways in which wordgrid says no."""


class InputError(ValueError):
    """The input cannot be used. The message names the cause, and the line or cell."""


class SearchTooLong(RuntimeError):
    """A search met a limit. The message names the limit, and what to try instead."""
