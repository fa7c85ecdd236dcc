"""The suite for games, and what the scenarios cannot say: typed forms, words, cards and secrets."""

from veilleur.testing import RuleSetContract


class TestFifth(RuleSetContract):
    ruleset = "fifth"
    # Whoever falls, wakes or regenerates is seen to.
    plain_to_see = frozenset({"death_save", "waking", "regeneration"})
    sheets = (
        {"name": "Maëlle", "gender": "feminine", "level": 3, "max_hp": 12, "con": 14, "saves": {"wis": 4}},
        {"name": "Troll", "max_hp": 30, "regeneration": 5, "regeneration_stopped_by": ["acid", "fire"]},
        {"name": "Golem", "max_hp": 25, "resist": ["cold"], "vulnerable": ["fire"], "immune_to": ["poisoned"]},
    )
