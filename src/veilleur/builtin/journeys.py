"""The built-in actions for a night in camp, and for days of travel. The game says what each is made of."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import Annotated, Any, ClassVar, Self

from msgspec import Struct
from msgspec.structs import replace

from veilleur.base import limits
from veilleur.base.calendar import DAY
from veilleur.base.errors import Refused, phrase
from veilleur.builtin.nights import NightAhead, length_from, night_ahead, set_ambush
from veilleur.builtin.protocol import BuiltinAction, Context, Title
from veilleur.engine.ailments import end_with_rest
from veilleur.engine.meals import Meal, lacks, note_served, stores_in_reach, supplied, take_one
from veilleur.engine.orders import moves_of
from veilleur.engine.table import EnginePhase, EngineTable
from veilleur.game.actions import AdvanceClock, AnyAction, Deferred, Each
from veilleur.game.capabilities import Night
from veilleur.game.ruleset import AnyRules
from veilleur.model.params import Param, TimeOfDay, between, params_of
from veilleur.model.party import Character
from veilleur.model.presence import companies
from veilleur.model.provisions import stores_of
from veilleur.model.scene import Counter, Evening, Need, find_counter, known_counters

EARLY_SHARE_OF_NIGHT = 4
"""A journey that begins in the last quarter of the night is an early start. Before that, it is a late one."""

_FILLED_IN_BY_BUILD = ("campers", "night_arguments", "march_arguments")


def _taken_out(values: dict[str, Any], arguments: type[Struct]) -> Struct:
    """Remove the values that belong to a game's own arguments, and return those."""
    return arguments(**{key: values.pop(key) for key in arguments.__struct_fields__ if key in values})


def _phases_for(actions: Iterable[AnyAction], who: Sequence[int], table: EngineTable) -> Iterator[EnginePhase]:
    for action in actions:
        yield from moves_of(action.plan(table), who)


def _marked(counters: tuple[Counter, ...], name: str, need: Need) -> tuple[Counter, ...]:
    named = find_counter(counters, name)
    return tuple(replace(counter, holds=need) if counter is named else counter for counter in counters)


def _evening_under_way(table: EngineTable) -> Evening | None:
    return table.scene.evening_at(table.elapsed)


def _set_evening(evening: Evening | None, table: EngineTable) -> None:
    table.scene = replace(table.scene, evening=evening)


