"""Besides the standard remedies: care for the untended, and the bed for the sick, since only rest restores."""

from collections.abc import Iterator

from veilleur import kit
from veilleur.parts.srd35 import remedies
from veilleur.rulesets.d20.character import Character, Options
from veilleur.rulesets.d20.healing import Heal, Rest

DAYS_IN_BED = 7


class Remedies(remedies.Remedies[Character, Options]):
    words = {**remedies.WORDS, "remedy.bed_rest": ("{days} days of bed rest", "{days} jours au lit")}
    treatments = {**remedies.Remedies.treatments, "rest": ("rest",)}

    def __init__(self) -> None:
        super().__init__(Heal(amount=remedies.LIGHT_HEALING))

    def offer(self, bedside: remedies.Bedside[Character, Options]) -> Iterator[kit.Remedy]:
        yield from super().offer(bedside)
        patient = bedside.patient
        if not patient.ailments_of(kit.AilmentKind.DISEASE):
            if patient.is_slipping:  # the sick have been offered it already
                yield from remedies.long_term_care(bedside, "wounds")
        elif not patient.resting:
            rest = Rest(duration=DAYS_IN_BED * kit.DAY, bed_rest=True, advance=False)
            label = kit.phrase("remedy.bed_rest", days=DAYS_IN_BED)
            yield kit.Remedy(label=label, orders=(bedside.order(rest),), treats=("rest",))
