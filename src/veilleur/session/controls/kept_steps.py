"""What a form offers for a step that is kept for later, by an effect or as a preset. Such a step names nobody."""

from enum import StrEnum

from veilleur.builtin.house_rules import Use
from veilleur.model.params import Kind, Param
from veilleur.parsing.forms import Form, can_be_kept, traits_of
from veilleur.parsing.steps import StepReader

_NAMING = (Kind.CHARACTER, Kind.TARGETS, Kind.MAP)
_KEPT_STEP_KEYS = ("modifier", "secret")
_OF_THE_MOMENT = ("stop_if_worse", "concentration", "spell")
"""The page decides the first when it plays a step, and the others need a source, who would have to be named."""


class KeptIn(StrEnum):
    """What keeps a step."""

    EFFECT = "effect"
    PRESET = "preset"


def kept_forms(reader: StepReader, kept_in: KeptIn) -> list[Form]:
    """Return the forms of the actions that can be kept there."""

    def fits(form: Form) -> bool:
        if kept_in is KeptIn.PRESET:
            return can_be_kept(form, reader.rules)
        if form.action is Use:
            return bool(reader.party.presets)
        return form.action in reader.rules.actions or traits_of(form.action).fits_in_effect

    return [
        form
        for form in reader.forms.values()
        if form.listed and fits(form) and not any(param.required and _names_someone(param) for param in form.params)
    ]


def kept_params(form: Form) -> list[Param]:
    """Return the arguments of an action that can be kept with it."""
    own = [param for param in form.params if not _names_someone(param) and param.name not in _OF_THE_MOMENT]
    return own + [param for param in form.step_params if param.name in _KEPT_STEP_KEYS]


def _names_someone(param: Param) -> bool:
    return param.kind in _NAMING or param.hint.roster or (param.item is not None and _names_someone(param.item))
