"""The actions that give and lift conditions."""

from typing import Annotated

from msgspec import field
from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.anderia.afflictions import afflict, lift_effect_of, new_dose, stop
from veilleur.rulesets.anderia.character import Action, Character, Table, is_dying
from veilleur.rulesets.anderia.checks import passes
from veilleur.rulesets.anderia.conditions import lose, new_gain, without_condition
from veilleur.rulesets.anderia.doses import Affliction, BleedingDie, bleeding_die
from veilleur.rulesets.anderia.harm import corrode
from veilleur.rulesets.anderia.options import Options
from veilleur.rulesets.anderia.terms import AFFLICTIONS, CONDITIONS, POISONS, Condition, ConditionName, Stat, State

FIRST_AID_DC = 15
EXTINGUISH_DC = 10
ACID_AMOUNT = 1

_DOING_DAMAGE = (Condition.ACID, *AFFLICTIONS)
_EFFECTS = tuple(condition for condition in CONDITIONS if condition not in _DOING_DAMAGE)
PoisonEffect = Annotated[ConditionName, kit.Hint(words=_EFFECTS)]


class Afflict(kit.GivingAction[Character, Options, kit.Nothing], frozen=True, kw_only=True):
    """Give a condition. Acid is the exception: it eats metal armour at once, and is never held."""

    name = "afflict"
    positional = ("condition", "for")
    quick = ("condition", "for", "die", "damage", "effect", "amount")
    pencil = (*quick, "until")
    only_with = {
        "for": ("condition", tuple(condition for condition in CONDITIONS if condition != Condition.ACID)),
        "die": ("condition", (Condition.BLEEDING,)),
        "damage": ("condition", POISONS),
        "effect": ("condition", POISONS),
        "amount": ("condition", (Condition.ACID,)),
    }
    condition: ConditionName
    duration: Annotated[kit.Duration, kit.Hint(low=1)] | None = field(default=None, name="for")
    die: BleedingDie | None = None
    damage: kit.KeptAmount | None = None
    effect: PoisonEffect | None = None
    amount: kit.Amount | None = None

    def given(self) -> kit.AilmentRecord:
        return kit.AilmentRecord(name=self.condition, is_word=True)

    def check(self, character: Character, table: Table) -> None:
        self.check_bond(has_duration=self.duration is not None)
        if self.condition in _DOING_DAMAGE and (self.until or self.by is not None):
            raise kit.InvalidInput("not_for_condition", key="until" if self.until else "by", condition=self.condition)
        given = {
            "for": self.duration,
            "die": self.die,
            "damage": self.damage,
            "effect": self.effect,
            "amount": self.amount,
        }
        for key, (_, conditions) in self.only_with.items():
            if given[key] is not None and self.condition not in conditions:
                raise kit.InvalidInput("not_for_condition", key=key, condition=self.condition)
        if self.die:
            bleeding_die(self.die)

    def apply(self, character: Character, table: Table) -> Character:
        if self.condition == Condition.ACID:
            return corrode(character, ACID_AMOUNT if self.amount is None else self.amount, table)
        if self.condition not in AFFLICTIONS:
            gain = new_gain(self.condition, table, self.duration)
            return self.give(character, replace(gain.record, lasts=gain.left), table)
        die = bleeding_die(self.die) if self.die else 0
        dose = new_dose(self.condition, table.options, self.duration, die=die, damage=self.damage or 0)
        return afflict(character, Condition(self.condition), dose, self.effect, table)


