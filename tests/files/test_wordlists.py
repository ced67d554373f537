import json

import pytest

from wordgrid import InputError, read_words
from wordgrid.files.wordlists import parse_words

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")  # test_nothing_lost.py checks these

WORDS = ["ant", "bee", "cat", "dog"]


@pytest.mark.parametrize(
    "text",
    [
        "ant\r\n\r\n bee \rcat\xa0\ndog\nant",
        "ant bee cat dog",
        "ant bee cat\ndog",
        "ant, bee,\ncat;dog.",
        "ant\tbee\ncat\tdog",
        "ant    bee\ncat    dog",
        "| ant | bee |\n|---|---|\n| cat | dog |",
        '"ant",,\n"bee",,\n,,\n"cat",,\n"dog",,',
        "'ant', 'bee', 'cat', 'dog'",
        "# week 1\nant  # small\n// more\nbee\ncat\ndog",
        "1. ant\n2) bee\n(3) cat\n4 dog",
        "1.ant 2.bee 3.cat 4.dog",
        "1,ant\n2,bee\n3,cat\n4,dog",
        "- ant\n* bee\n• cat\n- [ ] dog",
        "4\nant/SM\nbee/S\ncat/12 po:noun\ndog",
        "ant 1200\nbee 0.5\ncat 1,200\ndog 3e-05",
        "4\nant/SM\nbee/S\tpo:noun\ncat\tpo:noun\ndog",
        "word count\nant 3\nbee 4\ncat 1\ndog 2",
        "word,count\nant,3\nbee,4\ncat,1\ndog,2\nTotal,10",
        "ant;50\nbee;50\ncat;25\ndog;50",
        "ant,12,noun\nbee,9,noun\ncat,4,noun\ndog,2,noun",
        "rank,word,kind\n1,ant,insect\n2,bee,insect\n3,cat,pet\n4,dog,pet",
        "Animal list\n\nKind\tWord\nsmall\tant\nsmall\tbee\nbig\tcat\nbig\tdog",
        "```csv\nsep=,\nMy report\nDetails,\nword,count\nant,1\nbee,2\ncat,3\ndog,4\n```",
        "ant / bee / cat / dog",
        "% pets\n; and pests\na) ant\nb) bee\nc. cat\ndog=4\n4 words",
        "ant\tinsect\nbee\tinsect\ncat\tpet\ndog\tpet",
        "ANT\tinsect\nBEE\thoney\nCAT\tfeline\nDOG\tpet",
        "name,count\nant,1\nbee,2\ncat,3\ndog,4",
        'ant,"small, with six legs"\nbee,makes honey\ncat,a pet\ndog,barks',
        "ant\ta small insect\nbee\tIt makes honey.\ncat\ta pet\ndog\tpet",
        "ant - small, busy\nbee: makes honey\ncat = a pet\ndog (n.)",
        "ant: small, busy\nbee: makes honey\ncat: a pet\ndog: It is said to be a friend.",
        "ANT a small insect [n -S]\nBEE insect\nCAT feline\nDOG to follow, closely",
        "ant a small insect\nbee an insect\ncat a pet\ndog to follow",
        "Words: ant, bee\nMore words: cat, dog",
        "Insects:\nant\nbee\n\nPets:\ncat\ndog",
        "Insects: ant, bee\nPets: cat, dog",
        "ANIMALS\n=======\nANT\nBEE\nCAT\nDOG",
        "Game words (2019). 279,496 words with definitions.\n\nant\nbee\ncat\ndog",
        "4 words\nant\nbee\ncat\ndog",
        "Spelling list\nant, bee, cat, dog",
        "Report\nExported 2024-01-05\n\nant\nbee\ncat\ndog",
        "Word\nant\nbee\ncat\ndog",
        "This list is free to use.\nPlease keep this note with it.\n\nant\nbee\ncat\ndog",
        "ant n.\nbee n., v.\ncat adj.\ndog v./n.",
        "ant n., bee v., cat adj., dog n.",
        "ant, bee, cat, and dog.",
        "ant, bee, cat and dog",
        "ant, bee, cat,\nand dog",
        "Insects: ant, bee\nPets: cat, or dog",
        "ant,small and busy\nbee,black and gold\ncat,a pet\ndog,a pal",
        json.dumps([{"word": word, "hint": "a pet"} for word in WORDS]),
        json.dumps([{"id": 1, "word": word, "tags": ["a", "b"]} for word in WORDS], indent=2),
        "\n".join(repr({"term": word, "answer": "a pet"}) for word in WORDS),
        f"WORDS = {WORDS}",
        json.dumps({"title": "Animals", "words": WORDS}, indent=2),
        json.dumps(dict.fromkeys(WORDS, 1)),
        json.dumps(dict.fromkeys(WORDS, 1), indent=2),
    ],
)
def test_layouts_of_one_list(text):
    assert [word.lower() for word in parse_words(text)] == WORDS


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", ""),
        (" ,\n", ""),
        ("go, ", "go"),
        ("cat n.", "cat"),
        ("salt and pepper", "salt and pepper"),
        ("salt and pepper\ncat", "salt and pepper|cat"),
        ("cat, dog\nsalt and pepper", "cat|dog|salt and pepper"),
        ("salt and pepper, and cat", "salt and pepper|cat"),
        ("if, and, or", "if|and|or"),
        ("New York,", "New York"),
        ("rat, New York", "rat|New York"),
        ("New York\nrat\ncat", "New York|rat|cat"),
        ("disk drive\nhard disk", "disk drive|hard disk"),
        ("Salt Lake City\nParis", "Salt Lake City|Paris"),
        ("rat, New York\ncat, Los Angeles", "rat|New York|cat|Los Angeles"),
        ("go pp no op\nat in on\nup to", "go|pp|no|op|at|in|on|up|to"),
        ("go a no\nop to at", "go|a|no|op|to|at"),
        ("find the words", "find|the|words"),
        ("word\ngrid\nmaze", "word|grid|maze"),
        ("word, grid\nmaze, path", "word|grid|maze|path"),
        ("an\u0303o", "año"),
        ("ant, sea lion\nbee, polar bear", "ant|sea lion|bee|polar bear"),
        ("ANSWER\nBOOK\nCLASS\nDESK", "ANSWER|BOOK|CLASS|DESK"),
        ('ant ("emmet")\nbee', "ant|bee"),
        ('words = ["ant"]', "ant"),
        ("words\nant", "words|ant"),
        ("word", "word"),
        ("find", "find"),
        ("go no", "go|no"),
        ("go, no, of", "go|no|of"),
        ("go no of at.", "go|no|of|at"),
        ("Word\nFind", "Word|Find"),
        ("find\nant\nbee\ncat", "find|ant|bee|cat"),
        ("Word, Grid\nMaze, Path", "Word|Grid|Maze|Path"),
        ("ant\n\nbee\ncat", "ant|bee|cat"),
        ("A\nA's\nAMD\nÅngström\nmother-in-law\n'tis", "A|A's|AMD|Ångström|mother-in-law|'tis"),
        ("Paris\nant\nbee", "Paris|ant|bee"),
        ("<b>, $x$, R2D2, St. Louis", "<b>|$x$|R2D2|St. Louis"),
    ],
)
def test_words_and_phrases_as_they_are_typed(text, words):
    assert "|".join(parse_words(text)) == words


