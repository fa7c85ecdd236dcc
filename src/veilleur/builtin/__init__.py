"""The actions that every game has.

To add one, write its class in the module of its topic, name it in that module's `ACTIONS`, and word it in
`wording/actions.py`. Commands, forms, the JSON schema, undo and odds follow from the class.
"""

from veilleur.builtin import clock, house_rules, party
from veilleur.core.actions import AnyAction

BUILTIN_ACTIONS: tuple[type[AnyAction], ...] = (*clock.ACTIONS, *party.ACTIONS, *house_rules.ACTIONS)
