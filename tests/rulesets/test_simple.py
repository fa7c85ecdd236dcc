"""The simple game: the suite for games, and what a scenario cannot state."""

from veilleur.testing import RuleSetContract


class TestSimple(RuleSetContract):
    ruleset = "simple"
    options = {"gauges": ["hp", "Mana", "Santé mentale"], "night": {"hp": "1d4", "Mana": "all"}}
    sheets = (
        {"name": "Maëlle", "gender": "feminine", "max": {"hp": 12, "Mana": 6, "Santé mentale": 50}, "defense": 14},
        {"name": "Orso", "max": {"hp": 20, "Santé mentale": 9}, "initiative": 2},
        {"name": "Goule", "max": {"hp": 30}, "defense": 12},
    )
