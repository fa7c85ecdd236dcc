"""One field of a form, made from the declaration of its parameter."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from veilleur.base.calendar import DAY
from veilleur.base.text import fold
from veilleur.model.params import Kind, Param
from veilleur.parsing.forms import Form
from veilleur.parsing.steps import StepReader
from veilleur.session.controls.kept_steps import KeptIn, kept_forms, kept_params
from veilleur.values import codec_of, describe_value
from veilleur.values.reader import Choice
from veilleur.wording.translator import capital

_MOST_CHOICES_PRESELECTED = 6
_ACTION = Param(name="action", kind=Kind.TEXT, required=True)


class Field(Struct, kw_only=True):
    """One field. Left empty, it is not sent, and its default applies."""

    name: str
    control: str
    """text, textarea, amount, number, flag, select, record, map, several, texts, rows, roster, step or steps."""
    label: str
    help: str
    required: bool
    required_of: str = ""
    """Who needs it, though it is not required: heroes, foes or both."""
    value: Any
    """What it starts with, in its written form."""
    default: Any
    bounds: tuple[int, int]
    takes_sign: bool = False
    """It may begin with a minus, which on an AZERTY keyboard is the key of the 6."""
    choices: list[Choice] = []
    only_with: tuple[str, list[str]] | None = None
    """It is shown only while the field of this name has one of these values."""
    fields: "list[Field]" = []
    """Those of a record, or of a new row."""
    rows: "list[list[Field]]" = []
    kept_in: str = ""
    """For steps: what keeps them, an effect or a preset. Their `fields` and `rows` begin with the choice of action."""
    among_targets: bool = False
    """For `several`: only those who are the action's targets can be ticked."""
    others: str | None = None
    """For `several`: the values that are none of the choices, if any can be typed."""
    must_choose: bool = False
    """None of its choices is likelier than the others, so none is selected beforehand."""
    hours: list[tuple[str, str, bool]] = []
    """For a roster, a whole day from its start: each hour's word on the dial, its label, and whether it is night."""
    starts_at: str = ""
    """For a roster: the field that can name another first hour."""


