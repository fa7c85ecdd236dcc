"""The optional parts of a rule set. Each class does the plain thing, and a game subclasses those that it needs."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic

from msgspec import Struct
from msgspec.structs import replace

from veilleur.base.calendar import DAY, HOUR, Calendar
from veilleur.base.errors import Phrase, Translated
from veilleur.game.actions import Action
from veilleur.game.ready_effects import Casting, ReadyEffect
from veilleur.game.secrets import Lasting, with_each_secret
from veilleur.game.table import Table
from veilleur.model.ailments import Ailment, AilmentKind, AilmentRecord
from veilleur.model.cards import Card, Report
from veilleur.model.field_marks import Edits
from veilleur.model.party import H, Nothing, Opt, Party, Signal, W
from veilleur.model.scene import Need

_NIGHT_OF_REST = 8 * HOUR


class Secrets(Generic[H, W]):
    """What the players do not know. Fields of type `MaybeSecret` or `Lasting` need nothing more than this class."""

    def player_view(self, character: H) -> H:
        """Return the character as if what is secret about them did not exist."""
        return with_each_secret(character, lambda each: each.as_known())

    def others_view(self, character: H) -> H:
        """Return the character as the rest of the table sees them: without what only their own player feels."""
        return self.player_view(character)

    def with_unseen_noted(self, before: H, after: H, *, secret: bool) -> H:
        """Return a character whom a rule has just changed, with what `others_view` needs to hide a secret change."""
        return after

    def reveal(self, character: H) -> H:
        """Return the character with nothing secret any more."""
        return with_each_secret(character, lambda each: each.revealed())

    def player_view_of_world(self, world: W) -> W:
        """Return the world as the players know it."""
        return world


class HouseRules(Generic[H, Opt, W]):
    """What goes with a game's options."""

    reaches_everyone: ClassVar[bool] = False
    """`on_changed` is also for the dead, and for those offstage."""

    def settled(self, before: Opt, after: Opt) -> Opt:
        """Return the options that the GM has just given, as they are kept. A new campaign has the same for both."""
        return after

    def check(self, options: Opt) -> None:
        """Raise `InvalidInput` if the options do not hold together."""

    def explain(self, options: Opt) -> Mapping[str, Report]:
        """Return the tables to show beside the options, by the name of each option."""
        return {}

    def on_changed(self, character: H, table: Table[H, Opt, W]) -> H:
        """Return the character brought into line with options that have just changed."""
        return character


class WorldRules(Generic[H, Opt, W]):
    """What the whole party shares, and how one character's fate reaches another's.

    A game that has no world and leaves `after_instant` alone gets faster odds, since each character is followed apart.
    """

    editable: ClassVar[type[Struct] | None] = None
    """The keys of the world's status that the GM can set. With None, the GM can set the world's own fields."""

    def after_instant(self, living: tuple[H, ...], signals: tuple[Signal, ...], table: Table[H, Opt, W]) -> Iterable[H]:
        """Return the characters that are changed by the signals that one group gave during an instant."""
        return ()

    def is_exposed(self, character: H) -> bool:
        """Tell whether a signal can bear on a character. `after_instant` gets only those, so odds can reuse more."""
        return True

    def can_affect_others(self, character: H) -> bool:
        """Tell whether, if time merely passes and nothing is spent, a character may give a signal or change the world.

        While nobody can, a blow leaves the marks of the other heroes as they are.
        """
        return True

    def outweighs(self, signal: Signal, other: Signal) -> bool:
        """Tell whether one signal makes another of the same group pointless, so that it need not be kept."""
        return False

    def summary_of(self, character: H) -> Hashable:
        """Return what `status` needs to know of one character. The fewer values it takes, the faster the odds."""
        return None

    def status(self, world: W, now: int, summaries: Sequence[Any]) -> Mapping[str, object]:
        """Return the world's public keys, as JSON values. There is one summary for each character."""
        return {}

    def card(self, party: Party[H, Opt, W]) -> Card:
        """Return what the screen shows of the world."""
        return Card()

    def edit(self, world: W, changes: Edits, table: Table[H, Opt, W]) -> W:
        """Return the world with the values that the GM has set."""
        return replace(world, **changes)


class Risk(Generic[H]):
    """The outcome that the risk marks warn of, and that odds are headed with. It is worded as `feared`."""

    outcome: ClassVar[tuple[str, object]] = ("state", "dead")
    """Its key in the status, and its value."""

    def start(self, character: H) -> H:
        """Return the character as a question about risk starts from: a mishap that is over must not count again."""
        return character

    def has_happened(self, character: H, status: Mapping[str, object]) -> bool:
        """Tell whether the outcome has happened to the character at any time since `start`."""
        key, value = self.outcome
        return status[key] == value


