"""What can be done for the dying, for those in a hazard, and for the exhausted."""

from collections.abc import Iterator

from msgspec.structs import replace

from veilleur import kit
from veilleur.parts import hit_points, hunger
from veilleur.parts.rests import RestKind
from veilleur.rulesets.fifth.care import Heal, Stabilize
from veilleur.rulesets.fifth.character import Character
from veilleur.rulesets.fifth.options import Options
from veilleur.rulesets.fifth.resting import Rest
from veilleur.rulesets.fifth.rolls import edge_on, exhaustion_penalty
from veilleur.rulesets.fifth.terms import Ability, State

Bedside = kit.Bedside[Character, Options, kit.Nothing]

MOST_HELPERS = 5
POTION = kit.Formula("2d4+2")
STRONGER_POTIONS = {
    kit.Formula("4d4+4"): ("greater", "majeur", "majeure", "majeurs", "importante", "importants"),
    kit.Formula("8d4+8"): ("superior", "superieur", "superieure", "superieurs"),
    kit.Formula("10d4+20"): ("supreme", "supremes"),
}
HEALERS_KITS = kit.SupplyKind(
    containing=kit.HEALING_SUPPLIES.unless,
    along_with=(*kit.HEALING_SUPPLIES.containing, "healer", "healers", "soigneur", "guerisseur", "secours", "aid"),
    exactly=("trousse", "trousses"),
)

WORDS: kit.Words = {
    "remedy.medicine": ("Medicine check by {helper}", "test de Médecine par {helper}"),
    "remedy.medicine.advantage": ("For one try, with advantage.", "Pour un seul essai, avec avantage."),
    "remedy.medicine.disadvantage": ("For one try, at disadvantage.", "Pour un seul essai, avec désavantage."),
    "remedy.stabilize": ("stabilise, with no check", "stabiliser, sans test"),
    "remedy.stabilize.needs": (
        "Spare the Dying, or a healer's kit that is not counted",
        "le sort Stabilisation, ou une trousse de soins qui n'est pas comptée",
    ),
    "remedy.long_rest": ("begin a long rest", "commencer un repos long"),
    "remedy.hazard.burning": ("put out the flames", "éteindre les flammes"),
    "remedy.hazard.forced_march": ("call a halt", "faire halte"),
    "guess.medicine": ("{helper}'s Medicine bonus", "Bonus de Médecine de {helper}"),
}


def _medicine_check(helper: Character, options: Options) -> Stabilize:
    """A sheet holds no skills, so the bonus is that of Wisdom, less what exhaustion takes."""
    edge = edge_on(helper, ("checks",), options)
    return Stabilize(
        by=helper.id,
        bonus=helper.modifier(Ability.WISDOM) + exhaustion_penalty(helper, options),
        advantage=edge.advantage and not edge.disadvantage,
        disadvantage=edge.disadvantage and not edge.advantage,
    )


def _medicine(bedside: Bedside) -> Iterator[kit.Remedy]:
    """Yield a check by each of the companions whose bonus is highest."""
    checks = [(helper.name, _medicine_check(helper, bedside.party.options)) for helper in bedside.companions]
    for helper, check in sorted(checks, key=lambda each: -(each[1].bonus or 0))[:MOST_HELPERS]:
        edge = "advantage" if check.advantage else "disadvantage" if check.disadvantage else None
        yield kit.Remedy(
            label=kit.phrase("remedy.medicine", helper=helper),
            orders=(bedside.order(check),),
            treats=("dying",),
            guesses=(kit.Guess(name=helper, label=kit.phrase("guess.medicine", helper=helper), argument="bonus"),),
            note=kit.phrase(f"remedy.medicine.{edge}" if edge else "remedy.one_try"),
        )


def _healing_of(supply: kit.Supply | None) -> kit.Formula:
    """Return what a potion gives, by its name. A spell is taken to give as much as the plainest."""
    for dice, words in STRONGER_POTIONS.items():
        if supply and kit.SupplyKind(containing=words).includes(supply.name):
            return dice
    return POTION


def _ways_out(bedside: Bedside) -> Iterator[kit.Remedy]:
    """Yield the end of each hazard. Those that have a label of their own take nothing but someone who can act."""
    for hazard in bedside.patient.ailments_of(kit.AilmentKind.HAZARD):
        code = f"remedy.hazard.{hazard.record.word}"
        yield kit.Remedy(
            label=kit.phrase(code) if code in WORDS else kit.phrase("remedy.end_effect", name=hazard.record.label),
            orders=(bedside.order(kit.EndAilment(title=hazard.name)),),
            treats=(hazard.name,),
            needs=None if code in WORDS and bedside.helpers else kit.phrase("remedy.end_effect.needs"),
        )


class Remedies(kit.Remedies[Character, Options, kit.Nothing]):
    """A potion comes before a kit: both end the danger, and the potion gets the patient up."""

    words = WORDS
    treatments = {"heal": ("dying", "wounds"), "stabilize": ("dying",), "bolster": ("blows",), "cure": ("ills",)}
    treated_kinds = (kit.AilmentKind.HAZARD,)

    def can_act(self, character: Character, options: Options) -> bool:
        return not character.is_incapacitated

    def offer(self, bedside: Bedside) -> Iterator[kit.Remedy]:
        patient = bedside.patient
        if patient.missing_hp:
            yield from hit_points.remedies(bedside, Heal, ("dying", "wounds"), _healing_of)
        if patient.state is State.DYING:
            stabilize = kit.Remedy(
                label=kit.phrase("remedy.stabilize"), orders=(bedside.order(Stabilize()),), treats=("dying",)
            )
            yield from bedside.from_supplies(HEALERS_KITS, stabilize)
            yield from _medicine(bedside)
            yield replace(stabilize, needs=kit.phrase("remedy.stabilize.needs"))
        yield from _ways_out(bedside)
        yield from hunger.remedies(bedside)
        if (patient.exhaustion or patient.missing_hp) and not (patient.rest or bedside.party.scene.fight):
            yield kit.Remedy(
                label=kit.phrase("remedy.long_rest"),
                orders=(bedside.order(Rest(kind=RestKind.LONG, advance=False)),),
                treats=("exhaustion",),
                only_if_it_helps=True,
            )
