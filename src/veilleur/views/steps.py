"""A step in words: how a command was read, or what an undo takes back."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from veilleur.builtin.party import Add, AddAll
from veilleur.builtin.returning import PARTY_DETAILS
from veilleur.builtin.series import Series
from veilleur.model.events import Event
from veilleur.model.params import Kind, Param
from veilleur.parsing.forms import Form, forms_of, traits_of
from veilleur.parsing.hit_parts import ALSO, AMOUNT, TYPE, hit_text, takes_parts
from veilleur.parsing.steps import PLAYED_BY, PROPOSED_BY
from veilleur.values import describe_value
from veilleur.wording.journal import Line
from veilleur.wording.translator import Translator, small

_MOST_NAMES = 4
_MOST_VALUES = 6
_UNSAID = ("who", "stop_if_worse", "numbered", "alike", "end", PARTY_DETAILS.name)
_SPEAK_FOR_THEMSELVES = (Kind.UNTIL, Kind.SHEETS)


def describe_step(step: Mapping[str, Any], say: Translator, *, targets: bool = True, whole: bool = False) -> str:
    """Return a written step as words, cut short unless `whole`. A preset's step has no `targets` to speak of."""
    name = str(step.get("action"))
    form = forms_of(say.game).get(name)
    parts = [say(f"action.{name}")]
    if form is None:
        return parts[0]
    if form.action is Series:
        return " ; ".join(describe_step(each, say) for each in step["steps"])
    if form.action is AddAll and step.get("numbered"):  # they come from the bestiary, and not from a file
        sheets = step["characters"]
        members = [say("bestiary.foes", count=each.get("count", 1), name=each["name"]) for each in sheets]
        return f"{say('action.summon')} · {say.render(members)}"
    who = step.get("who")
    if who and len(who) > _MOST_NAMES:
        parts.append(say("step.many", count=len(who)))
    elif who:
        parts.append(", ".join(who))
    elif who is None and form.takes_who and not form.partial and targets:
        parts.append(say(traits_of(form.action).without_who or "step.everyone"))
    given = [param for param in form.all_params if param.name not in _UNSAID and step.get(param.name) is not None]
    if takes_parts(form) and step.get(AMOUNT) is not None:
        parts.append(hit_text(step, say))
        given = [param for param in given if param.name not in (AMOUNT, TYPE, ALSO)]
    if form.action is Add:
        given = [param for param in given if not _is_untouched_choice(param, step[param.name])]
    shown = given if whole else given[:_MOST_VALUES]
    parts += [describe_argument(form, param, step[param.name], say) for param in shown]
    if len(shown) < len(given):
        parts.append("…")
    return " · ".join(parts)


def _is_untouched_choice(param: Param, value: object) -> bool:
    """Tell whether a value is only what a form's list had selected: it would crowd out those that the GM typed."""
    if param.required or not (param.item or param).words:
        return False
    return set(value) == set(param.default or ()) if isinstance(value, list) else value == param.default


def describe_played(step: Mapping[str, Any], events: Sequence[Event], say: Translator) -> str:
    """Return a step that was played as words, and say so if the GM stopped the clock before its end."""
    text = " · ".join(filter(None, (describe_step(step, say), _signature(step, say))))
    if events and events[-1].code == "clock_stopped":
        return f"{text} · {say('step.stopped', seconds=events[-1].values['seconds'])}"
    return text


def author_of(step: Mapping[str, Any]) -> str:
    """Return the character whose player has played or proposed a step, or an empty text for one of the GM's."""
    return str(step.get(PLAYED_BY) or step.get(PROPOSED_BY) or "")


def _signature(step: Mapping[str, Any], say: Translator) -> str:
    key = next((key for key in (PLAYED_BY, PROPOSED_BY) if key in step), None)
    return say(f"step.{key}", who=step[key]) if key else ""


def signed(lines: tuple[Line, ...], step: Mapping[str, Any], say: Translator) -> tuple[Line, ...]:
    """Return a step's lines with the player who brought them about. The first says so in words."""
    author = author_of(step)
    if not (author and lines):
        return lines
    first = replace(lines[0], aside=", ".join(filter(None, (_signature(step, say), lines[0].aside))))
    return tuple(replace(line, by=author) for line in (first, *lines[1:]))


def _shift(roster: Param, shift: Mapping[str, object], say: Translator) -> str:
    who, hours = (next(field for field in roster.each.fields if field.name == name) for name in ("who", "hours"))
    return say("step.shift", who=describe_value(who, shift.get("who"), say), hours=shift.get("hours", hours.default))


def describe_argument(form: Form, param: Param, value: object, say: Translator) -> str:
    """Return one argument of a step as words."""
    label = small(say.label(param, form.name))
    if value is True:
        return label
    if param.kind is Kind.STEP and isinstance(value, Mapping):
        return f"{label} ({describe_step(value, say, targets=False)})"
    if param.kind is Kind.STEPS and isinstance(value, list):
        return f"{label} ({' ; '.join(describe_step(step, say, targets=False) for step in value)})"
    if form.partial and param.kind is Kind.LIST and param.each.kind is Kind.RECORD:
        return label  # a whole table is too long for a heading, and the line under it says what has changed
    if param.hint.roster and isinstance(value, list) and value:
        return say("step.argument.roster", value=" / ".join(_shift(param, shift, say) for shift in value))
    text = describe_value(param, value, say)
    if f"step.argument.{param.name}" in say.words:  # a form's label may not read well before its value
        return say(f"step.argument.{param.name}", value=text)
    comes_first = form.positional[:1] == (param.name,) and param.kind not in (Kind.NUMBER, Kind.CHARACTER)
    is_the_actions_name = label == small(say(f"action.{form.name}"))
    if comes_first or is_the_actions_name or param.kind in _SPEAK_FOR_THEMSELVES:
        return text
    return f"{label} {text}"
