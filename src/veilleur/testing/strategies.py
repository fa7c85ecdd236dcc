"""Random steps, made from a rule set's declarations."""

from collections.abc import Sequence
from typing import Any

from hypothesis import strategies as st
from msgspec.structs import replace

from veilleur.game.ruleset import AnyRules
from veilleur.model.ailments import AilmentKind
from veilleur.model.params import Kind, Param
from veilleur.parsing.forms import Form, forms_of

DURATIONS = ("1s", "1r", "2r", "5r", "1min", "10min", "59min", "1h", "3h", "8h", "1d", "1d1h", "3d")
COUNTERS = ("rations", "water")


def _gauges(rules: AnyRules) -> tuple[str, ...]:
    """Return the usual pools, and two that the house rules may come to name."""
    return *rules.gauge_names(rules.options()).present, "Mana", "Santé mentale"


def values_of(param: Param, names: Sequence[str], rules: AnyRules) -> st.SearchStrategy[Any]:
    """Return a strategy for the raw values of one parameter."""
    low, high = param.bounds
    match param.kind:
        case Kind.NUMBER if param.hint.among:
            return st.sampled_from(param.hint.among)
        case Kind.NUMBER:
            return st.integers(max(low, min(high, -3)), min(high, max(low, 0) + (4 if high < 50 else 20)))
        case Kind.FLAG:
            return st.booleans()
        case Kind.TEXT | Kind.WORD:
            return st.sampled_from(param.words or ("la crue",))
        case Kind.BLOCK:
            return st.just("Ogre\nMassue +8 (2d8+7)")
        case Kind.AMOUNT:
            return st.integers(low, min(high, 60)) | st.sampled_from(("1d4", "2d6+1", "1d4-2"))
        case Kind.DURATION:
            return st.sampled_from((*DURATIONS, "1d4 rounds") if param.hint.rolled else DURATIONS)
        case Kind.TIME:
            return st.integers(0, 11).map(lambda n: rules.calendar(rules.options()).write_time(n * 7_200))
        case Kind.CHARACTER:
            return st.sampled_from(names)
        case Kind.LIST:
            return st.lists(
                values_of(param.each, names, rules), min_size=low, max_size=min(high, low + 2), unique_by=repr
            )
        case Kind.MAP:
            return st.dictionaries(st.sampled_from(names), values_of(param.each, names, rules), max_size=1)
        case Kind.GAUGE:
            return st.sampled_from(_gauges(rules))
        case Kind.GAUGES:
            return st.dictionaries(st.sampled_from(_gauges(rules)), values_of(param.each, names, rules), max_size=2)
        case Kind.COUNTERS:
            return st.dictionaries(st.sampled_from(COUNTERS), st.integers(0, 3), max_size=2)
        case Kind.AILMENT if param.hint.or_new_name:
            return values_of(replace(param, kind=Kind.TEXT), names, rules)
        case Kind.AILMENT:
            assert rules.ailments.files is not None, "a game that ships no ailment cannot take one by name"
            kind = param.hint.ailment_kind
            return st.sampled_from(rules.ailments.files.names(AilmentKind(kind) if kind else None))
        case Kind.STEPS:
            kept = [form for form in forms_of(rules).values() if form.action in rules.actions and form.takes_who]
            return st.one_of([_with_fields(form, fields_of(form.params, names, rules)) for form in kept])
    return fields_of(param.fields, names, rules)


def fields_of(params: Sequence[Param], names: Sequence[str], rules: AnyRules) -> st.SearchStrategy[dict[str, Any]]:
    """Return a strategy for the raw arguments of a step."""
    required = {param.name: values_of(param, names, rules) for param in params if param.required}
    optional = {param.name: values_of(param, names, rules) for param in params if not param.required}
    return st.fixed_dictionaries(required, optional=optional)


def _with_fields(form: Form, fields: st.SearchStrategy[dict[str, Any]]) -> st.SearchStrategy[dict[str, Any]]:
    return fields.map(lambda values: {"action": form.name} | values)


def steps_of(rules: AnyRules, names: Sequence[str]) -> st.SearchStrategy[dict[str, Any]]:
    """Well-formed steps, many of which the rules will refuse."""
    forms = forms_of(rules)
    who = st.lists(st.sampled_from(names), min_size=1, max_size=2, unique=True)

    def of_form(form: Form, fields: st.SearchStrategy[dict[str, Any]]) -> st.SearchStrategy[dict[str, Any]]:
        shared = st.fixed_dictionaries(
            {"action": st.just(form.name)} | ({"who": who} if form.takes_who else {}),
            optional={"secret": st.booleans()},
        )
        return st.builds(lambda first, second: first | second, shared, fields)

    def one_of_its_values(form: Form) -> st.SearchStrategy[dict[str, Any]]:
        params = [param for param in form.params if param.name != "name"]
        return of_form(form, st.one_of([st.fixed_dictionaries({p.name: values_of(p, names, rules)}) for p in params]))

    own = [forms[action.name] for action in rules.actions]
    actions = [of_form(form, fields_of(form.params, names, rules)) for form in own]
    blows = [step for step, form in zip(actions, own, strict=True) if form.action and form.action.quick]
    waits = st.fixed_dictionaries({"action": st.just("wait"), "for": st.sampled_from(DURATIONS)})
    settings = [one_of_its_values(forms[name]) for name in ("edit", "options") if forms[name].params]
    # An effect that beats each round for days would only make the test slow.
    short = {"name": st.sampled_from(("Rage", "Gel")), "for": st.sampled_from(("1s", "1r", "2r", "1d4 rounds"))}
    parts = {p.name: values_of(p, names, rules) for p in forms["effect"].params if p.name in ("modify", "each", "then")}
    scenes = [
        of_form(forms["effect"], st.fixed_dictionaries(short, optional=parts)),
        of_form(forms["effect"], st.fixed_dictionaries(short, optional=parts)),
        of_form(forms["end_effect"], st.fixed_dictionaries({"name": short["name"]})),
        of_form(forms["count"], st.fixed_dictionaries({"name": st.sampled_from(COUNTERS), "by": st.integers(-1, 2)})),
        of_form(forms["travel"], st.fixed_dictionaries({"days": st.integers(1, 2)})),
        *(of_form(forms[name], st.just({})) for name in ("offstage", "onstage", "camp", "start_fight")),
    ]
    turns = st.sampled_from(("start_fight", "next_turn", "next_turn", "next_turn")).map(lambda name: {"action": name})
    sorts = [st.one_of(actions), st.one_of(actions), st.one_of(blows or actions), waits, waits, st.one_of(settings)]
    sorts += [st.one_of(scenes), turns]
    return st.sampled_from(sorts).flatmap(lambda sort: sort)
