"""The GM's steps, which unlike a scenario's can draw on the bestiary."""

from collections.abc import Mapping, Sequence

from veilleur.builtin.party import Add
from veilleur.game.actions import Step
from veilleur.model.params import params_of
from veilleur.model.sheets import sheet_traits
from veilleur.parsing.steps import RawStep, StepReader
from veilleur.parsing.words import split_command


def read_gm_step(reader: StepReader, raw: RawStep, targets: Sequence[str], *, stop_if_worse: bool = False) -> Step:
    """Return the step, or raise. An `add` that has only a name may be for a creature of the bestiary."""
    if isinstance(raw, str):
        raw = reader.read_words(split_command(raw), targets)
    if isinstance(raw, Mapping) and raw.get("action") == Add.name and (given := _without_sheet(reader, raw)):
        from veilleur.exchange.short_add import read_short_add  # few commands need it

        return read_short_add(reader, given)
    return reader.read(raw, stop_if_worse=stop_if_worse)


def _without_sheet(reader: StepReader, raw: Mapping[str, object]) -> dict[str, object] | None:
    """Return the arguments of an `add` that has a name and nothing of a sheet, in a game that needs points."""
    sheet = {param.name: param for param in params_of(reader.rules.sheet_type())}
    _, given = reader.form_and_arguments(raw)
    # A form sends the choice that one of its lists starts on.
    chosen = [key for key in given if key in sheet and not (sheet[key].words and given[key] == sheet[key].default)]
    if chosen or "name" not in given or not sheet_traits(reader.rules.sheet_type()).points:
        return None
    return {key: value for key, value in given.items() if key not in sheet}
