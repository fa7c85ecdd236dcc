"""A type checker must catch a rule that does not fit its game."""

import re
import subprocess
import sys

import pytest

WRONG = """
from collections.abc import Iterator

from veilleur import kit

class Ours(kit.Character, frozen=True): ...
class Theirs(kit.Character, frozen=True): ...

Table = kit.Table[Ours, kit.Nothing, kit.Nothing]

def right(character: Ours, table: Table) -> Ours:
    return character

def returns_nothing(character: Ours, table: Table) -> None: ...

def of_another_game(character: Theirs, table: kit.Table[Theirs, kit.Nothing, kit.Nothing]) -> Theirs:
    return character

def dues() -> Iterator[kit.Due[Ours, kit.Nothing, kit.Nothing]]:
    yield kit.Due(1, "a", right)
    yield kit.Due(1, "b", returns_nothing)  # wrong
    yield kit.Due(1, "c", of_another_game)  # wrong

class Speak(kit.Action[Ours, kit.Nothing, kit.Nothing], frozen=True):
    def apply(self, character: Ours, table: Table) -> str:  # wrong
        table.commit(character)  # wrong
        return ""
"""


def test_mypy_refuses_each_wrong_rule_and_no_right_one(tmp_path):
    pytest.importorskip("mypy")
    (tmp_path / "game.py").write_text(WRONG)
    command = [sys.executable, "-m", "mypy", "--strict", "game.py"]
    report = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    marked = {number for number, line in enumerate(WRONG.splitlines(), 1) if line.endswith("# wrong")}
    assert {int(number) for number in re.findall(r"game.py:(\d+): error", report)} == marked, report
