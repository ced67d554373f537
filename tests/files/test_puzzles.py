import json

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from wordgrid import Grid, InputError, read_puzzle, trimmed
from wordgrid.files.puzzles import parse_puzzle

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")  # test_nothing_lost.py checks these

SPACED = "C A T S\nO X E N\nW R E N\n"
UNSPACED = "CATS\nOXEN\nWREN\n"
COMMAS = "C,A,T,S\nO,X,E,N\nW,R,E,N\n"
EACH_WAY = pytest.mark.parametrize("rows", [SPACED, UNSPACED, COMMAS], ids=repr)


def read(text):
    """The rows as "CA.S/OXEN", with a dot for a hole and brackets round a long tile; the words."""
    grid, words = parse_puzzle(text)
    shown = [["." if t == " " else t if len(t) == 1 else f"[{t}]" for t in row] for row in grid]
    return "/".join(map("".join, shown)).upper(), [word.upper() for word in words]


@pytest.mark.parametrize(
    "text",
    [
        "cats/oxen/wren",
        'board = """cats\noxen\nwren""".split()',
        "board = '''\\\ncats\noxen\nwren\n'''.splitlines()",
        "cats\r\noxen\rwren",
        "cAts\nOXEN\nwreN",
        "cats\n\noxen\n\nwren\n",
        "    cats\n    oxen\n    wren",
        "cats\n    oxen\n    wren",
        "c a t s\n    o x e n\n    w r e n",
        "c  a t s\n o x e   n\nw r e n  ",
        "c a t s\no x e n\n\nw r e n",
        "c\xa0a\xa0t\xa0s\no\u2003x\u2003e\u2003n\nw \u200br e n",
        "\x1b[31mc\x1b[0m a t s\no x e n\nw r e n\x1a",
        "\tc a t s\n\to x e n\n\tw r e n",
        "c\ta\tt\ts\t\no\tx\te\tn\nw\tr\te\tn",
        ",,,,,\n,c,a,t,s,\n,o,x,e,n,\n,w,r,e,n,\n,,,,,",
        "c,a,,t,s\n,,,,\no,x,,e,n\nw,r,,e,n",
        'sep=;\n"c";"a";"t";"s"\n"o";"x";"e";"n"\n"w";"r";"e";"n"',
        '"cats",,\n"oxen",,\n"wren",,',
        '"c a t s"\n"o x e n"\n"w r e n"',
        "[c][a][t][s]\n[o][x][e][n]\n[w][r][e][n]",
        "| | | | |\n|:-:|:-:|:-:|:-:|\n|**c**|a|t|s|\n|o|x|e|n|\n|w|r|e|n|",
        "c | a | t | s\n--|---|---|--\no | x | e | n\nw | r | e | n",
        "```text\ncats\noxen\nwren\n```",
        "+-+-+-+-+\n|c|a|t|s|\n+-+-+-+-+\n|o|x|e|n|\n+-+-+-+-+\n|w|r|e|n|\n+-+-+-+-+",
        "┌─┬─┬─┬─┐\n│c│a│t│s│\n├─┼─┼─┼─┤\n│o│x│e│n│\n├─┼─┼─┼─┤\n│w│r│e│n│\n└─┴─┴─┴─┘",
        "╔═════════╗\n║ c a t s ║\n║ o x e n ║\n║ w r e n ║\n╚═════════╝",
        "+----+\n|cats|\n|oxen|\n|wren|\n+----+",
        "######\n#cats#\n#oxen#\n#wren#\n######",
        "* * * * * *\n* c a t s *\n* o x e n *\n* w r e n *\n* * * * * *",
        "3 4\ncats\noxen\nwren",
        "3x4\n\nc a t s\no x e n\nw r e n",
        "3\n4\nc a t s\no x e n\nw r e n",
        "3,4,,\nc,a,t,s\no,x,e,n\nw,r,e,n",
        "  0123\n0 cats\n1 oxen\n2 wren",
        "Row 1,c,a,t,s\nRow 2,o,x,e,n\nRow 3,w,r,e,n",
        "1. cats\n2. oxen\n3. wren",
        "Row 1: c a t s\nRow 2: o x e n\nRow 3: w r e n",
        "     1 2 3 4\n   +--------\n 9 | c a t s\n10 | o x e n\n11 | w r e n",
        "3 c a t s 3\n2 o x e n 2\n1 w r e n 1\n  a b c d",
        ",0,1,2,3\n0,c,a,t,s\n1,o,x,e,n\n2,w,r,e,n",
        "V1,V2,V3,V4\nc,a,t,s\no,x,e,n\nw,r,e,n",
        "  A B C D\n1 C A T S\n2 O X E N\n3 W R E N",
        "A B C D\nc a t s\no x e n\nw r e n",
        "|A|B|C|D|\n|-|-|-|-|\n|C|A|T|S|\n|O|X|E|N|\n|W|R|E|N|",
        "  1 2 3 4\nA C A T S\nB O X E N\nC W R E N",
        ",A,B,C,D\nA,C,A,T,S\nB,O,X,E,N\nC,W,R,E,N",
        "A) C A T S\nB) O X E N\nC) W R E N",
        "   C1 C2 C3 C4\nR1 c a t s\nR2 o x e n\nR3 w r e n",
        "c a t s 0\no x e n 1\nw r e n 2",
        "c-a-t-s\no-x-e-n\nw-r-e-n",
        "A: C A T S\nB: O X E N\nC: W R E N",
        '[["c","a","t","s"],["o","x","e","n"],["w","r","e","n"]]',
        json.dumps({"title": "Pets", "rows": 3, "grid": [*map(list, UNSPACED.split())]}, indent=2),
        json.dumps(UNSPACED.split(), indent=2),
        "board = [\n  list('cats'),  # top row\n  list('oxen'),\n  list('wren'),\n]",
        "(('c', 'a', 't', 's'), ('o', 'x', 'e', 'n'), ('w', 'r', 'e', 'n'))",
        "['c', 'a', 't', 's']\n['o', 'x', 'e', 'n']\n['w', 'r', 'e', 'n']",
        "[[‘c’,‘a’,‘t’,‘s’],[‘o’,‘x’,‘e’,‘n’],[‘w’,‘r’,‘e’,‘n’]]",
        "[['c' 'a' 't' 's']\n ['o' 'x' 'e' 'n']\n ['w' 'r' 'e' 'n']]",
        "[[c, a, t, s], [o, x, e, n], [w, r, e, n]]",
        '["c a t s", "o x e n", "w r e n"]',
        "Grid(['cats', 'oxen', 'wren'])",
        'maze = """\ncats\noxen\nwren\n"""',
        "#define N 4\nchar maze[3][N] = {\n  {'c','a','t','s'}, /* one */\n"
        "  // the second row\n  {'o','x','e','n'},\n  {'w','r','e','n'}\n};",
        'const char *maze[] = {"cats", "oxen",\n "wren"};',
        "char m[12] = {'c','a','t','s',\n 'o','x','e','n',\n 'w','r','e','n'};",
        "char m[3][4] = {\n{'c','a','t','s'},\n{'o','x','e','n'},\n{'w','r','e','n'}};",
        "char m[3][4] = {{'c','a','t','s'}, {'o','x','e','n'}, {'w','r','e','n'}};",
        "N = 4\nm = [\n'cats',\n'oxen',\n'wren']",
        "m = np.array([list('cats'), list('oxen'), list('wren')])",
        "W O R D   S E A R C H\n\nC A T S\nO X E N\nW R E N",
        "PETS\nC A T S\nO X E N\nW R E N",
        "Pets\nCATS\nOXEN\nWREN",
        "PETS\n\ncats\noxen\nwren",
    ],
)
def test_layouts_of_one_grid(text):
    assert read(text) == ("CATS/OXEN/WREN", [])


