"""What a secret does to a hero's figures reaches their own player, and nobody else, in the games of points."""

import pytest
from inside import session_of

from veilleur import Campaign, Refused
from veilleur.session.commands.sharing import last_action_as_text, party_as_text

SHEETS = {
    "d20": "level 3 max-hp 20 con 14 damage-reduction 2",
    "fifth": "level 3 max-hp 20 con 14 resist fire",
    "vitality": "level 3 max-vitality 20 con 14 damage-reduction 2",
    "anderia": "level 3 max-hp 30 con 1",
}


def table(ruleset, *commands):
    campaign = Campaign.create(ruleset, lang="en", dice="auto", seed=1)
    for command in (f"add Ada {SHEETS[ruleset]}", f"add Bo {SHEETS[ruleset]}", *commands):
        campaign.apply(command)
    return campaign


def seen_by_others(campaign):
    screen, phone = campaign.as_player(None), campaign.as_player("Bo")
    return (
        screen.command("status").text,
        screen.status(),
        phone.command("status").text,
        party_as_text(session_of(campaign)),
    )


@pytest.mark.parametrize(
    ("ruleset", "before", "secret"),
    [
        ("vitality", [], "poison Ada --dc 99 --initial str=1 --rolls 2"),
        ("vitality", ["damage Ada 19"], "poison Ada --dc 99 --initial con=4 --rolls 2,15"),
        ("vitality", [], "poison Ada --dc 99 --initial damage=25 --rolls 2,2,7"),
        ("vitality", [], "poison Ada --dc 99 --initial drain=dex --rolls 2"),
        ("vitality", ["ability-damage Ada str 1"], "ability-damage Ada str 9"),
        ("vitality", [], "effect Ada Curse --modify con=-4"),
        ("vitality", ["damage Ada 5 --critical 2"], "effect Ada Boon --modify con=4"),
        ("vitality", ["damage Ada 5 --critical 2"], "heal Ada 20"),
        ("vitality", ["afflict Ada shaken"], "afflict Ada shaken"),
        *(
            ("vitality", [], secret)
            for secret in ("damage Ada 5 --critical 2", "tire Ada", "constitution Ada 8", "bolster Ada 5", "care Ada")
        ),
        *(("vitality", [], secret) for secret in ("level-up Ada 6", "edit Ada --wounds 3", "rest Ada --no-advance")),
        *(("anderia", [], secret) for secret in ("damage Ada 20", "damage Ada 4 --temporary", "level-up Ada 6")),
        *(("fifth", [], secret) for secret in ("damage Ada 15", "exhaust Ada", "bolster Ada 5", "reduce-max Ada 12")),
        *(("fifth", [], secret) for secret in ("level-up Ada 6", "afflict Ada unconscious", "supplies Ada --food no")),
        ("fifth", ["damage Ada 10"], "effect Ada Boon --modify max_hp=20"),
        ("fifth", ["damage Ada 15"], "heal Ada 9"),
        ("fifth", ["damage Ada 20"], "damage Ada 1"),
        ("vitality", [], "edit Ada --int 0"),
        ("anderia", ["damage Ada 9"], "edit Ada --con -5"),
        ("anderia", [], "edit Ada --serious-wounds 1"),
        ("anderia", ["damage Ada 20"], "surgery Ada"),
        ("anderia", ["rest Ada --no-advance"], "interrupt Ada"),
        ("anderia", ["afflict Ada fatigued"], "afflict Ada exhausted 1h"),
    ],
)
def test_a_secret_action_shows_nothing_to_the_others_until_it_is_revealed(ruleset, before, secret):
    campaign = table(ruleset, *before)
    seen = seen_by_others(campaign)
    campaign.apply(f"{secret} --secret")
    assert seen_by_others(campaign) == seen
    campaign.apply("reveal Ada")
    assert seen_by_others(campaign) == seen_by_others(table(ruleset, *before, secret))


