"""The flags that a game suggests for a target, such as a critical hit on the unconscious. The page ticks them."""

from collections.abc import Iterable, Mapping

from veilleur.base.errors import Refused
from veilleur.engine.planning import SPLIT_ARGUMENT
from veilleur.model.params import Kind
from veilleur.model.party import Character
from veilleur.parsing.flags import flag_of
from veilleur.parsing.forms import Form
from veilleur.parsing.steps import StepReader


def suggested_flags(reader: StepReader, form: Form, characters: Iterable[Character]) -> dict[str, list[str]]:
    """Return, for each flag that a blow has in the hit bar, the names of those for whom it is suggested.

    Another action's flags are conveniences of the hit bar, such as an offer to spend, and change no figure.
    """
    is_blow = form.action is not None and form.action.quick[:1] == (SPLIT_ARGUMENT,)
    quick = form.action.quick if form.action and is_blow else ()
    flags = [param.name for param in form.params if param.name in quick and param.kind is Kind.FLAG]
    if not flags:
        return {}
    suggested = {each.name: reader.rules.card(each, reader.party.options).suggested for each in characters}
    return {flag: [name for name, own in suggested.items() if flag in own] for flag in flags}


def with_suggested_flags(reader: StepReader, step: Mapping[str, object]) -> dict[str, object]:
    """Return a typed step with the flags that the hit bar would tick, but for those that the GM has typed.

    One flag goes to all the targets, so one that suits only some of them is refused. A blow that allows a save is no
    attack, so nothing is suggested for it.
    """
    form = reader.forms[str(step["action"])]
    if not (form.action and form.action.quick and form.takes_who) or step.get("save"):
        return dict(step)
    who = reader.read(step).order.who
    targets = [each for each in reader.party.characters if each.is_in_play and (who is None or each.id in who)]
    suggested = suggested_flags(reader, form, targets)
    ticked: dict[str, object] = {}
    for param in form.params:
        names = suggested.get(param.name)
        if not names or param.name in step:
            continue
        if len(names) < len(targets):
            label, flag = reader.say.label(param, form.name), flag_of(reader.values, param, form.name)
            raise Refused("undecided_flag", label=label, names=names, flag=flag)
        ticked[param.name] = True
    return {**step, **ticked}
