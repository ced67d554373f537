"""Whatever could be a row or a word is kept, or a note names its line."""

import random
import re
from string import ascii_uppercase

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordgrid import Grid, InputError, read_puzzle, read_words
from wordgrid.files.notes import collecting_notes
from wordgrid.files.puzzles import parse_puzzle
from wordgrid.files.wordlists import parse_words

PIGS = "P I G S\nE M U A\nN E W T\n"
GRID = Grid(["PIGS", "EMUA", "NEWT"])


def with_notes(parse, text):
    """The result, and the numbers of the lines that the notes name."""
    with collecting_notes() as notes:
        result = parse(text)
    return result, sorted({int(number) for number in re.findall(r"line (\d+)", " ".join(notes))})


@pytest.mark.parametrize(
    ("text", "words", "noted"),
    [
        ("Garden animals\nant\nbee", "Garden animals|ant|bee", [1]),
        ("Small animals\n\nant\nbee", "Small animals|ant|bee", [1]),
        ("Animals\nANT\nBEE", "Animals|ANT|BEE", [1]),
        ("Week 3\nant\nbee", "Week 3|ant|bee", [1]),
        ("word\nant\nbee\ncat", "word|ant|bee|cat", [1]),
        ("spelling bee\nant\ncat", "spelling bee|ant|cat", [1]),
        ("Cyclist\nant\nbee", "Cyclist|ant|bee", [1]),
        ("Word list\nant\nbee", "ant|bee", [1]),
        ("Ants\n====\nqueen\nworker", "queen|worker", [1]),
        ("ant\nTo be or not to be.\nbee", "ant|bee", [2]),
        ("ant\tsea lion\nbee\tpolar bear", "ant|bee", [1, 2]),
        ("ant: an insect\nbee: it makes honey", "ant|bee", [1, 2]),
        ("ant\nbee: an insect\ncat", "ant|bee|cat", [2]),
        ("1,ant,bee\n2,sea lion,cat\n3,red fox,owl", "ant|bee|sea lion|cat|red fox|owl", []),
        ("Word,Spanish\nant,hormiga\nbee,abeja", "ant|bee", [1, 2, 3]),
        ('ant,"small, busy"\nbee,"striped, busy"', "ant|bee", [1, 2]),
        ('words = [\n  "ant",  # small\n  "bee",\n]', "ant|bee", []),
        ("ant (emmet)\nbee (honey)", "ant|bee", [1, 2]),
        ('word,hint\nant,"small,\nand busy"\nbee,"say ""buzz"""', "ant|bee", [1, 2, 3, 4]),
        ("ant\nRoute 66\nRoute 1", "ant|Route 66|Route 1", [1]),
        ("Left: ant\nRight: bee", "ant|bee", []),
        ("Tiere : Ameise Biene", "Ameise|Biene", [1]),
        ("动物：猫，狗", "猫|狗", [1]),
        ("ant\tsea lion\tbee", "ant|sea lion|bee", []),
        ("• ant • sea lion · bee", "ant|sea lion|bee", []),
        ("ant/bee\nfox/owl", "ant|bee|fox|owl", []),
        ("ant\nparal·lel", "ant|paral·lel", []),
        ('"ant\nbee",fox\nowl,"Austin, Texas"', "ant|bee|fox|owl|Austin, Texas", []),
        ('{"one": ["ant"], "two": ["bee", "fox"]}', "ant|bee|fox", []),
        ('owl, fox\n["ant", "bee"]', "ant|bee", [1]),
        ("# pets\n2\nant/SM\nbee n.", "ant|bee", []),
        ("Ant: worker\nBee: drone", "Ant|Bee", [1, 2]),
        ("ANT: WORKER\nBEE: DRONE", "ANT|BEE", [1, 2]),
        (
            "Ant: tiny, works hard\nBee: striped, busy\nOwl: wise, hunts mice",
            "Ant|Bee|Owl",
            [1, 2, 3],
        ),
        ("Insects: ant, honey bee\nBirds: owl, sea gull", "ant|honey bee|owl|sea gull", [1, 2]),
        ("Small: ant, bee\nLarge: yak, gnu", "ant|bee|yak|gnu", [1, 2]),
        ("Week 1: ant\nWeek 2: bee", "ant|bee", []),
        ("Ant:\nworker\ndrone", "worker|drone", [1]),
        ("Lima/Peru\nQuito/ECUADOR", "Lima|Peru|Quito|ECUADOR", []),
        ("Lima/PERU\nQuito/ECUADOR", "Lima|Quito", [1, 2]),
        ("___ ant\n___ sea lion\n___ bee", "ant|sea lion|bee", []),
        ("ant\nbee\n\nWell done", "ant|bee|Well done", [4]),
        ("ant\nbee\n\nfin", "ant|bee|fin", [4]),
        ("ANT\nBEE\nPage 2", "ANT|BEE|Page 2", [3]),
        ("ANT\nBEE\n\nBirds\nOWL\nEMU", "ANT|BEE|Birds|OWL|EMU", [4]),
        ("ant\nbee\nsea lion", "ant|bee|sea lion", []),
        ("ant\nsea lion\nbee", "ant|sea lion|bee", []),
        ("ant\nbee\n\nowl\nemu", "ant|bee|owl|emu", []),
        ("ant\n\nsea lion\n\nbee", "ant|sea lion|bee", []),
    ],
)
def test_a_word_list(text, words, noted):
    assert with_notes(parse_words, text) == (words.split("|"), noted)


