"""The pools of points that a table names for itself, in a game that leaves that to it."""

from typing import Annotated, TypeVar

from msgspec import Struct

from veilleur.base.text import fold
from veilleur.model.params import Hint, Kind

T = TypeVar("T")

HIT_POINTS = "hp"
"""The one name that is a word of the game, `field.hp`, and so is translated. Any other is the GM's text."""
_HIT_POINTS_IN_FRENCH = "pv"
OF_GAUGE = "."
"""It joins a key to one pool's name, where each pool needs a key of its own: `max.Mana`."""

GaugeName = Annotated[str, Hint(kind=Kind.GAUGE)]
"""Typed as the name of one of the campaign's pools; rules get that name as the house rules spell it."""
ByGauge = tuple[tuple[str, T], ...]
"""A value for each of some pools, by name. A value alone is the first pool's."""


class GaugeNames(Struct, frozen=True):
    """What a campaign's pools are called."""

    present: tuple[str, ...] = ()
    former: tuple[tuple[str, str], ...] = ()
    """Each name that a pool once had, with its latest one, so that presets and ailments outlive a renaming."""

    def latest(self, name: str) -> str | None:
        """Return the latest name of the pool that is or was called so. That pool may have been removed since."""
        known = {fold(each): latest for each, latest in self.former} | {fold(each): each for each in self.present}
        return known.get(fold(name)) or (known.get(HIT_POINTS) if fold(name) == _HIT_POINTS_IN_FRENCH else None)


def current_of(name: str) -> str:
    """Return the name of the figure of which this one is the maximum, or else the name itself."""
    key, dot, gauge = name.partition(OF_GAUGE)
    return f"gauges{dot}{gauge}" if key == "max" and dot else name.removeprefix("max_")
