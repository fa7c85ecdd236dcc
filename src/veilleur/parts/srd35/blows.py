"""The actions that deal a blow, and the protections that it goes through. The game says what it does to points."""

from typing import Annotated, ClassVar

from msgspec import field

from veilleur import kit
from veilleur.parts.saves import Difficulty, check_save_has_dc
from veilleur.parts.srd35.abilities import SaveKind
from veilleur.parts.srd35.checks import DC_WITH_SAVE, SAVES, saves
from veilleur.parts.srd35.creature import Action, C, Opt, Table
from veilleur.parts.srd35.figures import is_helpless
from veilleur.parts.srd35.game import Blow, game_of
from veilleur.parts.srd35.traits import DamageType

COUP_DE_GRACE_DC = 10

Multiplier = Annotated[int, kit.between(1, 20)]


def reduction_of(character: C, blow: Blow, table: Table[C, Opt]) -> int:
    """Tell of the resistance or the damage reduction that applies to a blow, and return it."""
    traits = character.traits
    if blow.damage_type:
        points = traits.resist.against(blow.damage_type)
        if points:
            table.tell("resisted", character, amount=blow.amount, points=points, type=blow.damage_type)
        return points
    if blow.bypass or not traits.damage_reduction:
        return 0
    table.tell("reduced", character, amount=blow.amount, points=traits.damage_reduction)
    return traits.damage_reduction


class Damage(Action[C, Opt], frozen=True, kw_only=True):
    """A blow, which a save may halve."""

    name = "damage"
    positional = ("amount",)
    quick: ClassVar[tuple[str, ...]] = ("amount", "critical", "type", "bypass", "save", "dc")
    pencil: ClassVar[tuple[str, ...] | None] = quick
    only_with = DC_WITH_SAVE
    amount: kit.Amount
    critical: Multiplier | None = None
    combat: bool = True
    damage_type: DamageType | None = field(default=None, name="type")
    bypass: bool = False
    save: SaveKind | None = None
    dc: Difficulty | None = None

    @property
    def shares_dice(self) -> bool:
        """Damage that allows a save is rolled once for all who are caught in it."""
        return self.save is not None

    def check(self, character: C, table: Table[C, Opt]) -> None:
        check_save_has_dc(self.save, self.dc, SAVES)

    def apply(self, character: C, table: Table[C, Opt]) -> C:
        """Roll the damage, ask for the save if one is allowed, and deal what is left."""
        game = game_of(table)
        amount = table.roll("damage", character, self.amount)
        if not amount:
            table.tell("no_effect", character)
            return character
        if self.combat:
            character = game.fight(character)
        if self.save and saves(character, table, code="save", dc=self.dc or 0, kind=self.save):
            if self.save is SaveKind.REFLEX and character.traits.evasion and not is_helpless(character):
                table.tell("evades", character)
                return character
            table.tell("halved", character, amount=amount)
            amount //= 2
        return self.deal(character, Blow(amount, self.critical, self.damage_type, self.bypass), table)

    def deal(self, character: C, blow: Blow, table: Table[C, Opt]) -> C:
        """Hand the blow to the game. One that adds arguments of its own passes them on here."""
        return game_of(table).strike(character, blow, table)


class CoupDeGrace(Action[C, Opt], frozen=True, kw_only=True):
    """A critical hit on the helpless, followed by a save or death."""

    name = "coup_de_grace"
    positional = ("amount",)
    amount: kit.Amount
    critical: Multiplier = 2
    damage_type: DamageType | None = field(default=None, name="type")
    bypass: bool = False

    def check(self, character: C, table: Table[C, Opt]) -> None:
        """Refuse a target that has no Constitution, or that would regenerate from the blow."""
        if character.con is None:
            raise kit.Refused("no_vitals", who=character.name, gender=character.gender)
        if character.traits.regenerates_from(self.damage_type):
            types = list(character.traits.regeneration_stopped_by)
            if not types:
                raise kit.Refused("always_regenerates", who=character.name)
            raise kit.Refused("regenerates", who=character.name, types=types)

    def apply(self, character: C, table: Table[C, Opt]) -> C:
        """Deal the critical hit, and ask for the save if the target is still alive."""
        game = game_of(table)
        amount = table.roll("damage", character, self.amount)
        if not amount:
            table.tell("no_effect", character)
            return character
        table.tell("coup_de_grace", character)
        blow = Blow(amount, self.critical, self.damage_type, self.bypass)
        character = game.strike(game.fight(character), blow, table)
        if character.dead:
            return character
        if saves(character, table, code="coup_de_grace_save", dc=COUP_DE_GRACE_DC + amount):
            table.tell("survives", character)
            return character
        table.tell("dies", character)
        return game.die(character)


class Fight(Action[C, Opt], frozen=True, kw_only=True):
    """Combat or strain for someone who took no damage."""

    name = "fight"

    def apply(self, character: C, table: Table[C, Opt]) -> C:
        table.tell("fights", character)
        return game_of(table).fight(character)
