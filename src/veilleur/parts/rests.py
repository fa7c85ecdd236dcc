"""A short or a long rest runs on the clock, and counts its interruptions. What it gives is each game's own rule."""

from collections.abc import Callable, Iterator
from enum import StrEnum
from typing import Annotated, ClassVar, TypeVar

from msgspec.structs import replace

from veilleur import kit
from veilleur.parts import levels
from veilleur.parts.hit_points import Opt, W

MOST_INTERRUPTIONS = 1_000

Interruptions = Annotated[int, kit.between(0, MOST_INTERRUPTIONS)]


class RestKind(StrEnum):
    """Each game says how long the two kinds of rest last."""

    SHORT = "short"
    LONG = "long"


class Resting(kit.MaybeSecret, frozen=True, omit_defaults=True):
    """A rest under way gives its benefit when `left` runs out."""

    kind: RestKind
    left: kit.Countdown
    serene: bool = False
    """It is taken in a good place, for a game in which that gives more."""
    interruptions: int = 0
    fight: kit.Countdown = 0
    """While it runs, one more blow belongs to the fight that has been counted."""
    in_initiative: bool = False
    """The interruption that was counted last is a fight with an order of turns."""


class Character(levels.Character, frozen=True, kw_only=True):
    """The base of a character who has hit points and a level, and takes rests."""

    fight_gap: ClassVar[int] = 10 * kit.MINUTE
    """Blows that are closer together than this are one fight, even with no order of turns."""

    rest: Resting | None = None

    @property
    def resting(self) -> Annotated[RestKind | None, kit.EDITABLE, kit.IN_STATUS]:
        """The kind of the rest under way."""
        return self.rest.kind if self.rest else None

    @property
    def interruptions(self) -> Annotated[Interruptions, kit.EDITABLE]:
        """How many times the rest under way has been interrupted."""
        return self.rest.interruptions if self.rest else 0


H = TypeVar("H", bound=Character)


def begin(new: Resting, character: H, table: kit.Table[H, Opt, W]) -> H:
    """Start a rest. A long one goes on through a short one, and any other that is under way is lost."""
    old = character.rest
    if old and old.kind is RestKind.LONG and new.kind is RestKind.SHORT:
        with table.secretly(old.secret):
            table.tell("long_rest_goes_on", character)
        interruptions = min(old.interruptions + new.interruptions, MOST_INTERRUPTIONS)
        return replace(character, rest=replace(old, interruptions=interruptions))
    if old:
        with table.secretly(old.secret):
            table.tell("rest_cut_short", character)
    table.tell("rests_serenely" if new.serene else "rests", character, kind=new.kind, seconds=new.left)
    return replace(character, rest=replace(new, secret=table.secret))


def disturb(character: H, table: kit.Table[H, Opt, W]) -> H:
    """Count a fight, or any other fright, as an interruption if the character is resting."""
    rest = character.rest
    if rest is None:
        return character
    is_fighting = table.is_fighting(character)
    if not rest.fight and not (is_fighting and rest.in_initiative):
        with table.secretly(rest.secret):
            table.tell("interrupted", character)
        rest = replace(rest, interruptions=min(rest.interruptions + 1, MOST_INTERRUPTIONS), in_initiative=is_fighting)
    return replace(character, rest=replace(rest, fight=character.fight_gap))


def refuse_secret_end(character: H, table: kit.Table[H, Opt, W]) -> None:
    """Refuse to end in secret a rest that the players know of."""
    if character.rest and not character.rest.secret:
        kit.refuse_in_secret(character, table)


def dues(
    character: H, end: Callable[[H, kit.Table[H, Opt, W]], H], *, tests_interruptions: bool = True
) -> Iterator[kit.Due[H, Opt, W]]:
    """Yield the end of the rest under way. `end` is the game's rule for it, and must clear `rest`."""
    rest = character.rest
    if rest and rest.left is not None:
        needs_roll = tests_interruptions and rest.interruptions > 0
        yield kit.Due(rest.left, "rest", end, values={"kind": rest.kind}, secret=rest.secret, needs_roll=needs_roll)


def edited(character: H, changes: kit.Edits, table: kit.Table[H, Opt, W], *, short: int, long: int) -> H:
    """Return the character with the rest that the GM has set. A new one takes `short` or `long` seconds."""
    rest = character.rest
    kind = changes.value("resting", character.resting)
    if kind is not character.resting:
        refuse_secret_end(character, table)
    if kind is None:
        if changes.get("interruptions"):
            raise kit.Refused("no_rest_to_interrupt")
        return replace(character, rest=None)
    if rest is None or rest.kind is not kind:
        seconds = short if kind is RestKind.SHORT else long
        rest = Resting(kind, seconds, secret=table.secret)
    return replace(character, rest=replace(rest, interruptions=changes.value("interruptions", rest.interruptions)))


