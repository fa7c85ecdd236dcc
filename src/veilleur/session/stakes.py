"""What each character stands to lose, as the marks and the previews tell it."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from msgspec import Struct

from veilleur.core.accuracy import Accuracy
from veilleur.core.errors import phrase
from veilleur.core.party import Character
from veilleur.odds.query import Forecast
from veilleur.session.situation import Situation
from veilleur.wording.translator import Translator


class Stake(Struct, frozen=True):
    """One character's risk. Where it hangs on a total that only people can give, it has two ends."""

    who: str
    risk: Fraction
    accuracy: Accuracy
    at_best: Fraction | None = None
    heading: str = "risk"
    """The catalogue's key for what is at stake."""

    def figure(self, say: Translator) -> str:
        """Return the risk as a short figure."""
        if self.at_best is not None:
            return "?"
        return say.share(self.risk, self.accuracy)

    def text(self, say: Translator) -> str:
        """Return the risk with its interval, or with its two ends."""
        if self.at_best is None:
            return say.chance(self.risk, self.accuracy)
        best, worst = (say.share(risk, self.accuracy) for risk in (self.at_best, self.risk))
        return say("odds.depends", best=best, worst=worst, total=phrase("unknown_total"))


def at_risk(situation: Situation, characters: Iterable[Character]) -> list[Character]:
    """Return those of these characters to whom what the game fears can still happen."""
    rules, party = situation.rules, situation.party
    living = [each for each in characters if each.is_in_play]
    exposed = []
    for character in living:
        started = rules.risk.start(character)
        if not rules.risk.has_happened(started, rules.status(started, party.options)):
            exposed.append(character)
    return exposed


def stakes_of(characters: Sequence[Character], ends: Sequence[Forecast], stop: int = -1) -> list[Stake]:
    """Return the risks that are not nil at a stop.

    `ends` is the one answer, or the answers with every unknown total at its worst and at its best.
    """
    stakes = []
    for character in characters:
        can_die = any(end.death(character.name, stop) for end in ends)
        chance, heading = (Forecast.death, "risk.death") if can_die else (Forecast.risk, "risk")
        worst, best = chance(ends[0], character.name, stop), chance(ends[-1], character.name, stop)
        if worst or best:
            stakes.append(Stake(character.name, worst, ends[0].accuracy, None if worst == best else best, heading))
    return stakes


def warning_of(stakes: Sequence[Stake], say: Translator) -> str:
    """Return everyone's risk on one line, death first."""
    warnings = []
    for heading in ("risk.death", "risk"):
        each = [say("odds.stake", who=one.who, chance=one.text(say)) for one in stakes if one.heading == heading]
        if each:
            warnings.append(say("odds.stakes", risk=phrase(heading), stakes=each))
    return " · ".join(warnings)
