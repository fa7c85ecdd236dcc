"""As time passes, an active affliction is tested again, and one in remission loses a point each day."""

from collections.abc import Iterator

from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.espri.boxes import lower, with_box
from veilleur.rulesets.espri.care import able_healer, make_appel, with_untreated_noted
from veilleur.rulesets.espri.character import MENDS_EVERY, WORSENS_EVERY, Character, Due, Table
from veilleur.rulesets.espri.contagion import signal_contagion
from veilleur.rulesets.espri.resistance import NO_SPENDING, Spending, ask_spending, resist_again

MENDED_A_DAY = 1


def box_dues(character: Character) -> Iterator[Due]:
    """Yield the next worsening test or day of remission of each box, from the top."""
    for box in character.boxes:
        if box.left is None:
            continue
        if box.remission:
            code = "remission" if box.intensity > MENDED_A_DAY else "recovery"
            period = MENDS_EVERY
        else:
            code = "worsening_without_appel" if box.type in character.untreated else "worsening"
            period = WORSENS_EVERY[box.type] or 0
        yield kit.Due(
            box.left,
            code,
            _resolve_due_box,
            values={"type": box.type, "intensity": box.intensity},
            secret=box.secret,
            needs_roll=not box.remission,
            every=period,
        )


def _resolve_due_box(character: Character, table: Table) -> Character:
    """Handle the topmost box that is due. Its clock starts again, so each box is handled once at an instant."""
    index = [box.left for box in character.boxes].index(0)
    box = character.boxes[index]
    if box.remission:
        table.tell("day_of_remission", character)
        restarted = with_box(character, index, replace(box, left=MENDS_EVERY))
        after = lower(restarted, index, MENDED_A_DAY, table)
    else:
        after = worsen("worsening", character, index, None, table)
    signal_contagion(character, after, table)
    return after


def worsen(code: str, character: Character, index: int, declared: Spending | None, table: Table) -> Character:
    """Make a box's worsening test: the attending healer's Appel if there can be one, or else a draw.

    `declared` is what the player spends on the draw. If it is None, they are asked.
    """
    box = character.boxes[index]
    character = with_box(character, index, replace(box, tried=True, left=WORSENS_EVERY[box.type]))
    character = with_untreated_noted(character, table)
    healer = able_healer(character, box.type, table)
    if healer:
        character = make_appel(character, index, healer, character.standing_total, None, table)
        if declared not in (None, NO_SPENDING):
            table.tell("nothing_spent", character)
        return character
    if declared is None:
        declared = ask_spending(character, box.type, box.intensity, table.world.rupture_against(box.type), table)
    return resist_again(code, character, index, declared, table)
