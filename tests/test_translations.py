"""Every text of the framework and the games is in German and Chinese, and nothing else is."""

import re
import tomllib
from functools import cache
from importlib.metadata import EntryPoint
from pathlib import Path

import pytest
from support import stage
from texts import (
    PLACEHOLDER,
    ROOTS,
    TRANSLATED,
    catalogs,
    forms_of,
    shown_texts,
    text_faults,
    texts_in,
)

from actorgrid import GGButton, Panel, QuitPane, TextActor, ask_int, ask_yes_no, spawn
from actorgrid.cli import _catalog
from actorgrid.testing import play

each_language = pytest.mark.parametrize("language", TRANSLATED)


@cache
def texts():
    """Each text's forms, with the file that has it."""
    files = (file for root in ROOTS for file in sorted(root.rglob("*.py")))
    found = [(file, forms) for file in files for forms in texts_in(file)]
    project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))
    # The menu shows a program's name, and the first line of its file, from games/locale.
    for name, value in project["project"]["entry-points"][_catalog.GAMES].items():
        entry = EntryPoint(name, value, _catalog.GAMES)
        shown = _catalog.title_of(entry), _catalog.summary_of(entry)
        found += [(_catalog.source_of(entry), (text,)) for text in shown]
    return found


def served(language):
    """Each text with the nearest catalog's folder that has it, or None."""
    for file, forms in texts():
        folders = (f for f in file.parents if forms[0] in catalogs(language).get(f, ()))
        yield file, forms, next(folders, None)


@each_language
def test_every_text_has_its_entry(language):
    assert len(texts()) > 10
    assert [(file.name, forms) for file, forms, folder in served(language) if not folder] == []


@each_language
def test_a_text_with_a_plural_has_an_entry_with_one(language):
    for file, forms, folder in served(language):
        if folder:
            plural = catalogs(language)[folder][forms[0]].msgid_plural
            assert (forms[0], *[plural] * bool(plural)) == forms, file


@each_language
def test_every_entry_is_used(language):
    used = {(folder, forms[0]) for _, forms, folder in served(language)}
    entries = [(folder, text) for folder, found in catalogs(language).items() for text in found]
    assert [(f.name, text) for f, text in entries if (f, text) not in used] == []


@each_language
def test_entries_are_filled_in_and_keep_their_placeholders(language):
    for entry in (entry for catalog in catalogs(language).values() for entry in catalog.values()):
        forms = forms_of(entry)
        assert all(map(str.strip, forms)) and not entry.fuzzy, entry.msgid
        assert len(forms) == (2 if entry.msgid_plural and language == "de" else 1), entry.msgid
        # "One card" may do without the number, but a language's only form may not.
        english = [entry.msgid, entry.msgid_plural or entry.msgid][-len(forms) :]
        for form, model in zip(forms, english, strict=True):
            assert set(PLACEHOLDER.findall(form)) == set(PLACEHOLDER.findall(model)), entry.msgid


def test_texts_are_found_however_they_are_written(tmp_path):
    source = '_("a" "b"); _("c" if x else "d"); _.plural("e", "f", n); N_("g"); _(name); h("i")'
    (tmp_path / "a.py").write_text(source)
    assert sorted(texts_in(tmp_path / "a.py")) == [("ab",), ("c",), ("d",), ("e", "f"), ("g",)]


@pytest.mark.parametrize(
    ("make", "x", "y", "fault"),
    [
        (lambda: GGButton("Abbrechen"), 200, 200, None),
        (lambda: GGButton("Abbrechen", width=40), 200, 200, "is shortened"),
        (lambda: GGButton("Abbrechen", height=6), 200, 200, "is cut off"),
        (lambda: GGButton("Abbrechen"), 390, 200, "outside the window"),
        (lambda: TextActor("Abbrechen"), 390, 200, "outside the window"),
        (lambda: TextActor("Abbrechen"), 20, 20, "overlaps"),
        (lambda: GGButton("Cancel"), 200, 200, "is not translated"),
    ],
)
def test_faults_on_a_screen_are_found(monkeypatch, make, x, y, fault):
    monkeypatch.setenv("ACTORGRID_LANGUAGE", "de")
    with play(lambda: stage(navigation=True)) as session:
        panel = Panel(session.grid, 0, 0, 100)
        panel.add_row(panel.button("Nein", print))
        panel.put(make(), x, y)
        assert {"Nein", "Schritt"} <= set(shown_texts(session))
        faults = text_faults(session)
        assert [bool(re.search(fault, f)) for f in faults] == [True] if fault else faults == []


@pytest.mark.parametrize("language", ["en", *TRANSLATED])
def test_bars_dialogs_and_panes_read_well(monkeypatch, language):
    monkeypatch.setenv("ACTORGRID_LANGUAGE", language)
    with play(lambda: stage(2, 2, navigation=True)) as session:
        assert text_faults(session) == []
        session.grid.do_run()
        assert text_faults(session) == []
        spawn(lambda: (ask_int("?", minimum=1000, maximum=9000), ask_yes_no("?"), QuitPane.halt()))
        for answer in ("x", 1, 10_000, 1000):
            session.answer(answer)
            assert text_faults(session) == []
        session.answer(False)
        session.grid = session._host.shown[-1].grid
        assert len(shown_texts(session)) == 2 and text_faults(session) == []