@EACH_WAY
@pytest.mark.parametrize(
    "title",
    [
        "ANIMALS\n\n",
        "Animals\n",
        "WORD SEARCH\n",
        "PUZZLE\n",
        "MY FARM ANIMALS\n",
        "Part A\n======\n",
        "# Week 3\n",
        "A day on the farm\n\n",
        "Farm, field\nMrs Field\n\n",
        "Name: ________   Date: ______\n\nFind the hidden words in the grid below.\n\n",
        "Report,,,\nExported 2024-01-05,,,\n,,,\n",
        "Title: PETS\n",
        "Grid:\n",
    ],
)
def test_a_title_is_neither_a_row_nor_a_word(title, rows):
    assert read(title + rows) == ("CATS/OXEN/WREN", [])
    assert read(f"{title}{rows}\nCOW\nOXEN") == ("CATS/OXEN/WREN", ["COW", "OXEN"])


@EACH_WAY
@pytest.mark.parametrize(
    "listed",
    [
        "COW\nOXEN\nLION\nWREN",
        "cow, oxen, lion, wren",
        "COW OXEN LION WREN",
        "COW    OXEN\nLION   WREN",
        "COW\tOXEN\nLION\tWREN",
        "COW,,,\nOXEN,,,\nLION,,,\nWREN,,,",
        "1. Cow\n2. Oxen\n3. Lion\n4. Wren",
        "1. COW  2. OXEN\n3. LION  4. WREN",
        "- cow\n- oxen\n- lion\n- wren",
        "☐ COW ☐ OXEN ☐ LION ☐ WREN",
        "Hidden words\nCOW\nOXEN\nLION\nWREN\nDirections: N, S, E, W",
        "WORDS\nCOW\nOXEN\nLION\nWREN",
        "## Word bank\n\ncow; oxen; lion; wren",
        "Words: cow oxen lion wren",
        "Find these 4 animals:\nCOW, OXEN,\nLION, WREN\n\nWords can go in any direction.",
        "4\nCOW\nOXEN\nLION\nWREN",
        'words = ["cow", "oxen", "lion", "wren"]',
    ],
)
def test_words_above_or_below(listed, rows):
    expected = ("CATS/OXEN/WREN", ["COW", "OXEN", "LION", "WREN"])
    assert read(f"{rows}\n{listed}") == expected
    assert read(f"{listed}\n\n{rows}") == expected


