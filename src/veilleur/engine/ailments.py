"""The course of any ailment: how it is caught, takes hold, beats and ends. All that differs is in its record."""

from collections.abc import Collection, Iterator, Sequence
from functools import partial
from typing import cast

from msgspec import Struct
from msgspec.structs import replace

from veilleur.base import limits
from veilleur.base.calendar import seconds_until
from veilleur.base.errors import Refused
from veilleur.engine.kept_orders import play_kept
from veilleur.engine.refills import refill_with_rest
from veilleur.engine.table import engine_side
from veilleur.engine.turns import each_turn
from veilleur.game.actions import Action, AnyDue, AnyTable, Due
from veilleur.game.ailments import AnyAilments, Degree, Resistance
from veilleur.game.kept_orders import keep, order_of
from veilleur.model.ailments import NO_BOND, SPREADS, Ailment, AilmentKind, AilmentRecord, Bond, FirstSave
from veilleur.model.kept_orders import KeptOrder
from veilleur.model.party import Character, H, Signal
from veilleur.model.placed_timers import true_seconds
from veilleur.model.timers import plain_seconds, restarted
from veilleur.model.turns import OwnTurn

_CAUGHT_ONLY_ONCE = (AilmentKind.DISEASE, AilmentKind.CURSE, AilmentKind.HAZARD)


def _part(table: AnyTable) -> AnyAilments:
    return engine_side(table).rules.ailments


def shipped_record(name: str, table: AnyTable, variant: str | None = None) -> AilmentRecord:
    """Return one of the records that the game ships, in one of its variants if it has that one."""
    records = _part(table).shipped(engine_side(table).rules)
    return (variant and records.get(f"{name}.{variant}")) or records[name]


def with_ailments(character: H, ailments: Sequence[Ailment], table: AnyTable) -> H:
    """Return the character with other ailments, and with all that follows from the change in their figures."""
    if len(ailments) > max(limits.EFFECTS_ON_CHARACTER, len(character.ailments)):
        raise Refused("too_many_effects", who=character.name, most=limits.EFFECTS_ON_CHARACTER)
    changed = replace(character, ailments=tuple(ailments))
    figures = {figure for record in (*character.records, *changed.records) for figure, _ in record.modify}
    if all(changed.bonus(figure) == character.bonus(figure) for figure in figures):
        return changed
    return cast(H, engine_side(table).rules.effects.on_modified(character, changed, table))


def in_place_of(character: Character, old: Ailment, new: Ailment | None) -> list[Ailment]:
    """Return a character's ailments with one of them replaced, or taken out."""
    ailments = [new if each is old else each for each in character.ailments]
    return [each for each in ailments if each is not None]


def with_next_beat(ailment: Ailment, seconds: int) -> Ailment:
    """Return an ailment whose next beat comes in so many seconds, if it lasts that long."""
    ends_first = ailment.left is not None and plain_seconds(true_seconds(ailment.left)) < true_seconds(seconds)
    return replace(ailment, next_each=seconds, ends_before_beat=ends_first)


def _with_beat_set(bearer: Character, ailment: Ailment, table: AnyTable) -> Ailment:
    """Return an ailment that has just taken hold, or has just had a beat, with its next beat set."""
    record = ailment.record
    if not record.has_beat:
        return replace(ailment, next_each=None)
    if record.at:
        return replace(ailment, next_each=None, turn=each_turn(bearer, record.at, table))
    return with_next_beat(ailment, restarted(ailment.next_each, record.every))


def _said_of(record: AilmentRecord, what: str) -> str:
    """Return the code of an event. Effects and conditions have sentences of their own."""
    if record.kind in (AilmentKind.EFFECT, AilmentKind.CONDITION):
        return f"{record.kind}_{what}"
    return f"ailment_{what}"


def tell_gained(character: Character, ailment: Ailment, table: AnyTable) -> None:
    """Say that an ailment begins, and for how long."""
    code = _said_of(ailment.record, "gained" if ailment.left is None else "gained_for")
    table.tell(code, character, name=ailment.record.label, seconds=ailment.left)
    if ailment.until:
        tell_until(character, ailment.until, table)


def tell_until(character: Character, until: OwnTurn, table: AnyTable) -> None:
    """Say with whose turn an ailment ends. It is a sentence apart, since it may name someone who is hidden."""
    whose = engine_side(table).characters.get(until.of, character)
    table.tell(f"until_{until.edge}", character, whose=whose)