def tag(rest: Resting) -> kit.Tag:
    """Return the tag of a rest for a card."""
    if rest.interruptions:
        return kit.Tag(
            kit.phrase("card.rest_interrupted", kind=rest.kind), kit.Tone.WARN, rest.left, {"action": "wake"}
        )
    return kit.Tag(kit.phrase("card.rest", kind=rest.kind), kit.Tone.GOOD, rest.left, {"action": "wake"})


class Interrupt(kit.Action[H, Opt, W], frozen=True, kw_only=True):
    """Count an interruption in a rest, which goes on."""

    name = "interrupt"

    def apply(self, character: H, table: kit.Table[H, Opt, W]) -> H:
        if character.rest is None or character.rest.fight:
            with table.secretly():
                table.tell("already_interrupted" if character.rest else "not_resting", character)
        return disturb(character, table)


class Wake(kit.Action[H, Opt, W], frozen=True, kw_only=True):
    """End a rest early, with no benefit."""

    name = "wake"

    def check(self, character: H, table: kit.Table[H, Opt, W]) -> None:
        refuse_secret_end(character, table)

    def apply(self, character: H, table: kit.Table[H, Opt, W]) -> H:
        with table.secretly(character.rest is None or character.rest.secret):
            table.tell("rest_cut_short" if character.rest else "not_resting", character)
        return replace(character, rest=None)


class Fights(kit.Fights[H, Opt, W]):
    """A whole fight is one interruption of a rest."""

    def on_joining(self, character: H, table: kit.Table[H, Opt, W]) -> H:
        """The blow that opened the fight belongs to it, but an earlier fight is another interruption."""
        rest = character.rest
        if rest is None:
            return character
        if rest.in_initiative:
            character = replace(character, rest=replace(rest, fight=0))
        character = disturb(character, table)
        assert character.rest is not None
        return replace(character, rest=replace(character.rest, in_initiative=True))

    def on_ending(self, character: H, table: kit.Table[H, Opt, W]) -> H:
        """A blow soon after the fight still belongs to it, however long it has lasted."""
        if character.rest is None or not character.rest.in_initiative:
            return character
        return replace(character, rest=replace(character.rest, fight=character.fight_gap))


WORDS: kit.Words = {
    "action.rest": ("Rest", "Repos"),
    "alias.action.rest": ("sleep", "reposer|dormir"),
    "action.interrupt": ("Interrupt", "Interrompre"),
    "alias.action.interrupt": ("disturb", "interruption|déranger"),
    "help.interrupt": (
        "Count an interruption in a rest, which goes on. Damage counts one by itself.",
        "Compte une interruption dans un repos, qui continue. Les dégâts en comptent une d'eux-mêmes.",
    ),
    "action.wake": ("Wake", "Réveiller"),
    "alias.action.wake": ("end rest|break camp", "réveil|écourter|lever le camp"),
    "help.wake": ("End a rest early, with no benefit.", "Met fin à un repos avant l'heure, sans aucun bénéfice."),
    "field.resting": ("Rest", "Repos"),
    "field.kind": ("Kind", "Type"),
    "field.interruptions": ("Interruptions", "Interruptions"),
    "alias.field.interruptions": ("interruption", ""),
    "value.short": ("short", "court"),
    "value.long": ("long", "long"),
    "card.rest": ("{kind:@value} rest", "repos {kind:@value}"),
    "card.rest_interrupted": ("{kind:@value} rest, interrupted", "repos {kind:@value} interrompu"),
    "event.rests": (
        "{who} begins a {kind:@value} rest ({seconds:duration}).",
        "{who} entame un repos {kind:@value} ({seconds:duration}).",
    ),
    "event.rests_serenely": (
        "{who} begins a {kind:@value} rest ({seconds:duration}) in a serene place.",
        "{who} entame un repos {kind:@value} ({seconds:duration}) en lieu serein.",
    ),
    "event.already_interrupted": (
        "For {who}, this interruption is already counted.",
        "Pour {who}, cette interruption est déjà comptée.",
    ),
    "event.not_resting": ("{who} is not resting.", "{who} n'est pas au repos."),
    "event.rest_cut_short": ("{who} cuts a rest short, with no benefit.", "{who} écourte son repos, sans bénéfice."),
    "event.long_rest_goes_on": ("{who} goes on with the long rest.", "{who} poursuit son repos long."),
    "event.rested": ("{who} finishes a {kind:@value} rest.", "{who} achève son repos {kind:@value}."),
    "due.rest": ("end of the {kind:@value} rest", "fin du repos {kind:@value}"),
    "error.no_rest_to_interrupt": (
        "interruptions need a rest; start one first.",
        "des interruptions demandent un repos ; commencez-en un d'abord.",
    ),
    "event.interrupted": ("The rest of {who} is disturbed.", "Le repos de {who} est troublé."),
}
