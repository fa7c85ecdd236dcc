"""The side of the table that the engine sees: it holds the party while an order is played."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from veilleur.base import limits
from veilleur.base.calendar import DiceDuration
from veilleur.base.dice import evaluate, split_constant
from veilleur.base.errors import Refused
from veilleur.base.formula import Formula
from veilleur.base.pools import Pool
from veilleur.game.actions import AnyParty, AnyTable, PhaseOn
from veilleur.game.questions import ADDED, ONE_OFF, Question, R, Roll, Spend
from veilleur.game.ruleset import AnyRules
from veilleur.game.table import Table
from veilleur.model.ailments import ENGINE_SIGNALS, SET_CHANGED, Ailment
from veilleur.model.party import Character, Signal
from veilleur.model.placed_timers import with_placed_timers, with_plain_timers
from veilleur.model.presence import are_together, group_key
from veilleur.model.scene import Fight, Scene
from veilleur.model.turns import without_own_place

Shared = tuple[Struct, tuple[Signal, ...], Scene]
"""What all characters share: the world, the signals of the present instant, and the scene."""
QuietStretches = dict[Hashable, tuple[dict[int, Character], Struct]]
"""The characters and the world at the end of a stretch of time, by how it began."""


def shared_in(party: AnyParty) -> Shared:
    """Return what the characters of a party share."""
    return party.world, party.signals, party.scene


def with_signal(rules: AnyRules, signals: tuple[Signal, ...], new: Signal) -> tuple[Signal, ...]:
    """Return an instant's signals with one more, and without those that another outweighs."""
    if new.code in ENGINE_SIGNALS:
        return signals if new in signals else (*signals, new)
    kept = []
    for old in signals:
        if old.code not in ENGINE_SIGNALS and group_key(old.group) == group_key(new.group):
            if rules.world_rules.outweighs(old, new):
                return signals
            if rules.world_rules.outweighs(new, old):
                continue
        kept.append(old)
    return *kept, new


def with_gm_override(question: Question[R], modifier: int, force: str | None) -> Question[R]:
    """Return the question with the GM's one-off modifier, and with their forced result if it is one of its own."""
    if modifier:
        question = replace(question, modifiers=(*question.modifiers, (ONE_OFF, modifier)))
    if force and question.results and force in list(question.results):
        question = replace(question, forced=force)
    return question


def _is_tied_alike(one: Ailment, other: Ailment) -> bool:
    return (one.source, one.is_held, one.is_in_grip) == (other.source, other.is_held, other.is_in_grip)


def _breaks_a_tie(rules: AnyRules, before: Character, after: Character) -> bool:
    """Tell whether a rule has made a source let go, or has left one with a bearer less."""
    if after.concentration and not after.is_in_play:
        return True
    if after.has_grip and not (after.is_in_play and rules.ailments.can_hold(after)):
        return True
    return any(
        old.needs_source and not any(_is_tied_alike(old, new) for new in after.ailments) for old in before.ailments
    )


_formula_of = lru_cache(maxsize=256)(Formula)


@lru_cache(maxsize=1_024)
def roll_with_constant(code: str, pool: Pool, constant: int) -> Roll:
    """Return the question for dice such as `2d6+1`."""
    return Roll(code=code, dice=pool, modifiers=((ADDED, constant),) if constant else ())


