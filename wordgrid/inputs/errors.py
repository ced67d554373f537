"""The two ways in which wordgrid says no."""


class InputError(ValueError):
    """The input cannot be used. The message names the cause, and the line or cell."""


class SearchTooLong(RuntimeError):
    """A search met a limit. The message names the limit, and what to try instead."""

    def __str__(self) -> str:
        # The limit and the advice are two arguments, since the command has advice of its own.
        return " ".join(map(str, self.args))
