"""What must hold of any game, tried on random evenings."""

from veilleur.testing.odds_checks import OddsChecks
from veilleur.testing.play_checks import PlayChecks
from veilleur.testing.player_checks import PlayerChecks
from veilleur.testing.remedy_checks import RemedyChecks
from veilleur.testing.secrecy_checks import SecrecyChecks
from veilleur.testing.sight_checks import SightChecks
from veilleur.testing.wording_checks import WordingChecks


class RuleSetContract(PlayChecks, WordingChecks, SecrecyChecks, PlayerChecks, SightChecks, RemedyChecks, OddsChecks):
    """Subclass it in a test module, with `ruleset` and two or three `sheets`."""
