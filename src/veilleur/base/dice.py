"""Dice expressions as people type them: `1D6+2`, `d%`, `2D4/2 sup`, `1d4 + CON`, `4d6kh3`."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache

from msgspec import Struct

from veilleur.base import limits
from veilleur.base.errors import InvalidInput
from veilleur.base.pools import KeptDice, Pool, pool_bounds, sides_thrown
from veilleur.base.text import fold, plain_signs

_DICE = r"([0-9]*) ?d ?([0-9]+|%)(?: ?k([hl])([0-9]*))?"
_TOKEN = re.compile(rf"\s*(?:{_DICE}|([0-9]+)|(x(?![^\W\d])|[-+*×/÷()])|([^\W\d_]+\.?))", re.I)
_ROUNDS_UP = {"sup": True, "superieur": True, "up": True, "inf": False, "inferieur": False, "down": False}


class Sum(Struct, frozen=True):
    """Terms that are added up, each with its sign."""

    terms: "tuple[tuple[int, Expression], ...]"


class Product(Struct, frozen=True):
    """One expression times another."""

    left: "Expression"
    right: "Expression"


class Quotient(Struct, frozen=True):
    """An expression divided by a whole number."""

    dividend: "Expression"
    divisor: int
    rounds_up: bool


Expression = int | str | Pool | Sum | Product | Quotient


def evaluate(expression: Expression, throw: Callable[[Pool], int], variables: Mapping[str, int]) -> int:
    """Return the value of an expression. `throw` gives the sum of each pool of dice."""
    match expression:
        case int():
            return expression
        case str():
            return variables[expression]
        case tuple():
            return throw(expression)
        case Sum(terms):
            return sum(sign * evaluate(term, throw, variables) for sign, term in terms)
        case Product(left, right):
            return evaluate(left, throw, variables) * evaluate(right, throw, variables)
        case Quotient(dividend, divisor, rounds_up):
            value = evaluate(dividend, throw, variables)
            if rounds_up:
                return -(-value // divisor)
            return value // divisor


def bounds_of(expression: Expression) -> tuple[int, int]:
    """Return the least that an expression can come to, and the most. A word such as `CON` counts as 0."""
    match expression:
        case int():
            return expression, expression
        case str():
            return 0, 0
        case tuple():
            return pool_bounds(expression)
        case Sum(terms):
            ends = [sorted(sign * end for end in bounds_of(term)) for sign, term in terms]
            return sum(least for least, _ in ends), sum(most for _, most in ends)
        case Product(left, right):
            products = [one * other for one in bounds_of(left) for other in bounds_of(right)]
            return min(products), max(products)
        case Quotient(dividend, divisor, rounds_up):
            least, most = (evaluate(Quotient(end, divisor, rounds_up), len, {}) for end in bounds_of(dividend))
            return least, most


def split_constant(expression: Expression, variables: Mapping[str, int]) -> tuple[Pool, int] | None:
    """Return the dice and the constant of an expression such as `2d6+1` or `1d4+CON`, and None for any other shape."""
    if isinstance(expression, tuple):
        return expression, 0
    if not isinstance(expression, Sum):
        return None
    (first_sign, pool), *others = expression.terms
    if first_sign != 1 or not isinstance(pool, tuple):
        return None
    constant = 0
    for sign, term in others:
        if not isinstance(term, int | str):
            return None
        constant += sign * (variables[term] if isinstance(term, str) else term)
    return pool, constant


def with_dice_thrown(expression: Expression, throw: Callable[[Pool], int]) -> str:
    """Return an expression as text, with each pool of dice replaced by its sum. Its variables are left as they are."""
    match expression:
        case tuple():
            return str(throw(expression))
        case Sum(terms):
            signed = [f"{'+' if sign > 0 else '-'}{with_dice_thrown(term, throw)}" for sign, term in terms]
            return f"({''.join(signed)})"
        case Product(left, right):
            return f"{with_dice_thrown(left, throw)}*{with_dice_thrown(right, throw)}"
        case Quotient(dividend, divisor, rounds_up):
            return f"({with_dice_thrown(dividend, throw)}/{divisor}{' up' if rounds_up else ''})"
        case _:
            return str(expression)


def with_dice_doubled(text: str) -> str:
    """Return an expression with twice as many of each of its dice, and its numbers as they are."""

    def doubled(token: re.Match[str]) -> str:
        count, sides, keeps, kept, *_ = token.groups()
        if not sides:
            return token.group()
        return f"{2 * int(count or 1)}d{sides}" + (f"k{keeps}{2 * int(kept or 1)}" if keeps else "")

    return _TOKEN.sub(doubled, plain_signs(text))


def leaves(expression: Expression) -> Iterator[int | str | Pool]:
    """Yield the numbers, variables and pools of dice of an expression."""
    match expression:
        case Sum(terms):
            for _, term in terms:
                yield from leaves(term)
        case Product(left, right):
            yield from leaves(left)
            yield from leaves(right)
        case Quotient(dividend):
            yield from leaves(dividend)
        case _:
            yield expression


@lru_cache(maxsize=512)
def parse_dice(text: str) -> Expression:
    """Read the whole text, or refuse it. Words are kept, folded, as variables."""
    if len(text) > limits.EXPRESSION_LENGTH:
        raise InvalidInput("too_long", most=limits.EXPRESSION_LENGTH)
    expression = _Parser(text).whole()
    pools = [leaf for leaf in leaves(expression) if isinstance(leaf, tuple)]
    if sum(len(sides_thrown(pool)) for pool in pools) > limits.DICE_IN_EXPRESSION:
        raise InvalidInput("too_many_dice", most=limits.DICE_IN_EXPRESSION)
    kept = [dice for pool in pools for dice in pool if isinstance(dice, KeptDice)]
    if sum(dice.count for dice in kept) > limits.DICE_TO_KEEP_FROM or any(
        dice.sides > limits.KEPT_DIE_SIDES for dice in kept
    ):
        raise InvalidInput("too_many_to_keep", text=text, most=limits.DICE_TO_KEEP_FROM, sides=limits.KEPT_DIE_SIDES)
    return expression


class _Parser:
    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens: list[int | str | Pool] = []
        rest, at = plain_signs(text), 0
        while at < len(rest):
            found = _TOKEN.match(rest, at)
            if not found:
                raise self.unreadable()
            count, sides, keeps, kept, *others = found.groups()
            self.tokens.append(self.dice(count, sides, keeps, kept) if sides else self.token(*others))
            at = found.end()
        self.tokens.reverse()

    def unreadable(self) -> InvalidInput:
        return InvalidInput("bad_dice", text=self.text)

    def dice(self, count_text: str, sides_text: str, keeps: str | None, kept_text: str) -> Pool:
        count, sides = int(count_text or 1), 100 if sides_text == "%" else int(sides_text)
        if not (count >= 1 and 1 <= sides <= limits.DIE_SIDES):
            raise InvalidInput("bad_die", text=self.text, most=limits.DIE_SIDES)
        if count > limits.DICE_IN_EXPRESSION:
            raise InvalidInput("too_many_dice", most=limits.DICE_IN_EXPRESSION)
        if keeps is None:
            return ((count, sides),)
        kept = int(kept_text or 1)
        if not 1 <= kept <= count:
            raise InvalidInput("bad_kept_dice", text=self.text, count=count)
        return (KeptDice(count, sides, kept, keeps_highest=keeps.lower() == "h"),)

    def token(self, number: str | None, sign: str | None, word: str) -> int | str:
        if number:
            if int(number) > limits.NUMBER:
                raise InvalidInput("out_of_range", value=number, low=0, high=limits.NUMBER)
            return int(number)
        if sign:
            return {"x": "*", "×": "*", "÷": "/"}.get(sign.lower(), sign)
        return fold(word)

    def take(self, *wanted: str) -> str | None:
        if self.tokens and self.tokens[-1] in wanted:
            return str(self.tokens.pop())
        return None

    def whole(self) -> Expression:
        expression = self.sum(0)
        if self.tokens:
            raise self.unreadable()
        return expression

    def sum(self, depth: int) -> Expression:
        if depth > limits.EXPRESSION_NESTING:
            raise InvalidInput("too_nested", most=limits.EXPRESSION_NESTING)
        added_dice: Pool = ()  # one throw at the table, so one question
        terms: list[tuple[int, Expression]] = []
        sign = self.take("+", "-") or "+"
        while sign:
            if terms or added_dice:
                sign = self.with_second_sign(sign)
            term = self.product(depth)
            if sign == "+" and isinstance(term, tuple):
                added_dice += term
            else:
                terms.append((1 if sign == "+" else -1, term))
            sign = self.take("+", "-") or ""
        if added_dice:
            terms.insert(0, (1, added_dice))
        if len(terms) == 1 and terms[0][0] == 1:
            return terms[0][1]
        return Sum(tuple(terms))

    def with_second_sign(self, sign: str) -> str:
        """Read `1d6 + -1`, as a sheet writes it when a modifier is negative."""
        if sign == "+" and self.take("-"):
            return "-"
        return sign

    def product(self, depth: int) -> Expression:
        left = self.atom(depth)
        while operator := self.take("*", "/"):
            right = self.atom(depth)
            if operator == "*":
                left = Product(left, right)
            elif isinstance(right, int) and right > 0:
                left = Quotient(left, right, _ROUNDS_UP[self.take(*_ROUNDS_UP) or "down"])
            else:
                raise self.unreadable()
        return left

    def atom(self, depth: int) -> Expression:
        if self.take("("):
            inner = self.sum(depth + 1)
            if not self.take(")"):
                raise self.unreadable()
            return inner
        if not self.tokens or self.tokens[-1] in ("+", "-", "*", "/", ")", *_ROUNDS_UP):
            raise self.unreadable()
        return self.tokens.pop()