class Camp(BuiltinAction, frozen=True, kw_only=True):
    """Has the heroes eat, and spend the night as the game has it. By day, the clock first goes on to the evening.

    Played again in a night that has been stopped, it goes on with that night.
    """

    name = "camp"
    default_who = "heroes"
    for_heroes = True
    needs_everyone = True
    stop_if_worse: bool = True
    meal: Meal = Meal.STOCKS
    ambush: TimeOfDay | None = None
    food: Title | None = None
    water: Title | None = None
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

    def night(self, table: EngineTable) -> Night:
        """Return the hours of the night in this game."""
        rules = table.rules
        return rules.journeys.night(self.night_arguments, rules.calendar(table.options))

    def plan(self, table: EngineTable) -> Iterable[EnginePhase]:
        ahead = self._night_ahead(table)
        phases = self.note_named_counters(table)
        if self.ambush is not None:
            set_ambush(self.ambush, ahead, table)
        if ahead.begins > table.elapsed:
            phases.append(Deferred(partial(self.wait_for_evening, ahead.begins)))
        return *phases, Deferred(self.eat), Deferred(self._tell_camp), Deferred(self.spend_night)

    def _campers_in_play(self, table: EngineTable) -> list[Character]:
        """Return the campers who are still there, in party order."""
        return [each for each in table.party().characters if each.id in self.campers and each.is_in_play]

    def _night_ahead(self, table: EngineTable) -> NightAhead:
        goes_on = table.scene.is_night_stopped(table.elapsed)
        is_anyone_up = goes_on and not all(map(table.rules.journeys.is_resting, self._campers_in_play(table)))
        return night_ahead(self.night(table), table.party(), needs_whole=is_anyone_up)

    def _tell_camp(self, table: EngineTable) -> Iterable[EnginePhase]:
        table.tell("night_goes_on" if table.scene.is_night_stopped(table.elapsed) else "camp_is_made")
        return ()

    def counter_named_for(self, need: Need) -> str | None:
        """Return the one counter to draw on, if the GM has named it."""
        return self.food if need is Need.FOOD else self.water

    def note_named_counters(self, table: EngineTable) -> list[EnginePhase]:
        """Have the counters that the GM has named known for what they hold, so that a restock feeds the hungry."""
        phases: list[EnginePhase] = []
        for need in Need:
            name = self.counter_named_for(need)
            if name is None:
                continue
            owned = [counter for character in table.party().characters for counter in character.counters]
            counters = [*table.scene.counters, *owned]
            if find_counter(counters, name) is None:  # the travellers would eat for nothing
                raise Refused("unknown_counter", text=name, choices=sorted({each.name for each in counters}))
            table.scene = replace(table.scene, counters=_marked(table.scene.counters, name, need))
            phases.append(Each(partial(_with_counter_marked, name, need)))
        return phases

    def wait_for_evening(self, evening: int, table: EngineTable) -> Iterable[EnginePhase]:
        """Return the phases that take the clock to an evening, which is given in seconds since the campaign began.

        Whoever is going without, and can eat, does so a second early: a meal comes before any stage of hunger.
        """
        seconds = evening - table.elapsed
        if seconds <= 0:
            return Deferred(partial(self._feed_the_hungry, 0)), AdvanceClock(0)
        return AdvanceClock(seconds - 1), Deferred(partial(self._feed_the_hungry, 1)), AdvanceClock(1)

    def _feed_the_hungry(self, early: int, table: EngineTable) -> Iterable[EnginePhase]:
        if _evening_under_way(table) is None:
            _set_evening(Evening(table.elapsed + early + self.night(table).seconds), table)
        return (Each(partial(self._eat, only_if_hungry=True)),)

    def eat(self, table: EngineTable) -> Iterable[EnginePhase]:
        """Return the phases of the evening meal, for those who have not had it."""
        if _evening_under_way(table) is None:
            _set_evening(Evening(table.elapsed + length_from(table.now, self.night(table))), table)
        return (Each(self._eat),)

    def _eat(self, character: Character, table: EngineTable, *, only_if_hungry: bool = False) -> Character:
        evening = _evening_under_way(table)
        assert evening is not None
        has = {}
        for need in Need:
            if (character.id, need) in evening.served or (only_if_hungry and not lacks(character, need, table.rules)):
                continue
            if self.meal is Meal.PROVIDED or self.meal.withholds(need):
                note_served(character, need, table)
                has[need] = self.meal is Meal.PROVIDED
                continue
            stores = stores_in_reach(character, need, table, self.counter_named_for(need))
            stocked = [store for store in stores if store.value]
            if stocked:
                character = take_one(character, need, stocked[0], table)
                has[need] = True
            elif stores and not only_if_hungry:
                has[need] = False
        return supplied(character, has, table)

    def spend_night(self, table: EngineTable) -> Iterable[EnginePhase]:
        """Return the phases of a night that begins now, or that goes on where the clock had stopped."""
        evening = _evening_under_way(table)
        assert evening is not None
        journeys, seconds = table.rules.journeys, self._night_ahead(table).ends - table.elapsed
        _set_evening(replace(evening, ends_at=table.elapsed + seconds, has_lain_down=True), table)
        phases: list[EnginePhase] = []
        for company in companies(self._campers_in_play(table)):  # a party that has split keeps a watch in each camp
            company.sort(key=lambda each: self.campers.index(each.id))
            if not evening.has_lain_down:
                members = [each.id for each in company]
                phases += _phases_for(journeys.begin_night(self.night_arguments, members, seconds), members, table)
            elif up := [each.id for each in company if not journeys.is_resting(each)]:
                phases += _phases_for(journeys.resume_night(self.night_arguments, company, seconds), up, table)
        return *phases, AdvanceClock(seconds), Deferred(self._wait_for_sleepers), Deferred(self._break_camp)

    def _wait_for_sleepers(self, table: EngineTable) -> Iterable[EnginePhase]:
        seconds = max(map(table.rules.journeys.overtime, self._campers_in_play(table)), default=0)
        if not seconds or table.scene.evening is None:
            return ()
        _set_evening(replace(table.scene.evening, ends_at=table.elapsed + seconds), table)
        return (AdvanceClock(seconds),)

    def _break_camp(self, table: EngineTable) -> Iterable[EnginePhase]:
        _set_evening(None, table)
        rules = table.rules
        phases = list(_phases_for(rules.journeys.end_night(), self.campers, table))
        if not rules.ailments.has_own_rests:
            phases.append(Each(end_with_rest))
        return phases


