"""Java's constructors and field initialisers, as Python's one `__init__`."""

import ast
from itertools import takewhile

from ..code import _python as py
from ..code._calls import arguments_of, constructor_call, outer_argument
from ..code._closures import header
from ..code._conversions import default_of, is_callable
from ..code._module import no_counterpart
from ..code._names import SET_UP, lent_self, needs_outer
from ..code._python import Lines
from ..code._scope import Scope, statement, understood
from ..code._templates import fill
from ..flow._statements import java_collisions
from ..reading._facts import target_of
from ..reading._model import JavaClass, Method, Type, Variable
from ..reading._overloads import form_of, parameter_types
from ..reading._program import body_of
from ..reading._source import Node, Unportable
from ._members import (
    field_lines,
    function_scope,
    instance_initialisers,
    javadoc,
    rest_as_list,
    span,
)

ENUM_INIT = "_construct"
_FIELDS = "__set_up_fields"


def early_defaults(cls: JavaClass) -> bool:
    """Whether a field may be used before its initialiser has run, so that the class has to hold
    its default. That takes a constructor or initialiser that calls a method or hands out `this`.
    """
    own = [n for n in body_of(cls) if n.kind in ("field_declaration", "block")]
    kinds = ("field_declaration", "block", "constructor_declaration")
    inherited = [n for c in cls.lineage[1:] if c.node for n in body_of(c) if n.kind in kinds]
    names = {method.name for c in cls.lineage if c.node for method in c.members.methods}
    return cls.kind != "enum" and any(
        use.role != "object" if use.kind == "this" else use.name in names
        for node in (*own, *inherited)
        if "static" not in node.modifiers
        for use in node.find("this", "method_invocation")
        if use.role != "constructor"
    )


def annotation(scope: Scope, field: Variable, is_null: bool) -> str:
    """A field's type, which allows None if it starts as that."""
    hint = scope.module.hint(field.type)
    return (
        f"{hint} | None"
        if is_null and not field.type.is_primitive and not hint.endswith(("Any", "None"))
        else hint
    )


def init_lines(around: Scope, is_late: bool) -> Lines:
    """`__init__`, or nothing if the inherited one will do."""
    cls, own = around.cls, around.cls.members.constructors
    docs = {method: javadoc(around, method.node) for method in own if method.node}
    starters = [method for method in own if not _delegates(method)]
    shared = Scope(around.module, cls, around.parent)
    for name in (parameter.name for method in own for parameter in method.parameters):
        shared.reserve(name)
    fields, extra = _field_lines(shared, starters), []
    if len(starters) > 1 and sum(map(py.is_code, fields)) > 1:
        extra = ["", *py.suite(header(shared, _FIELDS, [], ["self"]), fields)]
        fields = [f"self.{_FIELDS}()"]
    first, start = ["self"], [f"{cls.python}.{SET_UP}()"] * (is_late and cls.kind != "enum")
    if cls.outer and needs_outer(cls):
        first.append(f"outer: {around.module.hint(cls.outer.type)}")
        start.append("self.outer = outer")
    if not own:
        return _implied(shared, first, start, fields)
    written = {method: _body(around, method, fields) for method in own}
    for scope, _ in written.values():
        shared.captured |= scope.captured
    canonical = [] if starters or cls.kind != "record" else _canonical(cls)
    if len(own) == 1 and not canonical:
        head = header(shared, "__init__", own[0].parameters, first, own[0].varargs)
        return py.suite(head, docs[own[0]] + start + written[own[0]][1])
    first += ["*args", *['form: str = ""'] * any(map(form_of, own))]
    choice = py.suite("match args", canonical + _cases(written, docs))
    return py.suite(header(shared, "__init__", [], first), start + choice) + extra


