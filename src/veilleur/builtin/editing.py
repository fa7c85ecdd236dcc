"""The built-in action by which the GM sets any value by hand."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Self

from msgspec.structs import replace

from veilleur.base.errors import InvalidInput, Refused
from veilleur.base.text import fold
from veilleur.builtin.newcomers import telling_newcomers
from veilleur.builtin.party import IDENTITY, Values, values_of
from veilleur.builtin.protocol import BuiltinAction, Context, changes_told
from veilleur.engine.table import EnginePhase, EngineTable
from veilleur.game.actions import AnyParty, Each
from veilleur.game.ruleset import AnyRules
from veilleur.game.secrets import refuse_in_secret
from veilleur.model.field_marks import Edits
from veilleur.model.params import Kind, Param
from veilleur.model.party import Character
from veilleur.model.scene import Counter, counted, find_counter
from veilleur.values.changes import changed_by

_NEVER_SHOWN = ("notes", "block", "group", "hidden", "offstage")


class Edit(BuiltinAction, frozen=True, kw_only=True):
    """Sets any value of a sheet, a status or the world."""

    name = "edit"
    reaches_the_dead = True
    reaches_offstage = True
    fits_in_effect = True
    partial = True
    has_tests = False
    changes_names = True
    changes: Values = {}
    world: Values = {}

    @classmethod
    def params(cls, rules: AnyRules) -> tuple[Param, ...]:
        return _optional((*rules.character_params(), *rules.world_params()))

    @classmethod
    def build(cls, values: dict[str, Any], context: Context) -> Self:
        if not values:
            raise InvalidInput("nothing_to_set")
        of_world = {param.attribute for param in context.rules.world_params()}
        if context.in_effect and values.keys() & {"name", "block", *of_world}:
            raise InvalidInput("bad_effect_step")
        if "name" in values:
            _check_new_name(values["name"], context)
        return cls(
            changes={key: value for key, value in values.items() if key not in of_world},
            world={key: value for key, value in values.items() if key in of_world},
        )

    @classmethod
    def form_values(
        cls, rules: AnyRules, party: AnyParty, chosen: Sequence[Character]
    ) -> tuple[Sequence[Param], Mapping[str, object]]:
        if chosen:
            return _optional(rules.character_params()), values_of(rules, chosen[0], party.options)
        if not rules.world_params():
            raise InvalidInput("who_needed")
        return _optional(rules.world_params()), rules.world_values(party.world, party.now)

    @property
    def may_bring_stock(self) -> bool:
        return bool(self.changes.keys() & {"counters", "offstage", "foe"})

    def plan(self, table: EngineTable) -> Iterable[EnginePhase]:
        if self.world:
            before = table.rules.world_values(table.world, table.now)
            after = {key: changed_by(before.get(key), value) for key, value in self.world.items()}
            table.set_world(table.rules.world_rules.edit(table.world, Edits(after), table))
            with table.secretly():
                table.tell("world_edited", changes=changes_told(table.rules.world_params(), before, after))
        return (Each(self.apply), *telling_newcomers(table)) if self.changes else ()

    def apply(self, character: Character, table: EngineTable) -> Character:
        rules = table.rules
        before = values_of(rules, character, table.options)
        after: dict[str, Any] = {key: changed_by(before[key], value) for key, value in self.changes.items()}
        if "counters" in after:
            after["counters"] = tuple(_set_counter(character, each, table) for each in after["counters"])
        unedited = character
        own = {key: value for key, value in after.items() if key not in IDENTITY}
        if own:
            character = rules.edit(character, Edits(own), table)
        character = replace(character, **{key: after[key] for key in IDENTITY if key in after})
        if table.secret:
            _refuse_what_would_show(unedited, character, after, table)
        # The journal tells what became of the values, which the rules may have adjusted.
        result = values_of(rules, character, table.options)
        moved = {key: value for key, value in result.items() if value != before[key] and key != "block"}
        told = {key: moved[key] for key in after if key in moved} or moved
        # A list of afflictions may hold secret ones. The player sees their figures move.
        with table.secretly():
            if told:
                table.tell("edited", character, changes=changes_told(rules.character_params(), before, told))
            if character.block != unedited.block:
                table.tell("block_changed" if character.block else "block_removed", character)
            elif not told:
                table.tell("edited_nothing", character)
        return character


def _set_counter(character: Character, new: Counter, table: EngineTable) -> Counter:
    """Return one of the counters that an edit gives. It is as secret as `count` would leave it."""
    old = find_counter(character.counters, new.name)
    old = old and old.limited(new.most, new.refill)
    if old and old.value == new.value:
        return replace(old, name=new.name)
    [counter] = counted((old,) if old else (), new.name, new.value, secret=table.secret, is_change=False)
    return replace(counter, name=new.name, most=new.most, refill=new.refill)


def _refuse_what_would_show(before: Character, after: Character, edited: Iterable[str], table: EngineTable) -> None:
    """Refuse a secret edit of a value that the players would read all the same.

    Their own figures are not such values: as with any secret action, they see those move, and not why.
    """
    rules = table.rules
    known_before, known = (values_of(rules, rules.secrets.player_view(each), table.options) for each in (before, after))
    shown = {key for key in edited if known[key] != known_before[key]}.difference(_NEVER_SHOWN)
    if "name" in shown and not after.hidden:  # everyone reads it, even a foe's
        refuse_in_secret(replace(before, foe=False), table)
    on_sheet = {*rules.sheet_type().__struct_fields__, *IDENTITY}
    for param in rules.character_params():
        is_described = param.attribute in on_sheet or param.kind in (Kind.TEXT, Kind.LIST)
        if param.attribute in shown and is_described and param.name not in rules.player_visible_keys:
            refuse_in_secret(before, table)


def _optional(params: Iterable[Param]) -> tuple[Param, ...]:
    return tuple(replace(param, required=False, default=None) for param in params)


def _check_new_name(name: str, context: Context) -> None:
    everyone = context.party.characters
    if context.who:
        targets = list(context.who.ids)
    else:
        targets = [each.id for each in everyone if each.is_in_play]
    is_taken = any(fold(each.name) == fold(name) and each.id not in targets for each in everyone)
    if len(targets) > 1 or is_taken:
        raise Refused("name_taken", name=name)


ACTIONS = (Edit,)
