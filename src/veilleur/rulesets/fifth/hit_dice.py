"""Hit dice are spent after a short rest, and come back with a long one."""

from typing import Annotated

from msgspec.structs import replace

from veilleur import kit
from veilleur.parts import hit_points, levels
from veilleur.rulesets.fifth.character import Action, Character, Table
from veilleur.rulesets.fifth.contagions import weakening_plague
from veilleur.rulesets.fifth.options import Options
from veilleur.rulesets.fifth.terms import Ability
from veilleur.rulesets.fifth.vitals import allowed_healing, regain

THIS_INSTANT = 1
"""A countdown of one second runs out as soon as the clock moves."""


def regain_hit_dice(character: Character, options: Options) -> Character:
    """Give back all the dice; in 2014, half of their total and one at least, the largest first."""
    total = len(character.hit_die_sides)
    regained = max(1, total // 2) if options.is_2014 else total
    return replace(character, spent_hit_dice=tuple(sorted(character.spent_hit_dice, reverse=True)[regained:]))


def edited(before: Character, character: Character, changes: kit.Edits) -> Character:
    """Return the character with so many dice left, which are the smallest. Other dice leave as many spent."""
    sides = character.hit_die_sides
    left = changes.value("hit_dice_left", max(0, len(sides) - len(before.spent_hit_dice)))
    if left > len(sides):
        raise kit.Refused("too_many_hit_dice", total=len(sides))
    if left == character.hit_dice_left and len(sides) - left == len(character.spent_hit_dice):
        return character
    return replace(character, spent_hit_dice=sides[: len(sides) - left])


def _obstacle(character: Character) -> str | None:
    """Return the code of what keeps a character from spending a die now, if anything does."""
    if not character.time_for_hit_dice:
        return "hit_dice_need_rest"
    if not character.hp:
        return "no_hit_dice_at_zero"
    if not character.hit_dice_left:
        return "no_hit_die_left"
    return None if character.healable else "nothing_to_heal"


def offer(character: Character) -> kit.Tag | None:
    """Return the button that spends one die, for as long as one can be spent."""
    if _obstacle(character):
        return None
    sides, con = character.unspent_hit_dice[0], character.modifier(Ability.CONSTITUTION)
    label = kit.phrase("card.spend_hit_die", die=f"d{sides}{con:+}" if con else f"d{sides}")
    return kit.Tag(label, kit.Tone.GOOD, ended_by={"action": SpendHitDice.name}, is_offer=True)


def _spend_die(character: Character, table: Table) -> Character:
    sides, con = character.unspent_hit_dice[0], character.modifier(Ability.CONSTITUTION)
    roll = kit.Roll(code="hit_die", dice=((1, sides),), modifiers=((Ability.CONSTITUTION.value, con),))
    points = max(0 if table.options.is_2014 else 1, table.ask(roll, character))
    if plague := weakening_plague(character):
        with table.secretly(plague.secret):
            table.tell("healing_withheld", character, amount=points - points // 2, name=plague.record.label)
        points //= 2
    points = allowed_healing(character, points, table)
    hit_points.tell_healing(character, points, table)
    return regain(replace(character, spent_hit_dice=(*character.spent_hit_dice, sides)), points, table)


class SpendHitDice(Action, frozen=True, kw_only=True):
    """Spend hit dice one by one, the largest first, until `count` are spent or nothing is left to heal."""

    name = "spend_hit_dice"
    positional = pencil = ("count",)
    on_pad = False
    count: Annotated[int, kit.between(1, levels.MOST_DICE_ROLLED)] = 1

    def check(self, character: Character, table: Table) -> None:
        if obstacle := _obstacle(character):
            raise kit.Refused(obstacle, who=character.name)

    def apply(self, character: Character, table: Table) -> Character:
        for _ in range(self.count):
            if not _obstacle(character):
                character = _spend_die(character, table)
        return character
