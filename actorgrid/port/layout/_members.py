"""Methods, and what all members of a class have in common: their comments."""

from collections.abc import Sequence

from ..code import _python as py
from ..code._closures import header
from ..code._names import SET_UP, lent_self
from ..code._python import Lines
from ..code._scope import Scope, understood
from ..flow._statements import initialised, locked
from ..reading._model import Method, Variable
from ..reading._program import body_of
from ..reading._source import Node, Unportable


def span(scope: Scope, node: Node) -> tuple[int, int]:
    """The bytes of a member, with the comments above and beside it."""
    assert node.parent
    siblings = node.parent.children
    index = siblings.index(node)
    limit = siblings[index + 1].start if node is not siblings[-1] else node.parent.end

    def end_of(member: Node, limit: int) -> int:
        comments = node.source.comments_in(member.end, limit)
        return max([member.end, *(c.end for c in comments if c.line == member.last_line)])

    return end_of(siblings[index - 1], node.start) if index else node.parent.start, end_of(
        node, limit
    )


def javadoc(scope: Scope, node: Node) -> Lines:
    """The docstring for a class or method."""
    comments = node.source.comments_in(span(scope, node)[0], node.start)[-1:]
    is_javadoc = comments and comments[0].text.startswith("/**")
    taken = scope.module.take_comments(comments[0].start, node.start) if is_javadoc else []
    return [line for comment in taken for line in py.docstring(py.comment_text(comment.text))]


def field_lines(scope: Scope, field: Variable, target: str) -> Lines:
    """The lines that give a field the value in its declaration."""
    try:
        with understood():
            return initialised(scope, field, target)
    except Unportable as error:
        assert field.node and field.node.parent
        comment, message = scope.module.give_up(field.node.parent, str(error))
        return [*comment, f"{target} = {py.show(scope.module.java('unported', py.name(message)))}"]


def function_scope(around: Scope, method: Method) -> Scope:
    """The scope of a method or constructor, with its parameters declared."""
    scope = Scope(around.module, around.cls, around.parent)
    scope.returns = method.type if method.name else scope.returns
    for parameter in method.parameters:
        scope.declare(parameter)
    return scope


def rest_as_list(method: Method) -> Lines:
    """Python gathers the last arguments in a tuple, where Java has an array."""
    if not (method.varargs and method.node):
        return []
    rest = method.parameters[-1]
    uses = [
        n
        for body in method.node.all("body")
        for n in body.find("identifier")
        if n.text == rest.name
    ]
    is_only_read = all(
        n.role in ("object", "field") or (n.parent and n.parent.kind == "enhanced_for_statement")
        for n in uses
    )
    return [] if is_only_read else [f"{rest.python} = list({rest.python})"]


def method_lines(around: Scope, method: Method, doc: Lines, first: Sequence[str] = ()) -> Lines:
    """A method."""
    node, cls, scope = method.node, around.cls, function_scope(around, method)
    assert node
    body = node.get("body")
    decorators = ["@staticmethod"] * method.is_static
    lines = [*first, *rest_as_list(method)]
    if method.is_static and any(field.is_late for field in cls.members.fields):
        lines.insert(0, f"{cls.python}.{SET_UP}()")
    if body:
        inner = scope.sequence(body.children, node.start, node.end)
        owner = cls.python if method.is_static else "self"
        lines += (
            locked(scope, py.name(owner), inner) if "synchronized" in method.modifiers else inner
        )
    elif not lines:
        decorators += [f"@{py.show(scope.module.imported('abc.abstractmethod'))}"]
        lines = [] if doc else ["..."]
    head = header(
        scope,
        method.python,
        method.parameters,
        [] if method.is_static else ["self"],
        method.varargs,
    )
    return [*decorators, *py.suite(head, doc + lent_self(scope) + lines)]


def instance_initialisers(scope: Scope) -> list[Node]:
    """The declarations of the fields that each object has, and the blocks among them."""
    kinds = ("field_declaration", "block")
    return [n for n in body_of(scope.cls) if n.kind in kinds and "static" not in n.modifiers]
