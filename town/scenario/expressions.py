"""Expressions such as `health == ill and chance(0.1)`, and texts that have them in braces.

simpleeval works them out. They can reach only what they are given, and cannot loop or run code.
"""

import ast
import math
import operator
import re
from collections import UserList
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any, Protocol, runtime_checkable

import simpleeval

from agents.prompts.templates import BRACES
from town.errors import nearest

LONGEST = 1000  # characters
LARGEST = 1e15
LARGEST_WHOLE = 1e300  # that an expression gives without arithmetic, so that callers can use it as a float
simpleeval.MAX_COMPREHENSION_LENGTH = 200_000  # its own setting. Ten passes over the largest cast.

_SURROGATE = re.compile(r"[\ud800-\udfff]")  # an escape can give one, and no run file can hold it
_ALLOWED = (
    *(ast.Constant, ast.Name, ast.Attribute, ast.Subscript, ast.Call, ast.List, ast.Tuple, ast.IfExp),
    *(ast.BoolOp, ast.BinOp, ast.UnaryOp, ast.Compare, ast.GeneratorExp, ast.ListComp, ast.comprehension),
    *(ast.boolop, ast.expr_context),
)


@runtime_checkable
class HasMembers(Protocol):
    def member(self, name: str) -> object: ...


def _arithmetic(work: Callable[[Any, Any], float]) -> Callable[[object, object], float]:
    def checked(left: object, right: object) -> float:
        for each in (left, right):
            if not isinstance(each, int | float):
                raise ValueError(f"'{written(each)}' is not a number")
        if abs(result := work(left, right)) > LARGEST:
            raise OverflowError
        return result

    return checked


def _folded(value: object) -> object:
    return value.casefold() if isinstance(value, str) else value


def _is_in(part: object, whole: Any) -> bool:
    return (
        str(part).casefold() in whole.casefold()
        if isinstance(whole, str)
        else _folded(part) in map(_folded, whole)
    )


