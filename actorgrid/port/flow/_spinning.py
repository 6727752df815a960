"""Finds the loops that wait for another thread by going round as fast as they can."""

from collections.abc import Iterator

from ..reading._facts import Facts, changes_in, is_pure, target_of
from ..reading._source import Node

_EXITS = ("break_statement", "return_statement", "throw_statement")
_BLOCKS = ("wait", "await", "join", "take", "acquire", "yield", "nextLine", "refresh")
_DEEPEST_CALL = 3


def spins(facts: Facts, loop: Node, own: set[str]) -> bool:
    """Whether a loop can go round for good without doing anything. `own` are the local names."""
    conditions = loop.all("condition")
    idle = [*conditions, *_idle_round(facts, loop.all("body"))]
    changed = {target_of(change).name for change in changes_in(loop)} & own
    if all(n and is_pure(n) and not changed & {i.text for i in n.find("identifier")} for n in idle):
        return True
    # Whatever else it does, nothing in it can end it.
    is_endless = not any(loop.find(*_EXITS)) and not loop.within("try_statement")
    is_endless = is_endless and all(facts.is_unchanged_by(test, loop) for test in conditions)
    return is_endless and not facts.waits(loop, _BLOCKS)


def _idle_round(facts: Facts, statements: list[Node], depth: int = 0) -> Iterator[Node | None]:
    """What is evaluated while no condition holds, with a None for all that is work."""
    for node in statements:
        call = node.children[0] if node.kind == "expression_statement" else node
        if node.kind == "block":
            yield from _idle_round(facts, node.children, depth)
        elif node.kind == "if_statement":
            yield node["condition"]
            yield from _idle_round(facts, node.all("alternative"), depth)
        elif node.kind == "switch_expression":
            has_default = not all(label.children for label in node.find("switch_label"))
            yield None if has_default else node["condition"]
        elif node.kind == "local_variable_declaration":
            yield from (value for part in node.all("declarator") for value in part.all("value"))
        elif call.kind != "method_invocation":
            yield None
        elif call.name in ("print", "println") and call.text.startswith("System."):
            yield call["arguments"]  # Pupils print to make a change visible to their thread.
        elif (methods := facts.methods_named(call.name)) and depth < _DEEPEST_CALL:
            yield from (*call.all("object"), call["arguments"])
            yield from _idle_round(facts, [b for m in methods for b in m.all("body")], depth + 1)
        else:
            yield None
