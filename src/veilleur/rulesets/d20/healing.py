"""The rules for rest, for the hours that wear nonlethal damage off, and for magic."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from veilleur import kit
from veilleur.parts.srd35 import fatigue, journeys
from veilleur.parts.srd35.abilities import Ability
from veilleur.parts.srd35.ability_loss import recover_abilities
from veilleur.parts.srd35.treatment import with_care
from veilleur.rulesets.d20.character import Action, Character, Due, Options, Table
from veilleur.rulesets.d20.counts import count_rest_anew
from veilleur.rulesets.d20.dying import aftermath, stabilise

BED_REST_FACTOR = 2


def _factor(character: Character) -> int:
    """Bed rest and long-term care each double what a rest gives."""
    return with_care(character, BED_REST_FACTOR if character.bed_rest else 1)


def rest_heals(character: Character, table: Table) -> Character:
    """Give back the character's level in hit points."""
    gain = min(_factor(character) * character.level, character.missing_hp)
    table.tell("rest_heals", character, amount=gain)
    healed = replace(character, hp=character.hp + gain, next_healing=kit.restarted(character.next_healing, kit.DAY))
    return aftermath(character, healed, table)


def rest_restores(character: Character, table: Table) -> Character:
    """Take a point of damage off each ability."""
    character = replace(character, next_recovery=kit.restarted(character.next_recovery, kit.DAY))
    return recover_abilities(character, table, _factor(character))


def hour_of_nonlethal(character: Character, table: Table) -> Character:
    """Take the character's level off their nonlethal damage."""
    points = min(character.level, character.subdual)
    table.tell("subdual_fades", character, amount=points)
    next_hour = kit.restarted(character.next_nonlethal, kit.HOUR)
    return aftermath(character, replace(character, subdual=character.subdual - points, next_nonlethal=next_hour), table)


def healing_dues(character: Character) -> Iterator[Due]:
    """Yield the next hour of nonlethal damage, and what the rest under way will give if it lasts long enough."""
    if character.next_nonlethal is not None:
        secret = character.is_unseen("subdual")
        yield kit.Due(character.next_nonlethal, "nonlethal_fades", hour_of_nonlethal, secret=secret, every=kit.HOUR)
    if not character.is_at_rest or character.is_slipping:
        return
    can_heal = character.con is not None or character.heals
    if can_heal and character.missing_hp > 0 and _is_in_time(character, character.next_healing):
        yield kit.Due(character.next_healing, "rest_heals", rest_heals, secret=character.is_unseen("missing_hp"))
    if character.ability_damage.abilities() and _is_in_time(character, character.next_recovery):
        secret = character.is_unseen(*(f"damage_{ability}" for ability in Ability))
        yield kit.Due(character.next_recovery, "abilities_return", rest_restores, secret=secret)


def _is_in_time(character: Character, seconds: int) -> bool:
    if character.rest_left is None or not character.conscious:
        return True
    return kit.sooner(seconds, character.rest_left) is seconds


class Rest(fatigue.Rest[Character, Options], frozen=True, kw_only=True):
    """A complete rest, which may be taken in bed."""

    bed_rest: bool = False

    def apply(self, character: Character, table: Table) -> Character:
        character = super().apply(character, table)
        if self.bed_rest:
            table.tell("keeps_to_bed", character)
        if self.bed_rest == character.bed_rest:
            return character
        return count_rest_anew(character, bed_rest=self.bed_rest)


class Journeys(journeys.Journeys[Character, Options]):
    """A night in camp is no bed rest, even just after one."""

    def begin_night(self, arguments: kit.Nothing, campers: Sequence[int], seconds: int) -> Iterable[Action]:
        return (Rest(duration=seconds, advance=False),)


class Heal(Action, frozen=True, kw_only=True):
    """Magical healing. It also takes its whole amount off nonlethal damage, and tends whoever stays below 0."""

    name = "heal"
    positional = quick = pencil = ("amount",)
    amount: kit.Amount

    def apply(self, character: Character, table: Table) -> Character:
        amount = table.roll("heal", character, self.amount)
        gained, shed = min(amount, character.missing_hp), min(amount, character.subdual)
        if gained:
            table.tell("healed", character, amount=gained)
        if shed:
            table.tell("subdual_fades", character, amount=shed)
        if not (gained or shed):
            table.tell("no_effect", character)
            return character
        healed = replace(character, hp=character.hp + gained, subdual=character.subdual - shed, aided=True)
        healed = aftermath(character, healed, table)
        return stabilise(healed, table) if healed.dying else healed
