"""The Python files of a program."""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter

from ..code import _python as py
from ..code._calls import arguments_of, constructor_call
from ..code._module import Module
from ..code._python import Lines
from ..code._scope import Scope
from ..reading._facts import Facts
from ..reading._model import JavaClass
from ..reading._naming import module_name, name_all
from ..reading._overloads import form_of
from ..reading._program import CLASSES, Program
from ..reading._source import Node, Source
from ._classes import ClassWriter
from ._imports import Imports
from ._members import span
from ._statics import Statics


def translate(program: Program, sources: list[Source], mains: list[Source]) -> dict[Module, str]:
    """Each file's Python, not yet formatted."""
    classes = [cls for source in sources for cls in program.classes_in(source)]
    name_all(classes)
    facts, modules = Facts(sources), dict[Source, Module]()
    for source in dict.fromkeys([*mains, *sources]):
        name = module_name(source.path.stem, [module.name for module in modules.values()])
        modules[source] = Module(name, source, program, facts, classes)
    ordered = [cls for source in sources for cls in _in_order(program, source)]
    statics = Statics(modules, {cls: index for index, cls in enumerate(ordered)})
    heads, bodies, starts = {}, {}, {}
    for source, module in modules.items():
        own = [cls for cls in ordered if cls.node and cls.node.source is source]
        heads[module] = _head(module)
        without, starts[module] = _start(module, statics) if source in mains else (None, "")
        bodies[module] = _classes(module, own, statics, without)
    imports = Imports(
        {module: [*bodies[module], starts[module]] for module in bodies},
        [modules[m] for m in mains],
    )
    files = {}
    for module, start in starts.items():
        end = []
        if start:
            if imports.is_imported(module):
                system = py.show(module.imported("sys"))
                end = [
                    "# The other files import this one, which must not load a second time.",
                    f"{system}.modules[{module.name!r}] = {system}.modules[__name__]",
                ]
            if _is_recursive([modules[source] for source in program.load(module.source)]):
                system = py.show(module.imported("sys"))
                end += [f"{system}.setrecursionlimit(10_000)  # Calls go as deep as in Java."]
            end = py.suite('if __name__ == "__main__"', [*end, start])
        files[module] = "\n".join(
            [*heads[module], "", *imports.lines(module, len(bodies[module])), "", *end, ""]
        )
    return files


def _is_recursive(modules: list[Module]) -> bool:
    """Whether a method can call itself. A flood fill soon passes Python's 1,000 levels."""
    graph = TopologicalSorter[Node]()
    for caller, called in (call for module in modules for call in module.calls):
        graph.add(caller, called)
    try:
        graph.prepare()
    except CycleError:
        return True
    return False


def _in_order(program: Program, source: Source) -> list[JavaClass]:
    """A file's classes as in Java, each after its bases. Enums precede their owner."""

    def unfolded(cls: JavaClass) -> Iterator[JavaClass]:
        nested = cls.nested.values()
        yield from (c for inner in nested if inner.kind != "class" for c in unfolded(inner))
        yield cls
        yield from (c for inner in nested if inner.kind == "class" for c in unfolded(inner))

    found: dict[JavaClass, None] = {}
    for node in source.root.of_kind(*CLASSES):
        for cls in unfolded(program.class_of(node)):
            for parent in sorted(cls.lineage, key=lambda parent: len(parent.lineage)):
                if parent.node and parent.node.source is source:
                    found.setdefault(parent)
    return list(found)


def _head(module: Module) -> Lines:
    """The comments above and among the imports."""
    root = module.source.root
    ahead = root.of_kind("package_declaration", "import_declaration")
    first = root.of_kind(*CLASSES)[0] if root.of_kind(*CLASSES) else root
    apart = [c for c in module.source.comments_in(0, first.start) if c.last_line < first.line - 1]
    return module.comment_lines(0, max((node.end for node in ahead or apart), default=0))


def _classes(
    module: Module, classes: list[JavaClass], statics: Statics, without: Node | None
) -> Lines:
    lines: Lines = []
    below: Lines = []
    for cls in classes:
        assert cls.node
        writer = ClassWriter(Scope(module, cls), statics, without)
        body = writer.lines()
        start = (
            span(writer.scope, cls.node)[0]
            if cls.outer or cls.node is not module.source.root.children[0]
            else 0
        )
        end = cls.node["body"].start
        lines += ["", "", *module.comment_lines(start, end), *body]
        below += writer.below
    rest = module.comment_lines(0, len(module.source.data))
    return [line for text in (*lines, "", "", *below, *rest) for line in text.split("\n")]


def _start(module: Module, statics: Statics) -> tuple[Node | None, str]:
    """The call of `run`, and the main method if that does no more than make an object."""
    main = module.source.main
    cls = main and module.program.class_around(main)
    assert main and cls
    scope, run = Scope(module, cls), module.imported("actorgrid.run")
    only = [
        part
        for s in main["body"].children
        for part in (s.children if s.kind == "expression_statement" else [s])
    ]
    if (
        len(only) == 1
        and only[0].kind == "object_creation_expression"
        and "main" not in module.facts.called
    ):
        kind, given = module.program.type_of(only[0]["type"]), only[0]["arguments"].children
        is_plain = all(node.kind.endswith(("literal", "true", "false")) for node in given)
        is_own = kind.cls and kind.cls.node and (kind.cls is cls or not statics.is_late(cls))
        if is_plain and is_own and not only[0].of_kind("class_body"):
            call = constructor_call(scope, kind, arguments_of(scope, only[0]))
            if not form_of(call.method):
                return main, py.show(call.on(run, module.class_name(kind)))
    method = next(method for method in cls.members.methods if method.node is main)
    args = f"{'*' * method.varargs}{py.show(module.imported('sys'))}.argv[1:]"
    return None, f"{py.show(run)}({cls.python}.{method.python}, {args})"
