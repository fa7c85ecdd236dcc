"""Other games' blocks have an armor class and hit points too. Each is known by a figure that this game has not."""

import re

_FOREIGN = re.compile(
    r"\b(?:touch|flat-footed|contact|pris au d[ée]pourvu) [0-9]{1,2}\b(?! ?(?:ft|m)\b)"
    r"|\b(?:Fort(?:itude)?|R[ée]f(?:lex(?:es)?)?|Vig(?:ueur)?|Base Attack/Grapple|Base Atk|BAB|BBA)[ :]{1,3}[+-]?[0-9]+"
    r"|\b(?:THAC0|TAC0|MV|ATK|NC|D[ÉE]F|Points de vigueur|SIZ|POW|TAI|POU)[ :]{1,3}[0-9]+"
)


def sign_of_other_game(text: str) -> str | None:
    """Return the first such figure of a text, with its label."""
    found = _FOREIGN.search(text)
    return found[0] if found else None
