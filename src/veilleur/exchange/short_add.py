"""An `add` that gives a name and no sheet takes the sheet of the bestiary's creature of that name."""

from collections.abc import Mapping

from veilleur.base.errors import InvalidInput
from veilleur.base.text import fold
from veilleur.builtin.party import COUNT, name_for_twin
from veilleur.campaign.bestiary_files import opened_bestiary
from veilleur.exchange.bestiary_file import NAME
from veilleur.exchange.shelf import Shelf
from veilleur.game.actions import Step
from veilleur.parsing.steps import StepReader

_MOST_SUGGESTED = 6


def read_short_add(reader: StepReader, given: Mapping[str, object]) -> Step:
    """Return the step that adds the creature, or raise as `add` does, with the creatures that may have been meant."""
    with opened_bestiary(reader.rules.name) as file:
        shelf = Shelf(file, reader.say)
        count, text = shelf.count_and_name(reader.values.value(NAME, given["name"]))
        name = shelf.named(text)
        sheet, near = shelf.sheet(name) if name else None, shelf.suggestions(text, _MOST_SUGGESTED)
    if sheet is None:
        try:
            return reader.read({"action": "add", **given})
        except InvalidInput as error:
            raise error.within("or_a_creature", names=near) if near else error from None
    count = reader.values.value(COUNT, given.get("count", 1 if count is None else count))
    step = {"action": "add", **sheet, **given, "name": name}
    if count > 1:  # as ever, several alike are foes
        return reader.read(step | {"count": count, "foe": given.get("foe", True)})
    taken = {fold(each.name) for each in reader.party.characters}
    return reader.read(step | {"name": name_for_twin(sheet["name"], taken)})
