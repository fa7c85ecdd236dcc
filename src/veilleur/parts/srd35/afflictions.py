"""How conditions are given and relieved. Each gain is an ailment of its own, and fears add up."""

from collections.abc import Mapping, Sequence
from typing import Annotated

from msgspec import field
from msgspec.structs import replace

from veilleur import kit
from veilleur.parts.saves import Difficulty, check_save_has_dc
from veilleur.parts.srd35.abilities import SaveKind
from veilleur.parts.srd35.checks import DC_WITH_SAVE, SAVES, saves
from veilleur.parts.srd35.conditions import FEARS, fear_of, is_fear, standard_or_own
from veilleur.parts.srd35.creature import Action, C, Creature, Opt, Table

Condition = Annotated[kit.AilmentRecord, standard_or_own(kit.AilmentKind.CONDITION)]


def afflict(character: C, table: Table[C, Opt], condition: kit.AilmentRecord) -> C:
    """Give a condition, unless it already holds with no end. Of a fear, three such gains are enough for a panic."""
    endless = (kit.Ailment(record=condition), kit.Ailment(record=condition, secret=table.secret))
    enough = len(FEARS) if condition.name in FEARS else 1
    if sum(ailment in endless for ailment in character.ailments) >= enough:
        table.tell("afflicted_already", character, name=condition.label)
        return character
    return kit.catch(character, condition, table)


def fear_to_tell(character: C, table: Table[C, Opt]) -> str | None:
    """Return the sum of the fears that whoever reads the present line knows of."""
    return fear_of(ailment for ailment in character.ailments if table.secret or ailment.as_known())


class Afflict(kit.GivingAction[C, Opt, kit.Nothing], frozen=True, kw_only=True):
    """Gives a condition, which a save may avert. It may end with a turn, and have a source."""

    name = "afflict"
    positional = ("condition", "for")
    pencil = ("condition", "for", "until")
    only_with = DC_WITH_SAVE
    condition: Condition
    duration: Annotated[kit.LateDuration, kit.Hint(low=1)] | None = field(default=None, name="for")
    save: SaveKind | None = None
    dc: Difficulty | None = None

    def given(self) -> kit.AilmentRecord:
        return replace(self.condition, lasts=self.duration or self.condition.lasts)

    def check(self, character: C, table: Table[C, Opt]) -> None:
        check_save_has_dc(self.save, self.dc, SAVES)
        self.check_bond(has_duration=self.duration is not None)

    def apply(self, character: C, table: Table[C, Opt]) -> C:
        condition = self.given()
        if self.save:
            if saves(character, table, code="save", dc=self.dc or 0, kind=self.save):
                table.tell("resists", character)
                return character
            condition = replace(condition, save=None)  # this save stands in for the record's own
        if self.until or self.at or self.by is not None:
            return self.give(character, condition, table)
        return afflict(character, table, condition)


class Relieve(Action[C, Opt], frozen=True, kw_only=True):
    """Ends a condition."""

    name = "relieve"
    positional = pencil = ("condition",)
    condition: Condition

    @classmethod
    def relevant_words(cls, character: C, options: Opt) -> Mapping[str, Sequence[str]]:
        """Offer only the conditions that the target has."""
        names = [ailment.name for ailment in character.ailments_of(kit.AilmentKind.CONDITION)]
        return {"condition": sorted(filter(None, {*names, fear_of(character.ailments)}))}

    def _lifted(self, character: Creature, table: Table[C, Opt]) -> list[kit.Ailment]:
        """Return each gain of the condition, or else all the fears, if it is what they add up to."""
        reached = [ailment for ailment in character.ailments if ailment.as_known() or not table.by_player]
        held = [ailment for ailment in reached if ailment.kind is kit.AilmentKind.CONDITION]
        gains = [ailment for ailment in held if ailment.record.is_named(self.condition.name)]
        if not gains and self.condition.name == fear_of(reached):
            return [ailment for ailment in held if is_fear(ailment)]
        return gains

    def check(self, character: C, table: Table[C, Opt]) -> None:
        if any(ailment.as_known() for ailment in self._lifted(character, table)):
            kit.refuse_in_secret(character, table)

    def apply(self, character: C, table: Table[C, Opt]) -> C:
        lifted = self._lifted(character, table)
        if not lifted:
            with table.secretly():
                table.tell("no_effect", character)
            return character
        if self.condition.name not in FEARS:
            return kit.end_ailments(character, lifted, table)
        # Fears are lifted all at once, so that the journal does not count them down.
        character = kit.with_ailments(character, [each for each in character.ailments if each not in lifted], table)
        with table.secretly(not any(ailment.as_known() for ailment in lifted)):
            fear = fear_to_tell(character, table)
            if fear:
                table.tell("fear_remains", character, condition=fear)
            else:
                table.tell("condition_ended", character, name=self.condition.label)
        return character