class FieldMaker:
    """Makes fields for the party that a reader knows."""

    def __init__(self, reader: StepReader) -> None:
        self.reader = reader
        self.say = reader.say
        self.living = [each for each in reader.party.characters if each.is_in_play]
        self.roster_start = reader.party.now

    def fields(self, params: Sequence[Param], form: Form, written: Mapping[str, object]) -> list[Field]:
        """Return the fields of some of a form's parameters, filled in with these written values."""
        only_with: Mapping[str, tuple[str, Collection[str]]] = form.action.only_with if form.action else {}
        fields = [
            self.field(param, form.name, written.get(param.name), form.partial and param not in form.step_params)
            for param in params
            if self._is_worth_asking(param)
        ]
        for field in fields:
            if field.name in only_with:
                other, words = only_with[field.name]
                field.only_with = other, [str(word) for word in words]
        return fields

    def _is_worth_asking(self, param: Param) -> bool:
        """With one pool, there is none to choose."""
        return param.kind is not Kind.GAUGE or len(self.say.gauges.present) > 1

    def field(self, param: Param, owner: str, value: object, edits: bool = False) -> Field:
        """Return the field of one parameter. If it `edits`, a typed sign is a change."""
        say, values, codec = self.say, self.reader.values, codec_of(param)
        # The page asks that time stop for the heroes, unless a step says otherwise.
        default = values.written(param, param.name == "stop_if_worse" or param.default)
        if param.kind is Kind.DURATION:  # a GM should not have to know that "1d" is a day
            value, default = (each and describe_value(param, each, say) for each in (value, default))
        field = Field(
            name=param.name,
            control=codec.control,
            label=say.label(param, owner),
            help=say.help(param, owner),
            required=param.required,
            value=value,
            default="" if default in (None, []) else default,
            bounds=param.bounds,
            takes_sign=param.bounds[0] < 0 or (edits and param.sign_is_change),
        )
        choices = None if edits and param.kind is Kind.FLAG else codec.choices(param, values)
        if value is None and (choices is not None or codec.control in ("flag", "list")):
            field.value = default
        if param.kind is Kind.GAUGE:
            self._fill_gauge(field, value)
        elif choices is not None:
            field.control, field.choices = "select", choices
            if isinstance(field.value, bool):
                field.value = "yes" if field.value else "no"
            is_open_choice = param.kind is Kind.CHARACTER or len(choices) > _MOST_CHOICES_PRESELECTED
            field.must_choose = param.required and is_open_choice and field.value is None
        elif codec.control in ("number", "amount") and edits:
            field.control = "amount"  # a browser's number field drops the sign of a typed +3
            if param.sign_is_change and isinstance(value, int) and value < 0:
                field.value = f"={value}"  # so that retouching it still sets it
        elif codec.control == "step":
            self._fill_steps(field, param, value)
        elif param.kind is Kind.TARGETS:
            field.control, field.value, field.among_targets = "several", value or [], True
            field.choices = [(each.name, each.name) for each in self.living]
        elif codec.control == "map":
            field.value = value or {}
            field.choices = [(each.name, each.name) for each in self.living]
        elif param.kind is Kind.GAUGES:
            field.fields = self._gauge_fields(param, value if isinstance(value, Mapping) else {}, edits)
        elif codec.control == "record":
            given = value if isinstance(value, Mapping) else default or {}
            inners = filter(self._is_worth_asking, param.fields)
            field.fields = [self.field(inner, param.name, given.get(inner.name), edits) for inner in inners]
            if param.name == "modify":  # each figure's own help is about the sheet
                field.fields = [replace(inner, help="") for inner in field.fields]
        elif codec.control == "list":
            self._fill_list(field, param, field.value or [])
        return field

    def _fill_gauge(self, field: Field, written: object) -> None:
        """The first pool is what is meant when none is named, so its choice sends nothing."""
        first, *others = self.say.gauges.present
        chosen = self.say.gauges.latest(str(written)) if written else None
        if chosen and chosen != first and chosen not in others:  # it has been put away, and must not turn into another
            others.append(chosen)
        field.control, field.default, field.value = "select", first, chosen if chosen in others else ""
        field.choices = [("", self.say.gauge(first)), *((name, self.say.gauge(name)) for name in others)]

    def _gauge_fields(self, param: Param, written: Mapping[str, object], edits: bool) -> list[Field]:
        """Return a field for each pool."""
        fields = []
        for name in self.say.gauges.present:
            value = written.get(name)
            field = self.field(param.each, "", self.say.word(str(value)) if value in param.each.words else value, edits)
            fields.append(replace(field, name=name, label=self.say.gauge(name), help=""))
        return fields

    def _fill_list(self, field: Field, param: Param, items: Sequence[object]) -> None:
        item, calendar = param.each, self.say.calendar
        field.value = items
        if param.hint.roster:
            field.control = "roster"
            field.choices = [(each.name, each.name) for each in self.living]
            field.starts_at = param.hint.starts_at
            for start in range(self.roster_start, self.roster_start + DAY, calendar.hour):
                if calendar.dial:
                    word = calendar.dial[start % DAY // calendar.hour]
                else:
                    word = ""
                field.hours.append((word, capital(self.say.render(calendar.time(start))), calendar.is_night(start)))
        elif item.kind is Kind.GAUGE:  # each name keeps its place, by which a renamed pool is known
            field.control, field.bounds = "texts", item.bounds
            names = [self.say.gauge(str(each)) for each in items]
            field.value = names + [""] * (param.bounds[1] - len(names))
        elif item.kind is Kind.RECORD:
            field.control = "rows"
            field.rows = [self.field(item, param.name, each).fields for each in items]
            field.fields = self.field(item, param.name, None).fields
        else:
            closed = codec_of(item).choices(item, self.reader.values)
            field.control = "several"
            field.choices = closed or [(word, capital(self.say.word(word))) for word in item.words]
            if closed is None:
                field.others = ", ".join(str(each) for each in items if each not in item.words)

    def step_fields(self, form: Form, kept_in: KeptIn, written: Mapping[str, object]) -> list[Field]:
        """Return the fields of an action that an effect or a preset will play later."""
        if kept_in is KeptIn.EFFECT:  # it cannot move the clock, so a rest only begins
            written = {"advance": False, **written}
        return self.fields(kept_params(form), form, written)

    def _fill_steps(self, field: Field, param: Param, value: object) -> None:
        """A preset keeps one step, and an effect a list of them."""
        field.kept_in = kept_in = KeptIn.PRESET if param.kind is Kind.STEP else KeptIn.EFFECT
        field.control = "step" if kept_in is KeptIn.PRESET else "steps"
        actions: list[Choice] = [
            (form.name, self.say(f"action.{form.name}")) for form in kept_forms(self.reader, kept_in)
        ]
        actions.sort(key=lambda choice: fold(choice[1]))
        chooser = replace(self.field(_ACTION, "", None), control="select", choices=actions, must_choose=True)
        field.fields, field.rows = [chooser], []
        for step in value if isinstance(value, list) else [value]:
            if isinstance(step, Mapping):
                own = self.step_fields(self.reader.forms[step["action"]], kept_in, step)
                field.rows.append([replace(chooser, value=step["action"]), *own])
