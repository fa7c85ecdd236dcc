"""Hit points come with levels: a hero gains some with each, and a creature's can be rolled from its hit die."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Annotated, TypeVar

from msgspec.structs import replace

from veilleur import kit
from veilleur.parts import hit_points
from veilleur.parts.hit_points import MOST_POINTS, Opt, W

MOST_LEVEL = 1_000
LARGEST_DIE = 1_000
MOST_DICE_ROLLED = 100

Level = Annotated[int, kit.between(0, MOST_LEVEL)]
HitDie = Annotated[kit.Amount, kit.between(1, LARGEST_DIE)]
KeptHitDie = Annotated[kit.KeptAmount, kit.between(1, LARGEST_DIE)]
"""A hit die as the argument of an action, which must not roll it."""


class Character(hit_points.Character, frozen=True, kw_only=True):
    """The base of a character who has hit points and a level."""

    level: int


H = TypeVar("H", bound=Character)


def sides_of(die: int | kit.Formula) -> int:
    """Return the number of sides of a die that is written as `8`, `d8` or `1D8`, and refuse anything else."""
    text = f"d{die}" if isinstance(die, int) else die.text.lower()
    count, _, sides = text.partition("d")
    is_one_die = count.strip() in ("", "1") and sides.strip().isdecimal()
    if not is_one_die or not 1 <= int(sides) <= LARGEST_DIE:
        raise kit.InvalidInput("not_one_die", text=die)
    return int(sides)


def sides_of_each(dice: int | kit.Formula) -> tuple[int, ...]:
    """Return the sides of each of some hit dice, such as `3d10+2d8`, the largest first. A bonus is passed over."""
    text = kit.plain_signs(str(dice)).lower().replace(" ", "")
    if not re.fullmatch(r"[0-9]*d[0-9]+(\+[0-9]*d[0-9]+|\+?[-+][0-9]+)*", text):
        raise kit.InvalidInput("not_hit_dice", text=dice)
    sides = [int(each) for count, each in re.findall(r"([0-9]*)d([0-9]+)", text) for _ in range(int(count or 1))]
    return tuple(sorted(sides, reverse=True))


def dice_text(sides: Iterable[int]) -> str:
    """Return dice as they are written, the largest first: `3d10+2d8`."""
    return "+".join(f"{count}d{each}" for each, count in sorted(Counter(sides).items(), reverse=True))


def hit_point_dice(level: int, sides: int, bonus: int) -> str | None:
    """Return one die and one bonus for each level, and for one at least. Too many dice to roll give None."""
    if level > MOST_DICE_ROLLED:
        return None
    count = max(1, level)
    return f"{count}d{sides}{count * bonus:+}"


class LevelUp(kit.Action[H, Opt, W], frozen=True, kw_only=True):
    """Gain a level, and so many hit points. Whoever is down stays there: a level is no healing."""

    name = "level_up"
    positional = ("gain",)
    on_card = True
    gain: kit.Amount

    def apply(self, character: H, table: kit.Table[H, Opt, W]) -> H:
        gain = min(table.roll("level_up", character, self.gain), MOST_POINTS - character.max_hp)
        level = min(character.level + 1, MOST_LEVEL)
        table.tell("level_gained", character, level=level, gain=gain)
        hp = character.hp + gain if character.hp > 0 else character.hp
        return replace(character, level=level, max_hp=character.max_hp + gain, hp=hp)


WORDS: kit.Words = {
    "field.level": ("Level", "Niveau"),
    "alias.field.level": ("lvl|lv|CR", "niv|nv|nvx|NC|niveau de créature"),
    "field.hit_die": ("Hit die", "Dé de vie"),
    "alias.field.hit_die": ("HD|hit dice", "DV|DdV|dés de vie|dé de récupération"),
    "field.gain": ("Hit points gained", "PV gagnés"),
    "ask.level_up": ("Hit points gained by {who}", "PV gagnés par {who}"),
    "event.level_gained": (
        "{who} reaches level {level}, and gains {gain} hp.",
        "{who} passe au niveau {level}, et gagne {gain} PV.",
    ),
    "error.not_hit_dice": (
        "“{text}” is no hit dice; write 5d10 or 3d10+2d8, for instance.",
        "« {text} » ne désigne pas des dés de vie ; écrivez par exemple 5d10 ou 3d10+2d8.",
    ),
    "error.not_one_die": (
        "“{text}” is not a single die; write 8 or d8, for instance.",
        "« {text} » n'est pas un dé unique ; écrivez par exemple 8 ou d8.",
    ),
}
