"""The actors of the second edition of Chroniques Oubliées Fantasy, from the Foundry system `co2`.

This edition has no scores: an ability is its own modifier. Items (a people, a profile, capacities, equipment) carry
bonuses, each with a formula.
"""

import re
from typing import NamedTuple

from veilleur import kit
from veilleur.parts.chroniques.actor_blocks import (
    Formulas,
    Line,
    block_lines,
    second_edition_attacks,
    second_edition_capacities,
)
from veilleur.parts.chroniques.actors import BASE_DEFENSE, CofReader
from veilleur.parts.importing.foundry import Document
from veilleur.parts.importing.records import Record, member, number_of, records_of, text_of, texts_of

BASE_INITIATIVE = 10
MOST_LEVELS_IN_ATTACK = 10
MOST_AGILITY = 8
"""A character's agility is at most this, less the defense of their armour."""


class Family(NamedTuple):
    """A family of profiles sets a character's hit points and recovery die."""

    hp_per_level: int
    recovery_die: int


FAMILIES = {"aventurier": Family(4, 8), "combattant": Family(5, 10), "mage": Family(3, 6), "mystique": Family(4, 8)}

_OUR_STAT = {"for": "str", "agi": "dex", "con": "con", "int": "int", "per": "per", "cha": "cha"}
_ATTACKS = {"atc": ("melee", "for"), "atd": ("ranged", "agi"), "atm": ("magic", "vol")}
_TERM = re.compile(r"([+-]?)([0-9]{1,6}|@[a-z]+)")
_SUM = re.compile(r"[+-]?(?:[0-9]{1,6}|@[a-z]+)(?:[+-](?:[0-9]{1,6}|@[a-z]+))*")


def _bonuses_in_force(item: Document) -> list[Record]:
    """Return the bonuses that an item gives its owner as the actor was saved."""
    bonuses = records_of(item.at("modifiers"))
    for action in records_of(item.at("actions")):
        # An action that is switched on for a while, such as a rage, is no part of the sheet.
        if member(action, "properties.enabled") and not member(action, "properties.temporary"):
            bonuses += records_of(action.get("modifiers"))
    return [bonus for bonus in bonuses if bonus.get("apply") != "others"]


