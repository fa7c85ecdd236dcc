"""Which active effects count: an actor's own, those that its items pass on to it, and an item's enchantments."""

import re
from collections.abc import Iterable, Iterator, Sequence

from veilleur.parts.importing.active_effects import Change, changes_of, name_of_effect
from veilleur.parts.importing.foundry import Document
from veilleur.parts.importing.records import Record, member, records_of, text_of, texts_of

_ATTUNEMENT_NEEDED = ("required", "1")
_WORN_CONSUMABLES = ("rod", "trinket", "wand")
_COPIES_EFFECTS = re.compile(r"[012]\.")
"""Before its version 3, the system copied an item's effects to the actor, and applied only those copies."""

_MOVED = (
    (re.compile(r"attributes\.init\.roll\.bonus"), "attributes.init.bonus"),
    (re.compile(r"attributes\.(death|concentration)\.roll\.bonus"), r"attributes.\1.bonuses.save"),
    (re.compile(r"abilities\.(\w+)\.(save|check)\.roll\.bonus"), r"abilities.\1.bonuses.\2"),
    (re.compile(r"skills\.(\w+)\.roll\.bonus"), r"skills.\1.bonuses.check"),
    (re.compile(r"rolls\.ability\.(\w+)\.bonus"), r"bonuses.abilities.\1"),
    (re.compile(r"rolls\.(attack|damage)\.(\w+)\.bonus"), r"bonuses.\2.\1"),
    (re.compile(r"attributes\.movement\.speeds\.(\w+)"), r"attributes.movement.\1"),
    (re.compile(r"attributes\.senses\.ranges\.(\w+)"), r"attributes.senses.\1"),
)
"""Today's paths that older versions had elsewhere. The effects of one actor may use either."""


def spellings_of(path: str) -> tuple[str, ...]:
    """Return one of today's paths, and the older one if it has moved."""
    return path, *(found.expand(old) for new, old in _MOVED if (found := new.fullmatch(path)))


class Changed(Document):
    """An actor or an item, with the lasting changes that effects make to it."""

    def __init__(self, record: Record, effects: Iterable[Record]) -> None:
        super().__init__(record)
        self.id = text_of(record.get("_id"))
        self._changes: dict[str, list[Change]] = {}
        for change in (change for effect in effects for change in changes_of(effect) if not change.is_temporary):
            self._changes.setdefault(change.path, []).append(change)

    def changes(self, path: str) -> list[Change]:
        """Return the changes at a path, in the order in which they apply."""
        found = (change for each in spellings_of(path) for change in self._changes.get(each, ()))
        return sorted(found, key=lambda change: change.rank)

    def saved(self, path: str) -> object:
        """Return what was saved at a path, or where it used to be."""
        return next((self.at(each) for each in spellings_of(path) if self.has(each)), None)

    def word(self, path: str) -> str:
        """Return the text at a path, or that which an effect puts in its place."""
        return [text_of(self.saved(path)), *(each.formula for each in self.changes(path) if each.overrides)][-1]

    def words(self, path: str) -> list[str]:
        """Return the words of a set, with those that effects add or take off. Old items have a table of ticks."""
        saved = self.at(path)
        ticked = [key for key, is_ticked in saved.items() if is_ticked] if isinstance(saved, dict) else []
        words = [saved] if saved and isinstance(saved, str) else ticked or texts_of(saved)
        for change in self.changes(path):
            given = re.findall(r"-?\w+", change.formula)
            words = [*(() if change.overrides else words), *(word for word in given if word[0] != "-")]
            words = [word for word in words if f"-{word}" not in given]
        return list(dict.fromkeys(words))

    def flag(self, name: str) -> bool:
        """Tell whether one of the system's special traits is ticked, on the sheet or by an effect."""
        path = f"flags.dnd5e.{name}"
        changes = self.changes(path)
        return changes[-1].formula.lower() not in ("", "0", "false") if changes else member(self.record, path) is True


class Item(Changed):
    """One of an actor's items, with the enchantments that it bears."""

    def __init__(self, record: Record, *, is_a_heros: bool) -> None:
        self.effects = records_of(record.get("effects"))
        self.activities = records_of(Document(record).at("activities"))
        offered = [link.get("_id") for each in self.activities for link in records_of(each.get("effects"))]
        borne = [each for each in self.effects if _is_enchantment(each) and each.get("_id") not in offered]
        super().__init__(record, (each for each in borne if each.get("origin")))
        self.is_secret = is_a_heros and self.at("identified") is False
        """Its player has not identified it, and their sheet must tell neither its name nor its charges."""
        if self.is_secret:
            self.name = self.word("unidentified.name") or "?"

    @property
    def kind(self) -> str:
        """Its type within its type, such as `heavy` or `martialR`."""
        paths = ("type.value", "weaponType", "consumableType", "armor.type")
        return next(filter(None, map(self.word, paths)), "")

    @property
    def is_equipped(self) -> bool:
        """Whether it is worn or held."""
        return text_of(self.at("equipped")) in ("true", "1") or self.at("equipped") is True

    @property
    def lacks_attunement(self) -> bool:
        """Whether its magic waits for someone to attune to it."""
        return self.word("attunement") in _ATTUNEMENT_NEEDED and not self.at("attuned")

    @property
    def is_idle(self) -> bool:
        """Whether its effects are suspended."""
        must_be_worn = self.has("equipped") and (self.type != "consumable" or self.kind in _WORN_CONSUMABLES)
        return (must_be_worn and not self.is_equipped) or self.lacks_attunement


def effects_on(actor: Record, items: Sequence[Item]) -> Iterator[Record]:
    """Yield each effect that is at work on an actor, once."""
    own = [(text_of(each.get("origin")).rpartition("Item.")[2], each) for each in records_of(actor.get("effects"))]
    idle = {item.id for item in items if item.is_idle and item.id}
    yield from (effect for origin, effect in own if origin not in idle and not effect.get("disabled"))
    version = text_of(member(actor, "_stats.systemVersion") or member(actor, "flags.exportSource.systemVersion"))
    if "system" not in actor or _COPIES_EFFECTS.match(version):
        return
    copied = {(origin, name_of_effect(effect)) for origin, effect in own}
    for item in items:
        for effect in () if item.is_idle else item.effects:
            is_passed_on = effect.get("transfer") and not effect.get("disabled") and not _is_enchantment(effect)
            if is_passed_on and (item.id, name_of_effect(effect)) not in copied:
                yield {**effect, "name": item.name} if item.is_secret else effect


def statuses_of(effect: Record) -> set[str]:
    """Return the conditions that an effect stands for."""
    return {*texts_of(effect.get("statuses")), text_of(member(effect, "flags.core.statusId"))}


def _is_enchantment(effect: Record) -> bool:
    return "enchantment" in (effect.get("type"), member(effect, "flags.dnd5e.type"))
