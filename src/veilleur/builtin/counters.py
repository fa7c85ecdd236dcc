"""The built-in actions that keep numbers under names, for a character or for the whole party."""

from collections.abc import Iterable
from typing import Annotated, Any, ClassVar, Self

from msgspec import field
from msgspec.structs import replace

from veilleur.base import limits
from veilleur.base.errors import InvalidInput, Refused
from veilleur.builtin.protocol import BuiltinAction, Context, Title
from veilleur.engine.meals import eat_new_stock, stocked_names
from veilleur.engine.table import EnginePhase, EngineTable
from veilleur.game.actions import Each
from veilleur.game.ruleset import AnyRules
from veilleur.game.secrets import refuse_in_secret
from veilleur.model.params import Param, between, params_of
from veilleur.model.party import Character
from veilleur.model.scene import Counter, Refill, counted, find_counter

Counters = tuple[Counter, ...]
Change = Annotated[int, between(-limits.NUMBER, limits.NUMBER)]


class _CounterAction(BuiltinAction, frozen=True, kw_only=True):
    """Changes one counter of each target, or without `who` one of the party's."""

    positional: ClassVar[tuple[str, ...]] = ("name",)
    has_tests = False
    bears_on_health = False
    fits_in_effect = True
    without_who = "step.the_party"
    title: Title = field(name="name")
    is_for_party: bool = False

    @classmethod
    def params(cls, rules: AnyRules) -> tuple[Param, ...]:
        return tuple(param for param in params_of(cls) if param.attribute != "is_for_party")

    @classmethod
    def build(cls, values: dict[str, Any], context: Context) -> Self:
        return cls(**values, is_for_party=context.who is None and not context.in_effect)

    def changed(self, counters: Counters, owner: Character | None, table: EngineTable) -> Counters:
        """Return the counters as the action leaves them, and tell of it. The party's have no `owner`."""
        raise NotImplementedError

    def plan(self, table: EngineTable) -> Iterable[EnginePhase]:
        if not self.is_for_party:
            return (Each(self.apply),)
        table.scene = replace(table.scene, counters=self.changed(table.scene.counters, None, table))
        return ()

    def apply(self, character: Character, table: EngineTable) -> Character:
        return replace(character, counters=self.changed(character.counters, character, table))


class Count(_CounterAction, frozen=True, kw_only=True):
    """Sets a counter, or changes it. It never goes below 0, nor above its maximum if it is given one."""

    name = "count"
    positional = ("name", "to")
    pencil = ("name", "to", "by")
    signed = {"to": ("by", "by")}
    can_be_kept = True
    to: Change | None = None
    by: Change | None = None
    most: Annotated[int, between(0, limits.NUMBER)] | None = field(default=None, name="max")
    """With 0, it has no maximum any more, and no refill."""
    refill: Refill | None = None

    @classmethod
    def build(cls, values: dict[str, Any], context: Context) -> Self:
        action = super().build(values, context)
        numbers = [number for number in (action.to, action.by) if number is not None]
        if len(numbers) > 1 or not (numbers or action.sets_limit):
            raise InvalidInput("by_or_to")
        if action.refill and action.is_for_party:
            raise InvalidInput("refill_needs_bearer")
        return action

    @property
    def sets_limit(self) -> bool:
        """Tell whether it gives a maximum or a refill."""
        return self.most is not None or self.refill is not None

    @property
    def may_bring_stock(self) -> bool:
        return max(self.by or 0, self.to or 0, self.most or 0) > 0

    def apply(self, character: Character, table: EngineTable) -> Character:
        counted_on = super().apply(character, table)
        if table.in_effect:  # an effect's step is no action, so no meal follows it
            return eat_new_stock(stocked_names(character, table), counted_on, table)
        return counted_on

    def changed(self, counters: Counters, owner: Character | None, table: EngineTable) -> Counters:
        old = find_counter(counters, self.title)
        if self.sets_limit:
            return self._with_limit(counters, old, owner, table)
        value = self.to if self.by is None else self.by
        if table.by_player and old and old.secret:
            return self._changed_as_known(counters, old, owner, table)
        after = counted(counters, self.title, value or 0, table.secret, is_change=self.by is not None)
        new = find_counter(after, self.title)
        assert new is not None
        with table.secretly(new.secret or (old is not None and old.secret)):
            code = "counted" if owner else "party_counted"
            table.tell(code, owner, name=new.name, before=old.value if old else 0, after=new.value)
        return after

    def _with_limit(
        self, counters: Counters, old: Counter | None, owner: Character | None, table: EngineTable
    ) -> Counters:
        """A new counter starts full, and a refill alone takes its number for its maximum."""
        if old and old.as_known() and table.secret:  # the players would read the new maximum
            if owner is None:
                raise Refused("secret_party_limit", name=old.name)
            refuse_in_secret(owner, table)
        most = self.most
        if most is None:
            most = (old.most if old else None) or self.to or (old.value if old else 0) + (self.by or 0)
        if self.refill and most <= 0:
            raise InvalidInput("refill_needs_most")
        refill = self.refill or (old.refill if old else None)
        if old is None:
            counters = counted(counters, self.title, 0, table.secret)
        found = old or counters[-1]
        new = found.limited(most, refill) if most else found.limited(None, None)
        counters = tuple(new if counter is found else counter for counter in counters)
        number = replace(self, most=None, refill=None)
        if self.to is not None or self.by is not None:
            counters = number.changed(counters, owner, table)
        elif old is None:
            counters = replace(number, to=most).changed(counters, owner, table)
        with table.secretly(new.as_known() is None):
            code = "counter_refills" if new.refill else "counter_limited" if new.most else "counter_unlimited"
            table.tell(code, owner, name=new.name, most=new.most, refill=new.refill)
        return counters

    def _changed_as_known(
        self, counters: Counters, old: Counter, owner: Character | None, table: EngineTable
    ) -> Counters:
        """A player counts what they believe they have. The truth moves by as much, as far as it can."""
        known = old.as_known()
        before = known.value if known else 0
        [seen] = self.changed((known,) if known else (), owner, table)
        true = old.value + (seen.value - before if self.by is None else self.by)
        with table.secretly():
            code = "truly_lacking" if true < 0 else "truly_counted"
            table.tell(code, owner, name=old.name, before=old.value, after=true)
        new = replace(old, name=seen.name, most=seen.most, refill=seen.refill)  # a secret maximum would show
        new = new.at(new.capped(max(0, min(true, limits.NUMBER))), seen.value)
        if known:
            return tuple(new if counter is old else counter for counter in counters)
        return *(counter for counter in counters if counter is not old), new


class EndCount(_CounterAction, frozen=True, kw_only=True):
    """Stops keeping a counter."""

    name = "end_count"

    def changed(self, counters: Counters, owner: Character | None, table: EngineTable) -> Counters:
        old = find_counter(counters, self.title)
        if old is None:
            raise Refused("unknown_counter", text=self.title, choices=[counter.name for counter in counters])
        with table.secretly():
            table.tell("count_ended", owner, name=old.name)
        return tuple(counter for counter in counters if counter is not old)


ACTIONS = (Count, EndCount)