class Recap(Generic[H]):
    """A chart of who was in which state when. It is drawn from the events that have a `state` value."""

    is_on_screen: ClassVar[bool] = False
    """The GM's screen shows the chart above the journal."""
    fallen_states: ClassVar[tuple[str, ...]] = ("dying", "stable", "unconscious", "down")
    """The states of those who have fallen and are not dead. The evening's summary names whoever entered one."""

    def state_of(self, character: H, status: Mapping[str, object]) -> str:
        """Return the character's state, in the words of those events."""
        return str(status["state"])


class Shortcut(Struct, frozen=True):
    """A step without `who` that the page offers under a label, such as the one that gives a condition."""

    label: Phrase
    step: dict[str, object]
    kind: AilmentKind = AilmentKind.CONDITION
    """Poisons and diseases are listed apart from the conditions."""


class Effects(Generic[H, Opt, W]):
    """What the GM's effects can do in this game, and the game's own conditions that are offered beside them."""

    modifiable: ClassVar[tuple[str, ...]] = ()
    """The figures that an effect can add to, each worded as `field.NAME`. Rules read them with `Character.bonus`."""
    ill_actions: ClassVar[tuple[str, ...]] = ()
    """The names of the actions that give any poison or disease. Their forms are offered beside the conditions."""

    def on_modified(self, before: H, after: H, table: Table[H, Opt, W]) -> H:
        """Return `after`, whose effects have just changed, with all that follows. Roll nothing if they are dead."""
        return after

    def without_effects(self, character: H) -> H:
        """Return a character as a spreadsheet or a bestiary keeps them, from which `add` can make them again."""
        return replace(character, ailments=tuple(character.ailments_of(AilmentKind.CONDITION)), concentration=None)

    def conditions(self) -> Iterable[Shortcut]:
        """Return the steps that give each of the game's own conditions."""
        return ()

    def ready_made(self, options: Opt) -> Sequence[ReadyEffect]:
        """Return the effects that the GM can give by their name alone, such as spells."""
        return ()

    def cast(self, casting: Casting, bearer: H, table: Table[H, Opt, W]) -> AilmentRecord | None:
        """Return what a ready-made effect does to one bearer, or None if it does not take hold. It may ask a save."""
        raise NotImplementedError


class OwnCondition(Struct, Generic[H, Opt, W], frozen=True):
    """A condition that a game keeps in a field of its own, and not as an ailment. It is worded as `value.NAME`."""

    name: str
    lasting: Lasting
    end: Callable[[H, Table[H, Opt, W]], H]


class Fights(Generic[H, Opt, W]):
    """Initiative, and what a fight does to those who are in it."""

    passing_conditions: ClassVar[tuple[str, ...]] = ("prone", "stunned", "surprised")
    """The conditions that go with the fight even if they were given no end."""
    has_surprise: ClassVar[bool] = False
    """`start_fight` can name the `surprised`."""

    def initiative(self, character: H, table: Table[H, Opt, W]) -> int:
        """Return a character's initiative for a fight, rolled if the game rolls it."""
        return 0

    def initiative_if_surprised(self, character: H, table: Table[H, Opt, W]) -> int:
        """Return the initiative of someone whom the fight surprises."""
        return self.initiative(character, table)

    def surprise_costs_a_turn(self, options: Opt) -> bool:
        """Tell whether the first turn of the surprised is passed over. What hangs on that turn is still played."""
        return False

    def tie_break(self, character: H) -> int:
        """Return the figure that decides between two equal initiatives. The higher acts first."""
        return 0

    def rolls_each_round(self, options: Opt) -> bool:
        """Tell whether initiative is rolled again at each round."""
        return False

    def opening(self, character: H) -> Action[H, Opt, W] | None:
        """Return the action that the GM is offered to play on a character just before a fight, as `field.opening`."""
        return None

    def on_joining(self, character: H, table: Table[H, Opt, W]) -> H:
        """Return a character who has just joined a fight."""
        return character

    def on_ending(self, character: H, table: Table[H, Opt, W]) -> H:
        """Return a character whose fight has just ended."""
        return character

    def own_conditions(self, character: H) -> Iterable[OwnCondition[H, Opt, W]]:
        """Return what can end with the fight besides the character's ailments, such as a stun."""
        return ()

    def is_part_of_harm(self, character: H, ailment: Ailment) -> bool:
        """Tell whether a condition comes of something that needs care, so that it stays however short it is."""
        return False


class Night(Struct, frozen=True):
    """When a travelling party makes camp, as a time of day, and how long its night is."""

    begins: int
    seconds: int
    is_always_whole: bool = False
    """A camp that is made late still lasts so long, as a rest must. Otherwise it ends at the usual time."""


