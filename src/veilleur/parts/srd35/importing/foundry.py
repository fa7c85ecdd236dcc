"""The actors of the Foundry VTT system D35E, whose saved totals are up to date."""

from collections.abc import Iterable

from veilleur import kit
from veilleur.parts.importing.foundry import ActorReader, Document
from veilleur.parts.importing.records import Record, number_of, records_of, rounded_down, text_of, texts_of
from veilleur.parts.srd35.importing.foundry_block import block_of
from veilleur.parts.srd35.importing.qualities import Qualities
from veilleur.parts.srd35.traits import DamageType, Resistances, Size

SYSTEM = "D35E"

_SIZES = dict(zip(("fine", "dim", "tiny", "sm", "med", "lg", "huge", "grg", "col"), Size, strict=True))
_HIT_DICE = "attributes.hd.total"
_OTHER_SCORES = ("str", "dex", "int", "wis")
_OTHER_PATHS = {
    "reflex": "attributes.savingThrows.ref.total",
    "will": "attributes.savingThrows.will.total",
    "ac": "attributes.ac.normal.total",
    "initiative": "attributes.init.total",
}
_HEALING_PATHS = {"fast_healing": "traits.fastHealing", "regeneration": "traits.regen"}
_TYPES = {kind: kind for kind in Resistances.__struct_fields__} | {"electric": DamageType.ELECTRICITY.value}


def read_actor(record: Record, hit_points_key: str) -> kit.ImportedCharacter | None:
    """Return the character that an actor describes, or None if it belongs to another system."""
    actor = Document(record)
    return _Reader(actor, hit_points_key).read() if _Reader.recognises(actor) else None


class _Reader(ActorReader):
    def __init__(self, actor: Document, hit_points_key: str) -> None:
        super().__init__(actor)
        self.hit_points_key = hit_points_key

    @staticmethod
    def recognises(actor: Document) -> bool:
        if actor.system:
            return actor.system.upper() == SYSTEM
        return actor.has_section("attributes.savingThrows") and actor.has_section("abilities")

    def read_figures(self) -> None:
        self._read_level()
        self._read_hit_points()
        self._read_constitution()
        self.take("fortitude", "attributes.savingThrows.fort.total")
        self._read_size()
        self._read_other_figures()
        self._read_hit_dice()
        if self.actor.type == "npc":
            self.values["foe"] = True
        _qualities(self.actor).add_to(self)

    def block_lines(self) -> Iterable[kit.Phrase | str]:
        qualities = list(dict.fromkeys(_qualities(self.actor).not_kept))
        return filter(None, block_of(self.actor, Size(str(self.values["size"])), qualities, self))

    def _read_level(self) -> None:
        if rounded_down(self.actor.at(_HIT_DICE)) == 0:
            self.values["level"] = 1
            self.note(kit.phrase("import.level_assumed"))
        else:
            self.take("level", _HIT_DICE)

    def _read_hit_points(self) -> None:
        most = self.actor.number("attributes.hp.max")
        left = self.actor.number("attributes.hp.value")
        if most:
            self.values[self.hit_points_key] = most
            if left is not None and left < most:
                self.note(kit.phrase("import.joins_unhurt", left=left, most=most))
        elif left is not None and left > 0:  # old records have a maximum of 0, and the figure in the current value
            self.values[self.hit_points_key] = left
            self.note(kit.phrase("import.no_maximum", amount=left))
        else:
            self.report_unreadable(self.hit_points_key, "attributes.hp.max")

    def _read_constitution(self) -> None:
        """D35E stores the lack of a Constitution as 0. Charisma is needed only then."""
        lacks_constitution = self.actor.number("abilities.con.total") == 0
        if lacks_constitution:
            self.values["con"] = None
            self.note(kit.phrase("import.no_con"))
        else:
            self.take("con", "abilities.con.total")
        if lacks_constitution or self.actor.number("abilities.cha.total") is not None:
            self.take("cha", "abilities.cha.total")

    def _read_size(self) -> None:
        if not self.actor.has("traits.size"):
            self.values["size"] = Size.MEDIUM.value
            self.note(kit.phrase("import.size_assumed"))
        elif size := _SIZES.get(text_of(self.actor.at("traits.size"))):
            self.values["size"] = size.value
        else:
            self.report_unreadable("size", "traits.size")

    def _read_other_figures(self) -> None:
        """Take the other scores and saves, the armour class and the initiative. None of them stops an import."""
        for key in _OTHER_SCORES:
            if (score := self.actor.number(f"abilities.{key}.total")) is not None:
                self.values[key] = score or None  # 0 is an ability that the creature lacks
        for key, path in _OTHER_PATHS.items():
            if (figure := self.actor.number(path)) is not None:
                self.values[key] = figure

    def _read_hit_dice(self) -> None:
        """Take the dice of the actor's classes, if they account for all its levels."""
        dice = [(each.number("levels") or 0, each.number("hd") or 0) for each in self.actor.items("class")]
        dice = [(count, sides) for count, sides in dice if count > 0 and sides > 0]
        if dice and sum(count for count, _ in dice) == self.actor.number(_HIT_DICE):
            self.values["hit_dice"] = "+".join(f"{count}d{sides}" for count, sides in dice)


