"""Improved Initiative's export, with its creatures and its characters, or one of them by itself."""

import re

from msgspec import DecodeError, json

from veilleur import kit
from veilleur.parts.importing.records import Record, member, number_of, records_of, text_of
from veilleur.rulesets.fifth.bestiary.powers import Section
from veilleur.rulesets.fifth.importer.exported import RecordReader, listed, prose_of
from veilleur.rulesets.fifth.importer.scores import ABILITY
from veilleur.rulesets.fifth.importer.uses import use_in_name
from veilleur.rulesets.fifth.sheet import modifier_of
from veilleur.rulesets.fifth.terms import ABILITIES

# The export is the browser's storage. Older keys have the program's name before them, and their values are JSON again.
_OLD_PREFIX = "ImprovedInitiative."
_KEY = re.compile(r"(?P<shelf>Creatures|PersistentCharacters|PlayerCharacters)\..+")
_OTHER_SHELVES = ("SavedEncounters.", "AutoSavedEncounters.", "Spells.")
_DEFENCES = {
    "vulnerable": "DamageVulnerabilities",
    "resist": "DamageResistances",
    "immune": "DamageImmunities",
    "immune_to": "ConditionImmunities",
}
_SECTIONS = {
    "Traits": Section.TRAIT,
    "Actions": Section.ACTION,
    "BonusActions": Section.BONUS_ACTION,
    "Reactions": Section.REACTION,
    "LegendaryActions": Section.LEGENDARY,
    "MythicActions": Section.LEGENDARY,
}
_SPECIAL_ROLLS = {"advantage": "advantage", "disadvantage": "disadvantage", "take-ten": "ten"}
_SAVE_NAME = re.compile(ABILITY, re.I)
_ANOTHER_ARMOR_CLASS = re.compile(r"(?<![+0-9])[0-9]{2}")


def read_improved_initiative(record: Record) -> list[kit.ImportedCharacter]:
    """Return the creatures of an export, or none if the record is not this program's."""
    if "StatBlock" in record or len(record.keys() & {"Name", "HP", "AC", "Abilities"}) >= 3:
        return [_read(record, is_character="StatBlock" in record)]
    # What has been moved to the newer storage may have stayed in the older one.
    oldest_first = sorted(record, key=lambda key: not key.startswith(_OLD_PREFIX))
    stored = {key.removeprefix(_OLD_PREFIX): record[key] for key in oldest_first}
    found = [_read_stored(key, raw) for key, raw in stored.items() if _KEY.fullmatch(key)]
    if found or not any(key.startswith((_OLD_PREFIX, *_OTHER_SHELVES)) for key in record):
        return found
    return [_refused("Improved Initiative", "record.empty_export")]


def _refused(name: str, code: str) -> kit.ImportedCharacter:
    return kit.ImportedCharacter(place=kit.phrase("record.place", name=name), values={}, problems=(kit.phrase(code),))


def _read_stored(key: str, raw: object) -> kit.ImportedCharacter:
    try:
        record = json.decode(raw) if isinstance(raw, str) else raw
    except (DecodeError, RecursionError):
        record = None
    if not isinstance(record, dict):
        return _refused(key, "record.damaged")
    return _read(record, is_character=not key.startswith("Creatures."))


def _read(record: Record, *, is_character: bool) -> kit.ImportedCharacter:
    """Read a stat block, or a character, who has one beside their name, their hit points and their notes."""
    inner = record.get("StatBlock")
    block: Record = inner if isinstance(inner, dict) else record
    reader = _Reader(block, text_of(record.get("Name")) or text_of(block.get("Name")))
    role = text_of(block.get("Player"))
    reader.read(is_hero=role == "player" or (is_character and role != "npc"))
    reader.take_current_hit_points(record.get("CurrentHP"))
    for notes in (block.get("Description"), record.get("Notes")):
        reader.take_notes(prose_of(notes))
    return reader.creature("Name")


class _Reader(RecordReader):
    """Reads one stat block."""

    def read(self, *, is_hero: bool) -> None:
        record = self.record
        self.values["foe"] = not is_hero
        self.writer.kind.append(text_of(record.get("Type")))
        self.take("max_hp", "HP.Value")
        self.take_hit_dice(member(record, "HP.Notes"))
        self.take("ac", "AC.Value")
        if _ANOTHER_ARMOR_CLASS.search(notes := text_of(member(record, "AC.Notes"))):
            self.features.add_caveat(notes.strip("()"), "CA" if self.features.is_french else "AC")
        self.take_scores({key: f"Abilities.{key.title()}" for key in ABILITIES})
        self._take_saves()
        self._take_initiative()
        if is_hero:
            self._take_level()
        else:
            self.take_rating(record.get("Challenge"))
        for key, path in _DEFENCES.items():
            self.take_defences(key, path)
        self._write_fields()
        for path, section in _SECTIONS.items():
            for entry in records_of(record.get(path)):
                name, usage = text_of(entry.get("Name")).rstrip("."), text_of(entry.get("Usage")).strip("()")
                title = f"{name} ({usage})" if usage and not use_in_name(name) else name
                self.take_entry(section, title, prose_of(entry.get("Content")))

    def take_current_hit_points(self, raw: object) -> None:
        current, most = number_of(raw), self.values.get("max_hp")
        if current is not None and isinstance(most, int) and current < most:
            self.values["hp"] = max(0, current)

    def take_notes(self, text: str) -> None:
        paragraphs = [[line.strip()] for line in text.split("\n") if line.strip()]
        if paragraphs:
            self.writer.add_entry(Section.TRAIT, kit.phrase("written.notes"), paragraphs)

    def _take_saves(self) -> None:
        for save in records_of(self.record.get("Saves")):
            name = text_of(save.get("Name"))
            if found := _SAVE_NAME.match(name):
                ability = next(key for key, word in found.groupdict().items() if word)
                self.take_save(ability, save.get("Modifier"), f"Saves › {name}")
            elif name:
                self.features.add_caveat(text_of(save.get("Modifier")), name)

    def _take_initiative(self) -> None:
        """The program adds its modifier to that of Dex."""
        if bonus := self.optional("initiative", "InitiativeModifier"):
            self.values["initiative"] = modifier_of(self.scores["dex"]) + bonus
        special = _SPECIAL_ROLLS.get(text_of(self.record.get("InitiativeSpecialRoll")))
        if special or self.record.get("InitiativeAdvantage") is True:
            self.features.recall(kit.phrase(f"caveat.{special or 'advantage'}", roll=kit.phrase("field.initiative")))

    def _take_level(self) -> None:
        """A character has their levels where a monster has its rating: `5`, or `Fighter 3, Rogue 2`."""
        written = text_of(self.record.get("Challenge"))
        self.writer.kind.append(written)
        level = sum(map(int, re.findall("[0-9]{1,3}", written)))
        if level and not re.fullmatch("1/[248]", written):
            self.values["level"] = level
        else:
            self.note(kit.phrase("record.no_level"))
        if "hit_dice" not in self.values:
            self.note(kit.phrase("record.no_hit_dice"))

    def _write_fields(self) -> None:
        bonuses = [(text_of(each.get("Name")), each.get("Modifier")) for each in records_of(self.record.get("Skills"))]
        skills = [f"{name} {bonus:+}" for name, raw in bonuses if (bonus := number_of(raw)) is not None]
        self.writer.add_field("monster.skills", skills)
        self.writer.add_field("monster.speeds", listed(self.record.get("Speed")))
        self.writer.add_field("monster.senses", listed(self.record.get("Senses")))
        self.writer.add_field("written.languages", listed(self.record.get("Languages")))
