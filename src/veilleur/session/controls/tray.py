"""The rows of the GM's tray: each proposal, with what can be altered of it."""

from msgspec import Struct

from veilleur.model.params import Kind
from veilleur.parsing.forms import forms_of
from veilleur.views.proposals import ProposalView
from veilleur.views.screen import View
from veilleur.wording.translator import Translator


class Figure(Struct, frozen=True, kw_only=True):
    """The argument that is altered in place, such as a blow's amount."""

    argument: str
    label: str
    value: str
    takes_sign: bool


class TrayRow(Struct, frozen=True, kw_only=True):
    """One proposal."""

    proposal: ProposalView
    figure: Figure | None
    in_form: dict[str, object] | None
    """The step that its whole form starts with, if it has one. Targets who have left are left out."""


def tray_rows(view: View, say: Translator) -> list[TrayRow]:
    """Return a row for each waiting proposal, in the order in which they came."""
    names = {card.name for card in view.cards}
    return [_row(proposal, names, say) for proposal in view.proposals]


def _row(proposal: ProposalView, names: set[str], say: Translator) -> TrayRow:
    step = proposal.step
    form = forms_of(say.game)[step["action"]]
    figures = (
        Figure(
            argument=param.name,
            label=say.label(param, form.name),
            value=str(step[param.name]),
            takes_sign=param.bounds[0] < 0,
        )
        for param in form.params
        if param.kind in (Kind.AMOUNT, Kind.NUMBER) and step.get(param.name) is not None
    )
    has_form = form.listed and not form.partial and bool(form.params)
    who = [name for name in step.get("who") or () if name in names]
    return TrayRow(proposal=proposal, figure=next(figures, None), in_form={**step, "who": who} if has_form else None)
