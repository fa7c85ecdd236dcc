"""The built-in actions for a night in camp, and for days of travel. The game says what each is made of."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import Annotated, Any, ClassVar, Self

from msgspec import Struct
from msgspec.structs import replace

from veilleur.builtin.counters import counted
from veilleur.builtin.protocol import BuiltinAction, Context, Title
from veilleur.core import limits
from veilleur.core.actions import AdvanceClock, AnyAction, AnyPhase, AnyTable, Deferred, Each
from veilleur.core.calendar import DAY
from veilleur.core.capabilities import Night
from veilleur.core.effects import end_effect, find_effect, gain_effect
from veilleur.core.engine import moves_of
from veilleur.core.engine_table import engine_side
from veilleur.core.errors import Refused, phrase
from veilleur.core.params import Param, between, params_of
from veilleur.core.party import Character
from veilleur.core.ruleset import AnyRules
from veilleur.core.scene import Counter, Effect, find_counter, known_counters

FOOD_COUNTERS = ("rations", "ration", "food", "vivres", "nourriture", "provisions")
WATER_COUNTERS = ("water", "eau")

_FILLED_IN_BY_BUILD = ("campers", "night_arguments", "march_arguments")


def _taken_out(values: dict[str, Any], arguments: type[Struct]) -> Struct:
    """Remove the values that belong to a game's own arguments, and return those."""
    return arguments(**{key: values.pop(key) for key in arguments.__struct_fields__ if key in values})


def _phases_for(actions: Iterable[AnyAction], who: Sequence[int], table: AnyTable) -> Iterator[AnyPhase]:
    for action in actions:
        yield from moves_of(action.plan(table), who)


class Camp(BuiltinAction, frozen=True, kw_only=True):
    """Has the heroes spend the night as the game has it. By day, the clock first goes on to the evening."""

    name = "camp"
    default_who = "heroes"
    for_heroes = True
    needs_everyone = True
    stop_if_worse: bool = True
    campers: tuple[int, ...]
    night_arguments: Struct

    @classmethod
    def params(cls, rules: AnyRules) -> tuple[Param, ...]:
        stop, *own = (param for param in params_of(cls) if param.attribute not in _FILLED_IN_BY_BUILD)
        return *own, *params_of(rules.journeys.night_arguments), stop

    @classmethod
    def build(cls, values: dict[str, Any], context: Context) -> Self:
        assert context.who is not None
        night = _taken_out(values, context.rules.journeys.night_arguments)
        return cls(**values, campers=context.who.ids, night_arguments=night)

    @property
    def moves_clock(self) -> bool:
        return True

    @property
    def stops_when_worse(self) -> bool:
        return self.stop_if_worse

    def night(self, table: AnyTable) -> Night:
        """Return the hours of the night in this game."""
        rules = engine_side(table).rules
        return rules.journeys.night(self.night_arguments, rules.calendar(table.options))

    def plan(self, table: AnyTable) -> Iterable[AnyPhase]:
        night = self.night(table)
        table.tell("camp_is_made")
        late = (table.now - night.begins) % DAY
        if late >= night.seconds:
            return AdvanceClock(DAY - late), Deferred(partial(self.spend_night, night.seconds))
        return self.spend_night(night.seconds if night.is_always_whole else night.seconds - late, table)

    def spend_night(self, seconds: int, table: AnyTable) -> Iterable[AnyPhase]:
        """Return the phases of a night that begins now."""
        engine = engine_side(table)
        campers = [each for each in self.campers if engine.is_in_play(each)]
        actions = engine.rules.journeys.begin_night(self.night_arguments, campers, seconds)
        return *_phases_for(actions, campers, table), AdvanceClock(seconds), Deferred(self._break_camp)

    def _break_camp(self, table: AnyTable) -> Iterable[AnyPhase]:
        return _phases_for(engine_side(table).rules.journeys.end_night(), self.campers, table)