def _qualities(actor: Document) -> Qualities:
    """Read the protections. Recent records list them, and older ones have a text as a stat block does."""
    qualities = Qualities()
    for key, path in _HEALING_PATHS.items():
        if points := actor.number(f"{path}Total") or actor.number(path):
            qualities.figures[key] = points
    _read_energy(actor, qualities)
    _read_reduction(actor, qualities)
    for label, path in (("DR", "traits.dr"), ("resist", "traits.eres"), ("immune", "traits.di.custom")):
        text = actor.at(path)
        if isinstance(text, str) and text:
            qualities.read(f"{label} {kit.plain_signs(text).replace(';', ',')}")
    for feat in actor.items("feat"):
        if feat.name.lower() in ("evasion", "improved evasion"):
            qualities.read(feat.name)
    return qualities


def _points(record: Record) -> int:
    return max(0, number_of(record.get("value")) or 0)


def _read_energy(actor: Document, qualities: Qualities) -> None:
    records = records_of(actor.at("combinedResistances") or actor.at("energyResistance"))
    records += [{"uid": word, "immunity": True} for word in texts_of(actor.at("traits.di.value"))]
    records += [{"uid": word, "vulnerable": True} for word in texts_of(actor.at("traits.dv.value"))]
    for record in records:
        word = text_of(record.get("uid")).removeprefix("energy-")
        if record.get("vulnerable"):
            qualities.not_kept.append(f"vulnerability ({word})")
        elif record.get("immunity") and word in tuple(DamageType):
            qualities.immune.append(word)
        elif word not in _TYPES:
            if record.get("immunity") or _points(record):
                qualities.not_kept.append(f"{'immunity' if record.get('immunity') else 'resistance'} ({word})")
        elif record.get("immunity"):
            qualities.immune.append(_TYPES[word])
        elif _points(record):
            qualities.resist[_TYPES[word]] = _points(record)


def _read_reduction(actor: Document, qualities: Qualities) -> None:
    """Read damage reduction, which has one record for each thing that bypasses it."""
    records = records_of(actor.at("combinedDR")) or records_of(actor.at("damageReduction.types"))
    records.append({"uid": "any", "value": actor.at("damageReduction.any")})
    for points in sorted({_points(record) for record in records} - {0}, reverse=True):
        alike = [record for record in records if _points(record) == points]
        words = dict.fromkeys(text_of(record.get("uid")).removeprefix("damage-") for record in alike)
        joint = " or " if any(record.get("or") for record in alike) else " and "
        qualities.read(f"DR {points}/{joint.join(word for word in words if word not in ('any', ''))}")
