"""The two ways in which wordgrid says no."""


class InputError(ValueError):
    """The input cannot be used. The message names the cause, and the line or cell."""


class SearchTooLong(RuntimeError):
    """A search met a limit. The message names the limit, and what to try instead."""

    def __init__(self, *sentences: object) -> None:
        super().__init__(" ".join(map(str, sentences)))
        self._limit = str(sentences[0]) if sentences else ""  # the command has its own advice
