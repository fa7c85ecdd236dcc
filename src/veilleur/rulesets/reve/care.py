"""The actions that help recovery along: complete care, and magic."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.reve.body import Bonus, Grade
from veilleur.rulesets.reve.character import Action, Character, Options, Table, with_body, with_wound
from veilleur.rulesets.reve.countdowns import with_countdowns
from veilleur.rulesets.reve.losses import require_life
from veilleur.rulesets.reve.recovery import gain_endurance, gain_life


class Tend(Action, frozen=True, kw_only=True):
    """Complete care or herbs give a bonus to each wound's next roll, or with no wound to the next roll for life."""

    name = "tend"
    positional = ("bonus",)
    bonus: Bonus

    def check(self, character: Character, table: Table) -> None:
        """Refuse someone who has no wound and all their life."""
        if character.body is None or not (character.body.wounds or character.missing_life):
            raise kit.Refused("nothing_to_tend", who=character.name)
        kit.refuse_in_secret(character, table)

    def apply(self, character: Character, table: Table) -> Character:
        """Give one character the bonus, in the place of any earlier one."""
        wounds = character.current_body.wounds
        if not wounds:
            table.tell("tended_for_life", character, bonus=self.bonus)
            return with_body(character, life_bonus=self.bonus)
        table.tell("tended", character, bonus=self.bonus)
        return with_body(character, wounds=tuple(replace(wound, bonus=self.bonus) for wound in wounds))


class Heal(Action, frozen=True, kw_only=True):
    """Magic takes a wound away, then gives life back, then Endurance."""

    name = "heal"
    positional = ("life",)
    quick = pencil = ("life", "endurance", "wound")
    life: kit.Amount | None = None
    endurance: kit.Amount | None = None
    wound: Grade | None = None

    @classmethod
    def relevant_words(cls, character: Character, options: Options) -> Mapping[str, Sequence[str]]:
        """Offer only the grades of the wounds that the character has."""
        if character.body is None:
            return {}
        return {"wound": [grade for grade in Grade if character.body.count(grade)]}

    def check(self, character: Character, table: Table) -> None:
        """Refuse a sheet without life, and a healing of nothing."""
        require_life(character)
        if self.life is None and self.endurance is None and self.wound is None:
            raise kit.InvalidInput("nothing_to_heal")

    def apply(self, character: Character, table: Table) -> Character:
        """Heal one character."""
        if self.wound is not None:
            character = _remove_oldest(character, self.wound, table)
        if self.life is not None:
            character = gain_life(character, table.roll("life_regained", character, self.life), table)
        if self.endurance is not None:
            character = gain_endurance(character, table.roll("endurance_regained", character, self.endurance), table)
        return with_countdowns(character, table)


def _remove_oldest(character: Character, grade: Grade, table: Table) -> Character:
    for index, wound in enumerate(character.current_body.wounds):
        if wound.grade is grade:
            table.tell("wound_gone", character, grade=grade.value)
            return with_wound(character, index, None)
    table.tell("no_such_wound", character, grade=grade.value)
    return character
