"""What the kit derives from a game's declarations, and what it refuses."""

import subprocess
import sys
from typing import Annotated

import pytest
from toy_game import RULES, Character

from veilleur import kit


class Marked(kit.Character, frozen=True, kw_only=True):
    level: Annotated[int, kit.between(1, 20), kit.ON_SHEET, kit.IN_STATUS]
    strength: Annotated[int, kit.ON_SHEET, kit.Named("str")] = 0
    hp: Annotated[int, kit.EDITABLE, kit.SEEN_BY_PLAYERS] = 5
    private: int = 0

    @property
    def state(self) -> Annotated[str, kit.IN_STATUS]:
        return "up"


class Game(kit.RuleSet):
    character = Marked


def test_one_description_gives_the_sheet_the_status_and_the_values():
    rules, character = Game(), Marked(level=3, strength=2)
    params = {param.name: param for param in rules.character_params()}
    assert list(params) == [
        "name",
        "level",
        "str",
        "hp",
        "gender",
        "foe",
        "hidden",
        "group",
        "offstage",
        "notes",
        "block",
        "counters",
    ]
    assert (params["level"].required, params["level"].bounds, params["str"].required) == (True, (1, 20), False)
    assert rules.create(rules.sheet_type()(level=3, strength=2), None) == character
    assert list(rules.status(character, None).items()) == [("state", "up"), ("level", 3), ("hp", 5)]
    assert rules.values(character, None) == {"level": 3, "strength": 2, "hp": 5}
    assert rules.player_visible_keys == ("hp",)


@pytest.mark.parametrize(
    ("gains", "true", "known"),
    [
        ([(10, False)], 10, 10),
        ([(10, True)], 10, "nothing"),
        ([(10, False), (30, True)], 30, 10),
        ([(30, False), (10, True)], 30, 30),
        ([(30, True), (10, False)], 30, 10),
        ([(10, True), (30, False)], 30, 30),
        ([(10, False), (None, True)], None, 10),
        ([(None, False), (10, True)], None, None),
    ],
)
def test_the_later_end_stands_and_the_players_see_the_later_of_those_they_know(gains, true, known):
    curse = None
    for left, secret in gains:
        curse = kit.Lasting(left=left).gained(curse, secret=secret)
    character = Character(curse=curse)
    assert RULES.secrets.reveal(character).curse == kit.Lasting(left=true)
    assert RULES.secrets.player_view(character).curse == (None if known == "nothing" else kit.Lasting(left=known))
    assert [(due.seconds, due.secret) for due in curse.ending("ends", None)] == (
        [(true, true != known)] if true else []
    )


def test_a_plug_in_that_cannot_be_loaded_says_why_and_leaves_the_other_games(tmp_path):
    info = tmp_path / "broken-1.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Name: broken\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[veilleur.rulesets]\nbroken = broken:RULES\n")
    (tmp_path / "broken.py").write_text("from veilleur.kit import Gone")
    program = "import veilleur; print(*veilleur.installed_rulesets()); veilleur.Campaign.create('broken')"
    ran = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True, text=True)
    assert "vitality" in ran.stdout and "broken" not in ran.stdout
    assert "InvalidInput: The rule set “broken” cannot be loaded (ImportError" in ran.stderr
