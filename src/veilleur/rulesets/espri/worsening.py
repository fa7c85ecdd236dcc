"""Time: worsening, remission and contagion."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.espri.boxes import relieve, with_box
from veilleur.rulesets.espri.care import appel, attending, with_healer_reviewed
from veilleur.rulesets.espri.resistance import (
    NOTHING,
    Spending,
    ask_each_spending,
    ask_spending,
    resist_again,
    resist_new,
)
from veilleur.rulesets.espri.sheet import MENDS_EVERY, WORSENS_EVERY, Box, Hero, Ill, Table

MENDED_A_DAY = 1


def due_of(hero: Hero) -> Iterable[kit.Due]:
    for box in hero.boxes:
        if box.left is not None:
            values = {"type": box.type, "intensity": box.intensity}
            if box.remission:
                code = "remission" if box.intensity > MENDED_A_DAY else "recovery"
                yield kit.Due(box.left, code, next_box, values, box.secret, False, MENDS_EVERY)
            else:
                code = "worsening_without_appel" if box.type in hero.untreated else "worsening"
                yield kit.Due(box.left, code, next_box, values, box.secret, True, WORSENS_EVERY[box.type] or 0)


def next_box(hero: Hero, table: Table) -> Hero:
    """The topmost box that is due. Its clock starts again, so each box is handled once at an instant."""
    index = [box.left for box in hero.boxes].index(0)
    box = hero.boxes[index]
    if box.remission:
        table.tell("day_of_remission", hero)
        after = relieve(with_box(hero, index, replace(box, left=MENDS_EVERY)), index, MENDED_A_DAY, table)
    else:
        after = worsen("worsening", hero, index, None, table)
    if not hero.isolated:
        _signal_diseases(hero, after, table)
    return after


def worsen(code: str, hero: Hero, index: int, declared: Spending | None, table: Table) -> Hero:
    """The attending healer's Appel if there can be one, or else a draw. `declared` None: the player is asked."""
    box = hero.boxes[index]
    hero = with_box(hero, index, replace(box, tried=True, left=WORSENS_EVERY[box.type]))
    hero = with_healer_reviewed(hero, table)
    healer = attending(hero, box.type, table)
    if healer:
        hero = appel(hero, index, healer, hero.standing_total, None, table)
        if declared not in (None, NOTHING):
            table.tell("nothing_spent", hero)
        return hero
    if declared is None:
        declared = ask_spending(hero, box.type, box.intensity, table.world.tempting(box.type), table)
    return resist_again(code, hero, index, declared, table)


def _signal_diseases(before: Hero, after: Hero, table: Table) -> None:
    """A disease that fell due spreads whatever came of it, even if a box above killed its bearer before its test."""
    for box in before.boxes:
        if box.left == 0 and box.type is Ill.DISEASE and box.contagious and not box.remission:
            still_to_come = box in after.boxes
            if not still_to_come:
                with table.secretly(box.secret):
                    table.signal("contagion", box.intensity)


def spread(living: Sequence[Hero], signals: Sequence[kit.Signal], table: Table) -> Sequence[Hero]:
    """All who are neither isolated nor diseased share one Résistance, against the strongest disease."""
    exposed = [hero for hero in living if not hero.isolated and all(box.type is not Ill.DISEASE for box in hero.boxes)]
    if not exposed:
        return ()
    strongest = max(signals, key=lambda signal: (signal.strength, not signal.secret))
    with table.secretly(strongest.secret):
        spent = ask_each_spending(exposed, Ill.DISEASE, strongest.strength, table)
        return resist_new("contagion", exposed, Box(Ill.DISEASE, strongest.strength), spent, table)


class Isolate(kit.Action, frozen=True, kw_only=True):
    name = "isolate"
    on: bool = True

    def apply(self, hero: Hero, table: Table) -> Hero:
        if hero.isolated != self.on:
            table.tell("isolated" if self.on else "rejoins", hero)
        return replace(hero, isolated=self.on)