def catch(character: H, record: AilmentRecord, table: AnyTable, bond: Bond = NO_BOND) -> H:
    """Expose a character to an ailment: they save against it, and if they catch it, its delay or its course begins."""
    if _part(table).is_immune(character, record, table):
        return character
    for old in character.ailments:
        if record.kind in _CAUGHT_ONLY_ONCE and old.kind is record.kind and old.record.is_named(record.name):
            with table.secretly(old.secret):
                table.tell("ailment_had_already", character, name=record.label)
            return character
    met = _part(table).as_met(character, record, table)
    return character if met is None else _meet(character, met, table, bond)


def _meet(character: H, record: AilmentRecord, table: AnyTable, bond: Bond) -> H:
    ailment = Ailment(record=record, secret=table.secret).with_bond(bond)
    is_worth_a_save = record.first_save is FirstSave.AVOIDS or (record.first_save is FirstSave.SPARES and record.harm)
    resistance = record.save and Resistance(ailment=ailment, save=record.save, code="ailment_save")
    if resistance and is_worth_a_save and _part(table).resists(character, resistance, table):
        table.tell("ailment_resisted", character)
        character = _part(table).after_resisting(character, resistance, table)
        if record.first_save is FirstSave.AVOIDS or character.dead:
            return character
        ailment = replace(ailment, is_spared=True)

    if record.delay is None:
        return _take_hold(character, None, ailment, table)
    seconds = max(1, table.roll_duration("ailment_delay", character, record.delay, name=record.label))
    table.tell("ailment_lies_dormant", character, name=record.label, seconds=seconds)
    dormant = replace(ailment, is_dormant=True, next_each=seconds)
    caught: H = _part(table).on_gained(with_ailments(character, [*character.ailments, dormant], table), dormant, table)
    return caught


def _take_hold(character: H, dormant: Ailment | None, ailment: Ailment, table: AnyTable) -> H:
    """Begin an ailment's course: its time starts to run, its figures count, and its first harm is done."""
    record = ailment.record
    if record.lasts is not None and ailment.until is None:
        ailment = replace(ailment, left=max(1, table.roll_duration("duration", character, record.lasts)))
    harm = () if ailment.is_spared else record.harm
    ailment = _with_beat_set(character, replace(ailment, is_dormant=False, is_spared=False), table)
    if record.first_at is not None and record.has_beat:
        ailment = with_next_beat(ailment, seconds_until(record.first_at, table.now))
    has_more_to_do = record.has_beat or record.weighs_on_bearer or record.lasts or ailment.until or record.then
    waits_for_cure = record.kind not in _part(table).over_once_spent or set(record.tags) & _part(table).lasting_tags
    kept = ailment if has_more_to_do or waits_for_cure else None

    if dormant:
        table.tell("ailment_breaks_out", character, name=record.label)
        character = with_ailments(character, in_place_of(character, dormant, kept), table)
        character = _part(table).on_broken_out(character, ailment, table)
    elif kept:
        tell_gained(character, kept, table)
        character = with_ailments(character, [*character.ailments, kept], table)
        character = _part(table).on_gained(character, kept, table)
    return harmed_by(harm, character, ailment, table)


def harmed_by(orders: Sequence[KeptOrder], character: H, ailment: Ailment, table: AnyTable) -> H:
    """Play some of an ailment's steps on its bearer, with what the game has follow from them."""
    if not orders:
        return character
    harmed = play_kept(orders, character, table)
    if not harmed.dead:
        harmed = _part(table).after_harm(character, harmed, ailment, table)
    return harmed


def _botched(harm: Sequence[KeptOrder], table: AnyTable) -> list[KeptOrder]:
    botched = []
    for order in filter(None, map(order_of, harm)):
        assert isinstance(order.action, Action)  # a harm is one of the game's own
        botched.append(keep(replace(order, action=_part(table).botched(order.action))))
    return botched


def _break_out(index: int, character: Character, table: AnyTable) -> Character:
    """Resolve the end of an ailment's delay, which allows no save."""
    ailment = character.ailments[index]
    return _take_hold(character, ailment, ailment, table)


class Beat(Struct, frozen=True, gc=False):
    """The rule of a due that is an ailment's beat."""

    position: int
    """That of the ailment among its bearer's."""

    def __call__(self, character: Character, table: AnyTable) -> Character:
        return _beat(self.position, character, table)


