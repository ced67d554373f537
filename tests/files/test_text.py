import io
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordgrid import InputError, read_puzzle, read_words
from wordgrid.files import text
from wordgrid.files.judge import parse_judge
from wordgrid.files.notes import collecting_notes
from wordgrid.files.puzzles import parse_puzzle
from wordgrid.files.text import decode, read_stream
from wordgrid.files.wordlists import parse_words

PIECES = [
    *"abQ\u00f1\u0303 \t\n\n\n,;|/.#-:=\"'[]{}()12│─ß²",
    *["Qu", "a b c", "cats", "Words:", "Answer key", "2 2\n", "\n\n", '"a"', "null", "word", "  "],
]


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_encodings(encoding):
    with collecting_notes() as notes:
        assert decode(memoryview("A Ñ O\r\nœ é €".encode(encoding))) == "A Ñ O\r\nœ é €"
        for short in ("a", "a\n", "cat", "a,b\nc,d"):
            assert decode(short.encode(encoding)) == short
    assert len(notes) == (encoding == "cp1252")


@pytest.mark.parametrize(
    "encoding", ["cp1251", "cp1253", "koi8-r", "cp1250", "mac-roman", "cp1252"]
)
def test_a_file_that_is_taken_for_windows_1252_says_so(encoding, tmp_path):
    path = tmp_path / "old.txt"
    path.write_bytes("море\nнебо\nγάτα\nώρα\nżółw\ncafé\n".encode(encoding, "ignore"))
    with pytest.warns(UserWarning) as caught:
        read_words(path)
    assert "old.txt: Read the text as Windows-1252" in str(caught[0].message)


def test_a_file_in_two_encodings_is_never_read_in_silence():
    """Whether it passes for Windows-1252 depends on the version of chardet."""
    with collecting_notes() as messages:
        try:
            decode("año\n".encode() + "niño".encode("cp1252"))
        except InputError as error:
            messages.append(str(error))
    [message] = messages
    assert "it as UTF-8" in message


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not plain text"),
        (b"PK\x03\x04\x14\0", "not plain text"),
        (b"%PDF-1.4\nabc", "not plain text"),
        (b"{\\rtf1 cats}", "not plain text"),
        (b"<!DOCTYPE html>\n<td>a</td>", "not plain text"),
        ("año\nÁlvaro\n".encode() + "niño".encode("cp1252"), "Line [23] .* UTF-8"),
    ],
)
def test_what_is_not_text_is_refused(data, cause):
    with pytest.raises(InputError, match=cause):
        decode(data)


@pytest.mark.parametrize("reader", [read_puzzle, read_words])
def test_a_path_that_cannot_be_read_is_named(reader, tmp_path):
    (tmp_path / "blank.txt").touch()
    for path, cause in [
        (tmp_path / "lost.txt", r"lost\.txt: \w"),
        (tmp_path, "is a folder"),
        (tmp_path / "blank.txt", r"blank\.txt: .*empty"),
        ("cats\noxen", r"'cats\\noxen': "),
        (["cats"], "name of a file"),
    ]:
        with pytest.raises(InputError, match=cause):
            reader(path)


def test_too_much_input_is_refused_before_it_is_all_read(monkeypatch, tmp_path):
    monkeypatch.setattr(text, "MOST_BYTES", 10)
    stream = io.BytesIO(b"ant\n" * 100)
    with pytest.raises(InputError, match="limit"):
        read_stream(stream)
    assert stream.tell() == 11
    (tmp_path / "big.txt").write_bytes(stream.getvalue())
    monkeypatch.delattr(text, "read_stream")
    with pytest.raises(InputError, match="limit"):
        read_words(tmp_path / "big.txt")


def test_too_many_lines_are_refused():
    with pytest.raises(InputError, match="5,000,000 lines"):
        parse_words("a\n" * 5_000_001)


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("separator", [",", ";", "|", "\t", "', '"])
def test_a_grid_in_utf16_with_no_mark_keeps_its_byte_order(encoding, separator):
    grid = "\n".join(map(separator.join, ["OTCGE", "QLXZA", "OMVJU", "XBJZQ", "SYDEY"]))
    assert decode(grid.encode(encoding)) == grid


@pytest.mark.parametrize("start", ["BM", "MZ", "OTTO", "\x1b[31mA"])
def test_text_that_begins_as_a_binary_file_does(start):
    assert decode(f"{start}\nÑA".encode()) == f"{start}\nÑA"


@pytest.mark.filterwarnings("ignore::UserWarning")
@settings(max_examples=500)
@given(st.binary() | st.lists(st.sampled_from(PIECES), max_size=30).map("".join).map(str.encode))
def test_any_bytes_give_a_result_or_an_input_error(data):
    with suppress(InputError):
        assert parse_puzzle(decode(data)).grid[0]
    with suppress(InputError):
        assert all(word and word == word.strip() for word in parse_words(decode(data)))
    with suppress(InputError):
        assert all(case.board[0] for case in parse_judge(decode(data)))
