"""The proposals as each viewer gets them, and why one can no longer be played."""

from veilleur.base.calendar import MINUTE
from veilleur.base.errors import Conflict, Phrase, VeilleurError, phrase
from veilleur.builtin.fights import NextTurn
from veilleur.builtin.initiative import OwnInitiative
from veilleur.campaign.records import Proposal, Snapshot
from veilleur.engine.play import play_order
from veilleur.parsing.steps import StepReader
from veilleur.session.turns import at_turn_shown, turn_shown
from veilleur.session.viewer import Viewer
from veilleur.views.proposals import ProposalView, describe_proposed, sentence_of
from veilleur.wording.translator import Translator, capital

_RECENT = 10 * MINUTE


def waiting_for(viewer: Viewer, now: Snapshot) -> list[Proposal]:
    """Return the waiting proposals that are this viewer's business, oldest first."""
    own = [each for each in now.proposals.items if viewer.is_gm or viewer.holds(each.author)]
    return sorted((each for each in own if each.fate == "waiting"), key=lambda each: each.id)


def find_waiting(viewer: Viewer, now: Snapshot, number: int | None) -> Proposal:
    """Return the waiting proposal with this number, or else the oldest. Another player's is as good as none."""
    for proposal in waiting_for(viewer, now):
        if number in (None, proposal.id):
            return proposal
    raise Conflict("no_proposal") if number is None else Conflict("no_such_proposal", number=number)


def proposals_for(viewer: Viewer, now: Snapshot, say: Translator, *, with_settled: bool = False) -> list[ProposalView]:
    """Return a viewer's proposals in words. `with_settled` adds what has lately become of a player's own."""
    shown = waiting_for(viewer, now)
    if with_settled:
        own = [each for each in now.proposals.items if viewer.holds(each.author) and each.fate != "waiting"]
        shown += [each for each in own if 0 <= now.party.elapsed - each.at <= _RECENT]
    return [proposal_view(viewer, each, now, say) for each in shown]


def proposal_view(viewer: Viewer, proposal: Proposal, now: Snapshot, say: Translator) -> ProposalView:
    """Return one proposal in words."""
    step = proposal.step if viewer.is_gm else proposal.as_written
    why = why_stale(viewer, proposal, now, say) if proposal.fate == "waiting" else None
    age = now.party.elapsed - proposal.at
    return ProposalView(
        id=proposal.id,
        who=proposal.who,
        sentence=sentence_of(proposal.who, step, say),
        what=describe_proposed(step, say),
        step=step,
        stale=capital(say.render(why)) if why else "",
        since=say("proposals.since", seconds=age - age % MINUTE) if age > _RECENT else "",
        is_held=proposal.is_held,
        fate=proposal.fate,
    )


def why_stale(viewer: Viewer, proposal: Proposal, now: Snapshot, say: Translator) -> Phrase | None:
    """Return why a proposal cannot be played as it is. A player is told only what they can see for themselves."""
    names = viewer.names(now.party)
    if proposal.author not in names:
        return phrase("stale.gone", who=proposal.who)
    for character_id, name in (proposal.names if viewer.is_gm else proposal.names_as_written).items():
        if character_id not in names:
            return phrase("stale.gone", who=name)
        if names[character_id] != name:
            return phrase("stale.renamed", who=name, name=names[character_id])
    for character in now.party.characters:
        if character.id in proposal.names and viewer.believed(say.game, character).dead:
            return phrase("stale.dead", who=names[character.id], gender=character.gender)
    if proposal.step.get("action") in (NextTurn.name, OwnInitiative.name):
        return None if proposal.is_held else _why_too_late(viewer, proposal, now)
    return _refusal_of(proposal, now, say) if viewer.is_gm else None


def _why_too_late(viewer: Viewer, proposal: Proposal, now: Snapshot) -> Phrase | None:
    party = now.party if viewer.is_gm else at_turn_shown(viewer, now)
    fight = party.scene.fight
    if viewer.is_gm:
        turn = fight.acted[-1] if fight and fight.acted else None
    else:
        turn = turn_shown(party, viewer.names(party))
    if proposal.round is not None and (fight is None or turn is None):
        return phrase("stale.fight_over")
    if proposal.step.get("action") != NextTurn.name or fight is None:
        return None
    if (fight.round, turn) != (proposal.round, proposal.author):
        return phrase("stale.turn_passed", who=proposal.who)
    return None


def _refusal_of(proposal: Proposal, now: Snapshot, say: Translator) -> Phrase | None:
    """Play it as far as its first roll, and keep nothing."""
    try:
        play_order(say.game, now.party, StepReader(say.game, now.party, say.lang).read(proposal.step).order)
    except VeilleurError as error:
        return error.phrase
    return None
