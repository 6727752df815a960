"""break and continue, which in Python reach only the innermost loop."""

from collections.abc import Callable

from ..code import _python as py
from ..code._python import Lines
from ..code._scope import Loop, Scope, statement
from ..reading._source import Node

LOOPS = ("for_statement", "enhanced_for_statement", "while_statement", "do_statement")


def goal_of(jump: Node) -> Node:
    """The statement that a break, continue or yield leaves."""
    if jump.kind != "yield_statement" and jump.children:
        label = jump.children[0].text
        labelled = (a for a in jump.ancestors() if a.kind == "labeled_statement")
        goal = next(a for a in labelled if a.children[0].text == label)
        return goal.children[-1] if goal.children[-1].kind in LOOPS else goal
    kinds = {"continue_statement": LOOPS, "yield_statement": ()}.get(jump.kind)
    found = (
        jump.within(*kinds)
        if kinds
        else jump.within("switch_expression", *(LOOPS if kinds is None else ()))
    )
    assert found
    return found


def looped(scope: Scope, loop: Loop, head: str, write: Callable[[], Lines]) -> Lines:
    """A Python loop, and what it takes to carry jumps on past its end."""
    scope.loops.append(loop)
    lines = py.suite(head, write())
    scope.loops.pop()
    for flag, (goal, word) in loop.flags.items():
        if goal is scope.loops[-1]:
            lines = [f"{flag} = False", *lines, *py.suite(f"if {flag}", _arrive(goal, word))]
        else:
            scope.loops[-1].flags[flag] = goal, word
            lines += py.suite(f"if {flag}", ["break"])
    return lines


def once(scope: Scope, node: Node, write: Callable[[], Lines]) -> Lines:
    """Code that can be left by a break, although it is no loop."""
    note = "# This runs once. It is a loop so that break can leave it."
    return looped(scope, Loop(node), "while True", lambda: [note, *write(), "break"])


@statement("break_statement", "continue_statement")
def jump(scope: Scope, node: Node) -> Lines:
    """Leave a loop, or go on with its next round."""
    word = "continue" if node.kind == "continue_statement" else "break"
    goal = next(loop for loop in scope.loops if loop.node is goal_of(node))
    if goal is scope.loops[-1]:
        return _arrive(goal, word)
    label = (
        node.children[0].text.lower()
        if node.kind != "yield_statement" and node.children
        else "loop"
    )
    flag = scope.free_name(f"{word}_{label if label.isidentifier() else 'loop'}")
    scope.loops[-1].flags[flag] = goal, word
    return [f"{flag} = True", "break"]


def _arrive(goal: Loop, word: str) -> Lines:
    return [*(goal.before_continue() if word == "continue" else []), word]


@statement("labeled_statement")
def _labelled(scope: Scope, node: Node) -> Lines:
    inner = node.children[-1]
    if any(goal_of(jump) is node for jump in inner.find("break_statement")):
        return once(scope, node, lambda: scope.statement(inner))
    return scope.statement(inner)
