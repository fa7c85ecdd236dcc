"""What can be done for the dying, the poisoned and the diseased."""

from collections.abc import Iterator

from msgspec.structs import replace

from veilleur import kit
from veilleur.parts.srd35.abilities import Ability, modifier_of
from veilleur.parts.srd35.ability_loss import Restoration
from veilleur.parts.srd35.creature import ILLS, Action, C, Creature, Opt
from veilleur.parts.srd35.diseases import Cure
from veilleur.parts.srd35.figures import can_act
from veilleur.parts.srd35.poisons import Neutralize
from veilleur.parts.srd35.treatment import Care, FirstAid, Treat

Bedside = kit.Bedside[C, Opt, kit.Nothing]

LIGHT_HEALING = kit.Formula("1d8+1")
LESSER_RESTORATION = kit.Formula("1d4")
MOST_HELPERS = 3

WORDS: kit.Words = {
    "remedy.first_aid": ("first aid by {helper}", "premiers secours par {helper}"),
    "remedy.care": ("long-term care by {helper}", "soins prolongés par {helper}"),
    "remedy.treat": ("treatment by {helper}", "traitement par {helper}"),
    "remedy.treat.note": (
        "Their Heal check stands in for each save that fails.",
        "Son test de Premiers secours remplace chaque jet de sauvegarde raté.",
    ),
    "remedy.heal": ("magical healing", "soins magiques"),
    "remedy.neutralize": ("neutralise the poison", "neutraliser le poison"),
    "remedy.cure": ("cure the disease", "guérir la maladie"),
    "remedy.restoration": ("restore Constitution", "restaurer la Constitution"),
    "remedy.ends_it": ("If it ends it at once.", "Si cela y met fin aussitôt."),
    "guess.heal_bonus": ("{helper}'s Heal bonus", "Bonus de Premiers secours de {helper}"),
    "guess.points": ("Points given back", "Points rendus"),
    "guess.healing": ("healing", "soins"),
    "guess.restoration": ("restoration", "restauration"),
}


def _untrained_bonus(helper: Creature) -> int:
    """Return the Heal bonus of someone without ranks, which the sheet does not hold: their Wisdom modifier."""
    return modifier_of(helper.score(Ability.WISDOM))


def _wisest(bedside: Bedside[C, Opt], most: int) -> list[C]:
    return sorted(bedside.companions, key=_untrained_bonus, reverse=True)[:most]


def _heal_check(bedside: Bedside[C, Opt], helper: C, action: Action[C, Opt], treats: str) -> kit.Remedy:
    """Return the remedy of an action that is a helper's Heal check."""
    label = kit.phrase("guess.heal_bonus", helper=helper.name)
    return kit.Remedy(
        label=kit.phrase(f"remedy.{action.name}", helper=helper.name),
        orders=(bedside.order(action),),
        treats=(treats,),
        guesses=(kit.Guess(name=helper.name, label=label, argument="bonus"),),
        note=kit.phrase("remedy.one_try"),
    )


def _treatments(bedside: Bedside[C, Opt]) -> Iterator[kit.Remedy]:
    """Yield the treatment of the patient's poisons and diseases by the wisest companion, unless a healer is at it."""
    patient = bedside.patient
    is_at_hand = patient.healer is None or any(helper.id == patient.healer for helper in bedside.helpers)
    if all(ill.treatment is not None and is_at_hand for ill in patient.ills):
        return
    for helper in _wisest(bedside, 1):
        treat: Treat[C, Opt] = Treat(bonus=_untrained_bonus(helper), by=helper.id)
        yield replace(_heal_check(bedside, helper, treat, "saves"), note=kit.phrase("remedy.treat.note"))


def long_term_care(bedside: Bedside[C, Opt], treats: str) -> Iterator[kit.Remedy]:
    """Yield the care of the wisest companion."""
    for helper in _wisest(bedside, 1):
        yield _heal_check(bedside, helper, Care(bonus=_untrained_bonus(helper)), treats)


def _magic(bedside: Bedside[C, Opt], action: Action[C, Opt], treats: str, *guesses: kit.Guess) -> kit.Remedy:
    return kit.Remedy(
        label=kit.phrase(f"remedy.{action.name}"),
        orders=(bedside.order(action),),
        treats=(treats,),
        guesses=guesses,
        needs=kit.phrase("remedy.magic"),
    )


def _points(name: kit.Phrase) -> kit.Guess:
    return kit.Guess(name=name, label=kit.phrase("guess.points"), argument="amount")


class Remedies(kit.Remedies[C, Opt, kit.Nothing]):
    """To lift fatigue bears on no save against death, so a rest is offered only by a game in which it heals."""

    words = WORDS
    treated_kinds = ILLS
    treatments = {
        "heal": ("wounds",),
        "first_aid": ("wounds",),
        "bolster": ("blows",),
        "care": ("recovery",),
        "treat": ("saves",),
        "neutralize": ("poison",),
        "cure": ("disease",),
        "restoration": ("abilities",),
    }

    def __init__(self, light_healing: Action[C, Opt]) -> None:
        """Take the game's own action of magical healing, with `LIGHT_HEALING` as its `amount`."""
        self.light_healing = light_healing

    def can_act(self, character: C, options: Opt) -> bool:
        """Tell whether a character is able to help."""
        return can_act(character)

    def offer(self, bedside: Bedside[C, Opt]) -> Iterator[kit.Remedy]:
        """Yield what answers each of the patient's troubles."""
        patient = bedside.patient
        if patient.dying:
            for helper in _wisest(bedside, MOST_HELPERS):
                yield _heal_check(bedside, helper, FirstAid(bonus=_untrained_bonus(helper)), "wounds")
        if patient.hurt:
            healing = _magic(bedside, self.light_healing, "wounds", _points(kit.phrase("guess.healing")))
            yield from bedside.from_supplies(kit.HEALING_SUPPLIES, healing)
            yield healing
        yield from _treatments(bedside)
        if patient.ailments_of(kit.AilmentKind.POISON):
            yield from self._cures(bedside, _magic(bedside, Neutralize(), "poison"), kit.ANTIDOTES)
        if patient.ailments_of(kit.AilmentKind.DISEASE):
            yield from self._cures(bedside, _magic(bedside, Cure(), "disease"), kit.MEDICINES)
            if not patient.care:
                yield from long_term_care(bedside, "recovery")
        if patient.ability_damage.of(Ability.CONSTITUTION):
            restoration: Restoration[C, Opt] = Restoration(ability=Ability.CONSTITUTION, amount=LESSER_RESTORATION)
            yield _magic(bedside, restoration, "abilities", _points(kit.phrase("guess.restoration")))

    def _cures(self, bedside: Bedside[C, Opt], magic: kit.Remedy, kind: kit.SupplyKind) -> Iterator[kit.Remedy]:
        """Yield a cure from each counter that seems to hold one, and then by magic."""
        yield from bedside.from_supplies(kind, replace(magic, note=kit.phrase("remedy.ends_it")))
        yield magic
