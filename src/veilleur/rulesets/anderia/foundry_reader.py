"""This module holds what the readers of both editions of COF share.

Foundry saves what was typed, and works out modifiers, defense and maxima each time that it opens a sheet. The saved
copies of those figures are often stale, so the readers work them out again and say where the result differs.
"""

import re
from collections.abc import Mapping

from veilleur import kit

Record = Mapping[str, object]

BASE_DEFENSE = 10
BASE_INITIATIVE = 10
DEFAULT_HIT_DIE = 8

_NUMBER = re.compile(r"([+-]?[0-9]{1,9})(?:[.,]0+)?")
_FRACTION = re.compile(r"([0-9]{1,3})[.,][0-9]+|1 ?/ ?[2-9]|[½⅓¼⅛]")
_DIE = re.compile(r"(?:1? ?d ?)?([0-9]{1,3})", re.I)
_FEMININE = ("f", "femme", "feminin", "female")
_MASCULINE = ("m", "h", "homme", "masculin", "male")
# The ways in which an active effect can change a figure, as Foundry numbers them and as its later versions name them.
_ADD = (2, "add")
_DOWNGRADE = (3, "downgrade")
_UPGRADE = (4, "upgrade")
_OVERRIDE = (5, "override")


def text_of(raw: object) -> str:
    """Return a JSON text or number as text, and anything else as an empty text."""
    if type(raw) in (str, int, float):
        return kit.plain_signs(str(raw))
    return ""


def number_of(raw: object) -> int | None:
    """Return the whole number that a JSON value holds, even as text, or None if it holds none."""
    found = _NUMBER.fullmatch(text_of(raw))
    return int(found[1]) if found else None


def records_of(raw: object) -> list[Record]:
    """Return the objects of a JSON list. Foundry sometimes saves a list as an object with numbered keys."""
    if isinstance(raw, Mapping):
        raw = list(raw.values())
    if not isinstance(raw, list):
        return []
    return [each for each in raw if isinstance(each, Mapping)]


def keys_of(raw: object) -> set[str]:
    """Return the keys of a JSON object, and none for any other value."""
    return set(raw) if isinstance(raw, Mapping) else set()


def member(raw: object, *keys: str) -> object:
    """Return what lies under these keys in nested JSON objects, or None if nothing does."""
    for key in keys:
        raw = raw.get(key) if isinstance(raw, Mapping) else None
    return raw


def _is_temporary(effect: Record) -> bool:
    """Tell whether an active effect is a condition or has an end, and so is no part of the sheet."""
    if effect.get("statuses") or member(effect, "flags", "core", "statusId"):
        return True
    return any(member(effect, "duration", unit) for unit in ("seconds", "rounds", "turns", "value"))


def _changed(number: int, change: Record) -> int | None:
    """Apply one change of an active effect to a figure. Return None if it is not a plain number used plainly."""
    value = number_of(change.get("value"))
    mode = change.get("mode", change.get("type"))
    if value is None:
        return None
    if mode in _ADD:
        return number + value
    if mode in _DOWNGRADE:
        return min(number, value)
    if mode in _UPGRADE:
        return max(number, value)
    if mode in _OVERRIDE:
        return value
    return None