class Travel(Camp, frozen=True, kw_only=True):
    """Plays whole days: the march until evening, a meal out of the counters, and the night."""

    name = "travel"
    positional: ClassVar[tuple[str, ...]] = ("days",)
    days: Annotated[int, between(1, limits.DAYS_OF_TRAVEL)]
    food: Title | None = None
    water: Title | None = None
    march_arguments: Struct

    @classmethod
    def params(cls, rules: AnyRules) -> tuple[Param, ...]:
        days, *others = super().params(rules)
        return days, *params_of(rules.journeys.march_arguments), *others

    @classmethod
    def build(cls, values: dict[str, Any], context: Context) -> Self:
        values["march_arguments"] = _taken_out(values, context.rules.journeys.march_arguments)
        return super().build(values, context)

    def plan(self, table: AnyTable) -> Iterable[AnyPhase]:
        engine, night = engine_side(table), self.night(table)
        self._check_counters_exist(table)
        engine.tells_only_news = True
        phases: list[AnyPhase] = []
        for day in range(1, self.days + 1):
            phases.append(Deferred(partial(_march_until, night.begins)))
            phases.append(Deferred(partial(self._make_camp, day)))
            phases.append(Deferred(partial(self.spend_night, night.seconds)))
        # The morning after the last night makes up for the part of the first day that had gone by.
        last_morning = DAY - night.seconds - (night.begins - table.now) % DAY
        if last_morning > 0:
            phases.append(AdvanceClock(last_morning))
        return phases

    def _check_counters_exist(self, table: AnyTable) -> None:
        """Refuse a counter's name that nobody has: the travellers would eat for nothing, in silence."""
        engine = engine_side(table)
        counters = [*engine.scene.counters, *(each for one in engine.characters.values() for each in one.counters)]
        for name in (self.food, self.water):
            if name and find_counter(counters, name) is None:
                raise Refused("unknown_counter", text=name, choices=sorted({each.name for each in counters}))

    def _make_camp(self, day: int, table: AnyTable) -> Iterable[AnyPhase]:
        marched = engine_side(table).rules.journeys.end_march(self.march_arguments)
        return *_phases_for(marched, self.campers, table), Each(self._eat), Deferred(partial(self._tell_day, day))

    def _counter_names(self) -> tuple[Sequence[str], Sequence[str]]:
        food_names = (self.food,) if self.food else FOOD_COUNTERS
        water_names = (self.water,) if self.water else WATER_COUNTERS
        return food_names, water_names

    def _eat(self, character: Character, table: AnyTable) -> Character:
        food_names, water_names = self._counter_names()
        character, has_food = _take_one(character, food_names, table)
        character, has_water = _take_one(character, water_names, table)
        if has_food is None and has_water is None:
            return character
        supply = engine_side(table).rules.journeys.supply(has_food, has_water)
        if supply:
            supplied: Character = supply.apply(character, table)
            return supplied
        return _note_lack(_note_lack(character, "hunger", has_food, table), "thirst", has_water, table)

    def _tell_day(self, day: int, table: AnyTable) -> Iterable[AnyPhase]:
        stores = known_counters(engine_side(table).scene.counters)
        drawn_on = filter(None, (_first_of(stores, names) for names in self._counter_names()))
        left = [phrase("journey.left", name=counter.name, value=counter.value) for counter in drawn_on]
        stock = phrase("journey.stock", left=left) if left else ""
        table.tell("day_of_travel", day=day, days=self.days, stock=stock)
        return ()


def _march_until(time_of_day: int, table: AnyTable) -> Iterable[AnyPhase]:
    return (AdvanceClock((time_of_day - table.now) % DAY),)


def _first_of(counters: Sequence[Counter], names: Sequence[str]) -> Counter | None:
    return next(filter(None, (find_counter(counters, name) for name in names)), None)


def _take_one(character: Character, names: Sequence[str], table: AnyTable) -> tuple[Character, bool | None]:
    """Take one from the character's own counter, or else from the party's, and tell whether there was one.

    The answer is None if neither keeps such a counter.
    """
    engine = engine_side(table)
    own, common = _first_of(character.counters, names), _first_of(engine.scene.counters, names)
    if own and own.value:
        counters = counted(character.counters, own.name, -1, secret=table.secret, is_change=True)
        return replace(character, counters=counters), True
    if common and common.value:
        counters = counted(engine.scene.counters, common.name, -1, secret=table.secret, is_change=True)
        engine.scene = replace(engine.scene, counters=counters)
        return character, True
    if own or common:
        return character, False
    return character, None


def _note_lack(character: Character, word: str, has_enough: bool | None, table: AnyTable) -> Character:
    """In a game without rules for it, hunger or thirst is an effect that does nothing, until the next meal."""
    is_noted = find_effect(character, word) is not None
    if has_enough is False and not is_noted:
        return gain_effect(character, Effect(name=word, is_word=True), table)
    if has_enough and is_noted:
        return end_effect(word, character, table)
    return character


ACTIONS = (Camp, Travel)
