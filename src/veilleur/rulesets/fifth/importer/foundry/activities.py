"""What can be done with an item, as figures: the bonus of an attack, its damage, the DC of a save."""

from msgspec import Struct

from veilleur import kit
from veilleur.parts.importing.records import Record, member, number_of, records_of, text_of, texts_of
from veilleur.rulesets.fifth.bestiary.powers import Damage, Harm, Power, Save
from veilleur.rulesets.fifth.importer.foundry.actor import Actor, identifier_of
from veilleur.rulesets.fifth.importer.foundry.counters import npc_caster_level
from veilleur.rulesets.fifth.importer.foundry.effects import Item
from veilleur.rulesets.fifth.importer.foundry.formulas import Amount
from veilleur.rulesets.fifth.importer.foundry.old_items import activities_of
from veilleur.rulesets.fifth.terms import ABILITIES, CONDITIONS, DamageType

DAMAGE_TYPES = tuple(each.value for each in DamageType)
_FEET_IN_A_METRE = 10 / 3
_USUAL_REACH, _LONG_REACH = 5, 10
_SHAPES = {
    "cone": "cone",
    "line": "line",
    "cube": "cube",
    "radius": "emanation",
    "sphere": "sphere",
    "cylinder": "sphere",
}
_CANTRIPS_GROW_AT = (5, 11, 17)
_MOST_ACTIVITIES = 30


class Activity(Struct, frozen=True, kw_only=True):
    """One thing that an item does."""

    record: Record
    known: dict[str, object]
    """What its formulas may refer to, besides the actor."""
    power: Power
    """All its figures but those of healing."""
    damage: tuple[Damage, ...]
    healing: str


def feet(raw: object, units: object) -> int:
    """Return a distance in feet, or 0 if it is none."""
    try:
        number = float(text_of(raw) or 0) * (_FEET_IN_A_METRE if units == "m" else 1)
    except ValueError:
        return 0
    return round(number) if 0 < number < 100_000 and units in ("ft", "m", "", None) else 0


def read_activities(actor: Actor, item: Item) -> list[Activity]:
    """Return all that an item does."""
    return [_ActivityReader(actor, item, record).read() for record in activities_of(item)[:_MOST_ACTIVITIES]]