class EngineTable(Table[Any, Any, Any]):
    """Play, exact odds and sampling each have a subclass, which says how a question gets its result."""

    signals: tuple[Signal, ...]
    heeds_reminders = False
    """A reminder stops the clock in real play, and odds pass over it."""
    quiet_stretches: QuietStretches | None = None
    """A table that keeps no journal may be given a dict, in which `quiet_stretches.py` remembers them."""
    readings = 0
    """How many times a question has been asked, or the date read."""

    def __init__(self, rules: AnyRules, party: AnyParty) -> None:
        self.rules = rules
        self.clock_runs = False
        self.clock_has_run = False
        self.stops_when_worse = False
        self.worsened: set[int] = set()
        """The heroes who have got worse. If there is any, the clock stops at the end of this instant."""
        self.longest_idle_period = 0
        """No slower beat sleeps, even if it changes nothing."""
        self.tells_only_news = False
        """The order is a journey, whose routine is folded away in the journal."""
        self.group: str | None = None
        """The group of the character whose rule is running, to which its signals go."""
        self.set_override(0, None)
        self.load(party)

    @property
    def world(self) -> Any:
        return self._world

    def set_world(self, world: Any) -> None:
        self._world = world

    @property
    def elapsed(self) -> int:
        self.readings += 1
        return self._elapsed

    @property
    def now(self) -> int:
        return self._party.start + self.elapsed

    @property
    def everyone(self) -> tuple[int, ...]:
        return tuple(self.characters)

    @property
    def has_rolls_in_hand(self) -> bool:
        """Tell whether people have already given the answer to the next question."""
        return False

    def variables_of(self, character: Character) -> dict[str, int]:
        """Return the value of each word that dice can use. A player's own dice must not read a secret out."""
        return self.rules.variables_of(self.rules.as_players_know(character) if self.by_player else character)

    def company_of(self, character_id: int) -> tuple[int, ...]:
        beside = self.characters[character_id]
        return tuple(each.id for each in self.characters.values() if are_together(each, beside))

    def is_foe(self, character_id: int) -> bool:
        return self.characters[character_id].foe

    def companion(self, character_id: int) -> Any:
        return self.characters.get(character_id)

    def is_fighting(self, character: Character) -> bool:
        return self.scene.fight is not None and self.scene.fight.place_of(character.id) is not None

    def ask(self, question: Question[R], /, *characters: Character, **about: object) -> R:
        self.readings += 1
        if self.modifier or self.force:
            question = self._overridden(question)
        return self.answer(question, characters, about)

    def roll(self, code: str, character: Character | None, amount: int | Formula | str, /, **about: object) -> int:
        if isinstance(amount, int):
            return amount
        formula = _formula_of(amount) if isinstance(amount, str) else amount
        concerned = () if character is None else (character,)
        variables = self.variables_of(character) if character is not None and formula.has_words else {}
        expression = formula.expression
        simple = split_constant(expression, variables)
        if simple is not None:
            value = self.ask(roll_with_constant(code, *simple), *concerned, **about)
        else:

            def throw(pool: Pool) -> int:
                return self.ask(Roll(code=code, dice=pool, formula=formula.text), *concerned, **about)

            value = evaluate(expression, throw, variables)
            self.tell("worked_out", character, formula=formula.text, value=value)
        return max(0, min(value, limits.NUMBER))

    def roll_duration(
        self, code: str, character: Character | None, duration: int | DiceDuration, /, **about: object
    ) -> int:
        if isinstance(duration, int):
            return duration
        unit = self.rules.calendar(self.options).round if duration.is_in_rounds else duration.unit
        return min(self.roll(code, character, duration.dice, **about) * unit, limits.WAIT_SECONDS)

    def tell(self, code: str, character: Character | None = None, /, *, ago: int = 0, **values: object) -> None:
        """Do nothing: only real play keeps a journal."""

    def signal(self, code: str, strength: int = 0, name: str | None = None) -> None:
        self.add_signal(Signal(code, strength, self.secret, self.group, name))

    def add_signal(self, signal: Signal) -> None:
        """Keep a signal, the game's or the engine's own, until it is dispatched."""
        self.signals = with_signal(self.rules, self.signals, signal)

    @contextmanager
    def secretly(self, secret: bool = True) -> Iterator[None]:
        before = self.secret
        self.secret = before or secret
        try:
            yield
        finally:
            self.secret = before

    def answer(self, question: Question[R], characters: tuple[Character, ...], about: Mapping[str, object]) -> R:
        """Return the result of a question. This is what each kind of table does in its own way."""
        raise NotImplementedError

    def set_override(self, modifier: int, force: str | None) -> None:
        """Apply the GM's modifier and forced result to every test from now on."""
        self.modifier = modifier
        self.force = force
        self.force_was_used = False
        self.has_tested = False
        self._has_rolled_amount = False

    def _overridden(self, question: Question[R]) -> Question[R]:
        if question.results is None:
            if not isinstance(question, Spend):
                self._has_rolled_amount = True
            return question
        question = with_gm_override(question, self.modifier, self.force)
        self.has_tested = True
        if question.forced:
            self.force_was_used = True
        return question

    def check_override_was_used(self) -> None:
        """Refuse an order whose forced result or modifier has found no test to apply to: it was surely a slip."""
        if self.force and not self.force_was_used:
            raise Refused("force_unused", result=self.force)
        if self.modifier and self._has_rolled_amount and not self.has_tested:
            raise Refused("modifier_unused")

    def load(self, party: AnyParty) -> None:
        """Go on from this state of the party."""
        self._party = party
        self._world = party.world
        self._elapsed = party.elapsed
        self.options = party.options
        self.signals = party.signals
        self.scene = party.scene
        self.characters: dict[int, Character] = {character.id: character for character in party.characters}

    def party(self) -> AnyParty:
        """Return the party as it now stands."""
        characters = tuple(self.characters.values())
        return replace(
            self._party,
            characters=characters,
            world=self._world,
            elapsed=self._elapsed,
            signals=self.signals,
            scene=self.scene,
        )

    def move_to(self, elapsed: int) -> None:
        """Set the clock. The characters' timers are the scheduler's to run."""
        self._elapsed = elapsed

    def shared(self) -> Shared:
        """Return all that the characters share, without counting that as a look at it."""
        return self._world, self.signals, self.scene

    def restore_shared(self, shared: Shared) -> None:
        """Put back all that the characters share."""
        self._world, self.signals, self.scene = shared

    def set_fight(self, fight: Fight | None) -> None:
        """Change the order of the fight, or end it."""
        self.scene = replace(self.scene, fight=fight)

    def those_who_may(self, test: Callable[[Character], bool]) -> tuple[int, ...]:
        """Return the ids of those of whom something holds. Odds add all whose state is uncertain."""
        return tuple(each.id for each in self.characters.values() if test(each))

    def is_in_play(self, character_id: int) -> bool:
        """Tell whether a character is in the party, alive and on stage. For odds, this costs less than `companion`."""
        return character_id in self.characters and self.characters[character_id].is_in_play

    def is_dead(self, character_id: int) -> bool:
        """Tell whether one of the party is dead. For odds, this costs less than `companion`."""
        return self.characters[character_id].dead

    def begin(self) -> None:
        """Note that a rule is about to run."""

    def new_line(self) -> None:
        """Have what is told from now on start a line of its own in the journal."""

    def count_idle_beats(self, bearer: Character, ailment: Ailment, beats: int) -> None:
        """Note some beats that were not played, since they change nothing."""

    def tell_idle_beats(self) -> None:
        """Tell how many there were in the whole order."""

    def abandon(self) -> None:
        """Forget what was told and changed since `begin`."""

    def for_rule(self, character: Character) -> Character:
        """Return a stored character as the rule that is about to change them must get them."""
        self.group = character.group
        if self.scene.fight is None:
            return character
        return with_placed_timers(character, self.scene.fight)

    def as_stored(self, character: Character) -> Character:
        """Return what is stored of a character that a rule has returned. Death ends their ailments."""
        if character.dead and character.ailments:
            lasting = self.rules.ailments.kept_by_the_dead
            kept = tuple(
                each
                for each in character.ailments
                if each.kind in lasting and not (each.is_held or each.until or each.turn)
            )
            character = self.rules.effects.on_modified(character, replace(character, ailments=kept), self)
        if _breaks_a_tie(self.rules, self.characters.get(character.id, character), character):
            self.signal(SET_CHANGED)
        fight = self.scene.fight
        if fight is None:
            return character
        if character.offstage and fight.place_of(character.id):
            self.set_fight(fight.without(character.id))
            character = without_own_place(character, fight.round_seconds)
        return with_plain_timers(character, fight.current)

    def commit(self, character: Character) -> None:
        """Take in the character that a rule has returned."""
        self.characters[character.id] = self.as_stored(character)


EnginePhase = PhaseOn[Character, EngineTable]


def engine_side(table: AnyTable) -> EngineTable:
    """Return the engine's side of a table. It is for the engine's own rules, when a game or a due calls them."""
    assert isinstance(table, EngineTable)
    return table
