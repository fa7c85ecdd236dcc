"""A waiting question, and what a request did, in words."""

import re
from fractions import Fraction
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from veilleur.campaign.records import Receipt, StoredQuestion
from veilleur.game.answers import EarlyAnswer
from veilleur.parsing.steps import PROPOSED_BY
from veilleur.views.proposals import sentence_of
from veilleur.views.steps import describe_played, signed
from veilleur.wording.journal import Line, lines_of, player_form, terms_of
from veilleur.wording.translator import Translator, capital

_KEPT_DICE = re.compile(r"k(?P<end>[hl])(?P<kept>[0-9]+)")
_D20 = re.compile(r"\b(?:1d20|2d20k[hl]1)\b")


class Way(Struct, frozen=True, kw_only=True):
    """One way to spend, and what it buys."""

    spend: dict[str, int]
    label: str
    chances: dict[str, str]


class Edge(Struct, frozen=True, kw_only=True):
    """How a d20 is asked once the answer has added an advantage, a disadvantage or both."""

    prompt: str
    chances: tuple[dict[str, str], ...]


class Question(Struct, frozen=True, kw_only=True):
    """What an action is waiting for."""

    id: str
    kind: str
    """dice, draw, spend or total."""
    who: tuple[str, ...]
    when: str
    text: str
    prompt: str
    arithmetic: str
    dice: str
    low: int | None
    high: int | None
    count: int
    """How many gems to draw."""
    stock: dict[str, int]
    """What the bag holds, or the most that can be spent."""
    results: tuple[str, ...]
    """What can be forced."""
    chances: tuple[dict[str, str], ...]
    """For each of `who`, each result's chance, as a fraction."""
    ways: tuple[Way, ...]
    then: tuple[str, ...]
    """The other characters' rolls that are likely to follow."""
    can_stop: bool
    secret: bool
    helpers: dict[str, str] = {}
    """By name, those who could replace this test with their own, and the offer in words. Answer with `by`."""
    added_if_bare: str = ""
    """For a total: what is added to it, in words, if it is given as `bare_total`."""
    edge: str | None = None
    """What the rules give its d20: `advantage`, `disadvantage`, or `cancelled` for both."""
    with_edges: dict[str, Edge] = {}
    """The other edges that `advantage` and `disadvantage` in an answer can bring about."""


class Outcome(Struct, frozen=True, kw_only=True):
    """What a request did."""

    kind: str
    """played, asked, undone, redone, cancelled, proposed or declined."""
    action: str
    """The action, in words."""
    lines: tuple[Line, ...]
    question: Question | None
    warnings: tuple[str, ...] = ()
    """What the GM must be told besides, such as that a backup has failed."""
    proposal: int | None = None
    """The number of the proposal that was made, accepted or dropped."""

    def __str__(self) -> str:
        told = [str(line) for line in self.lines]
        if self.question:
            told.append(self.question.text)
        return "\n".join([*(told or [self.action]), *self.warnings])


def question_view(
    stored: StoredQuestion, start: int, say: Translator, *, for_player: bool = False, odds: bool = True
) -> Question:
    """Return a question in words. A player is not told what only the GM can do with it."""
    title = stored.title
    terms = terms_of(stored.modifiers, say, title.values.get("gender"), after_dice=True)
    added_if_bare = ", ".join(terms_of(stored.added_if_bare, say, title.values.get("gender"), after_dice=True))
    if stored.difficulty is None:
        against = ""
    else:
        against = say("question.against", difficulty=stored.difficulty)
    ways = [
        Way(spend=spend, label=way_label(spend, say), chances=chances if odds else {}) for spend, chances in stored.ways
    ]
    return Question(
        id=stored.id,
        kind=stored.kind,
        who=tuple(title.values["who"]),
        when=say.clock(start + stored.at),
        text=say(player_form(title.code, say, for_player), **title.values),
        prompt=_prompt(stored, added_if_bare, say),
        arithmetic=f"{', '.join(terms)} {against}".strip(),
        dice=stored.dice,
        low=stored.low,
        high=stored.high,
        count=stored.count,
        stock=stored.stock,
        results=() if for_player else tuple(stored.results),
        chances=tuple(stored.chances) if odds else (),
        ways=tuple(ways),
        then=() if for_player else tuple(map(say.render, stored.then)),
        can_stop=stored.can_stop and not for_player,
        secret=stored.secret,
        helpers={} if for_player else {name: say.render(offer) for name, offer in stored.helpers.items()},
        added_if_bare=added_if_bare,
        edge=stored.edge,
        with_edges={
            edge: Edge(prompt=_prompt(replace(stored, edge=edge), "", say), chances=tuple(chances) if odds else ())
            for edge, chances in stored.with_edges.items()
        },
    )


def way_label(spend: dict[str, int], say: Translator) -> str:
    """Return the name of a way to spend."""
    return ", ".join(f"{capital(say.word(key))} {amount}" for key, amount in spend.items()) or say("question.nothing")


def _prompt(stored: StoredQuestion, added_if_bare: str, say: Translator) -> str:
    """Say what to roll, and what will be done with it, so that nobody adds the modifier a second time."""
    if added_if_bare:
        return say("question.final_total", added=added_if_bare)
    dice = _D20.sub(say(f"question.d20.{stored.edge}"), stored.dice, 1) if stored.edge else stored.dice
    dice = _KEPT_DICE.sub(partial(_kept_in_words, say), dice)
    if dice and stored.formula:
        return say("question.dice_of_formula", dice=dice, formula=stored.formula)
    if dice and stored.added:
        return say("question.dice_plus", dice=dice, added=stored.added)
    return say(f"question.{stored.kind}", dice=dice, count=stored.count)


def _kept_in_words(say: Translator, keeping: re.Match[str]) -> str:
    """Return the `kh3` of `4d6kh3` as a player who has never seen it can read it."""
    kept = int(keeping["kept"])
    end = "highest" if keeping["end"] == "h" else "lowest"
    return " " + say(f"question.keep_{end}" + ("" if kept == 1 else ".several"), count=kept)


def early_answer_text(early: EarlyAnswer, say: Translator) -> str:
    """Return who has answered ahead of their turn, and what."""
    shown = early.answer.roll
    if early.answer.by:
        text = say("question.left_to", by=early.answer.by)
    elif early.answer.force:
        text = say.word(early.answer.force)
    elif isinstance(shown, dict):
        text = way_label(shown, say)
    else:
        text = say.render(shown)
    return say("jump.test", who=early.who, what=text)


def chances_text(chances: dict[str, str], say: Translator) -> str:
    """Return each result with its chance, on one line."""
    return " · ".join(f"{say.word(result)} {say.percent(Fraction(chance))}" for result, chance in chances.items())


def outcome_view(receipt: Receipt, start: int, say: Translator) -> Outcome:
    """Return what a request did, as the GM is told it. A player is told the same of a proposal."""
    if receipt.kind in ("proposed", "declined"):
        action = sentence_of(receipt.step[PROPOSED_BY], receipt.step, say)
        return Outcome(kind=receipt.kind, action=action, lines=(), question=None, proposal=receipt.proposal)
    return Outcome(
        kind=receipt.kind,
        action=describe_played(receipt.step, receipt.events, say),
        lines=() if receipt.kind == "undone" else signed(lines_of(receipt.events, say, start), receipt.step, say),
        proposal=receipt.proposal,
        question=question_view(receipt.question, start, say) if receipt.question else None,
        warnings=tuple(map(say.render, receipt.warnings)),
    )
