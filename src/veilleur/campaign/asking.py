"""A question that has stopped an action, put into a form that can be stored and shown."""

import os
from collections.abc import Hashable, Sequence
from contextlib import suppress
from itertools import islice

from msgspec.structs import replace

from veilleur.campaign.records import StoredQuestion
from veilleur.core.actions import AnyParty, Order
from veilleur.core.answers import Answer
from veilleur.core.dice import pool_text
from veilleur.core.errors import Phrase, VeilleurError
from veilleur.core.play import NeedsAnswer, PlayTable, Policy, play_order
from veilleur.core.questions import Answerer, Draw, Question, Spend, Throw, chances_of
from veilleur.core.ruleset import AnyRules

_MOST_WAYS_SHOWN = 24
_ROLLS_LOOKED_AHEAD = 12


def store_question(needs: NeedsAnswer, rules: AnyRules, party: AnyParty, order: Order) -> StoredQuestion:
    """Return the question at which an order has stopped, with its chances and what is likely to follow."""
    question = needs.question
    stored = StoredQuestion(
        id=os.urandom(6).hex(),
        kind=question.kind,
        title=needs.title,
        at=needs.elapsed,
        who=[character.id for character in needs.characters],
        mentions=[other.id for other in needs.mentioned],
        secret=needs.secret or any(character.hidden for character in (*needs.characters, *needs.mentioned)),
        only_owner_hidden=_is_only_owner_hidden(needs),
        can_stop=needs.clock_runs,
        modifiers=question.modifiers,
        added=question.bonus if question.layout == Question.layout else 0,
        formula=getattr(question, "formula", ""),
        difficulty=getattr(question, "difficulty", None),
        results=[result.value for result in question.results or ()],
        chances=_chances(question),
        then=_rolls_to_follow(needs, rules, party, order),
    )
    if isinstance(question, Draw):
        return replace(stored, count=question.size, stock=dict(question.bag))
    if isinstance(question, Spend):
        ways = [
            (way, _chances_bought(stored.who, rules, party, order, [*needs.answers, Answer(roll=way)]))
            for way in islice(question.ways(), _MOST_WAYS_SHOWN)
        ]
        return replace(stored, stock=dict(question.most), ways=ways)
    if isinstance(question, Throw) and question.dice:
        low, high = question.bounds
        return replace(stored, dice=pool_text(question.dice), low=low, high=high)
    return stored


def _is_only_owner_hidden(needs: NeedsAnswer) -> bool:
    if needs.question.answered_by is Answerer.HELPER:
        owners = needs.mentioned
    else:
        owners = list(needs.characters)
    hidden = {each.id for each in (*needs.characters, *needs.mentioned) if each.hidden}
    return not needs.secret and bool(hidden) and hidden == {each.id for each in owners}


def _chances(question: Question[Hashable]) -> list[dict[str, str]]:
    return [{result: str(chance) for result, chance in each.items()} for each in chances_of(question)]


def _chances_bought(
    spenders: Sequence[int], rules: AnyRules, party: AnyParty, order: Order, answers: list[Answer]
) -> dict[str, str]:
    """Return the spender's chances in the roll that follows, if those who choose after them spend nothing."""
    while True:
        try:
            then = play_order(rules, party, order, answers)
        except VeilleurError:
            return {}
        if not isinstance(then, NeedsAnswer):
            return {}
        if not isinstance(then.question, Spend):
            break
        answers = [*answers, Answer(roll={})]
    for character, chances in zip(then.characters, _chances(then.question), strict=False):
        if character.id in spenders:
            return chances
    return {}


def _rolls_to_follow(needs: NeedsAnswer, rules: AnyRules, party: AnyParty, order: Order) -> list[Phrase]:
    """Return the first roll of each other character, from a trial run that is thrown away."""
    trial = PlayTable(rules, party, [*needs.answers, *[Answer()] * _ROLLS_LOOKED_AHEAD], Policy.ASK_ALL)
    with suppress(VeilleurError):
        trial.play(order)
    asked = {character.id for character in needs.characters}
    titles: dict[int, Phrase] = {}
    for event in trial.events[len(needs.events) :]:
        if event.code == "roll" and event.who not in asked:
            about = {**event.values["about"], "who": [event.name], "gender": event.gender}
            titles.setdefault(event.who, Phrase(f"ask.{event.values['ask']}", about))
    return list(titles.values())