class Journeys(Generic[H, Opt, W]):
    """What a day of travel and a night in camp are made of. By default, only time passes."""

    night_arguments: ClassVar[type[Struct]] = Nothing
    """What `camp` and `travel` take in this game, about the night."""
    march_arguments: ClassVar[type[Struct]] = Nothing
    """What `travel` takes in this game, about the day."""
    replaced: ClassVar[tuple[str, ...]] = ()
    """The names of the game's own rests and nights, which the page offers only in the panel of camp."""
    night_needs: ClassVar[Mapping[str, str]] = {}
    """For an argument of the night that the page asks for only while a flag is on, the name of that flag."""
    roster_adviser: ClassVar[str | None] = None
    """The adviser that finds the safest roster. It takes the night's own, and the step of its best row gives one."""
    news: ClassVar[tuple[str, ...]] = ()
    """The events that deserve a line in a journey's journal, though they change nothing."""

    def night(self, arguments: Any, calendar: Calendar) -> Night:
        """Return the hours of the night. `arguments` is an instance of `night_arguments`."""
        return Night((calendar.dawn - _NIGHT_OF_REST) % DAY, _NIGHT_OF_REST)

    def begin_night(self, arguments: Any, campers: Sequence[int], seconds: int) -> Iterable[Action[H, Opt, W]]:
        """Return the actions that start a night of so many seconds. They are not checked, and move no clock."""
        return ()

    def ready_answers(self, company: Sequence[H], seconds: int) -> Struct:
        """Return the `night_arguments` that the page starts with, for these campers and a night of so many seconds."""
        return self.night_arguments()

    def resume_night(self, arguments: Any, company: Sequence[H], seconds: int) -> Iterable[Action[H, Opt, W]]:
        """Return the actions by which a night that was stopped goes on. They are for those of a company who are up."""
        return self.begin_night(arguments, [each.id for each in company], seconds)

    def end_night(self) -> Iterable[Action[H, Opt, W]]:
        """Return the actions with which camp is broken."""
        return ()

    def end_march(self, arguments: Any) -> Iterable[Action[H, Opt, W]]:
        """Return the actions that a day's march ends with. `arguments` is an instance of `march_arguments`."""
        return ()

    def supply(self, food: bool | None, water: bool | None) -> Action[H, Opt, W] | None:
        """Return the action that says whether someone has food and water, where None leaves one as it is.

        A game without rules for hunger returns None, and the lack is then noted as an effect.
        """
        return None

    def lacks(self, character: H, need: Need) -> bool:
        """Tell whether a character is going without food, or without water, by what `supply` has said."""
        return False

    def is_resting(self, character: H) -> bool:
        """Tell whether a camper is still spending the night. If all are, a camp that was stopped simply goes on."""
        return False

    def overtime(self, character: H) -> int:
        """Return the seconds that a camper's rest still needs when the night is over. The camp waits for them."""
        return 0

    def is_news(self, before: H, after: H) -> bool:
        """Tell whether a change deserves a line in a journey's journal, though it is neither for better nor worse."""
        return False


class ImportedCharacter(Struct, frozen=True, kw_only=True):
    """A character as read from a file: raw values under their public names, which are checked afterwards."""

    place: Phrase
    """Where it is in the file, for messages."""
    values: dict[str, Any]
    """In a list, or as the key of a table, a phrase or a `Translated` is put into the GM's language."""
    problems: tuple[Phrase, ...] = ()
    """What stops the import."""
    notes: tuple[Phrase, ...] = ()
    """What was assumed, for the preview."""
    block: tuple[Phrase | str | tuple[Phrase | Translated | str, ...], ...] = ()
    """The lines of their stat block, which is cut if it is too long. A phrase is put into the GM's language.

    A tuple is one line, of pieces that follow one another.
    """


class Importer:
    """Reads characters from the files of other programs. Spreadsheets work for any game without it."""

    def read_actor(self, actor: Mapping[str, object]) -> ImportedCharacter | None:
        """Read a Foundry VTT actor, or return None if it is not of this game."""
        return None

    def read_json(self, record: Mapping[str, object]) -> Sequence[ImportedCharacter]:
        """Read the creatures in a JSON object of another program than Foundry. The result is empty if it is unknown."""
        return ()

    def read_text(self, text: str) -> Sequence[ImportedCharacter]:
        """Read the creatures of a pasted text. The result is empty if it holds no stat block."""
        return ()

    def read_cell(self, key: str, text: str) -> tuple[Mapping[str, object], Sequence[Phrase]] | None:
        """Read a spreadsheet's cell that its column refuses, as the game's books would write it: `5/silver`.

        Return the raw values that it gives, by public name, and the notes for the preview. With None, it is refused.
        """
        return None
