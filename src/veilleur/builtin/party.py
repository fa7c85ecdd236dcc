"""The built-in actions on who is in the party."""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, Self

from msgspec.structs import replace

from veilleur.base import limits
from veilleur.base.errors import InvalidInput, Refused
from veilleur.base.text import fold
from veilleur.builtin.newcomers import telling_newcomers
from veilleur.builtin.protocol import BuiltinAction, Context
from veilleur.builtin.revealing import Reveal
from veilleur.builtin.short_sheets import completed, optional_for_foes
from veilleur.engine.table import EnginePhase, EngineTable
from veilleur.engine.ties import settle_sets
from veilleur.game.actions import AnyParty, Deferred, EditParty, Targets
from veilleur.game.ruleset import AnyRules
from veilleur.model.field_marks import Edits
from veilleur.model.params import Kind, Param, between
from veilleur.model.party import Character, Identity
from veilleur.model.turns import without_own_place
from veilleur.values.names import Names, stem_of

IDENTITY = Identity.__struct_fields__
COUNT = Param(name="count", attribute="count", kind=Kind.NUMBER, hint=between(1, limits.CHARACTERS), default=1)
KNOWN = "known"

Values = Mapping[str, Any]
"""A character's values, by attribute."""


def sheet_params(rules: AnyRules) -> tuple[Param, ...]:
    """Return all that can be said of a character who joins."""
    character = rules.character_params()
    own = tuple(param for param in character if param.attribute not in IDENTITY)
    return (*character, COUNT, Param(name=KNOWN, attribute=KNOWN, kind=Kind.KNOWN, members=own, nullable=True))


def values_of(rules: AnyRules, character: Character, options: object) -> dict[str, Any]:
    """Return all that `edit` can set of a character, by attribute."""
    return rules.values(character, options) | {key: getattr(character, key) for key in IDENTITY}


def known_values(rules: AnyRules, character: Character, options: object) -> dict[str, Any]:
    """Return the values that the players believe, where a secret makes them differ from the true ones."""
    true = rules.values(character, options)
    believed = rules.values(rules.as_players_know(character), options)
    return {key: value for key, value in believed.items() if value != true[key]}


def create(values: Values, character_id: int, table: EngineTable) -> Character:
    """Return a new character. What differs from the values under `known` is their secret."""
    rules = table.rules
    known = values.get(KNOWN) or {}
    identity = {key: values[key] for key in IDENTITY if key in values}
    if table.secret:  # the players are not told that they join, so they must not see them
        identity.setdefault("hidden", True)
    public = {key: value for key, value in {**values, **known}.items() if key not in (*IDENTITY, KNOWN, "count")}
    sheet = {key: value for key, value in public.items() if key in rules.sheet_type().__struct_fields__}
    status = {key: value for key, value in public.items() if key not in sheet}
    table.new_line()
    with table.secretly(identity.get("hidden", False)):
        character = rules.create(rules.sheet_type()(**sheet), table)
    character = replace(character, id=character_id, **identity)
    if status:
        character = rules.edit(character, Edits(status), table)
    secrets = {key: values[key] for key in known if key in values and values[key] != known[key]}
    if secrets:
        with table.secretly():
            character = rules.edit(character, Edits(secrets), table)
    with table.secretly(character.offstage):
        table.tell("joined", character)
    return table.as_stored(character)


class Add(BuiltinAction, frozen=True, kw_only=True):
    """Adds a character, or several alike."""

    name = "add"
    targets = Targets.NOBODY
    positional: ClassVar[tuple[str, ...]] = ("name",)
    has_tests = False  # and "force" is French for strength
    changes_names = True
    bears_on_health = False
    sheets: tuple[Values, ...]
    rolled: bool = False
    numbered: bool = False

    @classmethod
    def params(cls, rules: AnyRules) -> tuple[Param, ...]:
        return optional_for_foes(sheet_params(rules), rules)

    @classmethod
    def build(cls, values: dict[str, Any], context: Context) -> Self:
        return cls(sheets=(values,))

    @classmethod
    def character_from(cls, values: Values, character_id: int, table: EngineTable) -> Character:
        """Return the character that one sheet makes."""
        return create(values, character_id, table)

    def plan(self, table: EngineTable) -> Iterable[EnginePhase]:
        return EditParty(self._join), *telling_newcomers(table)

    def _join(self, party: AnyParty, table: EngineTable) -> AnyParty:
        if len(party.characters) + sum(sheet.get("count", 1) for sheet in self.sheets) > limits.CHARACTERS:
            raise Refused("too_many_characters", most=limits.CHARACTERS)
        taken = {fold(character.name) for character in party.characters}
        joining: list[Character] = []
        for sheet in self.sheets:
            count = sheet.get("count", 1)
            whole = completed({"foe": count > 1, **sheet}, table)
            if self.numbered and count == 1:
                names = [name_for_twin(sheet["name"], taken)]
            else:
                names = free_names(sheet["name"], count, taken)
            for name in names:
                taken.add(fold(name))
                values = {**whole, "name": name}
                if self.rolled:
                    values |= _rolled_hit_points(values, table)
                joining.append(self.character_from(values, party.last_id + len(joining) + 1, table))
        return replace(party, characters=(*party.characters, *joining), last_id=party.last_id + len(joining))


def _rolled_hit_points(values: Values, table: EngineTable) -> Values:
    """Return a new character's hit points as their dice give them, or nothing if their sheet has no such dice."""
    found = table.rules.hit_point_dice(values)
    table.new_line()
    with table.secretly():
        if found is None:
            table.tell("no_hit_dice", name=values["name"])
            return {}
        attribute, dice = found
        points = table.roll("hit_points", None, dice, name=values["name"])
        if points < 1:
            table.tell("at_least_one_point")
        return {attribute: max(1, points)}