class Relieve(Action, frozen=True, kw_only=True):
    """Lift a condition."""

    name = "relieve"
    positional = pencil = ("condition",)
    condition: ConditionName

    @classmethod
    def relevant_words(cls, character: Character, options: Options) -> dict[str, list[str]]:
        conditions = set(filter(character.holds, CONDITIONS))
        if character.serious_wounds or character.diseased:
            conditions.discard(Condition.WEAKENED)
        if is_dying(character):
            conditions.discard(Condition.UNCONSCIOUS)
        return {"condition": [condition for condition in CONDITIONS if condition in conditions]}

    def check(self, character: Character, table: Table) -> None:
        if self.condition == Condition.WEAKENED:
            if character.serious_wounds:
                raise kit.Refused("weakened_by_wound", who=character.name, gender=character.gender)
            if character.diseased:
                raise kit.Refused("weakened_by_disease", who=character.name, gender=character.gender)
        if character.holds_openly(self.condition):
            kit.refuse_in_secret(character, table)

    def apply(self, character: Character, table: Table) -> Character:
        if self.condition == Condition.UNCONSCIOUS and is_dying(character):
            table.tell("dying_cannot_wake", character)
            return without_condition(character, self.condition, table)
        if not character.holds(self.condition):
            is_lent = character.has_condition(self.condition)
            with table.secretly():  # or else a silence would tell the players that there was one
                table.tell("held_by_ailment" if is_lent else "nothing_to_relieve", character, condition=self.condition)
        affliction = character.affliction(self.condition)
        if affliction and affliction.secret and table.by_player:
            return _seem_to_stop(affliction, character, table)
        if affliction:
            return lift_effect_of(affliction, stop(affliction.condition, character, table), table)
        if table.by_player:
            known = [gain for gain in character.gains_of(self.condition) if gain.as_known()]
            return kit.end_ailments(character, known, table)
        return lose(character, self.condition, table)


def _seem_to_stop(affliction: Affliction, character: Character, table: Table) -> Character:
    """A player rubs out the dose that they know of. The true one is the GM's secret, and goes on."""
    code = "stops_bleeding" if affliction.condition is Condition.BLEEDING else "loses"
    table.tell(code, character, condition=affliction.condition)
    with table.secretly():
        table.tell("truly_goes_on", character)
    unknown = affliction.with_doses(affliction.dose, None)
    return replace(
        character, afflictions=tuple(unknown if each is affliction else each for each in character.afflictions)
    )


class FirstAid(Action, frozen=True, kw_only=True):
    """Try to stop a bleeding, with the helper's test of INT."""

    name = "first_aid"
    positional = ("by",)
    by: kit.CharacterId

    def helper(self, character: Character, table: Table) -> Character:
        """Return the character who gives the aid, who may be the patient."""
        helper = character if self.by == character.id else table.companion(self.by)
        assert helper is not None
        return helper

    def check(self, character: Character, table: Table) -> None:
        bleeding = character.affliction(Condition.BLEEDING)
        if bleeding is None:
            raise kit.Refused("not_bleeding", who=character.name)
        if bleeding.as_known():
            kit.refuse_in_secret(character, table)
        helper = self.helper(character, table)
        if not kit.is_here(helper, character):
            raise kit.Refused("helper_elsewhere", who=helper.name, patient=character.name)
        if helper.state in (State.UNCONSCIOUS, State.DYING):
            raise kit.Refused("helper_unconscious", who=helper.name, gender=helper.gender)

    def apply(self, character: Character, table: Table) -> Character:
        bleeding = character.affliction(Condition.BLEEDING)
        assert bleeding is not None
        code = "own_first_aid" if self.by == character.id else "first_aid"
        with table.secretly(bleeding.as_known() is None):
            stopped = passes(self.helper(character, table), Stat.INT, FIRST_AID_DC, code, table, patient=character)
        return stop(Condition.BLEEDING, character, table) if stopped else character


class Extinguish(Action, frozen=True, kw_only=True):
    """Try to put out the flames, with a test of CON."""

    name = "extinguish"

    def check(self, character: Character, table: Table) -> None:
        burning = character.affliction(Condition.BURNING)
        if burning is None:
            raise kit.Refused("not_burning", who=character.name)
        if burning.as_known():
            kit.refuse_in_secret(character, table)

    def apply(self, character: Character, table: Table) -> Character:
        burning = character.affliction(Condition.BURNING)
        assert burning is not None
        with table.secretly(burning.as_known() is None):
            put_out = passes(character, Stat.CON, EXTINGUISH_DC, "extinguish", table)
        return stop(Condition.BURNING, character, table) if put_out else character