@EACH_WAY
@pytest.mark.parametrize(
    "tail",
    [
        "Answer key\nCOW S @ (1, 1), OXEN\nE",
        "SOLUTION\nC . . .\nO X E N\nW . . .",
        "Solution\n\nC...\nOXEN\nW...",
        "Answers:\nCOW\nOXEN\nWREN",
        "COW (0, 0) down\nOXEN (1, 0) right",
        "Pets - Solution\n\nC A T S\nO X E N\nW R E N",
        "Good luck!",
        "Created with Some Maker",
        "Page 1 of 2\nwww.example.com",
    ],
)
def test_an_answer_key_or_a_footer_is_ignored(tail, rows):
    assert read(f"{rows}\nCOW\nOXEN\n\n{tail}") == ("CATS/OXEN/WREN", ["COW", "OXEN"])


@pytest.mark.parametrize(
    ("text", "rows", "words"),
    [
        ("cats", "CATS", ""),
        ("grid", "GRID", ""),
        ("a", "A", ""),
        ("word\ngrid", "WORD/GRID", ""),
        ("t\ne\nn", "T/E/N", ""),
        ("a b c d\ne f g h", "ABCD/EFGH", ""),
        ("1 2\ng p", "GP", ""),
        ("2\ng p\nd o\ngod", "GP/DO", "GOD"),
        ("Qu Qu\nQu Qu", "[QU][QU]/[QU][QU]", ""),
        ("th er\nin an", "[TH][ER]/[IN][AN]", ""),
        ('[["th", "er"], ["in", "an"]]', "[TH][ER]/[IN][AN]", ""),
        ('["gp", "do"]', "GP/DO", ""),
        ("Pairs\n\nth,er\nin,an\n\nther\nthin", "[TH][ER]/[IN][AN]", "THER THIN"),
        ("p a g e\nb o o k\n\nPAGE BOOK", "PAGE/BOOK", "PAGE BOOK"),
        ("Th Er\nA B\nC D", "[TH][ER]/AB/CD", ""),
        ("QuIT\nABC", "[QU]IT/ABC", ""),
        ("Qu i t\na b c", "[QU]IT/ABC", ""),
        ('[["\\u00f1", "o"]]', "ÑO", ""),
        ("日本\n語学", "日本/語学", ""),
        ("  a\nb c d\n  e", ".A./BCD/.E.", ""),
        (" a\nbcd\n e", ".A./BCD/.E.", ""),
        ("ab d\nefgh\nijkl", "AB.D/EFGH/IJKL", ""),
        ("a . c\n# e _", "A.C/.E.", ""),
        ("ab c\nde f\nghij", "AB.C/DE.F/GHIJ", ""),
        ("Week 3\n\nboard = [['Qu'], ['Th']]", "[QU]/[TH]", ""),
        ("ON THE FARM\n\n- cow\n- hew\n- new\n\n  C\n\n HO\n\nNEW", "..C/.HO/NEW", "COW HEW NEW"),
        ("- Th\na b", ".[TH]/AB", ""),
        ("ab\ncd\n..", "AB/CD/..", ""),
        ("..a\n...\n.bc", "..A/.../.BC", ""),
        ("a . b\nc . d", "A.B/C.D", ""),
        ("   Qu a\nb  c  d", ".[QU]A/BCD", ""),
        ("\ta\nb\tc\td\n\te", ".A./BCD/.E.", ""),
        ("a,,\n,,\nb,,c\nd,,e", "A../.../B.C/D.E", ""),
        ("|   | a |\n|---|---|\n| b | c |\n| d |   |", ".A/BC/D.", ""),
        ("0   a\n1 b c", ".A/BC", ""),
        ('[[" ", "a"], ["b", null]]', ".A/B.", ""),
        ("g p\nd o\n\ngo pp no op", "GP/DO", "GO PP NO OP"),
        ("gp\ndo\n\ngo\npp\nno\nop", "GP/DO", "GO PP NO OP"),
        ("2 2\ngp\ndo\ngo\nno", "GP/DO", "GO NO"),
        ("1 a\nb c", "1A/BC", ""),
        ("OXEN\nWREN\n\nCATS\nOXEN\nWREN", "CATS/OXEN/WREN", "OXEN WREN"),
        ("CATS\nOXEN\nWREN\n\nNEXT\nCARE\nWREN", "CATS/OXEN/WREN", "NEXT CARE WREN"),
        ("CATS\nOXEN\nWREN\n\nWREN", "CATS/OXEN/WREN", "WREN"),
        ("CATS\nOXEN\nWREN\ncow\nhen", "CATS/OXEN/WREN", "COW HEN"),
        ("CATS\nOXEN\nWREN\nCOW OXEN", "CATS/OXEN/WREN", "COW OXEN"),
        ("3 4\nCATS\nOXEN\nWREN\nCOW\nOXEN", "CATS/OXEN/WREN", "COW OXEN"),
        ("CATS\n\nOXEN\n\nWREN\n\nCOW\nHEN", "CATS/OXEN/WREN", "COW HEN"),
        ("ON THE FARM\n\nCATS\n\nCATS\nOXEN\nWREN", "CATS/OXEN/WREN", "CATS"),
        ("PET\n\nCAT\nOXE\nWRE", "CAT/OXE/WRE", ""),
        ("PETS\nCOW,OXEN\n" + COMMAS, "CATS/OXEN/WREN", "COW OXEN"),
        (SPACED + "\nACID\nSOLUTION\nKEY\nBASE", "CATS/OXEN/WREN", "ACID SOLUTION KEY BASE"),
        ("w o r d\nc a t s\n\nCAT\nWORD\nAT", "WORD/CATS", "CAT WORD AT"),
        ("abcde\nf   g\nh   i\njklmn", "ABCDE/F...G/H...I/JKLMN", ""),
        (",a,\n\nb,c,d\n \n,e,", ".A./BCD/.E.", ""),
        (SPACED + "Words: a, i, at", "CATS/OXEN/WREN", "A I AT"),
        ('board = [["g","p"],["d","o"]], words = ["go","a"]', "GP/DO", "GO A"),
        ('board = [["g","p"],["d","o"]], word = "god"', "GP/DO", "GOD"),
        ('{"words": ["go", "op"], "puzzle": [["g","p"],["d","o"]], "key": [["g"," "],[" ","o"]]}',
         "GP/DO", "GO OP"),
    ],
)  # fmt: skip
def test_tiles_holes_and_lists_that_look_like_rows(text, rows, words):
    assert read(text) == (rows, words.split())