@pytest.mark.parametrize(
    ("text", "words", "noted"),
    [
        ("Tiere : pig, yak", "pig|yak", []),
        ("Across: pig\nDown: pen\nHard: yak", "pig|pen|yak", []),
        ("Ord: PIG YAK GNU", "PIG|YAK|GNU", []),
        ("Key: pig, yak", "pig|yak", []),
        ("Name: pig", "pig", []),
        ("PIG\nEMU\nYak", "PIG|EMU|Yak", [7]),
        ("Sea lion\nPIG\nEMU", "Sea lion|PIG|EMU", [5]),
        ("pig\nwords\npage one\nR2D2\nemu", "pig|words|page one|R2D2|emu", []),
        ("pig\nthe man in the moon\nemu", "pig|the man in the moon|emu", []),
        (
            "Words:\npig\n\nsolution\n\nMan in the moon\n\nkey",
            "pig|solution|Man in the moon|key",
            [],
        ),
        ("pig: it oinks\nemu: a bird", "pig|emu", [5, 6]),
        ("pig\nFind the words emu and yak.", "pig", [6]),
        ("pig\nkey\nDirections: N, S", "pig|key", [7]),
        ("pig\nemu\n\nMade by our class", "pig|emu", [8]),
        ("pig\nemu\n\nAnswers:\npig\nnewt", "pig|emu", [10]),
        ("____ PIG\n____ YAK", "PIG|YAK", []),
        ("___ PIG   ___ EMU\n___ YAK   ___ PEN", "PIG|EMU|YAK|PEN", []),
        ("PIG ____\nEMU ____\nClass ____", "PIG|EMU", [7]),
        ("Pig: fat, loves mud\nEmu: tall, fast", "Pig|Emu", [5, 6]),
        ("Yak: ox\nGnu: antelope", "Yak|Gnu", [5, 6]),
        ("PIG\nEMU\n\nWell done", "PIG|EMU", [8]),
        ("PIG\nEMU\n\nWELL DONE", "PIG|EMU", [8]),
        ("PIG\nEMU\n\nBravo", "PIG|EMU|Bravo", [8]),
        ("PIG\n\nWeek 2", "PIG", [7]),
        ("PIG\n\nEMU\n\nSEA LION", "PIG|EMU|SEA LION", []),
        ("PIG\nEMU\nPage 2", "PIG|EMU", [7]),
        ("PIG\nEMU\nWell done!", "PIG|EMU", [7]),
        ("Farm\nPIG\nPEN\n\nZoo\nEMU\nNEWT", "PIG|PEN|EMU|NEWT", [5, 9]),
        ("PIG\nEMU\nYAK", "PIG|EMU|YAK", []),
    ],
)
def test_the_words_under_a_grid(text, words, noted):
    assert with_notes(parse_puzzle, f"{PIGS}\n{text}") == ((GRID, words.split("|")), noted)


