from veilleur.testing import RuleSetContract


class TestDeathSaves(RuleSetContract):
    ruleset = "deathsaves"
    plain_to_see = frozenset({"death_save"})
    sheets = ({"name": "Ada", "max_hp": 9}, {"name": "Brom", "max_hp": 20})
