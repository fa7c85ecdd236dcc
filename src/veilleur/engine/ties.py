"""The ways in which one character's ailment reaches another: a source's concentration or grip, and spreading.

A rule changes only its own character, so it gives a signal. The engine answers a change in a set as soon as that rule
is over, and what spreads at the end of the instant.
"""

from collections.abc import Collection, Iterable, Sequence
from functools import partial

from msgspec.structs import astuple, replace

from veilleur.base import limits
from veilleur.base.errors import Refused
from veilleur.engine.ailments import catch, take_off
from veilleur.engine.kept_orders import play_kept
from veilleur.engine.table import EngineTable
from veilleur.game.actions import AnyAction, AnyPhase, AnyTable, Deferred, Each, Order, Together
from veilleur.game.kept_orders import order_of
from veilleur.model.ailments import SET_CHANGED, SPREADS, Ailment, AilmentRecord, Concentration
from veilleur.model.kept_orders import KeptOrder
from veilleur.model.party import Character, H, Signal
from veilleur.model.presence import group_key


def is_tied(character: Character) -> bool:
    """Tell whether a character concentrates or has a grip, or bears something that needs its source or that spreads."""
    if character.concentration or character.has_grip:
        return True
    return any(each.needs_source or each.record.spreads for each in character.ailments)


def with_sources(ids: Iterable[int], characters: Collection[Character]) -> frozenset[int]:
    """Return these characters with all on whom their ailments hang: the sources, the sources' own, and so on."""
    return _reached(ids, _links(characters))


def with_bearers(ids: Iterable[int], characters: Collection[Character]) -> frozenset[int]:
    """Return these characters with all whose ailments hang on them, at any remove."""
    return _reached(ids, [(source, bearer) for bearer, source in _links(characters)])


def _links(characters: Collection[Character]) -> list[tuple[int, int]]:
    """Return the bearer and the source of each ailment that needs its source."""
    tied = ((each.id, ailment.source) for each in characters for ailment in each.ailments if ailment.needs_source)
    return [(bearer, source) for bearer, source in tied if source is not None]


def _reached(ids: Iterable[int], links: Collection[tuple[int, int]]) -> frozenset[int]:
    reached = frozenset(ids)
    while further := {end for start, end in links if start in reached} - reached:
        reached |= further
    return reached


def may_tie(action: AnyAction) -> bool:
    """Tell whether an action may leave someone tied."""
    values = [item for value in astuple(action) for item in (value if isinstance(value, tuple) else (value,))]
    orders = [order_of(value) if isinstance(value, KeptOrder) else value for value in values]
    return (
        action.new_set is not None
        or action.gripper is not None
        or any(isinstance(value, AilmentRecord) and value.spreads for value in values)
        or any(isinstance(order, Order) and may_tie(order.action) for order in orders)
    )


def end_concentration(character: H, table: AnyTable) -> H:
    """Have a character stop concentrating, if they do. Their set then ends on all its bearers."""
    if character.concentration is None:
        return character
    with table.secretly(character.concentration.secret):
        table.tell("concentration_ended", character, name=character.concentration.label)
    table.signal(SET_CHANGED)
    return replace(character, concentration=None)


def concentrating(source: int, concentration: Concentration, giving: Deferred[EngineTable]) -> list[AnyPhase]:
    """Return the phases of an action whose gifts are a new set. The old one ends first, before anything is rolled."""
    return [
        Each(end_concentration, (source,)),
        Each(partial(_begin_giving, concentration), (source,)),
        giving,
        Each(_finish_giving, (source,)),
        Deferred(settle_sets),  # the set may have taken hold of nobody
    ]


def gripping(source: int, giving: Deferred[EngineTable]) -> list[AnyPhase]:
    """Return the phases of an action whose gifts are in the grip of their source."""
    return [giving, Each(_take_grip, (source,)), Deferred(settle_sets)]


def _take_grip(source: Character, table: AnyTable) -> Character:
    return replace(source, has_grip=True)


