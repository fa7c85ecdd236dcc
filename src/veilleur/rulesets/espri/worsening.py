"""As time passes, an active affliction is tested again, and one in remission loses a point each day."""

from collections.abc import Iterator

from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.espri.boxes import lower, with_box
from veilleur.rulesets.espri.care import able_healer, make_appel, with_untreated_noted
from veilleur.rulesets.espri.character import MENDS_EVERY, WORSENS_EVERY, Hero, Table
from veilleur.rulesets.espri.contagion import signal_contagion
from veilleur.rulesets.espri.resistance import NO_SPENDING, Spending, ask_spending, resist_again

MENDED_A_DAY = 1


def box_dues(hero: Hero) -> Iterator[kit.Due]:
    """Yield the next worsening test or day of remission of each box, from the top."""
    for box in hero.boxes:
        if box.left is None:
            continue
        if box.remission:
            code = "remission" if box.intensity > MENDED_A_DAY else "recovery"
            period = MENDS_EVERY
        else:
            code = "worsening_without_appel" if box.type in hero.untreated else "worsening"
            period = WORSENS_EVERY[box.type] or 0
        yield kit.Due(
            box.left,
            code,
            _resolve_due_box,
            values={"type": box.type, "intensity": box.intensity},
            secret=box.secret,
            rolls=not box.remission,
            every=period,
        )


def _resolve_due_box(hero: Hero, table: Table) -> Hero:
    """Handle the topmost box that is due. Its clock starts again, so each box is handled once at an instant."""
    index = [box.left for box in hero.boxes].index(0)
    box = hero.boxes[index]
    if box.remission:
        table.tell("day_of_remission", hero)
        restarted = with_box(hero, index, replace(box, left=MENDS_EVERY))
        after = lower(restarted, index, MENDED_A_DAY, table)
    else:
        after = worsen("worsening", hero, index, None, table)
    signal_contagion(hero, after, table)
    return after


def worsen(code: str, hero: Hero, index: int, declared: Spending | None, table: Table) -> Hero:
    """Make a box's worsening test: the attending healer's Appel if there can be one, or else a draw.

    `declared` is what the player spends on the draw. If it is None, they are asked.
    """
    box = hero.boxes[index]
    hero = with_box(hero, index, replace(box, tried=True, left=WORSENS_EVERY[box.type]))
    hero = with_untreated_noted(hero, table)
    healer = able_healer(hero, box.type, table)
    if healer:
        hero = make_appel(hero, index, healer, hero.standing_total, None, table)
        if declared not in (None, NO_SPENDING):
            table.tell("nothing_spent", hero)
        return hero
    if declared is None:
        declared = ask_spending(hero, box.type, box.intensity, table.world.rupture_against(box.type), table)
    return resist_again(code, hero, index, declared, table)
