"""What comes of a player's request: it is played, or it waits for the GM, who accepts it or drops it."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from msgspec.structs import replace

from veilleur.base import limits
from veilleur.base.errors import Conflict, InvalidInput, NotAllowed, Refused, Unanswerable, Words
from veilleur.builtin.dice import RollDice
from veilleur.builtin.fights import NextTurn
from veilleur.builtin.initiative import OwnInitiative
from veilleur.campaign import proposals
from veilleur.campaign.records import Fate, Proposal, Receipt, Snapshot, StoredQuestion
from veilleur.campaign.service import UNGUARDED, CampaignService, Guard
from veilleur.game.answers import Dice
from veilleur.parsing.steps import PLAYED_BY, PROPOSED_BY, RawStep, StepReader
from veilleur.parsing.words import split_command
from veilleur.session.proposals import find_waiting, waiting_for, why_stale
from veilleur.session.rights import Request, RequestReader
from veilleur.session.viewer import GM, Viewer, player_of
from veilleur.values.names import Names
from veilleur.values.replies import read_reply
from veilleur.values.scalars import read_number
from veilleur.wording.translator import Translator

_REFUSALS = (InvalidInput, Refused, Unanswerable)
_ONE_AT_A_TIME = (NextTurn.name, OwnInitiative.name)


class Acting:
    """Each method is one transaction."""

    def __init__(self, service: CampaignService, viewer: Viewer, lang: str, words: Sequence[Words]) -> None:
        self.service = service
        self.rules = service.rules
        self.viewer = viewer
        self.lang = lang
        self.words = words

    @property
    def say(self) -> Translator:
        return Translator(self.lang, self.rules)

    def request(self, raw: RawStep, targets: Sequence[str], guard: Guard) -> Receipt:
        """Play a player's step, or keep it as a proposal.

        While a question waits, their own action is held, since the waiting one was begun on the sheet as it is.
        """

        def change(now: Snapshot) -> Receipt:
            reader = RequestReader(self.viewer, self.rules, now, self.lang, *self.words)
            request = reader.read(raw, targets)
            if request.form.action is RollDice:
                return self._play(now, request)
            question = self._initiative_asked(now, request)
            if question:
                return self._answer_initiative(now, question, request)
            if request.at_once and not now.pending:
                # They knew of nothing against it, so the reason is a secret: the GM gets it with the proposal.
                with suppress(*_REFUSALS):
                    return self._play(now, request)
            return self._propose(now, request, reader, is_held=request.at_once and now.pending is not None)

        return self.service.change(change, Guard(guard.once))

    def _play(self, now: Snapshot, request: Request) -> Receipt:
        author = next(each for each in now.party.characters if each.id == request.author)
        step = request.step | {PLAYED_BY: author.name}
        if request.form.action is RollDice:  # whoever has no dice at hand asks for a roll, so it asks for none
            step |= {"dice": Dice.PROGRAM.value, "rolls": request.rolls}
        return self.service.play(now, lambda party: StepReader(self.rules, party, self.lang, *self.words).read(step))

    def _initiative_asked(self, now: Snapshot, request: Request) -> StoredQuestion | None:
        """Return the question that a request answers, if the GM is starting a fight and asks for that initiative."""
        if request.form.action is not OwnInitiative:
            return None
        asked = [each for each in self.viewer.questions(now) if each.title.code == "ask.initiative"]
        return next((each for each in asked if tuple(each.who) == request.named), None)

    def _answer_initiative(self, now: Snapshot, question: StoredQuestion, request: Request) -> Receipt:
        total = read_number(request.step["initiative"])
        face, low, high = total - question.added, question.low or 0, question.high or 0
        if not low <= face <= high:
            raise Conflict("answer_your_question", low=low, high=high)
        reply = read_reply({"roll": face}, self.say, Names(()))
        return self.service.go_on(now, reply, question.id)

    def _propose(self, now: Snapshot, request: Request, reader: RequestReader, *, is_held: bool) -> Receipt:
        waiting, action = waiting_for(self.viewer, now), request.form.name
        outdated = [
            each
            for each in waiting
            if action in _ONE_AT_A_TIME and (each.author, each.step.get("action")) == (request.author, action)
        ]
        if len(waiting) - len(outdated) >= limits.PROPOSALS:
            raise Refused("too_many_proposals", most=limits.PROPOSALS)
        true_names, known_names = GM.names(now.party), self.viewer.names(now.party)
        proposal = Proposal(
            author=request.author,
            who=true_names[request.author],
            step=request.step,
            as_written=request.as_written,
            names={each: true_names[each] for each in request.named},
            names_as_written={each: known_names[each] for each in request.named},
            at=now.party.elapsed,
            round=reader.fight.round if reader.fight else None,
            is_held=is_held,
        )
        kept = proposals.with_new(proposals.without(now.proposals, outdated), proposal)
        self.service.store.set_proposals(kept)
        return Receipt(kind="proposed", step=request.as_written | {PROPOSED_BY: proposal.who}, proposal=kept.last_id)

    def play_held(self) -> list[Receipt]:
        """Play, oldest first, the actions that a question had held back. One that fails is left to the GM."""
        played = []
        while self._first_held(self.service.snapshot()):
            played.append(self.service.change(self._play_first_held, UNGUARDED))
        return [each for each in played if each.kind in ("played", "asked")]

    def _first_held(self, now: Snapshot) -> Proposal | None:
        return None if now.pending else next((each for each in waiting_for(GM, now) if each.is_held), None)

    def _play_first_held(self, now: Snapshot) -> Receipt:
        held = self._first_held(now)
        if held is None:  # another process has got here first
            return Receipt(kind="cancelled", step={})
        if why_stale(GM, held, now, self.say) is None:
            with suppress(NotAllowed, *_REFUSALS):
                player = player_of(held.author, *held.names)
                request = RequestReader(player, self.rules, now, self.lang, *self.words).read(held.step)
                if request.at_once:
                    return self._settled(now, held, "played", self._play(now, request))
        self.service.store.set_proposals(proposals.with_changed(now.proposals, replace(held, is_held=False)))
        return Receipt(kind="proposed", step=held.step, proposal=held.id)

    def accept(self, number: int | None, altered: RawStep | None, guard: Guard) -> Receipt:
        """Play a proposal, or what the GM makes of it."""

        def change(now: Snapshot) -> Receipt:
            proposal = find_waiting(GM, now, number)
            reader = StepReader(self.rules, now.party, self.lang, *self.words)
            step = proposal.step if altered is None else _altered(proposal.step, altered, reader)
            why = why_stale(GM, replace(proposal, is_held=False), now, self.say)
            if why and altered is None:
                raise Conflict("stale_proposal", why=why)
            receipt = self.service.play(now, lambda party: reader.read({**step, PROPOSED_BY: proposal.who}))
            is_as_proposed = receipt.step == proposal.step | {PROPOSED_BY: proposal.who}
            return self._settled(now, proposal, "played" if is_as_proposed else "altered", receipt)

        return self.service.change(change, guard)

    def _settled(self, now: Snapshot, proposal: Proposal, fate: Fate, receipt: Receipt) -> Receipt:
        elapsed = self.service.store.snapshot().party.elapsed
        self.service.store.set_proposals(proposals.with_settled(now.proposals, proposal, fate, elapsed))
        return replace(receipt, proposal=proposal.id)

    def decline(self, number: int | None, guard: Guard) -> Receipt:
        """Drop a proposal. A player withdraws one of their own."""

        def change(now: Snapshot) -> Receipt:
            proposal = find_waiting(self.viewer, now, number)
            step = proposal.step if self.viewer.is_gm else proposal.as_written
            receipt = Receipt(kind="declined", step=step | {PROPOSED_BY: proposal.who}, proposal=proposal.id)
            if self.viewer.is_gm:
                return self._settled(now, proposal, "declined", receipt)
            self.service.store.set_proposals(proposals.without(now.proposals, [proposal]))
            return receipt

        return self.service.change(change, guard if self.viewer.is_gm else Guard(guard.once))


def _altered(proposed: Mapping[str, object], altered: RawStep, reader: StepReader) -> Mapping[str, object]:
    """Return the step that the GM means. Without `action` it changes some keys; without `who` it keeps the targets."""
    step = reader.read_words(split_command(altered)) if isinstance(altered, str) else altered
    if "action" not in step:
        return {key: value for key, value in {**proposed, **step}.items() if value is not None}
    form = reader.find_form(str(step["action"]))
    if "who" in proposed and (form is None or form.takes_who):
        return {"who": proposed["who"], **step}
    return step
