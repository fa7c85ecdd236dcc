"""The actors of the first edition of Chroniques Oubliées Fantasy, from the Foundry system `cof`."""

from veilleur import kit
from veilleur.parts.chroniques.actor_blocks import (
    Formulas,
    Line,
    block_lines,
    first_edition_attacks,
    first_edition_capacities,
)
from veilleur.parts.chroniques.actors import BASE_DEFENSE, CofReader
from veilleur.parts.importing.foundry import Document
from veilleur.parts.importing.records import number_of, text_of

LOWEST_MODIFIER = -4
_OUR_STAT = {"str": "str", "dex": "dex", "con": "con", "int": "int", "wis": "per", "cha": "cha"}
_STAT_OF_ATTACK = {"melee": "str", "ranged": "dex", "magic": "int"}
_PROTECTIONS = ("armor", "shield")


def _modifier_of(score: int) -> int:
    return max(LOWEST_MODIFIER, (score - 10) // 2)


class FirstEditionReader(CofReader):
    """Takes a monster's figures as saved, and works a character's out from scores and equipment."""

    rating_path = "nc.value"
    level_path = "level.value"
    reduction_path = "attributes.dr.value"

    @staticmethod
    def recognises(actor: Document) -> bool:
        return bool(actor.keys_at("stats") & _OUR_STAT.keys() and actor.keys_at("attributes") & {"hp", "def"})

    def read_monster(self) -> None:
        self.take_hit_points(self.term("max_hp", "attributes.hp.max") or self._base_and_bonus_hp())
        for theirs, ours in _OUR_STAT.items():
            self.take(ours, f"stats.{theirs}.mod")  # a monster's scores are placeholders
        self.take("defense", "attributes.def.value", default=BASE_DEFENSE)
        self._read_saved_initiative()

    def read_character(self) -> None:
        self.take_hit_points(self._base_and_bonus_hp())
        self._read_hit_die()
        for theirs, ours in _OUR_STAT.items():
            self._read_modifier(theirs, ours)
        self._read_defense()
        self._read_initiative()

    def block_lines(self) -> list[Line]:
        attacks = list(first_edition_attacks(self.actor, Formulas(self, self._variables())))
        capacities = list(first_edition_capacities(self.actor))
        return block_lines(attacks, capacities, self.actor.number(self.reduction_path), self.actor.at("description"))

    def _variables(self) -> dict[str, int]:
        """Return what a weapon's formulas can name. An attack is the level, a modifier, and what the sheet adds."""
        found = {f"stats.{theirs}.mod": number_of(self.values.get(ours)) or 0 for theirs, ours in _OUR_STAT.items()}
        for kind, usual in _STAT_OF_ATTACK.items():
            stat = text_of(self.actor.at(f"attacks.{kind}.stat")).removeprefix("@") or f"stats.{usual}.mod"
            added = sum(self.actor.number(f"attacks.{kind}.{term}") or 0 for term in ("bonus", "malus"))
            found[f"attacks.{kind}.mod"] = (number_of(self.values.get("level")) or 0) + found.get(stat, 0) + added
        return found

    def _read_saved_initiative(self) -> None:
        if self.has_initiative("attributes.init.value"):
            self.take("initiative", "attributes.init.value")

    def _read_initiative(self) -> None:
        """A character's initiative is their score of DEX, not its modifier."""
        score = self._score("dex", "dex") if self.actor.at("stats.dex.base") is not None else None
        if score is None:
            self._read_saved_initiative()
            return
        bonus = self.term("initiative", "attributes.init.bonus") + self.term("initiative", "attributes.init.malus")
        self.take_worked_out("initiative", score + bonus, "attributes.init.value")

    def _base_and_bonus_hp(self) -> int:
        return self.term("max_hp", "attributes.hp.base") + self.term("max_hp", "attributes.hp.bonus")

    def _read_hit_die(self) -> None:
        for profile in self.actor.items("profile"):
            die = profile.at("dv")
            if die:
                self.take_hit_die(die, f"{profile.name} › dv")
                return
        self.take_hit_die(self.actor.at("attributes.hd.value"), "attributes.hd.value")

    def _read_modifier(self, theirs: str, ours: str) -> None:
        stat = f"stats.{theirs}"
        if self.actor.at(f"{stat}.base") is None:
            self._read_saved_modifier(stat, ours)
            return
        score = self._score(theirs, ours)
        if score is not None:
            self.take_worked_out(ours, _modifier_of(score), f"{stat}.mod")

    def _score(self, theirs: str, ours: str) -> int | None:
        base = self.required(ours, f"stats.{theirs}.base")
        if base is None:
            return None
        return base + self._racial_bonus(theirs, ours) + self.term(ours, f"stats.{theirs}.bonus")

    def _read_saved_modifier(self, stat: str, ours: str) -> None:
        """With no base score, nothing can be worked out: the saved modifier is all that there is."""
        self.take(ours, f"{stat}.mod")
        score = self.term(ours, f"{stat}.value")
        modifier = self.values.get(ours)
        if score and modifier not in (None, _modifier_of(score)):
            self.note(kit.phrase("actor.score_disagrees", key=ours, score=score, modifier=modifier))

    def _racial_bonus(self, theirs: str, ours: str) -> int:
        for species in self.actor.items("species"):
            bonus = self.item_term(ours, species, f"bonuses.{theirs}")
            if bonus:
                return bonus
        return self.term(ours, f"stats.{theirs}.racial")

    def _read_defense(self) -> None:
        dexterity = self.values.get("dex")
        has_equipment_list = isinstance(self.actor.record.get("items"), list)
        if not has_equipment_list or not isinstance(dexterity, int):
            self.take("defense", "attributes.def.value", default=BASE_DEFENSE)
            return
        defense = BASE_DEFENSE + dexterity
        defense += sum(self._protection_of(item) for item in self.actor.items())
        defense += self.term("defense", "attributes.def.bonus") + self.term("defense", "attributes.def.malus")
        self.take_worked_out("defense", defense, "attributes.def.value")

    def _protection_of(self, item: Document) -> int:
        # Early versions of the system have a type of item where later ones have a subtype.
        protects = item.at("subtype") in _PROTECTIONS or item.type in _PROTECTIONS
        if not protects or not item.at("worn"):
            return 0
        worked_out = self.item_term("defense", item, "defBase") + self.item_term("defense", item, "defBonus")
        return worked_out or self.item_term("defense", item, "def")
