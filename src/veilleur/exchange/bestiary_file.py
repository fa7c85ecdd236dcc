"""A bestiary and its encounters as a TOML file, which any campaign of the game can import."""

from collections.abc import Mapping

from veilleur.campaign.bestiary import Encounter, Sheet, opened_bestiary
from veilleur.core import limits
from veilleur.core.errors import InvalidInput
from veilleur.core.params import Hint, Kind, Param, between
from veilleur.values import ValueReader

NAME = Param(name="name", kind=Kind.TEXT, hint=Hint(low=1, high=limits.NAME_LENGTH))
HOW_MANY = Param(name="count", kind=Kind.NUMBER, hint=between(0, limits.CHARACTERS_IN_FIGHT))

_OF_ONE_CHARACTER = ("count", "hidden", "offstage", "group", "known")


def as_creature(sheet: Sheet) -> Sheet:
    """Return a sheet as a bestiary keeps it: a foe unless it says otherwise, and in no particular place."""
    kept = {key: value for key, value in sheet.items() if key not in _OF_ONE_CHARACTER and value is not None}
    return {**kept, "foe": sheet.get("foe", True)}


def bestiary_document(game: str) -> dict[str, object]:
    """Return the whole bestiary of a game, as its file holds it."""
    with opened_bestiary(game) as bestiary:
        encounters = [{"name": each.name, "creatures": each.creatures} for each in bestiary.encounters()]
        return {"ruleset": game, "encounters": encounters, "creatures": bestiary.search((), limits.CREATURES)}


def read_encounters(raw: object, values: ValueReader) -> list[Encounter]:
    """Return the encounters of a file. Whether their creatures exist is for the bestiary to say."""
    if not isinstance(raw, list) or not all(isinstance(each, dict) for each in raw):
        raise InvalidInput("not_a_section", key="encounters")
    encounters = []
    for given in raw:
        for key in given.keys() - {"name", "creatures"}:
            raise InvalidInput("unknown_key", text=key, choices=["name", "creatures"])
        creatures = given.get("creatures")
        if not isinstance(creatures, Mapping):
            raise InvalidInput("not_a_section", key="encounters.creatures")
        try:
            counts = {values.value(NAME, name): values.value(HOW_MANY, count) for name, count in creatures.items()}
            encounters.append(Encounter(values.value(NAME, given.get("name")), counts))
        except InvalidInput as error:
            raise error.within("in_section", section="encounters") from None
    return encounters
