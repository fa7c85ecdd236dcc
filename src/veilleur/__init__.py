"""Veilleur, a health tracker for game masters. The names in `__all__` are the public API; all else is private."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from veilleur.api.campaign import Campaign
    from veilleur.api.files import PlayedStep, installed_rulesets, play, restore, scenario_odds
    from veilleur.core.errors import (
        AmbiguousName,
        BadAnswer,
        Conflict,
        InvalidInput,
        Refused,
        StorageError,
        Unanswerable,
        VeilleurError,
    )
    from veilleur.views.cards import Advice, Upcoming
    from veilleur.views.prognosis import Curve, Prognosis
    from veilleur.views.questions import Outcome, Question, Way
    from veilleur.views.recap import Span
    from veilleur.views.risks import Preview
    from veilleur.wording.journal import Line

__all__ = [
    "Advice",
    "AmbiguousName",
    "BadAnswer",
    "Campaign",
    "Conflict",
    "Curve",
    "InvalidInput",
    "Line",
    "Outcome",
    "PlayedStep",
    "Preview",
    "Prognosis",
    "Question",
    "Refused",
    "Span",
    "StorageError",
    "Unanswerable",
    "Upcoming",
    "VeilleurError",
    "Way",
    "installed_rulesets",
    "play",
    "restore",
    "scenario_odds",
]

# Loaded on first use, cheapest first: a command must not pay for what it does not need.
_HOMES = (
    "core.errors",
    "wording.journal",
    "views.cards",
    "views.questions",
    "views.recap",
    "api.campaign",
    "api.files",
    "views.risks",
    "views.prognosis",
)

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for home in _HOMES if name in __all__ else ():
            if hasattr(module := import_module(f"veilleur.{home}"), name):
                return getattr(module, name)
        raise AttributeError(f"module 'veilleur' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
