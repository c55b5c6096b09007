"""Numbers that depend on the size of the party, such as "players - 1"."""

import ast
import operator
from collections.abc import Callable
from typing import Final

Formula = int | str

_OPERATORS: Final[dict[type[ast.operator], Callable[[int, int], int]]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.floordiv,
    ast.FloorDiv: operator.floordiv,
}
_LONGEST: Final = 100


class FormulaError(ValueError):
    """The message is a clause that says how to write one."""


def evaluate(formula: Formula, players: int) -> int:
    """Division rounds down.

    >>> evaluate("min(2, players - 1)", 4), evaluate("5 + players / 2", 3), evaluate(7, 3)
    (2, 6, 7)
    """
    if isinstance(formula, int):
        return formula
    try:
        if len(formula) > _LONGEST:
            raise ValueError
        plain = formula.strip().lower().replace("−", "-").replace("–", "-").replace("×", "*")
        return _value(ast.parse(plain, mode="eval").body, players)
    except ZeroDivisionError:
        raise FormulaError(f'"{formula}" divides by zero when players is {players}') from None
    except (SyntaxError, ValueError):
        hint = 'a whole number, or a sum such as "players - 1" with + - * /, min() and max()'
        raise FormulaError(f'"{formula[:_LONGEST]}" cannot be worked out. Write {hint}') from None


def _value(node: ast.expr, players: int) -> int:
    match node:
        case ast.Constant(int(number)) if not isinstance(number, bool):
            return number
        case ast.Name("players"):
            return players
        case ast.UnaryOp(ast.USub(), operand):
            return -_value(operand, players)
        case ast.BinOp(left, sign, right) if type(sign) in _OPERATORS:
            return _OPERATORS[type(sign)](_value(left, players), _value(right, players))
        case ast.Call(ast.Name("min" | "max" as name), [_, *_] as parts, []):
            return (min if name == "min" else max)(_value(part, players) for part in parts)
    raise ValueError