@pytest.mark.parametrize("between", ["", " ", ","])
def test_a_dotted_answer_key_needs_no_heading(between):
    grid, key = ("\n".join(map(between.join, x.split())) for x in (UNSPACED, "C... OXEN W..."))
    assert read(f"{grid}\n\nCOW, OXEN\n\n{key}") == ("CATS/OXEN/WREN", ["COW", "OXEN"])


@EACH_WAY
@pytest.mark.parametrize("bullet", ["", "- "])
@pytest.mark.parametrize("words", ["KEY COW OXEN", "COW KEY OXEN", "COW OXEN SOLUTION"])
def test_a_listed_word_begins_no_answer_key(rows, bullet, words):
    listed = "".join(f"{bullet}{word}\n" for word in words.split())
    assert read(f"{rows}\n{listed}") == ("CATS/OXEN/WREN", words.split())
    assert read(f"{listed}\n{rows}") == ("CATS/OXEN/WREN", words.split())


@EACH_WAY
@pytest.mark.parametrize("bullet", ["- ", "  * ", "• ", "+ ", "1. "])
@pytest.mark.parametrize("words", ["OX COW", "Ox Cow", "cow ox", "Cow Ox", "ox at"])
def test_a_short_word_with_a_bullet_is_no_row(rows, bullet, words):
    listed = "Words:\n" + "".join(f"{bullet}{word}\n" for word in words.split())
    assert read(f"{rows}\n{listed}") == ("CATS/OXEN/WREN", words.upper().split())
    assert read(f"{listed}\n{rows}") == ("CATS/OXEN/WREN", words.upper().split())


