"""The protocol that a game fills in. All else is made from these declarations."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Protocol

from msgspec import Struct
from msgspec.structs import asdict, replace

from veilleur.base.calendar import Calendar
from veilleur.base.errors import Words
from veilleur.base.text import fold
from veilleur.game.actions import Action, Due
from veilleur.game.ailments import Ailments
from veilleur.game.blocks import Blocks
from veilleur.game.capabilities import Effects, Fights, HouseRules, Importer, Journeys, Recap, Risk, Secrets, WorldRules
from veilleur.game.rosters import RosterOdds, Watches
from veilleur.game.sight import Sight
from veilleur.game.table import Table
from veilleur.game.variants import Variant
from veilleur.model.cards import Card, Report, looks_worse
from veilleur.model.field_marks import IN_STATUS, SEEN_BY_PLAYERS, Edits, editable_params, figures_marked, sheet_of
from veilleur.model.gauges import GaugeNames
from veilleur.model.params import Param, params_of
from veilleur.model.party import Character, H, Identity, Nothing, Opt, Party, W
from veilleur.model.placed_timers import changed_keeping_places

if TYPE_CHECKING:
    from veilleur.game.creatures import Creatures
    from veilleur.game.remedies import Remedies
    from veilleur.game.weighed_ways import Weighing


class Oracle(Protocol):
    """Exact odds, lent to an adviser. It remembers what it has worked out."""

    def outcomes(self, party: Party[H, Opt, W], action: Action[H, Opt, W], who: int) -> Mapping[H, Fraction]:
        """Return each state in which an action on `who` can leave that character, with its chance."""

    def rosters(
        self, party: Party[H, Opt, W], watches: Watches[H, Opt, W], campers: Sequence[H], delay: int
    ) -> RosterOdds[H]:
        """Return the odds of any roster for these campers, whose night begins `delay` seconds from now."""

    def weigh_spending(
        self,
        party: Party[H, Opt, W],
        action: Action[H, Opt, W],
        who: int,
        ways: Sequence[Mapping[str, int]],
        after: int = 0,
    ) -> "Weighing":
        """Return the risk of death after each way to answer the first `Spend` that an action puts to `who`.

        The ways come cheapest first. If there are none, the one risk is that of an action which puts no question.
        The action is played `after` so many seconds, in which nothing is resolved.
        """


class Adviser(Struct, Generic[H, Opt, W], frozen=True, kw_only=True):
    """A question that only this game asks of the odds. Its fields are its arguments; it is worded as an action is."""

    name: ClassVar[str]
    positional: ClassVar[tuple[str, ...]] = ()

    @classmethod
    def roster_start(cls, party: Party[H, Opt, W]) -> int:
        """Return the moment at which the grid of a roster begins, in seconds since day 1 began."""
        return party.now

    def advise(self, party: Party[H, Opt, W], oracle: Oracle) -> Sequence[Report]:
        """Return the advice, as tables."""
        raise NotImplementedError


AnyAdviser = Adviser[Any, Any, Any]


class RuleSet(Generic[H, Opt, W]):
    """One game. The type arguments are its character, its options and its world.

    A game must give `name`, `words`, `character` and `actions`, and will want a `card`. All the rest has a default.
    """

    name: ClassVar[str]
    words: ClassVar[Words]
    """Its sentences, with `title` and `credit` among them."""
    character: type[H]
    """Its marked fields and properties say what can be set and what is shown: see `figures.py`."""
    sheet: ClassVar[type[Struct] | None] = None
    """What `add` takes besides the name, where that is not simply the fields that are marked `ON_SHEET`."""
    sheet_state: ClassVar[tuple[str, ...]] = ()
    """The attributes of the sheet that say how a character is just now. A bestiary leaves them out."""
    options: ClassVar[type[Struct]] = Nothing
    former_defaults: ClassVar[Mapping[str, object]] = {}
    """The options that had another default up to format 3, with that default. Older campaigns get the present one."""
    variants: ClassVar[tuple[Variant, ...]] = ()
    """The sets of house rules with which a campaign can be begun, each under a name of its own."""
    world: ClassVar[type[Struct]] = Nothing
    actions: tuple[type[Action[H, Opt, W]], ...]
    common_actions: ClassVar[tuple[str, ...]] = ()
    """The names of the few that the page's menu shows first. Without any, it shows the first of `actions`."""
    advisers: tuple[type[Adviser[H, Opt, W]], ...] = ()
    has_spending: ClassVar[bool] = False
    """Its rules ask `Spend`, so a prognosis also shows the character played at best."""
    has_advantage: ClassVar[bool] = False
    """Its tests are thrown with `d20`, so `roll` and the pages offer advantage and disadvantage."""
    results: ClassVar[tuple[str, ...]] = ("failure", "success")
    """Every result that the GM can force."""
    variables: ClassVar[Mapping[str, str]] = {}
    """The words that dice can use (`1d4 + CON`), each with the character's attribute that gives it."""
    colours: ClassVar[Mapping[str, str]] = {}
    """The colour of each word that is a token or a box: red, green, gold, blue, white or violet."""

    secrets: Secrets[H, W] = Secrets()
    sight: Sight[H] = Sight()
    house_rules: HouseRules[H, Opt, W] = HouseRules()
    world_rules: WorldRules[H, Opt, W] = WorldRules()
    risk: Risk[H] = Risk()
    recap: Recap[H] = Recap()
    importer: Importer = Importer()
    blocks: Blocks = Blocks()
    effects: Effects[H, Opt, W] = Effects()
    ailments: Ailments[H, Opt, W] = Ailments()
    fights: Fights[H, Opt, W] = Fights()
    journeys: Journeys[H, Opt, W] = Journeys()

    def create(self, sheet: Any, table: Table[H, Opt, W]) -> H:
        """Return a new character. `sheet` is an instance of `sheet_type()`."""
        return self.character(**asdict(sheet))

    def edit(self, character: H, changes: Edits, table: Table[H, Opt, W]) -> H:
        """Return the character with the values that the GM has set. Keep the state coherent, or raise `Refused`."""
        return replace(character, **changes)

    def card(self, character: H, options: Opt) -> Card:
        """Return what the screen shows of a character, besides the name."""
        return Card()

    def due(self, character: H, options: Opt) -> Iterable[Due[H, Opt, W]]:
        """Return what a living character has in store, in the order in which it is resolved at one instant."""
        return ()

    def status(self, character: H, options: Opt) -> dict[str, object]:
        """Return a character's public keys, `state` among them. Extend it for those that depend on the options."""
        return {name: getattr(character, attribute) for name, attribute in self._status_figures}

    def flat_status(self, character: H, options: Opt) -> dict[str, object]:
        """Return the status of which the journal tells the changes, and the odds the chances: one value a key."""
        return self.status(character, options)

    def is_worse(self, before: H, after: H, options: Opt) -> bool:
        """Tell whether a change is one that the clock should stop for. By default, the card decides."""
        if after.dead:
            return not before.dead
        return looks_worse(self.card(before, options), self.card(after, options))

    def hit_point_dice(self, sheet: Mapping[str, object]) -> tuple[str, str] | None:
        """Return the sheet's attribute for its hit points, and the dice that give it, if the sheet's values say."""
        return None

    def upgraded(self, stored: dict[str, Any], options: Opt) -> dict[str, Any]:
        """Return the JSON of a character of formats 1 to 3 in the shape that `character` has today.

        Its `effects` are today's `ailments` already. An `Ailment` can be added to that list as it is.
        """
        return stored

    def calendar(self, options: Opt) -> Calendar:
        """Return the game's units of time."""
        return Calendar()

    def gauge_names(self, options: Opt) -> GaugeNames:
        """Return what the pools are called, in a game where the house rules name them."""
        return GaugeNames()

    def remedies(self) -> "Remedies[H, Opt, W]":
        """Return what can be done for a character. Import it here and not above, since few commands need it."""
        from veilleur.game.remedies import Remedies

        return Remedies()

    def creatures(self) -> "Creatures[H]":
        """Return the creatures that come with the game. Import them here too, since only the bestiary needs them."""
        from veilleur.game.creatures import Creatures

        return Creatures()

    def demo(self) -> str | None:
        """Return the scenario of the demonstration, which is the `demo.toml` beside the rule set's module."""
        from importlib.resources import files  # slow to import, and seldom needed

        file = files(type(self).__module__).joinpath("demo.toml")
        if file.is_file():
            return file.read_text("utf-8")
        return None

    # The rest is derived from the declarations, and a game has no need to change it.

    def __reduce__(self) -> tuple[object, ...]:
        """Let a worker process keep one rule set of each class, since a rule set holds no state."""
        return _instance_of, (type(self),)

    @cached_property
    def _status_figures(self) -> list[tuple[str, str]]:
        return [(each.name, each.attribute) for each in figures_marked(self.character, IN_STATUS, SEEN_BY_PLAYERS)]

    @cached_property
    def _folded_variables(self) -> list[tuple[str, str]]:
        return [(fold(word), attribute) for word, attribute in self.variables.items()]

    @cached_property
    def player_visible_keys(self) -> tuple[str, ...]:
        """Return the keys of the status whose changes a player is told of."""
        return tuple(each.name for each in figures_marked(self.character, SEEN_BY_PLAYERS))

    def sheet_type(self) -> type[Struct]:
        """Return the declaration of what `add` takes, besides the name."""
        return self.sheet or sheet_of(self.character)

    def character_params(self) -> tuple[Param, ...]:
        """Return all that `add` and `edit` can set, each once."""
        return _character_params(self.sheet_type(), self.character)

    def values(self, character: H, options: Opt) -> dict[str, Any]:
        """Return the sheet's values and the editable ones, by attribute. `add` makes the same status from them."""
        params = (*params_of(self.sheet_type()), *editable_params(self.character))
        # What a sheet takes and the character does not keep, such as hit dice, is given back as its default.
        return {param.attribute: getattr(character, param.attribute, param.default) for param in params}

    def as_players_know(self, character: H) -> H:
        """Return a stored character as the players believe them to be."""
        return changed_keeping_places(character, self.secrets.player_view)

    def as_others_see(self, character: H) -> H:
        """Return a stored character as the shared screen, a chat and the other characters' players get them."""
        return changed_keeping_places(character, self.secrets.others_view)

    def variables_of(self, character: H) -> dict[str, int]:
        """Return the value of each word that dice can use."""
        return {word: getattr(character, attribute) or 0 for word, attribute in self._folded_variables}

    def world_params(self) -> tuple[Param, ...]:
        """Return all that `edit` can set of the world."""
        return params_of(self.world_rules.editable or self.world)

    def world_values(self, world: W, now: int) -> dict[str, Any]:
        """Return what `edit` can set of the world, by attribute, as it stands at this moment."""
        if self.world_rules.editable is None:
            return asdict(world)
        status = self.world_rules.status(world, now, ())
        return {param.attribute: status[param.name] for param in self.world_params()}


@cache
def _instance_of(rule_set: type[object]) -> object:
    return rule_set()


@cache
def _character_params(sheet: type[Struct], character: type[Character]) -> tuple[Param, ...]:
    name, *identity = params_of(Identity)
    params = {param.name: param for param in (name, *params_of(sheet))}
    for param in editable_params(character):
        params.setdefault(param.name, param)
    for param in identity:
        params.setdefault(param.name, replace(param, default=None))
    return tuple(params.values())


AnyRules = RuleSet[Character, Any, Any]
