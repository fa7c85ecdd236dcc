"""Who has food and water, and what the players know of it. What going without does is each game's own rule."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Self, TypeVar

from msgspec.structs import replace

from veilleur import kit
from veilleur.parts import rests
from veilleur.parts.hit_points import Opt, W


class Deprivation(kit.MaybeSecret, frozen=True, omit_defaults=True):
    """A deprivation is an unbroken time without food or without water. A game extends it with its own timers."""

    secret_lack: str | None = None
    """`food` or `water`, where the players know that one is lacking and not this other."""

    def revealed(self) -> Self:
        return replace(self, secret=False, secret_lack=None)


class Character(rests.Character, frozen=True, kw_only=True):
    """The base of a character who has hit points and a level, takes rests, and must eat and drink."""

    food: bool = True
    water: bool = True
    deprivation: Deprivation | None = None

    @property
    def has_food(self) -> Annotated[bool, kit.Named("food"), kit.EDITABLE, kit.IN_STATUS]:
        """Whether the character has food."""
        return self.food

    @property
    def has_water(self) -> Annotated[bool, kit.Named("water"), kit.EDITABLE, kit.IN_STATUS]:
        """Whether the character has water."""
        return self.water

    def timed_deprivation(self) -> Deprivation:
        """Return the deprivation that begins or goes on, with the game's timers set for what lacks now."""
        return self.deprivation or Deprivation()


H = TypeVar("H", bound=Character)


def lack_of(character: Character) -> str:
    """Return what a deprived character lacks: `food`, `water` or `both`."""
    if character.food:
        return "water"
    if character.water:
        return "food"
    return "both"


def with_supplies(character: H, food: bool | None, water: bool | None, *, secret: bool) -> H:
    """Return the character with or without food and water, where None leaves one as it is.

    Only having both again ends a deprivation.
    """
    before = character
    if food is not None:
        character = replace(character, food=food)
    if water is not None:
        character = replace(character, water=water)
    if character.food and character.water:
        return replace(character, deprivation=None)
    lack = character.timed_deprivation()
    if before.deprivation is None:
        lack = replace(lack, secret=secret)
    elif not lack.secret:
        lack = _with_secret_noted(lack, "food", had=before.food, has=food, secret=secret)
        lack = _with_secret_noted(lack, "water", had=before.water, has=water, secret=secret)
        if lack.secret_lack == lack_of(character):  # the lack that the players knew of is over
            lack = replace(lack, secret=True, secret_lack=None)
    return replace(character, deprivation=lack)


def _with_secret_noted(lack: Deprivation, supply: str, *, had: bool, has: bool | None, secret: bool) -> Deprivation:
    """Note whether the players know of a change in one supply, during a deprivation that they know of."""
    if has is None:
        return lack
    if secret and had and not has:
        return replace(lack, secret_lack=supply)
    if lack.secret_lack == supply and (has or not secret):
        return replace(lack, secret_lack=None)
    return lack


def with_known_supplies(character: H) -> H:
    """Return the character with the food, the water and the deprivation that the players know of."""
    lack = character.deprivation
    if lack and lack.secret:
        return replace(character, food=True, water=True, deprivation=None)
    if lack and lack.secret_lack:
        character = replace(character, **{lack.secret_lack: True})
        return replace(character, deprivation=character.timed_deprivation().revealed())
    return character


def edited(character: H, changes: kit.Edits, *, secret: bool) -> H:
    """Return the character with the food and the water that the GM has set."""
    return with_supplies(character, changes.value("has_food", None), changes.value("has_water", None), secret=secret)


def tag(character: Character, tone: kit.Tone) -> kit.Tag:
    """Return the tag of a deprived character for a card."""
    meal = {"action": "supplies", "food": True, "water": True}
    return kit.Tag(kit.phrase(f"lack.{lack_of(character)}"), tone, ended_by=meal)


def _tell_supplies(character: H, table: kit.Table[H, Opt, W]) -> None:
    table.tell("goes_without" if character.deprivation else "supplied", character, lack=lack_of(character))