@pytest.mark.parametrize(
    ("listed", "words"),
    [
        ("CAT COW\nDOG OXEN", "CAT|COW|DOG|OXEN"),
        ("Words:\nCAT COW\nDOG OXEN", "CAT|COW|DOG|OXEN"),
        ("Words:\nCAT COW\nOX EN\nSEA LION", "CAT|COW|OX EN|SEA LION"),
        ("Words: cat, cow and dog.", "CAT|COW|DOG"),
        ("Words: cat and dog", "CAT|DOG"),
        ("Words:\nsalt and pepper\ncat", "SALT AND PEPPER|CAT"),
    ],
)
def test_the_grid_tells_words_from_phrases(listed, words):
    assert read(f"{SPACED}D O G S\n\n{listed}\n") == ("CATS/OXEN/WREN/DOGS", words.split("|"))


@pytest.mark.parametrize("rule", ["", "-------\n"])
def test_a_header_says_that_the_alphabet_is_a_row(rule):
    assert read(f"4 4\nA B C D\n{rule}{SPACED}") == ("ABCD/CATS/OXEN/WREN", [])


def test_a_phrase_in_the_list_stays_whole():
    assert read(SPACED + "\nSEA LION\nCOW\nOX EN")[1] == ["SEA LION", "COW", "OX EN"]


