"""Campaigns as each released format stored them. Never make these files again: add a folder for a new format."""

import json
import shutil
from pathlib import Path

import pytest
from inside import session_of

from veilleur import Campaign
from veilleur.campaign.migrations import format_version
from veilleur.rulesets import load_ruleset
from veilleur.session.library.links import links_of

FORMATS = Path(__file__).parent / "formats"


def holds(now, then):
    """Later releases may add keys."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    return len(now) == len(then) and all(map(holds, now, then)) if isinstance(then, list) else now == then


def test_every_format_has_its_campaigns():
    for version in range(1, format_version() + 1):
        games = {"anderia", "espri", "reve", "vitality"}
        if version >= 5:
            games |= {"d20", "fifth", "simple"}
        assert {path.stem for path in (FORMATS / str(version)).glob("*.veilleur")} >= games


@pytest.mark.parametrize(
    "stored", sorted(FORMATS.glob("*/*.veilleur")), ids=lambda path: f"{path.parent.name}-{path.stem}"
)
@pytest.mark.parametrize("way", ["file", "export"])
def test_it_opens_whole(stored, way, tmp_path):
    then = json.loads(stored.with_suffix(".expected.json").read_text("utf-8"))
    opened = (
        Campaign.open(shutil.copy(stored, tmp_path))
        if way == "file"
        else Campaign.from_export(stored.with_suffix(".json"))
    )
    with opened as campaign:
        assert (campaign.check(), len(campaign.log())) == (then["actions"], then["lines"])
        renewed = load_ruleset(stored.stem).former_defaults if stored.parent.name in ("1", "2", "3") else {}
        defaults = Campaign.create(stored.stem).options()
        options = then["options"] | {name: defaults[name] for name in renewed}
        assert holds(campaign.options(), options) and campaign.configure()["title"] == "Jeudi"
        assert campaign.question.id == then["question"]
        assert all(campaign.block(name) == block for name, block in then.get("blocks", {}).items())
        assert [each.id for each in campaign.proposals] == then.get("proposals", [])
        if way == "file" and "one_link" in then:  # an export has no links
            (token,) = {links_of(session_of(campaign))[name] for name in then["one_link"]}
            assert token
        for roll in then["answers"]:
            campaign.answer(roll)
        assert campaign.question is None and holds(campaign.status(), then["answered"])
        for status in reversed(then["history"]):
            campaign.undo()
            assert holds(campaign.status(), status)
