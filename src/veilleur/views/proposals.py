"""What a player has asked of the GM, in words."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from veilleur.campaign.records import Fate
from veilleur.parsing.forms import forms_of
from veilleur.parsing.hit_parts import ALSO, TYPE, hit_text, takes_parts
from veilleur.values import describe_value
from veilleur.views.steps import describe_argument, describe_step
from veilleur.wording.translator import Translator


class ProposalView(Struct, frozen=True, kw_only=True):
    """One proposal. A player gets it under the names that they know."""

    id: int
    who: str
    """The character whose player proposes it."""
    sentence: str
    what: str
    """The sentence without `who`."""
    step: dict[str, Any]
    stale: str = ""
    """Why it can no longer be played as it is."""
    since: str = ""
    """How long ago it was made by the game's clock, if that is more than a few minutes."""
    is_held: bool = False
    """It is the player's own action, which a question has held back. It plays itself once that is answered."""
    fate: Fate = "waiting"


def describe_proposed(step: Mapping[str, Any], say: Translator) -> str:
    """Return a step as a player would say it.

    `proposed.ACTION.ARGUMENT` words an action around one argument, and may name those that the action requires.
    """
    form = forms_of(say.game).get(str(step.get("action")))
    if form is None:
        return describe_step(step, say)
    given = [param for param in form.params if step.get(param.name) is not None]
    main = next((param for param in given if f"proposed.{form.name}.{param.name}" in say.words), None)
    if main is None:
        return say.first(f"proposed.{form.name}") or describe_step(step, say, whole=True)
    value = step[main.name]
    is_typed_hit = takes_parts(form) and bool(step.get(TYPE) or step.get(ALSO))
    code = "proposed.hit" if is_typed_hit else f"proposed.{form.name}.{main.name}"
    others = [param for param in given if f"{{{param.name}}}" in say.words[code][0]]
    said = say(
        code,
        who=step.get("who") or say("step.the_party"),
        value=hit_text(step, say) if is_typed_hit else describe_value(main, value, say),
        count=value if isinstance(value, int) else 2,  # dice take the plural
        **{param.name: describe_value(param, step[param.name], say) for param in others},
    )
    told = [param.name for param in (main, *others)] + ([TYPE, ALSO] if is_typed_hit else [])
    more = [describe_argument(form, param, step[param.name], say) for param in given if param.name not in told]
    return " · ".join([said, *more])


def sentence_of(who: str, step: Mapping[str, Any], say: Translator) -> str:
    """Return who proposes what."""
    return say("proposed.sentence", who=who, what=describe_proposed(step, say))


def proposal_row(proposal: ProposalView, say: Translator) -> tuple[str, str, str]:
    """Return a proposal as a row of the terminal's list."""
    note = proposal.stale or (say("proposals.held") if proposal.is_held else proposal.since)
    return str(proposal.id), proposal.sentence, note
