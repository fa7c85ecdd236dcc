"""Alike journal lines, and alike timers, are shown as one."""

import pytest
from inside import session_of

from veilleur import Campaign
from veilleur.model.events import Event
from veilleur.views.html import render
from veilleur.views.lineup import latest_news
from veilleur.wording.alike import names_in_short
from veilleur.wording.journal import in_bundles, lines_of
from veilleur.wording.translator import Translator

FRENCH = Translator("fr")


def camp(lang="fr"):
    campaign = Campaign.create("anderia", lang=lang, seed=1)
    for name, gender in (("Aldric", "masculine"), ("Brune", "feminine"), ("Ysolde", "feminine"), ("Zoé", "feminine")):
        campaign.apply(f"add {name} gender={gender} level=3 max_hp=30")
    campaign.apply("add Gobelin count=5 foe=true level=1 max_hp=30")
    return campaign


def told(campaign, command):
    return [line.strip() for line in campaign.command(command).text.splitlines() if line.startswith("  ")]


@pytest.mark.parametrize(
    ("names", "short"),
    [
        (["Aldric"], "Aldric"),
        (["Aldric", "Rat 1", "Rat 2", "Rat 3", "Rat 5"], "Aldric, Rat 1 à 3 et Rat 5"),
        (["Rat 1", "Rat 2", "Orc 3"], "Rat 1, Rat 2 et Orc 3"),
        ([*"ABCDEFGHIJ", "Rat 1", "Rat 2", "Rat 3"], "A, B, C, D, E, F, G, H, I et 4 autres"),
    ],
)
def test_a_list_of_names_is_short_and_names_nobody_else(names, short):
    assert names_in_short(names, FRENCH) == short


def test_one_sentence_agrees_with_those_whom_it_is_about():
    campaign = camp()
    (mixed,) = told(campaign, "infliger héros aveuglé")
    assert mixed.startswith("Aldric, Brune, Ysolde et Zoé : chacun est aveuglé. (Attaque 0 → −5")
    (women,) = told(campaign, "infliger Brune, Ysolde, Zoé étourdi")
    assert women.startswith("Brune, Ysolde et Zoé : chacune est étourdie.")
    assert told(camp("en"), "effect foes Slow") == ["Gobelin 1 to 5: each one is under “Slow”."]


def test_a_program_still_gets_a_line_for_each_character():
    lines = camp().apply("effet héros Bénédiction").lines
    assert [str(line) for line in lines] == [f"{line.who} est sous l'effet « Bénédiction »." for line in lines]
    assert [line.who for line in lines] == ["Aldric", "Brune", "Ysolde", "Zoé"]


def test_the_terminal_keeps_the_figures_that_differ():
    campaign = camp()
    campaign.apply("dégâts Brune 1")
    (line,) = told(campaign, "dégâts Brune, Ysolde, Zoé 2")
    assert line.endswith("(Brune, PV 29 → 27 | Ysolde, PV 30 → 28 | Zoé, PV 30 → 28)")


def test_initiatives_are_one_line_from_the_highest():
    step = {"action": "start_fight", "who": ["heroes"], "initiative": {"Aldric": 3, "Brune": 18, "Ysolde": 3, "Zoé": 9}}
    together = {line.together for line in camp().apply(step).lines}
    assert together == {"", "Initiative : 18 pour Brune · 9 pour Zoé · 3 pour Aldric et Ysolde."}


def bundles_of(*told):
    events = [
        Event(code=code, at=0, group=group, who=ord(name), name=name, secret=name == "S")
        for group, (name, code) in enumerate(told)
    ]
    return ["".join(line.who for line in bundle) for bundle in in_bundles(lines_of(events, FRENCH, 0))]


def test_nobody_s_story_is_told_out_of_order_and_a_secret_stands_apart():
    comes, goes = "came_onstage", "went_offstage"
    assert bundles_of(*((name, code) for name in "ABC" for code in (comes, goes))) == ["ABC", "ABC"]
    assert bundles_of(*((name, comes) for name in "ABCABC")) == ["ABC", "ABC"]
    assert bundles_of(("A", comes), ("B", comes), ("C", goes), ("C", comes)) == ["A", "B", "C", "C"]
    assert bundles_of(*((name, comes) for name in "ASBC")) == ["ABC", "S"]


def test_the_page_folds_alike_lines_under_their_sentence():
    campaign = camp()
    campaign.apply("effet adversaires <b>Lenteur")
    session = session_of(campaign)
    view = session.view(30)
    html = render("entry.html", session.translator(), entry=view.journal[0], unfinished=False, start=view.start)
    assert html.count("<summary>Gobelin 1 à 5") == 1
    assert html.count('<p class="line">') == 5
    assert "<b>" not in html


def test_the_latest_news_tell_alike_lines_once():
    campaign = camp()
    campaign.apply("effet héros Bénédiction")
    news = latest_news(session_of(campaign).view(30), 1)
    assert news == ["Aldric, Brune, Ysolde et Zoé : chacun est sous l'effet « Bénédiction »."]


def test_alike_timers_are_one_on_the_screen_and_in_the_terminal_but_not_for_a_program():
    campaign = camp()
    campaign.apply("initiative")
    campaign.apply("effet adversaires Lenteur 1r")
    campaign.apply("effet Aldric Hâte 5r")
    view = session_of(campaign).view(0)
    assert [each.who for each in view.coming][:2] == ["Gobelin 1 à 5", "Aldric"]
    assert [due.partition(" :")[0] for row in view.fight.rows for due in row.due] == ["Gobelin 1 à 5"]
    assert campaign.command("next").text.count("Lenteur") == 1
    assert sum("Lenteur" in each.what for each in session_of(campaign).coming()) == 5
