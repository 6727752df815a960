"""The classes that programs use and do not declare: actorgrid's table, and the JDK's."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from importlib.resources import files

from ... import KeyEvent
from ...advice._members import members
from ._model import INT, UNKNOWN, JavaClass, Members, Method, Type, Variable
from ._naming import snake_case

_Row = tuple[str, str, str]
"""A declaration, its status and its Python."""

_MODIFIERS = re.compile(r"(?:(?:static|final|default|abstract|protected|public|synchronized) )*")
_HEADER = re.compile(r"(?:\w+ )*?(class|interface|enum) ([\w.]+)(?:<([\w, ]+)>)?(.*)")


def library_class(name: str) -> JavaClass | None:
    """A class by its simple name, or dotted if it is nested."""
    return _classes().get(name)


def library_type(name: str, *args: Type) -> Type:
    """The type of a class that the tables have."""
    return Type(name, _classes()[name], args)


@cache
def _rows() -> dict[str, list[_Row]]:
    rows: dict[str, list[_Row]] = defaultdict(list)
    for owner, *row in (*members(), *_jdk_rows()):
        rows[owner].append((row[0], row[1], row[2]))
    return rows


def _jdk_rows() -> Iterator[tuple[str, str, str, str]]:
    owner = ""
    for file in sorted(files(__package__).joinpath("jdk").iterdir(), key=str):
        for line in file.read_text(encoding="utf-8").splitlines():
            if not line or line.startswith("#"):
                continue
            java, sign, python = re.split(r" (=>|!!) |$", line.strip(), maxsplit=1)
            header = None if line[0] == " " else _HEADER.fullmatch(java)
            owner = header[2] if header else owner
            status = {"!!": "refused", "=>": "rewritten", None: "built"}[sign]
            yield owner, java, status, python.replace(r" \\ ", "\n")


@cache
def _classes() -> dict[str, JavaClass]:
    classes = {}
    for name, ((java, status, python), *_) in _rows().items():
        header = _HEADER.fullmatch(java)
        assert header, java
        variables = re.findall(r"\w+", header[3] or "")
        cls = classes[name] = JavaClass(name, header[1], variables, _supers, _members)
        cls.python, cls.advice = ("", python) if status == "refused" else (python, "")
    for name, cls in classes.items():
        outer, _, simple = name.rpartition(".")
        if outer in classes:
            classes[outer].nested[simple] = cls
    return classes


def _supers(cls: JavaClass) -> list[Type]:
    header = _HEADER.fullmatch(_rows()[cls.name][0][0])
    assert header
    listed = re.sub(r" (extends|implements) ", ",", header[4])
    found = [_type(text, cls, dict.fromkeys(cls.variables)) for text in _split(listed)]
    if cls.name != "Object" and (cls.kind == "interface" or " extends " not in header[4]):
        found.insert(0, library_type("Enum" if cls.kind == "enum" else "Object"))
    return found


def _members(cls: JavaClass) -> Members:
    found = Members()
    for java, status, python in _rows()[cls.name][1:]:
        if _HEADER.fullmatch(java):  # The JDK's table adds to a class of ours.
            continue
        member = _member(java, cls)
        if status == "built":
            member.python = python or snake_case(member.name)
        elif status == "rewritten":
            member.template = python
        else:
            member.advice = python
        if isinstance(member, Variable):
            found.fields.append(member)
        else:
            (found.methods if member.name else found.constructors).append(member)
    if cls.name == "KeyEvent":
        for name in filter(str.isupper, vars(KeyEvent)):
            found.fields += [
                Variable(name=name, python=name, type=INT, owner=cls, modifiers=["static"])
            ]
    return found


def _member(java: str, cls: JavaClass) -> Variable | Method:
    modifiers = next(_MODIFIERS.finditer(java))[0]
    head, is_method, listed = java.removeprefix(modifiers).partition(" = ")[0].partition("(")
    words = _split(head, " ")
    variables: dict[str, JavaClass | None] = dict.fromkeys(cls.variables)
    if words[0].startswith("<"):
        for name, _, bound in (text.partition(" extends ") for text in _split(words.pop(0)[1:-1])):
            variables[name] = library_class(bound.partition("<")[0])
    if not is_method:
        assert len(words) == 2, java
        kind = _type(words[0], cls, variables)
        return Variable(name=words[1], type=kind, owner=cls, modifiers=modifiers.split())
    parameters = []
    for index, text in enumerate(_split(listed.rpartition(")")[0])):
        declared, name, *_ = *_split(text, " "), f"_{index}"
        parameters.append(Variable(name=name, type=_type(declared, cls, variables)))
    return Method(
        name=words[1] if len(words) > 1 else "",
        type=_type(words[0], cls, variables) if len(words) > 1 else cls.type,
        owner=cls,
        modifiers=modifiers.split(),
        parameters=parameters,
        varargs="..." in listed,
    )


def _type(text: str, cls: JavaClass, variables: dict[str, JavaClass | None]) -> Type:
    text = re.sub(r"^\? (extends|super) ", "", text)
    if text.endswith(("[]", "...")):
        return _type(text.removesuffix("[]" if text[-1] == "]" else "..."), cls, variables).array()
    name, _, arguments = text.partition("<")
    if name in variables:
        return Type(name, variables[name], is_variable=True)
    if name == "?":
        return UNKNOWN
    found = cls.nested.get(name) or library_class(name) or library_class(name.split(".")[-1])
    args = tuple(_type(argument, cls, variables) for argument in _split(arguments[:-1]))
    return Type(found.name if found else name, found, args)


def _split(text: str, separator: str = ",") -> list[str]:
    """The parts between the separators that are outside angle brackets."""
    parts, depth = [""], 0
    for char in text:
        depth += (char == "<") - (char == ">")
        if char == separator and not depth:
            parts.append("")
        else:
            parts[-1] += char
    return [part.strip() for part in parts if part.strip()]
