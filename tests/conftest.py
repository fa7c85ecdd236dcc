import json
import os
import shlex
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import settings

from veilleur import Campaign
from veilleur.cli import dispatch
from veilleur.cli.console import Console
from veilleur.exchange.scenario import read_scenario
from veilleur.odds.exact.memory import forget_everything
from veilleur.rulesets import load_ruleset
from veilleur.wording.translator import Translator, choose_language

SHARED = Path(__file__).parents[2] / "shared"

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=300)
settings.load_profile("seeded")


def pytest_xdist_auto_num_workers():
    """The browser tests spend half their time waiting, so one more worker than there are cores is faster."""
    return min(8, (os.cpu_count() or 1) + 1)


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture(autouse=True)
def _own_home(tmp_path_factory, monkeypatch):
    """No test touches the user's campaigns, and a missing sentence is an error."""
    monkeypatch.setenv("VEILLEUR_HOME", str(tmp_path_factory.mktemp("home")))
    monkeypatch.setenv("VEILLEUR_LANG", "en")
    monkeypatch.setattr(Translator, "strict", True)


@pytest.fixture(autouse=True)
def _first_question():
    """What one test has worked out could make the odds of the next one closer, or exact."""
    forget_everything()


@pytest.fixture
def shared():
    """Other people's tables and files, which the project may not hold."""
    if not SHARED.is_dir():
        pytest.skip("the reference material is not beside the project")
    return SHARED


@pytest.fixture
def cli(capsys, tmp_path, monkeypatch):
    """Runs a command line in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(line, *more):
        console = Console(choose_language(), None)
        capsys.readouterr()
        try:
            status = dispatch.run(console, [*shlex.split(line), *map(str, more)])
        finally:
            console.close()
        return Ran(status, *capsys.readouterr())

    return run


@pytest.fixture
def maelle(tmp_path):
    """A vitality campaign on a file."""
    with Campaign.create("vitality", tmp_path / "maelle.veilleur") as campaign:
        campaign.add("Maëlle", level=5, max_vitality=40, con=14, fortitude=6, gender="feminine")
        yield campaign


@pytest.fixture
def sample():
    """A game's demo, played into a campaign."""

    def make(game, path=None, lang="en"):
        scenario = read_scenario(load_ruleset(game).demo(), lang)
        settings = {key: scenario.document.get(key) for key in ("start", "options", "world", "seed")}
        campaign = Campaign.create(game, path, lang=lang, dice="auto", **settings)
        for step in (*scenario.joining(), *scenario.actions()):
            campaign.apply(step)
        return campaign

    return make


@pytest.fixture(params=["anderia", "d20", "espri", "fifth", "reve", "simple", "vitality"])
def game(request):
    return request.param
