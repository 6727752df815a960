"""What can be proved about Java code from its text, so that plainer Python will do.

Everything goes by names and errs on the side of "no".
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, cached_property

from ._source import Node, Source

_DECLARATIONS = ("variable_declarator", "formal_parameter", "enhanced_for_statement")
_QUERY = re.compile(
    r"(get|is|has|to)(?!.*Random|Key|Next$)[A-Z0-9].*|get|size|length|equals.*|contains.*|charAt"
    r"|indexOf|ordinal|values|name|substring|abs|min|max|sqrt|pow|sin|cos|round|valueOf|parse.*"
    r"|currentTimeMillis|nanoTime"
)
_SHRINKS = re.compile(r"(remove|clear|transfer|poll|pop|retain|delete|setLength).*")
_GROWS = re.compile(r"(add|insert|put|push|offer|append).*")
_WAITS = re.compile(
    r"delay|sleep|putSleep|transfer|slideToTarget|show\w+Dialog|readLine|getKey\w*Wait"
)
_LOOKUP = re.compile(r"getProperty|getenv|poll|peek")
_COUNT = re.compile(r"size|length|getNumberOf.*")
_FIXED = re.compile(r"getNb(Horz|Vert).*|get(Pg)?(Width|Height)|getCellSize|getText(Width|Height)")


def is_integer(node: Node) -> bool:
    """Whether it is a literal of a whole number."""
    return node.kind.endswith("integer_literal")


def target_of(change: Node) -> Node:
    """What an assignment, ++ or -- changes."""
    return change.children[0]


def changes_in(node: Node) -> Iterator[Node]:
    """The assignments, ++ and -- in some code."""
    return node.find("assignment_expression", "update_expression")


def is_pure(node: Node) -> bool:
    """Whether evaluating it changes nothing and makes nothing."""
    return not any(node.find("object_creation_expression")) and is_harmless(node)


def is_harmless(node: Node) -> bool:
    """Whether it calls only what looks like a query, and assigns nothing."""
    calls = node.find("method_invocation")
    return not any(changes_in(node)) and all(_QUERY.fullmatch(call.name) for call in calls)


class Facts:
    """The facts about one program."""

    def __init__(self, sources: Iterable[Source]) -> None:
        self._sources = list(sources)
        self._methods: defaultdict[str, list[Node]] = defaultdict(list)
        self._fields: defaultdict[str, list[Node]] = defaultdict(list)
        self._changes: defaultdict[str, list[Node]] = defaultdict(list)
        self.called: set[str] = set()
        """The names of all methods that are called."""
        for root in (source.root for source in self._sources):
            for node in root.find("method_declaration", "constructor_declaration"):
                self._methods[node.name].append(node)
            for node in root.find("field_declaration", "constant_declaration"):
                for declarator in node.all("declarator"):
                    self._fields[declarator.name].append(declarator)
            for change in changes_in(root):
                self._changes[target_of(change).name].append(change)
            self.called |= {call.name for call in root.find("method_invocation")}
        self._locals = cache(_locals)
        self._reached = cache(self._reach)

    @cached_property
    def named(self) -> set[str]:
        """The names of all types that are written as such."""
        return {n.text for source in self._sources for n in source.root.find("type_identifier")}

    def is_never_negative(self, node: Node, assumed: frozenset[str] = frozenset()) -> bool:
        """Whether a number is 0 or more."""
        if len(assumed) > 6:
            return False
        operator, parts = "".join(node.tokens), node.children
        if node.kind == "binary_expression" and operator in ("+", "*", "/", "%"):
            parts = parts[:1] if operator == "%" else parts
            return all(self.is_never_negative(part, assumed) for part in parts)
        if node.kind == "cast_expression":
            return node["type"].text == "int" and self.is_never_negative(node["value"], assumed)
        if node.kind == "method_invocation" and node.name not in self._methods:
            bounded = node.name == "nextInt" and len(node["arguments"].children) == 1
            named = node.name in ("random", "abs", "ordinal", "getNbCycles", "currentTimeMillis")
            return bounded or named or any(p.fullmatch(node.name) for p in (_COUNT, _FIXED))
        if node.kind in ("identifier", "field_access"):
            if node.name in assumed or (node.name == "length" and not self._fields["length"]):
                return True
            declared, changes = self._history(node)
            return bool(declared) and all(
                self._keeps_sign(place, assumed | {node.name}) for place in (*declared, *changes)
            )
        return node.kind in ("decimal_integer_literal", "decimal_floating_point_literal")

    def is_never_zero(self, node: Node, depth: int = 0) -> bool:
        """Whether a number is a constant other than 0."""
        if node.kind == "cast_expression":
            return node["type"].text in ("double", "float") and self.is_never_zero(node["value"])
        if node.kind in ("binary_expression", "unary_expression"):
            kept = node.tokens == (["*"] if node.kind == "binary_expression" else ["-"])
            return kept and all(self.is_never_zero(part, depth) for part in node.children)
        if node.kind in ("identifier", "field_access") and node.text != "Math.PI":
            declared, changes = self._history(node)
            values = [d.get("value") if d.kind == "variable_declarator" else None for d in declared]
            fixed = bool(values) and not changes and depth < 6
            return fixed and all(value and self.is_never_zero(value, depth + 1) for value in values)
        is_number = node.kind.startswith("decimal_")
        return node.text == "Math.PI" or (is_number and bool(re.match(r"[0._]*[1-9]", node.text)))

    def may_be_nan(self, node: Node) -> bool:
        """Whether it is a share such as hits / shots, whose divisor has been counted up from 0."""
        divisors = (n["right"] for n in node.find("binary_expression") if n.tokens == ["/"])
        for part in (part for divisor in divisors for part in divisor.find("identifier")):
            if part.role == "name" and _COUNT.fullmatch(part.text):
                return True
            declared, changes = self._history(part)
            values = [d.get("value") for d in declared if d.kind == "variable_declarator"]
            is_counted = any(change.tokens in (["++"], ["+="]) for change in changes)
            if is_counted and any(not value or not value.text.strip("0.fdL") for value in values):
                return True
        return False

    def is_never_assigned(self, variable: Node) -> bool:
        """Whether a variable keeps its first value."""
        return not self._history(variable)[1]

    def may_be_null(self, node: Node) -> bool:
        """Whether there is a sign that an expression is sometimes null."""
        if node.kind == "method_invocation":
            bodies = self._methods.get(node.name, ())
            return any(
                r.text.split() == ["return", "null;"]
                for b in bodies
                for r in b.find("return_statement")
            )
        if node.kind == "array_access":
            while node.kind == "array_access":
                node = node["array"]
            places = (place for part in self._history(node) for place in part)
            return any(any(place.find("dimensions_expr", "null_literal")) for place in places)
        if node.kind not in ("identifier", "field_access"):
            return node.kind == "null_literal"
        declared, changes = self._history(node)
        values = [place.get("value") or place.get("right") for place in (*declared, *changes)]
        unset = any(d in self._fields[node.name] and not d.get("value") for d in declared)
        constructed = any(change.within("constructor_declaration") for change in changes)
        is_early = any(self._runs_early(node, d) or self._is_given_null(d) for d in declared)
        return is_early or (unset and not constructed) or any(map(self._gives_null, values))

    def _gives_null(self, value: Node | None) -> bool:
        if value and value.kind == "method_invocation":
            arguments = value["arguments"].children
            is_lookup = _LOOKUP.fullmatch(value.name) and len(arguments) < 2
            by_text = value.name == "get" and any(a.kind == "string_literal" for a in arguments)
            return bool(is_lookup) or by_text or self.may_be_null(value)
        return bool(value and value.kind == "null_literal")

    def _is_given_null(self, declared: Node) -> bool:
        """Whether it is a parameter in whose place some call has a null."""
        listed = declared.parent
        if not (listed and listed.parent and listed.role == "parameters"):
            return False
        return (listed.parent.name, listed.children.index(declared)) in self._null_arguments

    @cached_property
    def _null_arguments(self) -> set[tuple[str, int]]:
        return {
            (call.name or call["type"].text, index)
            for source in self._sources
            for call in source.root.find("method_invocation", "object_creation_expression")
            for index, argument in enumerate(call["arguments"].children)
            if (argument.get("value") or argument).kind == "null_literal"
        }

    def _runs_early(self, use: Node, field: Node) -> bool:
        """Whether a base's constructor can reach the use of a field, before it is initialised."""
        method, cls = use.within("method_declaration"), field.within("class_declaration")
        if not (method and cls and field in self._fields[use.name]):
            return False
        bases = (
            c for base in cls.all("superclass") for c in self.methods_named(base.children[0].text)
        )
        return any(call.name == method.name for base in bases for call in self._reached(base))

    def is_unchanged_by(self, node: Node, loop: Node, depth: int = 0) -> bool:
        """Whether an expression has the same value in every round of a loop."""
        reached = self._reached(loop)
        if node.kind in ("identifier", "field_access"):
            changes = self._history(node)[1]
            if any(change in reached for change in changes):
                return False
            holder = node.get("object")
            return not holder or self.is_unchanged_by(holder, loop, depth)
        if node.kind == "method_invocation":
            parts = [*node.all("object"), *node["arguments"].children]
            same = all(self.is_unchanged_by(part, loop, depth) for part in parts)
            return same and self._answers_alike(node, loop, depth)
        if node.kind == "array_access":
            array = node["array"].text
            if any(
                c.get("left")
                and target_of(c).text.startswith(array + "[")
                and target_of(c).text.count("[") == node.text.count("[")
                for c in reached
            ):
                return False
        elif node.kind in (
            "object_creation_expression",
            "assignment_expression",
            "update_expression",
        ):
            return False
        return all(self.is_unchanged_by(part, loop, depth) for part in node.children)

    def _answers_alike(self, call: Node, loop: Node, depth: int) -> bool:
        if own := self._methods.get(call.name):
            bodies = [body.children for method in own for body in method.all("body")]
            return depth < 4 and all(
                [statement.kind for statement in body] == ["return_statement"]
                and self.is_unchanged_by(body[0], loop, depth + 1)
                for body in bodies
            )
        if _FIXED.fullmatch(call.name) or call.name in ("abs", "min", "max", "values", "length"):
            return True
        receiver = [holder.name for holder in call.all("object")]
        return bool(_COUNT.fullmatch(call.name) or call.name == "get") and not any(
            _SHRINKS.fullmatch(other.name)
            or (
                _GROWS.fullmatch(other.name)
                and (
                    receiver == [holder.name for holder in other.all("object")]
                    or not loop.start <= other.start < loop.end
                )
            )
            for other in self._reached(loop)
            if other.kind == "method_invocation"
        )

    @cached_property
    def waits_in_lock(self) -> bool:
        """Whether some synchronized code can wait while it holds its lock."""
        kinds = ("synchronized_statement", "method_declaration")
        places = (node for source in self._sources for node in source.root.find(*kinds))
        return any(
            self.waits(n) for n in places if n.kind == kinds[0] or "synchronized" in n.modifiers
        )

    def is_in_restless_loop(self, call: Node) -> bool:
        """Whether a call can be reached from a loop that is not counted and never waits."""
        return any(call in self._reached(loop) for loop in self._restless_loops)

    @cached_property
    def _restless_loops(self) -> list[Node]:
        kinds = ("while_statement", "do_statement", "for_statement")
        loops = (loop for source in self._sources for loop in source.root.find(*kinds))
        return [loop for loop in loops if not loop.get("update") and not self.waits(loop)]

    def waits(self, node: Node, also: tuple[str, ...] = ()) -> bool:
        """Whether some code may wait, or `also` call one of some methods."""
        return any(_WAITS.fullmatch(n.name) or n.name in also for n in self._reached(node))

    def is_caught_out_of_bounds(self, node: Node) -> bool:
        """Whether the program counts on an exception if an index here is wrong."""
        return any(around in self._guarded for around in node.ancestors())

    @cached_property
    def _guarded(self) -> set[Node]:
        found: set[Node] = set()
        for clause in (c for source in self._sources for c in source.root.find("catch_clause")):
            assert clause.parent
            caught, attempt = clause.children[0].text, clause.parent["body"]
            gives_up = re.search(r"printStackTrace|throw|exit|log", clause["body"].text)
            if "OutOfBounds" in caught or (
                re.search(r"\b(Runtime)?Exception", caught) and not gives_up
            ):
                called = (
                    m for call in self._reached(attempt) for m in self.methods_named(call.name)
                )
                found |= {attempt, *called}
        return found

    def methods_named(self, name: str) -> list[Node]:
        """The methods, or the constructors of a class, that have a name."""
        return self._methods.get(name, [])

    def _reach(self, start: Node) -> set[Node]:
        """The calls and changes in some code, and in the methods that it may call."""
        found: set[Node] = set()
        bodies, seen = [start], set[str]()
        for body in bodies:
            calls = list(body.find("method_invocation", "object_creation_expression"))
            found.update(changes_in(body), calls)
            for name in {call.name or call["type"].text for call in calls} - seen:
                seen.add(name)
                bodies += self._methods.get(name, ())
        return found

    def _history(self, node: Node) -> tuple[list[Node], list[Node]]:
        """Where a variable may be declared, and where it may be changed."""
        if node.kind == "identifier":
            for around in node.ancestors():
                if declared := self._locals(around).get(node.name):
                    changes = self._changes[node.name]
                    return declared, [c for c in changes if _lies_in(c, around)]
        declared = self._fields[node.name]
        if node.kind == "field_access" and node.name in ("x", "y"):  # It may be a library's.
            declared = []
        changes = self._changes[node.name]
        return declared, [change for change in changes if not self._is_local(target_of(change))]

    def _is_local(self, node: Node) -> bool:
        around = node.ancestors() if node.kind == "identifier" else ()
        return any(
            declared.start < node.start
            for place in around
            for declared in self._locals(place).get(node.name, ())
        )

    def _keeps_sign(self, place: Node, assumed: frozenset[str]) -> bool:
        if place.kind == "update_expression":
            return place.tokens == ["++"]
        if place.kind == "assignment_expression":
            kept = place.tokens[0] in ("=", "+=", "*=", "/=", "%=")
            return kept and self.is_never_negative(place["right"], assumed)
        value = place.get("value")
        return place.kind == "variable_declarator" and (
            not value or self.is_never_negative(value, assumed)
        )


def _locals(node: Node) -> dict[str, list[Node]]:
    """The variables that are declared directly in a block, loop or function."""
    declared = [node] if node.kind == "enhanced_for_statement" else []
    for child in node.children:
        if child.kind == "local_variable_declaration":
            declared += child.all("declarator")
        elif child.role == "parameters" or child.kind == "switch_block_statement_group":
            declared += child.find(*_DECLARATIONS, "identifier")
    found = defaultdict(list)
    for place in declared:
        if place.kind != "identifier" or node.kind == "lambda_expression":
            found[place.name].append(place)
    return found


def _lies_in(node: Node, around: Node) -> bool:
    return node.source is around.source and around.start <= node.start < around.end
