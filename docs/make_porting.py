"""Writes the part of porting.md that sums up the table of Java's members."""

import re
from pathlib import Path

from actorgrid.advice._members import members

PAGE = Path(__file__).with_name("porting.md")
START, END = "<!-- Written by make_porting.py -->", "<!-- End of make_porting.py -->"
CODE = r"\b(?:\w+(?:\(\))?\.)*(?:[a-z]+_\w+(?:\(\))?|\w+\(\))"


def names(status):
    """For each row of a status, its class and name; no name where the whole class has it."""
    whole = {row.owner for row in members() if row.is_class and row.status == status}
    others = {(row.owner, row.name) for row in members() if row.status != status}
    for row in members():
        if row.status == status and (row.is_class or row.owner not in whole):
            partly = (row.owner, row.name) in others and not row.is_class
            yield row, None if row.is_class else f"`{row.name}`{'†' * partly}"


def listing(entries):
    """Members by class, as in "Actor: `rotate`, `displace`"."""
    owners = {}
    for row, name in entries:
        owners.setdefault(row.owner, {})[name] = None
    return [
        f"`{owner}`" if None in found else f"{owner}: {', '.join(found)}"
        for owner, found in owners.items()
    ]


def section():
    """What is left out, by its advice, and what is rewritten, by its class."""
    by_advice = {}
    for row, name in names("refused"):
        by_advice.setdefault(row.python, []).append((row, name))
    lines = ["| Left out | Instead |", "|---|---|"]
    for advice, entries in by_advice.items():
        advice = re.sub(CODE, r"`\g<0>`", advice).replace("|", "\\|")
        lines.append(f"| {'; '.join(listing(entries))} | {advice} |")
    rewritten = listing(names("rewritten"))
    classes = ", ".join(entry for entry in rewritten if entry[0] == "`")
    lines += ["", "These become other calls:", "", f"- The classes {classes}"]
    return "\n".join(lines + [f"- {entry}" for entry in rewritten if entry[0] != "`"])


def page():
    """The whole page, with that part brought up to date."""
    before, rest = PAGE.read_text(encoding="utf-8").split(START)
    return f"{before}{START}\n\n{section()}\n\n{END}{rest.split(END)[1]}"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