class ActorReader:
    """A reader gathers an actor's values, the problems that stop its import and the notes for its preview.

    In its methods, `key` is the public name of one of our values and `path` a place in the actor.
    """

    def __init__(self, actor: Record) -> None:
        self.actor = actor
        self.items = records_of(actor.get("items"))
        self.values: dict[str, object] = {}
        self.problems: list[kit.Phrase] = []
        self.notes: list[kit.Phrase] = []

    @staticmethod
    def recognises(actor: Record) -> bool:
        """Tell whether the actor has the layout of this edition."""
        raise NotImplementedError

    @property
    def is_monster(self) -> bool:
        """Whether the actor is a monster, whose figures are typed in and not worked out."""
        raise NotImplementedError

    def read_figures(self) -> None:
        """Read the level, the hit points, the hit die, the characteristics, the defense and the initiative."""
        raise NotImplementedError

    def read(self) -> kit.ImportedCharacter:
        """Read the whole actor."""
        name = self.actor.get("name")
        if isinstance(name, str) and name.strip():
            self.values["name"] = name
        else:
            self.report_unreadable("name", "name")
        self.read_figures()
        self.note(kit.phrase("actor.no_metal_armor"))
        gender = kit.fold(text_of(self.at("details.gender")))
        if gender in _FEMININE:
            self.values["gender"] = "feminine"
        elif gender in _MASCULINE:
            self.values["gender"] = "masculine"
        if self.is_monster:
            self.values["foe"] = True
        place = kit.phrase("actor.place", name=self.values.get("name", "?"))
        return kit.ImportedCharacter(
            place=place, values=self.values, problems=tuple(self.problems), notes=tuple(self.notes)
        )

    def at(self, path: str) -> object:
        """Return what the actor has at this path."""
        return kit.actor_value(self.actor, path)

    def items_of_type(self, kind: str) -> list[Record]:
        """Return the actor's items of one type, in their order."""
        return [item for item in self.items if item.get("type") == kind]

    def note(self, note: kit.Phrase) -> None:
        """Add a note to the preview, once."""
        if note not in self.notes:
            self.notes.append(note)

    def report_unreadable(self, key: str, path: str) -> None:
        """Stop the import, because this value cannot be read."""
        problem = kit.phrase("actor.unreadable", key=key, path=path)
        if problem not in self.problems:
            self.problems.append(problem)

    def required(self, key: str, path: str) -> int | None:
        """Return the number at a path, with its active effects. Anything else stops the import."""
        number = number_of(self.at(path))
        if number is None:
            self.report_unreadable(key, path)
            return None
        return self._with_effects(number, key, path)

    def term(self, key: str, path: str) -> int:
        """Return one term of a sum, with its active effects. An empty term counts for 0."""
        if self.at(path) in (None, ""):
            return self._with_effects(0, key, path)
        return self.required(key, path) or 0

    def item_term(self, key: str, item: Record, path: str) -> int:
        """Return a term that an item brings to a sum. An empty term counts for 0."""
        raw = kit.actor_value(item, path)
        number = number_of(raw)
        if number is None and raw not in (None, ""):
            self.report_unreadable(key, f"{text_of(item.get('name'))} › {path}")
        return number or 0

    def _with_effects(self, number: int, key: str, path: str) -> int:
        for effect in records_of(self.actor.get("effects")):
            if effect.get("disabled"):
                continue
            name = text_of(effect.get("name") or effect.get("label"))
            for change in records_of(effect.get("changes") or member(effect, "system", "changes")):
                if change.get("key") not in (f"system.{path}", f"data.{path}"):
                    continue
                changed = _changed(number, change)
                if _is_temporary(effect):
                    self.note(kit.phrase("actor.temporary_effect", key=key, source=name))
                elif changed is None:
                    self.note_uncounted(key, name, change.get("value"))
                else:
                    number = changed
        return number

    def note_uncounted(self, key: str, source: str, formula: object) -> None:
        """Warn that a bonus which only Foundry can work out is missing from a value."""
        self.note(kit.phrase("actor.uncounted", key=key, source=source, formula=text_of(formula)))

    def take(self, key: str, path: str, default: int | None = None) -> None:
        """Take the number at a path as it is. An empty one takes its default, if it has one, with a note."""
        if default is not None and self.at(path) in (None, ""):
            self.values[key] = default
            self.note(kit.phrase("actor.default", key=key, path=path, value=default))
            return
        number = self.required(key, path)
        if number is not None:
            self.values[key] = number

    def has_initiative(self, path: str) -> bool:
        """Tell whether the actor has an initiative at this path. If not, note that Anderia's own is used."""
        if self.at(path) in (None, ""):
            self.note(kit.phrase("actor.no_initiative"))
            return False
        return True

    def note_damage_reduction(self, path: str) -> None:
        """Warn of a damage reduction, which Anderia has no rule for."""
        reduction = number_of(self.at(path))
        if reduction:
            self.note(kit.phrase("actor.damage_reduction", value=reduction))

    def take_worked_out(self, key: str, value: int, saved_at: str) -> None:
        """Take a value that was worked out, with a note if the actor has saved another."""
        self.values[key] = value
        saved = number_of(self.at(saved_at))
        if saved is not None and saved != value:
            self.note(kit.phrase("actor.worked_out", key=key, value=value, saved=saved))

    def take_level_from_rating(self, path: str) -> None:
        """Take a monster's challenge rating (NC), rounded down, for its level."""
        rating = text_of(self.at(path))
        fraction = _FRACTION.fullmatch(rating)
        if fraction:
            self.values["level"] = int(fraction[1] or 0)
        else:
            self.take("level", path)
        if "level" in self.values:
            self.note(kit.phrase("actor.level_from_nc", nc=rating, level=self.values["level"]))

    def take_hit_die(self, raw: object, path: str) -> None:
        """Take a hit die that is written as `8`, `d8` or `1d8`. `path` says where it was found."""
        found = _DIE.fullmatch(text_of(raw))
        if found:
            self.values["hit_die"] = int(found[1])
        elif raw in (None, ""):
            self.values["hit_die"] = DEFAULT_HIT_DIE
            self.note(kit.phrase("actor.default", key="hit_die", path=path, value=DEFAULT_HIT_DIE))
        else:
            self.report_unreadable("hit_die", path)

    def take_hit_points(self, maximum: int) -> None:
        """Take the hit points, given the maximum that Foundry would show. If that is none, saved figures stand in."""
        saved = number_of(self.at("attributes.hp.max")) or 0
        current = number_of(self.at("attributes.hp.value"))
        if maximum <= 0:
            maximum = saved or number_of(self.at("attributes.hp.base")) or current or 0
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
