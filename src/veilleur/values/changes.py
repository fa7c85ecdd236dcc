"""Values that change what is there, where an ordinary value replaces it."""

from msgspec import Struct
from msgspec.structs import replace

from veilleur.base.errors import InvalidInput


class Patch(dict[str, object]):
    """The fields of a record that an edit gives. The others keep their values."""


class GaugePatch(dict[str, object]):
    """The values that an edit gives to some pools, where None takes one away. The other pools keep theirs."""


class Change(Struct, frozen=True):
    """A typed `+3` or `-2` for a pool or a score, with the bounds that the result must keep to."""

    by: int
    low: int
    high: int


def changed_by(current: object, change: object) -> object:
    """Return what a value becomes under a `Patch` or a `Change`. Any other value replaces it."""
    if isinstance(change, Patch) and isinstance(current, Struct):
        return replace(current, **{key: changed_by(getattr(current, key), value) for key, value in change.items()})
    if isinstance(change, GaugePatch) and isinstance(current, tuple):
        values = dict(current)
        values |= {name: changed_by(values.get(name), value) for name, value in change.items()}
        return tuple(pair for pair in values.items() if pair[1] is not None)
    if not isinstance(change, Change):
        return change
    if not isinstance(current, int):
        raise InvalidInput("nothing_to_change", by=change.by)
    result = current + change.by
    if not change.low <= result <= change.high:
        raise InvalidInput("change_out_of_range", value=current, by=change.by, low=change.low, high=change.high)
    return result
