from concurrent.futures import ThreadPoolExecutor

import pytest

from wordgrid.files.notes import collecting_notes, note


def test_a_note_is_a_warning_at_the_callers_line():
    with pytest.warns(UserWarning, match="Skipped") as caught:
        note("Skipped line 1.")
    assert caught[0].filename == __file__


def test_notes_are_collected_only_in_their_own_block_and_thread():
    with pytest.warns(UserWarning) as caught, ThreadPoolExecutor() as pool:
        with collecting_notes() as notes:
            note("mine")
            pool.submit(note, "another thread's").result()
        note("later")
    assert notes == ["mine"]
    assert [str(warning.message) for warning in caught] == ["another thread's", "later"]
