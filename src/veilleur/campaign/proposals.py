"""How the list of proposals changes. It keeps those that wait, and each character's last few that were settled."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from veilleur.campaign.records import Fate, Proposal, Proposals

_SETTLED_KEPT = 3


def with_new(proposals: Proposals, new: Proposal) -> Proposals:
    """Return the list with one more, which gets the next number."""
    number = proposals.last_id + 1
    return Proposals(number, (*proposals.items, replace(new, id=number)))


def without(proposals: Proposals, dropped: Iterable[Proposal]) -> Proposals:
    """Return the list without some, of which nothing is left."""
    ids = {each.id for each in dropped}
    return replace(proposals, items=tuple(each for each in proposals.items if each.id not in ids))


def with_changed(proposals: Proposals, changed: Proposal) -> Proposals:
    """Return the list with another version of one of them."""
    return replace(proposals, items=tuple(changed if each.id == changed.id else each for each in proposals.items))


def with_settled(proposals: Proposals, proposal: Proposal, fate: Fate, elapsed: int) -> Proposals:
    """Return the list with one of them settled. That one comes last."""
    items = (*without(proposals, [proposal]).items, replace(proposal, fate=fate, at=elapsed, is_held=False))
    settled = [each for each in items if each.fate != "waiting" and each.author == proposal.author]
    return without(replace(proposals, items=items), settled[:-_SETTLED_KEPT])


def without_undone(proposals: Proposals, step: Mapping[str, object], *, was_proposed: bool) -> Proposals:
    """Return the list without the one that became an undone step, so that its player no longer reads "Played"."""
    sources = [
        each
        for each in proposals.items
        if (each.fate == "played" and each.step.items() <= step.items()) or (each.fate == "altered" and was_proposed)
    ]
    return without(proposals, sources[-1:])


def with_last_accepted_reopened(proposals: Proposals) -> Proposals:
    """Return the list with the one that was accepted last waiting again, since its action was dropped half-way."""
    accepted = [each for each in proposals.items if each.fate in ("played", "altered")]
    if not accepted:
        return proposals
    return with_changed(proposals, replace(accepted[-1], fate="waiting"))