def _beat(index: int, character: Character, table: AnyTable) -> Character:
    """Resolve one beat: the save if there is one, and on a failure the harm."""
    old = character.ailments[index]
    record = old.record
    ailment = _with_beat_set(character, old, table)
    if record.spreads:
        spreading = Signal(SPREADS, secret=table.secret, group=character.group, record=record, among_foes=character.foe)
        engine_side(table).add_signal(spreading)
    if record.beats:
        ailment = replace(ailment, beats=ailment.beats + 1)
    if record.dc_rise and record.beat_save:
        harder = replace(record.beat_save, dc=record.beat_save.dc + record.dc_rise)
        ailment = replace(ailment, record=replace(record, beat_save=harder))

    degree = Degree.FAILED
    if record.beat_save:
        resistance = Resistance(ailment=old, save=record.beat_save, code="ailment_beat_save")
        degree = _part(table).resists_beat(character, resistance, table)
    else:
        table.tell("effect_acts", character, name=record.label)
    if degree is Degree.ENDS:
        return end_ailment(character, old, table)
    is_resisted = degree is Degree.MADE
    if is_resisted and record.successes:
        ailment = replace(ailment, successes=ailment.successes + 1)
        if ailment.successes >= record.successes:
            return end_ailment(character, old, table)
        table.tell("ailment_recedes", character, successes=ailment.successes, needed=record.successes)
    elif is_resisted:
        table.tell("ailment_resisted", character)
    elif record.in_a_row:
        ailment = replace(ailment, successes=0)

    character = replace(character, ailments=tuple(in_place_of(character, old, ailment)))
    if is_resisted:
        character = _part(table).after_resisting(character, replace(resistance, ailment=ailment), table)
    else:
        harm = _botched(record.each, table) if degree is Degree.BOTCHED else record.each
        character = harmed_by(harm, character, ailment, table)
    is_spent = record.beats and ailment.beats >= record.beats
    if is_spent and not character.dead and any(each is ailment for each in character.ailments):
        return end_ailment(character, ailment, table)
    return character


def take_off(character: H, ailment: Ailment, table: AnyTable) -> H:
    """Take one of a character's ailments off, with its figures, and say so. Its `then` is not played."""
    record, others = ailment.record, in_place_of(character, ailment, None)
    alike = [each for each in others if each.kind is AilmentKind.CONDITION and each.record.is_named(record.name)]
    if record.kind is not AilmentKind.CONDITION or not any(ailment.secret or not each.secret for each in alike):
        with table.secretly(ailment.as_known() is None):
            table.tell(_said_of(record, "ended"), character, name=record.label)
    with table.secretly(ailment.secret):
        ended: H = _part(table).on_ended(with_ailments(character, others, table), ailment, table)
    return ended


def end_ailment(character: H, ailment: Ailment, table: AnyTable) -> H:
    """End one of a character's ailments: its figures come off, and then its `then` is played."""
    character = take_off(character, ailment, table)
    if ailment.is_dormant:
        return character
    with table.secretly(ailment.secret):
        return play_kept(ailment.record.then, character, table)


def end_ailments(character: H, ailments: Sequence[Ailment], table: AnyTable) -> H:
    """End some of a character's ailments, in order. One that is gone by its turn is passed over."""
    for ailment in ailments:
        if not character.dead and any(each is ailment for each in character.ailments):
            character = end_ailment(character, ailment, table)
    return character


def end_with_rest(character: H, table: AnyTable, *, is_short: bool = False) -> H:
    """End the ailments that a rest ends, and refill counters. A game calls this when a rest gives its benefit."""
    ended = [each for each in character.ailments if each.record.ends_with_rest and not each.is_dormant]
    return refill_with_rest(end_ailments(character, ended, table), table, is_short=is_short)


def _run_out(index: int, character: Character, table: AnyTable) -> Character:
    return end_ailment(character, character.ailments[index], table)


def ailment_dues(character: Character, kinds: Collection[AilmentKind]) -> Iterator[AnyDue]:
    """Yield what the ailments of some kinds have in store: each one's beat and then its end, in the order gained."""
    for index, ailment in enumerate(character.ailments):
        record, secret = ailment.record, ailment.secret
        if record.kind not in kinds:
            continue
        values = {"name": record.label}
        beat_code = "ailment_save" if record.beat_save else "effect_acts"
        end_code = "condition_over" if record.kind is AilmentKind.CONDITION else "effect_ends"
        if ailment.is_dormant:
            rule = partial(_break_out, index)
            yield Due(ailment.next_each or 0, "ailment_breaks_out", rule, values, secret, needs_roll=bool(record.harm))
        elif ailment.turn and ailment.turn.left is not None:
            priority = ailment.turn.priority(character.id)
            yield Due(ailment.turn.left, beat_code, Beat(index), values, secret, needs_roll=True, priority=priority)
        elif ailment.next_each is not None and not ailment.ends_before_beat:
            every = record.every if ailment.left is None and not record.beats else 0
            yield Due(ailment.next_each, beat_code, Beat(index), values, secret, needs_roll=True, every=every)
        if ailment.left is not None:
            yield Due(ailment.left, end_code, partial(_run_out, index), values, secret)
        if ailment.until and ailment.until.left is not None:
            priority = ailment.until.priority(character.id, is_an_ending=True)
            yield Due(ailment.until.left, end_code, partial(_run_out, index), values, secret, priority=priority)
