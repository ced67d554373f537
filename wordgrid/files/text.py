"""From a file, however it was saved, to lines of plain text.

chardet chooses among UTF-8, UTF-16, UTF-32 and Windows-1252. Nearly any bytes pass for the last,
so a file in another old encoding comes out as wrong letters. That is why it always gets a note.
"""

import os
import re
import unicodedata
from collections.abc import Callable
from string import punctuation
from typing import BinaryIO, TypeVar

from wordgrid.files.notes import collecting_notes, note
from wordgrid.inputs.errors import InputError

FilePath = str | os.PathLike[str]
Numbered = tuple[int, str]  # a line, and its number in the file
Result = TypeVar("Result")

MOST_BYTES = 64_000_000
MOST_LINES = 5_000_000
TOO_LARGE = f"The input is past the limit of {MOST_BYTES // 10**6} MB or {MOST_LINES:,} lines."
NOT_TEXT = "The input is not plain text. Save it as UTF-8 text or CSV, or paste what it shows."

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
# A grid can be half commas, and chardet then takes the wrong byte order for UTF-16.
PUNCTUATION_AS_SPACES = bytes.maketrans(f"{punctuation}\t".encode(), b" " * (len(punctuation) + 1))
CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f\x7f\u0a00]")  # the last is no character
DOCUMENT = re.compile(r"\s*(%PDF|\{\\rtf|<(!doctype|\?xml|html|table|svg))", re.IGNORECASE)
# A terminal's colors, the end mark of DOS, page breaks, soft hyphens and marks of no width.
UNSEEN = re.compile(r"\x1b\[[0-9;]*m|[\x1a\f\xad\u200b\u200e\u200f\u2060\ufeff]")
# Markdown's fence around a block, and the line that tells a spreadsheet its separator.
WRAPPER = re.compile(r"^(?:```\w*|sep=.)(?=\r|$)", re.MULTILINE)
ODD_SPACE = re.compile(r"[\xa0\u2000-\u200a\u202f\u205f\u3000]")


def read_file(path: FilePath, parse: Callable[[str], Result]) -> Result:
    """Parse a file's text. Every refusal and note begins with the file's name."""
    if not isinstance(path, str | os.PathLike):
        raise InputError(f"Give the name of a file, not {type(path).__name__}.")
    name = os.path.expanduser(path)
    try:
        if os.path.isdir(name):
            raise InputError("This is a folder, not a file.")
        if os.path.getsize(name) > MOST_BYTES:
            raise InputError(TOO_LARGE)
        with open(name, "rb") as stream, collecting_notes() as notes:
            result = parse(read_stream(stream))
    except (OSError, ValueError) as error:
        cause = f"{error.strerror}." if isinstance(error, OSError) else error
        raise InputError(f"{name if name.isprintable() else repr(name)}: {cause}") from None
    for text in notes:
        note(f"{name}: {text}")
    return result


def read_stream(stream: BinaryIO) -> str:
    return decode(stream.read(MOST_BYTES + 1))


def decode(data: bytes) -> str:
    """The text of a file in UTF-8, UTF-16, UTF-32 or Windows-1252."""
    if len(data) > MOST_BYTES:
        raise InputError(TOO_LARGE)
    import chardet  # slow to load, and typed text does not need it

    data = bytes(data)  # an upload arrives as a memoryview
    shown = data.translate(PUNCTUATION_AS_SPACES)
    if len(shown) < 16:
        shown *= 8  # chardet gives no answer for UTF-16 of only a few letters
    encoding = chardet.detect(shown, max_bytes=MOST_BYTES, include_encodings=ENCODINGS)["encoding"]
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        if CONTROL.search(data.decode("latin-1")):
            raise InputError(NOT_TEXT) from None
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(f"Line {line} is in an unknown encoding. Save it as UTF-8.") from None
    if CONTROL.search(text) or DOCUMENT.match(text):
        raise InputError(NOT_TEXT)
    if encoding == "Windows-1252" and not text.isascii():
        note("Read the text as Windows-1252. If its letters come out wrong, save it as UTF-8.")
    return text


def lines_of(text: str) -> list[str]:
    """The lines, with one kind of space and of accent, and without what nobody can see."""
    if len(text) > MOST_BYTES or max(text.count("\n"), text.count("\r")) > MOST_LINES:
        raise InputError(TOO_LARGE)
    text = WRAPPER.sub("", ODD_SPACE.sub(" ", UNSEEN.sub("", text)))
    return unicodedata.normalize("NFC", text).splitlines()
