"""Which figures of one line of a block are buttons. What stands around a figure decides."""

import re
from collections.abc import Iterator

from veilleur.views.blocks.blows import dice_in, figures_in, flat_damage_in, with_parts_joined
from veilleur.views.blocks.bonuses import attacks_in, scores_in, tests_in
from veilleur.views.blocks.button import Button, Use
from veilleur.views.blocks.conditions import conditions_in
from veilleur.views.blocks.line import Line
from veilleur.views.blocks.saves import lone_saves, saves_in
from veilleur.views.blocks.vocabulary import Vocabulary
from veilleur.wording.translator import capital

_RECHARGE = re.compile(r"(?i:recharge) [2-6](?:-6)?\b")


def buttons_in(text: str, label: str, vocabulary: Vocabulary, *, is_score: bool = False) -> list[Button]:
    """Return the buttons of a line, in order. `label` is the line's own, or a score's name."""
    line = Line(text, label, vocabulary)
    attacks, saves = attacks_in(line), list(saves_in(line))
    tests = scores_in(line) if is_score else tests_in(line)
    blows = [*dice_in(line, attacks, saves), *figures_in(line), *flat_damage_in(line, attacks)]
    if vocabulary.takes_parts:
        blows = with_parts_joined(line, blows)
    conditions = conditions_in(line, attacks, saves, blows)
    found = [*blows, *attacks, *tests, *lone_saves(line, saves), *conditions, *_recharges(line)]
    kept: list[Button] = []
    for button in sorted(found, key=lambda button: button.start):
        if not kept or button.start >= kept[-1].end:
            kept.append(button)
    return kept


def _recharges(line: Line) -> Iterator[Button]:
    for found in _RECHARGE.finditer(line.text):
        yield Button(start=found.start(), end=found.end(), use=Use.ROLL, label=capital(found[0]), dice="1d6")
