"""What a fight leaves behind: the foes who are down, and the conditions and effects that can go with it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial

from msgspec import Struct

from veilleur.base.calendar import MINUTE
from veilleur.base.errors import Phrase, phrase
from veilleur.engine.ailments import end_ailments
from veilleur.engine.table import EngineTable
from veilleur.game.actions import AnyTable
from veilleur.game.questions import Question, R
from veilleur.game.ruleset import AnyRules
from veilleur.model.ailments import Ailment, AilmentKind
from veilleur.model.party import Character, Party

BREATHER = 5 * MINUTE
"""Ruling: what would run out within this time is over by when the party has got its breath back."""


class Leftover(Struct, frozen=True, kw_only=True):
    """A condition or an effect that the GM can end with the fight. It stands for every gain of its name."""

    name: str
    word: str | None
    """Its key in the catalogue, worded as `value.WORD`, unless it is the GM's own."""
    left: int | None
    """The time until its last gain runs out, if all of them do."""
    secret: bool
    is_of_the_fight: bool
    end: Callable[[Character, AnyTable], Character]

    @property
    def label(self) -> Phrase | str:
        """Return what names it in a sentence."""
        return phrase("word", word=self.word) if self.word else self.name


def is_down(rules: AnyRules, character: Character, options: Struct) -> bool:
    """Tell whether a character is dead, or has fallen."""
    return character.dead or rules.status(character, options)["state"] in rules.recap.fallen_states


def leftovers(rules: AnyRules, character: Character) -> Iterator[Leftover]:
    """Yield what can be ended for a character. Poisons, diseases, bleeding and hunger are for care, and never here."""
    for own in rules.fights.own_conditions(character):
        is_brief = own.lasting.left is not None and own.lasting.left <= BREATHER
        yield Leftover(
            name=own.name,
            word=own.name,
            left=own.lasting.left,
            secret=own.lasting.as_known() is None,
            is_of_the_fight=is_brief,
            end=own.end,
        )
    for name in dict.fromkeys(ailment.name for ailment in character.ailments):
        gains = _gains_of(name, character)
        if not gains:
            continue
        ends = [gain.left for gain in gains if gain.left is not None]
        yield Leftover(
            name=name,
            word=gains[0].record.word,
            left=max(ends) if len(ends) == len(gains) else None,
            secret=not any(gain.as_known() for gain in gains),
            is_of_the_fight=all(_is_of_the_fight(rules, character, gain) for gain in gains),
            end=partial(_end_gains, name),
        )


def _gains_of(name: str, character: Character) -> list[Ailment]:
    """Return the conditions and the GM's effects of a name. An effect that is a word is hunger or thirst."""
    return [
        each
        for each in character.ailments
        if each.name == name
        and (each.kind is AilmentKind.CONDITION or (each.kind is AilmentKind.EFFECT and not each.record.is_word))
    ]


def _end_gains(name: str, character: Character, table: AnyTable) -> Character:
    # The secret ones go first, so that the end is told once.
    return end_ailments(character, sorted(_gains_of(name, character), key=lambda gain: not gain.secret), table)


def _is_of_the_fight(rules: AnyRules, character: Character, gain: Ailment) -> bool:
    """Whatever still has something to do to its bearer is left to run, however short it is."""
    record = gain.record
    if gain.is_dormant or record.keeps_orders or record.spreads or rules.fights.is_part_of_harm(character, gain):
        return False
    if gain.until:
        return True
    if gain.left is not None:
        return gain.left <= BREATHER
    return gain.kind is AilmentKind.CONDITION and gain.name in rules.fights.passing_conditions


def ended_by_default(rules: AnyRules, character: Character, options: Struct) -> tuple[list[Leftover], Character]:
    """Return what goes with the fight unless the GM says otherwise, and the character as that would leave them.

    Each is tried first. One stays if its end asks for a roll, harms its bearer, or wakes someone who is down.
    """
    ended = []
    for leftover in leftovers(rules, character):
        after = _tried(leftover, rules, character, options) if leftover.is_of_the_fight else None
        if after is None or rules.is_worse(character, after, options):
            continue
        if is_down(rules, after, options) == is_down(rules, character, options):
            ended.append(leftover)
            character = after
    return ended, character


def can_be_ended(leftover: Leftover, rules: AnyRules, character: Character, options: Struct) -> bool:
    """Tell whether ending it would be of any use: the game gives back at once what a wound or a disease keeps up."""
    after = _tried(leftover, rules, character, options)
    return after is None or not _gains_of(leftover.name, after)


def end_leftovers(ended: Iterable[Leftover], character: Character, table: AnyTable) -> Character:
    """End these for a character, for as long as they live."""
    for leftover in ended:
        if not character.dead:
            character = leftover.end(character, table)
    return character


class _RollNeeded(Exception):
    """Carries a trial out of a rule that asks a question."""


class _Trial(EngineTable):
    """A table that keeps nothing, and answers nothing."""

    def answer(self, question: Question[R], characters: Sequence[Character], about: Mapping[str, object]) -> R:
        raise _RollNeeded


def _tried(leftover: Leftover, rules: AnyRules, character: Character, options: Struct) -> Character | None:
    """Return a character as they would be without it, or None if that hangs on a roll."""
    alone = Party(start=0, options=options, world=rules.world(), characters=(character,))
    try:
        return leftover.end(character, _Trial(rules, alone))
    except _RollNeeded:
        return None
