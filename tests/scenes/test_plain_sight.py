import shutil
from pathlib import Path

import pytest

from veilleur import Campaign, Refused, kit
from veilleur.rulesets import load_ruleset

FORMATS = Path(__file__).parents[1] / "campaign" / "formats"
SEASONS = {"season": "winter", "winter": 2, "spring": 2, "summer": 2, "autumn": 2}
SHEETS = {
    "anderia": {"max_hp": 29, "level": 40},
    "d20": {"max_hp": 29, "con": 15, "level": 4},
    "fifth": {"max_hp": 29, "con": 15, "level": 4},
    "simple": {"max": 29},
    "vitality": {"max_vitality": 29, "con": 15, "level": 4},
    "reve": {"will": 10, "vigilance": 0, "endurance": 29, "max_life": 12},
    "espri": SEASONS,
}
HEAVY_BLOWS = {
    "anderia": ["damage Ogresse 19"],
    "d20": ["damage Ogresse 19"],
    "fifth": ["damage Ogresse 19"],
    "simple": ["damage Ogresse 19"],
    "vitality": ["damage Ogresse 19"],
    "reve": ["damage Ogresse --total 16 --rolls 4,2"],
    "espri": ["resist Ogresse wound 5 --force failure"] * 2,
}


def table(game="anderia", sheet=None, lang="fr", dice="auto"):
    campaign = Campaign.create(game, dice=dice, seed=1, lang=lang)
    sheet = sheet or SHEETS[game]
    campaign.do("add", name="Lyra", gender="feminine", **sheet)
    campaign.do("add", name="Bo", **sheet)
    campaign.do("add", name="Ogresse", gender="feminine", foe=True, **sheet)
    return campaign


def play(campaign, *commands):
    for command in commands:
        campaign.command(command)


def look(campaign, who):
    card = next(card for card in campaign.as_player("Bo")._session.view().others if card.name == who)
    return [card.word, *(tag.label for tag in card.tags)]


def told(campaign, player="Bo"):
    return [str(line) for line in campaign.as_player(player).log() if line.who not in (player, "")]


@pytest.mark.parametrize("game", SHEETS)
def test_a_foes_word_follows_its_harm_and_no_secret_blow(game):
    campaign = table(game)
    unharmed = look(campaign, "Ogresse")
    play(campaign, *(f"{blow} --secret" for blow in HEAVY_BLOWS[game]))
    assert (look(campaign, "Ogresse"), told(campaign)) == (unharmed, [])
    play(campaign, "reveal Ogresse")
    assert look(campaign, "Ogresse")[0] == {"espri": "Meurtrie", "fifth": "En péril"}.get(game, "Mal en point")
    assert told(campaign) == []


@pytest.mark.parametrize("who", ["Ogresse", "Lyra"])
def test_a_secret_wound_in_reve_bleeds_unseen_until_its_bearer_falls(who):
    campaign = table("reve")
    play(campaign, f"damage {who} --total 16 --rolls 4,2 --secret")
    before = campaign.status()["characters"][who]["current_endurance"]
    play(campaign, "wait 12r")
    assert campaign.status()["characters"][who]["current_endurance"] == before - 12
    assert (look(campaign, who), told(campaign)) == (["Indemne"], [])
    play(campaign, f"wait {before - 12}r")
    assert look(campaign, who) == ["Inconsciente", "En sang"]


@pytest.mark.parametrize(
    ("hurt", "days", "result", "figure"),
    [
        ("--serious-wounds 1", 4, "normale", ("light_wounds", 1)),
        ("--serious-wounds 1", 4, "echec_total", ("life", 11)),
        ("--life 11", 1, "echec_total", ("life", 10)),
    ],
)
@pytest.mark.parametrize("secret", [True, False])
def test_a_hurt_in_reve_mends_or_worsens_as_secretly_as_it_came(hurt, days, result, figure, secret):
    campaign = table("reve", dice="table")
    play(campaign, f"edit Lyra {hurt}" + " --secret" * secret, f"wait {days}d")
    campaign.answer(force=result)
    key, value = figure
    assert campaign.status()["characters"]["Lyra"][key] == value
    assert (look(campaign, "Lyra") == ["Indemne"]) is secret


def test_each_blow_is_told_with_the_word_that_it_brings():
    campaign = table()
    play(campaign, *(f"damage Ogresse {amount}" for amount in (1, 1, 6, 11, 5)), "heal Ogresse 29")
    assert told(campaign) == [
        "Ogresse est touchée : égratignée.",
        "Ogresse est touchée.",
        "Ogresse est touchée : blessée.",
        "Ogresse est touchée : mal en point.",
        "Ogresse est touchée : à bout de forces.",
        "Ogresse va mieux : indemne.",
    ]


@pytest.mark.parametrize("blow", ["--total 12 --rolls 3,2", "0 --rolls 12,3,2"], ids=["given", "rolled"])
def test_a_blow_in_reve_is_told_as_one_whether_it_is_rolled_or_given(blow):
    campaign = table("reve")
    play(campaign, f"damage Ogresse {blow}")
    assert told(campaign) == ["Ogresse est touchée : égratignée."]