def name_for_twin(name: str, taken: set[str]) -> str:
    """Return the name itself if it is free, and otherwise that name with the first free number from 2."""
    if fold(name) not in taken:
        return name
    return free_names(name, 2, taken | {fold(f"{name} 1")})[0]


def free_names(name: str, count: int, taken: set[str]) -> list[str]:
    """Return the names of `count` characters alike, numbered if there are several. `taken` holds folded names."""
    if count == 1:
        if fold(name) in taken:
            raise Refused("name_taken", name=name)
        return [name]
    names: list[str] = []
    number = 0
    while len(names) < count:
        number += 1
        if fold(f"{name} {number}") not in taken:
            names.append(f"{name} {number}")
    if len(names[-1]) > limits.NAME_LENGTH:
        raise InvalidInput("too_long", most=limits.NAME_LENGTH - len(f" {number}"))
    return names


class AddAll(Add, frozen=True, kw_only=True):
    """Adds several different characters as one action, as an import does."""

    name = "add_all"
    positional: ClassVar[tuple[str, ...]] = ()
    listed = False

    @classmethod
    def params(cls, rules: AnyRules) -> tuple[Param, ...]:
        members = optional_for_foes(sheet_params(rules), rules)
        sheets = Param(name="characters", attribute="sheets", kind=Kind.SHEETS, members=members, required=True)
        return sheets, *(
            Param(name=flag, attribute=flag, kind=Kind.FLAG, default=False) for flag in ("rolled", "numbered")
        )

    @classmethod
    def build(cls, values: dict[str, Any], context: Context) -> Self:
        return cls(**values)


class Duplicate(BuiltinAction, frozen=True, kw_only=True):
    """Adds copies of characters as they now are, each with the next free number."""

    name = "duplicate"
    reaches_the_dead = True
    reaches_offstage = True
    has_tests = False
    changes_names = True
    bears_on_health = False
    originals: tuple[int, ...] = ()
    count: int = 1

    @classmethod
    def params(cls, rules: AnyRules) -> tuple[Param, ...]:
        return (COUNT,)

    @classmethod
    def build(cls, values: dict[str, Any], context: Context) -> Self:
        if context.who is None:
            raise InvalidInput("who_needed")
        originals = Names(context.party.characters).present(context.who, even_offstage=True)
        return cls(originals=tuple(each.id for each in originals), **values)

    def plan(self, table: EngineTable) -> Iterable[EnginePhase]:
        return EditParty(self._copy), *telling_newcomers(table)

    def _copy(self, party: AnyParty, table: EngineTable) -> AnyParty:
        if len(party.characters) + len(self.originals) * self.count > limits.CHARACTERS:
            raise Refused("too_many_characters", most=limits.CHARACTERS)
        taken = {fold(character.name) for character in party.characters}
        copies: list[Character] = []
        for original in filter(None, map(table.companion, self.originals)):
            stem = stem_of(original.name) or original.name
            for _ in range(self.count):
                name = name_for_twin(stem, taken | {fold(stem)})
                taken.add(fold(name))
                hidden = original.hidden or table.secret
                copy_id = party.last_id + len(copies) + 1
                twin = replace(original, id=copy_id, name=name, hidden=hidden, concentration=None)
                copies.append(without_own_place(twin, party.scene.fight.round_seconds) if party.scene.fight else twin)
                with table.secretly(original.offstage):
                    table.tell("joined", copies[-1])
        return replace(party, characters=(*party.characters, *copies), last_id=party.last_id + len(copies))


class Remove(BuiltinAction, frozen=True, kw_only=True):
    """Takes characters out of the party. A pattern takes in the dead too, and `dead` is all the dead foes."""

    name = "remove"
    reaches_offstage = True
    reaches_the_dead = True
    has_tests = False
    changes_names = True
    bears_on_health = False
    leaving: tuple[int, ...] = ()
    if_dead: tuple[int, ...] = ()

    @classmethod
    def params(cls, rules: AnyRules) -> tuple[Param, ...]:
        return ()

    @classmethod
    def build(cls, values: dict[str, Any], context: Context) -> Self:
        if context.who is None:
            raise InvalidInput("who_needed")
        return cls(leaving=context.who.ids, if_dead=context.who.if_dead)

    def targets_among(self, characters: Iterable[Character]) -> list[Character]:
        leaving, if_dead = set(self.leaving), set(self.if_dead)
        return [each for each in characters if each.id in leaving and (each.dead or each.id not in if_dead)]

    def plan(self, table: EngineTable) -> Iterable[EnginePhase]:
        return EditParty(self._leave), Deferred(settle_sets)

    def _leave(self, party: AnyParty, table: EngineTable) -> AnyParty:
        # Under odds, only the table knows who is dead.
        leaving = self.targets_among(table.party().characters if self.if_dead else party.characters)
        if not leaving:
            raise Refused("no_dead_foe")
        for character in leaving:
            with table.secretly(character.offstage):
                table.tell(_way_of_leaving(character), character)
        gone = {character.id for character in leaving}
        return replace(party, characters=tuple(each for each in party.characters if each.id not in gone))


def _way_of_leaving(character: Character) -> str:
    if character.dead:
        return "body_removed"
    return "foe_left" if character.foe else "left"


class Hide(BuiltinAction, frozen=True, kw_only=True):
    """Hides characters from the players."""

    name = "hide"
    reaches_offstage = True
    fits_in_effect = True
    reaches_the_dead = True
    bears_on_health = False

    def apply(self, character: Character, table: EngineTable) -> Character:
        character = replace(character, hidden=True)
        with table.secretly():
            table.tell("hidden", character)
        return character


ACTIONS = (Add, Duplicate, Remove, Hide, Reveal, AddAll)
