"""What a player reads: the texts in the source, their catalogs, and what a screen makes of them."""

import ast
import re
from functools import cache
from itertools import combinations
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

import polib

import actorgrid
import actorgrid_games
from actorgrid.graphics._canvas import Canvas
from actorgrid.graphics._fonts import text_width
from actorgrid.player._language import _Choice
from actorgrid.runtime._scheduler import activated
from actorgrid.widgets._base import Widget
from actorgrid.widgets._entry import Editor

ROOTS = [Path(package.__file__).parent for package in (actorgrid, actorgrid_games)]
TRANSLATED = ("de", "zh")
PLACEHOLDER = re.compile(r"\{[^{}]*\}")
_WORD = re.compile(r"[A-Za-zÀ-ÿ]{3,}")


def texts_in(file):
    """The arguments of `_` and `_.plural` that are written out, as tuples of one or two forms.

    A text that is defined early and translated later is marked as `N_("text")`.
    """

    def literals(node):
        if isinstance(node, ast.IfExp):
            return literals(node.body) + literals(node.orelse)
        return [node.value] if isinstance(node, ast.Constant) and node.value else []

    source = file.read_text(encoding="utf-8")
    for node in ast.walk(ast.parse(source)) if re.search(r"\bN?_(\.plural)?\(", source) else ():
        name = ast.unparse(node.func) if isinstance(node, ast.Call) and node.args else ""
        if name in ("_", "N_", "_.plural"):
            assert not isinstance(node.args[0], ast.JoinedStr), f"{file}:{node.lineno}: an f-string"
            second = literals(node.args[1]) if name == "_.plural" else []
            yield from ((text, *second) for text in literals(node.args[0]))


@cache
def catalogs(language):
    """Each catalog's entries by their English text, by the folder that it serves."""
    files = (file for root in ROOTS for file in root.rglob(f"locale/{language}.po"))
    return {
        file.parent.parent: {e.msgid: e for e in polib.pofile(str(file)) if not e.obsolete}
        for file in files
    }


def forms_of(entry):
    return list(entry.msgstr_plural.values()) if entry.msgid_plural else [entry.msgstr]


@cache
def _messages(language):
    """All that the catalogs can say in a language."""
    found = catalogs(language if language in TRANSLATED else TRANSLATED[0]).values()
    entries = [entry for catalog in found for entry in catalog.values()]
    if language in TRANSLATED:
        return [form for entry in entries for form in forms_of(entry)]
    return [form for entry in entries for form in (entry.msgid, entry.msgid_plural)]


def _is_meant_to_trail_off(line, messages):
    patterns = ((m, ".+".join(map(re.escape, PLACEHOLDER.split(m)))) for m in messages if "…" in m)
    return any(m.endswith(line) or re.search(f"{pattern}$", line) for m, pattern in patterns)


class Line(NamedTuple):
    text: str
    box: tuple
    state: object


def _box_of(state):
    picture, (x, y) = state.picture_shown(), state.pixel()
    left, top = x + picture.left, y + picture.top
    return left, top, left + picture.width, top + picture.height


def _lines_of(state):
    """What an actor's picture writes, found by painting it once more."""
    lines, (left, top, _, _) = [], _box_of(state)

    def note(canvas, text, x, baseline, color, font):
        right, y = x + text_width(text.rstrip(), font), top + baseline
        box = (left + x, y - 0.72 * font.size, left + right, y + 0.15 * font.size)
        lines.extend([Line(text, box, state)] * bool(text.strip()))

    with patch.object(Canvas, "text", note):
        state.picture_shown().render(1)
    return lines


def _within(box, other):
    return all(box[i] >= other[i] - 1 and box[i + 2] <= other[i + 2] + 1 for i in (0, 1))


def _overlap(box, other):
    return all(min(box[i + 2], other[i + 2]) - max(box[i], other[i]) > 1 for i in (0, 1))


def _visible(scene):
    """The actors that can be seen, with their lines. What an opaque page covers is left out."""
    states = [state for state in scene.states() if state.picture_shown()]
    boxes = [_box_of(state) for state in states]

    def hides(index, box):
        state, (left, top, _, _) = states[index], boxes[index]
        if isinstance(state.widget, Widget) or not _within(box, boxes[index]):
            return False
        image = state.picture_shown().image
        part = image.crop([round(v - (left, top)[i % 2]) for i, v in enumerate(box)])
        return (state.touch and state.touch.of_widget) or part.getchannel("A").getextrema()[0] > 200

    for index, state in enumerate(states):
        typed = isinstance(state.widget, Editor) and state.widget.text
        lines = [] if typed else _lines_of(state)
        if lines or isinstance(state.widget, Widget):
            above = range(index + 1, len(states))
            if not any(hides(other, boxes[index]) for other in above):
                yield state, lines


def _layers(session):
    session.advance(0)
    frame = session._frame()
    return frame, [layer for layer in frame.layers if layer.content is layer.stage.scene]


def shown_texts(session):
    """The lines that actors, widgets and bars show, or an open dialog."""
    scenes = (layer.stage.scene for layer in _layers(session)[1])
    return [line.text for scene in scenes for _, lines in _visible(scene) for line in lines]


def text_faults(session, allow=()):
    """What is wrong with the text on the screen, as sentences. Assert that this is [].

    Faults are text that is cut off, shortened to "…", outside the window or on other text or a
    widget, and in German or Chinese a word that no translation has. `allow` has texts that need
    no translation, such as names, or that may end in "…". What is typed into an entry is not
    seen, nor text that has been drawn into a bitmap or the background.
    """
    (frame, layers), faults = _layers(session), []
    with activated(session._host.scheduler):
        language = session._host.scheduler.local(_Choice).code
    messages = [*_messages(language), *allow, "actorgrid"]
    known = set(_WORD.findall(PLACEHOLDER.sub(" ", " ".join(messages)).lower()))
    for layer in layers:
        seen = dict(_visible(layer.stage.scene))
        for state, lines in seen.items():
            name = repr(lines[0].text) if lines else type(state.actor).__name__
            boxes = [_box_of(state)] * isinstance(state.widget, Widget) or [x.box for x in lines]
            for box in boxes:
                placed = (*layer.to_frame(*box[:2]), *layer.to_frame(*box[2:]))
                if not _within(placed, (0, 0, frame.width, frame.height)):
                    faults.append(f"{name} reaches outside the window")
            for text, box, _ in lines:
                if not _within(box, _box_of(state)):
                    faults.append(f"{text!r} is cut off")
                if text.endswith("…") and not _is_meant_to_trail_off(text, messages):
                    faults.append(f"{text!r} is shortened")
                elif language in TRANSLATED and set(_WORD.findall(text.lower())) - known:
                    faults.append(f"{text!r} is not translated")
        parts = [line for state, lines in seen.items() for line in _parts(state, lines)]
        faults += [
            f"{one.text!r} overlaps {other.text!r}"
            for one, other in combinations(parts, 2)
            if one.state is not other.state and _overlap(one.box, other.box)
        ]
    return faults


def _parts(state, lines):
    """A widget takes up all of its picture, and any other actor only its lines."""
    if not isinstance(state.widget, Widget):
        return lines
    name = lines[0].text if lines else type(state.actor).__name__
    return [Line(name, _box_of(state), state)] * bool(state.touch.mask)