@pytest.mark.parametrize(
    ("ruleset", "before", "secret", "waits", "key"),
    [
        ("vitality", [], "poison Ada --dc 99 --secondary con=3", ["1min --rolls 2", "1d"], "con"),
        ("vitality", [], "infect Ada --dc 99 --incubation 1d --harm dex=3 --rolls 2", ["1d", "1d --rolls 2"], "dex"),
        ("anderia", [], "afflict Ada poison_major --damage 6", ["3r"], "hp"),
        ("anderia", [], "infect Ada 4", ["1d --rolls 2"], "temporary"),
        ("anderia", ["infect Ada 1"], "infect Ada 4", ["1d --rolls 2"], "temporary"),
    ],
)
def test_what_a_secret_takes_in_time_is_felt_by_its_victim_alone(ruleset, before, secret, waits, key):
    campaign, twin = table(ruleset, *before, f"{secret} --secret"), table(ruleset, *before)
    for wait in waits:
        campaign.apply(f"wait {wait}")
        twin.apply(f"wait {wait if before else wait.split()[0]}")
        assert seen_by_others(campaign) == seen_by_others(twin)
        assert last_action_as_text(session_of(campaign)) == last_action_as_text(session_of(twin)) or before
    own = campaign.as_player("Ada").status()["characters"]["Ada"][key]
    assert own == campaign.status()["characters"]["Ada"][key] != twin.status()["characters"]["Ada"][key]


@pytest.mark.parametrize(("ruleset", "secret"), [("vitality", "ability-damage Ada con 4"), ("anderia", "damage Ada 6")])
def test_an_open_blow_shows_without_the_secret_beside_it(ruleset, secret):
    campaign = table(ruleset, f"{secret} --secret", "damage Ada 5")
    assert seen_by_others(campaign) == seen_by_others(table(ruleset, "damage Ada 5"))


@pytest.mark.parametrize(
    ("ruleset", "blow"), [("vitality", "damage Ada 50 --force success"), ("anderia", "damage Ada 50 --force dying")]
)
def test_everyone_sees_a_hero_fall(ruleset, blow):
    assert table(ruleset, f"{blow} --secret").as_player(None).status()["characters"]["Ada"]["state"] == "dying"


@pytest.mark.parametrize(
    ("ruleset", "before", "secret"),
    [
        ("vitality", [], "edit Ada --bypassed-by silver"),
        ("vitality", [], "edit Ada --immune fire"),
        ("vitality", ["afflict Ada prone"], "relieve Ada prone"),
        ("vitality", ["poison Ada nitharit"], "neutralize Ada"),
        ("vitality", ["poison Ada nitharit"], "treat Ada 4"),
        ("vitality", ["infect Ada shakes --force failure"], "cure Ada"),
        ("vitality", ["knock-out Ada"], "wake Ada"),
        ("vitality", ["rest Ada --no-advance"], "end-rest Ada"),
        ("vitality", ["knock-out Ada"], "edit Ada --state fit"),
        ("anderia", ["rest Ada --no-advance"], "rest Ada long --no-advance"),
        ("anderia", [], "edit Ada --scars dex"),
        ("anderia", ["edit Ada --scars dex"], "remove-scar Ada"),
        ("anderia", ["afflict Ada prone"], "relieve Ada prone"),
        ("anderia", ["afflict Ada burning"], "extinguish Ada"),
        ("anderia", ["infect Ada 1"], "remedy Ada"),
        ("anderia", ["rest Ada --no-advance"], "wake Ada"),
        ("fifth", [], "knock-out Ada"),
        ("fifth", [], "edit Ada --immune fire"),
        ("fifth", ["afflict Ada prone"], "relieve Ada prone"),
    ],
)
def test_what_a_heros_card_would_show_cannot_be_secret(ruleset, before, secret):
    campaign = table(ruleset, *before)
    with pytest.raises(Refused, match="cannot be secret"):
        campaign.apply(f"{secret} --secret")
    campaign.apply("edit Ada --foe")
    campaign.apply(f"{secret} --secret")
