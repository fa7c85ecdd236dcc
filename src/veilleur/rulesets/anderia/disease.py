"""A disease weakens its victim and tests them at each dawn, until it is cured."""

from collections.abc import Iterator

from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.anderia.character import Action, Character, Disease, Due, Options, Stat, Table
from veilleur.rulesets.anderia.checks import passes
from veilleur.rulesets.anderia.conditions import lift_if_healed, weaken
from veilleur.rulesets.anderia.harm import temporary_blow, temporary_duration

DISEASE_DC = 9


def with_disease(character: Character, damage: int | str, *, secret: bool) -> Character:
    """Return the character with this disease, which replaces any other. Their temporary damage stops fading."""
    known = character.disease.as_known() if character.disease else None
    seems = known.damage if secret and known else None
    return replace(character, disease=Disease(damage, secret=secret, seems=seems), temporary_left=None)


def without_disease(character: Character, options: Options) -> Character:
    """Return the character cured. Their temporary damage starts to fade again."""
    character = replace(character, disease=None)
    return replace(character, temporary_left=temporary_duration(character, options))


def _disease_test(character: Character, table: Table) -> Character:
    assert character.disease is not None
    damage = character.disease.damage
    character = replace(character, disease_dawn=kit.DAY)
    if passes(character, Stat.CON, DISEASE_DC, "disease", table):
        return character
    return temporary_blow(character, table.roll("disease_damage", character, damage), table)


def disease_dues(character: Character) -> Iterator[Due]:
    """Yield the test that a diseased character makes at the next dawn."""
    if character.disease:
        yield kit.Due(
            character.disease_dawn,
            "disease",
            _disease_test,
            secret=character.disease.secret,
            needs_roll=True,
            every=kit.DAY,
        )


class Infect(Action, frozen=True, kw_only=True):
    """Give a disease, which does `damage` as temporary damage at each failed test."""

    name = "infect"
    positional = ("damage",)
    damage: kit.KeptAmount

    def apply(self, character: Character, table: Table) -> Character:
        table.tell("infected", character, damage=self.damage)
        character = with_disease(character, self.damage, secret=table.secret)
        return weaken(character, table, secret=table.secret)


class Cure(Action, frozen=True, kw_only=True):
    """End a disease."""

    name = "cure"

    def apply(self, character: Character, table: Table) -> Character:
        if character.disease is None:
            with table.secretly():  # or else a silence would tell the players that there was one
                table.tell("not_diseased", character)
            return character
        with table.secretly(character.disease.is_unknown):
            table.tell("cured", character)
        return lift_if_healed(without_disease(character, table.options), table)
