"""The docs' programs run, their links lead somewhere, and the cheat sheet matches the code."""

import re
import runpy
import sys
from pathlib import Path

import pytest

import actorgrid
from actorgrid.testing import play

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
RUN = ("README", "tutorial", "guide", "widgets", "languages", "porting", "testing", "cards", "kit")
RUN += ("camera",)


def blocks(name):
    page = next(page for page in PAGES if page.stem == name)
    found = re.findall(r"```python\n(.*?)```", page.read_text(encoding="utf-8"), re.S)
    return [code for code in found if "import " in code]


@pytest.mark.parametrize(
    "code", [pytest.param(c, id=f"{name}-{i}") for name in RUN for i, c in enumerate(blocks(name))]
)
def test_a_program_in_the_docs(code, tmp_path, monkeypatch):
    (tmp_path / "catcher.py").write_text(blocks("tutorial")[-2])
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "catcher", raising=False)
    programs, names = [], {"__name__": "__main__", "__file__": str(tmp_path / "game.py")}
    monkeypatch.setattr(actorgrid, "run", programs.append)
    exec(code, names)
    tests = [value for name, value in names.items() if name.startswith("test_")]
    assert programs or tests
    for test in tests:
        test()
    for program in programs:
        with play(program) as session:
            session.click(100, 100)
            session.press_key("space")
            session.grid.do_run()
            session.advance(3000)
            assert session.grid.is_shown() and len(session.screenshot().getcolors(10**6)) > 1


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links(page):
    text = re.sub(r"```.*?```|`.*?`", "", page.read_text(encoding="utf-8"), flags=re.S)
    for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', text):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


def test_the_cheat_sheet_is_up_to_date():
    maker = runpy.run_path(str(ROOT / "docs/make_cheatsheet.py"))
    assert maker["PAGE"].read_text(encoding="utf-8") == maker["cheatsheet"]()


def test_the_porting_page_is_up_to_date():
    maker = runpy.run_path(str(ROOT / "docs/make_porting.py"))
    assert maker["PAGE"].read_text(encoding="utf-8") == maker["page"]()


def test_ci_runs_the_readmes_test_command():
    command = re.search(r"python3 .*pytest", (ROOT / "README.md").read_text(encoding="utf-8"))[0]
    assert command in (ROOT / ".ci/run").read_text()
