"""The questions that can be put at once, since no answer that is still awaited bears on them.

An action is always played in party order. When it stops at one character's question, it is tried on a copy of the
table with that character set aside, to see what the others will be asked at this same instant. A rule that looks at
someone who is set aside, or at a world that their rule may yet change, has to wait for its turn.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from veilleur.base import limits
from veilleur.base.errors import VeilleurError
from veilleur.engine.ailments import Beat
from veilleur.engine.idle_beats import sleepers_at_table, with_beat_in
from veilleur.engine.orders import run_rule
from veilleur.engine.play import Asked, NeedsAnswer, PlayTable, Policy
from veilleur.engine.scheduler import dispatch_signals, next_among, next_due, resolve
from veilleur.engine.ties import has_set_changed
from veilleur.game.actions import AdvanceClock, AnyDue, Deferred, EditParty, Together
from veilleur.game.answers import Answer, EarlyAnswer, take_answer
from veilleur.game.questions import Spend
from veilleur.model.party import Character, Nothing

_MOST_RULES_TRIED = 10 * limits.OPEN_QUESTIONS


class _Unknown(Exception):
    """The rest of a rule depends on an answer that has not been given."""


def open_questions(needs: NeedsAnswer, early: Sequence[EarlyAnswer], policy: Policy) -> list[Asked]:
    """Return the question at which an order has stopped, then the others that can be answered already."""
    table = _LookAhead.copy_of(needs.table, needs.answers_within_rule, early, policy)
    table.found = {needs.key: needs}
    with suppress(VeilleurError):  # the action will be refused before it gets any further
        table.look()
    return list(table.found.values())[: limits.OPEN_QUESTIONS]


class _LookAhead(PlayTable):
    """Runs the rules of one instant as far as the answers so far allow, and notes each question that it meets."""

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.found: dict[str, Asked] = {}
        self.set_aside: set[int] = set()
        self.rules_tried = 0
        self.world_is_in_doubt = False
        """The running rule has read a world that an earlier one may yet change."""
        self.choice_is_assumed = False
        """The running rule has gone past a choice that is still awaited, to find the other players' choices."""

    @property
    def world(self) -> Any:
        if self.set_aside and self.rules.world is not Nothing:
            self.world_is_in_doubt = True
        return self._world

    def companion(self, character_id: int) -> Any:
        if character_id in self.set_aside:
            raise _Unknown
        return super().companion(character_id)

    def next_answer(self, asked: Asked) -> Answer:
        if self.given:
            return take_answer(self.given, asked.question, asked.offer)
        # A choice is put even if what there is to spend is in doubt: if it runs short, it is put again.
        is_choice = isinstance(asked.question, Spend)
        if not is_choice and (self.world_is_in_doubt or self.choice_is_assumed or not asked.characters):
            raise _Unknown
        borne = [each for one in asked.characters for each in one.ailments]
        if any(each.needs_source and each.source in self.set_aside for each in borne):
            raise _Unknown
        early = self.take_early_answer(asked)
        if early:
            return early
        if self.must_ask(asked):
            self.found.setdefault(asked.key, asked)
        if not is_choice:
            raise _Unknown
        self.choice_is_assumed = True
        return Answer(roll={})

    def look(self) -> None:
        """Try the rules that the order has left at this instant."""
        order, moves = self.order_in_play.order, self.order_in_play.moves
        if isinstance(moves[0], AdvanceClock):
            self._try_dues()
            return
        for move in moves:
            if isinstance(move, AdvanceClock | Deferred | EditParty) or self._has_seen_enough():
                return
            if self.set_aside.isdisjoint(move.who or ()):
                self._try(partial(run_rule, move, order, self), move.who or ())
            elif isinstance(move, Together):
                self.set_aside.update(move.who or ())

    def _try_dues(self) -> None:
        concerned = []
        for character in self.characters.values():
            due = next_due(self.rules, character, self.options, self.scene.fight)
            if due and due.seconds == 0:
                concerned.append(character.id)
        if not concerned or has_set_changed(self.signals):
            self._try(partial(dispatch_signals, self), self.everyone)
        del concerned[2 * limits.OPEN_QUESTIONS :]
        while not self._has_seen_enough():
            others = [self.characters[each] for each in concerned if each not in self.set_aside]
            first = next_among(self, others, signals=())
            if first is None or first.slot.seconds or first.due is None or first.character is None:
                return
            self._try_due(first.due, first.character)

    def _try_due(self, due: AnyDue, character: Character) -> None:
        rule, sleepers = due.rule, sleepers_at_table(character, self)
        if isinstance(rule, Beat) and rule.position in sleepers:  # its dice will not be asked for
            self.characters[character.id] = with_beat_in(character, rule.position, sleepers[rule.position])
        else:
            self._try(partial(resolve, due, character, self), [character.id])

    def _has_seen_enough(self) -> bool:
        if has_set_changed(self.signals):  # its end comes first, and may bear on anyone
            return True
        return len(self.found) >= limits.OPEN_QUESTIONS or self.rules_tried >= _MOST_RULES_TRIED

    def _try(self, rule: Callable[[], None], character_ids: Sequence[int]) -> None:
        """Run a rule, and set its characters aside unless it has got to its end on sure ground."""
        self.rules_tried += 1
        self.world_is_in_doubt = self.choice_is_assumed = False
        self.begin()
        try:
            rule()
            is_sure = not (self.world_is_in_doubt or self.choice_is_assumed)
        except _Unknown:
            is_sure = False
        if not is_sure:
            self.abandon()
            self.set_aside.update(character_ids)
