"""The classes that some main files need, and what each name in them means."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

from ._library import library_class, library_type
from ._model import UNKNOWN, JavaClass, Members, Method, Type, Variable
from ._source import Node, Source

CLASSES = ("class_declaration", "interface_declaration", "enum_declaration", "record_declaration")
_LIBRARIES = ("java.", "javax.", "ch.aplu.", "org.w3c.dom", "org.xml.sax")


def source_root(source: Source) -> Path:
    """The folder in which the packages begin; the file's own, if it is not where they say."""
    parts = source.package.split(".") if source.package else []
    in_place = parts and list(source.path.parent.parts[-len(parts) :]) == parts
    return source.path.parents[len(parts) if in_place else 0]


def body_of(cls: JavaClass) -> list[Node]:
    """The declarations in a class, in their order."""
    assert cls.node
    body = cls.node if cls.node.kind == "class_body" else cls.node["body"]
    return [
        member
        for child in body.children
        for member in (child.children if child.kind == "enum_body_declarations" else [child])
    ]


class Program:
    """The files below one root that are in use, and their classes."""

    def __init__(self, root: Path, read: Callable[[Path], Source]) -> None:
        self.root = root
        self.read = read
        self.needs: dict[Source, list[Source]] = {}
        """The files in use, and for each those that it names."""
        self._classes: dict[Node, JavaClass] = {}
        self._java_files = cache(_java_files)
        self._declared_in = cache(self._declarations)
        self._folder_of = cache(lambda package: root.joinpath(*package.split(".")))

    def load(self, main: Source) -> list[Source]:
        """A file, and all that it needs."""
        found = [main]
        for source in found:
            if source not in self.needs:
                self.needs[source] = [] if source.error else self._named_in(source)
            found += [other for other in self.needs[source] if other not in found]
        return found

    def classes_in(self, source: Source) -> list[JavaClass]:
        """A file's classes, also the nested and anonymous ones."""
        nodes = source.root.find(*CLASSES, "class_body")
        return [self.class_of(node) for node in nodes if node.role != "body" or _is_anonymous(node)]

    def class_of(self, node: Node) -> JavaClass:
        """The class of a declaration, or of an anonymous body."""
        if node not in self._classes:
            kind = node.kind.partition("_")[0]
            names = [parameter.children[0].text for parameter in _type_parameters(node)]
            cls = JavaClass(node.name, kind, names, self._supers, self._members, node)
            self._classes[node] = cls
            cls.outer = self.class_around(node)
            cls.nested = {n.name: self.class_of(n) for n in body_of(cls) if n.kind in CLASSES}
        return self._classes[node]

    def class_around(self, node: Node) -> JavaClass | None:
        """The nearest class that a node is in."""
        around = (a for a in node.ancestors() if a.kind in CLASSES or _is_anonymous(a))
        return next(map(self.class_of, around), None)

    def find_class(self, dotted: str, place: Node) -> JavaClass | None:
        """The class that a simple or dotted name means at some place."""
        first, *rest = dotted.split(".")
        cls, package = self._visible(first, place), first
        while not cls and rest:
            name = rest.pop(0)
            cls, package = self._in_package(package, name, place.source), f"{package}.{name}"
        for name in rest:
            cls = cls and _nested(cls, name)
        return cls

    def type_of(self, node: Node, declarator: Node | None = None) -> Type:
        """The type that is written somewhere, with any brackets after the declared name."""
        if declarator and (brackets := declarator.get("dimensions")):
            return self.type_of(node).array(brackets.tokens.count("["))
        if node.kind == "array_type":
            return self.type_of(node["element"], node)
        if node.kind in ("wildcard", "annotated_type"):
            return self.type_of(node.children[-1]) if node.children else UNKNOWN
        if node.kind == "generic_type":
            raw, listed = self.type_of(node.children[0]), node.children[-1].children
            return Type(raw.name, raw.cls, tuple(map(self.type_of, listed)))
        name = "".join(node.text.split())
        if node.kind not in ("type_identifier", "scoped_type_identifier", "identifier"):
            return Type(name)
        for parameter in (p for around in node.ancestors() for p in _type_parameters(around)):
            if parameter.children[0].text == name:
                bounds = [*parameter.find("type_identifier")][1:2]
                cls = self.find_class(bounds[0].text, parameter) if bounds else None
                return Type(name, cls, is_variable=True)
        cls = self.find_class(name, node)
        return Type(cls.name if cls else name.split(".")[-1], cls)

    def parameters_of(self, node: Node) -> list[Variable]:
        """The variables of a list of formal parameters."""
        found = []
        for child in node.of_kind("formal_parameter", "spread_parameter"):
            if child.kind == "formal_parameter":
                name, kind = child.name, self.type_of(child["type"], child)
            else:
                name, kind = child.children[-1].name, self.type_of(child.children[-2]).array()
            found.append(Variable(name=name, type=kind, node=child))
        return found

    def static_imports(self, name: str, place: Node) -> Iterator[JavaClass]:
        """The classes from which a file may have imported a static member."""
        for owner, imported in place.source.imports:
            if imported in (name, "*") and (cls := self.find_class(owner, place.source.root)):
                yield cls

    def _named_in(self, source: Source) -> list[Source]:
        found: dict[Source, None] = {}
        kinds = ("identifier", "type_identifier", "scoped_type_identifier", "scoped_identifier")
        names = {node.text for node in source.root.find(*kinds)}
        names |= {node.text for node in source.root.find("field_access") if node.name.istitle()}
        for name in sorted(names):
            cls = self.find_class(name, source.root)
            if cls and cls.node:
                found[cls.node.source] = None
        # A file that cannot be read may declare nothing that can be found.
        for path in self._java_files(source.path.parent):
            if path.stem in names and self.read(path).error:
                found[self.read(path)] = None
        if {"Class", "forName"} <= names or "loadClass" in names:
            found |= dict.fromkeys(self._named_in_texts(source))
        return list(found)

    def _named_in_texts(self, source: Source) -> Iterator[Source]:
        """What Class.forName may mean: a class beside the caller, or in a package that it names."""
        texts = (node.text[1:-1] for node in source.root.find("string_literal"))
        packages = [t.rpartition(".")[0] for t in texts if t.replace(".", "").isidentifier()]
        for folder in (source.path.parent, *map(self._folder_of, filter(None, packages))):
            others = map(self.read, self._java_files(folder))
            yield from (other for other in others if not (other.main or other.error))

    def _visible(self, name: str, place: Node) -> JavaClass | None:
        for around in (place, *place.ancestors()):
            for declared in around.of_kind(*CLASSES):
                if declared.name == name:
                    return self.class_of(declared)
            is_class = around.kind in CLASSES or _is_anonymous(around)
            if is_class and (cls := _nested(self.class_of(around), name)):
                return cls
        source = place.source
        for owner, imported in source.imports:
            if imported == name:
                return self._imported(owner, name, source)
        packages = (owner for owner, imported in source.imports if imported == "*")
        candidates = (self._imported(owner, name, source) for owner in packages)
        return (
            self._in_folder(source.path.parent, name)
            or self._in_package(source.package, name, source)
            or min(filter(None, candidates), key=lambda cls: not cls.node, default=None)
            or library_class(name)
        )

    def _imported(self, owner: str, name: str, source: Source) -> JavaClass | None:
        """A class of a package, or one that is nested in a class."""
        package, _, outer = owner.rpartition(".")
        if cls := self._in_package(owner, name, source):
            return cls
        holder = self._imported(package, outer, source) if owner else None
        return _nested(holder, name) if holder else None

    def _in_package(self, package: str, name: str, source: Source) -> JavaClass | None:
        own = self._in_folder(self._folder_of(package), name)
        if own or not package.startswith(_LIBRARIES):
            return own
        if (package, name) == ("javax.swing", "Timer"):
            return library_class("SwingTimer")
        is_swings = name == "Timer" and ("java.util", "*") not in source.imports
        return None if is_swings and package != "java.util" else library_class(name)

    def _in_folder(self, folder: Path, name: str) -> JavaClass | None:
        declared = self._declared_in(folder).get(name)
        return self.class_of(declared) if declared else None

    def _declarations(self, folder: Path) -> dict[str, Node]:
        """A folder's classes by name. Of two that are called alike, that in its own file counts."""
        found = [
            n for path in self._java_files(folder) for n in self.read(path).root.of_kind(*CLASSES)
        ]
        return {n.name: n for n in sorted(found, key=lambda n: n.name == n.source.path.stem)}

    def _supers(self, cls: JavaClass) -> list[Type]:
        node = cls.node
        assert node and node.parent
        if node.parent.kind == "enum_constant" and cls.outer:
            return [cls.outer.type]
        if node.kind == "class_body":
            written = [node.parent["type"]]
        else:
            lists = node.of_kind("super_interfaces", "extends_interfaces")
            written = [name for parent in node.of_kind("superclass") for name in parent.children]
            written += [name for listed in lists for name in listed.children[0].children]
        found = [self.type_of(name) for name in written]
        first = found[0].cls if found else None
        if node.get("superclass") or (first and not cls.name and first.kind != "interface"):
            return found
        return [library_type("Enum" if cls.kind == "enum" else "Object"), *found]

    def _members(self, cls: JavaClass) -> Members:
        assert cls.node
        found = Members()
        if cls.kind == "record":
            for given in self.parameters_of(cls.node["parameters"]):
                found.fields.append(Variable(name=given.name, type=given.type, owner=cls))
        for node in body_of(cls):
            constant = node.kind in ("enum_constant", "constant_declaration")
            flags = [*node.modifiers, *["static", "final"] * constant]
            if node.kind == "enum_constant":
                found.fields.append(
                    Variable(name=node.name, type=cls.type, node=node, owner=cls, modifiers=flags)
                )
            for part in node.all("declarator"):
                kind = self.type_of(node["type"], part)
                found.fields.append(
                    Variable(name=part.name, type=kind, node=part, owner=cls, modifiers=flags)
                )
            if node.kind in ("method_declaration", "constructor_declaration"):
                is_method = node.kind == "method_declaration"
                method = Method(
                    name=node.name if is_method else "",
                    type=self.type_of(node["type"], node) if is_method else cls.type,
                    node=node,
                    owner=cls,
                    modifiers=flags,
                    parameters=self.parameters_of(node["parameters"]),
                    varargs=bool(node["parameters"].of_kind("spread_parameter")),
                )
                (found.methods if is_method else found.constructors).append(method)
        return found


def _java_files(folder: Path) -> list[Path]:
    entries = sorted(folder.iterdir()) if folder.is_dir() else []
    return [path for path in entries if path.suffix.lower() == ".java" and path.is_file()]


def _is_anonymous(node: Node) -> bool:
    return node.kind == "class_body" and bool(node.parent and node.parent.kind not in CLASSES)


def _type_parameters(node: Node) -> list[Node]:
    return [child for listed in node.of_kind("type_parameters") for child in listed.children]


def _nested(cls: JavaClass, name: str) -> JavaClass | None:
    """A member class, maybe an inherited one. `lineage` must not be cached from here."""
    stack, seen = [cls], set()
    while stack:
        if (current := stack.pop()) not in seen:
            seen.add(current)
            if name in current.nested:
                return current.nested[name]
            stack += [parent.cls for parent in current.supers if parent.cls]
    return None