class Supplies(kit.Action[H, Opt, W], frozen=True, kw_only=True):
    """Say whether characters have food and water from now on."""

    name = "supplies"
    for_heroes = True
    food: bool | None = None
    water: bool | None = None

    def check(self, character: H, table: kit.Table[H, Opt, W]) -> None:
        known = with_known_supplies(character)
        if (self.food and not known.food) or (self.water and not known.water):
            kit.refuse_in_secret(character, table)

    def plan(self, table: kit.Table[H, Opt, W]) -> Iterable[kit.Phase[H, Opt, W]]:
        if self.food is None and self.water is None:
            raise kit.InvalidInput("food_or_water")
        return (kit.Each(self.apply),)

    def apply(self, character: H, table: kit.Table[H, Opt, W]) -> H:
        was_secret = character.deprivation is not None and character.deprivation.secret
        character = with_supplies(character, self.food, self.water, secret=table.secret)
        known = with_known_supplies(character)
        if not was_secret and not table.secret:
            _tell_supplies(known, table)
            if (known.food, known.water) == (character.food, character.water):
                return character
        with table.secretly():
            _tell_supplies(character, table)
        return character


class Journeys(kit.Journeys[H, Opt, W]):
    """A traveller whose counter runs out goes without, as by `supplies`."""

    def supply(self, food: bool | None, water: bool | None) -> kit.Action[H, Opt, W]:
        return Supplies(food=food, water=water)

    def lacks(self, character: H, need: kit.Need) -> bool:
        return not (character.food if need is kit.Need.FOOD else character.water)

    def is_resting(self, character: H) -> bool:
        return character.rest is not None


def remedies(bedside: kit.Bedside[H, Opt, W]) -> Iterator[kit.Remedy]:
    """Yield a meal of what the counters hold, and a whole one if that leaves something lacking."""
    lacking = {need.value: bedside.supplies_for(need) for need in kit.Need if not getattr(bedside.patient, need)}
    counted = {key: supplies[0] for key, supplies in lacking.items() if supplies}

    def meal(keys: list[str]) -> kit.Remedy:
        food, water = (True if key in keys else None for key in ("food", "water"))
        return kit.Remedy(
            label=kit.phrase("remedy." + "_and_".join(keys)),
            orders=(bedside.order(Supplies(food=food, water=water)),),
            treats=("deprivation",),
            uses=tuple(counted.values()),
            note=kit.phrase("remedy.supplies.note"),
        )

    if counted:
        yield meal(list(counted))
    if len(counted) < len(lacking):
        yield replace(meal(list(lacking)), needs=kit.phrase("remedy.supplies.needs"))


WORDS: kit.Words = {
    "action.supplies": ("Supplies", "Vivres"),
    "alias.action.supplies": ("rations", "provisions|ravitaillement"),
    "help.supplies": (
        "Say whether they have food and water, from now on.",
        "Indique s'ils ont désormais à manger et à boire.",
    ),
    "field.food": ("Food", "Nourriture"),
    "alias.field.food": ("", "manger"),
    "field.water": ("Water", "Eau"),
    "alias.field.water": ("", "boire"),
    "lack.food": ("without food", "sans manger"),
    "lack.water": ("without water", "sans boire"),
    "lack.both": ("without food or water", "sans manger ni boire"),
    "event.goes_without": ("{who} now goes {lack:@lack}.", "{who} reste désormais {lack:@lack}."),
    "event.supplied": ("{who} has food and water.", "{who} a de quoi manger et boire."),
    "error.food_or_water": (
        "nothing is said of food or water; give --food yes or no, --water yes or no, or both.",
        "rien n'est dit des vivres ; indiquez --nourriture oui ou non, --eau oui ou non, ou les deux.",
    ),
    "page.error.food_or_water": (
        "nothing is said of food or water; choose yes or no for one of them, or for both.",
        "rien n'est dit des vivres ; choisissez oui ou non pour la nourriture, pour l'eau, ou pour les deux.",
    ),
    "remedy.food": ("eat", "manger"),
    "remedy.water": ("drink", "boire"),
    "remedy.food_and_water": ("eat and drink", "manger et boire"),
    "remedy.supplies.needs": ("supplies that are not counted", "des vivres qui ne sont pas comptés"),
    "remedy.supplies.note": ("If nothing lacks on the days after.", "Si rien ne manque les jours suivants."),
}
