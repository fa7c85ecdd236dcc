"""Secrets are revealed one at a time, and none gets out through an edit, a form or the text for a chat."""

import pytest
from inside import session_of

from veilleur import Campaign, VeilleurError
from veilleur.session.commands.sharing import last_action_as_text, party_as_text
from veilleur.session.controls.forms import FormMaker
from veilleur.session.controls.secrets import listed_secrets

HERO = {
    "anderia": "add Ada --level 3 --max-hp 30",
    "d20": "add Ada --con 14 --max-hp 20",
    "fifth": "add Ada --max-hp 20",
    "simple": "add Ada --max-hp 20",
    "vitality": "add Ada --con 14 --max-vitality 20",
    "espri": "add Ada --season winter --winter 5 --spring 5 --summer 5 --autumn 5",
    "reve": "add Ada --will 10 --vigilance 0 --max-life 12 --endurance 24 --constitution 12",
}
ILLS = {
    "anderia": ("afflict Ada slowed", "infect Ada 1"),
    "d20": ("afflict Ada shaken", "infect Ada --standard filth_fever --force failure"),
    "fifth": ("afflict Ada frightened", "afflict Ada poisoned"),
    "simple": ("effect Ada Peur", "rest Ada --no-advance"),
    "vitality": ("afflict Ada shaken", "infect Ada --standard filth_fever --force failure"),
    "espri": ("edit Ada --afflictions poison:3",),
    "reve": ("watch Ada 2", "edit Ada --stunned"),
}


def played(game, *lines):
    campaign = Campaign.create(game, lang="en", dice="auto", seed=1)
    for line in (HERO[game], *lines):
        campaign.apply(line)
    return campaign


def secrets(campaign):
    return [secret for owner in listed_secrets(session_of(campaign), []) for secret in owner.secrets]


def labels(campaign):
    return [secret.label for secret in secrets(campaign)]


@pytest.mark.parametrize("game", HERO)
def test_each_listed_secret_is_revealed_alone(game):
    lines = (*ILLS[game], "effect Ada Curse 1d", "count Ada Debt 3", "count Doom 2")
    campaign = played(game, *(f"{line} --secret" for line in lines), "hide Ada")
    before = labels(campaign)
    assert len(set(before)) >= len(lines) + 1
    for secret in secrets(campaign):
        campaign.apply(secret.step)
        assert labels(campaign) == [label for label in before if label != secret.label]
        campaign.undo()


def test_a_secret_is_named_by_whole_words_in_either_language():
    lines = ("afflict Ada shaken", 'effect Ada "Red curse"', 'effect Ada "Black curse"', "count Doom 2")
    campaign = played("vitality", *(f"{line} --secret" for line in lines))
    for line, message in (("reveal Ada curse", "several secrets"), ("reveal Ada lack", "Black curse")):
        with pytest.raises(VeilleurError, match=message):
            campaign.apply(line)
    for line in ("reveal Ada secoué", "reveal Ada red", "reveal doom"):
        campaign.apply(line)
    assert labels(campaign) == ["Black curse"]


@pytest.mark.parametrize(
    ("game", "change"),
    [
        ("vitality", "--damage-reduction 5 --bypassed-by silver"),
        ("espri", "--winter 9"),
        ("reve", "--birth-hour dragon"),
        *((game, "--name Traitor") for game in HERO),
    ],
)
def test_a_secret_edit_that_would_show_is_refused(game, change):
    campaign = played(game)
    with pytest.raises(VeilleurError, match="secret"):
        campaign.apply(f"edit Ada {change} --secret")
    campaign.apply("edit Ada --foe --hidden")
    campaign.apply(f"edit Ada {change} --secret")


@pytest.mark.parametrize(
    "lines", [("count Ada Debt 3 --secret", "edit Ada --counters Debt=5"), ("edit Ada --counters Debt=5 --secret",)]
)
def test_an_edit_keeps_a_counter_secret(lines):
    campaign = played("anderia", *lines)
    assert labels(campaign) == ["Debt"]
    assert "Debt" not in party_as_text(session_of(campaign))


@pytest.mark.parametrize("name", ["count", "add", "edit", "duplicate", "start_fight", "effect", "damage", "wait"])
def test_a_form_shows_the_secret_box(name):
    fields = FormMaker(session_of(played("anderia"))).form(name, ["Ada"]).fields
    assert [field.control for field in fields if field.name == "secret"] == ["flag"]


@pytest.mark.parametrize(
    ("name", "live"),
    [
        ("@everyone", "@everyone"),
        ("<@123>", "@123"),
        ("||Ada||", "||"),
        ("**Ada**", "**"),
        ("[Ada](https://example.org)", "://"),
        ("example.org", "example.org"),
        (":skull:", ":skull:"),
        ("```", "``"),
    ],
)
def test_a_name_stays_text_in_a_chat(name, live):
    campaign = played("anderia", {"action": "edit", "who": "Ada", "name": name}, {"action": "damage", "amount": 1})
    for text in (party_as_text(session_of(campaign)), last_action_as_text(session_of(campaign))):
        assert live not in text
        assert name in text.replace("\\", "").replace("\N{ZERO WIDTH SPACE}", "")


def test_the_journal_tells_a_body_and_a_foe_from_a_hero_who_leaves():
    campaign = played("anderia", "add Orc --count 2 --level 1 --max-hp 5", "edit 'Orc 1' --state dead")
    told = str(campaign.apply("remove Ada 'Orc 1' 'Orc 2'"))
    assert told.splitlines() == [
        "Ada leaves the party.",
        "The body of Orc 1 is taken out of play.",
        "Orc 2 is taken out of play.",
    ]
