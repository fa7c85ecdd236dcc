"""What would help a character: the shapes of the answer, and its text for a terminal."""

from fractions import Fraction
from typing import Literal

from msgspec import Struct

from veilleur.views.odds import SideEffect
from veilleur.views.writer import TextWriter
from veilleur.wording.translator import Translator

Effect = Literal["better", "same", "worse", "unsure"]


class Assumption(Struct, frozen=True, kw_only=True):
    """A figure that the campaign does not hold, and on which a remedy's risk rests."""

    name: str
    """Give another value under this name."""
    label: str
    value: int | str


class RankedRemedy(Struct, frozen=True, kw_only=True):
    """One thing that could be done, with the risk that it leaves."""

    label: str
    risk: Fraction
    """Where it hangs on a total that only the table can give, this is the worst."""
    exact: bool
    interval: tuple[float, float] | None
    """Where the risk lies, if it is not one exact figure."""
    figure: str
    """The risk in words, which claim no more than is known."""
    effect: Effect = "same"
    """How it compares with doing nothing. It is `unsure` where their intervals overlap."""
    too_close: bool = False
    """Its interval overlaps that of the remedy before it, so their order is not proven."""
    needs: str = ""
    """What it takes that the party is not known to have."""
    assumptions: tuple[Assumption, ...] = ()
    notes: tuple[str, ...] = ()
    others: tuple[SideEffect, ...] = ()
    step: dict[str, object] | None = None
    """The one action that plays it, and takes what it uses off the counters."""
    plan: tuple[dict[str, object], ...] = ()
    """The steps of the what-if that has this risk."""


class Ranking(Struct, frozen=True, kw_only=True):
    """What could be done for one character."""

    who: str
    seconds: int
    title: str
    left_alone: RankedRemedy
    remedies: tuple[RankedRemedy, ...]
    """Those that are at hand, then those that need something more. In each part, the lowest risk comes first."""
    best: int | None
    """The index of the first row that is at hand, is proven to help or to end all risk, and spares what it may add."""
    exact: bool
    notes: tuple[str, ...]
    revision: str
    """The state of the campaign for which all this holds."""


def print_ranking(ranking: Ranking, out: TextWriter, say: Translator) -> None:
    """Write a ranking as text: a line for each remedy, and under it what its figure rests on."""
    out.print(ranking.title, "bold")
    rows = [ranking.left_alone, *ranking.remedies]
    widest = max(len(row.figure) for row in rows)
    for index, row in enumerate(rows, -1):
        line = f"{row.figure:>{widest}}  {row.label}"
        if index == ranking.best:
            out.print(f"▸ {line}", "bold")
        else:
            out.print(f"  {line}")
        details = [row.needs] if row.needs else []
        for each in row.assumptions:
            details.append(say("remedy.assumed", label=each.label, name=each.name, value=str(each.value)))
        details += [*row.notes, *(other.text for other in row.others)]
        for detail in details:
            out.print(f"{'':{widest + 6}}{detail}", "dim")
    for note in ranking.notes:
        out.print(note, "dim")
    if any(row.assumptions for row in rows):
        out.print(say("remedy.how_to_assume"), "dim")
