"""The experience points of a challenge rating."""

from veilleur import kit

_BELOW_ONE = {"0": 10, "1/8": 25, "1/4": 50, "1/2": 100}
_FROM_ONE = (
    *(200, 450, 700, 1_100, 1_800, 2_300, 2_900, 3_900, 5_000, 5_900),
    *(7_200, 8_400, 10_000, 11_500, 13_000, 15_000, 18_000, 20_000, 22_000, 25_000),
    *(33_000, 41_000, 50_000, 62_000, 75_000, 90_000, 105_000, 120_000, 135_000, 155_000),
)
_XP = _BELOW_ONE | {str(rating): xp for rating, xp in enumerate(_FROM_ONE, 1)}
_SPELLINGS = {"0.125": "1/8", "⅛": "1/8", "0.25": "1/4", "¼": "1/4", "0.5": "1/2", "½": "1/2"}


def xp_of(rating: object) -> int | None:
    """Return the XP of a rating, written as 3, 0.25, "1/4" or "¼", or None if there is no such rating."""
    text = kit.plain_signs(str(rating)).replace(" ", "").replace(",", ".").removesuffix(".0")
    return _XP.get(_SPELLINGS.get(text, text))


def rating_of(xp: int) -> str:
    """Return the rating whose XP are the nearest."""
    return min(_XP, key=lambda rating: abs(_XP[rating] - xp))
