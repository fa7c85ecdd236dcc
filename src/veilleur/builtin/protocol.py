"""What an action can declare beyond a game's `Action`, when its arguments depend on the game or the party."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Any, ClassVar, Self

from msgspec import Struct

from veilleur.base import limits
from veilleur.base.errors import Phrase, phrase
from veilleur.engine.table import EngineTable
from veilleur.game.actions import AnyParty, BaseAction
from veilleur.game.ruleset import AnyRules
from veilleur.model.params import Hint, Kind, Param, params_of
from veilleur.model.party import Character
from veilleur.values.gauge_codecs import changes_by_gauge
from veilleur.values.names import Selection
from veilleur.values.reader import value_phrase

Title = Annotated[str, Hint(low=1, high=limits.NAME_LENGTH, several_words=True)]
"""The name that the GM gives to an effect, a counter or a reminder."""


class Context(Struct, frozen=True):
    """What an action is built for."""

    rules: AnyRules
    party: AnyParty
    who: Selection | None
    in_effect: bool = False
    """It is one of an effect's steps, so it is for whoever bears that effect."""


class BuiltinAction(BaseAction[Character, Struct, EngineTable], frozen=True, kw_only=True):
    """An action of every game. One whose fields are its arguments needs none of what follows."""

    partial: ClassVar[bool] = False
    """It changes only what is given, so nothing is required, and a typed sign is a change."""
    listed: ClassVar[bool] = True
    """Help, completion and the page offer it."""
    has_tests: ClassVar[bool] = True
    """It takes `modifier` and `force`."""
    changes_names: ClassVar[bool] = False
    """The steps after it may name what it makes: a character, a preset, a round of another length."""
    bears_on_health: ClassVar[bool] = True
    """Its form offers to work out the odds that would follow."""
    changes_nothing: ClassVar[bool] = False
    """It only writes in the journal, so it can be played while another action waits for an answer."""
    fits_in_effect: ClassVar[bool] = False
    """An effect can play it on its bearer."""
    can_be_kept: ClassVar[bool] = False
    """It can be kept as a preset."""
    default_who: ClassVar[str | None] = None
    """What `who` is when it is left out, if that is not everyone."""
    without_who: ClassVar[str | None] = None
    """If leaving `who` out has a meaning of its own, this is the catalogue's key for that meaning."""

    @classmethod
    def params(cls, rules: AnyRules) -> tuple[Param, ...]:
        """Return the arguments that it takes in this game."""
        return params_of(cls)

    @classmethod
    def build(cls, values: dict[str, Any], context: Context) -> Self:
        """Return the action for these values, which are by attribute, or raise if they do not hold together."""
        return cls(**values)

    def targets_among(self, characters: Iterable[Character]) -> list[Character] | None:
        """Return whom it is for, if that is not what its `who` usually means. The journal names these."""
        return None

    @classmethod
    def form_values(
        cls, rules: AnyRules, party: AnyParty, chosen: Sequence[Character]
    ) -> tuple[Sequence[Param], Mapping[str, object]]:
        """Return the fields of its form for the chosen characters, and by attribute the values that they start with."""
        return cls.params(rules), {}


def changes_told(params: Sequence[Param], before: Mapping[str, object], after: Mapping[str, object]) -> list[Phrase]:
    """Return a phrase with the old and the new value for each attribute of `after`."""
    told = []
    for param in params:
        if param.attribute in after and param.kind is Kind.GAUGES:
            told += changes_by_gauge(param, before.get(param.attribute), after[param.attribute])
        elif param.attribute in after:
            old = value_phrase(param, before.get(param.attribute))
            new = value_phrase(param, after[param.attribute])
            told.append(phrase("change", key=param.name, before=old, after=new))
    return told
