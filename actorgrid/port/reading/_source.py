"""One Java file as a tree of nodes, with its comments kept aside."""

from __future__ import annotations

import re
import textwrap
from bisect import bisect_left
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

import tree_sitter
import tree_sitter_java
from bs4 import UnicodeDammit

MAX_BYTES = 1_000_000
MAX_DEPTH = 1000

_PARSER = tree_sitter.Parser(tree_sitter.Language(tree_sitter_java.language()))


class PortError(Exception):
    """A program cannot be ported at all. The message names the file."""


class Unportable(Exception):
    """One place has no counterpart in Python. The message gives the reason and advice."""


class Node:
    """A piece of syntax. Brackets around an expression are left out: the tree shows them."""

    __slots__ = (
        *("kind", "role", "source", "parent", "children", "tokens"),
        *("start", "end", "line", "last_line"),
    )

    def __init__(self, raw: tree_sitter.Node, role: str, parent: Node | None, source: Source):
        self.kind, self.role, self.parent, self.source = raw.type, role, parent, source
        self.start, self.end = raw.start_byte, raw.end_byte
        self.line, self.last_line = raw.start_point[0] + 1, raw.end_point[0] + 1
        self.children: list[Node] = []
        self.tokens: list[str] = []
        """Its keywords and punctuation."""

    @property
    def text(self) -> str:
        """The Java text."""
        return self.source.data[self.start : self.end].decode()

    @property
    def name(self) -> str:
        """The name that it declares, calls or reads; empty if it has none."""
        if self.kind == "identifier":
            return self.text
        child = self.get("name") or self.get("field")
        return child.text if child else ""

    @property
    def modifiers(self) -> list[str]:
        """Such as "static" and "final"."""
        return next((child.tokens for child in self.of_kind("modifiers")), [])

    def __getitem__(self, role: str) -> Node:
        return self.all(role)[0]

    def get(self, role: str) -> Node | None:
        """The child with a role, if it is there."""
        return next((child for child in self.children if child.role == role), None)

    def all(self, role: str) -> list[Node]:
        """The children with a role."""
        return [child for child in self.children if child.role == role]

    def of_kind(self, *kinds: str) -> list[Node]:
        """The children of some kinds."""
        return [child for child in self.children if child.kind in kinds]

    def find(self, *kinds: str) -> Iterator[Node]:
        """Itself and all below it that are of some kinds, in the order of the text."""
        stack = [self]
        while stack:
            node = stack.pop()
            if node.kind in kinds:
                yield node
            stack += reversed(node.children)

    def ancestors(self) -> Iterator[Node]:
        """The nodes around it, the nearest first."""
        node = self.parent
        while node:
            yield node
            node = node.parent

    def within(self, *kinds: str) -> Node | None:
        """The nearest ancestor of some kinds."""
        return next((node for node in self.ancestors() if node.kind in kinds), None)

    def quoted(self) -> list[str]:
        """Its lines, without their common indentation."""
        margin = self.source.data[self.source.data.rfind(b"\n", 0, self.start) + 1 : self.start]
        text = " " * len(margin.decode().expandtabs(4)) + self.text.expandtabs(4)
        return [line.rstrip() for line in textwrap.dedent(text).splitlines()]


class Source:
    """A parsed file. If it cannot be used, `error` says why."""

    def __init__(self, path: Path, encoding: str | None) -> None:
        self.path = path
        self.data = b""
        self.error = ""
        self.comments: list[Node] = []
        try:
            self.data = _read(path, encoding).encode()
        except (OSError, ValueError) as error:
            self.error = f"{path}: {error}"
        self.root = self._convert(_PARSER.parse(self.data))

    @cached_property
    def package(self) -> str:
        """The dotted name of its package, or nothing."""
        declared = self.root.of_kind("package_declaration")
        return re.sub(r"\s", "", declared[0].children[-1].text) if declared else ""

    @cached_property
    def imports(self) -> list[tuple[str, str]]:
        """What it imports from, and the name or "*"."""
        found = []
        for node in self.root.of_kind("import_declaration"):
            dotted = re.sub(r"\s", "", node.children[0].text) + ".*" * (len(node.children) > 1)
            owner, _, name = dotted.rpartition(".")
            found.append((owner, name))
        return found

    @cached_property
    def main(self) -> Node | None:
        """The main method. That of the class after which the file is named comes first."""
        mains = [
            method
            for method in self.root.find("method_declaration")
            if method.name == "main" and "static" in method.modifiers
            if re.search(r"String\s*(\[|\.\.\.|\w+\s*\[)", method["parameters"].text)
        ]
        named = [m for m in mains if any(a.name == self.path.stem for a in m.ancestors())]
        return next(iter(named or mains), None)

    def comments_in(self, start: int, end: int) -> list[Node]:
        """The comments that begin between two bytes."""
        low, high = (bisect_left(self.comments, at, key=lambda c: c.start) for at in (start, end))
        return self.comments[low:high]

    def _convert(self, tree: tree_sitter.Tree) -> Node:
        root = Node(tree.root_node, "", None, self)
        stack = [(tree.root_node, root, 0)]
        while stack:
            raw, node, depth = stack.pop()
            if depth > MAX_DEPTH:
                self._refuse(node.line, f"this is nested over {MAX_DEPTH} deep. Split it up.")
                continue
            for index, child in enumerate(raw.children):
                role = raw.field_name_for_child(index) or ""
                if child.type.endswith("_comment"):
                    self.comments.append(Node(child, "", node, self))
                elif not child.is_named:
                    node.tokens.append(child.type)
                elif child.type == "parenthesized_expression":
                    inner, levels = self._unwrapped(child, node)
                    node.children.append(Node(inner, role, node, self))
                    stack.append((inner, node.children[-1], depth + levels))
                else:
                    node.children.append(Node(child, role, node, self))
                    stack.append((child, node.children[-1], depth + 1))
        self.comments.sort(key=lambda comment: comment.start)
        if (raw := tree.root_node).has_error:
            while broken := next((child for child in raw.children if child.has_error), None):
                raw = broken
            lack = f': "{raw.type}" is missing' if raw.is_missing else ""
            self._refuse(raw.start_point[0] + 1, f"syntax error{lack}. Mend the Java first.")
        return root

    def _unwrapped(self, raw: tree_sitter.Node, parent: Node) -> tuple[tree_sitter.Node, int]:
        levels = 0
        while raw.type == "parenthesized_expression":
            inside = [c for c in raw.named_children if not c.type.endswith("_comment")]
            comments = [c for c in raw.named_children if c not in inside]
            self.comments += [Node(comment, "", parent, self) for comment in comments]
            if not inside:
                break
            raw, levels = inside[0], levels + 1
        return raw, levels

    def _refuse(self, line: int, why: str) -> None:
        self.error = self.error or f"{self.path}:{line}: {why}"


def _read(path: Path, encoding: str | None) -> str:
    if path.stat().st_size > MAX_BYTES:
        raise ValueError(f"the file has over {MAX_BYTES:,} bytes. Split it up.")
    data = path.read_bytes()
    if encoding:
        try:
            text = data.decode(encoding)
        except UnicodeError as error:
            raise ValueError(f"this is not {encoding} ({error}). Try another --encoding.") from None
    else:
        text = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
    text = text.removeprefix("\ufeff")
    # Code that is copied from a web page has blanks that Java does not know, also in its strings.
    if re.search(r"(?m)^\s*(import|public|class)\xa0|^ *\xa0", text):
        text = text.replace("\xa0", " ")
    return re.sub(r"\r\n?", "\n", text)