class SecondEditionReader(CofReader):
    """Works out every figure from its base, the sheet's bonuses and those of the items."""

    rating_path = "attributes.nc"
    level_path = "attributes.level"
    reduction_path = "combat.dr.base"

    def __init__(self, actor: Document) -> None:
        super().__init__(actor)
        self.items = actor.items()
        self.variables: dict[str, int] = {}
        """What a formula can name after an `@`, as far as it is known yet."""

    @staticmethod
    def recognises(actor: Document) -> bool:
        return actor.keys_at("abilities") >= {"agi", "for"} and "hp" in actor.keys_at("attributes")

    def read_figures(self) -> None:
        super().read_figures()
        temporary = self.term("temporary", "attributes.tempDm")
        if temporary:
            self.values["temporary"] = temporary

    def block_lines(self) -> list[Line]:
        variables = self.variables | {"vol": self.actor.number("abilities.vol.base") or 0}
        for name, (kind, ability) in _ATTACKS.items():
            added = self._sheet_bonus("block", f"combat.{kind}") + self._item_bonus("block", "combat", kind)
            variables[name] = min(variables["niv"], MOST_LEVELS_IN_ATTACK) + variables[ability] + added
        formulas = Formulas(self, variables)
        return block_lines(
            list(second_edition_attacks(self.actor, formulas)),
            list(second_edition_capacities(self.actor, formulas)),
            self.actor.number(self.reduction_path),
            self.actor.at("details.description.public") or self.actor.at("details.description.private"),
        )

    def _read_abilities(self, *, is_monster: bool) -> None:
        self.variables["niv"] = number_of(self.values.get("level")) or 0
        for theirs, ours in _OUR_STAT.items():
            base = self.required(ours, f"abilities.{theirs}.base") or 0
            value = base + self._sheet_bonus(ours, f"abilities.{theirs}") + self._item_bonus(ours, "ability", theirs)
            if not is_monster:
                value += self._item_bonus(ours, "ability", "all")
                if theirs == "agi":
                    value = min(value, MOST_AGILITY - self._equipped("armor", "defense"))
            self.values[ours] = value
            self.variables[theirs] = value
        self.note(kit.phrase("actor.second_edition"))

    def read_monster(self) -> None:
        self._read_abilities(is_monster=True)
        self.take_hit_points(self.term("max_hp", "attributes.hp.base") + self._hp_bonus())
        base = self.required("defense", "combat.def.base")
        if base is not None:
            self.values["defense"] = base + self._defense_bonus()
        if self.has_initiative("combat.init.base"):
            self.values["initiative"] = self.term("initiative", "combat.init.base") + self._initiative_bonus()

    def read_character(self) -> None:
        self._read_abilities(is_monster=False)
        level = self.variables["niv"]
        profiles = self.actor.items("profile")
        family = self._main_family(profiles)
        maximum = level * self.variables["con"] + self._hp_bonus()
        if len(profiles) > 1:  # Foundry has the player type the base of a hybrid
            maximum += self.term("max_hp", "attributes.hp.base")
        elif family:
            maximum += (level + 1) * family.hp_per_level + self._prestige_hp()  # the first level counts twice
        self.take_hit_points(maximum)
        if family:
            self.values["hit_die"] = family.recovery_die

        defense = BASE_DEFENSE + self.variables["agi"] + self._defense_bonus()
        for subtype in ("armor", "shield"):
            defense += self._equipped(subtype, "defense") + self._equipped(subtype, "magicalDefense")
        self.values["defense"] = defense
        self.values["initiative"] = BASE_INITIATIVE + self.variables["per"] + self._initiative_bonus()

    def _main_family(self, profiles: list[Document]) -> Family | None:
        if not profiles:
            self.note(kit.phrase("actor.no_profile"))
            return None
        main = next((profile for profile in profiles if profile.at("mainProfile")), profiles[0])
        family = FAMILIES.get(text_of(main.at("family")))
        if family is None:
            self.report_unreadable("max_hp", "family", main)
        return family

    def _prestige_hp(self) -> int:
        """A prestige path gives hit points for each of its capacities that is learnt."""
        for path in self.actor.items("path"):
            if path.at("subtype") != "prestige":
                continue
            learnt = [each for each in texts_of(path.at("capacities")) if self._item(each).at("learned")]
            return len(learnt) * self.item_term("max_hp", path, "pvByLevel")
        return 0

    def _item(self, reference: object) -> Document:
        """Return the item that a reference such as `Actor.abc.Item.def` names, or an empty one."""
        item_id = text_of(reference).rpartition(".")[2]
        return next((item for item in self.items if item.record.get("_id") == item_id), Document({}))

    def _equipped(self, subtype: str, figure: str) -> int:
        """Return a figure of the first armour or shield that is equipped: a second one adds nothing."""
        for item in self.actor.items("equipment"):
            if item.at("subtype") == subtype and item.at("equipped"):
                return self.item_term("defense", item, figure)
        return 0

    def _hp_bonus(self) -> int:
        return self._sheet_bonus("max_hp", "attributes.hp") + self._item_bonus("max_hp", "attribute", "hp")

    def _defense_bonus(self) -> int:
        return self._sheet_bonus("defense", "combat.def") + self._item_bonus("defense", "combat", "def")

    def _initiative_bonus(self) -> int:
        return self._sheet_bonus("initiative", "combat.init") + self._item_bonus("initiative", "combat", "init")

    def _sheet_bonus(self, key: str, path: str) -> int:
        return self.term(key, f"{path}.bonuses.sheet") + self.term(key, f"{path}.bonuses.effects")

    def _item_bonus(self, key: str, subtype: str, target: str) -> int:
        total = 0
        for item in self.items:
            for bonus in _bonuses_in_force(item):
                if bonus.get("subtype") != subtype or bonus.get("target") != target:
                    continue
                formula = text_of(bonus.get("value"))
                value = self._evaluate(formula, item)
                if value is None:
                    self.note_uncounted(key, item.name, formula)
                else:
                    total += value
        return total

    def _evaluate(self, formula: str, item: Document) -> int | None:
        """Work out a sum of numbers, abilities, the level and the item's rank. Return None for any other formula."""
        formula = formula.replace(" ", "") or "0"
        if not _SUM.fullmatch(formula):
            return None
        total = 0
        for sign, term in _TERM.findall(formula):
            if term in ("@rank", "@rang"):
                value = self._rank_of(item)
            elif term.startswith("@"):
                value = self.variables.get(term[1:])
            else:
                value = int(term)
            if value is None:
                return None
            total += -value if sign == "-" else value
        return total

    def _rank_of(self, capacity: Document) -> int | None:
        """Return the rank reached in a capacity's path, or its own rank if it has no path."""
        path = capacity.at("path")
        ranked = self._item(path) if path else capacity
        return ranked.number("rank") or None
