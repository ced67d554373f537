"""Every Python example in the README and the docs runs. tests/cli runs the shell ones."""

import doctest
import re
import runpy
from pathlib import Path

import pytest
from matplotlib import pyplot

import wordgrid

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def examples(page):
    return re.findall(r"^```python\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)


@pytest.mark.parametrize("page", list(filter(examples, PAGES)), ids=lambda page: page.name)
def test_examples_run_and_print_what_they_show(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for example in examples(page):
        if ">>>" in example:
            test = doctest.DocTestParser().get_doctest(example, names, page.name, None, 0)
            assert doctest.DocTestRunner().run(test, clear_globs=False).failed == 0
            names = test.globs
        else:
            exec(example, names)
    pyplot.close("all")


def test_the_readmes_verdict_is_real(tmp_path):
    readme = ROOT / "README.md"
    cell = tmp_path / "cell.py"
    cell.write_text(examples(readme)[0].replace("\ncheck(", "\nverdict = check("), encoding="utf-8")
    verdict = runpy.run_path(str(cell))["verdict"]
    assert f"```text\n{verdict!r}\n```" in readme.read_text(encoding="utf-8")


@each_page
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_reference_covers_every_public_name():
    reference = (ROOT / "docs/reference.md").read_text(encoding="utf-8")
    assert [name for name in wordgrid.__all__ if not re.search(rf"`{name}\b", reference)] == []
