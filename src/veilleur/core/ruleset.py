"""The protocol that a game fills in. All else is made from these declarations."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from fractions import Fraction
from functools import cache
from typing import Any, ClassVar, Generic, Protocol

from msgspec import Struct
from msgspec.structs import replace

from veilleur.core.actions import Action, Due
from veilleur.core.calendar import Calendar
from veilleur.core.cards import Card, Report
from veilleur.core.errors import Phrase
from veilleur.core.params import Param, params_of
from veilleur.core.party import H, Identity, Nothing, Opt, Party, Signal, W
from veilleur.core.table import Table
from veilleur.core.text import fold

Words = Mapping[str, tuple[str, str]]
"""A catalogue: key -> (English, French)."""


class Oracle(Protocol):
    """Exact odds, lent to an adviser. It remembers what it has worked out."""

    def outcomes(self, party: Party[Any, Any, Any], action: Action, who: int) -> Mapping[Any, Fraction]:
        """Each state in which an action on `who` can leave that character, with its chance."""


class Adviser(Struct, frozen=True, kw_only=True):
    """A question that only this game asks of the odds. Its fields are its arguments; it is worded as an action is."""

    name: ClassVar[str]
    positional: ClassVar[tuple[str, ...]] = ()

    def advise(self, party: Any, oracle: Oracle) -> Sequence[Report]:
        raise NotImplementedError


class Found(Struct, frozen=True, kw_only=True):
    """A character as read from a file: raw values under their public names, which are checked afterwards."""

    place: Phrase
    values: dict[str, Any]
    problems: tuple[Phrase, ...] = ()
    """What stops the import."""
    notes: tuple[Phrase, ...] = ()
    """What was assumed, for the preview."""


class RuleSet(Generic[H, Opt, W]):
    name: ClassVar[str]
    words: ClassVar[Words]
    """With `title` and `credit`."""
    character: type[H]
    sheet: ClassVar[type[Struct]]
    """What `add` takes, besides the name."""
    editable: ClassVar[type[Struct]] = Nothing
    """The values of the status that the GM can set, besides the sheet's. Its defaults are not used."""
    options: ClassVar[type[Struct]] = Nothing
    world: ClassVar[type[Struct]] = Nothing
    editable_world: ClassVar[type[Struct] | None] = None
    """What the GM can set of the world, where that is not all its fields."""
    actions: ClassVar[tuple[type[Action], ...]]
    advisers: ClassVar[tuple[type[Adviser], ...]] = ()
    results: ClassVar[tuple[str, ...]] = ("failure", "success")
    """Every result that the GM can force."""
    figures: ClassVar[tuple[str, ...]] = ()
    """The status keys whose changes a player may see."""
    feared: ClassVar[tuple[str, Any]] = ("state", "dead")
    """The status key and value that a risk mark warns of. `feared` words it ("dies")."""
    variables: ClassVar[Mapping[str, str]] = {}
    """The words that dice can use (`1d4 + CON`), each with the character's attribute that gives it."""
    colours: ClassVar[Mapping[str, str]] = {}
    """Tokens and boxes: word -> red, green, gold, blue, white or violet."""
    independent: ClassVar[bool] = False
    """What falls due for one character never bears on another, so one's odds can leave the others out."""
    recap: ClassVar[bool] = False
    """Chart who was in which state when, from the events that have a `state` value."""

    def create(self, sheet: Any, table: Table[H, Opt, W]) -> H:
        """A new character. `sheet` is an instance of `self.sheet`."""
        raise NotImplementedError

    def status(self, hero: H, options: Opt) -> dict[str, Any]:
        """The public keys, with `state`, as JSON values. Those that hold one value get odds and a before and after."""
        raise NotImplementedError

    def card(self, hero: H, options: Opt) -> Card:
        raise NotImplementedError

    def due(self, hero: H, options: Opt) -> Iterable[Due]:
        """What a living character has in store, in the order in which it is resolved at one instant."""
        return ()

    def edit(self, hero: H, changes: dict[str, Any], table: Table[H, Opt, W]) -> H:
        """The GM's word, by attribute. Keep the state coherent, or raise `Refused`; roll only if a rule says so."""
        return replace(hero, **changes)

    def values(self, hero: H, options: Opt) -> dict[str, Any]:
        """The sheet and the editable values, by attribute: `add` must make the same status from them."""
        status = self.status(hero, options)
        return {
            param.attribute: status[param.name] if param.name in status else getattr(hero, param.attribute)
            for param in (*params_of(self.sheet), *params_of(self.editable))
        }

    def start_risk(self, hero: H) -> H:
        """Return the character as a question about risk starts from: a mishap that is over must not count again."""
        return hero

    def has_met_risk(self, hero: H, options: Opt) -> bool:
        """Tell whether what `feared` names has happened to this character at any time since `start_risk`."""
        key, value = self.feared
        return bool(self.status(hero, options)[key] == value)

    def veil(self, hero: H) -> H:
        """The character as if what is secret about them did not exist."""
        return hero

    def reveal(self, hero: H) -> H:
        """The character with nothing secret any more."""
        return hero

    def calendar(self, options: Opt) -> Calendar:
        return Calendar()

    def check_options(self, options: Opt) -> None:
        """Raise `InvalidInput` if they do not hold together."""

    def explain_options(self, options: Opt) -> Mapping[str, Report]:
        """A table to show beside an option, by its name."""
        return {}

    def retune(self, hero: H, table: Table[H, Opt, W]) -> H:
        """The house rules have just changed."""
        return hero

    def after_instant(self, living: tuple[H, ...], signals: tuple[Signal, ...], table: Table[H, Opt, W]) -> Iterable[H]:
        """The characters that the signals change."""
        return ()

    def mark(self, hero: H) -> Hashable:
        """The little of a character that `world_status` needs."""
        return None

    def world_status(self, world: W, now: int, marks: Sequence[Any]) -> dict[str, Any]:
        return {}

    def world_card(self, party: Party[H, Opt, W]) -> Card:
        return Card()

    def edit_world(self, world: W, changes: dict[str, Any], table: Table[H, Opt, W]) -> W:
        return replace(world, **changes)

    def recap_state(self, hero: H, options: Opt) -> str:
        """The state as the recap's events would tell it."""
        return str(self.status(hero, options)["state"])

    def veil_world(self, world: W) -> W:
        return world

    def read_actor(self, actor: Mapping[str, Any]) -> Found | None:
        """A Foundry VTT actor, if it is of this game."""
        return None

    def read_text(self, text: str) -> Sequence[Found]:
        """The creatures of a pasted stat block, if it is one."""
        return ()

    def demo(self) -> str | None:
        """A short scenario, as TOML, that ends at an interesting moment."""
        return None

    def variables_of(self, hero: H) -> dict[str, int]:
        return {fold(word): getattr(hero, attribute) or 0 for word, attribute in self.variables.items()}

    def character_params(self) -> tuple[Param, ...]:
        """All that `add` and `edit` can set, each once."""
        return _character_params(self.sheet, self.editable)

    def world_params(self) -> tuple[Param, ...]:
        return params_of(self.editable_world or self.world)


@cache
def _character_params(sheet: type[Struct], editable: type[Struct]) -> tuple[Param, ...]:
    name, *identity = params_of(Identity)
    params = {param.name: param for param in (name, *params_of(sheet))}
    for param in (*params_of(editable), *identity):
        params.setdefault(param.name, replace(param, required=False, default=None))
    return tuple(params.values())


AnyRules = RuleSet[Any, Any, Any]