def _canonical(record: JavaClass) -> Lines:
    """The case for the constructor that Java writes for a record."""
    parts = [field for field in record.members.fields if not field.node]
    lines = [f"self.{part.python} = {part.python}" for part in parts]
    is_checked = any(node.kind == "compact_constructor_declaration" for node in body_of(record))
    has_rival = any(len(other.parameters) == len(parts) for other in record.members.constructors)
    head = f"case [{', '.join(part.python for part in parts)}]" + " if not form" * has_rival
    return py.suite(head, lines + ["self.__post_init__()"] * is_checked)


def _implied(scope: Scope, first: Lines, start: Lines, fields: Lines) -> Lines:
    """For a class without a constructor. An anonymous one passes its arguments on."""
    is_named = bool(scope.cls.name)
    base = _super_call(scope, None) if is_named else ["super().__init__(*args, **options)"]
    own = [*_after_super(scope), *fields]
    if not (
        start
        or any(map(py.is_code, own))
        or (is_named and base not in ([], ["super().__init__()"]))
    ):
        return fields
    head = header(scope, "__init__", [], first if is_named else [*first, "*args"])
    return py.suite(
        head if is_named else head.replace(") ->", ", **options) ->"), start + base + own
    )


def _cases(written: dict[Method, tuple[Scope, Lines]], docs: dict[Method, Lines]) -> Lines:
    """A case for each of several constructors."""
    lines: Lines = []
    for method in sorted(written, key=lambda method: (not form_of(method), method.varargs)):
        scope, body = written[method]
        assert method.node
        lines += scope.module.comment_lines(*span(scope, method.node))
        lines += py.commented(line.strip('"') for line in docs[method] if line.strip('" '))
        lines += py.suite(f"case {_pattern(scope, method, list(written))}", body)
    message = repr(f"No constructor of {scope.cls.python} takes these arguments.")
    return lines + py.suite("case _", [f"raise TypeError({message})"])


def _chained(method: Method) -> Node | None:
    assert method.node
    return next(iter(method.node["body"].of_kind("explicit_constructor_invocation")), None)


def _delegates(method: Method) -> bool:
    chained = _chained(method)
    return bool(chained and chained["constructor"].kind == "this")


def _body(around: Scope, method: Method, fields: Lines) -> tuple[Scope, Lines]:
    scope, node, chained = function_scope(around, method), method.node, _chained(method)
    assert node
    rest = [child for child in node["body"].children if child is not chained]
    end = span(scope, chained)[1] if chained else node.start
    lines = scope.sequence([chained], node.start, end) if chained else _super_call(scope, None)
    if not _delegates(method):
        lines += _after_super(scope) + fields
    lines += scope.sequence(rest, end, node.end)
    return scope, lent_self(scope) + rest_as_list(method) + lines


def _after_super(scope: Scope) -> Lines:
    base = scope.cls.superclass.cls
    return (
        java_collisions(scope, "self") if base and not base.node and base.is_a("GameGrid") else []
    )


@statement("explicit_constructor_invocation")
def _chain(scope: Scope, node: Node) -> Lines:
    if node["constructor"].kind == "super":
        return _super_call(scope, node)
    call = constructor_call(scope, scope.cls.type, arguments_of(scope, node))
    first = [py.name("self"), *[py.name("outer")] * needs_outer(scope.cls)]
    if scope.cls.kind == "enum":
        return [py.show(call.on(f"self.{ENUM_INIT}"))]
    return [py.show(call.on(f"{scope.cls.python}.__init__", *first))]


def _super_call(scope: Scope, node: Node | None) -> Lines:
    cls, base = scope.cls, scope.cls.superclass
    assert cls.node
    if not base.cls or base.cls.advice:
        head = cls.node.quoted()[:1]
        comment, message = scope.module.give_up(cls.node, no_counterpart(base), head)
        return [*comment, f"raise NotImplementedError({message})"]
    if cls.kind == "enum" or base.cls.python == "builtins.object":
        return []
    if not (node or base.cls.node or any(not c.parameters for c in base.cls.members.constructors)):
        return []
    with understood():
        call = constructor_call(scope, base, arguments_of(scope, node) if node else [])
    code: ast.expr = call.on("made", *outer_argument(scope, base.cls, cls.node))
    if call.method.template and call.values:
        code = fill(scope, call.method.template, call.by_name(None), node)
        if not isinstance(code, ast.Call) or py.show(code.func) != py.show(
            scope.module.class_name(base)
        ):
            raise Unportable(f"This constructor of {base.name} has no counterpart. Use another.")
    assert isinstance(code, ast.Call)
    return [py.show(ast.Call(py.name("super().__init__"), code.args, code.keywords))]


