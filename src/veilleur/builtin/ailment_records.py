"""How a record of an ailment is written. A game's data files, the GM's form and the house rules all go by this."""

from collections.abc import Mapping
from functools import cache
from typing import Annotated, Any

from msgspec import Struct, defstruct, field
from msgspec.structs import asdict, replace

from veilleur.base import limits
from veilleur.base.dice import leaves, split_constant
from veilleur.base.errors import InvalidInput
from veilleur.builtin.protocol import Title
from veilleur.game.actions import Action, Order
from veilleur.game.kept_orders import keep
from veilleur.game.ruleset import AnyRules
from veilleur.model.ailments import AilmentKind, AilmentRecord, FirstSave, Modifications, Save
from veilleur.model.kept_orders import KeptOrder
from veilleur.model.params import Duration, Hint, KeptAmount, Kind, LateDuration, Param, TimeOfDay, between, params_of
from veilleur.model.turns import TurnEdge

MOST_MODIFIED = 100
ADDED_TO_ROLLS = ("attack", "saves", "tests")
"""The figures that are only ever added to a roll, so that dice can modify them."""

Difficulty = Annotated[int, between(-1_000, 1_000)]
Count = Annotated[int, between(0, 1_000)]
Word = Annotated[str, Hint(kind=Kind.WORD)]
Table = Annotated[Struct, Hint(kind=Kind.RECORD)]
RolledDuration = Annotated[LateDuration, Hint(low=1, rolled=True)]


class Description(Struct, frozen=True, kw_only=True):
    """The keys of a record. The game says which words and which tables some of them take: see `description_params`."""

    title: Title = field(name="name")
    kind: Annotated[AilmentKind, Hint(words=tuple(kind.value for kind in AilmentKind)[1:])] = AilmentKind.DISEASE
    note: Annotated[str, Hint(high=limits.TEXT_LENGTH)] | None = None
    save: Word | None = None
    save_dice: KeptAmount | None = None
    at_most: bool = False
    dc: Difficulty | None = None
    first_save: FirstSave = FirstSave.AVOIDS
    delay: RolledDuration | None = None
    harm: Table | None = None
    every: Annotated[Duration, Hint(low=1)] | None = None
    first_at: TimeOfDay | None = None
    at: TurnEdge | None = None
    beat_save: bool = True
    beat_dc: Difficulty | None = None
    dc_rise: Count = 0
    repeats: bool = False
    each: Table | None = None
    spreads: bool = False
    visible: bool | None = None
    modify: Table | None = None
    conditions: tuple[Word, ...] = ()
    resist: tuple[Word, ...] = ()
    advantage: tuple[Word, ...] = ()
    disadvantage: tuple[Word, ...] = ()
    tags: tuple[Word, ...] = ()
    lasts: RolledDuration | None = field(default=None, name="for")
    beats: Count = 0
    successes: Count = 0
    in_a_row: bool = True
    ends_with_rest: bool = False
    then: Table | None = None


@cache
def modifications_type(figures: tuple[str, ...]) -> type[Struct]:
    """Return the declaration of a `modify` that takes these figures."""
    amount = Annotated[int, between(-MOST_MODIFIED, MOST_MODIFIED)] | None
    amount_or_dice = Annotated[KeptAmount, Hint(low=-MOST_MODIFIED, high=MOST_MODIFIED, bonus=True)] | None
    declared: list[Any] = [(figure, amount_or_dice if figure in ADDED_TO_ROLLS else amount, None) for figure in figures]
    return defstruct("Modify", declared, frozen=True, kw_only=True)


def modifications_of(modify: Struct | None) -> Modifications:
    """Return what a `modify` adds, without the figures that it leaves alone."""
    amounts = asdict(modify) if modify else {}
    return tuple((figure, amount) for figure, amount in amounts.items() if amount)


def lent_words(rules: AnyRules) -> dict[str, tuple[str, ...]]:
    """Return the words that each of an ailment's lists takes in one game. A list that takes none is not offered."""
    part = rules.ailments
    return {"resist": part.resistances, "advantage": part.advantages, "disadvantage": part.advantages}


