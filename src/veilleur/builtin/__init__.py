"""The actions that every game has.

To add one, write its class in the module of its topic, name it in that module's `ACTIONS`, and word it in
`wording/actions.py`. Commands, forms, the JSON schema, undo and odds follow from the class.
"""

from veilleur.builtin import (
    ailments,
    clock,
    counters,
    dice,
    editing,
    effects,
    fights,
    house_rules,
    initiative,
    journeys,
    party,
    returning,
    series,
    stage,
)
from veilleur.game.actions import AnyAction

BUILTIN_ACTIONS: tuple[type[AnyAction], ...] = (
    *fights.ACTIONS,
    *initiative.ACTIONS,
    *effects.ACTIONS,
    *ailments.ACTIONS,
    *counters.ACTIONS,
    *dice.ACTIONS,
    *clock.ACTIONS,
    *journeys.ACTIONS,
    *party.ACTIONS,
    *editing.ACTIONS,
    *returning.ACTIONS,
    *stage.ACTIONS,
    *house_rules.ACTIONS,
    *series.ACTIONS,
)