@pytest.mark.parametrize("between", ["", " ", ",", "\t", " | "])
@pytest.mark.parametrize("place", range(4))
@pytest.mark.parametrize("wrong", ["K", "KIT", "KITES", "KITTENS"])
@pytest.mark.parametrize("tail", ["", "\n\nOXEN\nWREN"])
def test_a_row_of_the_wrong_length_names_its_line(between, place, wrong, tail):
    rows = UNSPACED.split()
    rows.insert(place, wrong)
    with pytest.raises(InputError, match=rf"line {place + 3}\b"):
        parse_puzzle("Week 1\n\n" + "\n".join(map(between.join, rows)) + tail)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n\n", "empty"),
        ("1 2 3\n4 5 6", "No grid"),
        ("Dear all, here is a note.", "No grid"),
        ("cats oxen wren", "holes"),
        ("grid:\n  - cat\n  - oxe\n  - wen\nwords:\n  - cow\n  - ox\n", "bullet as on line 2"),
        ("c a = s\no x e n\nw r e n", "line 1"),
        ("4 4\n" + SPACED, "4 by 4.*3 by 4"),
        ("4\n" + SPACED, "4 by 4.*3 by 4"),
        ("2 4\n" + UNSPACED, "line 4"),
        ("1 c a t s\n2 o x e n\n4 w r e n", "line 3"),
        ('[["c","a","t"],\n["o","x"],\n["w","r","e"]]', "line 2"),
        ('[\n"cat",\n"ox",\n"wre"]', "line 3"),
        ("c a t s\n o x e\nw r e n", "line 2"),
        ("c a t s\no x e n\n\nw r e", "line 4"),
        ("c a t s\no x e n\nw r en", "line 3"),
        ("c a t s\no x e n\nw ren", "line 3"),
        ("cats\no x e n\nw r e n", "line 1"),
        ("c a t s\noxen\nw,r,e,n", "line 2"),
        ("  Qu a\nb c d", "line 2"),
        ("P E T S\n\n" + UNSPACED, "line 1"),
        ("c a t s\no x e n\nwren", "line 3"),
        ("c a t s\no x e n\nwre", "line 3"),
        ("c a t s\no x e n\nwr en", "line 3"),
        ("c,a,t,s\no,x,e,n\nw,r,e,n,,x", "line 3"),
        ("Cat\noxen\nwren", "line 1"),
        ("cat$\noxen\nwren", "line 1"),
        ("cats\nox?n\nwren", "line 2"),
        ("cats\noxen\nwre?", "line 3"),
        (",a,\nb,c,d\n,e", "line 3"),
        ("PETS\n\n" + UNSPACED, "line 1"),
        ("M Y   P E T S\n\n" + SPACED, "line 1"),
        ("M Y   P E T S\n" + SPACED, "line 1"),
        ("A B C D\n" + SPACED, "line 1 name the columns.*'4 4'"),
        ("Bats\ncats\noxen\nwren\ndogs", "line 1"),
        ("cats\noxen\nwren\ndogs\nBATS", "line 5"),
        ("C.A.T.S\nO.X.E.N", "dots on line 1"),
        ("g p\nd o\nth er", "line 3"),
        ("C A T\nO X E\nW ING N", "line 3 holds 'ING', but a tile is one or two letters"),
        ("C A T\nO X E\nW E N\n4 A B C", "numbers do not run in order at line 4"),
        ("ING A T\nO X E\nW E N", "line 1 holds 'ING'"),
        ("C,A,T\nO,X,E\nTHE,ING,N", "line 3"),
        ("C A T S   COW\nO X E N   HEN\nW R E N", "line 1 holds 'COW'"),
        ("COW  C A T S\nHEN  O X E N", "line 1 holds 'COW'"),
        (SPACED + "\n" + SPACED, "line 1 .* line 5"),
        (UNSPACED + "\nLION\nWOLF\nBEAR", "line 1 .* line 5"),
        ("a " * 2001 + "\n" + "a\n" * 1999 + "  a", "limit"),
    ],
    ids=lambda text: text[:40],
)
def test_what_is_wrong_or_ambiguous_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_puzzle(text)