@pytest.mark.parametrize(
    "text",
    [
        '[{"name": "cat", "hint": "a pet"}]',
        '{"cat": "a pet", "dog": "a pal"}',
        "{'w': 'cat'}",
        "c{a}t",
    ],
)
def test_an_entry_with_leftover_marks_is_refused(text):
    with pytest.raises(InputError, match="line 2"):
        parse_words(f"\n{text}")


def test_total_is_a_word_in_a_frequency_list():
    assert parse_words("the,500\ntotal,300\nant,2") == ["the", "total", "ant"]
    assert parse_words("the,500\nant,300\ntotal,2") == ["the", "ant", "total"]


def test_a_file_without_words_is_refused(tmp_path):
    (tmp_path / "words.txt").write_text("# nothing yet\n", encoding="utf-8")
    with pytest.raises(InputError, match=r"words\.txt: .*empty"):
        read_words(tmp_path / "words.txt")


def test_a_million_words():
    syllables = [a + b for a in "bcdfghklmn" for b in "aeiouyáéíó"]
    words = [a + b + c for a in syllables for b in syllables for c in syllables]
    assert parse_words("\n".join(words)) == words
    assert parse_words("\n".join([*words[:100_000], "it's, so"])) == [
        *words[:100_000],
        "it's",
        "so",
    ]
