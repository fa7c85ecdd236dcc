"""The house rules are the whole game: the pools' names, what a night gives back, and the dice of initiative."""

from itertools import zip_longest
from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import replace

from veilleur import kit

MOST_GAUGES = 4
LONGEST_NAME = 40
MOST_FORMER_NAMES = 50
ALL = "all"

Name = Annotated[str, kit.Hint(high=LONGEST_NAME)]
NewName = Annotated[str, kit.Hint(kind=kit.Kind.GAUGE, or_new_name=True, low=0, high=LONGEST_NAME)]
Recovery = Annotated[int | kit.Formula | Literal["all"], kit.Hint(kind=kit.Kind.AMOUNT, words=(ALL,))]


class Options(Struct, frozen=True, kw_only=True):
    """A GM sets the first three."""

    gauges: Annotated[tuple[NewName, ...], kit.between(1, MOST_GAUGES)] = (kit.HIT_POINTS,)
    """An empty name is that of a pool which has just been removed, and whose neighbours must not pass for it."""
    night: Annotated[kit.ByGauge[Recovery], kit.Hint(or_new_name=True)] = ()
    initiative_dice: kit.Amount | None = None
    former_names: Annotated[kit.ByGauge[Name], kit.Hint(or_new_name=True, is_unlisted=True)] = ()
    """Each name that a pool once had, with its latest one. A pool that was removed stands with its own."""

    @property
    def names(self) -> kit.GaugeNames:
        """What the pools are called, and were."""
        return kit.GaugeNames(self.gauges, self.former_names)


def settled(before: Options, after: Options) -> Options:
    """Return the house rules that the GM has given, with each pool known under its new name."""
    gauges = tuple(filter(None, after.gauges))
    folded = [kit.fold(name) for name in gauges]
    if not gauges:
        raise kit.InvalidInput("no_gauge")
    for name in gauges:
        if folded.count(kit.fold(name)) > 1:
            raise kit.InvalidInput("gauge_named_twice", name=name)
    new_names = _new_names(before, after.gauges)
    former = {old: new_names.get(latest, latest) for old, latest in (*before.former_names, *after.former_names)}
    former |= new_names
    kept = [(old, latest) for old, latest in former.items() if kit.fold(old) not in folded]
    after = replace(after, gauges=gauges, former_names=tuple(kept[-MOST_FORMER_NAMES:]))
    return replace(after, night=_night(after))


def _new_names(before: Options, given: tuple[str, ...]) -> dict[str, str]:
    """Return what each pool is now called. A new name in the place of one that is gone renames that pool."""
    respelt = {kit.fold(name): name for name in given}
    taken = {kit.fold(old) for old, latest in before.former_names if old == latest} | set(map(kit.fold, before.gauges))
    names = {}
    for old, in_its_place in zip_longest(before.gauges, given[: len(before.gauges)], fillvalue=""):
        is_renamed = in_its_place and kit.fold(in_its_place) not in taken
        names[old] = respelt.get(kit.fold(old), in_its_place if is_renamed else old)
    names.pop("", None)
    return names


def _night(options: Options) -> kit.ByGauge[Recovery]:
    """Return what the night gives to each pool. Given alone, `all` is for each, and an amount for the first."""
    night: dict[str, Recovery] = {}
    for name, amount in options.night:
        if not name:
            night |= dict.fromkeys(options.gauges if amount == ALL else options.gauges[:1], amount)
        elif latest := options.names.latest(name):
            night[latest] = amount
        else:
            gauges = [kit.phrase("gauge", gauge=each) for each in options.gauges]
            raise kit.InvalidInput("unknown_gauge", text=name, gauges=gauges)
    return tuple((name, night[name]) for name in options.gauges if night.get(name))
