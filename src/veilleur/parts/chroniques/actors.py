"""What the readers of both editions of COF share.

Foundry saves what was typed, and works out modifiers, defense and maxima each time that it opens a sheet. The saved
copies of those figures are often stale, so the readers work them out again and say where the result differs.
"""

import re
from abc import abstractmethod
from typing import ClassVar

from veilleur import kit
from veilleur.parts.importing.foundry import ActorReader
from veilleur.parts.importing.records import is_given, rounded_down, text_of

BASE_DEFENSE = 10
DEFAULT_HIT_DIE = 8

_DIE = re.compile(r"(?:1? ?d ?)?([0-9]{1,3})", re.I)


class CofReader(ActorReader):
    """Reads an actor of either edition, as a monster or as a character."""

    counts_active_effects = True
    rating_path: ClassVar[str]
    level_path: ClassVar[str]
    reduction_path: ClassVar[str]

    @abstractmethod
    def read_monster(self) -> None:
        """Read the hit points, the characteristics, the defense and the initiative, which were typed in."""

    @abstractmethod
    def read_character(self) -> None:
        """Work out the hit points, the hit die, the characteristics, the defense and the initiative."""

    def read_figures(self) -> None:
        if self._is_monster():
            self.values["foe"] = True
            self._take_level_from_rating()
            self.read_monster()
            self.note(kit.phrase("actor.monster_hit_die"))
        else:
            self.take("level", self.level_path)
            self.read_character()
        if reduction := self.actor.number(self.reduction_path):
            self.note(kit.phrase("actor.damage_reduction", value=reduction))
        self.note(kit.phrase("actor.no_metal_armor"))
        self.take_gender("details.gender")

    def _is_monster(self) -> bool:
        if self.actor.type in ("encounter", "character"):
            return self.actor.type == "encounter"
        return self.actor.at(self.rating_path) is not None and self.actor.at(self.level_path) is None

    def _take_level_from_rating(self) -> None:
        """Take a monster's challenge rating (NC), rounded down, for its level."""
        rating = text_of(self.actor.at(self.rating_path))
        level = rounded_down(rating)
        if level is None or rating.isdecimal():
            self.take("level", self.rating_path)
        else:
            self.values["level"] = level
        if "level" in self.values:
            self.note(kit.phrase("actor.level_from_nc", nc=rating, level=self.values["level"]))

    def has_initiative(self, path: str) -> bool:
        """Tell whether the actor has an initiative at this path. If not, note that the game's own is used."""
        if not self.actor.has(path):
            self.note(kit.phrase("actor.no_initiative"))
        return self.actor.has(path)

    def take_hit_die(self, raw: object, path: str) -> None:
        """Take a hit die that is written as `8`, `d8` or `1d8`. `path` says where it was found."""
        if found := _DIE.fullmatch(text_of(raw)):
            self.values["hit_die"] = int(found[1])
        elif is_given(raw):
            self.report_unreadable("hit_die", path)
        else:
            self.take_default("hit_die", path, DEFAULT_HIT_DIE)

    def take_hit_points(self, maximum: int) -> None:
        """Take the hit points, given the maximum that Foundry would show. If that is none, saved figures stand in."""
        saved = self.actor.number("attributes.hp.max")
        current = self.actor.number("attributes.hp.value")
        if maximum <= 0:
            maximum = saved or self.actor.number("attributes.hp.base") or current or 0
        if maximum <= 0:
            self.report_unreadable("max_hp", "attributes.hp.max")
            return
        if saved:
            self.take_worked_out("max_hp", maximum, "attributes.hp.max")
        else:
            self.values["max_hp"] = maximum
            self.note(kit.phrase("actor.max_hp_worked_out", value=maximum))
        self.take("hp", "attributes.hp.value", default=maximum)
        if current is None:
            return
        if current > maximum:
            self.values["hp"] = maximum
            self.note(kit.phrase("actor.hp_capped", value=current))
        elif current <= 0:
            self.values["hp"] = 0
            self.note(kit.phrase("actor.hp_zero", value=current))
