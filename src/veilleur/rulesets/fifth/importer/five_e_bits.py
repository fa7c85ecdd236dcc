"""The monsters of the 5e-bits database and of its API, for both editions, and as its older versions had them."""

from collections.abc import Iterator

from veilleur import kit
from veilleur.parts.importing.records import Record, is_given, member, number_of, records_of, text_of
from veilleur.rulesets.fifth.bestiary.powers import Section
from veilleur.rulesets.fifth.importer.exported import RecordReader, listed, name_of, prose_of
from veilleur.rulesets.fifth.importer.features import shortened
from veilleur.rulesets.fifth.importer.uses import spell_slots, spells_a_day
from veilleur.rulesets.fifth.terms import ABILITIES, Ability

_DEFENCES = {
    "vulnerable": "damage_vulnerabilities",
    "resist": "damage_resistances",
    "immune": "damage_immunities",
    "immune_to": "condition_immunities",
}
_SECTIONS = {
    "special_abilities": Section.TRAIT,
    "actions": Section.ACTION,
    "bonus_actions": Section.BONUS_ACTION,
    "reactions": Section.REACTION,
    "legendary_actions": Section.LEGENDARY,
}
_PASSING_ARMOR = ("spell", "condition")


def read_five_e_bits(record: Record) -> list[kit.ImportedCharacter]:
    """Return the monster of a record, or none if the record is not this database's."""
    if len(record.keys() & {"hit_points", "armor_class", "challenge_rating", "dexterity"}) < 3:
        return []
    return [_Reader(record, text_of(record.get("name"))).read()]


def _limit(usage: object) -> str:
    """Return how often something can be used, as a book puts it after the name."""
    times, in_lair = number_of(member(usage, "times")), number_of(member(usage, "times_in_lair"))
    match text_of(member(usage, "type")):
        case "per day" if times:
            return f"{times}/Day, {in_lair} in lair" if in_lair else f"{times}/Day"
        case "recharge on roll" if lowest := number_of(member(usage, "min_value")):
            return "Recharge 6" if lowest == 6 else f"Recharge {lowest}-6"
        case "recharge after rest":
            return "1/Short Rest" if "short" in listed(member(usage, "rest_types")) else "1/Long Rest"
    return ""


def _spell_lists(casting: object) -> Iterator[str]:
    """Yield the slots and the spells of a caster as a book lists them."""
    slots = member(casting, "slots")
    for level, most in slots.items() if isinstance(slots, dict) else ():
        yield f"Level {level} ({text_of(most)} slots)"
    by_limit: dict[str, list[str]] = {}
    for spell in records_of(member(casting, "spells")):
        by_limit.setdefault(_limit(spell.get("usage")), []).append(name_of(spell))
    for limit, names in by_limit.items():
        yield f"{limit} each: {', '.join(names)}" if limit else ", ".join(names)


class _Reader(RecordReader):
    """Reads one monster."""

    def read(self) -> kit.ImportedCharacter:
        record = self.record
        self.values["foe"] = True
        self.writer.kind.append(" ".join(listed([record.get("size"), record.get("type")])))
        self.take("max_hp", "hit_points")
        self.take_hit_dice(record.get("hit_dice") or record.get("hit_points_roll"))
        self._take_armor_class()
        self.take_scores({ability.value: ability.attribute for ability in Ability})
        self._take_proficiencies()
        self.take_rating(record.get("challenge_rating"), number_of(record.get("xp")))
        if "/2024/" in text_of(record.get("url")):
            self.note(kit.phrase("record.no_initiative"))
        for key, path in _DEFENCES.items():
            self.take_defences(key, path)
        self.writer.add_field("monster.speeds", self._measures("speed"))
        self.writer.add_field("monster.senses", self._measures("senses"))
        self.writer.add_field("written.languages", listed(record.get("languages")))
        for path, section in _SECTIONS.items():
            for entry in records_of(record.get(path)):
                self._take_entry(section, entry)
        return self.creature("name")

    def _take_armor_class(self) -> None:
        """A shield is an entry of its own, with the total. What holds only under a spell or a condition is a caveat."""
        entries = records_of(self.record.get("armor_class"))
        if not entries:
            self.take("ac", "armor_class")
            return
        values = [number for each in entries if (number := number_of(each.get("value"))) is not None]
        if len(values) < len(entries):
            self.report_unreadable("ac", "armor_class")
            return
        pairs = list(zip(values, entries, strict=True))
        lasting = [value for value, each in pairs[1:] if each.get("type") == "armor" and not each.get("desc")]
        self.values["ac"] = taken = max([values[0], *lasting])
        for value, each in pairs[1:]:
            cause = next((name_of(each[key]) for key in (*_PASSING_ARMOR, "desc") if each.get(key)), "…")
            if value != taken:
                self.features.recall(kit.phrase("caveat.other_ac", ac=value, cause=shortened(cause, 100)))

    def _take_proficiencies(self) -> None:
        skills = []
        for each in records_of(self.record.get("proficiencies")):
            kind, _, name = (name_of(each.get("proficiency")) or name_of(each)).partition(": ")
            index = text_of(member(each, "proficiency.index")).removeprefix("saving-throw-")
            ability = name.lower() if kind == "Saving Throw" else index
            if ability in ABILITIES:
                self.take_save(ability, each.get("value"), f"proficiencies › {ability}")
            elif (bonus := number_of(each.get("value"))) is not None:
                skills.append(f"{name or kind} {bonus:+}")
        for ability in Ability:
            if is_given(self.record.get(path := f"{ability.attribute}_save")):
                self.take_save(ability.value, self.record[path], path)
        self.writer.add_field("monster.skills", skills or listed(self.record.get("skills")))

    def _measures(self, path: str) -> list[str]:
        raw = self.record.get(path)
        if not isinstance(raw, dict):
            return listed(raw)
        return [f"{key.replace('_', ' ')} {text_of(value)}".strip() for key, value in raw.items() if value]

    def _take_entry(self, section: Section, entry: Record) -> None:
        name, text = text_of(entry.get("name")).rstrip("."), prose_of(entry.get("desc"))
        if limit := _limit(entry.get("usage")):
            name = f"{name} ({limit})"
        if not (any(spell_slots(text)) or any(spells_a_day(text)) or "at will" in text.lower()):
            text = "\n".join((text, *_spell_lists(entry.get("spellcasting"))))
        self.take_entry(section, name, text)