def _with_counter_marked(name: str, need: Need, character: Character, table: EngineTable) -> Character:
    return replace(character, counters=_marked(character.counters, name, need))


def _without_water(character: Character, table: EngineTable) -> Character:
    return supplied(character, {Need.WATER: False}, table)


class Travel(Camp, frozen=True, kw_only=True):
    """Plays whole days: the march until evening, a meal out of the counters, and the night."""

    name = "travel"
    positional: ClassVar[tuple[str, ...]] = ("days",)
    days: Annotated[int, between(1, limits.DAYS_OF_TRAVEL)]
    march_arguments: Struct

    @classmethod
    def params(cls, rules: AnyRules) -> tuple[Param, ...]:
        others = [param for param in super().params(rules) if param.name not in ("days", "ambush")]
        days = [param for param in params_of(cls) if param.name == "days"]
        return *days, *params_of(rules.journeys.march_arguments), *others

    @classmethod
    def build(cls, values: dict[str, Any], context: Context) -> Self:
        values["march_arguments"] = _taken_out(values, context.rules.journeys.march_arguments)
        return super().build(values, context)

    def plan(self, table: EngineTable) -> Iterable[EnginePhase]:
        table.tells_only_news = True
        phases = self.note_named_counters(table)
        self._tell_who_has_no_food(table)
        if self.meal is Meal.DRY:
            phases.append(Each(_without_water))
        first_evening = self._first_evening(table)
        starts_with_night = first_evening < table.elapsed
        for day in range(self.days):
            if day or not starts_with_night:
                phases.append(Deferred(partial(self.wait_for_evening, first_evening + day * DAY)))
                phases.append(Deferred(self._end_march))
            phases += [Deferred(self.eat), Deferred(partial(self._tell_day, day + 1)), Deferred(self.spend_night)]
        # The hours after the last night make up for the part of the first day that had gone by.
        phases.append(Deferred(partial(_march_until, table.elapsed + self.days * DAY)))
        if starts_with_night:
            phases.append(Deferred(self._end_march))
        return phases

    def _first_evening(self, table: EngineTable) -> int:
        """Return when the journey's first night begins, which is past if the party sets out late."""
        night, evening = self.night(table), _evening_under_way(table)
        late = (table.now - night.begins) % DAY
        if late == 0:
            return table.elapsed
        if evening and evening.has_lain_down:
            return table.elapsed - late
        if late < night.seconds - night.seconds // EARLY_SHARE_OF_NIGHT:
            table.tell("late_start")
            return table.elapsed - late
        if late < night.seconds:
            table.tell("early_start")
        return table.elapsed + DAY - late

    def _tell_who_has_no_food(self, table: EngineTable) -> None:
        travellers = [each for each in table.party().characters if each.id in self.campers]
        uncounted = [each.name for each in travellers if not stores_in_reach(each, Need.FOOD, table, self.food)]
        if len(uncounted) == len(travellers):
            table.tell("no_food_counter")
        elif uncounted:
            table.tell("no_food_counter_for", names=uncounted)
        table.new_line()

    def _end_march(self, table: EngineTable) -> Iterable[EnginePhase]:
        return _phases_for(table.rules.journeys.end_march(self.march_arguments), self.campers, table)

    def _tell_day(self, day: int, table: EngineTable) -> Iterable[EnginePhase]:
        known = known_counters(table.scene.counters)
        drawn_on = [counter for need in Need for counter in stores_of(known, need, self.counter_named_for(need))]
        left = [phrase("journey.left", name=counter.name, value=counter.value) for counter in drawn_on]
        stock = phrase("journey.stock", left=left) if left else ""
        table.tell("day_of_travel", day=day, days=self.days, stock=stock)
        return ()


def _march_until(end: int, table: EngineTable) -> Iterable[EnginePhase]:
    if end <= table.elapsed:
        return ()
    return (AdvanceClock(end - table.elapsed),)


ACTIONS = (Camp, Travel)
