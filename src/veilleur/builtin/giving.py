"""The arguments by which an effect or a condition ends with a turn, and says whom it comes from."""

from typing import Annotated

from msgspec.structs import replace

from veilleur.base import limits
from veilleur.base.errors import InvalidInput
from veilleur.engine.ailments import catch
from veilleur.engine.turns import next_turn_of
from veilleur.game.actions import Action
from veilleur.game.table import Table
from veilleur.model.ailments import AilmentRecord, Bond, Concentration
from veilleur.model.params import CharacterId, Hint
from veilleur.model.party import H, Opt, W
from veilleur.model.turns import TurnEdge

_SELDOM = Hint(comes_last=True)


class GivingAction(Action[H, Opt, W], frozen=True, kw_only=True):
    """The base of an action that gives an ailment, as `effect` and a game's `afflict` do.

    Write `given`, call `check_bond` in `check`, and call `give` in `apply`.
    """

    until: Annotated[TurnEdge, _SELDOM] | None = None
    turn_of: Annotated[CharacterId, _SELDOM] | None = None
    at: Annotated[TurnEdge, _SELDOM] | None = None
    by: Annotated[CharacterId, _SELDOM] | None = None
    concentration: Annotated[bool, _SELDOM] = False
    spell: Annotated[str, Hint(low=1, high=limits.NAME_LENGTH, comes_last=True)] | None = None

    def given(self) -> AilmentRecord:
        """Return the record of what it gives. Unless there is a `spell`, its name is that of the set."""
        raise NotImplementedError

    @property
    def new_set(self) -> tuple[int, Concentration] | None:
        if not self.concentration or self.by is None:
            return None
        if self.spell:
            return self.by, Concentration(name=self.spell)
        record = self.given()
        return self.by, Concentration(name=record.name, is_word=record.is_word, ready=record.ready)

    def check_bond(self, *, has_duration: bool) -> None:
        """Raise `InvalidInput` if these arguments do not hold together."""
        if self.until and has_duration:
            raise InvalidInput("for_or_turn")
        if self.at and not replace(self.given(), at=self.at).has_beat:
            raise InvalidInput("at_needs_each")
        if self.turn_of is not None and not self.until:
            raise InvalidInput("turn_of_needs_until")
        if self.concentration and self.by is None:
            raise InvalidInput("concentration_needs_source")
        if self.spell and not self.concentration:
            raise InvalidInput("spell_needs_concentration")

    def bond(self, bearer: H, table: Table[H, Opt, W]) -> Bond:
        """Return what ties the ailment of one target to a turn and to its source."""
        until = next_turn_of(self.turn_of, bearer, self.until, table) if self.until else None
        return Bond(until=until, source=self.by, is_held=self.concentration, is_in_grip=self.gripper is not None)

    def give(self, bearer: H, record: AilmentRecord, table: Table[H, Opt, W]) -> H:
        """Expose a target to a record, as `catch` does, with all that these arguments add to it."""
        if self.at:
            record = replace(record, every=0, at=self.at)
        return catch(bearer, record, table, self.bond(bearer, table))