def _begin_giving(concentration: Concentration, source: Character, table: EngineTable) -> Character:
    if not table.rules.ailments.can_hold(source):
        raise Refused("cannot_concentrate", who=source.name)
    table.tell("concentrates", source, name=concentration.label)
    return replace(source, concentration=replace(concentration, secret=table.secret, is_being_given=True))


def _finish_giving(source: Character, table: AnyTable) -> Character:
    if source.concentration is None:
        return source
    return replace(source, concentration=replace(source.concentration, is_being_given=False))


def has_set_changed(signals: Iterable[Signal]) -> bool:
    """Tell whether a set may have lost its source or a bearer. That is answered before any other rule is run."""
    return any(signal.code == SET_CHANGED for signal in signals)


def _forget_signals(code: str, table: EngineTable) -> None:
    table.signals = tuple(signal for signal in table.signals if signal.code != code)


def settle_sets(table: EngineTable) -> list[AnyPhase]:
    """Return the phase that brings every set and its source in line with each other."""
    _forget_signals(SET_CHANGED, table)
    tied = table.those_who_may(is_tied)
    return [Together(_settle, tied, reaches_all=True)] if tied else []


def _settle(characters: Sequence[Character], table: EngineTable) -> list[Character]:
    """End what its source no longer keeps up, and the concentration or the grip of those who hold nothing.

    A set comes off everyone, and then each `then` is played in party order. That may end another set in its turn.
    """
    present = {each.id: each for each in characters}
    while lost := _without_source(present.values(), table):
        for bearer, ailment in lost:
            with table.secretly(present[bearer].offstage):
                present[bearer] = take_off(present[bearer], ailment, table)
        for bearer, ailment in lost:
            table.group = present[bearer].group
            with table.secretly(ailment.secret):
                present[bearer] = play_kept(() if ailment.is_dormant else ailment.record.then, present[bearer], table)
    holding = {held.source for each in present.values() if not each.dead for held in each.ailments if held.is_held}
    for character in present.values():
        is_giving = character.concentration and character.concentration.is_being_given
        if not (character.is_in_play and (is_giving or character.id in holding)):
            with table.secretly(character.offstage):
                present[character.id] = end_concentration(character, table)
    grippers = {held.source for each in present.values() for held in each.ailments if held.is_in_grip}
    _forget_signals(SET_CHANGED, table)
    return [each if each.id in grippers else replace(each, has_grip=False) for each in present.values()]


def _without_source(characters: Collection[Character], table: EngineTable) -> list[tuple[int, Ailment]]:
    """Return each ailment that its source no longer keeps up, with its bearer's id."""
    in_play = [each for each in characters if each.is_in_play]
    casters = {each.id for each in in_play if each.concentration}
    grippers = {each.id for each in in_play if each.has_grip and table.rules.ailments.can_hold(each)}
    tied = [(each.id, ailment) for each in characters for ailment in each.ailments if ailment.needs_source]
    return [(bearer, each) for bearer, each in tied if each.source not in (casters if each.is_held else grippers)]


def _exposed(character: Character, signals: Iterable[Signal], table: EngineTable) -> Character:
    """Expose a character to what has spread from those who are with them, unless they have it."""
    for signal in signals:
        record = signal.record
        is_with_bearer = character.foe == signal.among_foes and group_key(character.group) == group_key(signal.group)
        has_room = len(character.ailments) < limits.EFFECTS_ON_CHARACTER
        if record is None or not (character.is_in_play and is_with_bearer and has_room):
            continue
        if not any(each.record.is_named(record.name) for each in character.ailments):
            table.new_line()
            with table.secretly(signal.secret):
                table.tell("ailment_spreads", character, name=record.label)
                character = catch(character, record, table)
    return character


def answer_engine_signals(characters: Sequence[Character], table: EngineTable) -> list[Character]:
    """Answer a change in the sets if there is one, and otherwise what spreads. Return those whom it may change."""
    if has_set_changed(table.signals):
        return _settle([table.for_rule(each) for each in characters if is_tied(each)], table)
    signals = table.signals
    _forget_signals(SPREADS, table)
    return [_exposed(table.for_rule(each), signals, table) for each in characters if each.is_in_play]
