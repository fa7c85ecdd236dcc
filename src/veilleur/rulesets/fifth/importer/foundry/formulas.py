"""Foundry's formulas, such as `max(1, @abilities.cha.mod)` or `(@scale.rogue.dice)d6 + 2`, as dice and a number."""

import ast
import math
import re
from collections import Counter
from collections.abc import Callable

from msgspec import Struct

LookUp = Callable[[str], str | None]
"""Gives what a reference stands for, such as `3` or `2d6`, or None if it is unknown."""

_LONGEST = 400
_LARGEST = 100_000
_REFERENCE = re.compile(r"@([\w.-]*\w)")
_FLAVOUR = re.compile(r"\[[^\[\]]*\]")
_PLAIN = re.compile(r"(?:[0-9.,+*/() -]|(?<![0-9])(?:floor|ceil|round|abs|min|max)\()*")
_FUNCTIONS: dict[str, Callable[[list[float]], float]] = {
    "floor": lambda terms: math.floor(terms[0]),
    "ceil": lambda terms: math.ceil(terms[0]),
    "round": lambda terms: math.floor(terms[0] + 0.5),
    "abs": lambda terms: abs(terms[0]),
    "min": min,
    "max": max,
}


class Amount(Struct, frozen=True):
    """Some dice and a number."""

    number: float = 0
    dice: tuple[tuple[int, int], ...] = ()
    """The sides and the count of each kind."""

    def __add__(self, other: "Amount") -> "Amount":
        counts = Counter(dict(self.dice))
        counts.update(dict(other.dice))
        return Amount(self.number + other.number, tuple(each for each in counts.items() if each[1]))

    def times(self, factor: int) -> "Amount":
        """Return so many of this amount, added up."""
        return Amount() + Amount(self.number * factor, tuple((sides, count * factor) for sides, count in self.dice))

    @property
    def whole(self) -> int | None:
        """Its number rounded down, or None if it has dice."""
        return None if self.dice else math.floor(self.number)

    def __str__(self) -> str:
        number = math.floor(self.number)
        terms = [f"{count:+}d{sides}" for sides, count in self.dice]
        return "".join([*terms, f"{number:+}" if number or not terms else ""]).removeprefix("+")


def amount_of(formula: str, look_up: LookUp) -> Amount | None:
    """Return what a formula comes to, or None if only Foundry can tell. An empty one is 0."""
    if len(formula) > _LONGEST:
        return None
    text = _REFERENCE.sub(lambda found: look_up(found[1]) or "?", _FLAVOUR.sub("", formula)).lower().strip()
    # A die binds as tightly as a power does, so Python's grammar serves. Nothing is run.
    text = re.sub(r"(?<![\w)])d(?=[0-9(])", "1d", text.replace("**", "?"))
    text = re.sub(r"(?<=[0-9)])d(?=[0-9(])", "**", text)
    if len(text) > _LONGEST or not _PLAIN.fullmatch(text):
        return None
    try:
        return _value(ast.parse(text or "0", mode="eval").body)
    except (SyntaxError, ValueError, ArithmeticError, RecursionError):
        return None


def _value(node: ast.expr) -> Amount:
    match node:
        case ast.Constant(value=int() | float() as number):
            return _bounded(number)
        case ast.UnaryOp(op=ast.UAdd() | ast.USub() as sign, operand=operand):
            return _value(operand).times(-1 if isinstance(sign, ast.USub) else 1)
        case ast.BinOp(left=left, op=ast.Add() | ast.Sub() as sign, right=right):
            return _value(left) + _value(right).times(-1 if isinstance(sign, ast.Sub) else 1)
        case ast.BinOp(left=left, op=ast.Mult(), right=right):
            return _bounded(_number(left) * _number(right))
        case ast.BinOp(left=left, op=ast.Div(), right=right):
            return _bounded(_number(left) / _number(right))
        case ast.BinOp(left=left, op=ast.Pow(), right=right) if (sides := int(_number(right))) > 0:
            return Amount(0, ((sides, 1),)).times(int(_number(left)))
        case ast.Call(func=ast.Name(id=name), args=[_, *_] as terms):
            return Amount(_FUNCTIONS[name](list(map(_number, terms))))
    raise ValueError(node)


def _number(node: ast.expr) -> float:
    amount = _value(node)
    if amount.dice:
        raise ValueError(node)
    return amount.number


def _bounded(number: float) -> Amount:
    if abs(number) > _LARGEST:
        raise OverflowError(number)
    return Amount(number)
