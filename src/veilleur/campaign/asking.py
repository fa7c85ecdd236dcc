"""The questions that an action is waiting for, put into a form that can be stored and shown."""

import os
from collections.abc import Hashable, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import islice

from msgspec.structs import replace

from veilleur.base import limits
from veilleur.base.errors import Phrase, VeilleurError, phrase
from veilleur.base.pools import d20_in, pool_text
from veilleur.campaign.records import StoredQuestion
from veilleur.engine.look_ahead import open_questions
from veilleur.engine.play import Asked, NeedsAnswer, PlayTable, Policy
from veilleur.game.answers import Answer, EarlyAnswer
from veilleur.game.questions import Answerer, Draw, Question, Spend, Throw, Total, chances_of
from veilleur.model.party import Character

_MOST_WAYS_SHOWN = 24
_ROLLS_LOOKED_AHEAD = 12


def store_questions(
    needs: NeedsAnswer, early: Sequence[EarlyAnswer], policy: Policy, known: Sequence[StoredQuestion] = ()
) -> list[StoredQuestion]:
    """Return the question at which an order has stopped, then the others that are open. The `known` keep their ids."""
    by_key = {question.key: question for question in known}
    asked = open_questions(needs, early, policy)
    questions = []
    for each in asked:
        old = by_key.get(each.key)
        if old and not isinstance(each.question, Spend):
            questions.append(replace(old, then=[], helpers=_helpers(each, needs)))
        else:
            questions.append(_stored(each, old.id if old else os.urandom(6).hex(), needs, early))
    awaited = {character.id for each in asked for character in each.characters}
    if not asked[0].characters:  # it is one roll for all, whose event is about nobody
        awaited.add(0)
    then = _rolls_to_follow(needs, early, awaited)
    return [replace(questions[0], can_stop=needs.can_stop, then=then), *questions[1:]]


def _stored(asked: Asked, question_id: str, needs: NeedsAnswer, early: Sequence[EarlyAnswer]) -> StoredQuestion:
    question = asked.question
    stored = StoredQuestion(
        id=question_id,
        key=asked.key,
        kind=question.kind,
        title=asked.title,
        at=asked.elapsed,
        who=[character.id for character in asked.characters],
        mentions=[other.id for other in asked.mentioned],
        secret=asked.secret or any(character.hidden for character in (*asked.characters, *asked.mentioned)),
        only_owner_hidden=_is_only_owner_hidden(asked),
        modifiers=question.modifiers,
        added=question.bonus if question.layout == Question.layout else 0,
        formula=getattr(question, "formula", ""),
        difficulty=getattr(question, "difficulty", None),
        results=[result.value for result in question.results or ()],
        chances=_chances(question),
        helpers=_helpers(asked, needs),
    )
    if isinstance(question, Total):
        return replace(stored, added_if_bare=question.added_if_bare)
    if isinstance(question, Draw):
        return replace(stored, count=question.size, stock=dict(question.bag))
    if isinstance(question, Spend):
        ways = list(islice(question.ways(), _MOST_WAYS_SHOWN))
        bought = [(way, _chances_bought(asked, way, needs, early)) for way in ways]
        believed = [needs.table.rules.as_players_know(needs.table.characters[each]) for each in stored.who]
        if believed == [needs.table.characters[each] for each in stored.who]:
            return replace(stored, stock=dict(question.most), ways=bought)
        as_known = [(way, _chances_bought(asked, way, needs, early, believed)) for way in ways]
        return replace(stored, stock=dict(question.most), ways=bought, ways_as_known=as_known)
    if isinstance(question, Throw) and question.dice:
        low, high = question.bounds
        die = d20_in(question.dice)
        stored = replace(stored, dice=pool_text(question.dice), low=low, high=high)
        return replace(stored, edge=die.edge, with_edges=_with_edges(question, die.edge)) if die else stored
    return stored


def _with_edges(question: Throw[Hashable], given: str | None) -> dict[str, list[dict[str, str]]]:
    """Return the chances of a d20 with each edge that an answer can give it, besides the one that it has."""
    chances = {}
    for advantage, disadvantage in ((True, False), (False, True), (True, True)):
        changed = question.with_advantage(advantage=advantage, disadvantage=disadvantage)
        die = d20_in(changed.dice)
        if die and die.edge and die.edge != given:
            chances[die.edge] = _chances(changed)
    return chances


def _helpers(asked: Asked, needs: NeedsAnswer) -> dict[str, Phrase]:
    if asked.offer is None:
        return {}
    return {each.name: phrase(asked.offer.label, by=each.name) for each in needs.table.helpers_for(asked)}


def _is_only_owner_hidden(asked: Asked) -> bool:
    if asked.question.answered_by is Answerer.HELPER:
        owners = asked.mentioned
    else:
        owners = list(asked.characters)
    hidden = {each.id for each in (*asked.characters, *asked.mentioned) if each.hidden}
    return not asked.secret and bool(hidden) and hidden == {each.id for each in owners}


@lru_cache(maxsize=1_024)  # each answer has the other players' choices priced again
def _chances(question: Question[Hashable]) -> list[dict[str, str]]:
    return [{result: str(chance) for result, chance in each.items()} for each in chances_of(question)]


class _TrialTable(PlayTable):
    """Plays on with the program's dice and spends nothing, for a run that is thrown away."""

    questions_left = _ROLLS_LOOKED_AHEAD
    choice: Asked | None = None
    """If this is set, the trial stops at the first roll that follows it for the one who has made it."""

    def must_ask(self, asked: Asked) -> bool:
        self.questions_left -= 1
        if self.questions_left < 0 or isinstance(asked.question, Total):
            return True
        if self.choice is None or isinstance(asked.question, Spend) or self.early[0].used_as is None:
            return False
        return not {each.id for each in asked.characters}.isdisjoint(each.id for each in self.choice.characters)


def _chances_bought(
    choice: Asked,
    way: dict[str, int],
    needs: NeedsAnswer,
    early: Sequence[EarlyAnswer],
    believed: Sequence[Character] = (),
) -> dict[str, str]:
    """Return the spender's chances in the roll that follows, if those who have yet to choose spend nothing."""
    spending = EarlyAnswer(key=choice.key, answer=Answer(roll=way), given_after=0)
    trial = _TrialTable.copy_of(needs.table, needs.answers_within_rule, [spending, *early], Policy.NEVER_ASK)
    trial.characters.update({each.id: each for each in believed})
    trial.choice, trial.questions_left = choice, 3 * limits.OPEN_QUESTIONS
    try:
        then = trial.play_on()
    except VeilleurError:
        return {}
    if isinstance(then, NeedsAnswer):
        spenders = {character.id for character in choice.characters}
        for character, chances in zip(then.characters, _chances(then.question), strict=False):
            if character.id in spenders:
                return chances
    return {}


def _rolls_to_follow(needs: NeedsAnswer, early: Sequence[EarlyAnswer], awaited: set[int]) -> list[Phrase]:
    """Return the first roll of each character who is not awaited and has not answered yet."""
    trial = _TrialTable.copy_of(needs.table, needs.answers_within_rule, early, Policy.NEVER_ASK)
    with suppress(VeilleurError):
        trial.play_on()
    titles: dict[int, Phrase] = {}
    for event in trial.events[len(needs.events) :]:
        if event.code == "roll" and event.who not in awaited and event.values.get("by_program"):
            about = {**event.values["about"], "who": [event.name], "gender": event.gender}
            titles.setdefault(event.who, Phrase(f"ask.{event.values['ask']}", about))
    return list(titles.values())
