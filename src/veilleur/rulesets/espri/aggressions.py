"""What the GM throws at the party: a new aggression, or a trauma met again."""

from collections.abc import Iterable, Sequence

from veilleur import kit
from veilleur.rulesets.espri.boxes import active_box, box_numbers
from veilleur.rulesets.espri.resistance import Spending, ask_each_spending, resist_new
from veilleur.rulesets.espri.sheet import (
    MOST_INTENSITY,
    SEASON_OF,
    Box,
    BoxNumber,
    Count,
    Hero,
    Ill,
    Intensity,
    Options,
    Table,
)
from veilleur.rulesets.espri.worsening import worsen

Declared = dict[kit.CharacterId, Count]


def check_spending(heroes: Sequence[Hero], ill: Ill, harmony: Declared, rupture: Declared, table: Table) -> None:
    """Only those who are tested can spend, and only what there is."""
    tested = {hero.id: hero for hero in heroes}
    for key, spent in (*harmony.items(), *rupture.items()):
        if spent and key not in tested and (other := table.companion(key)):
            raise kit.Refused("spender_not_tested", who=other.name)
    for hero in heroes:
        if harmony.get(hero.id, 0) > hero.harmony:
            raise kit.Refused("harmony_lacking", who=hero.name, most=hero.harmony)
    if sum(rupture.values()) > (lying := table.world.tempting(ill)):
        raise kit.Refused("rupture_lacking", season=SEASON_OF[ill], most=lying)


class Resist(kit.Action, frozen=True, kw_only=True):
    name = "resist"
    positional = ("type", "intensity")
    quick = ("type", "intensity")
    only_with = {"contagious": ("type", (Ill.DISEASE,))}
    type: Ill
    intensity: Intensity
    cause: str | None = None
    harmony: Declared = {}
    rupture: Declared = {}
    consult: bool = False
    contagious: bool = True

    def plan(self, table: Table) -> Iterable[kit.Phase]:
        if self.consult and (self.harmony or self.rupture):
            raise kit.Refused("declared_and_consulted")
        return (kit.Together(self.strike),)

    def strike(self, heroes: tuple[Hero, ...], table: Table) -> Sequence[Hero]:
        check_spending(heroes, self.type, self.harmony, self.rupture, table)
        if not heroes:
            return heroes
        intensity = min(table.roll("intensity", None, self.intensity), MOST_INTENSITY)
        if not intensity:
            table.tell("no_aggression")
            return heroes
        if self.consult:
            spent = ask_each_spending(heroes, self.type, intensity, table)
        else:
            spent = [Spending(self.harmony.get(hero.id, 0), self.rupture.get(hero.id, 0)) for hero in heroes]
        threat = Box(self.type, intensity, cause=self.cause, contagious=self.contagious or self.type is not Ill.DISEASE)
        return resist_new("resist", heroes, threat, spent, table)


class Expose(kit.Action, frozen=True, kw_only=True):
    name = "expose"
    positional = ("box",)
    box: BoxNumber | None = None
    harmony: Declared = {}
    rupture: Declared = {}

    @classmethod
    def relevant_words(cls, hero: Hero, options: Options) -> dict[str, list[str]]:
        return {"box": box_numbers(hero, lambda box: box.type is Ill.TRAUMA and not box.remission)}

    def check(self, hero: Hero, table: Table) -> None:
        active_box(hero, Ill.TRAUMA, self.box)

    def plan(self, table: Table) -> Iterable[kit.Phase]:
        if self.harmony or self.rupture:
            yield kit.Together(self.check_declared)
        yield kit.Each(self.apply)

    def check_declared(self, heroes: tuple[Hero, ...], table: Table) -> Sequence[Hero]:
        check_spending(heroes, Ill.TRAUMA, self.harmony, self.rupture, table)
        return heroes

    def apply(self, hero: Hero, table: Table) -> Hero:
        index = active_box(hero, Ill.TRAUMA, self.box)
        declared = None
        if self.harmony or self.rupture:
            declared = Spending(self.harmony.get(hero.id, 0), self.rupture.get(hero.id, 0))
        with table.secretly(hero.boxes[index].secret):
            return worsen("expose", hero, index, declared, table)
