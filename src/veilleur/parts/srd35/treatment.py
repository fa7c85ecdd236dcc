"""The uses of the Heal skill: first aid, long-term care, and the treatment of poison and disease."""

from msgspec.structs import replace

from veilleur import kit
from veilleur.parts.saves import SkillBonus
from veilleur.parts.srd35.checks import heal_check
from veilleur.parts.srd35.creature import ILLS, Action, C, Creature, Opt, Table
from veilleur.parts.srd35.figures import can_act
from veilleur.parts.srd35.game import game_of

CARE_FACTOR = 2


def with_care(character: Creature, points: int) -> int:
    """Return what a gain of natural healing comes to, which long-term care doubles."""
    return points * CARE_FACTOR if character.tended else points


def _can_treat(helper: Creature, patient: Creature) -> bool:
    return kit.is_here(helper, patient) and can_act(helper)


def is_saved_by_healer(patient: C, failed: kit.Resistance, table: Table[C, Opt]) -> bool:
    """Ask for the Heal check that stands in for a failed save, if a healer is there to make it."""
    bonus, dc = failed.ailment.treatment, failed.save.dc
    if bonus is None or failed.save.at_most:  # a figure to roll under is no DC
        return False
    if patient.healer is None:
        return heal_check(patient, table, code="treatment", bonus=bonus, dc=dc)
    helper = patient if patient.healer == patient.id else table.companion(patient.healer)
    if helper is None or not _can_treat(helper, patient):
        table.tell("healer_missing", patient)
        return False
    return heal_check(patient, table, code="treatment_by", bonus=bonus, dc=dc, by=helper)


class FirstAid(Action[C, Opt], frozen=True, kw_only=True):
    """A Heal check that stabilises the dying."""

    name = "first_aid"
    positional = quick = ("bonus",)
    bonus: SkillBonus = 0

    def check(self, character: C, table: Table[C, Opt]) -> None:
        if not character.dying:
            raise kit.Refused("not_dying", who=character.name, gender=character.gender)

    def apply(self, character: C, table: Table[C, Opt]) -> C:
        if heal_check(character, table, code="first_aid", bonus=self.bonus):
            return game_of(table).stabilise(character, table)
        table.tell("still_dying", character)
        return character


class Care(Action[C, Opt], frozen=True, kw_only=True):
    """Starts or ends long-term care, which doubles natural healing."""

    name = "care"
    for_heroes = True
    on: bool = True
    bonus: SkillBonus | None = None

    def check(self, character: C, table: Table[C, Opt]) -> None:
        """Refuse a Heal check on someone who is unhurt."""
        if self.on and self.bonus is not None and not (character.hurt or character.ability_damage.abilities()):
            raise kit.Refused("unhurt", who=character.name, gender=character.gender)

    def apply(self, character: C, table: Table[C, Opt]) -> C:
        """End the target's care, or start it unless a Heal check fails."""
        if not self.on:
            table.tell("care_ends" if character.care else "no_effect", character)
        elif self.bonus is None or heal_check(character, table, code="care", bonus=self.bonus):
            table.tell("care_begins", character)
        else:
            table.tell("no_effect", character)
            return character
        return game_of(table).with_rest_counted(replace(character, tended=self.on))


class Treat(Action[C, Opt], frozen=True, kw_only=True):
    """Puts a healer to every poison and disease that the target has, for as long as each lasts."""

    name = "treat"
    positional = ("bonus",)
    bonus: SkillBonus = 0
    by: kit.CharacterId | None = None
    on: bool = True

    def check(self, character: C, table: Table[C, Opt]) -> None:
        """Refuse a target with nothing to treat, and a healer who is elsewhere or cannot act."""
        if not all(ill.secret for ill in character.ills):
            kit.refuse_in_secret(character, table)
        if not self.on:
            return
        if not character.ills:
            raise kit.Refused("nothing_to_treat", who=character.name)
        helper = None if self.by is None else table.companion(self.by)
        if helper and not _can_treat(helper, character):
            raise kit.Refused("cannot_treat", who=helper.name, patient=character.name)

    def apply(self, character: C, table: Table[C, Opt]) -> C:
        """Start the treatment or end it, in secret if the players know of nothing to treat."""
        bonus, healer = (self.bonus, self.by) if self.on else (None, None)
        with table.secretly(all(ill.secret for ill in character.ills)):
            table.tell("treatment_begins" if self.on else "treatment_ends", character, bonus=self.bonus)
        treated = (replace(each, treatment=bonus) if each.kind in ILLS else each for each in character.ailments)
        return replace(character, healer=healer, ailments=tuple(treated))
