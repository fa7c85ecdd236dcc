"""The actors and the blocks of Chroniques Oubliées are read as Anderia does, and any other pasted block is taken."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from veilleur import kit
from veilleur.parts import chroniques
from veilleur.rulesets.simple.importer.creatures import read_any_blocks

_OUR_KEYS = {"max_hp": "max", "hp": "gauges"} | {key: key for key in ("name", "foe", "gender", "defense", "initiative")}
_ABOUT_OTHER_FIGURES = (
    *("actor.level_from_nc", "actor.monster_hit_die", "actor.second_edition", "actor.no_metal_armor"),
    *("block.no_nc", "block.no_characteristic", "block.agility"),
)


def _concerns_us(said: kit.Phrase) -> bool:
    return said.code not in _ABOUT_OTHER_FIGURES and said.values.get("key", "name") in (*_OUR_KEYS, "block")


def _with_our_figures(read: kit.ImportedCharacter) -> kit.ImportedCharacter:
    """Keep what this game's sheet holds, and say nothing of the level, the hit die and the characteristics."""
    return replace(
        read,
        values={_OUR_KEYS[key]: value for key, value in read.values.items() if key in _OUR_KEYS},
        problems=tuple(filter(_concerns_us, read.problems)),
        notes=tuple(filter(_concerns_us, read.notes)),
    )


def read_actor(actor: Mapping[str, object]) -> kit.ImportedCharacter | None:
    """Return an actor of either edition of Chroniques Oubliées, or None for one of another system."""
    read = chroniques.Importer().read_actor(actor)
    return read and _with_our_figures(read)


def read_text(text: str) -> Sequence[kit.ImportedCharacter]:
    """Return the creatures of a paste. It is of Chroniques Oubliées if that reading is whole and misses nobody."""
    theirs, any_game = chroniques.Importer().read_text(text), read_any_blocks(text)
    is_whole = not any(each.problems for each in theirs)
    if not any_game or (is_whole and len(theirs) >= len(any_game)):
        return [_with_our_figures(each) for each in theirs]
    return any_game