@cache
def description_params(rules: AnyRules) -> tuple[Param, ...]:
    """Return the keys that a record takes in one game. Those for which the game has nothing are left out."""
    part, figures = rules.ailments, rules.effects.modifiable
    tables: dict[str, type[Struct] | None] = {"harm": part.harm, "each": part.harm, "then": part.harm}
    tables["modify"] = modifications_type(figures) if figures else None
    words = {"save": part.saves, "tags": part.tags, **lent_words(rules)}
    words["conditions"] = part.files.names(AilmentKind.CONDITION) if part.files else ()
    params = []
    for param in params_of(Description):
        if tables.get(param.name):
            params.append(replace(param, type=tables[param.name]))
        elif words.get(param.name):
            params.append(with_words(param, words[param.name]))
        elif param.name not in tables and param.name not in words:
            params.append(param)
    return tuple(params)


def with_words(param: Param, words: tuple[str, ...]) -> Param:
    """Return a word, or a list of words, that takes only these."""
    if param.item:
        return replace(param, item=with_words(param.item, words))
    return replace(param, hint=replace(param.hint, words=words))


def _orders_of(harm: Struct | None) -> tuple[KeptOrder, ...]:
    """Return a table of harm as the order that does it. An empty table does nothing."""
    if not isinstance(harm, Action) or harm == type(harm)():
        return ()
    return (keep(Order(action=harm)),)


def _save_of(described: Description) -> Save | None:
    if described.save is None and described.save_dice is None:
        if described.dc is not None or described.successes:
            raise InvalidInput("ailment_needs_save")
        return None
    if described.dc is None:
        raise InvalidInput("ailment_needs_dc")
    if described.save_dice is None:
        return Save(kind=described.save, dc=described.dc)
    dice = described.save_dice
    if described.save:
        raise InvalidInput("ailment_has_two_saves")
    has_word = not isinstance(dice, int) and any(isinstance(leaf, str) for leaf in leaves(dice.expression))
    if isinstance(dice, int) or has_word or split_constant(dice.expression, {}) is None:
        raise InvalidInput("ailment_save_dice", text=str(dice))
    return Save(dice=dice, dc=described.dc, at_most=described.at_most)


def record_of(described: Description, conditions: Mapping[str, AilmentRecord]) -> AilmentRecord:
    """Return the record that some keys describe, or raise `InvalidInput` if they do not hold together."""
    save, harm, each = _save_of(described), _orders_of(described.harm), _orders_of(described.each)
    if described.repeats and not each:
        each = harm
    if described.every and described.at:
        raise InvalidInput("every_or_at")
    comes_back = described.every or described.at
    if not comes_back and (each or described.successes or described.beats or described.spreads):
        raise InvalidInput("ailment_needs_interval")
    beat_save = None
    if save and comes_back and described.beat_save:
        beat_save = save if described.beat_dc is None else replace(save, dc=described.beat_dc)
    if described.first_at is not None and not described.every:
        raise InvalidInput("ailment_needs_interval")
    if (described.successes or described.dc_rise) and beat_save is None:
        raise InvalidInput("ailment_needs_save")
    return AilmentRecord(
        name=described.title,
        kind=described.kind,
        note=described.note or None,
        visible=described.visible,
        save=save,
        first_save=described.first_save,
        delay=described.delay,
        harm=harm,
        every=described.every or 0,
        first_at=described.first_at,
        at=described.at,
        beat_save=beat_save,
        dc_rise=described.dc_rise,
        each=each,
        spreads=described.spreads,
        modify=modifications_of(described.modify),
        conditions=tuple(conditions[name] for name in described.conditions),
        resist=described.resist,
        advantage=described.advantage,
        disadvantage=described.disadvantage,
        tags=described.tags,
        lasts=described.lasts,
        beats=described.beats,
        successes=described.successes,
        in_a_row=described.in_a_row,
        ends_with_rest=described.ends_with_rest,
        then=_orders_of(described.then),
    )