def lines(between, start="", end=""):
    return lambda rows: "\n".join(start + between.join(row) + end for row in rows)


def numbered(rows):
    heads = "   " + "".join(f"{col:<3}" for col in range(len(rows[0])))
    return "\n".join(
        [heads, *("".join(f"{t:<3}" for t in [r, *row]) for r, row in enumerate(rows))]
    )


def in_c(rows):
    return f"char *board[][9] = {json.dumps(rows).replace('[', '{').replace(']', '}')};"


LAYOUTS = [
    *map(lines, [",", ";", "\t", ", "]),
    lines('","', '"', '"'),
    lines(" | ", "| ", " |"),
    lambda rows: str(Grid(rows)),
    lambda rows: f"{len(rows)} {len(rows[0])}\n{Grid(rows)}",
    lambda rows: json.dumps(rows, indent=1),
    repr,
    numbered,
    in_c,
]


@st.composite
def grids(draw, tiles):
    width = draw(st.integers(1, 6))
    row = st.lists(st.sampled_from(tiles), min_size=width, max_size=width)
    return draw(st.lists(row, min_size=1, max_size=6))


@pytest.mark.parametrize("layout", LAYOUTS)
@settings(max_examples=30)
@given(
    rows=grids([*"AEKSTÑÉ", "Qu", "Th"]),
    title=st.sampled_from(["", "Week 3 puzzle\n\n"]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"]),
    newline=st.sampled_from(["\n", "\r\n", "\r"]),
)
def test_any_grid_in_any_layout_reads_back(
    tmp_path_factory, layout, rows, title, encoding, newline
):
    path = tmp_path_factory.getbasetemp() / "puzzle.txt"
    text = title + layout(rows) + "\n"
    path.write_text(text, encoding=encoding, newline=newline)
    assert read_puzzle(path) == (Grid(rows), [])


@pytest.mark.parametrize("layout", [*LAYOUTS, lines("")])
@settings(max_examples=30)
@given(rows=grids([*"KEST", " "]))
def test_any_shape_reads_back(layout, rows):
    # Text cannot show an empty margin, or tell a shape from a rectangle that is untidily typed.
    counts = [len(row) - row.count(" ") for row in rows]
    rows = [[*row, "E"] for row in rows] + [["K"] * (len(rows[0]) + 1)]
    assume(len(set(counts)) > 1)
    assert parse_puzzle(layout(rows)).grid == Grid(rows)


@pytest.mark.parametrize("holes", [1, 20])
@settings(max_examples=200)
@given(data=st.data())
def test_a_padded_grid_with_dots_reads_back(holes, data):
    rows = data.draw(grids([*"." * holes, *"aEñ", "Qu", "qu", "th", "ER"]))
    text = str(Grid(rows))
    assume(any(map(str.isalpha, text)))
    assume(" " in text or len(rows[0][0]) == 1)  # a column of pairs looks just like "gp\ndo"
    assert parse_puzzle(text) == (Grid([[t.replace(".", " ") for t in row] for row in rows]), [])


def test_a_trimmed_maze_reads_back():
    maze = trimmed("catx/xxxx/xxxc/xxxa/xxxt", "cat")
    assert parse_puzzle(str(maze)).grid == maze


@pytest.mark.parametrize("between", ["", " ", ","])
def test_a_maze_of_a_million_cells(between):
    rows = [("maze" * 251)[r % 4 :][:1000] for r in range(1000)]
    grid = parse_puzzle("\n".join(map(between.join, rows))).grid
    assert list(map("".join, grid)) == rows