@pytest.mark.parametrize(
    ("text", "words", "noted"),
    [
        ("WORD SEARCH\nName: ______\nTitle: Farm\n# by us\n\n" + PIGS, "", []),
        ("Farm\n\n" + PIGS, "", [1]),
        ("## Words\nyak\ngnu\n\n" + PIGS, "yak|gnu", []),
        (PIGS + "\n## Answer key\n\nP I G .\nE M U .\nN E W T", "", [7, 8, 9]),
        ("pig - a fat farm animal\nemu - a tall bird\n\n" + PIGS, "pig|emu", [1, 2]),
        ("Pig\n\n" + PIGS, "Pig", []),
        ("sea lion\npig\nemu\n\n" + PIGS, "sea lion|pig|emu", [1]),
        (PIGS + "YAKS\nEMU", "YAKS|EMU", [4]),
        (PIGS + "7 4 9 2", "", [4]),
        ("PIG\nEMU\n\n" + PIGS + "\nWELL DONE", "PIG|EMU", [8]),
        (PIGS + "\nPIG=hog\nEMU=bird", "", [5, 6]),
        ("a b c d\n" + PIGS, "", [1]),
        ("P,I,G,S\n,,,\nE,M,U,A\nN,E,W,T", "", [2]),
        ("P\tI\tG\tS\n\t\t\t\nE\tM\tU\tA\nN\tE\tW\tT", "", [2]),
        ("P,I,,G,S\nE,M,,U,A\nN,E,,W,T", "", [1]),
        ("P I G S 7\nE M U A 2\nN E W T 5", "", [1]),
        ("PIGS\nEMUA\nNEWT\nPIG\nSEA LION\nEMU\nPEN", "PIG|SEA LION|EMU|PEN", []),
        ("PIG\nPEN\nPIGS\nEMUA\nNEWT", "PIG|PEN", []),
        ("P,I,G,S,,PIG\nE,M,U,A,,OX\nN,E,W,T,,\n,,,,,sea lion", "PIG|OX|sea lion", [4]),
        ("P\tI\tG\tS\tpig\nE\tM\tU\tA\temu\nN\tE\tW\tT", "pig|emu", []),
        ('P,I,G,S,"pig\npen"\nE,M,U,A,emu\nN,E,W,T,', "pig|pen|emu", []),
        ("Words;;;;;\n1;pig;P;I;G;S\n2;yak;E;M;U;A\n;;N;E;W;T", "pig|yak", []),
        (",1,2,3,4,,Words\n1,P,I,G,S,,pig,pen\n2,E,M,U,A,,emu\n3,N,E,W,T", "pig|pen|emu", []),
    ],
)
def test_what_stands_round_a_grid(text, words, noted):
    assert with_notes(parse_puzzle, text) == ((GRID, words.split("|") if words else []), noted)


@pytest.mark.parametrize("between", ["", " ", ",", "\t"])
@pytest.mark.parametrize("first", ["TRIE", "DEPTH FIRST", "BACKTRACKINGSET"])
def test_a_large_grid_with_its_list_straight_under_it(between, first):
    words, chance = [first, "STACK", "BASE CASE", "QUEUE", "NODE"], random.Random(0)
    rows = [chance.choices(ascii_uppercase, k=15) for _ in range(15)]
    for col, word in enumerate(words):
        for row, letter in enumerate(word.replace(" ", "")):
            rows[row][col] = letter
    text = "\n".join([*map(between.join, rows), *words, "UNHIDDEN"])
    assert with_notes(parse_puzzle, text)[0] == (Grid(rows), [*words, "UNHIDDEN"])


def test_a_word_that_may_have_become_a_row_is_noted():
    assert with_notes(parse_puzzle, "PIGSX\nEMUAX\nNEWTX\nYAK\nA GNU")[1] == [4]


