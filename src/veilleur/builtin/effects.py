"""The built-in actions that give and end the GM's effects."""

from typing import Annotated, Any, Self

from msgspec import field
from msgspec.structs import replace

from veilleur.base.errors import InvalidInput, Refused
from veilleur.builtin.ailment_records import (
    MOST_MODIFIED,
    Difficulty,
    Word,
    lent_words,
    modifications_of,
    modifications_type,
    with_words,
)
from veilleur.builtin.ailments import EndAilment
from veilleur.builtin.giving import GivingAction
from veilleur.builtin.protocol import BuiltinAction, Context, Title
from veilleur.builtin.ready_effects import ready_effect
from veilleur.engine.effects import find_effect, gain_effect, prolong_effect
from veilleur.engine.table import EngineTable
from veilleur.engine.ties import end_concentration
from veilleur.game.kept_orders import keep, order_of
from veilleur.game.ready_effects import Casting, ReadyEffect
from veilleur.game.ruleset import AnyRules
from veilleur.game.secrets import refuse_in_secret
from veilleur.model.ailments import Ailment, AilmentKind, AilmentRecord, Modifications
from veilleur.model.kept_orders import KeptOrder
from veilleur.model.params import Duration, Hint, Kind, Param, between, params_of
from veilleur.model.party import Character

Steps = Annotated[tuple[KeptOrder, ...], Hint(kind=Kind.STEPS)]
_ONLY_IF_READY = ("dc", "amount")


