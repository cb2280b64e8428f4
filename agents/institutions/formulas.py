"""Sums and comparisons over a procedure's fields, such as "buns + 4 * pies <= 30". No code is ever run."""

import ast
import operator
from collections.abc import Callable, Mapping
from typing import Any

LONGEST = 200  # characters
LARGEST = 10**12  # so that products of products stay small

_OPERATORS: dict[type, Callable[[Any, Any], Any]] = {
    **{ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul},
    **{ast.Lt: operator.lt, ast.LtE: operator.le, ast.Gt: operator.gt, ast.GtE: operator.ge},
    **{ast.Eq: operator.eq, ast.NotEq: operator.ne},
}


def names_in(formula: str) -> list[str]:
    """Raises ValueError if it is no formula."""
    tree = _parsed(formula)
    names = [node.id for node in ast.walk(tree) if isinstance(node, ast.Name)]
    _value(tree, dict.fromkeys(names, 1))
    return list(dict.fromkeys(names))


def worked_out(formula: str, values: Mapping[str, int]) -> int:
    """A comparison gives 1 or 0."""
    return _value(_parsed(formula), values)


def _parsed(formula: str) -> ast.expr:
    try:
        return ast.parse(formula.casefold() if len(formula) <= LONGEST else "?", mode="eval").body
    except (SyntaxError, ValueError):
        raise _refusal() from None


def _value(node: ast.expr, values: Mapping[str, int]) -> int:
    match node:
        case ast.Constant(int(number)):
            result = number
        case ast.Name(name):
            result = values[name]
        case ast.BinOp(left, sign, right) if type(sign) in _OPERATORS:
            result = _OPERATORS[type(sign)](_value(left, values), _value(right, values))
        case ast.Compare(left, [sign], [right]) if type(sign) in _OPERATORS:
            result = _OPERATORS[type(sign)](_value(left, values), _value(right, values))
        case ast.BoolOp(sign, parts):
            result = (all if isinstance(sign, ast.And) else any)([_value(part, values) for part in parts])
        case _:
            raise _refusal()
    return max(-LARGEST, min(int(result), LARGEST))


def _refusal() -> ValueError:
    return ValueError(
        f"a formula has at most {LONGEST} characters, of fields, whole numbers, brackets, + - *, "
        "comparisons such as <= and ==, 'and' and 'or'."
    )
