"""Every file under scenarios/ is a rule, stated as data."""

from pathlib import Path

import pytest

from veilleur.exchange.scenario import play_scenario, read_scenario
from veilleur.wording.journal import group_events, line_of
from veilleur.wording.translator import Translator

FOLDER = Path(__file__).parent / "scenarios"


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("path", sorted(FOLDER.rglob("*.toml")), ids=lambda path: path.relative_to(FOLDER).as_posix())
def test_scenario(path, lang):
    scenario = read_scenario(path.read_text("utf-8"), lang)
    say = Translator(lang, scenario.rules, scenario.party.options)
    with say.explaining():
        played = list(play_scenario(scenario, lang))
    for step in played:
        for events in group_events(step.events):
            print(line_of(events, say, step.party.start))
        if step.refusal:
            print(say.explain(step.refusal))
    assert [say.explain(failure) for step in played for failure in step.failures] == []
    assert len(played) == len(scenario.steps) > 0
