"""Characters recover by being stabilised, by magic, by surgery, and as serious wounds close by themselves."""

from collections.abc import Iterator

from msgspec.structs import replace

from veilleur import kit
from veilleur.parts import hit_points
from veilleur.rulesets.anderia.afflictions import stop
from veilleur.rulesets.anderia.character import Action, Character, Due, Table, is_dying, is_secretly_diseased
from veilleur.rulesets.anderia.checks import DEFAULT_DC, WOUND_DC, cannot_mend, passes, warn_if_cannot_mend
from veilleur.rulesets.anderia.conditions import lift_if_healed, regain_consciousness
from veilleur.rulesets.anderia.harm import knock_out, with_stat_changed
from veilleur.rulesets.anderia.options import Options
from veilleur.rulesets.anderia.terms import Condition, Stat
from veilleur.rulesets.anderia.unseen import is_unseen


def _stabilise(character: Character, table: Table) -> Character:
    """Once stabilised, even by magic, a character tests CON to get up with 1 hp, or else is out for 1d6 minutes."""
    table.tell("stabilised", character)
    character = replace(character, countdown=None)
    if passes(character, Stat.CON, DEFAULT_DC, "get_up", table):
        table.tell("gets_up", character)
        return regain_consciousness(character, table)
    return knock_out(character, table)


def _close_wound(character: Character, table: Table) -> Character:
    return lift_if_healed(replace(character, serious_wounds=character.serious_wounds - 1), table)


def _wound_test(character: Character, table: Table) -> Character:
    """Each day, a test of CON may close one serious wound."""
    character = replace(character, wound_dawn=kit.DAY)
    if passes(character, Stat.CON, WOUND_DC, "wound", table):
        table.tell("wound_closes", character)
        return _close_wound(character, table)
    warn_if_cannot_mend(character, table)
    return character


def wound_dues(character: Character, options: Options) -> Iterator[Due]:
    """Yield the test that may close a serious wound at the next dawn."""
    if character.serious_wounds and not is_dying(character):
        code = "wound_hopeless" if cannot_mend(character, options) else "wound"
        secret = is_unseen(character, "serious_wounds")
        yield kit.Due(character.wound_dawn, code, _wound_test, secret=secret, needs_roll=True, every=kit.DAY)


class Heal(hit_points.Heal[Character, Options, kit.Nothing], frozen=True, kw_only=True):
    """Heal by magic, which gives hit points back, stops a bleeding and stabilises the dying."""

    def check(self, character: Character, table: Table) -> None:
        bleeding = character.affliction(Condition.BLEEDING)
        if bleeding and bleeding.as_known():  # its end would show
            kit.refuse_in_secret(character, table)

    def apply(self, character: Character, table: Table) -> Character:
        amount = table.roll("heal", character, self.amount)
        if character.diseased and character.missing_hp:
            table.tell("healed_in_vain", character, amount=amount)
            with table.secretly(is_secretly_diseased(character)):
                table.tell("no_hp_diseased", character)
        else:
            character = hit_points.heal(character, amount, table)
        character = stop(Condition.BLEEDING, character, table)
        if is_dying(character):
            character = _stabilise(character, table)
        return lift_if_healed(character, table)


class Stabilize(Action, frozen=True, kw_only=True):
    """End a dying character's countdown."""

    name = "stabilize"

    def check(self, character: Character, table: Table) -> None:
        if not is_dying(character):
            raise kit.Refused("not_dying", who=character.name, gender=character.gender)

    def apply(self, character: Character, table: Table) -> Character:
        return _stabilise(character, table)


class Surgery(Action, frozen=True, kw_only=True):
    """Remove one serious wound."""

    name = "surgery"

    def check(self, character: Character, table: Table) -> None:
        if not character.serious_wounds:
            raise kit.Refused("no_serious_wound", who=character.name)

    def apply(self, character: Character, table: Table) -> Character:
        table.tell("operated", character)
        return _close_wound(character, table)


class RemoveScar(Action, frozen=True, kw_only=True):
    """Remove the latest scar, or the latest in `stat`, and give its point back."""

    name = "remove_scar"
    positional = ("stat",)
    stat: Stat | None = None

    @classmethod
    def relevant_words(cls, character: Character, options: Options) -> dict[str, list[str]]:
        return {"stat": [stat.value for stat in Stat if stat in character.scars]}

    def check(self, character: Character, table: Table) -> None:
        if not character.scars:
            raise kit.Refused("no_scar", who=character.name)
        if self.stat and self.stat not in character.scars:
            raise kit.Refused(
                "no_such_scar", who=character.name, stat=self.stat, scars=list(dict.fromkeys(character.scars))
            )
        kit.refuse_in_secret(character, table)

    def apply(self, character: Character, table: Table) -> Character:
        latest = max(index for index, stat in enumerate(character.scars) if self.stat in (None, stat))
        stat = character.scars[latest]
        table.tell("scar_removed", character, stat=stat)
        other_scars = character.scars[:latest] + character.scars[latest + 1 :]
        return replace(with_stat_changed(character, stat, +1), scars=other_scars)
