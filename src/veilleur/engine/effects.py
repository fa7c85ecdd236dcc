"""An effect is the simplest ailment: the GM names it, nobody saves against it, and a character has one of each name."""

from msgspec.structs import replace

from veilleur.engine.ailments import in_place_of, tell_gained, tell_until, with_ailments, with_next_beat
from veilleur.engine.table import engine_side
from veilleur.engine.turns import each_turn
from veilleur.game.actions import AnyTable
from veilleur.model.ailments import Ailment, AilmentKind, AilmentRecord, Bond
from veilleur.model.party import Character


def find_effect(
    character: Character, name: str, ready: str | None = None, *, only_known: bool = False
) -> Ailment | None:
    """Return the character's effect with this name, whatever its case and accents, or that `ready` one.

    A player's action reaches `only_known` ones: what they give stands beside a secret of the same name.
    """
    named = [
        each
        for each in character.ailments_of(AilmentKind.EFFECT)
        if each.record.is_named(name) or (ready and each.record.ready == ready)
    ]
    return next((each for each in named if each.as_known() or not only_known), None)


def _seeming(effect: Ailment, known: Ailment) -> Ailment:
    """Return an effect that is changed in secret, which the players take for `known`. Its steps are now secret too."""
    outwardly = replace(known.record, every=0, at=None, each=(), then=())
    return replace(effect, secret=True, seems=outwardly, seems_left=known.left, seems_bond=known.bond)


def gain_effect(
    character: Character, record: AilmentRecord, seconds: int | None, bond: Bond, table: AnyTable
) -> Character:
    """Give a character an effect. One of the same name is replaced, without its `then`."""
    old = find_effect(character, record.name, record.ready, only_known=table.by_player)
    known = old.as_known() if old else None
    effect = Ailment(record=record, left=seconds, secret=table.secret).with_bond(bond)
    if record.at and record.has_beat:
        effect = replace(effect, turn=each_turn(character, record.at, table))
    elif record.has_beat:
        ends_first = record.every > (seconds or record.every)
        effect = replace(effect, next_each=record.every, ends_before_beat=ends_first)
    if table.secret and known:
        effect = _seeming(effect, known)
    tell_gained(character, effect, table)
    if old:
        with table.secretly(known is None):
            table.tell("effect_replaced", character)
    character = with_ailments(character, [*(each for each in character.ailments if each is not old), effect], table)
    if record.ready:
        character = engine_side(table).rules.ailments.on_gained(character, effect, table)
    return character


def prolong_effect(character: Character, old: Ailment, seconds: int | None, bond: Bond, table: AnyTable) -> Character:
    """Give an effect a new end, and a new source if one is named. What the players did not know stays unknown."""
    known = old.as_known()
    effect = _with_new_end(old, seconds, bond)
    if old.record.has_beat and not old.record.at:
        effect = with_next_beat(effect, old.record.every if old.next_each is None else old.next_each)
    if table.secret and not old.secret:
        effect = _seeming(effect, old)
    elif not table.secret and old.secret and known:
        effect = replace(effect, seems_left=seconds, seems_bond=_with_new_end(known, seconds, bond).bond)
    with table.secretly(known is None):
        if bond.until:
            table.tell("effect_goes_on_until", character, name=old.record.label)
            tell_until(character, bond.until, table)
        else:
            code = "effect_goes_on" if seconds is None else "effect_goes_on_for"
            table.tell(code, character, name=old.record.label, seconds=seconds)
    return replace(character, ailments=tuple(in_place_of(character, old, effect)))


def _with_new_end(effect: Ailment, seconds: int | None, bond: Bond) -> Ailment:
    effect = replace(effect, left=seconds, until=bond.until)
    return effect if bond.source is None else effect.with_bond(bond)