def _field_lines(scope: Scope, starters: list[Method]) -> Lines:
    cls, lines = scope.cls, []
    has_defaults = early_defaults(cls)
    assigned = set.intersection(*map(_assigned_first, starters)) if starters else set()

    def write(node: Node) -> Lines:
        if node.kind == "block":
            return scope.statement(node)
        found = []
        for field in (f for f in cls.members.fields if f.node and f.node.parent is node):
            is_null = not field.initial or field.initial.kind == "null_literal"
            target = f"self.{field.python}"
            if field.initial:
                is_plain = field.type.is_primitive or (field.type.plain == "String" and not is_null)
                is_plain |= (
                    field.initial.kind == "object_creation_expression" and not field.type.args
                )
                hint = "" if is_plain or has_defaults else f": {annotation(scope, field, is_null)}"
                found += field_lines(scope, field, target + hint)
            elif not has_defaults and field.name not in assigned:
                hint = "" if field.type.is_primitive else f": {annotation(scope, field, True)}"
                found += [f"{target}{hint} = {py.show(default_of(field.type))}"]
        return found + scope.module.comment_lines(node.start, node.end)

    for node in instance_initialisers(scope):
        lines += scope.sequence([node], *span(scope, node), write)
    return lent_self(scope) + lines


def _assigned_first(constructor: Method) -> set[str]:
    """The fields that a constructor sets before anything could read them."""
    assert constructor.node
    names = {parameter.name for parameter in constructor.parameters}
    fields = {field.name for field in constructor.owner.members.fields if not field.is_static}
    found: set[str] = set()

    def is_plain(node: Node) -> bool:
        inner = node.children[0] if node.kind == "expression_statement" else node
        if inner.tokens != ["="]:
            return node.kind == "explicit_constructor_invocation"
        target, value = target_of(inner), inner["right"]
        is_own = any(value.find("this")) or any(
            not c.get("object") for c in value.find("method_invocation")
        )
        if is_own or {n.text for n in value.find("identifier")} & (fields - names - found):
            return False
        if target.text == f"this.{target.name}" or (
            target.kind == "identifier" and target.text not in names
        ):
            found.add(target.name)
        return True

    list(takewhile(is_plain, constructor.node["body"].children))
    return found


def _pattern(scope: Scope, method: Method, overloads: list[Method]) -> str:
    """The `case` that tells one constructor's arguments from the others'."""
    form, parts = form_of(method), []
    rivals = [other for other in overloads if other is not method and not form]
    for index, parameter in enumerate(method.parameters):
        listed = (parameter_types(other, len(method.parameters), other.varargs) for other in rivals)
        is_plain = all(kinds is None or kinds[index] == parameter.type for kinds in listed)
        if method.varargs and parameter is method.parameters[-1]:
            parts.append(f"*{parameter.python}")
        elif is_plain or not (test := _class_pattern(scope, parameter.type)):
            parts.append(parameter.python)
        else:
            parts.append(f"{test} as {parameter.python}")
    return f"[{', '.join(parts)}]" + f" if form == {form!r}" * bool(form)


def _class_pattern(scope: Scope, kind: Type) -> str:
    if kind.is_primitive:
        return f"{scope.module.hint(kind)}()"
    if (
        kind.is_variable
        or kind.plain == "Object"
        or not (kind.name == "[]" or (kind.cls and kind.cls.python))
    ):
        return ""
    name = py.show(scope.module.class_name(kind))
    return f"{name}()" + " | None" * (not is_callable(kind.cls))