class GiveEffect(BuiltinAction, GivingAction[Any, Any, Any], frozen=True, kw_only=True):
    """Gives anything that the GM names, with what it does at each beat, at its end, and to the bearer's figures.

    With the name of one of the game's ready-made effects, all that is left out is the game's.
    """

    name = "effect"
    positional = ("name", "for")
    pencil = ("name", "for", "until", "modify", "resist", "advantage", "disadvantage", "dc", "amount")
    fits_in_effect = True
    can_be_kept = True
    title: Title = field(name="name")
    duration: Annotated[Duration, Hint(low=1)] | None = field(default=None, name="for")
    dc: Difficulty | None = None
    amount: Annotated[int, between(0, MOST_MODIFIED)] | None = None
    modify: Annotated[Modifications, Hint(kind=Kind.RECORD)] = ()
    resist: tuple[Word, ...] = ()
    advantage: tuple[Word, ...] = ()
    disadvantage: tuple[Word, ...] = ()
    each: Steps = ()
    every: Annotated[Duration, Hint(low=1)] | None = None
    then: Steps = ()
    ready: ReadyEffect | None = None
    """It is no argument: the name says it."""

    @classmethod
    def params(cls, rules: AnyRules) -> tuple[Param, ...]:
        figures, words, params = rules.effects.modifiable, lent_words(rules), []
        left_out = ("ready",) if rules.effects.ready_made(rules.options()) else ("ready", *_ONLY_IF_READY)
        for param in params_of(cls):
            if param.name in left_out:
                continue
            if param.name in words:
                params += [with_words(param, words[param.name])] if words[param.name] else []
            elif param.name != "modify":
                params.append(param)
            elif figures:
                params.append(replace(param, type=modifications_type(figures), default=None, nullable=True))
        return tuple(params)

    @classmethod
    def build(cls, values: dict[str, Any], context: Context) -> Self:
        values["modify"] = modifications_of(values.get("modify"))
        for key in ("each", "then"):
            values[key] = tuple(keep(step.order) for step in values.get(key, ()))
        ready = ready_effect(context.rules, context.party.options, values["title"], values)
        asks = ready.asks if ready else ()
        if values.get("dc") is not None and "dc" not in asks:
            raise InvalidInput("effect_takes_no_dc", name=values["title"])
        if values.get("amount") is not None and "amount" not in asks:
            raise InvalidInput("effect_takes_no_amount", name=values["title"])
        action = cls(**values, ready=ready)
        if ready:
            action = action._as_ready(ready, context)
        if action.every and action.at:
            raise InvalidInput("every_or_at")
        if action.concentration and context.in_effect:
            raise InvalidInput("concentration_in_effect")
        action.check_bond(has_duration=action.duration is not None)
        return action

    def _as_ready(self, ready: ReadyEffect, context: Context) -> Self:
        """Return it with the source, the concentration and the turn that go without saying."""
        source, bearers = self.by, context.who.ids if context.who else ()
        if source is None and ready.is_on_caster and ready.concentration and len(bearers) == 1:
            source = bearers[0]
        is_held = ready.concentration and source is not None and not context.in_effect
        until = self.until or (None if self.duration else ready.until)
        return replace(self, by=source, concentration=self.concentration or is_held, until=until)

    def is_pencil_work(self, character: Character) -> bool:
        return not self.concentration

    def given(self) -> AilmentRecord:
        return AilmentRecord(
            name=self.title,
            ready=self.ready.name if self.ready else None,
            at=self.at,
            each=self.each,
            modify=self.modify,
            resist=self.resist,
            advantage=self.advantage,
            disadvantage=self.disadvantage,
            then=self.then,
        )

    def check(self, character: Character, table: EngineTable) -> None:
        """Have a step that makes no sense refused now. One that the rules forbid now may be allowed by then."""
        for order in map(order_of, (*self.each, *self.then)):
            try:
                if order:
                    order.action.check(character, table)
            except Refused:
                continue

    def apply(self, character: Character, table: EngineTable) -> Character:
        record, bond = self.given(), self.bond(character, table)
        old = find_effect(character, self.title, record.ready, only_known=table.by_player)
        is_only_a_new_end = (self.duration or self.until) and self.dc is None and self.amount is None
        if self.ready and not (old and is_only_a_new_end and not self.resist):
            return self._cast(self.ready, character, table)
        if old and not (record.weighs_on_bearer or record.keeps_orders):
            return prolong_effect(character, old, self.duration, bond, table)
        if self.each and not self.at:
            record = replace(record, every=self.every or table.rules.calendar(table.options).round)
        return gain_effect(character, record, self.duration, bond, table)

    def _cast(self, ready: ReadyEffect, character: Character, table: EngineTable) -> Character:
        casting = Casting(name=ready.name, by=self.by, dc=self.dc, amount=self.amount, resist=self.resist)
        record = table.rules.effects.cast(casting, character, table)
        if record is None:
            return character
        record = replace(record, name=self.title, ready=ready.name)
        seconds = None if self.until else self.duration or ready.lasts
        character = gain_effect(character, record, seconds, self.bond(character, table), table)
        with table.secretly():
            if "dc" in ready.asks and self.dc is None:
                table.tell("cast_without_dc", character)
            if ready.concentration and not self.concentration:
                table.tell("cast_without_caster", character)
        return character


class EndEffect(EndAilment, frozen=True, kw_only=True):
    """Ends an effect now, as its time would. It does nothing where there is none."""

    name = "end_effect"

    def ended(self, character: Character, table: EngineTable) -> list[Ailment]:
        return [each for each in super().ended(character, table) if each.kind is AilmentKind.EFFECT][:1]


class EndConcentration(BuiltinAction, frozen=True, kw_only=True):
    """Ends the set that a character holds, on all its bearers. It does nothing where there is none."""

    name = "end_concentration"
    pencil = ()
    fits_in_effect = True

    def check(self, character: Character, table: EngineTable) -> None:
        if character.concentration and not character.concentration.secret:
            refuse_in_secret(replace(character, foe=False), table)  # a foe's set may well be on a hero's card

    def apply(self, character: Character, table: EngineTable) -> Character:
        if character.concentration is None:
            with table.secretly():
                table.tell("not_concentrating", character)
        return end_concentration(character, table)


ACTIONS = (GiveEffect, EndEffect, EndConcentration)
