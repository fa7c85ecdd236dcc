"""Which state a figure is about. Every risk, prognosis, preview and piece of advice starts from a `Situation`.

While a question waits, the stored party is the one from before the action. The present is further on: the clock has
run, and answers have been given.
"""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from veilleur.base.errors import Conflict, Phrase
from veilleur.campaign.records import Snapshot
from veilleur.campaign.service import CampaignService
from veilleur.game.actions import AnyParty, Order, PassTime, Step
from veilleur.game.answers import Dice
from veilleur.game.ruleset import AnyRules
from veilleur.odds.query import Query, QueryStep
from veilleur.session.viewer import Viewer


class Situation(Struct, frozen=True):
    """The present as one viewer knows it. Two that are equal have the same odds."""

    rules: AnyRules
    party: AnyParty
    begun: Step | None = None
    """What has been begun on `party`, with the answers so far. Its other rolls are still to come."""
    question: Phrase | None = None
    """The question at which `begun` has stopped."""

    def query(self, steps: Sequence[QueryStep] = (), times: Sequence[int] = ()) -> Query:
        """Return the question of what follows from here, after these steps and at so many seconds from now."""
        party = replace(self.party, characters=tuple(map(self.rules.risk.start, self.party.characters)))
        first = (QueryStep(self.begun),) if self.begun else ()
        stops = tuple(party.elapsed + time for time in times)
        return Query(rules=self.rules, party=party, steps=(*first, *steps), stops=stops)

    def settled_party(self) -> AnyParty:
        """Return the party for an adviser, who cannot take in an action that is half done."""
        if self.begun and self.begun.rolls:
            raise Conflict("answer_first", question=self.question)
        return self.party


def situation_for(viewer: Viewer, service: CampaignService, now: Snapshot) -> Situation | None:
    """Return the present as this viewer knows it, or None for a player whose own roll has stopped half-way."""
    situation = _as_known(viewer, service, now)
    return situation and replace(situation, party=situation.party.without_blocks())


def _as_known(viewer: Viewer, service: CampaignService, now: Snapshot) -> Situation | None:
    rules, pending = service.rules, now.pending
    is_told = pending and (viewer.question(now) or viewer.events(pending.events, rules, now.party))
    if not is_told:
        return Situation(rules, viewer.believed_party(rules, now.party))
    present = _present(service, now)
    if viewer.is_gm:
        return present
    if present.begun and (viewer.question(now) or not _is_only_time(present.begun)):
        return None  # the step may name others, so it cannot be played on what the player knows
    return Situation(rules, viewer.believed_party(rules, present.party))


def party_on_screen(viewer: Viewer, service: CampaignService, now: Snapshot) -> AnyParty:
    """Return the party that the cards and the clock show: for whoever is asked, as it is at their question.

    The others still see it as it was before the action, since the time of a question may be a secret.
    """
    if viewer.question(now) is None:
        return now.party
    needs = service.stopped_action(now)
    return needs.table.party() if needs else now.party


def _is_only_time(step: Step) -> bool:
    return isinstance(step.order.action, PassTime)


def _present(service: CampaignService, now: Snapshot) -> Situation:
    rules, pending = service.rules, now.pending
    assert pending is not None
    step = service.step_of(pending.step, now.party)
    needs = service.stopped_action(now)
    if needs is None or not needs.can_stop:
        begun = replace(step, rolls=tuple(pending.answers), dice=Dice.TABLE)
        return Situation(rules, now.party, begun, pending.question.title)
    # The clock is stopped where the rule that is asking began, and that instant is then finished.
    party, within_rule = needs.table.party(), needs.answers_within_rule
    if not within_rule and not (step.order.modifier or step.order.force):
        return Situation(rules, party)
    order = Order(
        action=PassTime(seconds=0), modifier=step.order.modifier, force=step.order.force, secret=step.order.secret
    )
    begun = Step(order=order, written=step.written, rolls=tuple(within_rule), dice=Dice.TABLE)
    return Situation(rules, party, begun, pending.question.title)
