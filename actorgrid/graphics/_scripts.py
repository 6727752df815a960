"""Puts a line's characters in the order and the forms in which they are drawn.

Pillow does that only where the system has FriBiDi, and only within one font. This is Unicode's
bidirectional algorithm without the explicit overrides, which a chat line should not have anyway.
"""

import itertools
import re
import unicodedata
from functools import cache

_BLANK = re.compile(r"[\x00-\x1f\x7f\x85\u2028\u2029\ud800-\udfff]")
_INVISIBLE = re.compile(
    r"[\x80-\x9f\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e"
    r"\u2060-\u206f\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffb\U0001bca0-\U0001bca3"
    r"\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)
_CLASSES = {"L": "L", "R": "R", "AL": "A", "EN": "1", "AN": "2", "ES": "+", "ET": "%", "CS": ","}
_BRACKETS = {"(": ")", "[": "]", "{": "}"}
_MIRRORED = str.maketrans("()[]{}<>«»‹›≤≥", ")(][}{><»«›‹≥≤")
_LAM_ALEF = re.compile(r"(\u0644)([\u064b-\u0652]*)([\u0622\u0623\u0625\u0627])")
_JOINERS = "\u200d\u0640"


def as_drawn(text: str) -> tuple[str, bool]:
    """The visible characters from left to right, and whether any of them runs the other way."""
    text = unicodedata.normalize("NFC", _BLANK.sub(" ", text))
    visible = _INVISIBLE.sub("", text)
    if not any(unicodedata.bidirectional(char) in ("R", "AL") for char in visible):
        return visible, False
    text = _joined(text)
    levels = _levels(text)
    chars = [(n, c.translate(_MIRRORED) if n % 2 else c) for n, c in zip(levels, text, strict=True)]
    for least in (2, 1):
        groups = itertools.groupby(chars, lambda entry, least=least: entry[0] >= least)  # type: ignore[misc]
        chars = [entry for turned, run in groups for entry in list(run)[:: -1 if turned else 1]]
    return _INVISIBLE.sub("", "".join(char for _, char in chars)), True


def _levels(text: str) -> list[int]:
    """For each character: 1 if it runs leftward, 2 if rightward within such text, else 0."""
    kinds = ""
    for name in map(unicodedata.bidirectional, text):
        kinds += kinds[-1] if name in ("NSM", "BN") and kinds else _CLASSES.get(name, " ")
    base = "L" if re.match(r"[^RA]*L", kinds) else "R"
    kinds = re.sub(r"A[^LR]*", lambda m: m[0].replace("1", "2").replace("A", "R"), kinds)
    kinds = re.sub(r"(?<=2),(?=2)", "2", re.sub(r"(?<=1)[+,](?=1)", "1", kinds))
    kinds = re.sub(r"[%1]+", lambda m: "1" * len(m[0]) if "1" in m[0] else m[0], kinds)
    kinds = re.sub(r"L[^R]*", lambda m: m[0].replace("1", "L"), base + kinds)[1:]
    sides = _with_brackets(text, re.sub("[+%,]", " ", re.sub("[12]", "R", kinds)), base)
    # What is neutral goes with its two neighbours if they agree, and else with the line.
    sides = re.sub(r"(?<=(\S)) +(?=\1)", lambda m: m[1] * len(m[0]), base + sides + base)[1:-1]
    return [
        2 if kind in "12" else 1 if side == "R" else 2 * (base == "R")
        for kind, side in zip(kinds, sides.replace(" ", base), strict=True)
    ]


def _with_brackets(text: str, sides: str, base: str) -> str:
    """Give the two halves of a pair of brackets one direction."""
    opened: list[int] = []
    pairs = []
    for index, char in enumerate(text):
        if char in _BRACKETS:
            opened.append(index)
        elif opened and char == _BRACKETS[text[opened[-1]]]:
            pairs.append((opened.pop(), index))
    for start, end in sorted(pairs):
        if (inside := sides[start:end]).strip():
            side = base if base in inside else (base + sides[:start]).rstrip()[-1]
            sides = sides[:start] + side + sides[start + 1 : end] + side + sides[end + 1 :]
    return sides


def _joined(text: str) -> str:
    """Arabic letters in the forms that join their neighbours."""
    forms = _forms()
    chars = list(_LAM_ALEF.sub(lambda m: forms[m[1] + m[3], "isolated"] + m[2], text))
    places = [i for i, char in enumerate(chars) if unicodedata.category(char) != "Mn"]
    letters = [unicodedata.normalize("NFKC", chars[i]) for i in places]
    links = [
        ((a, "initial") in forms or a in _JOINERS) and ((b, "final") in forms or b in _JOINERS)
        for a, b in itertools.pairwise(letters)
    ]
    for place, letter, before, after in zip(
        places, letters, [False, *links], [*links, False], strict=True
    ):
        form = ("isolated", "initial", "final", "medial")[2 * before + after]
        if form != "isolated":
            chars[place] = forms.get((letter, form), chars[place])
    return "".join(chars)


@cache
def _forms() -> dict[tuple[str, str], str]:
    """Unicode's presentation forms, by their letters and their place in a word."""
    chars = map(chr, (*range(0xFB50, 0xFC00), *range(0xFE80, 0xFEFD)))
    forms = {
        (unicodedata.normalize("NFKC", char), parts.split()[0].strip("<>")): char
        for char in chars
        if (parts := unicodedata.decomposition(char))
    }
    # Fonts seldom have the forms by which this letter joins the next, as it does only in Uyghur.
    return {key: char for key, char in forms.items() if char not in "\ufbe8\ufbe9"}
