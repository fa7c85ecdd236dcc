"""What the licences of other people's work ask of the project. The site's and the zip's are tested with them."""

import json
import re
import tomllib
from importlib import import_module
from pathlib import Path

import pytest

from veilleur.rulesets import load_ruleset
from veilleur.wording.translator import Translator

PROJECT = Path(__file__).parents[1]
# The Open Game License forbids these, even to show compatibility. `dnd5e` is an id that Foundry's files hold,
# and `pathfinder`, in lower case, that of an option which people read as PF1. SRD 5.1's attribution has an address.
MARKS = re.compile(
    r"(?<!https://)\bD ?(&|&amp;|n) ?D\b|Dungeons?\W+(and\W+|amp;\W*)?(Dragons|Master)|Donjons\W+(et\W+)?Dragons"
    r"|\bd20[ -]Syst|Syst[eè]me d20|(?-i:Pathfinder|PATHFINDER)|Monster Manual|Player.s Handbook",
    re.I,
)


@pytest.fixture
def notices(monkeypatch):
    monkeypatch.syspath_prepend(PROJECT / "scripts")
    return import_module("notices")


def bill_of(**crates):
    listed = [{"name": name, "version": "1.0", "licenses": [{"expression": terms}]} for name, terms in crates.items()]
    return json.dumps({"components": listed}).encode()


def test_no_protected_mark_is_in_what_ships():
    paths = [*PROJECT.glob("*.md"), PROJECT / "pyproject.toml"]
    paths += [path for folder in ("src", "docs", "examples", "scripts") for path in (PROJECT / folder).rglob("*")]
    texts = [path for path in paths if path.suffix in (".py", ".md", ".toml", ".txt", ".html", ".js", ".json")]
    assert len(texts) > 400
    assert {str(path): found[0] for path in texts if (found := MARKS.search(path.read_text("utf-8")))} == {}


def test_the_open_game_license_is_whole_and_says_what_it_covers():
    statement, licence = (PROJECT / "LICENSE-OGL.txt").read_text("utf-8").split("OPEN GAME LICENSE Version 1.0a")
    assert re.findall(r"\n\n(\d+)\.", licence) == [str(number) for number in range(1, 16)]
    assert "System Reference Document Copyright 2000-2003" in licence and "\nVeilleur Copyright" in licence
    assert "Reference Document. © 2011, Paizo" in licence and "Core Rulebook. © 2009, Paizo" in licence
    for place in ("veilleur/rulesets/vitality", "veilleur/rulesets/d20", "docs/rules/vitality.md", "docs/rules/d20.md"):
        assert place in statement and ((PROJECT / place).exists() or (PROJECT / "src" / place).exists())


def attributions():
    """SRD 5.2.1's, SRD 5.1's, and SRD 5.2.1's in French."""
    return (PROJECT / "LICENSE-SRD.txt").read_text("utf-8").split("\n\n")[1:4]


def test_the_srds_attribution_is_in_the_package_and_is_the_games_credit():
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text("utf-8"))["project"]
    assert sorted(project["license-files"]) == sorted(path.name for path in PROJECT.glob("LICENSE*"))
    assert "CC-BY-4.0" in project["license"]
    newer, older, newer_in_french = attributions()
    assert "(“SRD 5.1”) by Wizards of the Coast LLC and available at" in older
    assert Translator("en", load_ruleset("fifth"))("credit") == f"{newer} {older}"
    assert Translator("fr", load_ruleset("fifth"))("credit") == f"{newer_in_french} {older}"
    for notice in ("site/NOTICE.txt", "windows/README.txt", "windows/LISEZ-MOI.txt"):
        assert "LICENSE-SRD.txt" in (PROJECT / "scripts" / notice).read_text("utf-8")


def test_the_attribution_is_the_prescribed_one(shared):
    assert f"> {attributions()[0]}\n" in (shared / "README.md").read_text("utf-8")


def test_a_crate_gets_its_own_notice_or_the_common_one(notices):
    text = notices.crate_notices(bill_of(calamine="MIT", log="MIT OR Apache-2.0"))
    assert "Johann Tuffe" in text and "log 1.0: MIT OR Apache-2.0; used under Apache-2.0" in text
    assert "TERMS AND CONDITIONS FOR USE" in text


@pytest.mark.parametrize("terms", ["MIT", "(MIT OR Apache-2.0 OR Zlib) AND BSD-3-Clause"])
def test_a_new_crate_without_its_notice_stops_the_build(notices, terms):
    with pytest.raises(notices.MissingNotice, match="The crate dice"):
        notices.crate_notices(bill_of(dice=terms))


def test_another_python_in_pyodide_stops_the_build(notices):
    with pytest.raises(notices.MissingNotice, match=r"Python 3\.99"):
        notices.within_pyodide("3.99")
