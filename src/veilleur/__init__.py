"""Veilleur, a health tracker for game masters. The names in `__all__` are the public API; all else is private."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from veilleur.api.campaign import Campaign, CommandResult
    from veilleur.api.files import installed_rulesets, play, restore, restore_bestiary, scenario_odds
    from veilleur.base.errors import (
        AmbiguousName,
        BadAnswer,
        Conflict,
        InvalidInput,
        NotAllowed,
        Refused,
        StorageError,
        Unanswerable,
        VeilleurError,
    )
    from veilleur.session.library.scenarios import PlayedStep
    from veilleur.session.session import Changes
    from veilleur.views.cards import Advice, Upcoming
    from veilleur.views.choices import SpendingAdvice, WeighedWay
    from veilleur.views.odds import Curve, Preview, Prognosis, SideEffect
    from veilleur.views.proposals import ProposalView
    from veilleur.views.questions import Outcome, Question, Way
    from veilleur.views.remedies import Assumption, RankedRemedy, Ranking
    from veilleur.views.screen import Span
    from veilleur.views.summary import Summary, SummaryLine
    from veilleur.wording.journal import Line

__all__ = [
    "Advice",
    "AmbiguousName",
    "Assumption",
    "BadAnswer",
    "Campaign",
    "Changes",
    "CommandResult",
    "Conflict",
    "Curve",
    "InvalidInput",
    "Line",
    "NotAllowed",
    "Outcome",
    "PlayedStep",
    "Preview",
    "Prognosis",
    "ProposalView",
    "Question",
    "RankedRemedy",
    "Ranking",
    "Refused",
    "SideEffect",
    "Span",
    "SpendingAdvice",
    "StorageError",
    "Summary",
    "SummaryLine",
    "Unanswerable",
    "Upcoming",
    "VeilleurError",
    "Way",
    "WeighedWay",
    "installed_rulesets",
    "play",
    "restore",
    "restore_bestiary",
    "scenario_odds",
]

# A name's module is imported when the name is first used, so that a command does not pay for what it does not need.
_NAMES_BY_MODULE = {
    "api.campaign": ("Campaign", "CommandResult"),
    "api.files": ("installed_rulesets", "play", "restore", "restore_bestiary", "scenario_odds"),
    "base.errors": (
        "AmbiguousName",
        "BadAnswer",
        "Conflict",
        "InvalidInput",
        "NotAllowed",
        "Refused",
        "StorageError",
        "Unanswerable",
        "VeilleurError",
    ),
    "session.library.scenarios": ("PlayedStep",),
    "session.session": ("Changes",),
    "views.cards": ("Advice", "Upcoming"),
    "views.odds": ("Curve", "Preview", "Prognosis", "SideEffect"),
    "views.remedies": ("Assumption", "RankedRemedy", "Ranking"),
    "views.proposals": ("ProposalView",),
    "views.questions": ("Outcome", "Question", "Way"),
    "views.screen": ("Span",),
    "views.summary": ("Summary", "SummaryLine"),
    "views.choices": ("SpendingAdvice", "WeighedWay"),
    "wording.journal": ("Line",),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for module, names in _NAMES_BY_MODULE.items():
            if name in names:
                return getattr(import_module(f"veilleur.{module}"), name)
        raise AttributeError(f"module 'veilleur' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
