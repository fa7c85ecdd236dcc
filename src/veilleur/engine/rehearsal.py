"""An order is played to see what it asks first and how long it lasts, with no journal, which is most of the cost."""

from collections.abc import Sequence

from veilleur.engine.play import Finished, NeedsAnswer, PlayTable, Policy
from veilleur.engine.table import EngineTable
from veilleur.game.actions import AnyParty, Order
from veilleur.game.answers import Answer
from veilleur.game.ruleset import AnyRules
from veilleur.model.party import Character


def rehearse(
    rules: AnyRules, party: AnyParty, order: Order, given: Sequence[Answer] = (), policy: Policy = Policy.ASK_ALL
) -> Finished | NeedsAnswer:
    """Play an order as `play_order` does. What comes of it is not to be stored: it has not noted what happened."""
    table = _Rehearsal(rules, party, given, policy)
    table.quiet_stretches = {}
    return table.play(order)


class _Rehearsal(PlayTable):
    def tell(self, code: str, character: Character | None = None, /, *, ago: int = 0, **values: object) -> None:
        """Do nothing."""

    def commit(self, character: Character) -> None:
        EngineTable.commit(self, character)
