"""The actions, other than a hit, that move hit points or their maximum."""

from msgspec.structs import replace

from veilleur import kit
from veilleur.parts import hit_points, levels
from veilleur.parts.hit_points import MOST_POINTS
from veilleur.parts.saves import SkillBonus, skill_check
from veilleur.rulesets.fifth.character import Action, Character, Table
from veilleur.rulesets.fifth.conditions import collapse
from veilleur.rulesets.fifth.dying import stabilise
from veilleur.rulesets.fifth.options import Options
from veilleur.rulesets.fifth.rolls import RollingAction
from veilleur.rulesets.fifth.terms import Condition, State, Trait
from veilleur.rulesets.fifth.vitals import (
    allowed_healing,
    fall,
    maximum_of,
    no_longer_dying,
    regain,
    with_maximum,
    with_regeneration_set,
)

MEDICINE_DC = 10
KNOCKED_OUT_FOR = kit.HOUR


class Heal(hit_points.Heal[Character, Options, kit.Nothing], frozen=True, kw_only=True):
    """Give hit points back, which wakes someone who is at 0."""

    def apply(self, character: Character, table: Table) -> Character:
        amount = allowed_healing(character, table.roll("heal", character, self.amount), table)
        hit_points.tell_healing(character, amount, table)
        return regain(character, amount, table)


class Bolster(Action, frozen=True, kw_only=True):
    """Give temporary hit points. They do not add up: the higher stay."""

    name = "bolster"
    positional = quick = pencil = ("amount",)
    amount: kit.Amount

    def apply(self, character: Character, table: Table) -> Character:
        amount = min(table.roll("bolster", character, self.amount), MOST_POINTS)
        kept = max(amount, character.temporary)
        table.tell("bolstered" if amount > character.temporary else "keeps_temporary", character, amount=kept)
        return replace(character, temporary=kept)


class Stabilize(RollingAction, frozen=True, kw_only=True):
    """Make the dying stable: by magic or a kit, or with `bonus` on a helper's Medicine check."""

    name = "stabilize"
    positional = ("bonus",)
    bonus: SkillBonus | None = None
    by: kit.CharacterId | None = None
    """The helper, whose player then rolls the check. Nothing is read off their sheet."""

    @property
    def roller(self) -> int | None:
        return self.by

    def check(self, character: Character, table: Table) -> None:
        if character.state is not State.DYING:
            raise kit.Refused("not_dying", who=character.name, gender=character.gender)

    def apply(self, character: Character, table: Table) -> Character:
        if self.bonus is not None:
            check = skill_check(code="medicine", skill="medicine", bonus=self.bonus, dc=MEDICINE_DC)
            check = replace(check, dice=kit.d20(advantage=self.advantage, disadvantage=self.disadvantage))
            if table.ask_helper(check, character, self.by) is kit.TestResult.FAILURE:
                table.tell("still_dying", character)
                return character
        return stabilise(character, table)


class ReduceMax(Action, frozen=True, kw_only=True):
    """Lower the maximum of hit points until a long rest."""

    name = "reduce_max"
    on_pad = False
    positional = pencil = ("amount",)
    amount: kit.Amount

    def apply(self, character: Character, table: Table) -> Character:
        amount = table.roll("reduce_max", character, self.amount)
        table.tell("maximum_reduced", character, amount=amount)
        return with_maximum(replace(character, max_hp_lost=min(character.max_hp_lost + amount, MOST_POINTS)), table)


class KnockOut(Action, frozen=True, kw_only=True):
    """Spare someone whom a blow would have brought to 0 hp. It is played in place of that blow."""

    name = "knock_out"

    def check(self, character: Character, table: Table) -> None:
        kit.refuse_in_secret(character, table)

    def apply(self, character: Character, table: Table) -> Character:
        table.tell("knocked_out", character)
        if table.options.is_2014:
            character = fall(character, table)
            return character if character.regenerates_at_zero else stabilise(character, table)
        character = with_regeneration_set(no_longer_dying(replace(character, hp=1)), table)
        record = kit.shipped_record(Condition.UNCONSCIOUS, table)
        record = replace(record, lasts=KNOCKED_OUT_FOR, tags=(*record.tags, Trait.ENDS_WITH_HEALING.value))
        return kit.catch(character, record, table)


def brought_back(character: Character, options: Options) -> Character:
    """Return one of the dead alive, without what would kill them again at once."""
    character = no_longer_dying(replace(character, dead=False))
    return character if maximum_of(character, options) else replace(character, max_hp_lost=0)


class Revive(Action, frozen=True, kw_only=True):
    """Bring the dead back to life, with one level of exhaustion less."""

    name = "revive"
    positional = ("hp",)
    reaches_the_dead = True
    hp: hit_points.MaxPoints = 1

    def check(self, character: Character, table: Table) -> None:
        if not character.dead:
            raise kit.Refused("not_dead", who=character.name, gender=character.gender)
        kit.refuse_in_secret(character, table)

    def apply(self, character: Character, table: Table) -> Character:
        character = replace(character, exhaustion=max(0, character.exhaustion - 1), hp=self.hp)
        character = with_maximum(brought_back(character, table.options), table)
        table.tell("revived", character, hp=character.hp)
        return collapse(character, table) if character.state is State.UNCONSCIOUS else character


class LevelUp(levels.LevelUp[Character, Options, kit.Nothing], frozen=True, kw_only=True):
    """Gain a level, hit points and a hit die, which is like the largest unless `die` is given."""

    die: levels.KeptHitDie | None = None

    def apply(self, character: Character, table: Table) -> Character:
        sides = character.hit_die_sides
        if self.die is not None or character.hit_dice:
            new_die = sides[0] if self.die is None else levels.sides_of(self.die)
            character = replace(character, hit_dice=kit.Formula(levels.dice_text((*sides, new_die))))
        raised = super().apply(character, table)
        own_max_hp = min(character.own_max_hp + raised.max_hp - character.max_hp, MOST_POINTS)
        return with_maximum(replace(character, level=raised.level, own_max_hp=own_max_hp), table, hp_rises=True)
