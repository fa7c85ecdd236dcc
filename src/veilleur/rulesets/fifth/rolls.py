"""The d20 tests: saves, checks and initiative, with what exhaustion, conditions and effects do to them."""

from collections.abc import Collection
from typing import Annotated, TypedDict

from msgspec import Struct

from veilleur import kit
from veilleur.parts.saves import Difficulty
from veilleur.rulesets.fifth.character import Action, Character, Table
from veilleur.rulesets.fifth.options import Options
from veilleur.rulesets.fifth.terms import ABILITIES, EXHAUSTION, Ability, Condition, Trait

PER_LEVEL_OF_EXHAUSTION = -2
HINDERED_FROM_2014 = {"checks": 1, "attack": 3, "saves": 3}
"""In 2014, the level of exhaustion from which each kind of roll has disadvantage."""
DC_WITH_SAVE = {"dc": ("save", ABILITIES)}

LateFlag = Annotated[bool, kit.Hint(comes_last=True)]


class Edge(Struct, frozen=True):
    """The advantage and the disadvantage that one roll has, besides those that its roller bears."""

    advantage: bool = False
    disadvantage: bool = False


NO_EDGE = Edge()


class D20Terms(TypedDict):
    """The arguments of any question that is a d20 test."""

    dice: kit.Pool
    modifiers: kit.Modifiers


def edge_on(character: Character, kinds: Collection[str], options: Options, given: Edge = NO_EDGE) -> Edge:
    """Return the edge of a roll that is of all these kinds, such as `saves` and `dex`. Nothing is cancelled yet."""
    records = character.records
    is_helped = any(kind in record.advantage for record in records for kind in kinds)
    is_hindered = any(kind in record.disadvantage for record in records for kind in kinds)
    if options.is_2014:
        is_hindered |= any(
            character.exhaustion >= HINDERED_FROM_2014[kind] for kind in HINDERED_FROM_2014 if kind in kinds
        )
    return Edge(given.advantage or is_helped, given.disadvantage or is_hindered)


def exhaustion_penalty(character: Character, options: Options) -> int:
    """Return what exhaustion adds to every d20 test."""
    return 0 if options.is_2014 else PER_LEVEL_OF_EXHAUSTION * character.exhaustion


def d20_terms(
    character: Character, kinds: Collection[str], modifiers: kit.Modifiers, options: Options, given: Edge = NO_EDGE
) -> D20Terms:
    """Return the die and the modifiers of a test of these kinds. Exhaustion is added to the `modifiers`."""
    edge, penalty = edge_on(character, kinds, options, given), exhaustion_penalty(character, options)
    return D20Terms(
        dice=kit.d20(advantage=edge.advantage, disadvantage=edge.disadvantage),
        modifiers=(*modifiers, (EXHAUSTION, penalty)) if penalty else modifiers,
    )


def added_by_effects(character: Character, *figures: str) -> kit.Modifiers:
    """Return the modifier that effects give to some figures, if they give any."""
    bonus = sum(map(character.bonus, figures))
    return (("effects", bonus),) if bonus else ()


def save_terms(character: Character, ability: Ability, options: Options, edge: Edge) -> D20Terms:
    """Return the die and the modifiers of a save."""
    bonus = character.following(ability, getattr(character.saves, ability.attribute))
    modifiers = ((ability.value, bonus), *added_by_effects(character, "saves", f"{ability}_saves"))
    return d20_terms(character, ("saves", ability), modifiers, options, edge)


def saves(
    character: Character,
    ability: Ability,
    dc: int,
    table: Table,
    *,
    code: str = "save",
    edge: Edge = NO_EDGE,
    **about: object,
) -> bool:
    """Ask for a save, and tell whether it is made. `about` goes to its wording, with `ability`."""
    is_limp = not character.hp or character.has_tag(Trait.FAILS_STR_AND_DEX)
    if is_limp and ability in (Ability.STRENGTH, Ability.DEXTERITY):
        table.tell("save_fails_by_itself", character, ability=ability)
        return False
    save = kit.Test(code=code, difficulty=dc, naturals=False, **save_terms(character, ability, table.options, edge))
    return kit.ask_test(save, character, ("saves",), table, ability=ability, **about) is kit.TestResult.SUCCESS


def roll_initiative(character: Character, table: Table, *, is_surprised: bool = False) -> int:
    """Ask for initiative, which is a check of Dexterity."""
    edge = NO_EDGE
    if not table.options.is_2014:
        edge = Edge(character.has_condition(Condition.INVISIBLE), is_surprised or character.is_incapacitated)
    bonus = character.following(Ability.DEXTERITY, character.initiative)
    modifiers = (("initiative", bonus), *added_by_effects(character, "initiative"))
    terms = d20_terms(character, ("checks", "initiative"), modifiers, table.options, edge)
    return table.ask(kit.Roll(code="initiative", **terms), character)


class RollingAction(Action, frozen=True, kw_only=True):
    """The base of an action that asks a save or a check at once, to which its two flags apply."""

    advantage: LateFlag = False
    disadvantage: LateFlag = False

    @property
    def edge(self) -> Edge:
        """Return what the two flags say."""
        return Edge(self.advantage, self.disadvantage)


class SavingThrow(RollingAction, frozen=True, kw_only=True):
    """A save whose consequences are left to the GM."""

    name = "save"
    positional = ("ability", "dc")
    pencil = ("ability", "dc", "advantage", "disadvantage")
    ability: Ability
    dc: Difficulty

    def apply(self, character: Character, table: Table) -> Character:
        saves(character, self.ability, self.dc, table, edge=self.edge)
        return character
