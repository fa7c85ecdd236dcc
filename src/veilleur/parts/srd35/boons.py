"""The rules for temporary points, fast healing and regeneration."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import field
from msgspec.structs import replace

from veilleur import kit
from veilleur.parts.srd35.creature import MOST_POINTS, ROUND, Action, C, Due, Opt, Table
from veilleur.parts.srd35.game import game_of


def with_temporary(character: C, points: int, left: int | None) -> C:
    """Return the character with so many temporary points, whose end matters only while there are some."""
    return replace(character, temporary=points, temporary_left=left if points else None)


def absorb(character: C, amount: int, table: Table[C, Opt]) -> tuple[C, int]:
    """Take an amount of damage from the temporary points, and return with the character what is left of it."""
    absorbed = min(amount, character.temporary)
    if absorbed:
        table.tell("temporary_absorbs", character, amount=absorbed)
    return with_temporary(character, character.temporary - absorbed, character.temporary_left), amount - absorbed


def temporary_ends(character: C, table: Table[C, Opt]) -> C:
    """Take away the temporary points that have run their time."""
    table.tell("temporary_ends", character)
    return with_temporary(character, 0, None)


def temporary_dues(character: C) -> Iterator[Due[C, Opt]]:
    """Yield the end of the temporary points, if they have one."""
    seconds = character.temporary_left
    if seconds is not None:
        yield kit.Due(seconds, "temporary_ends", temporary_ends)


def with_fast_healing_in_step(character: C) -> C:
    """Start the count of rounds if there is something new to give back, and stop it if there is nothing left."""
    has_losses = character.subdual or character.missing_points
    if character.dying or not (character.traits.points_a_round and has_losses):
        return replace(character, next_fast_healing=None)
    if character.next_fast_healing is None:
        return replace(character, next_fast_healing=ROUND)
    return character


def round_of_healing(character: C, table: Table[C, Opt]) -> C:
    """Give back a round's points: subdual damage first, and then the others."""
    game, points = game_of(table), character.traits.points_a_round
    subdual = min(points, character.subdual)
    regained = min(points - subdual, character.missing_points)
    if subdual:
        table.tell("subdual_fades", character, amount=subdual)
    if regained:
        table.tell("heals_fast", character, amount=regained)
    next_round = kit.restarted(character.next_fast_healing, ROUND)
    healed = replace(character, subdual=character.subdual - subdual, next_fast_healing=next_round)
    return game.after_change(character, game.with_points_regained(healed, regained), table)


def fast_healing_dues(character: C) -> Iterator[Due[C, Opt]]:
    """Yield the next round of fast healing or regeneration."""
    seconds = character.next_fast_healing
    if seconds is not None:
        code = "regeneration" if character.traits.regeneration else "fast_healing"
        yield kit.Due(seconds, code, round_of_healing, every=ROUND)


class Bolster(Action[C, Opt], frozen=True, kw_only=True):
    """Gives temporary points, which a hit takes before any other."""

    name = "bolster"
    positional = pencil = ("amount", "for")
    amount: kit.Amount
    duration: Annotated[kit.Duration, kit.Hint(low=1)] | None = field(default=None, name="for")

    def apply(self, character: C, table: Table[C, Opt]) -> C:
        """Replace the target's temporary points, unless more than the new ones are left."""
        points = min(table.roll("bolster", character, self.amount), MOST_POINTS)
        if not points:
            table.tell("no_effect", character)
            return character
        if points < character.temporary:
            table.tell("temporary_kept", character, amount=points, left=character.temporary)
            return character
        if self.duration is None:
            table.tell("bolstered", character, amount=points)
        else:
            table.tell("bolstered_for", character, amount=points, seconds=self.duration)
        return with_temporary(character, points, self.duration)
