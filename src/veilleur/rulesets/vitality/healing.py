"""The rules for natural healing and for magic."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from veilleur import kit
from veilleur.parts.srd35.abilities import Ability
from veilleur.parts.srd35.ability_loss import recover_abilities
from veilleur.parts.srd35.treatment import with_care
from veilleur.rulesets.vitality.aftermath import aftermath
from veilleur.rulesets.vitality.character import Action, Character, Due, HealOrder, Phase, Table
from veilleur.rulesets.vitality.counts import with_counts_in_step
from veilleur.rulesets.vitality.dying import stabilise

WOUNDS_A_DAY = 1
ABILITY_POINTS_A_DAY = 1


def heals_naturally(character: Character) -> bool:
    """Tell whether time heals this character: not if dying, nor as a rule without Constitution."""
    return character.next_save is None and (character.con is not None or character.heals)


def hour_of_healing(character: Character, table: Table) -> Character:
    """Give back the character's level in vitality, or twice that under care."""
    gain = min(with_care(character, character.level), character.missing_points)
    table.tell("vitality_tended" if character.care else "vitality_returns", character, amount=gain)
    next_hour = kit.restarted(character.healing_hour, kit.HOUR)
    return with_counts_in_step(replace(character, vitality=character.vitality + gain, healing_hour=next_hour))


def day_of_healing(character: Character, table: Table) -> Character:
    """Give back one wound point, or two under care."""
    gain = min(with_care(character, WOUNDS_A_DAY), character.missing_wounds)
    table.tell("wounds_tended" if character.care else "wounds_close", character, amount=gain)
    next_day = kit.restarted(character.healing_day, kit.DAY)
    return aftermath(character, replace(character, wounds=character.wounds + gain, healing_day=next_day), table)


def healing_dues(character: Character) -> Iterator[Due]:
    """Yield the next hour and the next day of natural healing, where there is something to regain."""
    if not heals_naturally(character):
        return
    if character.missing_points > 0:
        secret = character.is_unseen("missing_vitality")
        yield kit.Due(character.healing_hour, "vitality_returns", hour_of_healing, secret=secret, every=kit.HOUR)
    if character.missing_wounds > 0:
        secret = character.is_unseen("missing_wounds")
        yield kit.Due(character.healing_day, "wounds_close", day_of_healing, secret=secret, every=kit.DAY)


def day_of_recovery(character: Character, table: Table) -> Character:
    """Take one point of damage off each ability, or two under care."""
    character = replace(character, next_recovery=kit.restarted(character.next_recovery, kit.DAY))
    return recover_abilities(character, table, with_care(character, ABILITY_POINTS_A_DAY))


def recovery_dues(character: Character) -> Iterator[Due]:
    """Yield the next day of recovery, if an ability is damaged."""
    if character.next_recovery is not None:
        secret = character.is_unseen(*(f"damage_{ability}" for ability in Ability))
        yield kit.Due(character.next_recovery, "abilities_return", day_of_recovery, secret=secret, every=kit.DAY)


class Heal(Action, frozen=True, kw_only=True):
    """Magical healing, of vitality, of wounds, or of an amount shared between them."""

    name = "heal"
    positional = quick = ("amount",)
    pencil = ("amount", "vitality", "wounds")
    amount: kit.Amount | None = None
    vitality: kit.Amount | None = None
    wounds: kit.Amount | None = None

    def plan(self, table: Table) -> Iterable[Phase]:
        """Require at least one of the three amounts."""
        if self.amount is None and self.vitality is None and self.wounds is None:
            raise kit.InvalidInput("healing_needed")
        return (kit.Each(self.apply),)

    def apply(self, character: Character, table: Table) -> Character:
        """Roll the amounts, and give back to the target what it has lost of them."""
        vitality = table.roll("heal_vitality", character, self.vitality or 0)
        wounds = table.roll("heal_wounds", character, self.wounds or 0)
        amount = table.roll("heal", character, self.amount or 0)
        healed = _with_points(character, vitality=vitality, wounds=wounds)
        healed = _with_shared_points(healed, amount, table.options.heal_order)
        _tell_gains(character, healed, table)
        healed = aftermath(character, healed, table)
        # Any magic stabilises, even where it finds no point to give back.
        if healed.dying and vitality + wounds + amount > 0:
            return stabilise(healed, table)
        return healed


def _with_points(character: Character, *, vitality: int, wounds: int) -> Character:
    return replace(
        character,
        vitality=min(character.vitality + vitality, character.most_points),
        wounds=min(character.wounds + wounds, character.max_wounds),
    )


def _with_shared_points(character: Character, amount: int, order: HealOrder) -> Character:
    if order is HealOrder.WOUNDS_FIRST:
        to_wounds = min(amount, character.missing_wounds)
        return _with_points(character, vitality=amount - to_wounds, wounds=to_wounds)
    to_vitality = min(amount, character.missing_points)
    return _with_points(character, vitality=to_vitality, wounds=amount - to_vitality)


def _tell_gains(character: Character, healed: Character, table: Table) -> None:
    vitality = healed.vitality - character.vitality
    wounds = healed.wounds - character.wounds
    if vitality and wounds:
        table.tell("healed_both", character, vitality=vitality, wounds=wounds)
    elif wounds:
        table.tell("healed_wounds", character, amount=wounds)
    elif vitality:
        table.tell("healed_vitality", character, amount=vitality)
    else:
        table.tell("healed_nothing", character)