def test_a_game_that_declares_nothing_has_words_that_no_secret_moves(monkeypatch):
    rules = load_ruleset("anderia")
    monkeypatch.setattr(rules, "sight", kit.Sight())
    monkeypatch.setattr(rules, "secrets", kit.Secrets())
    campaign = table(lang="en")
    play(campaign, "damage Ogresse 15 --secret", "damage Ogresse 1")
    assert (look(campaign, "Ogresse"), told(campaign)) == (["Grazed"], ["Ogresse is hit: grazed."])


def test_only_what_anyone_could_see_is_shown():
    campaign = table()
    play(campaign, *(f"afflict Ogresse {name}" for name in ("prone", "confused", "poison_minor", "bleeding")))
    play(campaign, "afflict Ogresse blinded --secret", "effect Ogresse Charme", "count Ogresse or 12")
    assert look(campaign, "Ogresse") == ["Indemne", "En sang", "Renversée"]
    assert told(campaign) == ["Ogresse est renversée.", "Ogresse est en sang."]
    seen = {"state": "up", "foe": True, "harm": "unscathed", "visible": ["losing_blood", "prone"]}
    assert campaign.as_player(None).status()["characters"]["Ogresse"] == seen
    assert "Ogresse : Indemne · En sang · Renversée" in campaign.command("share").text


def test_the_gms_own_ailment_shows_if_they_say_so_once_it_has_broken_out():
    campaign = table()
    play(campaign, "define-ailment Pustules --delay 1h --visible", "define-ailment Charme --kind condition")
    play(campaign, "Pustules Lyra", "Charme Lyra")
    assert (look(campaign, "Lyra"), told(campaign)) == (["Indemne"], [])
    play(campaign, "wait 1h")
    assert look(campaign, "Lyra") == ["Indemne", "Pustules"]
    assert told(campaign) == ["Lyra est sous le coup de « Pustules »."]


def test_a_bleeding_is_no_blow():
    campaign = table()
    play(campaign, "initiative", "afflict Ogresse bleeding", *["next-turn"] * 4)
    assert look(campaign, "Ogresse")[0] != "Indemne"
    assert not any("touchée" in line for line in told(campaign))


def test_a_friends_fall_and_a_foes_death_reach_the_journal_and_the_bots():
    campaign = table("vitality", lang="en")
    bo = campaign.as_player("Bo")
    cursor = bo.changes().cursor
    play(campaign, "count Ogresse gold 3", "damage Ogresse 3 --secret")
    assert bo.changes().cursor == cursor
    play(campaign, "damage Lyra 44 --force success", "damage Ogresse 500 --force failure", "remove Ogresse")
    lines = [line.text for line in bo.changes(cursor).lines]
    assert lines == told(campaign) == told(campaign, None)
    assert lines == ["Lyra is hit. Lyra falls, dying.", "Ogresse is hit. Ogresse dies."]


def test_a_line_counts_no_hidden_twin():
    campaign = table(lang="en")
    play(campaign, "add Rat --max-hp 9 --count 2", "hide Rat 1", "damage Rat 2 1")
    assert told(campaign) == ["Rat 1 is hit: grazed."]


def test_open_dice_reach_everyone_and_a_foes_only_by_their_total():
    campaign = table(lang="en")
    play(campaign, "roll 1d20+5 --rolls 3", "roll Lyra 1d20+6 --rolls 3", "roll Ogresse 1d20+7 --rolls 3")
    play(campaign, "roll Lyra 1d8 --private", "roll 1d8 --secret")
    gms, lyras, foes = [line.text for line in campaign.as_player(None).log()]
    assert ("+5 = 8" in gms, "+6 = 9" in lyras, "10" in foes, "+7" in foes) == (True, True, True, False)


def test_a_secret_healing_lifts_no_known_bleeding():
    campaign = table()
    play(campaign, "afflict Lyra,Ogresse bleeding", "heal Ogresse 3 --secret")
    assert look(campaign, "Ogresse") == ["Indemne", "En sang"]
    with pytest.raises(Refused, match="secret"):
        campaign.command("heal Lyra 3 --secret")


def test_a_secret_blows_wound_is_in_no_text_for_a_chat():
    campaign = table("reve")
    before = campaign.command("share").text
    play(campaign, "damage Lyra --total 16 --rolls 4,2 --secret")
    assert campaign.command("share").text == before


def test_the_players_chronicle_keeps_a_hero_who_has_left():
    campaign = table(lang="en")
    play(campaign, "damage Lyra,Ogresse 3", "remove Lyra,Ogresse")
    for command in ("log --player players", "log --player players --all"):
        text = campaign.command(command).text
        assert "Lyra takes 3 damage" in text and "Ogresse takes" not in text


@pytest.mark.parametrize("version", "1234")
def test_an_old_journal_tells_what_was_in_plain_sight(version, tmp_path):
    with Campaign.open(shutil.copy(FORMATS / version / "anderia.veilleur", tmp_path), lang="en") as campaign:
        lines = told(campaign, "Ysolde")
        assert lines[:7] == [
            "Côme is blinded.",
            "Aldric is hit.",
            "Brune is bleeding.",
            "Gnoll 1 is hit. Gnoll 1 is on fire.",
            "Gnoll 2 is hit. Gnoll 2 dies.",
            "Côme is hit.",
            "Aldric is hit. Aldric falls, dying.",
        ]
        assert "Aldric falls" in campaign.command("log --player Ysolde --lines 50").text
        assert not any("Ysolde" in line for line in told(campaign, None))  # a disease wears her down