_SUMS: dict[type, Callable[[Any, Any], float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Pow: math.pow,
}
_AS_USUAL = (ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.Not, ast.USub, ast.UAdd)
_OPERATORS: dict[type, Any] = {
    **{sign: _arithmetic(work) for sign, work in _SUMS.items()},
    **{sign: simpleeval.DEFAULT_OPERATORS[sign] for sign in _AS_USUAL},
    ast.Eq: lambda left, right: _folded(left) == _folded(right),
    ast.NotEq: lambda left, right: _folded(left) != _folded(right),
    ast.In: _is_in,
    ast.NotIn: lambda part, whole: not _is_in(part, whole),
}


@lru_cache(10_000)
def parsed(expression: str) -> ast.expr:
    """With its names in lower case. Raises ValueError."""
    if len(expression) > LONGEST:
        raise ValueError(f"an expression has at most {LONGEST:,} characters.")
    try:
        tree = ast.parse(expression.strip(), mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        hint = (
            "Compare with =="
            if re.search(r"[^=!<>]=[^=]", expression)
            else "Put words in quotes, and close each bracket"
        )
        raise ValueError(f"'{expression}' is not an expression. {hint}.") from None
    for node in ast.walk(tree):
        is_odd_call = isinstance(node, ast.Call) and not isinstance(node.func, ast.Name)
        is_odd_value = isinstance(node, ast.Constant) and not isinstance(node.value, int | float | str)
        if isinstance(node, ast.Attribute | ast.Subscript) and isinstance(node.ctx, ast.Store):
            raise ValueError(f"in '{expression}', 'for' needs a plain name, as in: for each in residents.")
        if is_odd_call or is_odd_value or not (isinstance(node, _ALLOWED) or type(node) in _OPERATORS):
            raise ValueError(
                f"'{expression}' uses something that expressions do not have. "
                "They have numbers, texts, lists, + - * / // % **, comparisons and some functions."
            )
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and _SURROGATE.search(node.value):
            raise ValueError(
                f"'{expression}' has an escape that is no character. Write the character itself."
            )
        if isinstance(node, ast.Name):
            node.id = node.id.casefold()
        elif isinstance(node, ast.Attribute):
            node.attr = node.attr.casefold()
    return tree


def check(
    expression: str, names: Collection[str], members: Collection[str], functions: Collection[str]
) -> None:
    """Raises ValueError for any name in it that is not among these."""
    nodes = [*ast.walk(parsed(expression))]
    called = [each.func for each in nodes if isinstance(each, ast.Call)]
    own = {each.id for each in nodes if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store)}
    for node in nodes:
        if isinstance(node, ast.Attribute) and node.attr not in members:
            raise ValueError(f"no resident or place has '{node.attr}'. {nearest(node.attr, sorted(members))}")
        if not isinstance(node, ast.Name):
            continue
        if node in called and node.id not in functions:
            raise ValueError(f"there is no function '{node.id}'. {nearest(node.id, sorted(functions))}")
        if node not in called and node.id not in own and node.id not in names:
            if node.id in members:
                raise ValueError(
                    f"'{node.id}' belongs to a resident or a place, and this does not say which."
                )
            raise ValueError(
                f"'{node.id}' means nothing here. {nearest(node.id, sorted(names))} "
                "If it is a word, put it in quotes or list it under the state's 'values'."
            )


def evaluated(expression: str, names: Callable[[str], object], functions: Mapping[str, Any]) -> Any:
    """Raises ValueError."""
    evaluator = simpleeval.EvalWithCompoundTypes(_OPERATORS, dict(functions), lambda node: names(node.id))

    def member(node: ast.Attribute) -> object:
        if not isinstance(owner := evaluator.nodes[type(node.value)](node.value), HasMembers):
            raise ValueError(f"'{written(owner)}' is no resident or place, and so has no '{node.attr}'")
        return owner.member(node.attr)

    def flat(build: Callable[[ast.AST], Any]) -> Callable[[ast.AST], Any]:
        """Lists of lists could be made vast at no cost, by sharing."""

        def checked(node: ast.AST) -> Any:
            items = build(node)
            if any(isinstance(each, list | tuple | UserList) for each in items):
                raise ValueError("a list cannot hold lists")
            return items

        return checked

    lists = (ast.List, ast.Tuple, ast.ListComp, ast.GeneratorExp)
    evaluator.nodes |= {kind: flat(evaluator.nodes[kind]) for kind in lists}
    evaluator.nodes[ast.Attribute] = member
    tree = parsed(expression)
    try:
        value = evaluator.eval(expression, tree)
        if isinstance(value, int) and abs(value) > LARGEST_WHOLE:
            raise OverflowError
        return value
    except OverflowError:
        raise ValueError(f"in '{expression}', a number is too large.") from None
    except (
        simpleeval.InvalidExpression,
        ArithmeticError,
        TypeError,
        LookupError,
        ValueError,
        RecursionError,
    ) as error:
        raise ValueError(f"in '{expression}', {str(error).rstrip('.')}.") from None


def blanks(text: str) -> Iterator[str]:
    """The expressions in it. Raises ValueError for a brace that belongs to none."""
    for found in BRACES.finditer(text):
        if len(found[0]) == 1:
            raise ValueError("a brace is not matched. A blank looks like {fish}, and {{ gives a brace.")
        if found[1] is not None:
            yield found[1]


def filled(text: str, value_of: Callable[[str], object]) -> str:
    """What goes into a blank is never read for blanks of its own."""
    return BRACES.sub(lambda found: found[0][0] if found[1] is None else written(value_of(found[1])), text)


def number_in(text: str) -> float | str:
    """The text itself, if it is no number."""
    with suppress(ValueError, OverflowError):
        return int(number) if (number := float(text)) == int(number) else number
    return text


def written(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return f"{value:.2f}".rstrip("0").rstrip(".") if abs(value) >= 0.1 else f"{value + 0.0:.2g}"
    if isinstance(value, Collection) and not isinstance(value, str):
        return ", ".join(map(written, value))
    return str(value)