class _ActivityReader:
    """Works out one activity. A figure that cannot be worked out is left out, with a note."""

    def __init__(self, actor: Actor, item: Item, record: Record) -> None:
        self.actor, self.item, self.record = actor, item, record
        self.is_attack = record.get("type") == "attack"
        self.is_spell = item.type == "spell" or self._word("attack.type.classification") == "spell"
        self.is_ranged = self._word("attack.type.value") == "ranged" or (
            not self._word("attack.type.value") and item.kind in ("simpleR", "martialR")
        )
        self.action = f"{'r' if self.is_ranged else 'm'}{'sak' if self.is_spell else 'wak'}"
        self.magic = actor.magic_bonus("", item, "magicalBonus") if item.type == "weapon" else 0
        self.known: dict[str, object] = {
            "mod": actor.modifier(self._ability()),
            "item.level": item.number("level") or 0,
            "scaling": 1,
            "scaling.increase": 0,
        }

    def read(self) -> Activity:
        damage = self._damage()
        conditions = self._conditions()
        harms = (Harm(damage=damage, conditions=conditions),) if damage or conditions else ()
        if self.is_attack:
            reach, distances = self._distances()
            power = Power(name="", to_hit=self._to_hit(), reach=reach, range=distances, harms=harms)
        elif self.record.get("type") == "save":
            power = Power(name="", saves=self._saves(harms))
        else:
            power = Power(name="", harms=harms if damage else ())
        healing = self._part(self.record.get("healing")) if self.record.get("type") == "heal" else None
        healing_text = str(healing) if healing and healing != Amount() else ""
        return Activity(record=self.record, known=self.known, power=power, damage=damage, healing=healing_text)

    def _word(self, path: str) -> str:
        return text_of(member(self.record, path))

    def _amount(self, formula: str) -> Amount | None:
        amount = self.actor.amount(formula, self.known)
        if amount is None:
            self.actor.reader.note(kit.phrase("actor.unknown_formula", name=self.item.name, formula=formula[:80]))
        return amount

    def _casting_ability(self) -> str:
        source = self.item.word("sourceClass") or self.item.word("sourceItem").rpartition(":")[2]
        of_class = (each.word("spellcasting.ability") for each in self.actor.classes if identifier_of(each) == source)
        return self.item.word("ability") or next(of_class, "") or self.actor.casting_ability

    def _ability(self) -> str:
        named = self._word("attack.ability") or self._word("save.dc.calculation")
        if named == "spellcasting" or (self.is_spell and not named):
            return self._casting_ability()
        if named or not self.is_attack:
            return named or self.item.word("ability")
        if self.item.kind == "natural" or "fin" in self.item.words("properties"):
            return max(("str", "dex"), key=self.actor.modifier)
        return "dex" if self.is_ranged else "str"

    def _proficiency(self) -> int:
        item, actor = self.item, self.actor
        if item.has("proficient"):
            return actor.proficiency * bool(actor.figure("", "proficient", of=item))
        if item.type != "weapon" or item.kind == "natural" or not actor.is_hero:
            return actor.proficiency
        known = actor.words("traits.weaponProf.value")
        return actor.proficiency * (
            item.kind[:3] in known or (item.word("type.baseItem") or item.word("baseItem")) in known
        )

    def _to_hit(self) -> int | None:
        own = self._amount(self._word("attack.bonus"))
        if own is None:
            return None
        if member(self.record, "attack.flat"):
            return int(own.number)
        general = self.actor.bonus("", f"rolls.attack.{self.action}.bonus", "rolls.attack.bonus")
        return int(own.number) + self.actor.modifier(self._ability()) + self._proficiency() + self.magic + general

    def _distances(self) -> tuple[int | None, tuple[int, ...]]:
        """Return the reach of a melee attack, and the ranges of one that is shot or thrown."""
        is_own = member(self.record, "range.override") or not self.item.has_section("range")
        given = self.record.get("range") if is_own else self.item.at("range")
        near, far, reach = (feet(member(given, key), member(given, "units")) for key in ("value", "long", "reach"))
        properties = self.item.words("properties")
        if self.is_ranged or far or (self.is_spell and near > _LONG_REACH):
            return _USUAL_REACH if "thr" in properties and not self.is_ranged else None, tuple(
                filter(None, (near, far))
            )
        return reach or near or (_LONG_REACH if "rch" in properties else _USUAL_REACH), ()

    def _part(self, part: object) -> Amount | None:
        """Return the dice of one part of some damage or healing. A cantrip's grow with its caster."""
        if member(part, "custom.enabled"):
            amount = self._amount(text_of(member(part, "custom.formula")))
        else:
            count, sides = number_of(member(part, "number")), number_of(member(part, "denomination"))
            dice = f"{count}d{sides}" if count and sides else "0"
            amount = self._amount(f"{dice} + {text_of(member(part, 'bonus')) or 0}")
        if amount and self.item.type == "spell" and not self.item.number("level") and member(part, "scaling.mode"):
            level = self.actor.level or npc_caster_level(self.actor) or self.actor.rating or 0
            more_dice = tuple((sides, number_of(member(part, "scaling.number")) or 0) for sides, _ in amount.dice[:1])
            step = Amount(0, more_dice) + (self._amount(text_of(member(part, "scaling.formula"))) or Amount())
            amount += step.times(sum(level >= each for each in _CANTRIPS_GROW_AT))
        return amount

    def _base_damage(self, base: Record) -> Amount | None:
        """A weapon's dice have the modifier added, unless its formula has it already."""
        amount = self._part(base)
        formula = text_of(member(base, "custom.formula" if member(base, "custom.enabled") else "bonus"))
        is_weapon = self.item.type == "weapon" and not (self.is_spell and self.item.kind == "natural")
        if amount and amount.dice and is_weapon and "@mod" not in formula:
            return amount + Amount(self.actor.modifier(self._ability()))
        return amount

    def _damage(self) -> tuple[Damage, ...]:
        parts = records_of(member(self.record, "damage.parts"))
        amounts = list(map(self._part, parts))
        base = self.item.at("damage.base")
        has_base = self.is_attack and member(self.record, "damage.includeBase") is not False
        if has_base and isinstance(base, dict) and (amount := self._base_damage(base)) != Amount():
            parts, amounts = [base, *parts], [amount, *amounts]
        if self.is_attack and amounts and amounts[0]:
            general = (self._amount(formula) for _, formula in self.actor.terms(f"rolls.damage.{self.action}.bonus"))
            amounts[0] = sum(filter(None, general), amounts[0] + Amount(self.magic))
        found = []
        for part, amount in zip(parts, amounts, strict=True):
            types = texts_of(member(part, "types"))  # of several, one is chosen each time
            if amount and (amount.dice or amount.number > 0):
                found.append(Damage(str(amount), types[0] if len(types) == 1 and types[0] in DAMAGE_TYPES else ""))
        return tuple(found)

    def _conditions(self) -> tuple[str, ...]:
        """Return what its one effect inflicts. Among several effects, the description chooses."""
        linked = [each.get("_id") for each in records_of(self.record.get("effects"))]
        effects = [each for each in self.item.effects if len(linked) == 1 and each.get("_id") in linked]
        return tuple(word for each in effects for word in texts_of(each.get("statuses")) if word in CONDITIONS)

    def _saves(self, harms: tuple[Harm, ...]) -> tuple[Save, ...]:
        basis, formula = self._word("save.dc.calculation"), self._word("save.dc.formula")
        if basis in ABILITIES or basis in ("spellcasting", "initial"):
            dc = self.actor.difficulty(basis if basis in ABILITIES else self._casting_ability())
        else:
            dc = (self._amount(formula) or Amount()).whole or 0
        is_own = member(self.record, "target.override") or not self.item.has_section("target.template")
        template = member(self.record, "target.template") if is_own else self.item.at("target.template")
        shape = _SHAPES.get(text_of(member(template, "type")))
        size = feet(member(template, "size"), member(template, "units"))
        named = member(self.record, "save.ability")
        halves = self._word("damage.onSave") == "half" and any(harm.damage for harm in harms)
        return tuple(
            Save(ability=ability, dc=dc, area=(shape, size) if shape and size else None, failure=harms, halves=halves)
            for ability in texts_of(named) or [text_of(named)]
            if ability in ABILITIES and dc > 0
        )
