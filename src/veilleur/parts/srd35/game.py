"""What the standard rules leave to each game: its points, and what comes of losing them."""

from msgspec import Struct
from msgspec.structs import replace

from veilleur import kit
from veilleur.parts.srd35.creature import C, Opt, Table
from veilleur.parts.srd35.traits import DamageType


class Blow(Struct, frozen=True):
    """One hit, once its dice are rolled."""

    amount: int
    critical: int | None = None
    """The weapon's multiplier, on a critical hit."""
    damage_type: DamageType | None = None
    bypass: bool = False


class Game(kit.RuleSet[C, Opt, kit.Nothing]):
    """The rules that a game must write for the standard ones to call. It extends `StandardRules`, which adds those."""

    def strike(self, character: C, blow: Blow, table: Table[C, Opt]) -> C:
        """Deal a blow, and resolve what follows. blows.py has the protections that it goes through."""
        raise NotImplementedError

    def after_change(self, before: C, after: C, table: Table[C, Opt]) -> C:
        """Resolve what follows from a change of scores or of subdual damage. Nothing is rolled for the dead."""
        raise NotImplementedError

    def with_points_regained(self, character: C, points: int) -> C:
        """Return the character with so many more points. `after_change` is called next."""
        raise NotImplementedError

    def stabilise(self, character: C, table: Table[C, Opt]) -> C:
        """Make a dying character stable."""
        raise NotImplementedError

    def die(self, character: C) -> C:
        """Return the character dead. A game that has timers of its own stops them too."""
        return as_dead(character)

    def fight(self, character: C) -> C:
        """Return a character who has been in combat, with the counts of rest and healing that it breaks."""
        raise NotImplementedError

    def with_rest_counted(self, character: C) -> C:
        """Return a character whose rest, care or knock-out has just begun or ended, for a game that heals by them."""
        return character


def as_dead(character: C) -> C:
    """Return the character dead. Only the figures are kept, since nothing runs for the dead."""
    return replace(
        character,
        dead=True,
        temporary=0,
        temporary_left=None,
        subdual=0,
        next_fast_healing=None,
        stun=None,
        knock_out=None,
        rest_left=None,
        rest_is_long=False,
        rested=None,
        last_rest=0,
        last_rest_holds=0,
        tended=False,
    )


def game_of(table: Table[C, Opt]) -> Game[C, Opt]:
    """Return the game that a table plays."""
    game = kit.rules_of(table)
    assert isinstance(game, Game)
    return game