def test_the_readers_warn_once_for_many_lines(tmp_path):
    path = tmp_path / "list.csv"
    path.write_text("".join(f"{a * 3},what {a} means\n" for a in "bcdfghjklm"), encoding="utf-8")
    with pytest.warns(UserWarning, match="line 1, .* line 5 and 5 more") as caught:
        assert len(read_words(path)) == 10
    assert [warning.filename for warning in caught] == [__file__]
    path.write_text("Farm\n\n" + PIGS, encoding="utf-8")
    with pytest.warns(UserWarning, match="Skipped 'Farm' on line 1"):
        assert read_puzzle(path) == (GRID, [])


def test_the_limit_of_a_cell_is_named():
    with pytest.raises(InputError, match="limit of 131,072"):
        parse_words("ant," + "e" * 200_000)


ENTRIES = ["yak", "Gnu", "OWL", "sea lion", "Route 66", "key", "solution", "man in the moon", "ox"]
JOINTS = ["\n", "\n", "\n\n", ", ", ",", "\t", ";", "   ", " - ", "\n- ", "\nTiere: ", " / "]


@pytest.mark.parametrize("grid", ["", "above", "below"])
@settings(max_examples=150)
@given(
    entries=st.lists(st.sampled_from(ENTRIES), min_size=1, max_size=6, unique=True),
    joints=st.lists(st.sampled_from(JOINTS), min_size=6, max_size=6),
)
def test_no_entry_goes_without_a_note(grid, entries, joints):
    listed = "".join(joint + entry for joint, entry in zip(joints, entries, strict=False))
    text = {"": listed, "above": f"{PIGS}\n{listed}", "below": f"{listed}\n\n{PIGS}"}[grid]
    words, noted = with_notes(lambda x: parse_puzzle(x).words if grid else parse_words(x), text)
    for entry in entries:
        number = text.count("\n", 0, text.index(entry)) + 1
        assert number in noted or entry.split()[0] in " ".join(words)


PHRASES = ["SALTANDPEPPER", "TOBEORNOTTOBE", "SEALIONREDFOX", "PIGXEMUXYAKXX"]


@pytest.mark.parametrize(
    ("listed", "words", "noted"),
    [
        ("PIG\tSEA LION\nEMU\tRED FOX", "PIG|SEA LION|EMU|RED FOX", []),
        ("PIG\nTo be or not to be.\nEMU", "PIG|To be or not to be|EMU", []),
        ("pig, emu, salt and pepper", "pig|emu|salt and pepper", []),
        ("Farm - pig\nZoo - emu", "pig|emu", [6, 7]),
        ("Across: emu, yak\nDown: fox\nPig: a farm animal", "emu|yak|fox|Pig", [8]),
    ],
)
def test_what_the_grid_hides_is_a_word_whatever_it_looks_like(listed, words, noted):
    text = "\n".join([*map(" ".join, PHRASES), "", listed])
    assert with_notes(parse_puzzle, text) == ((Grid(PHRASES), words.split("|")), noted)


@pytest.mark.parametrize(
    ("text", "rows", "noted"),
    [
        ("PIG\nEMU\nNEW\nYAK\nPEN\nGIP\nUME", "PIG|EMU|NEW|YAK|PEN|GIP|UME", []),
        ("PIG\nEMU\nNEW\nMUG\nGUM\nMEN", "PIG|EMU|NEW|MUG|GUM|MEN", []),
        ("abcde\nf   g\nh   i\nj   k\nlmnop", "abcde|f   g|h   i|j   k|lmnop", []),
        ("  A\n PIG\nNEWTS\n\n..A..\n.PIG.\n.....", "  A  | PIG |NEWTS", [5, 6]),
    ],
)
def test_no_row_of_a_tall_or_shaped_grid_becomes_a_word(text, rows, noted):
    grid = Grid(list(map(list, rows.split("|"))))
    assert with_notes(parse_puzzle, text) == ((grid, []), noted)
